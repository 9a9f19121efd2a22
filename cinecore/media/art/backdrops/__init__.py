"""Cut-paper scenery, chosen by a heading's words and lit by its time of day."""

from functools import cache

from cinecore.media.art.backdrops.choosing import Setting, setting_of
from cinecore.media.art.backdrops.light import lit
from cinecore.media.art.backdrops.places import INDOORS, SETS

__all__ = ["BACKSTAGE", "PLACES", "Setting", "backdrop", "setting_of"]

BACKSTAGE = "INT. SOUND STAGE"  # the heading for a set when the story has none
PLACES = {key: place.name for key, place in sorted(SETS.items(), key=lambda entry: entry[1].name)}


@cache
def backdrop(setting: Setting) -> str:
    """Draw a set at a time of day, 1600 by 900."""
    place, time = setting
    return lit("".join(SETS[place].draw()), time, indoors=place in INDOORS, name=f"{place}-{time}")
