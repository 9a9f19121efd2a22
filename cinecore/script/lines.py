"""One line of a script or of its log."""

from typing import Literal, NamedTuple

from cinecore.files import Frozen
from cinecore.script.events import Event

Kind = Literal[
    "title", "byline", "logline", "heading", "action", "dialogue", "transition", "credit", "mark", "log", "note"
]
Pin = Literal["in", "out"]

MARKED = "That was good."  # the words of a mark
# A title, a byline and a logline go on the title page. Marks and the log are not printed, and a note is not logged.
PRINTED: tuple[Kind, ...] = ("heading", "action", "dialogue", "transition", "credit")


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


class Line(Frozen):
    """A line as it is written, with the event that it tells of."""

    kind: Kind
    text: str
    speaker: str = ""
    aside: str = ""  # the parenthetical
    note: str = ""  # the sum behind the line, printed on request
    event: Event | None = None  # typed action has none, and neither has most of an upgraded save
    about: str = ""  # whom or what a note is about, or the story that has this title
    secret: bool = False  # in the Director's Cut only
    to: str = ""  # the seat of the one player who also sees a secret line
    anchor: str = ""  # a word by which a later line can find this one
    behind: str = ""  # the anchor that it is put behind, when it tells something in hindsight
    typed: bool = False  # someone's own words, which undo leaves alone
    marked: bool = False  # it was written in for a marked moment
    struck: bool = False
    reworded: bool = False  # narration that is now in the table's words. It still goes with its move
    banter: bool = False  # the players said it, and not their characters
    pin: Pin | None = None  # the Director wants it in the shorter lengths, or out of them
    closing: bool = False  # it stays at the end when play goes on
    answers: bool = False  # it makes no sense without the narrated line before it
    runs_on: bool = False  # on the page, it joins the paragraph before it
    joint: str = ""  # its words with `{who}` for the name, so that several such lines can become one sentence
    clip: Clip | None = None
    reel: int = 1  # which Movie of a troupe, or which game of a rematch
    night: int = 1
    # The save fills these in.
    id: int = 0  # no other line of the save ever has it
    attachments: tuple[Attachment, ...] = ()

    @property
    def on_one_row(self) -> str:
        """Its words, after its speaker's name."""
        aside = f" ({self.aside})" if self.aside else ""
        return f"{self.speaker.upper()}{aside}: {self.text}" if self.speaker else self.text

    @property
    def prepared(self) -> bool:
        """Whether the Director wrote it before the game, so that it would spoil a Scene that is not yet shot."""
        return bool(self.event and self.event.details.get("prepared"))

    @property
    def facts(self) -> dict[str, str | float | bool]:
        """The figures that this line adds to the Stats. Programs written before lines had events read these."""
        facts: dict[str, str | float | bool] = {}
        event = self.event
        if event and event.what == "lie":
            facts = {"who": event.who[0].name, "bluff": True, "caught": event.outcome == "failure"}
        elif event and event.chance is not None:
            facts = {"who": event.who[0].name, "chance": event.chance, "success": event.outcome == "success"}
        elif event and event.details.get("outright"):
            facts = {"who": event.who[0].name, "success": True}
        if self.prepared:
            facts["prepared"] = True
        if self.marked:
            facts["marked"] = True
        return facts


class Entry(NamedTuple):
    """A line in the log: when it was written, and whether its move has been undone."""

    id: int
    at: str
    undone: bool
    line: Line
