"""What a card is worth, and the sum that it ends up in."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cinecore.basics.cards import RANKS, Suit, rank_of, suit_of
from cinecore.basics.words import counted
from cinecore.games.cinemania.rules.actor import ActorSheet
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.state import Play
from cinecore.games.cinemania.rules.traits import Occasion, Opposition, Trait

FACES = {"J": 1, "Q": 3, "K": 5}
NUMBERS = {rank: value for value, rank in enumerate(RANKS[:10], 1)}


class Term(NamedTuple):
    """One part of a total, and how it is written."""

    amount: int
    words: str


def card_terms(card: str, trump: Suit | None, draw: Callable[[str], str], settings: Settings) -> list[Term]:
    """Give the terms of a card, and of any that it draws. `draw` is told what to ask a table with real cards."""
    if rank_of(card) in FACES or suit_of(card) != trump:
        return [_value(card, draw)]
    extra = draw(f"{card} is a trump. Which card came up?")
    if rank_of(extra) not in FACES:
        bonus = Term(NUMBERS[rank_of(extra)], f"{extra} (trump)")
    elif settings.face_on_trump == "nothing":
        bonus = Term(0, f"0 (trump {extra})")
    else:
        bonus = _value(extra, draw, "trump ")
    return [_value(card, draw), bonus]


def _value(card: str, draw: Callable[[str], str], drawn_as: str = "") -> Term:
    if rank_of(card) in NUMBERS:
        return Term(NUMBERS[rank_of(card)], card)
    top = draw(f"{card} draws a card. Which came up?")
    value = 0 if rank_of(top) in FACES else NUMBERS[rank_of(top)] + FACES[rank_of(card)]
    return Term(value, f"{value} ({drawn_as}{card}, which drew {top})")


def trait_terms(traits: Iterable[Trait]) -> list[Term]:
    """Give a term for each Advantage or Flaw that has an amount."""
    return [Term(trait.amount, f"{abs(trait.amount)} {trait.name}") for trait in traits if trait.amount]


def modifiers(
    actor: ActorSheet, play: Play, against: Opposition, settings: Settings, occasions: Iterable[Occasion]
) -> list[Term]:
    """Give every term of a total but the cards."""
    ability = actor.ability(play.ability)
    suit = ability.suit if ability else None
    chips = play.chips * settings.chip_bonus
    spent = counted(play.chips, "chip") if chips == play.chips else f"{chips} for {counted(play.chips, 'chip')}"
    terms = [
        Term(chips, spent),
        *trait_terms(trait for occasion in occasions for trait in actor.traits(occasion, suit=suit, against=against)),
        Term(play.bonus, f"{play.bonus} narration"),
        Term(-play.penalty, f"{play.penalty} penalty"),
    ]
    return [term for term in terms if term.amount]


def total(terms: Iterable[Term]) -> int:
    """Add terms up."""
    return sum(term.amount for term in terms)


def written(terms: list[Term]) -> str:
    """Write a sum out: `7♦ + 4♦ (trump) + 1 chip = 12`."""
    rest = "".join(f" {'−' if term.amount < 0 else '+'} {term.words}" for term in terms[1:])
    return f"{terms[0].words}{rest} = {total(terms)}".replace("= -", "= −")
