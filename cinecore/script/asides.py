"""Reading what is typed in brackets: how a line is said, where the voice comes from, and whether it is banter."""

import re
from typing import NamedTuple

CONTINUED = "CONT'D"
_EXTENSIONS = {
    **dict.fromkeys(("os", "offscreen"), "O.S."),
    **dict.fromkeys(("vo", "voiceover"), "V.O."),
    "oc": "O.C.",
    "contd": CONTINUED,
}
_BANTER = ("ooc", "outofcharacter", "banter")


class Aside(NamedTuple):
    """A parenthetical, in its two parts."""

    extensions: list[str]  # what stands beside the name
    manner: str  # and what stands under it


def read_aside(aside: str) -> Aside:
    """Take O.S., V.O. and the like out of a parenthetical, however they are spelt."""
    parts = _parts(aside)
    extensions = list(dict.fromkeys(_EXTENSIONS[key] for key, _ in parts if key in _EXTENSIONS))
    if not extensions:
        return Aside([], aside)
    return Aside(extensions, ", ".join(words for key, words in parts if key not in _EXTENSIONS))


def without_banter(aside: str) -> str:
    """Take "ooc" out of a parenthetical. One that does not have it comes back as it is."""
    parts = _parts(aside)
    if not any(key in _BANTER for key, _ in parts):
        return aside
    return ", ".join(words for key, words in parts if key not in _BANTER)


def unbracketed(text: str) -> str:
    """Give what is inside `((double brackets))`. Any other text comes back as it is."""
    inside = text[2:-2]
    if text.startswith("((") and text.endswith("))") and inside.strip() and "((" not in inside:
        return inside.strip()
    return text


def _parts(aside: str) -> list[tuple[str, str]]:
    """Give each part of a parenthetical, after its bare letters."""
    parts = (part.strip() for part in re.split("[,;]", aside))
    return [(re.sub(r"[\s.'’-]", "", part).lower(), part) for part in parts if part]
