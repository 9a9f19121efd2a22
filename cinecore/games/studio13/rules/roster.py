"""Character sheets as people write them, in YAML or a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from cinecore.basics.words import Name, Phrase, Text, counted, fold
from cinecore.core.state import MAX_PLAYERS
from cinecore.files import Fault, Frozen, Several, Whole, choice, distinct, dump, load, spreadsheet
from cinecore.files.paths import shipped
from cinecore.files.spreadsheet import Spreadsheet, write_sheet
from cinecore.games.studio13.rules.cells import (
    may_be_thousands,
    read_powers,
    read_props,
    tick,
    whole,
    write_powers,
    write_prop,
)
from cinecore.games.studio13.rules.character import Character, Power, Row
from cinecore.games.studio13.rules.state import Fate, Loan
from cinecore.games.studio13.terms import STATS

MOST_POWERS = 20
# What a Character calls them. A sheet's names are longer, since many sheets have a "damage" that means something else.
MARKS = {"damage_marked": "damage", "drama_spent": "spent", "away_tonight": "away"}


class Prop(Frozen):
    """A prop that a character has, or must answer for."""

    name: Name
    fate: Fate = "out"


def _powers(sign: int, written: object) -> list[Power]:
    return [found.power for found in read_powers(sign, written)]


def _written_props(props: Iterable[Prop]) -> list[str]:
    return [write_prop(prop.name, prop.fate) for prop in props]


NUMBER = BeforeValidator(whole)
Score = Annotated[int, Field(ge=1, le=5), NUMBER]
Points = Annotated[int, Field(ge=0, le=99), NUMBER]
Tick = Annotated[bool, BeforeValidator(tick)]
Powers = Annotated[list[Power], Field(max_length=MOST_POWERS), PlainSerializer(write_powers)]


class CharacterSheet(spreadsheet.Row):
    """A character as a row. A field that is not given, or is None, stays as it is or starts as usual."""

    synonyms = {"character": "name", "character_name": "name", "player_name": "player", "played_by": "player"}
    synonyms |= {
        "abilities": "powers",
        "power": "powers",
        "flaw": "flaws",
        "xp": "experience",
        "science_fiction": "scifi",
    }
    headings = {
        **dict.fromkeys(("name of character", "name of your character", "pc name"), "name"),
        **dict.fromkeys(("your name", "real name", "your real name"), "player"),
        **dict.fromkeys(("experience points", "exp", "total xp"), "experience"),
        **dict.fromkeys(("note", "gm notes", "comments"), "notes"),
        **dict.fromkeys(("prop", "props on loan"), "props"),
        "is npc": "npc",
        "ability": "powers",
    }
    lists = ("powers", "flaws", "props")
    asides = ("notes", "props", *MARKS)

    name: Name
    player: Phrase = ""
    npc: Tick = False
    action: Score | None = None
    crime: Score | None = None
    horror: Score | None = None
    romance: Score | None = None
    scifi: Score | None = None
    powers: Annotated[Powers, BeforeValidator(partial(_powers, 1))] = []
    flaws: Annotated[Powers, BeforeValidator(partial(_powers, -1))] = []
    determination: Annotated[int, Field(ge=1, le=99), NUMBER] | None = None
    drama: Points | None = None
    experience: Annotated[Whole, NUMBER] | None = None
    row: Annotated[Literal[Row, "out"], choice({"ranged": "range"})] | None = None
    dead: Tick | None = None
    notes: Text = ""
    props: Annotated[list[Prop], BeforeValidator(read_props), PlainSerializer(_written_props)] = []
    damage_marked: Points | None = None
    drama_spent: Points | None = None
    away_tonight: Tick | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        missing = [stat for stat in STATS if getattr(self, stat) is None]
        if 0 < len(missing) < len(STATS):
            raise Fault(f'"{missing[0]}" is missing; give all five stats, or none to leave them as they are')
        distinct(self.powers, "powers or flaws", "powers")
        distinct([*self.powers, *self.flaws], "powers or flaws", "flaws")
        return self

    @classmethod
    def of(cls, character: Character, loans: Iterable[Loan] | None = None) -> Self:
        """Write a character's sheet. It says nothing of props without the `loans`, or of notes that are hidden."""
        fields = {field: getattr(character, MARKS.get(field, field)) for field in cls.model_fields if field != "props"}
        fields |= {"row": character.row or "out", "powers": list(character.powers), "flaws": list(character.flaws)}
        if loans is not None:
            fields["props"] = [Prop(name=loan.prop, fate=loan.fate) for loan in loans if loan.to == character.name]
        return cls.model_construct(**{field: value for field, value in fields.items() if value is not None})

    def given(self) -> dict[str, Any]:
        """Give the fields that the sheet has something to say about."""
        return {field: value for field, value in self if field in self.model_fields_set and value is not None}

    def cells(self) -> dict[str, Any]:
        """Give the sheet as a spreadsheet's row."""
        cells = self.model_dump()
        return cells | {field: "; ".join(cells[field]) for field in self.lists}

    def doubts(self, typed: Mapping[str, Any]) -> Iterator[Fault]:
        """Name the powers, props and numbers that could be read another way."""
        for field, sign in (("powers", 1), ("flaws", -1)):
            for found in read_powers(sign, typed.get(field, "")):
                if found.doubt:
                    yield Fault(found.doubt, field)
        for prop in self.props:
            if ", " in prop.name and '"' not in str(typed["props"]):
                yield Fault(f'"{prop.name}" is read as one prop; part two with a semicolon', "props")
        if may_be_thousands(typed.get("experience")):
            cause = f'"{typed["experience"]}" is read as {self.experience}; for thousands, leave out the stop'
            yield Fault(cause, "experience")


