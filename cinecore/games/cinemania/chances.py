"""Exact odds, counted over the cards that someone has not seen."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cinecore.cards import DECK, RANKS, Suit, rank_of, read_card, read_suit, suit_of
from cinecore.errors import Refused
from cinecore.games.cinemania.totals import FACES, NUMBERS

Tally = tuple[int, ...]  # how many cards there are of each rank


class Unseen(NamedTuple):
    """Where the next card comes from, and the one after it if the discards must be reshuffled in between."""

    first: Tally
    second: Tally | None = None

    @classmethod
    def among(cls, decks: int, seen: Iterable[str], left: int, discards: list[str]) -> "Unseen":
        """`left` is how many cards the deck still holds."""
        hidden, fresh = tuple(4 * decks - count for count in _tally([*seen, *discards])), (4,) * len(RANKS)
        piles = [hidden] * min(left, 2) + [_tally(discards)] * min(len(discards), 2) + [fresh] * 2
        return cls(piles[0], None if piles[1] is piles[0] else piles[1])

    @classmethod
    def besides(cls, card: str, decks: int = 1) -> "Unseen":
        """With real cards, the app knows of none but the one being played."""
        return cls(tuple(4 * decks - (rank == rank_of(card)) for rank in RANKS))


def chance(card: str, needed: int, trump: Suit | None, unseen: Unseen, *, faces_count: bool = True) -> Fraction:
    """That the card and its draws are worth `needed` or more."""
    ways = _ways(rank_of(card), suit_of(card) == trump, unseen, faces_count)
    return Fraction(sum(count for value, count in ways.items() if value >= needed), ways.total())


def odds(card: str, difficulty: int, trump: str | None = None) -> Fraction:
    """The chance that this card reaches the difficulty, from an otherwise full deck."""
    card, suit = read_card(card), read_suit(trump) if trump else None
    if trump and not suit:
        raise Refused(f'"{trump}" is no suit.')
    return chance(card, difficulty, suit, Unseen.besides(card))


@lru_cache(maxsize=256)
def ease(difficulty: int, *, trumps: bool, faces_count: bool = True) -> Fraction:
    """The chance of a card taken blind from a full deck, with or without a Trump Suit."""
    trump = Suit.HEARTS if trumps else None
    chances = (chance(card, difficulty, trump, Unseen.besides(card), faces_count=faces_count) for card in DECK)
    return sum(chances, Fraction()) / len(DECK)


def _tally(cards: Iterable[str]) -> Tally:
    return tuple(map([rank_of(card) for card in cards].count, RANKS))


@lru_cache(maxsize=1024)
def _ways(rank: str, trumps: bool, unseen: Unseen, faces_count: bool) -> Counter[int]:
    """In how many equally likely ways each value comes about."""
    if rank in FACES:
        return _face_ways(rank, unseen.first)
    if not trumps:
        return Counter({NUMBERS[rank]: 1})
    ways: Counter[int] = Counter()
    for drawn, count in zip(RANKS, unseen.first, strict=True):
        rest = unseen.second or tuple(n - (r == drawn and n > 0) for r, n in zip(RANKS, unseen.first, strict=True))
        # Every branch is weighed as two draws, so that they can be added up.
        values = _face_ways(drawn, rest) if drawn in FACES and faces_count else {NUMBERS.get(drawn, 0): sum(rest)}
        for value, more in values.items():
            ways[NUMBERS[rank] + value] += count * more
    return ways


def _face_ways(face: str, tally: Tally) -> Counter[int]:
    ways: Counter[int] = Counter()
    for drawn, count in zip(RANKS, tally, strict=True):
        ways[0 if drawn in FACES else NUMBERS[drawn] + FACES[face]] += count
    return ways
