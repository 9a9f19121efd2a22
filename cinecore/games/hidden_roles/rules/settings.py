"""What a table may change. Each title and description is shown on the Settings page."""

from typing import Annotated, Literal

from pydantic import Field

from cinecore.core.moves import SharedRecord
from cinecore.files import Content, choice
from cinecore.files.language import Language
from cinecore.games.hidden_roles.cards import ACTIONS, ActionName, Identity
from cinecore.games.hidden_roles.rules.worlds import WorldChoice
from cinecore.script.narrator import Style

Coins = Annotated[int, Field(ge=0, le=999)]


class Settings(Content):
    """The prices, payouts and readings of the rules that a table plays with."""

    real_cards: bool = Field(
        False, title="Play with real cards", description="From the next deal. The app asks what it needs to know."
    )
    passives: bool = Field(True, title="IDs have passive abilities")
    hidden_passives: bool = Field(
        True, title="Passives may be claimed for hidden IDs", description="Such a claim is open to challenge."
    )
    starting_coins: Coins = Field(2, title="Coins at the start")
    income: Coins = Field(1, title="Income pays")
    stock: Coins = Field(2, title="Stock pays")
    smite_cost: Coins = Field(15, title="A Smite costs")
    must_smite_at: Coins = Field(20, title="Coins that force a Smite")
    penalty: Coins = Field(5, title="A lost challenge costs")
    business_gain: Coins = Field(3, title="The Businessman gains")
    song_gain: Coins = Field(5, title="The Singer gains")
    song_seconds: int = Field(20, ge=0, le=600, title="Seconds of singing")
    theft: Coins = Field(2, title="The Thief takes")
    kill_cost: Coins = Field(5, title="The Killer pays")
    peek_cost: Coins = Field(3, title="The Detective pays to see the deck")
    investigate_cost: Coins = Field(15, title="The Detective pays to see a Role")
    revive_cost: Coins = Field(9, title="The Doctor pays")
    revived_coins: Coins = Field(2, title="Coins of someone brought back")
    wrong_challenger: Annotated[Literal["pays", "out"], choice()] = Field(
        "pays", title="A wrong challenger", description="Pays, and is out only with no coin; or is always out."
    )
    known_id: Annotated[Literal["replaced", "kept"], choice()] = Field(
        "replaced", title="A hidden ID that becomes known is"
    )
    role_when_out: Annotated[Literal["revealed", "hidden"], choice()] = Field(
        "revealed", title="The Role of a player who is out is"
    )
    bad_end: Annotated[Literal["at once", "with a villain in"], choice()] = Field(
        "with a villain in",
        title="The Bad end comes",
        description="Only while a Villain is still in, or as soon as the Leading Actor is out.",
    )
    world: WorldChoice = Field(
        "random", title="The story's world", description="From the next deal. A table's own is picked in the lobby."
    )
    host_plays: bool = Field(
        False, title="The host plays too", description="The host's pages then hold no secret until the game is over."
    )
    bot_seconds: int = Field(3, ge=0, le=60, title="Seconds that a bot takes to move")
    narrator: Style = "full"
    language: Language = "en"
    shared_record: SharedRecord = True

    def cost(self, action: ActionName) -> int:
        """Give what an action costs."""
        return getattr(self, setting) if (setting := ACTIONS[action].cost) else 0

    def gain(self, action: ActionName) -> int:
        """Give what an action pays."""
        return getattr(self, setting) if (setting := ACTIONS[action].gain) else 0

    def allows_passive(self, identity: Identity, shown_id: Identity | None) -> bool:
        """Say whether someone who shows this ID may use or claim an ID's passive."""
        return self.passives and (self.hidden_passives or shown_id == identity)

    def forces_smite(self, coins: int) -> bool:
        """Say whether so many coins force a Smite. Nobody is forced to do what they cannot pay for."""
        return coins >= self.must_smite_at and coins >= self.smite_cost
