"""Hidden Roles, a bluffing game whose host writes the script."""

from collections.abc import Sequence
from pathlib import Path

from cinecore.core.game import Game, Move, moves_among
from cinecore.files import build, load
from cinecore.files.yaml_file import YAML_SUFFIXES
from cinecore.games.hidden_roles.rules.asides import Confide
from cinecore.games.hidden_roles.rules.bots import TEMPERAMENTS, bot, seated_bots
from cinecore.games.hidden_roles.rules.challenges import (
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
from cinecore.games.hidden_roles.rules.deal import Deal, Rematch, SitDown
from cinecore.games.hidden_roles.rules.endings import Reveal, Unmask
from cinecore.games.hidden_roles.rules.people import Coins, CorrectCard, GiveTurn, Join, Leave, Override
from cinecore.games.hidden_roles.rules.playtest import tally
from cinecore.games.hidden_roles.rules.scenes import NewScene
from cinecore.games.hidden_roles.rules.sentences import sentences
from cinecore.games.hidden_roles.rules.settings import Settings
from cinecore.games.hidden_roles.rules.stand_ins import AddBot, HandToBot, TakeBack
from cinecore.games.hidden_roles.rules.state import State
from cinecore.games.hidden_roles.rules.turns import Act, EndSong
from cinecore.games.hidden_roles.rules.view import View, view_for
from cinecore.games.hidden_roles.rules.worlds import World
from cinecore.script.events import kinds_in

__all__ = [
    "Act",
    "AddBot",
    "Block",
    "Challenge",
    "Coins",
    "ComeBack",
    "Concede",
    "Confide",
    "CorrectCard",
    "Deal",
    "EndSong",
    "GiveTurn",
    "HandToBot",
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
    "SitDown",
    "StayOut",
    "TakeBack",
    "Unmask",
    "World",
]


def _opening(names: Sequence[str], world: World | str | Path | None = None, bots: int = 0) -> list[Move[State]]:
    if isinstance(world, Path) or (isinstance(world, str) and world.lower().endswith(YAML_SUFFIXES)):
        world = load(World, world)
    if isinstance(world, World):
        return [build(SitDown, {"names": names, "bots": bots, "world": "own", "own_world": world})]
    return [build(SitDown, {"names": names, "bots": bots, "world": world})]


GAME: Game[State, View] = Game(
    name="hidden-roles",
    title="Hidden Roles",
    blurb="A bluffing game for 4 to 8, with bots in any empty seats. Nobody is who they claim to be.",
    state=State,
    settings=Settings,
    view=view_for,
    moves=moves_among(globals(), __all__),
    events=kinds_in(__name__),
    opening=_opening,
    bot=bot,
    seated_bots=seated_bots,
    usual_players=5,
    demo_moves=40,
    scores=("coins",),
    sentences=sentences,
    options=("world", "bots"),
    files=(World,),
    temperaments=TEMPERAMENTS,
    tally=tally,
)
