"""People arrive late and leave early, and the Director has the last word."""

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import counted
from cinecore.core.moves import Joining, Leaving, Overriding
from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import LINE_UPS, Identity
from cinecore.games.hidden_roles.events.fates import LeftTheTable
from cinecore.games.hidden_roles.rules.out import stay_out
from cinecore.games.hidden_roles.rules.public import Player
from cinecore.games.hidden_roles.rules.state import State, require_copies
from cinecore.games.hidden_roles.rules.turns import begin_turn, next_turn

MAX_COINS = 9999


class Join(Joining[State]):
    """Come to the table, or come back to it. The Roles are dealt for a line-up, so they watch until the next deal."""

    any_order = True

    def check(self, state: State) -> None:
        if not any(player.away and player.name == self.name for player in state.players):
            super().check(state)
        seats = max(LINE_UPS)
        require(sum(not player.away for player in state.players) < seats, f"All {seats} seats are taken.")

    def apply(self, state: State, take: Take) -> None:
        if all(player.name != self.name for player in state.players):
            state.players.append(Player(name=self.name))
        state.set_away(self.name, False)


class Leave(Leaving[State]):
    """Someone who leaves a game is out of it, and no Doctor can help."""

    def check(self, state: State) -> None:
        super().check(state)
        if state.player(self.name).shown_id:
            require(state.turn.step in ("action", "over"), "Finish this turn first.")

    def apply(self, state: State, take: Take) -> None:
        """Put them out, and pass the turn on if it was theirs."""
        super().apply(state, take)
        player = state.player(self.name)
        if not player.shown_id:
            state.players.remove(player)
        elif not player.out and not state.ending:
            take.report(LeftTheTable(), self.name)
            stay_out(state, take, player)
            if state.turn.by == self.name:
                next_turn(state)


class Override(Overriding[State]):
    """Set a player's coins."""

    name: str
    coins: int = Field(ge=0, le=MAX_COINS)

    def check(self, state: State) -> None:
        require(state.require_in(self.name).coins != self.coins, f"{self.name} has that many already.")

    def override(self, state: State, take: Take) -> None:
        state.player(self.name).coins = self.coins

    def describe(self, state: State) -> str:
        return f"{self.name}'s coins from {state.player(self.name).coins} to {self.coins}"


class Coins(Overriding[State]):
    """Override a player's coins by so many, so that quick clicks add up."""

    any_order = True

    to: str
    change: int = Field(ge=-MAX_COINS, le=MAX_COINS)

    def check(self, state: State) -> None:
        coins = state.require_in(self.to).coins
        require(self.change, "That is no coins at all.")
        require(coins + self.change >= 0, f"{self.to} has {counted(coins, 'coin')}.")

    def override(self, state: State, take: Take) -> None:
        state.player(self.to).coins += self.change

    def describe(self, state: State) -> str:
        verb = "gains" if self.change > 0 else "loses"
        return f"{self.to} {verb} {counted(abs(self.change), 'coin')}"


class CorrectCard(Overriding[State]):
    """With real cards, correct a shown ID that was entered wrongly."""

    name: str
    shown_id: Identity

    def check(self, state: State) -> None:
        require(state.real_cards, "At this table the app deals.")
        player = state.require_in(self.name)
        require(player.shown_id != self.shown_id, f"{self.name} shows the {self.shown_id} already.")
        others = [other.shown_id for other in state.players if other is not player]
        require_copies([self.shown_id, *others, *(other.hidden_id for other in state.players)])

    def override(self, state: State, take: Take) -> None:
        state.player(self.name).shown_id = self.shown_id

    def describe(self, state: State) -> str:
        return f"{self.name} shows the {self.shown_id}"


class GiveTurn(Overriding[State]):
    """Hand the turn to another player."""

    to: str

    def check(self, state: State) -> None:
        state.require_step("action")
        state.require_in(self.to)
        require(state.turn.by != self.to, f"It is {self.to}'s turn already.")

    def override(self, state: State, take: Take) -> None:
        begin_turn(state, self.to)

    def describe(self, state: State) -> str:
        return f"it is {self.to}'s turn"
