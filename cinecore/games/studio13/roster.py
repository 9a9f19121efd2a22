"""Character sheets as people write them, in YAML or a spreadsheet."""

import re
from collections.abc import Iterable
from functools import cache, partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from cinecore.content import Content, Fault, Several, Whole, choice, distinct, dump, load
from cinecore.content.paths import shipped
from cinecore.content.spreadsheet import Spreadsheet, write_sheet
from cinecore.game import MAX_PLAYERS
from cinecore.games.studio13.character import Character, Power, Row
from cinecore.words import MAX_NAME, MAX_TEXT, Name, Phrase, fold, listed, one_line

MOST_POWERS = 20
_STAT = r"(?:action|crime|horror|romance|sci[ -]?fi)"
_AMOUNT = r"[+-]? ?\d+"
_BONUS = rf"(?:{_AMOUNT}(?: (?:to )?{_STAT})?|{_STAT}(?:[,:]? {_AMOUNT})?)"
# "Stunts (+2 Action)", "Stunts: Action +2", "Stunts +2 Action", or just "Stunts".
_POWER = re.compile(rf"(.+?)(?: ?\(({_BONUS})\)|: ({_BONUS})| ((?=[+-]){_BONUS}))?", re.I)


def _power(text: str, sign: int) -> Power:
    what, example = ("power", "Stunts (+2 Action)") if sign > 0 else ("flaw", "Vain (-1 Romance)")
    found = _POWER.fullmatch(re.sub(r"[−–](?= ?\d)", "-", text))
    assert found
    name, bonus = found[1], found[2] or found[3] or found[4] or ""
    amount, stat = re.search(r"([+-]?) ?(\d+)", bonus), re.search(_STAT, bonus, re.I)
    if len(name) > MAX_NAME or re.search(r"(?<![^ (])[+-] ?\d", name):
        raise Fault(f'cannot read the {what} "{text[:60]}"; write it like "{example}"')
    sizes, does = (("0", "1", "2"), "add") if sign > 0 else (("1", "2"), "take away")
    if amount and (amount[2] not in sizes or amount[1] == ("-" if sign > 0 else "+")):
        raise Fault(f'the {what} "{name}" must {does} {listed(sizes, "or")}, not {amount[0]}')
    which: Any = stat and re.sub("[ -]", "", stat[0].lower())
    return Power(name=name, amount=sign * int(amount[2] if amount else 1), stat=which)


def _powers(sign: int, written: object) -> list[Power]:
    """A list, or one cell with semicolons or commas between them."""
    if len(str(written)) > MAX_TEXT:
        raise Fault(f"the powers or flaws are longer than {MAX_TEXT:,} characters")
    items = written if isinstance(written, list | tuple) else [written]
    texts = [part for item in items for part in re.split(r"[;|\n]|,(?![^(]*\))", _as_text(item))]
    return [_power(text, sign) for text in map(one_line, texts) if text.strip("-–")]


def _as_text(power: object) -> str:
    if not isinstance(power, dict):
        return str(power)
    keys = {fold(key): value for key, value in power.items()}
    if "name" in keys and set(keys) <= {"name", "amount", "bonus", "stat"}:
        amount = next((keys[key] for key in ("amount", "bonus") if keys.get(key) not in (None, "")), 1)
        return f"{keys['name']} ({amount} {keys.get('stat') or ''}".strip() + ")"
    return "; ".join(f"{name} ({bonus})" for name, bonus in power.items())  # "Stunts: +2 Action", unquoted


def _written(powers: Iterable[Power]) -> list[str]:
    return [str(power).replace("(−", "(-") for power in powers]


def _tick(cell: object) -> object:
    """A spreadsheet's ways of saying yes and no."""
    ticks = {"x": True, "✓": True, "npc": True, "dead": True, "pc": False, "-": False}
    return ticks.get(cell.lower(), cell) if isinstance(cell, str) else cell


Score = Annotated[int, Field(ge=1, le=5)]
Tick = Annotated[bool, BeforeValidator(_tick)]
Powers = Annotated[list[Power], Field(max_length=MOST_POWERS), PlainSerializer(_written)]


class CharacterSheet(Content):
    """A character as a row. What is blank from `determination` on stays as it is, or starts as usual."""

    synonyms = {"character": "name", "character_name": "name", "player_name": "player", "played_by": "player"}
    synonyms |= {
        "abilities": "powers",
        "power": "powers",
        "flaw": "flaws",
        "xp": "experience",
        "science_fiction": "scifi",
    }

    name: Name
    player: Phrase = ""
    npc: Tick = False
    action: Score
    crime: Score
    horror: Score
    romance: Score
    scifi: Score
    powers: Annotated[Powers, BeforeValidator(partial(_powers, 1))] = []
    flaws: Annotated[Powers, BeforeValidator(partial(_powers, -1))] = []
    determination: Annotated[int, Field(ge=1, le=99)] | None = None
    drama: Annotated[int, Field(ge=0, le=99)] | None = None
    experience: Whole | None = None
    row: Annotated[Literal[Row, "out"], choice({"ranged": "range"})] | None = None
    dead: Tick | None = None

    @model_validator(mode="after")
    def _powers_differ(self) -> Self:
        distinct([*self.powers, *self.flaws], "powers or flaws", "powers")
        return self

    @classmethod
    def of(cls, character: Character) -> Self:
        """Write a character's sheet."""
        fields = {field: getattr(character, field) for field in cls.model_fields}
        fields |= {"row": character.row or "out", "powers": list(character.powers), "flaws": list(character.flaws)}
        return cls.model_construct(**fields)

    def cells(self) -> dict[str, Any]:
        """Give the sheet as a spreadsheet's row."""
        return self.model_dump() | {
            "powers": "; ".join(_written(self.powers)),
            "flaws": "; ".join(_written(self.flaws)),
        }


class Roster(Spreadsheet):
    """A cast of characters, as YAML or a spreadsheet."""

    row = CharacterSheet
    synonyms = {"cast": "characters", "roster": "characters"}

    characters: Annotated[Several[CharacterSheet], Field(max_length=MAX_PLAYERS)]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        distinct(self.characters, "characters", "characters")
        return self

    @classmethod
    def of(cls, characters: Iterable[Character]) -> Self:
        """Write these characters' sheets."""
        return cls.model_construct(characters=list(map(CharacterSheet.of, characters)))

    def to_csv(self) -> bytes:
        """Write it as CSV."""
        return write_sheet(list(CharacterSheet.model_fields), (sheet.cells().values() for sheet in self.characters))

    def to_yaml(self) -> str:
        """Write it as YAML."""
        return dump(self)


@cache
def sample_cast() -> Roster:
    """Give the cast that comes with Cinecore."""
    return load(Roster, shipped("studio13", "sample-cast.yaml"))
