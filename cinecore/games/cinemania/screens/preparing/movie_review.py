"""How a Movie is shaping up: the rule book's hints, the spread of suits, and how hard each difficulty is."""

import streamlit as st

from cinecore.app.widgets.basics import plain
from cinecore.app.widgets.current import open_table
from cinecore.basics.cards import Suit
from cinecore.basics.errors import Refused
from cinecore.files.html_tables import table_html
from cinecore.games.cinemania import GAME, Movie
from cinecore.games.cinemania.rules.auditions import typecast_warnings
from cinecore.games.cinemania.rules.chances import ease
from cinecore.games.cinemania.screens.odds import percent
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft


def review(draft: MovieDraft) -> None:
    """Show the hints for a draft, with its spread of suits and the odds folded away below them."""
    try:
        movie = draft.movie()
    except Refused:
        return  # the save bar says why
    table = open_table(GAME)
    if hints := [*typecast_warnings(movie, table.view().present if table else []), *movie.hints()]:
        st.info(plain("\n".join(hints)))
    with st.expander("How the suits are spread"):
        st.html(_spread(movie))
    with st.expander("How hard is a difficulty?"):
        st.caption("The exact chance of one card taken blind from a full deck. An Actor with a hand does better.")
        levels = range(1, 16)
        rows = {"No Trump Suit": False, "With one": True}
        chances = [[row, *(percent(ease(level, trumps=trumps)) for level in levels)] for row, trumps in rows.items()]
        st.html(table_html(["Difficulty", *levels], chances))


def _spread(movie: Movie) -> str:
    spread = movie.suit_spread()
    rows = [[role, *(suit.symbol * counts[suit] for suit in Suit)] for role, counts in spread.items()]
    totals = ["In all", *(sum(counts[suit] for counts in spread.values()) for suit in Suit)]
    return table_html(["Role", *(f"{suit.symbol} {movie.trump_suits.of(suit)}" for suit in Suit)], [*rows, totals])
