"""A card or a field that is typed into the app. It is read as notes are, so there is one way of writing to learn."""

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import joined, one_line
from cinecore.files.markdown import read_blocks
from cinecore.files.spans import without_asides
from cinecore.files.yaml_file import Reading
from cinecore.games.cinemania.movies.movie import Movie, TrumpSuits
from cinecore.games.cinemania.movies.notes import labels, phrases
from cinecore.games.cinemania.movies.notes.document import Document
from cinecore.games.cinemania.movies.notes.marks import Kind, Marks
from cinecore.games.cinemania.movies.notes.shape import Shape


def read_card(kind: Kind, typed: str, chart: TrumpSuits) -> Reading[Movie]:
    """Read a person or a Scene whose first line is its name, or Extras with a line for each group, or refuse."""
    first, _, rest = require(typed.strip(), "It needs a name first.").partition("\n")
    first = first.lstrip("#").strip()
    shape = Shape(read_blocks(typed.strip() if kind == "extras" else f"# {first}\n{rest}"))
    lines = [place for place, block in enumerate(shape.blocks) if block.shape in ("text", "item")]
    starts = [place for place in lines if not shape.labels[place]]
    marks = Marks(blocks=dict.fromkeys(starts if kind == "extras" else [0], kind), level=-1)
    return Document("the box", shape, {"title": "A card", "trump_suits": chart}, {}).read(marks).reading


def read_for_the_table(typed: str) -> tuple[str, str]:
    """Split what is typed in a field that the table sees into its open words, and the lines that have a secret."""
    open_lines, secret_lines = [], []
    for line in typed.strip().split("\n"):
        words = labels.without_secrets(without_asides(line))
        if words != line.strip():
            secret_lines.append(line)
        open_lines.append(words)
    return "\n".join(open_lines).strip(), "\n".join(secret_lines)


def read_aims(kind: Kind, typed: str) -> tuple[list[str], str]:
    """Read goals, obstacles or clues, one a line. Give them, and the lines that have more than can be told."""
    aims, notes = [], ""
    for line in filter(None, map(one_line, typed.split("\n"))):
        words = line.removeprefix("- ").removeprefix("* ")
        try:
            aim, is_all = phrases.read_aim(without_asides(words), kind)
        except Refused:
            aim, is_all = "", False
        if aim:
            aims.append(aim)
        if not is_all or without_asides(words) != words:
            notes = joined("\n", notes, f"- {kind.title()}: {words}")
    return aims, notes
