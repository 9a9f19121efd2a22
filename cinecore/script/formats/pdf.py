"""A screenplay's pages. Every character of Courier is as wide as the next, so the breaks can be counted here."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cinecore.script.asides import CONTINUED
from cinecore.script.elements import Element, elements
from cinecore.script.formats.wrapping import wrap
from cinecore.script.paper.typeset import typeset
from cinecore.script.screenplay import Screenplay

ROWS = 55
WIDTH = 60
LOGLINE_WIDTH = 48


class Block(NamedTuple):
    """Rows that share an indent and a style."""

    rows: list[str]
    indent: int = 0  # in characters, from the action's margin
    width: int = WIDTH
    style: str = ""
    tone: str = ""  # "banter", "shaded" or a secret's label


class Layout:
    """The pages so far, and the row that the last one has reached."""

    def __init__(self) -> None:
        self.pages: list[list[tuple[int, int, int, str, str, str]]] = []
        self.row = ROWS

    def turn(self) -> None:
        """Start a new page."""
        self.pages.append([])
        self.row = 0

    def make_room(self, rows: int, gap: int = 1) -> None:
        """Leave a gap, or turn the page if so many rows would not fit under it."""
        if self.row:
            self.row += gap
        if self.row + rows > ROWS:
            self.turn()

    def put(self, block: Block) -> None:
        """Put a block at the current row."""
        self.pages[-1].append((self.row, block.indent, block.width, block.style, block.tone, "\n".join(block.rows)))
        self.row += len(block.rows)

    def flow(self, block: Block, cue: str | None = None) -> None:
        """Run on over as many pages as it takes, never leaving one row alone on the next. `cue` heads each."""
        while len(block.rows) > ROWS - self.row:
            room = ROWS - self.row
            if cue:
                room -= 1  # for (MORE)
            fit = min(room, len(block.rows) - 2)
            self.put(block._replace(rows=block.rows[:fit]))
            block = block._replace(rows=block.rows[fit:])
            if cue:
                self.put(_block("(MORE)", 22, 38))
            self.turn()
            if cue:
                self.put(_block(cue, 22, 38))
        self.put(block)


def write(script: Screenplay, paper: str) -> bytes:
    """Write a screenplay as a PDF."""
    layout = Layout()
    _title_page(layout, script)
    lines = list(elements(script))
    blocks = [_toned(line) for line in lines]
    for number, (line, (*openers, body)) in enumerate(zip(lines, blocks, strict=True)):
        needed = _start(line, blocks[number])
        for after in range(number + 1, min(number + 4, len(lines))):  # a heading stays with what follows it
            if lines[after - 1].kind != "heading":
                break
            needed += 2 + _start(lines[after], blocks[after])
        layout.make_room(min(needed, ROWS), gap=2 if line.kind == "heading" else 1)
        for block in openers:
            layout.put(block)
        layout.flow(body, _continued(line) if line.kind == "dialogue" else None)
    return typeset("screenplay", paper, title=script.title, pages=layout.pages)


def _continued(line: Element) -> str:
    return line.cue if CONTINUED in line.extensions else f"{line.cue} ({CONTINUED})"


def _toned(line: Element) -> list[Block]:
    """Give an element's blocks. Of a secret's, only the last has its label, and the others are just shaded."""
    *openers, body = _blocks(line)
    if line.label:
        return [*(block._replace(tone="shaded") for block in openers), body._replace(tone=line.label)]
    return [block._replace(tone="banter" if line.banter else "") for block in (*openers, body)]


def _title_page(layout: Layout, script: Screenplay) -> None:
    layout.turn()
    layout.row = 12 if script.logline else 16
    cast = list(script.cast) if len(script.cast) < 16 else [", ".join(script.cast)]
    logline = wrap(script.logline, LOGLINE_WIDTH) if script.logline else []
    parts = ("\n".join(part) for part in ([script.title.upper()], logline, script.billing, cast) if part)
    block = _block("\n\n\n\n".join(parts), style="centre")
    room = ROWS - layout.row
    if len(block.rows) > room:
        block = block._replace(rows=[*block.rows[:room], "and many more"])
    layout.put(block)
    layout.row = ROWS


def _start(line: Element, blocks: list[Block]) -> int:
    """The rows that must be together at a page's foot: all of a short element, or else two, and (MORE)."""
    *openers, body = (len(block.rows) for block in blocks)
    if body < 4:
        return sum(openers) + body
    return sum(openers) + (3 if line.kind == "dialogue" else 2)


def _blocks(line: Element) -> Iterator[Block]:
    if line.kind == "dialogue":
        yield _block(line.cue, 22, 38)
        if line.aside:
            yield _block(f"({line.aside})", 16, 25)
        yield _block(line.text, 10, 35)
    else:
        style = {"heading": "bold", "transition": "right", "credit": "centre"}.get(line.kind, "")
        yield _block(line.text.upper() if style in ("bold", "right") else line.text, style=style)


def _block(text: str, indent: int = 0, width: int = WIDTH, style: str = "") -> Block:
    if not style and indent < 22 and not text.isascii():
        directions = (unicodedata.bidirectional(character) for character in text)
        style = "rtl" if next((d for d in directions if d in ("L", "R", "AL")), "L") != "L" else ""
    return Block(wrap(text, width), indent, width, style)
