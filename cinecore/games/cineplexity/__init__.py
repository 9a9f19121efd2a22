"""Cineplexity, a party game: name a movie that fits two cards."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cinecore.core.game import Game, Move, moves_among
from cinecore.files.paths import shipped
from cinecore.files.yaml_file import read_cached
from cinecore.games.cineplexity.rules.bots import bot
from cinecore.games.cineplexity.rules.cards import Card, Deck
from cinecore.games.cineplexity.rules.films import FilmList
from cinecore.games.cineplexity.rules.people import Direct, Join, Leave, Override, Return
from cinecore.games.cineplexity.rules.referee import warning
from cinecore.games.cineplexity.rules.rounds import (
    Buzz,
    ChangeDecision,
    ClearBuzzers,
    Discard,
    NextCard,
    Point,
    ThirdCard,
)
from cinecore.games.cineplexity.rules.scenes import CallItANight, Start, UseDecks, after_new_settings
from cinecore.games.cineplexity.rules.series import SeriesList, same_series
from cinecore.games.cineplexity.rules.settings import Settings
from cinecore.games.cineplexity.rules.state import State, points_to_win
from cinecore.games.cineplexity.rules.titles import same_title
from cinecore.games.cineplexity.rules.view import View, view_for
from cinecore.script.events import kinds_in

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


def _opening(
    names: Sequence[str], decks: Sequence[Deck | str | Path] | Deck | str | Path | None = None
) -> list[Move[State]]:
    if decks is None:
        decks = shipped("cineplexity", "decks", "house.yaml")
    if isinstance(decks, Deck | str | Path):
        decks = [decks]
    chosen = tuple(deck if isinstance(deck, Deck) else read_cached(Deck, Path(deck)).accept() for deck in decks)
    return [*(Join(name=name) for name in names), UseDecks(decks=chosen), Start()]


GAME: Game[State, View] = Game(
    name="cineplexity",
    title="Cineplexity",
    blurb="A party game for three or more. Two cards lie face up; be first to name a movie that fits both.",
    state=State,
    settings=Settings,
    view=view_for,
    moves=moves_among(globals(), __all__),
    events=kinds_in(__name__),
    after_new_settings=after_new_settings,
    opening=_opening,
    options=("decks",),
    readers={"decks": partial(read_cached, Deck)},
    files=(Deck, SeriesList, FilmList),
    bot=bot,
    usual_players=5,
    demo_moves=12,
    scores=("points",),
)
