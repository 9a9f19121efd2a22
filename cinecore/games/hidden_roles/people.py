"""People arrive late and leave early, and the Director has the last word."""

from pydantic import Field

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.hidden_roles.cards import LINE_UPS, Identity
from cinecore.games.hidden_roles.out import stay_out
from cinecore.games.hidden_roles.public import Player
from cinecore.games.hidden_roles.state import State, require_copies
from cinecore.games.hidden_roles.turns import begin_turn, next_turn
from cinecore.words import Name, counted

MAX_COINS = 9999


class Join(Move):
    """The Roles are dealt for a line-up, so a latecomer watches until the next deal. So does someone who had left."""

    any_order = True

    name: Name

    def check(self, state: State) -> None:
        if not any(player.away and player.name == self.name for player in state.players):
            state.require_free_name(self.name)
        seats = max(LINE_UPS)
        require(sum(not player.away for player in state.players) < seats, f"All {seats} seats are taken.")

    def apply(self, state: State, take: Take) -> None:
        if all(player.name != self.name for player in state.players):
            state.players.append(Player(name=self.name))
        state.player(self.name).away = False

    def label(self, state: State) -> str:
        return f"{self.name} joins"


class Leave(Move):
    """Someone who leaves a game is out of it, and no Doctor can help."""

    name: str

    def check(self, state: State) -> None:
        player = state.player(self.name)
        require(not player.away, f"{self.name} has left already.")
        if player.shown_id:
            require(state.turn.step in ("action", "over"), "Finish this turn first.")

    def apply(self, state: State, take: Take) -> None:
        player = state.player(self.name)
        player.away = True
        if not player.shown_id:
            state.players.remove(player)
        elif not player.out and not state.ending:
            take.narrate("leaves", who=self.name)
            stay_out(state, take, player)
            if state.turn.by == self.name:
                next_turn(state)

    def label(self, state: State) -> str:
        return f"{self.name} leaves"


class Override(Move):
    name: str
    coins: int = Field(ge=0, le=MAX_COINS)

    def check(self, state: State) -> None:
        require(state.require_in(self.name).coins != self.coins, f"{self.name} has that many already.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.name).coins = self.coins

    def label(self, state: State) -> str:
        return f"Override: {self.name}'s coins from {state.player(self.name).coins} to {self.coins}"


class Coins(Move):
    """An override by so many coins, so that quick clicks add up."""

    any_order = True

    to: str
    change: int = Field(ge=-MAX_COINS, le=MAX_COINS)

    def check(self, state: State) -> None:
        coins = state.require_in(self.to).coins
        require(self.change, "That is no coins at all.")
        require(coins + self.change >= 0, f"{self.to} has {counted(coins, 'coin')}.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.to).coins += self.change

    def label(self, state: State) -> str:
        return f"Override: {self.to} {'takes' if self.change > 0 else 'drops'} {counted(abs(self.change), 'coin')}"


class CorrectCard(Move):
    """With real cards, for a shown ID that was entered wrongly."""

    name: str
    shown_id: Identity

    def check(self, state: State) -> None:
        require(state.real_cards, "At this table the app deals.")
        player = state.require_in(self.name)
        require(player.shown_id != self.shown_id, f"{self.name} shows the {self.shown_id} already.")
        others = [other.shown_id for other in state.players if other is not player]
        require_copies([self.shown_id, *others, *(other.hidden_id for other in state.players)])

    def apply(self, state: State, take: Take) -> None:
        state.player(self.name).shown_id = self.shown_id

    def label(self, state: State) -> str:
        return f"Override: {self.name} shows the {self.shown_id}"


class GiveTurn(Move):
    to: str

    def check(self, state: State) -> None:
        state.require_step("action")
        state.require_in(self.to)
        require(state.turn.by != self.to, f"It is {self.to}'s turn already.")

    def apply(self, state: State, take: Take) -> None:
        begin_turn(state, self.to)

    def label(self, state: State) -> str:
        return f"Override: it is {self.to}'s turn"
