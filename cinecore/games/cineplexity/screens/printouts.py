"""Cineplexity on paper."""

from functools import partial

from cinecore.core.table import Table
from cinecore.games.cineplexity.art import category_badge
from cinecore.games.cineplexity.rules.cards import LEAD_INS, Card
from cinecore.games.cineplexity.rules.view import View
from cinecore.games.cineplexity.screens.library import decks_told_apart
from cinecore.script.paper.printout import Printout, Slip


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
