"""Cineplexity, a party game: name a movie that fits two cards."""

from collections.abc import Sequence
from pathlib import Path

from cinecore.content.paths import shipped
from cinecore.game import Game, Move
from cinecore.games.cineplexity.bots import bot
from cinecore.games.cineplexity.cards import Card, Deck
from cinecore.games.cineplexity.films import FilmList
from cinecore.games.cineplexity.people import Direct, Join, Leave, Override, Return
from cinecore.games.cineplexity.referee import warning
from cinecore.games.cineplexity.rounds import Buzz, ChangeDecision, ClearBuzzers, Discard, NextCard, Point, ThirdCard
from cinecore.games.cineplexity.scenes import CallItANight, Start, UseDecks
from cinecore.games.cineplexity.series import SeriesList, same_series
from cinecore.games.cineplexity.settings import Settings
from cinecore.games.cineplexity.state import State, points_to_win
from cinecore.games.cineplexity.titles import same_title
from cinecore.storage.shelf import read

__all__ = [
    "Buzz",
    "CallItANight",
    "Card",
    "ChangeDecision",
    "ClearBuzzers",
    "Deck",
    "Direct",
    "Discard",
    "Join",
    "Leave",
    "NextCard",
    "Override",
    "Point",
    "Return",
    "Start",
    "ThirdCard",
    "UseDecks",
    "points_to_win",
    "same_series",
    "same_title",
    "warning",
]


def _opening(names: Sequence[str], decks: Sequence[Deck | str | Path] | Deck | str | Path | None = None) -> list[Move]:
    decks = shipped("cineplexity", "decks", "house.yaml") if decks is None else decks
    chosen = [decks] if isinstance(decks, Deck | str | Path) else decks
    read_in = tuple(deck if isinstance(deck, Deck) else read(Deck, Path(deck)) for deck in chosen)
    return [*(Join(name=name) for name in names), UseDecks(decks=read_in), Start()]


GAME = Game(
    name="cineplexity",
    title="Cineplexity",
    blurb="A party game for three or more. Two cards lie face up; be first to name a movie that fits both.",
    state=State,
    settings=Settings,
    opening=_opening,
    options=("decks",),
    files=(Deck, SeriesList, FilmList),
    bot=bot,
    usual_players=5,
    demo_moves=12,
    scores=("points",),
)
