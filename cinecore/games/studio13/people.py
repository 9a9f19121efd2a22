"""Who is in the chronicle: arrivals, sheets, overrides, death and return."""

from typing import Any, Literal

from cinecore.content import Whole, build
from cinecore.errors import Refused, require
from cinecore.game import MAX_PLAYERS, Move, Take
from cinecore.games.studio13 import scenes
from cinecore.games.studio13.character import STATS, Character, Stat
from cinecore.games.studio13.roster import CharacterSheet, Roster
from cinecore.games.studio13.state import State
from cinecore.moves import Joining, Leaving, Overriding, Returning, log_override, require_between
from cinecore.words import Phrase, counted, fold, listed

USUAL_STAT = 2


def _enter(state: State, sheet: CharacterSheet, known_as: str | None) -> None:
    """Write a sheet over the character that it is for, or add a new one. The marks on a nametag stay."""
    fields = {field: value for field, value in sheet if value is not None}
    fields |= {"powers": tuple(sheet.powers), "flaws": tuple(sheet.flaws)}
    if sheet.row == "out":
        fields["row"] = None
    if known_as is None:
        pools = {"determination": state.settings.determination, "drama": state.settings.drama}
        state.add(Character(**{"row": None if sheet.npc else "melee", **pools, **fields}))
        return
    if known_as != sheet.name:
        state.rename(known_as, sheet.name)
    new = state.change(sheet.name, **fields)
    state.change(new.name, damage=min(new.damage, new.determination), spent=min(new.spent, new.drama))


class Join(Joining[State]):
    """Add a player's character or an NPC. A name is enough: every stat starts at 2."""

    any_order = True

    npc: bool = False

    def apply(self, state: State, take: Take) -> None:
        """Put them on the roster."""
        stats: dict[str, Any] = dict.fromkeys(STATS, USUAL_STAT)
        _enter(state, CharacterSheet(name=self.name, npc=self.npc, **stats), None)


class ImportRoster(Move[State]):
    """Take a roster in. New names are added, known ones get their new sheets, and nobody is removed."""

    any_order = True

    roster: Roster

    def check(self, state: State) -> None:
        """Refuse an empty roster, or one that would make the chronicle too large."""
        names = {fold(one.name) for one in state.characters} | {fold(one.name) for one in self.roster.characters}
        require(self.roster.characters, "That roster is empty.")
        require(len(names) <= MAX_PLAYERS, f"A chronicle holds at most {MAX_PLAYERS} characters.")

    def apply(self, state: State, take: Take) -> None:
        """Enter each sheet."""
        known = {fold(one.name): one.name for one in state.characters}
        for sheet in self.roster.characters:
            _enter(state, sheet, known.get(fold(sheet.name)))

    def label(self, state: State) -> str:
        """Say how many sheets there are."""
        return f"Import of {counted(len(self.roster.characters), 'character')}"


class EditSheets(Move[State]):
    """Change some cells of some sheets. Only those are sent, so another GM's changes to the rest survive."""

    any_order = True

    changes: dict[str, dict[str, Any]]

    def check(self, state: State) -> None:
        """Refuse a cell that is wrong, or a name that would be taken twice."""
        require(self.changes, "Nothing has been edited.")
        renamed = {name: sheet.name for name, sheet in self._sheets(state).items() if sheet.name != name}
        for name, new in renamed.items():
            state.require_free_name(new, besides=name)
        require(len(set(map(fold, renamed.values()))) == len(renamed), "Two characters would have the same name.")

    def apply(self, state: State, take: Take) -> None:
        """Enter the sheets, and log each as an override."""
        for name, sheet in self._sheets(state).items():
            _enter(state, sheet, name)
            cells = (f'{field} set to "{sheet.cells().get(field, new)}"' for field, new in self.changes[name].items())
            log_override(take, f"{name}'s {listed(cells)}")

    def label(self, state: State) -> str:
        """Say whose sheet it is, or how many there are."""
        first, *others = self.changes
        return f"{counted(len(self.changes), 'sheet')} edited" if others else f"{first}'s sheet edited"

    def _sheets(self, state: State) -> dict[str, CharacterSheet]:
        sheets = {}
        for name, cells in self.changes.items():
            old = CharacterSheet.of(state.character(name)).cells()
            try:
                sheets[name] = build(CharacterSheet, old | cells)
            except Refused as refused:
                raise Refused(f"{name}: {refused}") from refused
        return sheets


class Override(Overriding[State]):
    """A GM's last word on any number. For a pool, it is what is left."""

    any_order = True

    name: str
    number: Literal[Stat, "determination", "drama", "experience"]
    value: Whole

    def check(self, state: State) -> None:
        """Refuse a value that this number cannot have."""
        state.character(self.name)
        if self.number in STATS:
            require_between(1, self.value, 5, self._whose())
        elif self.number != "experience":
            require_between(0, self.value, 99, self._whose())

    def override(self, state: State, take: Take) -> None:
        """Set the number. A pool grows if it must, and otherwise gets marks."""
        if marks := {"determination": "damage", "drama": "spent"}.get(self.number):
            full = max(self.value, getattr(state.character(self.name), self.number))
            state.change(self.name, **{self.number: full, marks: full - self.value})
        else:
            state.change(self.name, **{self.number: self.value})

    def describe(self, state: State) -> str:
        """Give the number and its new value."""
        return f"{self._whose()} set to {self.value}"

    def _whose(self) -> str:
        title = "SciFi" if self.number == "scifi" else self.number.title()
        return f"{self.name}'s {title}"


class Leave(Leaving[State]):
    """A character is not here tonight. They still earn experience."""

    any_order = True


class Return(Returning[State]):
    """A character who was away is here again."""

    any_order = True


class Death(Move[State]):
    """Kill a character. Only a GM's word does that, and no amount of damage."""

    any_order = True

    name: str
    how: Phrase = ""

    def check(self, state: State) -> None:
        """Refuse someone who is dead."""
        require(not state.character(self.name).dead, f"{self.name} is dead already.")

    def apply(self, state: State, take: Take) -> None:
        """Mark them dead, and tell how."""
        state.change(self.name, dead=True)
        scenes.tell(state, take, "death", self.name, self.how)

    def label(self, state: State) -> str:
        """Say who dies."""
        return f"{self.name} dies"


class Comeback(Move[State]):
    """Bring a character back from the dead."""

    any_order = True

    name: str
    how: Phrase = ""

    def check(self, state: State) -> None:
        """Refuse someone who is alive."""
        require(state.character(self.name).dead, f"{self.name} is not dead.")

    def apply(self, state: State, take: Take) -> None:
        """Restore them with no damage, and tell how."""
        state.change(self.name, dead=False, damage=0)
        scenes.tell(state, take, "comeback", self.name, self.how)

    def label(self, state: State) -> str:
        """Say who returns."""
        return f"{self.name} returns from the dead"


class Remove(Move[State]):
    """Strike a character from the roster."""

    any_order = True

    name: str

    def check(self, state: State) -> None:
        """Refuse during a big event, or while they answer for a prop."""
        state.character(self.name)
        require(not state.round, "The big event must end first.")
        props = [loan.prop for loan in state.loans if loan.to == self.name]
        require(not props, f"{self.name} still answers for {listed(props)}.")

    def apply(self, state: State, take: Take) -> None:
        """Take them off the roster."""
        character = state.character(self.name)
        (state.npcs if character.npc else state.players).remove(character)

    def label(self, state: State) -> str:
        """Say who is struck off."""
        return f"{self.name} is struck from the roster"
