"""Hidden Roles, a bluffing game whose host writes the script."""

from collections.abc import Sequence

from cinecore.game import Game, Move
from cinecore.games.hidden_roles.bots import TEMPERAMENTS, bot
from cinecore.games.hidden_roles.challenges import (
    Block,
    Challenge,
    ComeBack,
    Concede,
    NoBlock,
    NoChallenge,
    Pass,
    Show,
    StayOut,
)
from cinecore.games.hidden_roles.deal import Deal, Rematch, SitDown
from cinecore.games.hidden_roles.endings import Reveal, Unmask
from cinecore.games.hidden_roles.events import EVENTS
from cinecore.games.hidden_roles.people import Coins, CorrectCard, GiveTurn, Join, Leave, Override
from cinecore.games.hidden_roles.playtest import tally
from cinecore.games.hidden_roles.scenes import NewScene
from cinecore.games.hidden_roles.settings import Settings
from cinecore.games.hidden_roles.state import State
from cinecore.games.hidden_roles.turns import Act, EndSong
from cinecore.games.hidden_roles.view import View, view_for
from cinecore.games.hidden_roles.voice import VOICE

__all__ = [
    "Act",
    "Block",
    "Challenge",
    "Coins",
    "ComeBack",
    "Concede",
    "CorrectCard",
    "Deal",
    "EndSong",
    "GiveTurn",
    "Join",
    "Leave",
    "NewScene",
    "NoBlock",
    "NoChallenge",
    "Override",
    "Pass",
    "Rematch",
    "Reveal",
    "Show",
    "StayOut",
    "Unmask",
]


def _opening(names: Sequence[str]) -> list[Move[State]]:
    return [SitDown(names=tuple(names))]


GAME: Game[State, View] = Game(
    name="hidden-roles",
    title="Hidden Roles",
    blurb="A bluffing game for 4 to 8. Nobody is who they claim to be, and the host gets it all down as a screenplay.",
    state=State,
    settings=Settings,
    view=view_for,
    moves=(
        *(SitDown, Deal, Rematch, NewScene, Unmask, Reveal),
        *(Act, EndSong, Challenge, NoChallenge, Block, NoBlock, Pass, Show, Concede, ComeBack, StayOut),
        *(Join, Leave, Override, Coins, CorrectCard, GiveTurn),
    ),
    events=EVENTS,
    voice=VOICE,
    opening=_opening,
    bot=bot,
    usual_players=5,
    demo_moves=40,
    scores=("coins",),
    temperaments=TEMPERAMENTS,
    tally=tally,
)
