"""A game of Cineplexity, as it is saved."""

from collections.abc import Callable
from typing import Any

from cinecore import game
from cinecore.content import Model
from cinecore.errors import require
from cinecore.games.cineplexity.cards import MOST_ON_THE_TABLE, Card, sentence
from cinecore.games.cineplexity.settings import Settings
from cinecore.words import counted, named

FEWEST_PLAYERS = 3


def points_to_win(players: int) -> int:
    """10 for four players and one fewer for each more, down to 6. Three play to 10 as well."""
    require(players >= FEWEST_PLAYERS, f"Cineplexity needs at least {FEWEST_PLAYERS} players.")
    return max(6, min(10, 14 - players))


class Player(game.Player):
    points: int = 0
    cards: list[Card] = []  # taken as points
    away: bool = False


class Decision(Model):
    """The latest point, for as long as it can be changed."""

    to: str
    title: str
    after: str  # the title that had scored before it
    director: str
    cards: list[Card]  # as they lay
    listed: bool = False  # whether it put its title on the watch list


class Scoreboard(Model):
    """All that the table can see, which is everything but the deck."""

    players: list[Player]
    settings: Settings
    director: str = ""
    usual_target: int = 0  # by the number of players, until the first point fixes it
    table: list[Card] = []  # the oldest first
    paused: bool = False
    buzzes: list[str] = []
    last_title: str = ""
    decision: Decision | None = None
    watch_list: list[str] = []
    decks: list[str] = []

    @property
    def target(self) -> int:
        return self.settings.target or self.usual_target

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.away]

    @property
    def leaders(self) -> list[Player]:
        best = max((player.points for player in self.players), default=0)
        return [player for player in self.players if player.points == best]

    @property
    def sentence(self) -> str:
        return sentence(self.table)

    def player(self, name: str) -> Player:
        return named(self.players, name)


class View(Scoreboard, game.View):
    players: list[Player]
    settings: Settings
    reel: int
    turns: int
    ending: str | None
    deck: int


class State(Scoreboard, game.State):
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
        return [card for pile in self.piles for card in pile]

    def next_to(self, name: str) -> str:
        seat = self.players.index(self.player(name)) + 1
        return next(player.name for player in self.players[seat:] + self.players[:seat] if not player.away)

    def require_playing(self) -> None:
        require(not self.ending, "The game is over. Play a rematch, or undo.")

    def require_round(self) -> None:
        self.require_playing()
        require(not self.paused, f"{self.director} has yet to turn up the next card.")

    def require_may_score(self, name: str, director: str) -> None:
        require(not self.player(name).away, f"{name} has left the table.")
        require(name != director, f"{name} directs this round, and cannot score.")

    def require_enough(self, cards: list[Card], settings: Settings) -> None:
        have = sum(card.category not in settings.leave_out for card in cards)
        # Everyone one short of the usual target, and three cards on the table. A longer game reuses cards.
        players = max(FEWEST_PLAYERS, min(10, len(self.present)))
        need = players * (min(settings.target or 10, points_to_win(players)) - 1) + MOST_ON_THE_TABLE
        require(settings.score_only or have >= need, f"That leaves {counted(have, 'card')}; this game needs {need}.")

    def view(self, viewer: game.Viewer) -> View:
        shown = {field: getattr(self, field) for field in View.model_fields}
        shown["deck"] = sum(card.category not in self.settings.leave_out for card in self.deck)
        return View.model_construct(**shown)

    def swap_names(self, swap: Callable[[str], str]) -> None:
        super().swap_names(swap)
        self.director, self.buzzes = swap(self.director), list(map(swap, self.buzzes))
        if self.decision:
            self.decision.to, self.decision.director = swap(self.decision.to), swap(self.decision.director)

    def check_settings(self, settings: Any) -> None:
        self.require_enough(self.cards, settings)

    def adopt(self, settings: Any, take: game.Take) -> None:
        from cinecore.games.cineplexity import dealing, scenes

        self.settings = settings
        scenes.look_for_a_winner(self, take)
        wanted = [card for card in self.table if card.category not in settings.leave_out]
        if not self.ending and (self.table if settings.score_only else not wanted or wanted != self.table):
            dealing.deal_afresh(self, take)
