"""One line of a script or of its log."""

from typing import Literal

from cinecore.content import Frozen

Kind = Literal["title", "byline", "heading", "action", "dialogue", "transition", "credit", "mark", "log"]
Facts = dict[str, str | float | bool]

# A title and a byline go on the title page; marks and the log are not printed.
PRINTED: tuple[Kind, ...] = ("heading", "action", "dialogue", "transition", "credit")


class Line(Frozen):
    kind: Kind
    text: str
    speaker: str = ""
    aside: str = ""  # the parenthetical
    note: str = ""  # the sum behind the line, printed on request
    facts: Facts = {}  # for statistics: who, chance, success, bluff, caught, prepared
    secret: bool = False  # in the Director's Cut only
    to: str = ""  # the one player who also sees a secret line
    anchor: str = ""  # a word by which a later line can find this one
    behind: str = ""  # the anchor that it is put behind, when it tells something in hindsight
    typed: bool = False  # someone's own words, which undo leaves alone
    struck: bool = False
    reel: int = 1  # which Movie of a troupe, or which game of a rematch
    night: int = 1
