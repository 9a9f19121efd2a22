"""Drawing someone: a silhouette, a face, a creature or a photo, in their costume, alone or as a crowd."""

from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from cinecore.media.art.emoji import extent_of, shapes_of, uncoloured
from cinecore.media.art.faces import beard_and_glasses, features, head_and_shoulders
from cinecore.media.art.hats import BROW, HAT_SHAPES, ROOMY
from cinecore.media.art.palette import CREAM, INK, mixed
from cinecore.media.art.shapes import at, disc, flipped, shape
from cinecore.media.art.silhouettes import OUTLINE, SHOULDERS, expression
from cinecore.media.art.svg import data_address, element, picture
from cinecore.script.looks.appearance import Look
from cinecore.script.looks.choices import HAIR_COLOURS, PEOPLE, SKINS
from cinecore.script.picture import Mood

SIZE = 704
_LINE, _EDGE = 11, 7  # the widths of an ink line, and of the pale edge that shows against a dark set
_BODY = "M80 696Q30 754 30 1504H664Q664 754 613 696"
_BROW_AT = (378, 268)
# All but the hair that a hat would cover, or that would stand above it.
_UNDER_A_HAT = "M-20 724V420Q0 290 204 268L548 240Q700 270 724 420V724Z"
# A hat goes on top of these, and nothing of them is cut away: where it sits, and how large it is.
_PERCHES = {"hijab": (366, 250, 0.9), "turban": (368, 208, 0.73)}
# A creature has one face, so a sign beside it shows how it feels.
_SIGNS: dict[Mood, str] = {
    "delighted": "✨",
    "worried": "💦",
    "shocked": "❗",
    "angry": "💢",
    "sad": "💧",
    "hurt": "💥",
    "out": "💫",
}
_TILTS: dict[Mood, float] = {"talking": -4, "delighted": -6, "determined": 4, "angry": 6, "hurt": -9, "out": -12}
# For each size of crowd, from the back: where the middle of each one's shoulders is, and how large they are.
_CROWDS = {2: ((466, 620, 0.7), (260, 704, 0.76)), 3: ((198, 560, 0.58), (506, 560, 0.58), (350, 704, 0.66))}


class _Piece(NamedTuple):
    edge: str
    front: str

    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "_Piece":
        return _Piece(*(at(x, y, layer, scale=round(scale, 3), turn=turn) for layer in self))


@lru_cache(maxsize=512)
def figure(look: Look, mood: Mood = "") -> str:
    """Draw a head and shoulders, looking to the right, on no background."""
    return figure_with_photo(look, None, mood)


def figure_with_photo(look: Look, jpeg: bytes | None, mood: Mood = "") -> str:
    """Do as `figure` does, with a photo for the head if there is one."""
    return picture(SIZE, SIZE, element("svg", _everyone(look, mood, jpeg), width=SIZE, height=SIZE))


def standing(
    look: Look,
    x: float,
    base: float,
    size: float,
    mood: Mood = "",
    *,
    jpeg: bytes | None = None,
    facing_left: bool = False,
) -> str:
    """Stand someone with their shoulders at `base`. Their body goes on below, for something in front to hide."""
    drawn = at(-SIZE / 2, -SIZE, _everyone(look, mood, jpeg))
    return at(x, base, flipped(drawn) if facing_left and not jpeg else drawn, scale=round(size / SIZE, 3))


def hat_alone(name: str) -> str:
    """Draw a hat with nobody under it."""
    return picture(SIZE, SIZE, *_hat(name).moved(SIZE / 2, 236 if name in ROOMY else 450, 1.05))


def emoji_alone(emoji: str) -> str:
    """Draw a creature or a prop by itself."""
    return picture(SIZE, SIZE, *_emoji(emoji, SIZE / 2, SIZE / 2, SIZE))


def _everyone(look: Look, mood: Mood, jpeg: bytes | None) -> str:
    one = _one(look, mood, jpeg)
    if look.crowd == 1:
        return one
    # In a crowd of creatures, none may hang in the air.
    return "".join(
        at(x, SIZE if look.creature and not jpeg else base, at(-SIZE / 2, -SIZE, one), scale=scale)
        for x, base, scale in _CROWDS[look.crowd]
    )


def _one(look: Look, mood: Mood, jpeg: bytes | None) -> str:
    if jpeg:
        pieces = _photographed(look, jpeg)
    elif look.creature:
        pieces = _creature(look, mood)
    else:
        pieces = _person(look, mood)
    edges, fronts = zip(*pieces, strict=True)
    held = _emoji(look.prop, 560, 596, 256) if look.prop else ()
    return "".join((*edges, *fronts, *held))


