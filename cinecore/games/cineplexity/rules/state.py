"""A game of Cineplexity, as it is saved."""

from typing import Any

from cinecore.basics.errors import require
from cinecore.basics.words import counted, named
from cinecore.core import state as core
from cinecore.core.renaming import PlayerName
from cinecore.files import Model
from cinecore.games.cineplexity.rules.cards import MOST_ON_THE_TABLE, Card, sentence
from cinecore.games.cineplexity.rules.settings import Settings

FEWEST_PLAYERS = 3


def points_to_win(players: int) -> int:
    """Give the usual target: 10 for three or four players, and one fewer for each more, down to 6."""
    require(players >= FEWEST_PLAYERS, f"Cineplexity needs at least {FEWEST_PLAYERS} players.")
    return max(6, min(10, 14 - players))


class Player(core.Player):
    """Someone at the table, with what they have won."""

    points: int = 0
    cards: list[Card] = []  # taken as points


class Decision(Model):
    """The latest point, for as long as it can be changed."""

    to: PlayerName
    title: str
    after: str  # the title that had scored before it
    director: PlayerName
    cards: list[Card]  # as they lay
    listed: bool = False  # whether it put its title on the watch list


class Scoreboard(Model):
    """All that the table can see, which is everything but the deck. The State and the View both build on it."""

    players: list[Player]
    settings: Settings
    director: PlayerName = ""
    usual_target: int = 0  # by the number of players, until the first point fixes it
    table: list[Card] = []  # the oldest first
    paused: bool = False
    buzzes: list[PlayerName] = []
    last_title: str = ""
    decision: Decision | None = None
    watch_list: list[str] = []
    decks: list[str] = []  # their names
    deck_fingerprints: list[str] = []  # which a save of format 2 lacks

    @property
    def target(self) -> int:
        """The points that win this game."""
        return self.settings.target or self.usual_target

    @property
    def present(self) -> list[Player]:
        """The players who have not left."""
        return [player for player in self.players if not player.away]

    @property
    def leaders(self) -> list[Player]:
        """The players with the most points."""
        best = max((player.points for player in self.players), default=0)
        return [player for player in self.players if player.points == best]

    @property
    def sentence(self) -> str:
        """The cards on the table, as the director reads them."""
        return sentence(self.table)

    def player(self, name: str) -> Player:
        """Find a player, or refuse."""
        return named(self.players, name)


class State(Scoreboard, core.State):
    """A game of Cineplexity, with the cards that are face down."""

    players: list[Player]
    settings: Settings
    deck: list[Card] = []  # in no order; cards of categories that are left out stay here
    discards: list[Card] = []

    @property
    def piles(self) -> list[list[Card]]:
        """Where cards can be, in the order in which an empty deck is rebuilt from them."""
        return [self.deck, self.discards, *(player.cards for player in self.players), self.table]

    @property
    def cards(self) -> list[Card]:
        """Every card in the game."""
        return [card for pile in self.piles for card in pile]

    def next_to(self, name: str) -> str:
        """Name the next player clockwise who has not left."""
        seat = self.players.index(self.player(name)) + 1
        return next(player.name for player in self.players[seat:] + self.players[:seat] if not player.away)

    def require_playing(self) -> None:
        """Refuse once the game is over."""
        require(not self.ending, "The game is over. Play a rematch, or undo.")

    def require_round(self) -> None:
        """Refuse unless a round is being played."""
        self.require_playing()
        require(not self.paused, f"{self.director} has yet to turn up the next card.")

    def logline(self) -> str:
        """Give the game's own pitch."""
        return "A game of naming movies, as it was played."

    def require_may_score(self, name: str, director: str) -> None:
        """Refuse a player who has left, or who directs the round."""
        require(not self.player(name).away, f"{name} has left the table.")
        require(name != director, f"{name} directs this round, and cannot score.")

    def require_enough(self, cards: list[Card], settings: Settings) -> None:
        """Refuse cards that are too few to play to the target with these settings."""
        have = sum(card.category not in settings.leave_out for card in cards)
        # Everyone one short of the usual target, and three cards on the table. A longer game reuses cards.
        players = max(FEWEST_PLAYERS, min(10, len(self.present)))
        need = players * (min(settings.target or 10, points_to_win(players)) - 1) + MOST_ON_THE_TABLE
        require(settings.score_only or have >= need, f"That leaves {counted(have, 'card')}; this game needs {need}.")

    def check_settings(self, settings: Any) -> None:
        """Refuse settings that leave too few cards."""
        self.require_enough(self.cards, settings)
