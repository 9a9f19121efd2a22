"""A table of Hidden Roles. Every secret is in `hands` or `deck`; all else is known to everyone."""

from typing import Literal

from pydantic import Field

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import named
from cinecore.core import state as core
from cinecore.core.renaming import PlayerName
from cinecore.files import Model
from cinecore.games.hidden_roles.cards import ACTIONS, COPIES, Identity, Role
from cinecore.games.hidden_roles.rules.public import Player, Step, Turn
from cinecore.games.hidden_roles.rules.settings import Settings
from cinecore.games.hidden_roles.rules.worlds import World, WorldName, find_world
from cinecore.script.narrator.wordings import Wordings
from cinecore.script.screenplay import CastMember

NO_HANDS = "A bot cannot hold real cards."
_NOT_NOW: dict[Step, str] = {
    "deal": "The cards come first.",
    "action": "It is {0}'s turn, and nothing has been declared.",
    "challenge": "The claim is still open to challenge.",
    "answer": "{0} has a challenge to answer first.",
    "block": "The action may still be blocked.",
    "song": "{0} is still singing.",
    "comeback": "{0} may still come back.",
    "over": "The game is over.",
}


class Hand(Model):
    """A player's secrets."""

    role: Role
    hidden_id: Identity | None  # with real cards, the table need never say
    peeked: tuple[Identity, ...] = ()  # the top of the deck, when they last looked
    investigated: tuple[PlayerName, ...] = ()
    lies: int = 0  # that were believed


class State(core.State):
    """A table of Hidden Roles, and the game that it is playing."""

    players: list[Player]
    settings: Settings
    hands: dict[PlayerName, Hand] = {}  # with real cards, empty until the reveal
    deck: list[Identity] = []  # from the top
    real_cards: bool = False  # the setting, as it was at the deal
    unmasked: bool = False
    exposed: dict[PlayerName, int] = {}  # with real cards, how many of each player's lies have come to light
    conceded: dict[PlayerName, list[Identity]] = {}  # likewise, the claims that may or may not have been lies
    turn: Turn = Field(default_factory=Turn)
    round: int = 0
    scene: int = 0
    next_scene_at: int = 0  # the round in which it is due
    own_scenes: bool = False  # once the host breaks a scene, the rounds no longer do
    casts: list[list[PlayerName]] = []  # of each game dealt
    world: WorldName | Literal["own"] = "hotel"  # of this game. Saves from before there were worlds have the hotel
    own_world: World | None = None

    def player(self, name: str) -> Player:
        """Find a player, or refuse."""
        return named(self.players, name)

    @property
    def dealt_in(self) -> list[Player]:
        """The players of this game, in or out."""
        return [player for player in self.players if player.shown_id]

    @property
    def bots(self) -> list[str]:
        """Those who sat down as bots, and those whose seats a bot has taken over."""
        return [player.name for player in self.players if player.bot]

    @property
    def is_told(self) -> bool:
        """Whether the Roles have been turned up."""
        return self.unmasked

    @property
    def is_sealed(self) -> bool:
        """Whether the host is playing in a game that is not over."""
        return self.settings.host_plays and not self.ending

    def others_in(self, name: str) -> tuple[str, ...]:
        """Name everyone who is still in, besides this player."""
        return tuple([player.name for player in self.players if not player.out and player.name != name])

    def has_passive(self, player: Player, identity: Identity) -> bool:
        """Say whether a player may use or claim an ID's passive. What they really hold has no say in this."""
        return self.settings.allows_passive(identity, player.shown_id) and identity not in player.spent

    def blockers(self) -> tuple[str, ...]:
        """Name everyone who may try to block the declared action."""
        turn = self.turn
        identity = ACTIONS[turn.action].blocked_by if turn.action else None
        if not identity or turn.contested:
            return ()
        able = [p.name for p in self.players if not p.out and p.name != turn.by and self.has_passive(p, identity)]
        return tuple([name for name in able if turn.target in ("", name)])

    def wait_for(self, step: Step, *names: str) -> None:
        """Go to a step of the turn, and wait there for these players."""
        turn = self.turn
        turn.step, turn.waiting = step, names
        if step in ("challenge", "block"):
            # Not a count: after an undo, a count would come round again for another claim.
            claim = turn.claim and (turn.claim.by, turn.claim.to)
            turn.pause = f"{self.reel} {self.turns} {turn.by} {turn.action} {turn.target} {turn.guess} {claim}"

    def require_step(self, *steps: Step) -> None:
        """Refuse unless the turn is at one of these steps."""
        if self.turn.step not in steps:
            raise Refused(_NOT_NOW[self.turn.step].format(*self.turn.waiting))

    def require_due(self, step: Step, name: str) -> None:
        """Refuse unless the turn is at this step, and is waiting for this player."""
        self.require_step(step)
        if name not in self.turn.waiting:
            raise Refused(f"That is for {self.turn.waiting[0]} to do, not {self.player(name).name}.")

    def require_in(self, name: str) -> Player:
        """Find a player who is still in, or refuse."""
        player = self.player(name)
        if player.out:
            raise Refused(f"{name} is out." if player.shown_id else f"{name} is waiting for the next game.")
        return player

    def require_a_copy(self, identity: Identity, holder: str) -> None:
        """Refuse a real card of which every copy is in plain sight elsewhere."""
        others = [player.hidden_id for player in self.players if player.name != holder]
        require_copies([identity, *others, *(player.shown_id for player in self.players)])

    @property
    def story_world(self) -> WorldName | World:
        """This game's world: one of ours by name, or the table's own."""
        if self.world != "own":
            return self.world
        assert self.own_world
        return self.own_world

    def check_settings(self, settings: Settings) -> None:
        """Refuse a world that the save does not have, and real cards among bots."""
        require(not (settings.real_cards and self.bots), NO_HANDS)
        has_it = settings.world != "own" or self.own_world
        require(has_it, "This save has no world of its own. Pick one when you start a game.")

    def logline(self) -> str:
        """Give the game's own pitch."""
        return "Everybody has something to hide, and somebody wants the Leading Actor dead."

    def local_colour(self) -> Wordings:
        """Give the places and wordings of this game's world."""
        return find_world(self.story_world).colour(self.scene)

    def cast(self, reel: int) -> list[CastMember]:
        """List who was dealt into a game. Their Roles are secret, so they are not given."""
        if reel > len(self.casts):
            return super().cast(reel)
        return [CastMember(seat=self.seat_of(name), player=name) for name in self.casts[reel - 1]]


def require_copies(cards: list[Identity | None]) -> None:
    """Refuse cards among which one ID comes more often than the game has it."""
    for card in cards:
        if card and cards.count(card) > COPIES:
            raise Refused(f"That would be a fourth {card}, and the game has only three.")
