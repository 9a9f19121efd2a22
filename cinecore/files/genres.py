"""The few kinds of movie that have a look of their own."""

import re

from cinecore.basics.words import fold

# The first kind to match wins: a space western is set in space, and a heist comedy is billed as a comedy.
_KINDS = {
    "space": r"space|sci ?-?fi|sf|science.fiction|starship|alien|galactic",
    "western": r"western|wild west|cowboy|frontier",
    "horror": r"horror|ghost|gothic|haunt\w+|vampire|zombie|slasher|monster|supernatural",
    "sea": r"pirate|swashbuckler|naval|nautical|sea",
    "fantasy": r"fantasy|fairy|fairytale|medieval|sword|myth|legend",
    "comedy": r"comedy|farce|caper|musical|rom-?com|romance|parody",
    "crime": r"crime|noir|heist|thriller|mystery|detective|spy|gangster|whodunn?it",
}
_PERIODS = r"period|historical|ancient|roman|viking|samurai|tudor|regency|victorian|gaslight|steampunk|1[0-8]\d\ds?"


def kind_of(genre: str) -> str:
    """Give the kind that a genre in someone's own words belongs to, or nothing."""
    return next((kind for kind, words in _KINDS.items() if re.search(rf"\b({words})s?\b", fold(genre))), "")


def is_period(genre: str) -> bool:
    """Say whether a genre in someone's own words is set before there were cars and electric light."""
    return kind_of(genre) in ("western", "fantasy", "sea") or bool(re.search(rf"\b({_PERIODS})\b", fold(genre)))
