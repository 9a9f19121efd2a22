"""The figure of someone whom nobody has cast: one flat shape, with eyes and a mouth and nothing that could be skin."""

from cinecore.media.art.palette import INK
from cinecore.media.art.shapes import at, line, oval, shape
from cinecore.script.picture import Mood

SHOULDERS = "M80 716V700Q130 622 268 598Q292 580 290 520H446Q444 584 464 602Q570 628 613 700V716"
OUTLINE = (
    "M80 716V700Q130 626 262 604Q300 592 296 552C236 520 204 456 204 380C204 258 274 178 380 178S556 258 556 380"
    "C556 456 524 520 464 552Q456 592 486 606Q572 632 613 700V716"
)
_PEN = 15


def _stroke(path: str) -> str:
    return line(path, INK, _PEN)


def _eyes(size: float = 1) -> str:
    return "".join(oval(x, 0, 15 * size, 21 * size, INK) for x in (-58, 58))


_SMILING_EYES = _stroke("M-80 8q22-34 44 0M36 8q22-34 44 0")
_FROWN = _stroke("M-90-50-34-26M90-50 34-26")
_RAISED = _stroke("M-88-34-38-54M88-34 38-54")
# Each is drawn about the point between the eyes.
_EXPRESSIONS: dict[Mood, str] = {
    "": _eyes() + _stroke("M-38 84q38 30 76 0"),
    "happy": _SMILING_EYES + _stroke("M-50 78q50 46 100 0"),
    "delighted": _SMILING_EYES + shape("M-66 62H66Q62 146 0 146T-66 62Z", INK),
    "talking": _eyes() + shape("M-40 74Q0 64 40 74Q38 128 0 128T-40 74Z", INK),
    "determined": _eyes(0.9) + _FROWN + _stroke("M-36 98Q10 104 44 82"),
    "wary": _eyes(0.8) + _stroke("M-90-20H-28M32-54Q60-70 88-50M-26 98 34 90"),
    "worried": _eyes() + _RAISED + _stroke("M-44 102q15-20 30-4t30 0 28 4"),
    "shocked": _eyes(1.3) + _stroke("M-86-56q28-22 56-6M86-56q-28-22-56-6") + oval(0, 108, 30, 40, INK),
    "angry": _eyes(0.9) + _FROWN + shape("M-52 124Q-46 70 0 70T52 124Z", INK),
    "sad": _eyes(0.85) + _RAISED + _stroke("M-38 110q38-34 76 0"),
    "hurt": _stroke("M-82-20-40 0-82 20M82-20 40 0 82 20") + shape("M-44 118Q-34 72 6 76T46 112Z", INK),
    "out": _stroke("M-78-20l40 40m0-40-40 40M38-20l40 40m0-40-40 40M-30 98H30"),
}


def expression(mood: Mood) -> str:
    """Draw a silhouette's eyes and mouth. They are where a drawn face's are, so that its glasses and beards fit."""
    return at(420, 376, _EXPRESSIONS[mood])
