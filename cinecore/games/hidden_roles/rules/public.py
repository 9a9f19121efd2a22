"""What the whole table knows: the players, and how far the turn has got."""

from typing import Literal

from cinecore.core import state as core
from cinecore.core.renaming import PlayerName
from cinecore.files import Model
from cinecore.games.hidden_roles.cards import ActionName, Identity, Role

Step = Literal["deal", "action", "challenge", "answer", "block", "song", "comeback", "over"]


class Player(core.Player):
    """Someone as the whole table knows them: their Role and hidden ID are here only once they are public."""

    bot: bool = False  # a bot makes their moves
    coins: int = 0
    shown_id: Identity | None = None  # nobody has one until they are dealt in
    hidden_id: Identity | None = None
    role: Role | None = None
    out: bool = True
    spent: tuple[Identity, ...] = ()  # the once-a-game passives that they have used
    claimed: tuple[Identity, ...] = ()  # claims for this hidden ID that went unchallenged
    missed: tuple[Identity, ...] = ()  # what Killers have found this hidden ID not to be
    attacks: int = 0  # on the Leading Actor
    challenges_won: int = 0
    challenges_lost: int = 0


class Claim(Model):
    """A player's word that they hold an ID, and what they want it for."""

    by: PlayerName
    identity: Identity
    to: Literal["act", "block", "come back"]
    challenger: PlayerName = ""


class Turn(Model):
    """How far the turn has got."""

    by: PlayerName = ""
    step: Step = "deal"
    waiting: tuple[PlayerName, ...] = ()  # those whose word this step is waiting for
    pause: str = ""  # tells this chance to challenge or block from every other
    action: ActionName | None = None
    target: PlayerName = ""
    guess: Identity | None = None
    paid: int = 0
    contested: bool = False  # somebody has tried to block it, and there is only one try
    done: bool = False  # the action has happened, or has been stopped
    claim: Claim | None = None
    fallen: PlayerName = ""  # who is out unless they come back
