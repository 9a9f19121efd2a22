"""A block of Markdown, drawn as it was written. Its links and pictures are only words, so nothing is fetched."""

import re
from collections.abc import Iterable

from cinecore.app.board.canvas import Canvas, classes
from cinecore.files.markdown import ITEM, Block
from cinecore.files.spans import Span, spans_of

DEEPEST = 6  # indent


def draw_block(canvas: Canvas, block: Block, *, nested: bool = False) -> None:
    """Draw one block. A quotation that is `nested` in another is drawn flat, so that no depth is too great."""
    indent = f"--indent:{min(block.rank - ITEM, DEEPEST)}" if block.rank >= ITEM else ""
    level = f"level-{block.rank}" if block.shape == "heading" else ""
    with canvas.box(classes("written", f"as-{block.shape}", level), css=indent, data_marker=_marker(block)):
        if block.shape == "table" and block.rows:
            _table(canvas, block)
        elif block.shape == "quote" and not nested:
            if block.box:
                canvas.text(block.caption or block.box, "label")
            for inner in block.inside:
                draw_block(canvas, inner, nested=True)
        elif block.shape in ("code", "comment", "property", "table"):
            canvas.text(block.text)
        elif block.shape != "rule":
            _spans(canvas, spans_of(block.text.replace("\n", " ")))


def _marker(block: Block) -> str | None:
    """Give what stands before an item: its box, its number or a bullet."""
    if block.shape != "item":
        return None
    if box := re.match(r"\s*\S+\s+\\?\[([ xX])\\?\]", block.source):
        return "☐" if box[1] == " " else "☑"
    number = re.match(r"\s*(\w+)\\?([.)])", block.source)
    return number[1] + number[2] if number else "•"


def _table(canvas: Canvas, block: Block) -> None:
    with canvas.element("table"):
        for number, row in enumerate(block.rows):
            with canvas.element("tr"):
                for cell in row:
                    with canvas.element("td" if number else "th"):
                        _spans(canvas, spans_of(cell))


def _spans(canvas: Canvas, spans: Iterable[Span]) -> None:
    for span in spans:
        words = f"▣ {span.words or span.address.rpartition('/')[2]}" if "picture" in span.styles else span.words
        canvas.element("span", " ".join(f"in-{style}" for style in span.styles), words, tip=span.address)
