"""What one line of notes says of a person, a Scene, a goal or a handout. Each reading gives back what it has left."""

import re
from typing import Any, NamedTuple

from cinecore.basics.cards import read_suit
from cinecore.basics.errors import Refused, require
from cinecore.basics.words import MAX_NAME, joined, one_line
from cinecore.files import build
from cinecore.files.markdown import TEXT, Block
from cinecore.games.cinemania.movies.movie import PICTURE_ENDINGS, Ability, TrumpSuits
from cinecore.games.cinemania.movies.notes.labels import (
    is_background,
    is_slugline,
    mentions_a_secret,
    says_scene,
    without_number,
    without_secrets,
)
from cinecore.games.cinemania.movies.shorthand import SYMBOLS, read_ability, read_rated

LONGEST_NAME = 6  # words, of a person or an Ability
_SUIT = rf"[{SYMBOLS}]\ufe0f?|\b(?:diamonds?|spades?|hearts?|clubs?)\b"
_CHART = re.compile(rf"((?:{_SUIT}))(?:\W*(?:{_SUIT}))?(?: are | is )?\W*([^(]+?)\W*", re.I)
_MARKS = {
    "kind": re.compile(r"(leading|lead|supporting|support)(?: role)?", re.I),
    "side": re.compile(r"(ally|allies|foe|foes)", re.I),
    "count": re.compile(r"[x×] ?([1-9]\d?)|([1-9]\d?) ?[x×]", re.I),
    "screen_presence": re.compile(r"(?:(?:screen presence|presence|sp):? ?)?([1-9]\d?)", re.I),
}
_END_OF_A_NAME = re.compile(r"[:,;(\[–—]| -| / | a\.?k\.?a\b| [x×] ?\d|(?<=\w{4})\. ")
# A clause ends at a full stop or a comma, but not inside brackets, nor before what is said of an Ability.
_CLAUSE = re.compile(
    r"((?:\([^()]*\)|[^,;.]|[,;.](?! )|, (?=\d+ ?(?:dmg|damage|[,.;]|$)|(?:damage|dmg|armou?r) \d"
    rf"|(?:{_SUIT})[ \d]*(?:[,;.]|$)))+)([,;.] |$)",
    re.I,
)
_DIFFICULTY = re.compile(r"[ ,:–—-]*[(\[]?\b(?:difficulty|diff)\.?:? ?([1-9]\d?)\b[)\]]?", re.I)
_BRACKETS = re.compile(r" ?(?:\([^()]*\)|\[[^][]*\])")


class Billing(NamedTuple):
    """The line that brings a person in."""

    name: str
    marks: dict[str, str]  # their kind, side, count or Screen Presence
    rest: str


def read_billing(words: str, block: Block | None = None) -> Billing:
    """Read a line such as `Mutineers x6 (4)` or `Jim - lead. Small and quick`. A name in bold ends with the bold."""
    words, marks = one_line(re.sub(r"^\W*\d+[.)] ", "", words)), {}
    if counted := re.match(r"([1-9]\d?) ?[x×]? (?=\D)", words):
        marks["count"], words = counted[1], words[counted.end()].upper() + words[counted.end() + 1 :]
    first = block.spans[0] if block and block.spans else None
    in_bold = one_line(first.words) if first and "strong" in first.styles else ""
    length = len(in_bold) if in_bold and words.startswith(in_bold) else len(words)
    if end := _END_OF_A_NAME.search(words, 1, length):
        length = end.start()
    name, rest = words[:length].strip(" ."), words[length:]
    while rest := rest.lstrip(" :,;.–—-"):
        first_part = re.match(r"[(\[]([^()\[\]]*)[)\]]|([^,;.(\[:–—-]+?(?:: ?\d+)?)(?= -|[,;.(\[:–—]|$)", rest)
        found = [_mark(part) for part in re.split("[,;]", first_part[1] or first_part[2] or "")] if first_part else []
        if not (first_part and all(found)):
            break
        marks |= dict(filter(None, found))
        rest = rest[first_part.end() :]
    return Billing(name, marks, rest)


def _mark(words: str) -> tuple[str, str] | None:
    for field, pattern in _MARKS.items():
        if found := pattern.fullmatch(words.strip()):
            return field, "".join(found.groups(""))
    return None


def starts_a_card(block: Block, *, is_a_person: bool) -> bool:
    """Say whether a block of a section could start a person or a Scene. A mere line must look much like a name."""
    if block.shape not in ("heading", "text", "item") or not any(map(str.isalpha, block.words)):
        return False
    name, marks, rest = read_billing(block.words, block)
    words, is_a_line = name.split() or [""], block.rank == TEXT
    if not is_a_person and (rest or not is_a_line or says_scene(block)):
        return not is_a_line or says_scene(block)
    if len(words) > LONGEST_NAME or (is_a_line and not rest and block.words.endswith((":", ".", "!", "?"))):
        return False
    has_capitals = not any(word[:1].islower() for word in words if len(word) > 3 or word in (words[0], words[-1]))
    is_short = len(words) <= 3 and not (is_a_line or mentions_a_secret(name))
    return bool(marks) or (not is_background(name) and (has_capitals or is_short))