def _person(look: Look, mood: Mood) -> list[_Piece]:
    own, hair_colour = PEOPLE[look.colour], HAIR_COLOURS[look.hair_colour]
    if look.is_a_silhouette:
        head, eyes_and_mouth = _inked(shape(OUTLINE, own)), expression(mood)
    else:
        head, eyes_and_mouth = _drawn_head(look, own, hair_colour), features(look.manner, mood)
    face = _Piece("", eyes_and_mouth + beard_and_glasses(look.beard, look.glasses, hair_colour))
    pieces = [_inked(shape(_BODY, own)), head, face]
    if look.hat:
        x, y, scale = _PERCHES[look.hair] if look.hair in _PERCHES and look.hat not in ROOMY else (*_BROW_AT, 1)
        pieces.append(_hat(look.hat).moved(x, y, scale, turn=-5))
    return pieces


def _drawn_head(look: Look, own: str, hair_colour: str) -> _Piece:
    is_covered = bool(look.hat) and look.hat not in ROOMY and look.hair not in _PERCHES
    hair = "crop" if look.hat and look.hair in ("hat", "beanie") else look.hair or "bald"
    drawn = head_and_shoulders(hair, hair_colour, SKINS.get(look.skin) or mixed(own, CREAM, 0.25), own)
    name = "head-" + blake2s(f"{drawn}{is_covered}".encode(), digest_size=5).hexdigest()
    seen = element("clipPath", shape(_UNDER_A_HAT if is_covered else "M-40-40H744V712H-40Z", INK), id=f"{name}-seen")
    clip = f"url(#{name}-seen)"
    edge = element("use", href=f"#{name}", stroke=CREAM, stroke_width=2 * _EDGE, stroke_linejoin="round")
    return _Piece(seen + element("g", edge, clip_path=clip), element("g", element("g", drawn, id=name), clip_path=clip))


def _photographed(look: Look, jpeg: bytes) -> list[_Piece]:
    """A hat takes the room above the photo, and so makes it smaller."""
    x, own = SIZE / 2 + 8, PEOPLE[look.colour]
    y, radius = (440, 230) if look.hat else (350, 276)
    clip = element("clipPath", disc(x, y, radius, INK), id=f"photo-{radius}")
    square = {"x": x - radius, "y": y - radius, "width": 2 * radius, "height": 2 * radius}
    fit = {"preserveAspectRatio": "xMidYMid slice", "clip_path": f"url(#photo-{radius})"}
    photo = element("image", href=data_address(jpeg, "image/jpeg"), **square, **fit)
    pieces = [_inked(shape(_BODY, own), shape(SHOULDERS, own), disc(x, y, radius + 5, own)), _Piece("", clip + photo)]
    if look.hat:
        pieces.append(_hat(look.hat).moved(x, 320 if look.hat in ROOMY else 252, 0.91, turn=-3))
    return pieces


def _creature(look: Look, mood: Mood) -> list[_Piece]:
    """Make it as large as fits, stand it on the ground and turn it round, since those seen from the side look left."""
    ink = extent_of(look.creature)
    room = 470 if look.hat else 560
    scale = min(570 / (ink.right - ink.left + 2), room / (ink.bottom - ink.top + 2), 13)
    middle = (ink.left + ink.right) / 2
    drawn = _emoji(look.creature, (36 - middle) * scale, (36 - ink.bottom) * scale, 72 * scale)
    pieces = [_Piece(*map(flipped, drawn))]
    if look.hat:
        width = min(BROW, max(170, (ink.head_right - ink.head_left) * scale * 0.8))
        x = (middle - (ink.head_left + ink.head_right) / 2) * scale
        x = max(0.9 * width - SIZE / 2, min(SIZE / 2 - 0.9 * width, x))
        pieces.append(_hat(look.hat).moved(x, (ink.top - ink.bottom) * scale + 0.24 * width, width / BROW, turn=-5))
    pieces = [piece.moved(SIZE / 2 + 8, SIZE - 16, turn=_TILTS.get(mood, 0)) for piece in pieces]
    return [*pieces, _emoji(_SIGNS[mood], 150, 150, 210)] if mood in _SIGNS else pieces


def _hat(name: str) -> _Piece:
    return _inked(*HAT_SHAPES[name])


def _inked(*shapes: str) -> _Piece:
    """Give some plain shapes their outlines."""
    edge = element("g", *shapes, stroke=CREAM, stroke_width=_LINE + 2 * _EDGE, stroke_linejoin="round")
    return _Piece(edge, element("g", *shapes, stroke=INK, stroke_width=_LINE, stroke_linejoin="round"))


def _emoji(emoji: str, x: float, y: float, size: float) -> _Piece:
    scale = size / 72
    paint = {"fill": CREAM, "stroke": CREAM, "stroke_width": 2 + 2 * _EDGE / scale}
    edge = element("g", uncoloured(emoji), stroke_linejoin="round", stroke_linecap="round", **paint)
    return _Piece(edge, shapes_of(emoji)).moved(x - size / 2, y - size / 2, scale)