class Roster(Spreadsheet):
    """A cast of characters, as YAML or a spreadsheet."""

    row = CharacterSheet
    synonyms = {"cast": "characters", "roster": "characters"}

    characters: Annotated[Several[CharacterSheet], Field(max_length=MAX_PLAYERS)]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        distinct(self.characters, "characters", "characters")
        holders: dict[str, str] = {}
        for index, sheet in enumerate(self.characters):
            for prop in sheet.props:
                if fold(prop.name) in holders:
                    cause = f'the prop "{prop.name}" is with {holders[fold(prop.name)]} already'
                    raise Fault(cause, "characters", index, "props")
                holders[fold(prop.name)] = sheet.name
        return self

    @classmethod
    def of(cls, characters: Iterable[Character], loans: Sequence[Loan] | None = None) -> Self:
        """Write these characters' sheets, with the props that they have if the `loans` are given."""
        return cls.model_construct(characters=[CharacterSheet.of(one, loans) for one in characters])

    def doubts(self, typed: Mapping[str, Any]) -> Iterator[Fault]:
        """Name the sheets that cannot make a new character."""
        if bare := [index for index, sheet in enumerate(self.characters) if sheet.action is None]:
            cause = f"with no stats, {counted(len(bare), 'sheet')} can change a character but cannot add one"
            yield Fault(cause, "characters", bare[0])

    def columns(self) -> list[str]:
        """List the fields that any of the sheets gives."""
        given = {field for sheet in self.characters for field in sheet.given()}
        return [field for field in CharacterSheet.model_fields if field in given]

    def to_csv(self) -> bytes:
        """Write it as CSV."""
        columns = self.columns()
        rows = (sheet.cells() for sheet in self.characters)
        return write_sheet(columns, ([cells[field] for field in columns] for cells in rows))

    def to_yaml(self) -> str:
        """Write it as YAML. Blanks are written too, since a key that is left out changes nothing."""
        return dump(self.model_dump(mode="json", exclude_unset=True, exclude_none=True))


@cache
def sample_cast() -> Roster:
    """Give the cast that comes with Cinecore."""
    return load(Roster, shipped("studio13", "sample-cast.yaml"))
