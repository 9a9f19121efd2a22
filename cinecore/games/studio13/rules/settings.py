"""What a table may change. Each title and description is shown on the Settings page."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from cinecore.core.moves import SharedRecord
from cinecore.files import Content
from cinecore.files.language import Language
from cinecore.script.narrator import Style

Face = Literal["=", "-", "blank", "+", "++"]
FACES: dict[Face, int] = {"=": -2, "-": -1, "blank": 0, "+": 1, "++": 2}
_SPELLINGS = {"--": "=", "": "blank"} | {f"{n:{sign}}": face for face, n in FACES.items() for sign in "+-"}


def _faces(sides: object) -> object:
    """A face may be written as its number, and the die as one line."""
    sides = sides.split(",") if isinstance(sides, str) else sides
    if not isinstance(sides, list | tuple):
        return sides
    typed = (str(side).strip().lower().replace("−", "-").replace("–", "-") for side in sides)
    return [_SPELLINGS.get(side, side) for side in typed]


class Settings(Content):
    """The die, the pools and the house rules that a chronicle plays with."""

    real_die: bool = Field(False, title="Roll a real die", description="The app asks which face came up.")
    die: Annotated[list[Face], BeforeValidator(_faces)] = Field(
        ["=", "-", "blank", "blank", "+", "++"], min_length=6, max_length=6, title="The six sides of the die"
    )
    show_odds: bool = Field(False, title="Players see their odds", description="The GMs always do.")
    tie_succeeds: bool = Field(False, title="A tie is enough", description="Otherwise a total must be higher.")
    damage: int = Field(1, ge=0, le=99, title="Determination that an attack costs")
    determination: int = Field(5, ge=1, le=99, title="Determination to start with", description="House rule.")
    drama: int = Field(3, ge=0, le=99, title="Drama to start with", description="House rule.")
    drama_bonus: int = Field(1, ge=0, le=10, title="Drama adds to a roll", description="House rule.")
    experience: int = Field(3, ge=0, le=1000, title="Experience every three months", description="House rule.")
    narrator: Style = "full"
    language: Language = "en"
    shared_record: SharedRecord = True
