"""The words and the props in a frame, stacked in whatever room the faces leave."""

from collections.abc import Sequence

from cinecore.basics.words import shortened
from cinecore.media.art.billing import fitted
from cinecore.media.art.lettering import CAP_HEIGHT, lettering, width_of
from cinecore.media.art.palette import CREAM, GOLD
from cinecore.media.art.props import Props, art_of
from cinecore.media.art.shapes import faint
from cinecore.media.art.svg import placed
from cinecore.media.film.frames import Frame
from cinecore.script.picture import Prop, Row, Words

GAP = 20
MOST_LETTERS = 110
_SIGNS = "♪☑ "  # the display face lacks these, and one of them would put its whole row in another font
_CARD_SHAPE = 5 / 7
_WORDS_SIZE = 0.6  # of the height of the props beside them
_SMALL_ROWS = {"kicker": (34, 46), "strapline": (44, 50)}  # the height of each, and the size of its letters


def rows_of(frame: Frame) -> list[Row]:
    """Give what a frame has over its set. Only numbers stay beside the props. Other words get a row."""
    rows: list[Row] = []
    if frame.framing == "two" and any(figure.props for figure in frame.picture.figures):
        rows.append(_hands(frame))
    for row in frame.picture.rows:
        things = row if isinstance(row, list) else [row]
        lettered = [one for one in things if isinstance(one, Words) and "figure" not in one.size]
        if held := [one for one in things if one not in lettered]:
            rows.append(held)
        rows += [words for words in lettered if words.text and words.size != "deed"]
    return rows


def overlay(frame: Frame, props: Props, middle: float, room: float, height: float) -> str:
    """Draw a frame's rows, one under another."""
    rows, largest = rows_of(frame), 104 if frame.picture.figures else 170
    has_a_headline = any(isinstance(row, Words) and row.size not in _SMALL_ROWS for row in rows)

    def height_of(row: Row) -> float:
        if isinstance(row, list):
            return 210 if has_a_headline else 290
        if row.size in _SMALL_ROWS:
            return _SMALL_ROWS[row.size][0]
        fits_one_row = 0.8 * largest * width_of(row.text) <= room
        return min(largest * CAP_HEIGHT * (1 if fits_one_row else 2.3), height - 2 * GAP)

    heights = list(map(height_of, rows))
    top = (height - sum(heights) - GAP * (len(rows) - 1)) / 2
    is_held_back = frame.veiled and not any(figure.mood == "talking" for figure in frame.picture.figures)
    parts = []
    for row, tall in zip(rows, heights, strict=True):
        if isinstance(row, list):
            parts.append(side_by_side(row, props, middle, top, room, tall, veiled=is_held_back))
        elif not (is_held_back and row.at):
            size, colour = (_SMALL_ROWS[row.size][1], GOLD) if row.size in _SMALL_ROWS else (largest, CREAM)
            text = shortened(row.text.strip(_SIGNS), MOST_LETTERS)
            parts.append(fitted(text, top, tall, size, colour, room, middle))
        top += tall + GAP
    return "".join(parts)


def side_by_side(
    things: Sequence[Words | Prop], props: Props, middle: float, top: float, room: float, tall: float, *, veiled: bool
) -> str:
    """Draw some props and figures in a row, made smaller if they need more than their room."""
    if not things:
        return ""
    shapes = [_shape(thing) + 0.08 for thing in things]
    height = min(tall, room / sum(shapes))
    left, top = middle - height * sum(shapes) / 2, top + (tall - height) / 2
    drawn = []
    for thing, shape in zip(things, shapes, strict=True):
        width, is_to_come = shape * height, veiled and bool(thing.at)
        if isinstance(thing, Prop):
            art = art_of(thing.kind, props)
            svg = art.back() if art.back and (is_to_come or not thing.which) else art.face(thing.which)
            is_exposed = thing.claimed and not veiled and any(other.at for other in things)
            drawn.append(faint(0.5 if is_exposed else 1, placed(svg, left, top, width, height)))
            if art.label and not is_to_come:
                drawn.append(lettering(art.label.format(thing.which), left + width / 2, top + height + 4, 30, GOLD))
        elif not is_to_come:
            baseline = top + height * (1 + _size_of(thing) * CAP_HEIGHT) / 2
            drawn.append(lettering(thing.text, left + width / 2, baseline, height * _size_of(thing), CREAM))
        left += width
    return "".join(drawn)


def _hands(frame: Frame) -> list[Words | Prop]:
    """Between two people, each one's cards are on their own side, and their totals face each other."""
    left, right = frame.picture.figures[::-1] if frame.flipped else frame.picture.figures
    totals = [figure.plaque for figure in (left, right) if figure.plaque]
    between = [totals[0]._replace(text=" v ".join(total.text for total in totals))] if totals else []
    return [*left.props, *between, *right.props]


def _size_of(words: Words) -> float:
    return _WORDS_SIZE * (0.6 if words.size == "small figure" else 1)


def _shape(thing: Words | Prop) -> float:
    """Give a thing's width, at a height of 1."""
    return _size_of(thing) * width_of(thing.text) + 0.1 if isinstance(thing, Words) else _CARD_SHAPE
