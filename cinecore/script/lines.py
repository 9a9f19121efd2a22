"""One line of a script or of its log."""

from datetime import date, datetime, timedelta
from typing import Any, Literal, NamedTuple

from pydantic import ValidationInfo, field_validator

from cinecore.files import Frozen
from cinecore.script.events import Event, read_event

Kind = Literal[
    "title", "byline", "logline", "heading", "action", "dialogue", "transition", "credit", "mark", "log", "note"
]
Pin = Literal["in", "out"]

MARKED = "That was good."  # the words of a mark
LAST_WORD = "last word"  # the anchor of an event that asks the Director for a line
# A title, a byline and a logline go on the title page. Marks and the log are not printed, and a note is not logged.
PRINTED: tuple[Kind, ...] = ("heading", "action", "dialogue", "transition", "credit")
STORY: tuple[Kind, ...] = ("action", "dialogue")


class Attachment(NamedTuple):
    """A picture that belongs to a line."""

    hash: str  # of its content
    media_type: str


class Clip(Frozen):
    """The part of a recording that is a line's sound, in seconds."""

    recording: str
    start: float = 0
    end: float = 0
    guessed: bool = False  # it is only our first guess at what was said, which the words may better
    uncut: bool = False  # it is a marked moment's whole half minute, which is only for the Director to hear
    awaited: bool = True  # the speech model has yet to write its words
    draft: bool = True  # nobody has typed its words, so the model's may take their place


class _Words(Frozen):
    """What a line says."""

    kind: Kind
    text: str
    speaker: str = ""
    aside: str = ""  # the parenthetical
    note: str = ""  # the sum behind the line, printed on request
    about: str = ""  # whom or what a note is about, or the story that has this title


class _Audience(Frozen):
    """Who may read a line."""

    secret: bool = False  # in the Director's Cut only
    to: str = ""  # the seat of the one player who also sees a secret line


class _Edits(Frozen):
    """What the table has done to a line."""

    typed: bool = False  # someone's own words, which undo leaves alone
    marked: bool = False  # it was written in for a marked moment
    kept_by: str = ""  # the player who put it into the script for someone else
    struck: bool = False
    reworded: bool = False  # narration that is now in the table's words. It still goes with its move
    banter: bool = False  # the players said it, and not their characters
    pin: Pin | None = None  # the Director wants it in the shorter lengths, or out of them


class _Place(Frozen):
    """Where a line stands, and how it hangs on the others."""

    reel: int = 1  # which Movie of a troupe, or which game of a rematch
    night: int = 1
    anchor: str = ""  # a word by which a later line can find this one
    behind: str = ""  # the anchor that it is put behind, when it tells something in hindsight
    closing: bool = False  # it stays at the end when play goes on
    answers: bool = False  # it makes no sense without the narrated line before it
    runs_on: bool = False  # on the page, it joins the paragraph before it
    joint: str = ""  # its words with `{who}` for the name, so that several such lines can become one sentence


class Line(_Place, _Edits, _Audience, _Words):
    """A line as it is written, with the event that it tells of and its sound.

    Its parts are bases and not fields, since saves and users' programs know a line as one flat record.
    """

    event: Event | None = None  # typed action has none, and neither has most of an upgraded save
    clip: Clip | None = None
    # The save fills these in.
    id: int = 0  # no other line of the save ever has it
    attachments: tuple[Attachment, ...] = ()

    @field_validator("event", mode="before")
    @classmethod
    def _of_its_kind(cls, event: Any, info: ValidationInfo) -> Any:
        """Two games may have one `what`, so whoever reads a save gives its game's kinds as the context."""
        return read_event(event, info.context or {}) if isinstance(event, dict) else event

    @property
    def on_one_row(self) -> str:
        """Its words, after its speaker's name."""
        aside = f" ({self.aside})" if self.aside else ""
        return f"{self.speaker.upper()}{aside}: {self.text}" if self.speaker else self.text

    @property
    def prepared(self) -> bool:
        """Whether the Director wrote it before the game."""
        return bool(self.event and self.event.prepared)


class Entry(NamedTuple):
    """A line in the log: when it was written, and whether its move has been undone."""

    id: int
    at: str
    undone: bool
    line: Line

    @property
    def evening(self) -> date:
        """The date of the night on which it was written."""
        return evening_of(datetime.fromisoformat(self.at))


def evening_of(moment: datetime) -> date:
    """Give the date that a night goes by. The small hours belong to the evening before."""
    return (moment - timedelta(hours=6)).date()
