"""What a table may change. Each title and description is shown on the Settings page."""

from typing import Annotated, Literal

from pydantic import Field

from cinecore.basics.words import Name
from cinecore.core.moves import SharedRecord
from cinecore.files import Content, choice
from cinecore.files.language import Language
from cinecore.script.narrator import Style


class Settings(Content):
    """The cards, the chips and the house rules that a troupe plays with."""

    real_cards: bool = Field(False, title="Play with real cards", description="The app asks which cards came up.")
    decks: int = Field(0, ge=0, le=20, title="Decks (0 is automatic)", description="Enough to leave 26 cards to draw.")
    face_on_trump: Annotated[Literal["resolved", "nothing"], choice()] = Field(
        "resolved", title="A face card drawn for a Trump Suit is", description="Resolved and added, or worth nothing."
    )
    feature_trumps: bool = Field(True, title="Feature Roles get Trump Suits")
    show_odds: bool = Field(False, title="Players see their odds", description="The Director always does.")
    white_name: Name = Field("white", title="Name of the white chips")
    red_name: Name = Field("red", title="Name of the red chips")
    spare_chips: Annotated[Literal["banked", "lost"], choice()] = Field(
        "banked", title="White chips over Star Power are"
    )
    chip_bonus: int = Field(1, ge=0, le=10, title="A white chip adds to a total", description="House rule.")
    chip_healing: int = Field(1, ge=0, le=10, title="Red chips that a white chip removes", description="House rule.")
    fight_order: Annotated[Literal["seating", "presence"], choice({"screen presence": "presence"})] = Field(
        "seating", title="Fights go in order of", description="House rule. Presence is Screen Presence, highest first."
    )
    reverse_each: Annotated[Literal["never", "turn", "fight", "scene"], choice()] = Field(
        "never", title="The order reverses each", description="House rule. You can also reverse it at will."
    )
    max_flaws: int = Field(3, ge=0, le=20, title="Most Flaws for a new Actor")
    rewrite_star_power: Annotated[Literal["any", "contested"], choice()] = Field(
        "contested", title="Which Rewrites take Star Power 7"
    )
    narrator: Style = "full"
    language: Language = "en"
    shared_record: SharedRecord = True

    def same_cards(self, other: "Settings") -> bool:
        """Say whether hands that were dealt under other settings will do under these."""
        return (self.real_cards, self.decks) == (other.real_cards, other.decks)
