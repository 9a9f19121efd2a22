"""Cineplexity on paper."""

from cinecore.games.cineplexity.cards import LEAD_INS
from cinecore.games.cineplexity.state import View
from cinecore.script.paper.slips import Printout, Slip
from cinecore.ui.games.cineplexity.library import DECKS


def printouts(view: View) -> list[Printout]:
    """Every deck on the shelf."""
    return [
        Printout(
            deck.name, [Slip(text, f"{kind} · a movie {LEAD_INS[kind]}") for kind, text in deck.cards], 3, 5, 10, True
        )
        for deck in DECKS.read()[0].values()
    ]
