"""Cinemania!, a card-and-chip RPG in which players play Actors."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cinecore.core.game import Game, Move, moves_among
from cinecore.files import load
from cinecore.files.yaml_file import read_cached
from cinecore.games.cinemania.movies.filing import MOVIE_FILES
from cinecore.games.cinemania.movies.movie import Ability, Extra, FeatureRole, Movie, Role, Scene
from cinecore.games.cinemania.rules.actions import Act
from cinecore.games.cinemania.rules.actor import Condition, condition
from cinecore.games.cinemania.rules.auction import BreakTie, DropOut, GoToAuction, Raise
from cinecore.games.cinemania.rules.auditions import BackOff, Bid, Cast, OpenAuditions, RevealBids, TopUp
from cinecore.games.cinemania.rules.bots import bot
from cinecore.games.cinemania.rules.bots.shooting import Banter
from cinecore.games.cinemania.rules.calls import CallOff, PlayCard, SetAction
from cinecore.games.cinemania.rules.careers import Buy, Career
from cinecore.games.cinemania.rules.chances import odds
from cinecore.games.cinemania.rules.chips import Chips, Heal, PraiseSoliloquy, Soliloquy
from cinecore.games.cinemania.rules.contests import Deadlock, Oppose, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.rules.deck import after_new_settings
from cinecore.games.cinemania.rules.entrances import Enter, Exit
from cinecore.games.cinemania.rules.extended import GiveUp, StartExtended
from cinecore.games.cinemania.rules.fights import (
    Attack,
    AttackExtra,
    ChangeSide,
    Declare,
    Defend,
    EndFight,
    Pass,
    Regroup,
    ReverseOrder,
    StartFight,
)
from cinecore.games.cinemania.rules.goals import MeetGoal, RewardGoal, TellGoal, TellObstacle
from cinecore.games.cinemania.rules.handouts import ShowHandout, TakeDown
from cinecore.games.cinemania.rules.improvising import (
    AddClue,
    AddExtra,
    AddFeatureRole,
    AddGoal,
    AddHandout,
    AddObstacle,
    AddScene,
)
from cinecore.games.cinemania.rules.party import Arrive, GoElsewhere
from cinecore.games.cinemania.rules.people import (
    AddTraits,
    Join,
    Leave,
    NewActor,
    Override,
    PickAdvantage,
    Publicise,
    RemakeActor,
    Return,
    ShowHand,
)
from cinecore.games.cinemania.rules.proposals import Propose, TurnDown, Withdraw
from cinecore.games.cinemania.rules.rewrites import Applaud, AskRewrite, ContestRewrite, GrantRewrite, RefuseRewrite
from cinecore.games.cinemania.rules.scenes import (
    CutTo,
    EndMovie,
    Meanwhile,
    NewNight,
    NextScene,
    ReturnTo,
    StartShooting,
)
from cinecore.games.cinemania.rules.sentences import score_title, sentences
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.stunts import Stunt
from cinecore.games.cinemania.rules.telling import RevealClue, Tell
from cinecore.games.cinemania.rules.traits import Trait, Traits, shipped_traits
from cinecore.games.cinemania.rules.view import View, view_for
from cinecore.games.cinemania.rules.wrap import Bribe, CloseBallot, OpenBallot, PayExperience, Rate, Vote, experience
from cinecore.script.events import kinds_in

__all__ = [
    "Ability",
    "Act",
    "AddClue",
    "AddExtra",
    "AddFeatureRole",
    "AddGoal",
    "AddHandout",
    "AddObstacle",
    "AddScene",
    "AddTraits",
    "Applaud",
    "Arrive",
    "AskRewrite",
    "Attack",
    "AttackExtra",
    "BackOff",
    "Banter",
    "Bid",
    "BreakTie",
    "Bribe",
    "Buy",
    "CallOff",
    "Career",
    "Cast",
    "ChangeSide",
    "Chips",
    "CloseBallot",
    "Condition",
    "ContestRewrite",
    "CutTo",
    "Deadlock",
    "Declare",
    "Defend",
    "DropOut",
    "EndFight",
    "EndMovie",
    "Enter",
    "Exit",
    "Extra",
    "FeatureRole",
    "GiveUp",
    "GoElsewhere",
    "GoToAuction",
    "GrantRewrite",
    "Heal",
    "Join",
    "Leave",
    "Meanwhile",
    "MeetGoal",
    "Movie",
    "NewActor",
    "NewNight",
    "NextScene",
    "OpenAuditions",
    "OpenBallot",
    "Oppose",
    "Override",
    "Pass",
    "PayExperience",
    "PickAdvantage",
    "PlayCard",
    "PlayFaceDown",
    "PraiseSoliloquy",
    "Propose",
    "Publicise",
    "Raise",
    "Rate",
    "RefuseRewrite",
    "Regroup",
    "RemakeActor",
    "ReplayTie",
    "Return",
    "ReturnTo",
    "RevealBids",
    "RevealClue",
    "ReverseOrder",
    "RewardGoal",
    "Role",
    "Scene",
    "SetAction",
    "ShowHand",
    "ShowHandout",
    "Soliloquy",
    "StartExtended",
    "StartFight",
    "StartShooting",
    "Stunt",
    "TakeDown",
    "Tell",
    "TellGoal",
    "TellObstacle",
    "TopUp",
    "Trait",
    "Traits",
    "TurnDown",
    "Vote",
    "Withdraw",
    "condition",
    "experience",
    "odds",
]
Movie.filing = MOVIE_FILES


def _opening(
    names: Sequence[str], movie: Movie | str | Path | None = None, traits: Traits | str | Path | None = None
) -> list[Move[State]]:
    known = shipped_traits()
    if traits is not None:
        known = known.plus(traits if isinstance(traits, Traits) else load(Traits, traits))
    moves: list[Move[State]] = [AddTraits(traits=known), *(NewActor(name=name) for name in names)]
    if movie is not None:
        moves.append(OpenAuditions(movie=movie if isinstance(movie, Movie) else Movie.load(movie)))
    return moves


GAME: Game[State, View] = Game(
    name="cinemania",
    title="Cinemania!",
    blurb="A card-and-chip RPG. Your players are Actors, who bid for Roles and build careers.",
    state=State,
    settings=Settings,
    view=view_for,
    moves=moves_among(globals(), __all__),
    events=kinds_in(__name__),
    after_new_settings=after_new_settings,
    opening=_opening,
    options=("movie", "traits"),
    readers={"movie": MOVIE_FILES.read, "traits": partial(read_cached, Traits)},
    files=(Movie, Traits, Career),
    bot=bot,
    usual_players=4,
    demo_moves=28,
    scores=("white", "red", "bank"),
    score_title=score_title,
    sentences=sentences,
)