def take_abilities(words: str, chart: TrumpSuits, *, every: bool = False) -> tuple[list[Ability], str]:
    """Take out each clause that gives a suit, damage or armour, or else `every` clause. Give those, and the rest."""
    open_words = without_secrets(words)
    if not words.startswith(open_words):
        return [], words
    abilities, rest = [], ""
    for clause, ending in _CLAUSE.findall(open_words):
        ability = ability_in(clause, chart)
        if ability and (every or ability != Ability(name=ability.name)):
            abilities.append(ability)
        else:
            rest += clause + ending
    if not abilities:
        return [], words
    return abilities, joined(" ", rest.strip(" ,;"), words[len(open_words) :].strip(" ,;"))


def ability_in(words: str, chart: TrumpSuits) -> Ability | None:
    """Read some words as one Ability, unless they are too many to be its name or have a remark in brackets."""
    try:
        ability = read_ability(words, chart)
    except Refused:
        return None
    return ability if len(ability.name.split()) <= LONGEST_NAME + 2 and not _BRACKETS.search(ability.name) else None


def read_heading(words: str, *, in_a_heading: bool) -> tuple[str, str, str]:
    """Split a Scene's line into its heading, its number and the rest. A line that is a sentence has no heading."""
    heading, number = without_number(one_line(words))
    rest = ""
    if not is_slugline(heading):
        end = re.search(r" \(.*\)$" if in_a_heading else r" \(|: | [-–—] |(?<=\w{4})\. ", heading)
        heading, rest = (heading[: end.start()], heading[end.start() :]) if end else (heading, "")
    heading = without_secrets(heading).rstrip(":")
    is_a_sentence = not (in_a_heading or number or is_slugline(heading)) and (
        len(heading.split()) > 4 or "," in heading
    )
    if is_a_sentence or len(heading) > MAX_NAME:
        return "", number, words
    return heading, number, rest.lstrip(" :.–—-")


def several(words: str) -> list[str]:
    """Split a list that is typed on one line, but not inside brackets, nor before a difficulty."""
    return [part for part in re.split(r"[,;] (?![^(]*\))(?!diff)", words) if part.strip()]


def read_aim(words: str, kind: str) -> tuple[str, bool]:
    """Read a goal, an obstacle or a clue, and say whether that is all of its words.

    Any difficulty goes to the end, in brackets. Other brackets are the Director's remarks, and are not for telling.
    """
    aim, difficulty = one_line(words), None
    require(len(aim) <= 600, f"It is too long for one {kind}. Select the words that are one.")
    if kind != "goal":
        aim, difficulty = read_rated(aim)
        if not difficulty and (found := _DIFFICULTY.search(aim)):
            aim, difficulty = aim[: found.start()] + aim[found.end() :], int(found[1])
        elif not difficulty and kind == "obstacle" and (found := re.fullmatch(r"(\D+?)[ ,:–—-]+([1-9]|1\d)", aim)):
            aim, difficulty = found[1], int(found[2])
    told = _BRACKETS.sub("", without_secrets(aim)).strip()
    require(told, f"That leaves no words for the {kind}.")
    return f"{told} ({difficulty})" if difficulty else told, told == aim.strip()


def read_handout(words: str, picture: str = "", caption: str = "") -> dict[str, Any]:
    """Read `The ticket: One way` as a handout's title and text. Before a picture, all the words are its title."""
    titled = re.fullmatch(r"([^\"“:\n]{1,60}?)(?::| [-–—]|\n)\s*(.*)", words, re.S)
    title, text = (titled[1], titled[2]) if titled else ("", words)
    if text.lower().endswith(PICTURE_ENDINGS):
        picture, text = text, ""
    if picture and not title and len(text) <= 60:
        title, text = text or caption, ""
    return {"title": title, "text": text, "picture": picture}


def read_chart(words: str, chart: TrumpSuits) -> TrumpSuits:
    """Add a line such as `♦ Muscle, ♣ The tide` to a suit chart, or refuse."""
    for part in re.split(rf"[,;] *(?={_SUIT})| (?=[{SYMBOLS}]\ufe0f? \w)", words[:500], flags=re.I):
        found = require(_CHART.fullmatch(part), 'A line of the chart is like "Diamonds: Grit".')
        chart = build(TrumpSuits, dict(chart) | {str(read_suit(found[1])): found[2]})
    return chart
