"""Players coming and going, and the last word on the score."""

from cinecore.content import Whole
from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cineplexity import scenes
from cinecore.games.cineplexity.state import FEWEST_PLAYERS, Player, State, points_to_win
from cinecore.words import Name


def _tell(state: State, take: Take, event: str, name: str) -> None:
    if state.director and not state.ending:
        take.narrate(event, who=name)
        if not state.turns:
            state.usual_target = points_to_win(len(state.present))


class Join(Move):
    name: Name

    def check(self, state: State) -> None:
        state.require_free_name(self.name)

    def apply(self, state: State, take: Take) -> None:
        state.players.append(Player(name=self.name))
        _tell(state, take, "entrance", self.name.upper())

    def label(self, state: State) -> str:
        return f"{self.name} joins"


class Leave(Move):
    """The player keeps their points, and is skipped until they return."""

    name: str

    def check(self, state: State) -> None:
        require(not state.player(self.name).away, f"{self.name} has already left.")
        enough = state.ending or len(state.present) > FEWEST_PLAYERS
        require(enough, f"Cineplexity needs at least {FEWEST_PLAYERS} players; call it a night first.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.name).away = True
        state.buzzes = [name for name in state.buzzes if name != self.name]
        _tell(state, take, "exit", self.name)
        if state.director == self.name and not state.ending:
            state.director, state.buzzes = state.next_to(self.name), []

    def label(self, state: State) -> str:
        return f"{self.name} leaves"


class Return(Move):
    name: str

    def check(self, state: State) -> None:
        require(state.player(self.name).away, f"{self.name} is here.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.name).away = False
        _tell(state, take, "entrance", self.name)

    def label(self, state: State) -> str:
        return f"{self.name} is back"


class Direct(Move):
    """Hand this round to another director."""

    name: str

    def check(self, state: State) -> None:
        state.require_playing()
        require(not state.player(self.name).away, f"{self.name} has left the table.")
        require(self.name != state.director, f"{self.name} is directing already.")

    def apply(self, state: State, take: Take) -> None:
        state.director, state.buzzes = self.name, []

    def label(self, state: State) -> str:
        return f"Override: {self.name} directs"


class Override(Move):
    name: str
    points: Whole

    def check(self, state: State) -> None:
        state.require_playing()
        require(self.points != state.player(self.name).points, f"That is {self.name}'s score already.")

    def apply(self, state: State, take: Take) -> None:
        take.write("log", self.label(state))
        player = state.player(self.name)
        state.discards += player.cards[self.points :]
        player.points, player.cards, state.decision = self.points, player.cards[: self.points], None
        scenes.look_for_a_winner(state, take)

    def label(self, state: State) -> str:
        return f"Override: {self.name}'s points set to {self.points}"
