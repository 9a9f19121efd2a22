"""An Ability, an obstacle and a clue, each as the one line that a Director writes for it."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from cinecore.basics.cards import Suit, read_suit
from cinecore.basics.errors import Refused, require
from cinecore.basics.words import joined, one_line
from cinecore.files import Fault
from cinecore.games.cinemania.movies.movie import Ability, TrumpSuits

MAX_LINE = 400
SYMBOLS = "♦♢♠♤♥♡♣♧"

_DIFFICULTY = re.compile(r"(.*\S)\s*[(\[]\s*(?:difficulty:?\s*)?([1-9]\d?)\s*[)\]]\.?", re.I)
_BETWEEN = " ,;:=/([–—-"  # what may stand between a name and what is said of it
_SYMBOL = rf"[{SYMBOLS}❤][\ufe0e\ufe0f]?"
_SET_OFF = r"[,;:=(\[–—]| -"
_AMOUNT = re.compile(r"\b(?P<what>damage|dmg|armou?r)[ :=]*\+?(?P<number>\d+)$", re.I)
_AMOUNT_FIRST = re.compile(r"(?<!\S)\+?(?P<number>\d+) (?P<what>damage|dmg|armou?r)$", re.I)
_KIND_OF_ARMOUR = re.compile(r"\b(body|leather|plate|chain|plot|power|light|heavy|battle|of) $", re.I)
_THEN_DAMAGE = r"(?:[ ,:()\]\[-]*\+?(?P<damage>\d+))?"
_SUIT_SYMBOL = re.compile(rf"(?P<suit>{_SYMBOL}){_THEN_DAMAGE}$")
_SUIT_WORD = re.compile(rf".*(?P<start>{_SET_OFF}) ?(?P<suit>[^\W\d][^,;:()\[\]]*?){_THEN_DAMAGE}")
_SUIT_FIRST = re.compile(rf"[(\[]?({_SYMBOL})[)\]]?[ :–—-]*(.+)|([^:]{{2,}}): (.+)")
_QUOTED = re.compile(r'"((?:[^"]|"")+)"|“([^“”]+)”')


class Rated(NamedTuple):
    """An obstacle or a clue, and how hard it is if the Director has said."""

    words: str
    difficulty: int | None


def read_rated(line: str) -> Rated:
    """Read an obstacle or a clue. A number in brackets at its end is its difficulty."""
    if rated := _DIFFICULTY.fullmatch(line):
        return Rated(rated[1], int(rated[2]))
    return Rated(line, None)


def read_ability(line: str, chart: TrumpSuits) -> Ability:
    """Read an Ability such as `Cutlass ♦ 3` or `Cutlass (diamonds, damage 3)`, or refuse.

    A word is a suit only where punctuation sets it off, so "Breaks hearts" is a name. So is all that is in quotes.
    """
    name = one_line(line)
    require(len(name) <= MAX_LINE, f"An Ability's line can have at most {MAX_LINE} characters.")
    said: dict[str, Any] = {}
    while (shorter := _take_from_the_end(name, chart, said)) is not None:
        name = shorter.rstrip(_BETWEEN)
    name = _take_from_the_start(name, chart, said)
    if quoted := _QUOTED.fullmatch(name):
        name = quoted[2] or quoted[1].replace('""', '"')
    elif said and name.count("(") > name.count(")"):  # as in "Sword (rusty, damage 3)"
        name += ")"
    require(name, 'An Ability needs a name, as in "Cutlass ♦ 3".')
    return Ability(name=name, **said)


def _take_from_the_end(line: str, chart: TrumpSuits, said: dict[str, Any]) -> str | None:
    """Add the last thing that a line says of its Ability to `said`, and give the rest. None if only a name is left."""
    line = line.rstrip(" .:)]")
    if amount := _AMOUNT.search(line) or _AMOUNT_FIRST.search(re.sub(r"[,;(\[]", " ", line)):
        field = "armor" if amount["what"].lower().startswith("a") else "damage"
        rest = line[: amount.start()]
        _say(said, field, int(amount["number"]))
        return rest + amount["what"] if field == "armor" and _KIND_OF_ARMOUR.search(rest) else rest
    if found := _SUIT_SYMBOL.search(line):
        _say(said, "suit", _suit_of(found["suit"]))
        rest = line[: found.start()]
    elif "suit" not in said and (found := _SUIT_WORD.fullmatch(line)):
        try:
            said["suit"] = chart.read(found["suit"])
        except Fault:
            return None
        rest = line[: found.start("start")]
    else:
        return None
    if found["damage"]:
        _say(said, "damage", int(found["damage"]))
    return rest


def _take_from_the_start(line: str, chart: TrumpSuits, said: dict[str, Any]) -> str:
    """Read `♦ Cutlass 3` and `Diamonds: Cutlass`, and give the name."""
    first = _SUIT_FIRST.fullmatch(line)
    if first is None or (not first[1] and "suit" in said):
        return line
    try:
        _say(said, "suit", _suit_of(first[1]) if first[1] else chart.read(first[3]))
    except Fault:
        return line
    name = first[2] or first[4]
    # A larger number is more likely part of the name, as in "♠ Catch 22".
    if "damage" not in said and (armed := re.fullmatch(r"(.+?),? \(?([1-9])\)?", name)):
        name, said["damage"] = armed[1], int(armed[2])
    return name


def _suit_of(symbol: str) -> Suit | None:
    return read_suit(symbol[0].replace("❤", "♥"))


def _say(said: dict[str, Any], field: str, value: object) -> None:
    what = {"suit": "Trump Suit", "damage": "figure for damage", "armor": "figure for armour"}[field]
    require(said.setdefault(field, value) == value, f"An Ability has only one {what}.")


def ability_line(ability: Ability) -> str:
    """Write an Ability as the line that `read_ability` reads, in any Movie. A name that could mislead is in quotes."""
    plain = _line(ability.name, ability)
    # With no symbol, any word that is set off may be some Movie's name for a suit.
    if ability.suit or not re.search(_SET_OFF, ability.name):
        with suppress(Refused):
            if read_ability(plain, TrumpSuits()) == ability:
                return plain
    return _line('"{}"'.format(ability.name.replace('"', '""')), ability)


def _line(name: str, ability: Ability) -> str:
    armour = f"armour {ability.armor}" if ability.armor else ""
    if ability.suit:
        return joined(", ", joined(" ", name, ability.suit.symbol, str(ability.damage or "")), armour)
    return joined(", ", name, f"damage {ability.damage}" if ability.damage else "", armour)
