"""Exact odds, counted over the cards that someone has not seen."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cinecore.basics.cards import DECK, RANKS, Suit, rank_of, read_card, read_suit, suit_of
from cinecore.basics.errors import Refused
from cinecore.games.cinemania.rules.totals import FACES, NUMBERS

RankCounts = tuple[int, ...]  # how many cards there are of each rank


class Unseen(NamedTuple):
    """Where the next card comes from, and the one after it if the discards must be reshuffled in between."""

    first: RankCounts
    second: RankCounts | None = None

    @classmethod
    def among(cls, decks: int, seen: Iterable[str], left: int, discards: list[str]) -> "Unseen":
        """Count what someone has not seen, besides these cards and the discards. The deck still holds `left`."""
        hidden = tuple(4 * decks - count for count in _rank_counts([*seen, *discards]))
        reshuffled, new_deck = _rank_counts(discards), (4,) * len(RANKS)
        # The pile that each of the next draws comes from, as one after another runs out.
        first, second, *_ = [hidden] * min(left, 2) + [reshuffled] * min(len(discards), 2) + [new_deck] * 2
        return cls(first, None if second is first else second)

    @classmethod
    def besides(cls, card: str, decks: int = 1) -> "Unseen":
        """Count all but one card. With real cards, the app knows of none but the one being played."""
        return cls(_without(rank_of(card), (4 * decks,) * len(RANKS)))


def chance(card: str, needed: int, trump: Suit | None, unseen: Unseen, *, faces_count: bool = True) -> Fraction:
    """Give the chance that a card and its draws are worth `needed` or more."""
    ways = _ways(rank_of(card), suit_of(card) == trump, unseen, faces_count)
    return Fraction(sum(count for value, count in ways.items() if value >= needed), ways.total())


def odds(card: str, difficulty: int, trump: str | None = None) -> Fraction:
    """Give the chance that this card reaches the difficulty, from an otherwise full deck."""
    card, suit = read_card(card), read_suit(trump) if trump else None
    if trump and not suit:
        raise Refused(f'"{trump}" is no suit.')
    return chance(card, difficulty, suit, Unseen.besides(card))


@lru_cache(maxsize=256)
def ease(difficulty: int, *, trumps: bool, faces_count: bool = True) -> Fraction:
    """Give the chance of a card taken blind from a full deck, with or without a Trump Suit."""
    trump = Suit.HEARTS if trumps else None
    chances = (chance(card, difficulty, trump, Unseen.besides(card), faces_count=faces_count) for card in DECK)
    return sum(chances, Fraction()) / len(DECK)


def _rank_counts(cards: Iterable[str]) -> RankCounts:
    return tuple(map([rank_of(card) for card in cards].count, RANKS))


def _without(rank: str, counts: RankCounts) -> RankCounts:
    place = RANKS.index(rank)
    return (*counts[:place], max(0, counts[place] - 1), *counts[place + 1 :])


@lru_cache(maxsize=1024)
def _ways(rank: str, trumps: bool, unseen: Unseen, faces_count: bool) -> Counter[int]:
    """In how many equally likely ways each value comes about."""
    if rank in FACES:
        return _face_ways(rank, unseen.first)
    if not trumps:
        return Counter({NUMBERS[rank]: 1})
    ways: Counter[int] = Counter()
    for drawn, count in zip(RANKS, unseen.first, strict=True):
        rest = unseen.second or _without(drawn, unseen.first)
        # Every branch is weighed as two draws, so that they can be added up.
        values = _face_ways(drawn, rest) if drawn in FACES and faces_count else {NUMBERS.get(drawn, 0): sum(rest)}
        for value, more in values.items():
            ways[NUMBERS[rank] + value] += count * more
    return ways


def _face_ways(face: str, tally: RankCounts) -> Counter[int]:
    ways: Counter[int] = Counter()
    for drawn, count in zip(RANKS, tally, strict=True):
        ways[0 if drawn in FACES else NUMBERS[drawn] + FACES[face]] += count
    return ways
