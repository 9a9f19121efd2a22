"""What a table may change. Each title and description is shown on the Settings page."""

from pydantic import Field

from cinecore.basics.words import listed
from cinecore.core.moves import SharedRecord
from cinecore.files import Content, Several
from cinecore.files.language import Language
from cinecore.games.cineplexity.rules.cards import LEAD_INS, AnyCategory
from cinecore.script.narrator import Style


class Settings(Content):
    """How a table plays Cineplexity."""

    score_only: bool = Field(False, title="Keep score only", description="For those who play with the box's cards.")
    target: int = Field(
        0,
        ge=0,
        le=100_000,
        title="Points to win, or 0 for the usual",
        description="That goes by the number of players.",
    )
    timer: int = Field(0, ge=0, le=3600, title="A fair time, in seconds", description="0 shows no timer.")
    pause: bool = Field(False, title="Pause after each point", description="The director turns up the next card.")
    leave_out: Several[AnyCategory] = Field([], title="Categories left out", description=f"Of {listed(LEAD_INS)}.")
    narrator: Style = "full"
    language: Language = "en"
    shared_record: SharedRecord = True
