"""Bots on set. The bot Director runs the Scene, and each card is chosen from its own hand alone."""

from typing import Any

from cinecore.basics.cards import Suit, rank_of, suit_of
from cinecore.basics.chance import Random
from cinecore.basics.errors import require
from cinecore.basics.words import did_you_mean, named
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.movies.movie import Extra, FeatureRole
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules import rewrites
from cinecore.games.cinemania.rules.actions import Act
from cinecore.games.cinemania.rules.actor import Condition
from cinecore.games.cinemania.rules.calls import CallOff, PlayCard, SetAction
from cinecore.games.cinemania.rules.chips import Chips, Heal, PraiseSoliloquy, Soliloquy
from cinecore.games.cinemania.rules.contests import Deadlock, Oppose, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.rules.extended import GiveUp, StartExtended
from cinecore.games.cinemania.rules.fights import (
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
from cinecore.games.cinemania.rules.goals import MeetGoal, RewardGoal, TellGoal, TellObstacle
from cinecore.games.cinemania.rules.handouts import ShowHandout, as_shown
from cinecore.games.cinemania.rules.improvising import AddExtra, AddFeatureRole
from cinecore.games.cinemania.rules.party import Arrive
from cinecore.games.cinemania.rules.people import Leave, Override, Return
from cinecore.games.cinemania.rules.scenes import EndMovie, NewNight, NextScene
from cinecore.games.cinemania.rules.state import Change, Rewrite, State
from cinecore.games.cinemania.rules.stunts import Stunt
from cinecore.games.cinemania.rules.telling import RevealClue
from cinecore.games.cinemania.rules.totals import NUMBERS
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.script.events import Speech
from cinecore.script.narrator.wordings import wordings

ACTIONS_A_SCENE = 7
LONGEST_SCENE = 40  # turns, with its fights


class Banter(Move[State]):
    """A stock line, so that a bots' script has dialogue."""

    label = "{by}'s line"

    by: str
    mood: str

    def check(self, state: State) -> None:
        state.holder(self.by)
        moods = [key.removeprefix("bot_") for key in wordings("cinemania") if key.startswith("bot_")]
        require(self.mood in moods, f'There are no lines for the mood "{self.mood}"; {did_you_mean(self.mood, moods)}')

    def apply(self, state: State, take: Take) -> None:
        speech = take.about(Speech(), self.by)
        words, cue = take.stock_line(f"bot_{self.mood}"), state.holder(self.by).cue
        take.write("dialogue", words, speech, speaker=cue, answers=True)
        state.result = None  # one remark on each result is enough


def shoot(view: View, rng: Random) -> Move[State]:
    """Choose the next move on set, from the Director's View."""
    if view.contest:
        if not all(view.actor(side).can_act for side in view.contest.sides):
            return Deadlock()
        if view.contest.tied:
            return rng.choice([ReplayTie(), Deadlock()])
        name = view.contest.rival if view.actor(view.contest.by).has_played else view.contest.by
        return PlayFaceDown(**_attempt(view.actor(name), rng, armed=view.contest.attack))
    standing = [actor for actor in view.players if actor.can_act]
    if move := _ruling(view, rng) or _wounded(view) or _answer(view, rng) or _goal_met(view):
        return move
    if view.elsewhere:  # bots keep together
        return Arrive(names=tuple(actor.name for actor in view.elsewhere))
    assert view.scene
    done = view.turns - view.scene_began
    # After a fight they get one more try at what it was about.
    out_of_time = (done >= ACTIONS_A_SCENE and view.result and view.result.doing) or done >= LONGEST_SCENE
    if view.result and standing and not out_of_time and rng.random() < (0.15 if view.fight else 0.35):
        mood = "pleased" if view.result.success else "worried"
        return Banter(by=rng.choice(standing).name, mood="fighting" if view.fight else mood)
    if view.fight:
        return _fight(view, standing, rng)
    all_met = not _goal_at_hand(view) and (view.scene.goals or done >= ACTIONS_A_SCENE)
    if all_met or not standing or out_of_time:
        return NextScene() if view.scenes_left and standing else EndMovie()
    actor = next((one for one in standing if one.task), standing[view.turns % len(standing)])
    if (goal := _goal_at_hand(view)) and goal not in view.progress.goals_told:
        return TellGoal(goal=goal)  # bots have no words of their own for what they try
    aside = (
        _clue_found(view, rng)
        or _storytelling(view, rng)
        or _housekeeping(view, actor, rng)
        or _rewrite(view, actor, rng)
    )
    return aside or _action(view, actor, rng)


def _attempt(actor: ActorView, rng: Random, *, armed: bool = False) -> dict[str, Any]:
    """An Ability, and the card that looks best with it."""
    weapons = [ability for ability in actor.abilities if ability.damage]
    others = [ability for ability in actor.abilities if not ability.damage]
    ability = rng.choice([*weapons] or [None]) if armed else rng.choice([*others, *others, None])
    trump = ability.suit if ability else None
    card = max(actor.hand or [], key=lambda card: _promise(card, trump), default=None)
    chips = 1 if actor.white > 2 and rng.random() < 0.3 else 0
    return {"by": actor.name, "ability": ability and ability.name, "card": card, "chips": chips}


def _promise(card: str, trump: Suit | None) -> int:
    """Guess what a card will come to."""
    value = NUMBERS.get(rank_of(card), 6)
    return value + 4 if suit_of(card) == trump else value


def _action(view: View, actor: ActorView, rng: Random) -> Move[State]:
    assert view.scene
    doing, done = _goal_at_hand(view), view.turns - view.scene_began
    foes = [feature.name for feature in view.features_here if feature.can_act and feature.cue not in view.allies]
    crowds = [extra for extra in view.extras_standing if extra.name not in view.allies]
    obstacle = rng.choice(view.scene.obstacles or [""])
    roll, difficulty = rng.random(), read_rated(obstacle).difficulty or rng.randint(5, 10)
    if actor.task:
        at_it = Act(**_attempt(actor, rng), difficulty=6, doing=actor.task.goal, extended=True)
        return GiveUp(by=actor.name) if roll < 0.1 else at_it
    thwarted = 0 < done < ACTIONS_A_SCENE and not view.progress.met
    if roll < 0.45 and view.scene_number > 1 and thwarted and (foes or crowds):
        extras = {extra.name: min(3, view.progress.standing(extra)) for extra in crowds[:1]}
        return StartFight(features=tuple(foes[-1:]), extras=extras)
    if roll < 0.45 and foes:
        return Oppose(by=actor.name, rival=rng.choice(foes), doing=doing)
    if roll < 0.52 and crowds:
        return Act(**_attempt(actor, rng), extra=rng.choice(crowds).name, doing=doing)
    if roll > 0.95 and doing:
        return StartExtended(by=actor.name, goal=doing[:100], successes=2)
    if roll > 0.85:
        return Stunt(**_attempt(actor, rng), difficulty=difficulty, doing=doing, double=rng.random() < 0.3)
    action = Act(**_attempt(actor, rng), difficulty=difficulty, doing=doing, obstacle=obstacle)
    if (unfound := _unfound(view)) and roll < 0.65:
        difficulty = read_rated(unfound[0]).difficulty or difficulty
        action = Act(**_attempt(actor, rng), difficulty=difficulty, doing="look closer", clue=unfound[0])
    return SetAction(action=action) if roll > 0.75 else action


def _unfound(view: View) -> list[str]:
    assert view.scene and view.desk
    found = [find.clue for find in view.desk.finds]
    return [clue for clue in view.scene.clues if clue not in found]


def _clue_found(view: View, rng: Random) -> Move[State] | None:
    """Reveal a clue that has been found, as a rule to everyone."""
    for find in view.finds_to_reveal:
        return RevealClue(clue=find.clue, to=find.by if rng.random() < 0.25 else "")
    return None


def _answer(view: View, rng: Random) -> Move[State] | None:
    """Play the Action that has been set, as a player would from a phone."""
    for name in view.calls:
        if rng.random() < 0.1:
            return CallOff(name=name)
        attempt = _attempt(view.actor(name), rng)
        return PlayCard(by=name, card=attempt["card"], chips=attempt["chips"])
    return None


def _goal_at_hand(view: View) -> str:
    assert view.scene
    return next((goal for goal in view.scene.goals if goal not in view.progress.met), "")


def _goal_met(view: View) -> Move[State] | None:
    """Tick a goal that has just been met, and give its chip."""
    progress, result = view.progress, view.result
    if progress.chip_due == view.turns and progress.hero:
        hero = view.actor(progress.hero)
        return RewardGoal(to=hero.name) if hero.can_act and hero.white < hero.star_power else None
    if result and result.success and result.doing and result.doing == _goal_at_hand(view):
        unfinished = any(actor.task and actor.task.goal == result.doing for actor in view.present)
        return None if unfinished else MeetGoal(goal=result.doing)
    return None


def _storytelling(view: View, rng: Random) -> Move[State] | None:
    """Now and then tell the table something, or hand something out."""
    assert view.scene and view.desk
    scene, progress = view.scene, view.progress
    if rng.random() > 0.4:
        return None
    moves: list[Move[State]] = [
        TellObstacle(obstacle=one) for one in scene.obstacles[:1] if not progress.obstacles_told
    ]
    seen = [shown.handout for shown in view.handouts]
    moves += [ShowHandout(handout=one) for one in scene.handouts if as_shown(one, view.desk.pictures) not in seen]
    return rng.choice(moves) if moves else None


def _fight(view: View, standing: list[ActorView], rng: Random) -> Move[State]:
    assert view.fight
    fight, roll = view.fight, rng.random()
    heroes = [actor for actor in view.present if actor.is_here and actor.condition is not Condition.DEAD]
    foes = [name for name in view.turn_order if not view.is_a_friend(name)]
    if not (standing and foes) or fight.turn > 2:
        return EndFight()
    if not view.up or roll < 0.1:
        return Pass()
    if roll < 0.15 and not fight.gone:
        return rng.choice([ReverseOrder(), Declare(by=view.up, intent="Go for the nearest")])
    reserves = [one.name for one in view.extras if one.name not in fight.extras and view.progress.standing(one)]
    if roll < 0.17 and reserves:
        return Regroup(features=tuple(fight.features), extras=fight.extras_up | {reserves[0]: 1})
    if attackers := view.group(view.up):
        targets = [view.actor(name) for name in view.opponents(view.up) if not view.group(name)]
        if not targets:
            return Pass()
        return Defend(**_attempt(rng.choice(targets), rng), extra=attackers, damage=rng.randint(1, 2))
    actor = view.actor(view.up)
    if not view.is_a_friend(actor.name):
        weapon = _attempt(actor, rng, armed=True)["ability"]
        return Attack(by=actor.name, rival=max(heroes, key=lambda hero: hero.red).name, ability=weapon)
    foe = rng.choice(foes)
    if extra := view.group(foe):
        return AttackExtra(**_attempt(actor, rng, armed=True), extra=extra)
    return Attack(by=actor.name, rival=foe)


def _wounded(view: View) -> Move[State] | None:
    for actor in view.present:
        if actor.condition is Condition.DEAD and not actor.soliloquy:
            lines = wordings("cinemania")["bot_last_words"]
            return Soliloquy(by=actor.name, words=lines[(view.reel + view.players.index(actor)) % len(lines)])
        if actor.soliloquy == "given":
            return PraiseSoliloquy(to=actor.name)
        if actor.condition is Condition.DYING and not view.fight:
            return Heal(by=actor.name) if actor.white and view.settings.chip_healing else Chips(to=actor.name, red=-1)
    return None


def _rewrite(view: View, actor: ActorView, rng: Random) -> Move[State] | None:
    allowed = actor.star_power >= rewrites.STAR_POWER or view.settings.rewrite_star_power == "contested"
    if not allowed or rng.random() > 0.15:
        return None
    wishes: dict[Change, str] = {"prop": "a length of rope", "plot": "they have been expected all along"}
    wishes["small"] = "it comes on to rain"
    if actor.setback:
        wishes["retake"] = ""
    if view.extras and rewrites.headcount(view.extras[0], view.fight, view.progress) > 1:
        wishes["extras"] = view.extras[0].name
    if view.scenes_left:
        wishes["scene"] = view.scenes_left[0].heading
    if "Night school" not in [ability.name for ability in actor.abilities]:
        wishes["ability"] = "Night school"
    change = rng.choice(list(wishes))
    if rewrites.cost(actor, rewrites.PRICES[change]) > actor.white:
        return None
    return rewrites.AskRewrite(by=actor.name, change=change, what=wishes[change], suit=Suit.SPADES)


def _ruling(view: View, rng: Random) -> Move[State] | None:
    if not view.rewrite:
        return None
    if view.rewrite.stage == "made":
        return rewrites.Applaud() if rng.random() < 0.3 else None
    actor = view.actor(view.rewrite.by)
    if not _can_be_made(view, view.rewrite, actor):
        return rewrites.RefuseRewrite()
    rulings: list[Move[State]] = [rewrites.GrantRewrite(), rewrites.RefuseRewrite()]
    if actor.can_act and actor.star_power >= rewrites.STAR_POWER:
        rulings.append(rewrites.ContestRewrite())
    return rng.choice(rulings)


def _can_be_made(view: View, rewrite: Rewrite, actor: ActorView) -> bool:
    """A person may ask for more than they can pay for, and things may have changed since they asked."""
    if actor.away or actor.white < rewrite.cost:
        return False
    if rewrite.change == "retake":
        return bool(actor.setback) and actor.condition is not Condition.DEAD
    if rewrite.change == "extras":
        return rewrites.headcount(named(view.extras, rewrite.what), view.fight, view.progress) > 1
    return True


def _housekeeping(view: View, actor: ActorView, rng: Random) -> Move[State] | None:
    """The things that happen at any real table, now and then."""
    for away in view.players:
        if away.away and rng.random() < 0.5:
            return Return(name=away.name)
    if rng.random() > 0.03:
        return None
    moves = [NewNight(), Override(name=actor.name, number="white", value=rng.randint(0, actor.star_power))]
    if actor.white < actor.star_power:
        moves.append(Chips(to=actor.name, white=1))
    if len(view.present) > 2:
        moves.append(Leave(name=actor.name))
    if all(other.cue != "Mister Smith" for other in view.actors):
        moves.append(AddFeatureRole(feature=FeatureRole(name="Mister Smith")))
    if all(extra.name != "Bystanders" for extra in view.extras):
        moves.append(AddExtra(extra=Extra(name="Bystanders", count=3)))
    return rng.choice(moves)
