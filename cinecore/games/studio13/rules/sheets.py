"""Writing sheets into the chronicle, from a roster or by hand."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import counted, fold, listed
from cinecore.core.game import Move
from cinecore.core.moves import log_override
from cinecore.core.state import MAX_PLAYERS
from cinecore.core.take import NewLook, Take
from cinecore.files import build
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.props import MOST_LOANS
from cinecore.games.studio13.rules.roster import MARKS, CharacterSheet, Roster, sample_cast
from cinecore.games.studio13.rules.state import Chronicle, Loan, State
from cinecore.script.looks.kept import stock_looks


def enter_sheet(state: State, sheet: CharacterSheet, known_as: str | None) -> None:
    """Write a sheet over the character that it is for, or add a new one. What it does not give stays as it is."""
    fields = {MARKS.get(field, field): value for field, value in sheet.given().items()}
    fields |= {field: tuple(fields[field]) for field in ("powers", "flaws") if field in fields}
    if sheet.row == "out":
        fields["row"] = None
    props = fields.pop("props", None)
    if known_as is None:
        pools = {"determination": state.settings.determination, "drama": state.settings.drama}
        state.add(Character(**{"row": None if sheet.npc else "melee", **pools, **fields}))
    elif known_as != sheet.name:
        state.rename(known_as, sheet.name)
    new = state.change(sheet.name, **fields)
    state.change(new.name, damage=min(new.damage, new.determination), spent=min(new.spent, new.drama))
    if props is not None:
        theirs = [Loan(prop=prop.name, to=new.name, fate=prop.fate) for prop in props]
        kept = [loan for loan in state.loans if loan.to != new.name or loan in theirs]
        state.loans = kept + [loan for loan in theirs if loan not in kept]


def _check_sheets(state: State, sheets: Mapping[str, CharacterSheet]) -> None:
    """Refuse sheets, each under its character's present name, that would give a prop or a power twice."""
    giving_props = {name for name, sheet in sheets.items() if "props" in sheet.given()}
    holders = {fold(loan.prop): loan.to for loan in state.loans if loan.to not in giving_props}
    for name, sheet in sheets.items():
        for prop in sheet.props:
            require(fold(prop.name) not in holders, f'"{prop.name}" is with {holders.get(fold(prop.name))} already.')
            holders[fold(prop.name)] = name
    require(len(holders) <= MOST_LOANS, f"The ledger holds {MOST_LOANS:,} entries at most.")
    for one in state.characters:
        given = sheets[one.name].given() if one.name in sheets else {}
        names = [fold(power.name) for power in (*given.get("powers", one.powers), *given.get("flaws", one.flaws))]
        require(len(set(names)) == len(names), f"{one.name} would have a power and a flaw of the same name.")


class Change(NamedTuple):
    """One cell that an import would change."""

    name: str
    field: str
    old: Any
    new: Any


class ImportRoster(Move[State]):
    """Take a roster in. New names are added, known ones get what their sheets give, and nobody is removed."""

    any_order = True

    roster: Roster

    def check(self, state: State) -> None:
        require(self.roster.characters, "That roster is empty.")
        newcomers = self.newcomers(state)
        room = MAX_PLAYERS - len(state.characters)
        require(len(newcomers) <= room, f"A chronicle holds at most {MAX_PLAYERS} characters.")
        for sheet in newcomers:
            require(sheet.action, f'There is nobody called "{sheet.name}" yet, and a newcomer needs the five stats.')
        _check_sheets(state, {known.name if known else sheet.name: sheet for sheet, known in self._matched(state)})

    def apply(self, state: State, take: Take) -> None:
        for sheet, known in self._matched(state):
            enter_sheet(state, sheet, known.name if known else None)
            if sheet.name in stock_looks() and sheet in sample_cast().characters:
                take.give(NewLook(stock_looks()[sheet.name], state.seat_of(sheet.name)))

    def named_in(self, state: State) -> str:
        return f"Import of {counted(len(self.roster.characters), 'character')}"

    def newcomers(self, chronicle: Chronicle) -> list[CharacterSheet]:
        """List the sheets of those who would be added."""
        return [sheet for sheet, known in self._matched(chronicle) if known is None]

    def changes(self, chronicle: Chronicle) -> Iterator[Change]:
        """Give each cell that would change on the sheets of those who are there."""
        for sheet, known in self._matched(chronicle):
            if known:
                old, new = CharacterSheet.of(known, chronicle.loans).cells(), sheet.cells()
                for field in sheet.given():
                    if old[field] != new[field]:
                        yield Change(known.name, field, old[field], new[field])

    def _matched(self, chronicle: Chronicle) -> list[tuple[CharacterSheet, Character | None]]:
        known = {fold(one.name): one for one in chronicle.characters}
        return [(sheet, known.get(fold(sheet.name))) for sheet in self.roster.characters]


class EditSheets(Move[State]):
    """Change some cells of some sheets. Only those are sent, so another GM's changes to the rest survive."""

    any_order = True

    changes: dict[str, dict[str, Any]]

    def check(self, state: State) -> None:
        require(self.changes, "Nothing has been edited.")
        sheets = self._sheets(state)
        renamed = {name: sheet.name for name, sheet in sheets.items() if sheet.name != name}
        for name, new in renamed.items():
            state.require_free_name(new, besides=name)
        require(len(set(map(fold, renamed.values()))) == len(renamed), "Two characters would have the same name.")
        _check_sheets(state, sheets)

    def apply(self, state: State, take: Take) -> None:
        """Enter the sheets, and log each as an override. The log is public, so it says nothing of notes."""
        for name, sheet in self._sheets(state).items():
            enter_sheet(state, sheet, name)
            fields = [field for field in map(sheet.field_for, self.changes[name]) if field and field != "notes"]
            if cells := [f'{field} set to "{sheet.cells()[field]}"' for field in fields]:
                log_override(take, f"{name}'s {listed(cells)}")

    def named_in(self, state: State) -> str:
        first, *others = self.changes
        return f"{counted(len(self.changes), 'sheet')} edited" if others else f"{first}'s sheet edited"

    def _sheets(self, state: State) -> dict[str, CharacterSheet]:
        sheets = {}
        for name, cells in self.changes.items():
            old = CharacterSheet.of(state.character(name), state.loans).cells()
            try:
                sheet = build(CharacterSheet, old | cells)
            except Refused as refused:
                raise Refused(f"{name}: {refused}") from refused
            sheets[name] = CharacterSheet.model_construct(**dict(sheet))  # a cell that was emptied counts as given
        return sheets
