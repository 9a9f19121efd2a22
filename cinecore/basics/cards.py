"""Playing cards. A card is its own name, such as "7♦" or "Q♠"."""

import re
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator

from cinecore.basics.errors import Refused


class Suit(StrEnum):
    """One of the four suits."""

    DIAMONDS = "diamonds"
    SPADES = "spades"
    HEARTS = "hearts"
    CLUBS = "clubs"

    @property
    def symbol(self) -> str:
        """The suit as it is printed on a card."""
        return _SYMBOLS[self][0]


_SYMBOLS = {Suit.DIAMONDS: "♦♢", Suit.SPADES: "♠♤", Suit.HEARTS: "♥♡", Suit.CLUBS: "♣♧"}
_SPELLINGS = {word: suit for suit in Suit for word in (suit, suit[:-1], suit[0], *_SYMBOLS[suit])}

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(rank + suit.symbol for suit in Suit for rank in RANKS)


def read_suit(word: str) -> Suit | None:
    """Read a suit from its name, its initial or its symbol. Anything else gives None."""
    # Phones add U+FE0F to a suit, to draw it as an emoji.
    return _SPELLINGS.get(word.strip().strip("\ufe0f").lower())


def read_card(text: str) -> str:
    """Read a card as it is typed: "10H", "qd" and "7♦" are all cards."""
    match = re.fullmatch(r"(10|[2-9AJQK])\s*(.+)", text.strip().upper())
    if match and (suit := read_suit(match[2])):
        return match[1] + suit.symbol
    raise Refused(f'"{text}" is no card; write one as AS, 10H or 7♦.')


def rank_of(card: str) -> str:
    """Give a card's rank, such as "10" or "Q"."""
    return card[:-1]


def suit_of(card: str) -> Suit:
    """Give a card's suit."""
    return _SPELLINGS[card[-1]]


Card = Annotated[str, AfterValidator(read_card)]
