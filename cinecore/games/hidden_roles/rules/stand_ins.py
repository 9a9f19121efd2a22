"""Bots in the empty seats, and in the seats of people who have had to go."""

from itertools import count

from cinecore.basics.errors import require
from cinecore.basics.words import fold
from cinecore.core.game import Move
from cinecore.core.take import NewLook, Take
from cinecore.games.hidden_roles.cards import LINE_UPS
from cinecore.games.hidden_roles.events.fates import BotTakesOver, TakesTheSeatBack
from cinecore.games.hidden_roles.rules.public import Player
from cinecore.games.hidden_roles.rules.state import NO_HANDS, State

_NAMES = ("Bolt", "Cog", "Dial", "Fuse", "Gizmo", "Rivet", "Sprocket", "Valve")
_HATS = ("bowler", "cap", "beret", "top hat", "sun hat", "woolly hat", "fedora", "cowboy hat")


def seat_a_bot(state: State, take: Take) -> None:
    """Add a player whose name and face say that they are a bot."""
    taken = {fold(name) for name in (*state.seats, *(player.name for player in state.players))}
    names = (f"{_NAMES[n] if n < len(_NAMES) else n + 1} Bot" for n in count())
    name = next(name for name in names if fold(name) not in taken)
    hat = _HATS[len(state.players) % len(_HATS)]  # so that two robots can be told apart
    state.players.append(Player(name=name, bot=True))
    take.give(NewLook({"creature": "🤖", "hat": hat}, seat=name))


class AddBot(Move[State]):
    """Seat one more bot, which watches until the next deal."""

    label = "A bot joins"
    any_order = True

    def check(self, state: State) -> None:
        require(not (state.settings.real_cards or state.real_cards), NO_HANDS)
        seats = max(LINE_UPS)
        require(sum(not player.away for player in state.players) < seats, f"All {seats} seats are taken.")

    def apply(self, state: State, take: Take) -> None:
        seat_a_bot(state, take)


class HandToBot(Move[State]):
    """A bot plays on for someone, with their cards and their coins."""

    label = "A bot takes over from {name}"
    any_order = True

    name: str

    def check(self, state: State) -> None:
        player = state.player(self.name)
        require(not (state.settings.real_cards or state.real_cards), NO_HANDS)
        require(not player.bot, f"A bot plays for {self.name} already.")
        require(not player.away, f"{self.name} has left the game.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.name).bot = True
        if not state.ending:
            take.report(BotTakesOver(), self.name)


class TakeBack(Move[State]):
    """A person takes a seat over from its bot."""

    label = "{by} takes over from the bot"
    any_order = own = True

    by: str

    def check(self, state: State) -> None:
        require(state.player(self.by).bot, f"No bot plays for {self.by}.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.by).bot = False
        if not state.ending:
            take.report(TakesTheSeatBack(), self.by)
