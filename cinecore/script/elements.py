"""Lines as every format sets them: the cue with what stands beside it, the parenthetical, and a secret's label."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cinecore.script.asides import CONTINUED, read_aside
from cinecore.script.events import Event, Speech
from cinecore.script.lines import Kind, Line

BANTER = "AT THE TABLE"


class Element(NamedTuple):
    """One line on the page."""

    kind: Kind
    text: str
    name: str  # of the speaker
    extensions: list[str]
    aside: str
    label: str  # such as SECRET, if only the Director's Cut has it
    banter: bool

    @property
    def beside(self) -> str:
        """What follows the speaker's name."""
        return "".join(f" ({extension})" for extension in self.extensions)

    @property
    def cue(self) -> str:
        """The row above a speech."""
        return self.name.upper() + self.beside


def elements(lines: Iterable[Line]) -> Iterator[Element]:
    """Set lines for the page. Someone who speaks again after some action, in the same Scene, gets (CONT'D)."""
    speaker, interrupted = "", False
    for line in lines:
        element = element_of(line)
        if line.banter:  # it is no part of the Scene
            pass
        elif line.kind == "dialogue":
            if interrupted and line.speaker == speaker and CONTINUED not in element.extensions:
                element.extensions.append(CONTINUED)
            speaker, interrupted = line.speaker, False
        elif line.kind == "action":
            interrupted = True
        else:
            speaker = ""
        yield element


def element_of(line: Line) -> Element:
    """Set one line, whatever came before it."""
    text, name, label = line.text, line.speaker, ""
    extensions, aside = read_aside(line.aside) if line.kind == "dialogue" else ([], line.aside)
    if isinstance(line.event, Speech) and line.event.called and line.event.who[0].cue == name:
        name = line.event.called
    if line.banter and line.kind == "dialogue":
        extensions.append(BANTER)
        if isinstance(line.event, Speech):  # the player is speaking, and not their Role
            name = line.event.who[0].name or name
    elif line.banter:
        text = f"(({text}))"
    if line.secret:
        label = (line.event or Event).secret_label
    return Element(line.kind, text, name, extensions, aside, label, line.banter)


def place_and_time(heading: str) -> str:
    """Give a heading as a title card has it: "EXT. THE DAM - DAWN" is "THE DAM · DAWN"."""
    first, _, rest = heading.partition(". ")
    inside_or_out = first.upper().replace(".", "") in ("INT", "EXT", "INT/EXT", "EXT/INT", "I/E")
    return (rest if inside_or_out else heading).replace(" - ", " · ")


def title_card_rows(heading: str) -> tuple[str, str]:
    """Give a heading's place, and whatever follows it, for the two rows of a title card."""
    place, _, time = place_and_time(heading).partition(" · ")
    return place, time
