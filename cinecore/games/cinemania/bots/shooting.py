"""Bots on set. The bot Director runs the Scene, and each card is chosen from its own hand alone."""

from typing import Any

from cinecore.cards import Suit, rank_of, suit_of
from cinecore.chance import Random
from cinecore.game import Move, Take
from cinecore.games.cinemania import rewrites
from cinecore.games.cinemania.actions import Act
from cinecore.games.cinemania.actor import Condition
from cinecore.games.cinemania.chips import Chips, Heal, PraiseSoliloquy, Soliloquy
from cinecore.games.cinemania.contests import Deadlock, Oppose, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.extended import GiveUp, StartExtended
from cinecore.games.cinemania.fights import (
    Attack,
    AttackExtra,
    Declare,
    Defend,
    EndFight,
    Pass,
    Regroup,
    ReverseOrder,
    StartFight,
)
from cinecore.games.cinemania.movie import Extra, FeatureRole
from cinecore.games.cinemania.people import Leave, Override, Return
from cinecore.games.cinemania.scenes import AddExtra, AddFeatureRole, EndMovie, NewNight, NextScene
from cinecore.games.cinemania.state import Change, State
from cinecore.games.cinemania.stunts import Stunt
from cinecore.games.cinemania.totals import NUMBERS
from cinecore.games.cinemania.view import ActorView, View
from cinecore.script.narration import wordings

ACTIONS_A_SCENE = 5


class Banter(Move):
    """A stock line, so that a bots' script has dialogue."""

    by: str
    mood: str

    def apply(self, state: State, take: Take) -> None:
        take.write("dialogue", take.phrase(f"bot_{self.mood}"), speaker=state.holder(self.by).cue)
        state.result = None  # one remark on each result is enough

    def label(self, state: State) -> str:
        return f"{self.by}'s line"


def shoot(view: View, whim: Random) -> Move:
    if view.contest:
        if view.contest.tied:
            return whim.choice([ReplayTie(), Deadlock()])
        name = view.contest.rival if view.actor(view.contest.by).has_played else view.contest.by
        return PlayFaceDown(**_attempt(view.actor(name), whim, armed=view.contest.attack))
    standing = [actor for actor in view.players if actor.can_act]
    if move := _ruling(view, whim) or _wounded(view):
        return move
    if view.result and standing and whim.random() < (0.25 if view.fight else 0.5):
        mood = "fighting" if view.fight else "pleased" if view.result.success else "worried"
        return Banter(by=whim.choice(standing).name, mood=mood)
    if view.fight:
        return _fight(view, standing, whim)
    if not standing or view.turns >= view.scene_began + ACTIONS_A_SCENE:
        return NextScene() if view.scenes_left and standing else EndMovie()
    actor = standing[view.turns % len(standing)]
    return _housekeeping(view, actor, whim) or _rewrite(view, actor, whim) or _action(view, actor, whim)


def _attempt(actor: ActorView, whim: Random, *, armed: bool = False) -> dict[str, Any]:
    """An Ability, and the card that looks best with it."""
    weapons = [ability for ability in actor.abilities if ability.damage]
    others = [ability for ability in actor.abilities if not ability.damage]
    ability = whim.choice([*weapons] or [None]) if armed else whim.choice([*others, *others, None])
    trump = ability.suit if ability else None
    card = max(actor.hand or [], key=lambda c: NUMBERS.get(rank_of(c), 6) + 4 * (suit_of(c) == trump), default=None)
    chips = int(actor.white > 2 and whim.random() < 0.3)
    return {"by": actor.name, "ability": ability and ability.name, "card": card, "chips": chips}


