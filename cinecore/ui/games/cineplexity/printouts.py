"""Cineplexity on paper."""

from functools import partial

from cinecore.art.cards import category_badge
from cinecore.games.cineplexity.cards import LEAD_INS, Card
from cinecore.games.cineplexity.view import View
from cinecore.script.paper.slips import Printout, Slip
from cinecore.table import Table
from cinecore.ui.games.cineplexity.library import decks_told_apart


def printouts(table: Table[View]) -> list[Printout]:
    """Give every deck on the shelf, as cards to cut out."""
    decks = decks_told_apart()
    return [Printout(deck.name, list(map(_card, deck.cards)), 3, 5, 10, centred=True) for deck in decks.values()]


def _card(card: Card) -> Slip:
    return Slip(
        card.text,
        f"{card.category} · a movie {LEAD_INS[card.category]}",
        pictures=[partial(category_badge, card.category)],
    )
