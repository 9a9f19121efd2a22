"""Players coming and going, and the last word on the score."""

from cinecore.basics.errors import require
from cinecore.core.moves import Joining, Leaving, Overriding, Returning
from cinecore.core.take import Take
from cinecore.files import Whole
from cinecore.games.cineplexity.rules import scenes
from cinecore.games.cineplexity.rules.state import FEWEST_PLAYERS, Player, State, points_to_win
from cinecore.script.events import Departure, Entrance, Event


def _note_change(state: State, take: Take, event: Event, name: str) -> None:
    """Tell of an entrance or an exit during a game. Before the first point, it also moves the target."""
    if state.director and not state.ending:
        take.report(event, name)
        if not state.turns:
            state.usual_target = points_to_win(len(state.present))
            scenes.look_for_a_winner(state, take)  # an override may have given someone that many


class Join(Joining[State]):
    """Come to the table, at any time, with no points."""

    def apply(self, state: State, take: Take) -> None:
        state.players.append(Player(name=self.name))
        _note_change(state, take, Entrance(), self.name)


class Leave(Leaving[State]):
    """The player keeps their points, and is skipped until they return."""

    def check(self, state: State) -> None:
        super().check(state)
        enough = state.ending or len(state.present) > FEWEST_PLAYERS
        require(enough, f"Cineplexity needs at least {FEWEST_PLAYERS} players; call it a night first.")

    def apply(self, state: State, take: Take) -> None:
        """Drop their buzz, and hand the round on if they were directing it."""
        super().apply(state, take)
        state.buzzes = [name for name in state.buzzes if name != self.name]
        _note_change(state, take, Departure(), self.name)
        if state.director == self.name and not state.ending:
            state.director, state.buzzes = state.next_to(self.name), []


class Return(Returning[State]):
    """A player who had left takes their seat again, with the points that they had."""

    def apply(self, state: State, take: Take) -> None:
        super().apply(state, take)
        _note_change(state, take, Entrance(), self.name)


class Direct(Overriding[State]):
    """Hand this round to another director."""

    name: str

    def check(self, state: State) -> None:
        state.require_playing()
        require(not state.player(self.name).away, f"{self.name} has left the table.")
        require(self.name != state.director, f"{self.name} is directing already.")

    def override(self, state: State, take: Take) -> None:
        state.director, state.buzzes = self.name, []

    def describe(self, state: State) -> str:
        return f"{self.name} directs"


class Override(Overriding[State]):
    """Set a player's points."""

    name: str
    points: Whole

    def check(self, state: State) -> None:
        state.require_playing()
        require(self.points != state.player(self.name).points, f"That is {self.name}'s score already.")

    def override(self, state: State, take: Take) -> None:
        """Set the points, discard any cards over them, and see whether that wins the game."""
        player = state.player(self.name)
        state.discards += player.cards[self.points :]
        player.points, player.cards, state.decision = self.points, player.cards[: self.points], None
        scenes.look_for_a_winner(state, take)

    def describe(self, state: State) -> str:
        return f"{self.name}'s points set to {self.points}"
