"""The stats, and how Studio 13 writes things down. Its rules and its events both need these."""

from typing import Literal

from cinecore.basics.words import signed

Stat = Literal["action", "crime", "horror", "romance", "scifi"]
STATS: dict[Stat, str] = {
    "action": "Action",
    "crime": "Crime",
    "horror": "Horror",
    "romance": "Romance",
    "scifi": "SciFi",
}


def number(total: int) -> str:
    """Write a total, with a real minus sign."""
    return signed(total).removeprefix("+")


def full_stop(words: str) -> str:
    """Make typed words a sentence, with a capital and a stop."""
    sentence = words[:1].upper() + words[1:]
    return f"{sentence}." if words[-1:].isalnum() else sentence
