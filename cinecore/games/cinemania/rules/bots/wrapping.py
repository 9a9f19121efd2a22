"""Bots at the wrap and between Movies. They see what the whole table sees."""

from functools import cache
from typing import Any

from cinecore.basics.chance import Random
from cinecore.core.game import Move
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games.cinemania.movies.movie import Movie
from cinecore.games.cinemania.rules.auditions import OpenAuditions
from cinecore.games.cinemania.rules.careers import Buy, Career, Improvement, price
from cinecore.games.cinemania.rules.people import AddTraits, Join, NewActor, RemakeActor, Return
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.traits import Trait, Traits
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.rules.wrap import RATINGS, Bribe, CloseBallot, OpenBallot, PayExperience, Rate, Vote


@cache
def _movies() -> list[Movie]:
    """Without their pictures, which bots have no use for."""
    return [load(Movie, path) for path in sorted(shipped("cinemania", "movies").glob("*.yaml"))]


def wrap(view: View, rng: Random) -> Move[State]:
    """Rate the Actors, hold the ballot for Best Actor, and then pay."""
    if any(actor.best_actor for actor in view.players):
        return PayExperience()
    rating: Any = rng.choice(list(RATINGS))
    cast = [actor.name for actor in view.players if actor.role]
    return Rate(name=rng.choice(cast), rating=rating) if rng.random() < 0.75 else OpenBallot()


def vote(view: View, rng: Random) -> Move[State]:
    """Vote or bribe, and count the votes once all are in."""
    assert view.ballot
    waiting = [actor for actor in view.present if not actor.has_voted]
    favourite = view.ballot.nominees[view.turns % len(view.ballot.nominees)]
    if not waiting:
        return CloseBallot().answered(favourite)
    voter, briber = waiting[0], rng.choice(view.players)
    if briber is not voter and briber.bank + briber.white and rng.random() < 0.15:
        return Bribe(by=briber.name, to=voter.name)
    # At least half of the table follows a favourite, so that the bot Director knows who wins a tie.
    follows = 2 * len(waiting) >= len(view.present)
    return Vote(by=voter.name, choice=favourite if follows else rng.choice(view.ballot.nominees))


def between_movies(view: View, rng: Random) -> Move[State]:
    """Spend what is in the bank, and then open the next Movie's auditions."""
    for actor in view.players:
        if actor.away:
            return Return(name=actor.name)
        held = [trait.name for trait in actor.advantages]
        lacking = [trait.name for trait in view.traits.advantages if trait.name not in held]
        wants: dict[Improvement, list[str]] = {"star_power": [""], "screen_presence": [""], "advantage": lacking}
        wants["flaw"] = [flaw.name for flaw in actor.flaws]
        what = rng.choice([what for what, traits in wants.items() if traits])
        if price(actor, what) <= actor.bank:
            return Buy(by=actor.name, what=what, trait=rng.choice(wants[what]))
    return _newcomer(view, rng) or OpenAuditions(movie=rng.choice(_movies()))


def _newcomer(view: View, rng: Random) -> Move[State] | None:
    """Or some other business, before the next Movie."""
    green = [actor for actor in view.players if not actor.films and not actor.flaws]
    if green and view.settings.max_flaws and rng.random() < 0.7:
        advantage, flaw = rng.choice(view.traits.advantages).name, rng.choice(view.traits.flaws).name
        return RemakeActor(name=green[0].name, advantages=(advantage,), flaws=(flaw,), more_power=1, type="hero")
    if not view.ending or rng.random() > 0.3:
        return None
    moves: list[Move[State]] = [
        OpenBallot(category="Best Death", prize=2),
        AddTraits(traits=Traits(advantages=[Trait(name="Dimples", applies_to="bids", amount=1)])),
    ]
    if len(view.players) < 6:
        name = f"Guest {len(view.players)}"
        moves += [NewActor(name=name), Join(career=Career(name=name, star_power=10, bank=3))]
    return rng.choice(moves)
