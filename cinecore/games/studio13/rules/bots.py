"""Bots warm up with a few conflicts, then play a big event against the sample cast's NPCs."""

from cinecore.basics.chance import Random
from cinecore.core.game import Look, Move
from cinecore.games.studio13.rules.big_event import EndEvent, NextPhase, Stand, StartEvent
from cinecore.games.studio13.rules.calls import Defend, Go, Intend
from cinecore.games.studio13.rules.character import ROWS, Character
from cinecore.games.studio13.rules.conflicts import Agree, Contest, Crossed, Plain, Race
from cinecore.games.studio13.rules.nametags import Wipe
from cinecore.games.studio13.rules.roster import Roster, sample_cast
from cinecore.games.studio13.rules.sheets import ImportRoster
from cinecore.games.studio13.rules.sides import Attempt, Side
from cinecore.games.studio13.rules.state import DEFENCES, INTENTS, TOTALS, Round, State
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.terms import STATS

WARM_UP = 4  # conflicts
MOST_ROUNDS = 10
DIFFICULTY = 3


def bot(look: Look[View], rng: Random) -> Move[State]:
    """Choose the next move, for a player or for the GM."""
    view = look(None)
    if not view.npcs:
        return ImportRoster(roster=_cast(view, rng))
    if view.round:
        return _big_event(view, view.round, rng)
    able = [one for one in view.characters if not one.absence]
    if view.turns < WARM_UP and len(able) > 1:
        first, second = rng.sample(able, 2)
        return _conflict(_side(first, rng), _side(second, rng), rng)
    if sum(bool(npc.row) for npc in view.npcs) < min(len(view.npcs), 1 + len(view.players) // 2):
        return Stand(name=rng.choice([npc for npc in view.npcs if not npc.row]).name, row="melee")
    if view.acting():
        return StartEvent()
    if ready := [one for one in view.players if not one.absence]:
        return Stand(name=ready[0].name, row="melee")
    return Wipe()


def _cast(view: View, rng: Random) -> Roster:
    """The players borrow the sample characters' sheets."""
    sheets = [sheet for sheet in sample_cast().characters if not sheet.npc]
    rng.shuffle(sheets)
    players = [
        sheets[place % len(sheets)].model_copy(update={"name": one.name, "row": ROWS[place % len(ROWS)]})
        for place, one in enumerate(view.players)
    ]
    return Roster(characters=[*players, *(sheet for sheet in sample_cast().characters if sheet.npc)])


def _side(character: Character, rng: Random, *, rolls: bool = True) -> Side:
    stat = rng.choices(list(STATS), [character.stat(stat) ** 3 for stat in STATS])[0]
    powers = tuple(power.name for power in character.powers_for(stat) if rng.random() < 0.6)
    drama = rolls and character.drama_left > 0 and rng.random() < 0.2
    return Side(by=character.name, stat=stat, powers=powers, drama=drama)


def _conflict(first: Side, second: Side, rng: Random) -> Move[State]:
    def attempt(side: Side, other: Side) -> Attempt:
        return Attempt(side=side, against=Side(by=other.by, stat=side.stat), attack=side.stat == "action")

    kinds: list[Move[State]] = [
        Agree(who=(first.by, second.by)),
        Plain(**dict(attempt(first, second))),
        Contest(first=first, second=second, prize="the only speaking part"),
        Race(first=first, second=second, difficulty=DIFFICULTY, prize="the last seats at the audition"),
        Crossed(first=attempt(first, second), second=attempt(second, first)),
    ]
    return rng.choice(kinds)


def _big_event(view: View, now: Round, rng: Random) -> Move[State]:
    players, npcs, waiting = view.acting(), view.acting(npcs=True), view.waiting()
    if now.phase == INTENTS:
        if not (players and npcs) or now.number > MOST_ROUNDS:
            return EndEvent(last_of_the_night=True)
        if len(now.intents) < len(npcs):
            rows = ROWS if rng.random() < 0.5 else [rng.choice(players).row]
            targets = tuple(one.name for one in players if one.row in rows)
            return Intend(side=_side(npcs[len(now.intents)], rng), targets=targets)
    if waiting and now.phase == DEFENCES:
        return Defend(side=_side(waiting[0], rng, rolls=False), pure_defence=waiting[0].determination_left == 1)
    if waiting and now.phase == TOTALS:
        side = _side(waiting[0], rng)
        if not npcs:
            return Go(side=side, against=DIFFICULTY)
        return Go(side=side, against=Side(by=rng.choice(npcs).name, stat=side.stat), attack=True)
    return NextPhase()
