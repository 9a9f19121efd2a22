"""The list of sets, with the words of a heading that call for each."""

from collections.abc import Callable
from typing import NamedTuple

from cinecore.art.backdrops import country


class Place(NamedTuple):
    """A set. Spaces part its `words`, and a hyphen joins those of a phrase. Plurals need not be listed."""

    name: str
    draw: Callable[[], list[str]]
    words: str


OUTDOORS = {
    "meadow": Place("Countryside", country.meadow, "field"),
    "desert": Place("Desert", country.desert, "desert pass"),
    "forest": Place("Forest", country.forest, "forest"),
}
INDOORS = {
    "room": Place("Sitting room", country.meadow, "parlour"),
    "theatre": Place("Theatre", country.meadow, "theatre"),
}
SETS = OUTDOORS | INDOORS
