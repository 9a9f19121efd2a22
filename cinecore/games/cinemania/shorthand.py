"""An Ability and an obstacle, each as the one line that a Director writes for it."""

import re
from typing import NamedTuple

from cinecore.cards import read_suit
from cinecore.games.cinemania.movie import Ability, TrumpSuits
from cinecore.words import joined, one_line

_DIFFICULTY = re.compile(r"(.*\S)\s*[(\[]\s*(?:difficulty:?\s*)?([1-9]\d?)\s*[)\]]\.?", re.I)
_ABILITY = re.compile(r"(.+?)\s*(?:([♦♠♥♣])\ufe0f?\s*([1-9]\d?)?)?(?:\s+armou?r (\d\d?))?", re.I)


class Obstacle(NamedTuple):
    """What stands in the way, and how hard it is if the Director has said."""

    words: str
    difficulty: int | None


def read_obstacle(line: str) -> Obstacle:
    """Read an obstacle. A number in brackets at its end is its difficulty."""
    if rated := _DIFFICULTY.fullmatch(line):
        return Obstacle(rated[1], int(rated[2]))
    return Obstacle(line, None)


def read_ability(line: str, chart: TrumpSuits) -> Ability:
    """Read an Ability such as `Cutlass ♦ 3`, or refuse."""
    parts = _ABILITY.fullmatch(one_line(line))
    if parts is None:
        return Ability(name=line)
    name, suit, damage, armor = parts.groups()
    return Ability(name=name, suit=read_suit(suit or ""), damage=int(damage) if damage else None, armor=int(armor or 0))


def ability_line(ability: Ability) -> str:
    """Write an Ability as the line that `read_ability` reads."""
    suit = ability.suit.symbol if ability.suit else ""
    return joined(
        " ", ability.name, suit, str(ability.damage or ""), f"armour {ability.armor}" if ability.armor else ""
    )
