"""Cinemania!, a card-and-chip RPG in which players play Actors."""

from collections.abc import Sequence
from pathlib import Path

from cinecore.content import load
from cinecore.game import Game, Move
from cinecore.games.cinemania.actions import Act
from cinecore.games.cinemania.actor import Condition, condition
from cinecore.games.cinemania.auction import BreakTie, DropOut, GoToAuction, Raise
from cinecore.games.cinemania.auditions import BackOff, Bid, Cast, OpenAuditions, RevealBids, TopUp
from cinecore.games.cinemania.bots import bot
from cinecore.games.cinemania.chips import Chips, Heal, PraiseSoliloquy, Soliloquy
from cinecore.games.cinemania.contests import Deadlock, Oppose, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.movie import Ability, Extra, FeatureRole, Movie, Role, Scene
from cinecore.games.cinemania.scenes import AddFeatureRole, EndMovie, NewNight, NextScene, StartShooting
from cinecore.games.cinemania.settings import Settings
from cinecore.games.cinemania.state import State
from cinecore.games.cinemania.traits import Trait, Traits, shipped_traits
from cinecore.games.cinemania.troupe import AddTraits, Leave, NewActor, Override, RemakeActor, Return

__all__ = [
    "GAME",
    "Ability",
    "Act",
    "AddFeatureRole",
    "AddTraits",
    "BackOff",
    "Bid",
    "BreakTie",
    "Cast",
    "Chips",
    "Condition",
    "Deadlock",
    "DropOut",
    "EndMovie",
    "Extra",
    "FeatureRole",
    "GoToAuction",
    "Heal",
    "Leave",
    "Movie",
    "NewActor",
    "NewNight",
    "NextScene",
    "OpenAuditions",
    "Oppose",
    "Override",
    "PlayFaceDown",
    "PraiseSoliloquy",
    "Raise",
    "RemakeActor",
    "ReplayTie",
    "Return",
    "RevealBids",
    "Role",
    "Scene",
    "Soliloquy",
    "StartShooting",
    "TopUp",
    "Trait",
    "Traits",
    "condition",
]


def _opening(names: Sequence[str], movie: Movie | str | Path | None = None, traits: Traits | None = None) -> list[Move]:
    moves: list[Move] = [AddTraits(traits=shipped_traits().plus(traits or Traits()))]
    moves += [NewActor(name=name) for name in names]
    if movie is not None:
        moves.append(OpenAuditions(movie=movie if isinstance(movie, Movie) else load(Movie, movie)))
    return moves


GAME = Game(
    name="cinemania",
    title="Cinemania!",
    blurb="A card-and-chip RPG. Your players are Actors, who bid for Roles and build careers.",
    state=State,
    settings=Settings,
    opening=_opening,
    options=("movie", "traits"),
    files=(Movie, Traits),
    bot=bot,
    usual_players=4,
    demo_moves=22,
    scores=("white", "red", "bank"),
)