def _action(view: View, actor: ActorView, whim: Random) -> Move:
    assert view.scene
    goals, done = view.scene.goals, view.turns - view.scene_began
    doing = goals[done // 2] if done % 2 == 0 and done // 2 < len(goals) else ""
    foes = [feature.name for feature in view.features if feature.can_act]
    roll, difficulty = whim.random(), whim.randint(5, 10)
    if actor.task:
        return GiveUp(by=actor.name) if roll < 0.1 else Act(**_attempt(actor, whim), difficulty=6, extended=True)
    if doing:
        if roll < 0.1:
            return StartExtended(by=actor.name, goal=doing[:100], successes=2)
        if roll < 0.3:
            return Stunt(**_attempt(actor, whim), difficulty=difficulty, doing=doing, double=whim.random() < 0.3)
        return Act(**_attempt(actor, whim), difficulty=difficulty, doing=doing)
    if roll < 0.2 and view.scene_number > 1 and done > 2:
        extras = {extra.name: min(3, extra.count) for extra in view.extras[:1]}
        return StartFight(features=tuple(foes[-1:]), extras=extras)
    if roll < 0.55 and foes and view.scene_number > 1:
        return Oppose(by=actor.name, rival=whim.choice(foes))
    if roll < 0.7 and view.extras:
        return Act(**_attempt(actor, whim), extra=whim.choice(view.extras).name)
    return Act(**_attempt(actor, whim), difficulty=difficulty)


def _fight(view: View, standing: list[ActorView], whim: Random) -> Move:
    assert view.fight
    fight, roll = view.fight, whim.random()
    heroes = [actor for actor in view.present if actor.role and actor.condition is not Condition.DEAD]
    foes = [name for name in view.turn_order if name not in [actor.name for actor in standing]]
    if not (standing and foes) or fight.turn > 2:
        return EndFight()
    if not view.up or roll < 0.1:
        return Pass()
    if roll < 0.15 and not fight.gone:
        return whim.choice([ReverseOrder(), Declare(by=view.up, intent="Go for the nearest")])
    if roll < 0.17 and (reserves := [extra.name for extra in view.extras if extra.name not in fight.extras]):
        return Regroup(features=tuple(fight.features), extras=fight.extras_up | {reserves[0]: 1})
    if view.up in fight.extras:
        return Defend(**_attempt(whim.choice(standing), whim), extra=view.up, damage=whim.randint(1, 2))
    actor = view.actor(view.up)
    if actor.featured:
        weapon = _attempt(actor, whim, armed=True)["ability"]
        return Attack(by=actor.name, rival=max(heroes, key=lambda hero: hero.red).name, ability=weapon)
    foe = whim.choice(foes)
    if foe in fight.extras:
        return AttackExtra(**_attempt(actor, whim, armed=True), extra=foe)
    return Attack(by=actor.name, rival=foe)


def _wounded(view: View) -> Move | None:
    for actor in view.present:
        if actor.condition is Condition.DEAD and not actor.soliloquy:
            lines = wordings("cinemania")["bot_last_words"]
            return Soliloquy(by=actor.name, words=lines[(view.reel + view.players.index(actor)) % len(lines)])
        if actor.soliloquy == "given":
            return PraiseSoliloquy(to=actor.name)
        if actor.condition is Condition.DYING and not view.fight:
            return Heal(by=actor.name) if actor.white and view.settings.chip_healing else Chips(to=actor.name, red=-1)
    return None


def _rewrite(view: View, actor: ActorView, whim: Random) -> Move | None:
    allowed = actor.star_power >= rewrites.STAR_POWER or view.settings.rewrite_star_power == "contested"
    if not allowed or whim.random() > 0.15:
        return None
    wishes: dict[Change, str] = {"prop": "a length of rope", "plot": "they have been expected all along"}
    if actor.setback:
        wishes["retake"] = ""
    if view.extras:
        wishes["extras"] = view.extras[0].name
    if view.scenes_left:
        wishes["scene"] = view.scenes_left[0].heading
    if "Night school" not in [ability.name for ability in actor.abilities]:
        wishes["ability"] = "Night school"
    change = whim.choice(list(wishes))
    if rewrites.cost(actor, change) > actor.white:
        return None
    return rewrites.AskRewrite(by=actor.name, change=change, what=wishes[change], suit=Suit.SPADES)


def _ruling(view: View, whim: Random) -> Move | None:
    if not view.rewrite:
        return None
    if view.rewrite.stage == "made":
        return rewrites.Applaud() if whim.random() < 0.3 else None
    star = view.actor(view.rewrite.by).star_power >= rewrites.STAR_POWER
    return whim.choice([rewrites.GrantRewrite(), rewrites.RefuseRewrite(), *[rewrites.ContestRewrite()] * star])


def _housekeeping(view: View, actor: ActorView, whim: Random) -> Move | None:
    """The things that happen at any real table, now and then."""
    for away in view.players:
        if away.away and whim.random() < 0.5:
            return Return(name=away.name)
    if whim.random() > 0.03:
        return None
    moves = [NewNight(), Override(name=actor.name, number="white", value=whim.randint(0, actor.star_power))]
    if actor.white < actor.star_power:
        moves.append(Chips(to=actor.name, white=1))
    if len(view.present) > 2:
        moves.append(Leave(name=actor.name))
    if all(other.cue != "Mister Smith" for other in view.actors):
        moves.append(AddFeatureRole(feature=FeatureRole(name="Mister Smith")))
    if all(extra.name != "Bystanders" for extra in view.extras):
        moves.append(AddExtra(extra=Extra(name="Bystanders", count=3)))
    return whim.choice(moves)
