"""Someone in an event."""

from typing import NamedTuple


class Person(NamedTuple):
    """Someone in an event. A player is known by their seat, and one of the Director's characters by their Role."""

    seat: str = ""  # as in `Table.seats`
    role: str = ""  # the part that they play in plain sight, never a hidden one
    name: str = ""  # what they were called at the time
    short: str = ""  # their Role's short name

    @property
    def cue(self) -> str:
        """What the script calls them."""
        return self.role or self.name

    @property
    def called(self) -> str:
        """What the narration calls them after their entrance."""
        return self.short or self.cue


def whose_face(person: Person) -> tuple[str, str]:
    """Give the seat and the Role that someone's face goes by. A speaker whom the table has made up has one too."""
    return person.seat, person.role if person.seat else person.cue
