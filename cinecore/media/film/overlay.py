"""The words and the props in a frame, stacked in whatever room the faces leave."""

from collections.abc import Sequence

from cinecore.basics.words import shortened
from cinecore.media.art.backdrops.shapes import faint
from cinecore.media.art.billing import fitted
from cinecore.media.art.cards import card_back, category_badge, id_back, id_card, playing_card, role_back, role_card
from cinecore.media.art.lettering import CAP_HEIGHT, lettering, width_of
from cinecore.media.art.palette import CREAM, GOLD
from cinecore.media.art.svg import placed
from cinecore.media.art.tokens import coin, die, trophy
from cinecore.media.film.frames import Frame, Prop

GAP = 20
MOST_LETTERS = 110
_CARD_SHAPE = 5 / 7
_WORDS_SIZE = 0.6  # of the height of the props beside them


def overlay(frame: Frame, middle: float, room: float, height: float) -> str:
    """Draw a frame's kicker, headline, props and strapline, one under another."""
    largest = 104 if frame.figures else 170
    one_row = largest * CAP_HEIGHT
    fits_one_row = 0.8 * largest * width_of(frame.headline) <= room
    heights = [
        34 * bool(frame.kicker),
        min(one_row if fits_one_row else 2.3 * one_row, height - 2 * GAP) * bool(frame.headline),
        (210 if frame.headline else 290) * bool(frame.props),
        44 * bool(frame.strapline),
    ]
    top = (height - sum(one + GAP for one in heights if one) + GAP) / 2
    tops = [top + sum(one + GAP for one in heights[:place] if one) for place in range(len(heights))]
    is_held_back = frame.veiled and not any(figure.mood == "talking" for figure in frame.figures)

    def words(text: str, place: int, size: float, colour: str) -> str:
        return fitted(shortened(text, MOST_LETTERS), tops[place], heights[place], size, colour, room, middle)

    parts = [words(frame.kicker, 0, 46, GOLD)]
    if not is_held_back:
        parts += [words(frame.headline, 1, largest, CREAM), words(frame.strapline, 3, 50, GOLD)]
    # Between two people, each one's cards are on their own side.
    props = frame.props[::-1] if frame.flipped and frame.framing == "two" else frame.props
    return "".join(parts) + props_in_a_row(props, middle, tops[2], room, heights[2], veiled=is_held_back)


def props_in_a_row(props: Sequence[Prop], middle: float, top: float, room: float, tall: float, *, veiled: bool) -> str:
    """Draw some props side by side, made smaller if they need more than their room."""
    if not props:
        return ""
    shapes = [_shape(prop) + 0.08 for prop in props]
    height = min(tall, room / sum(shapes))
    left, top = middle - height * sum(shapes) / 2, top + (tall - height) / 2
    drawn = []
    for prop, shape in zip(props, shapes, strict=True):
        width = shape * height
        if prop.kind != "words":
            art = placed(_art(prop, veiled and not prop.false), left, top, width, height)
            drawn.append(faint(0.5, art) if prop.false and not veiled else art)
        elif not veiled:
            baseline = top + height * (1 + _WORDS_SIZE * CAP_HEIGHT) / 2
            drawn.append(lettering(prop.which, left + width / 2, baseline, height * _WORDS_SIZE, CREAM))
        left += width
    return "".join(drawn)


def _shape(prop: Prop) -> float:
    """Give a prop's width, at a height of 1."""
    if prop.kind == "words":
        return _WORDS_SIZE * width_of(prop.which) + 0.1
    return _CARD_SHAPE


def _art(prop: Prop, face_down: bool) -> str:
    face_down = face_down or not prop.which
    match prop.kind:
        case "card":
            return card_back() if face_down else playing_card(prop.which)
        case "id":
            return id_back() if face_down else id_card(prop.which)
        case "role":
            return role_back() if face_down else role_card(prop.which)
        case "die":
            return die(0 if face_down else int(prop.which))
        case "badge":
            return category_badge(prop.which)
    return coin() if prop.kind == "coin" else trophy()
