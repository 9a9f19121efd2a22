"""A big event: three rows, and rounds of five phases whose damage lands all at once."""

from itertools import groupby

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.studio13 import die, scenes
from cinecore.games.studio13.character import Row
from cinecore.games.studio13.conflicts import Conflict
from cinecore.games.studio13.nametags import hurt
from cinecore.games.studio13.sides import number, term
from cinecore.games.studio13.state import INTENTS, NPC_RESULTS, PLAYER_RESULTS, TOTALS, Deed, Round, State
from cinecore.script.lines import Facts
from cinecore.words import Name, counted, infinitive, listed

MOST_NAMED = 6  # a larger crowd is counted instead


def crowd(names: list[str]) -> str:
    return listed(names if len(names) <= MOST_NAMED else [*names[:3], f"{len(names) - 3} others"])


def _begin_round(state: State, number: int) -> None:
    down = [one.name for one in state.characters if not one.determination_left]
    state.round = Round(number=number, down=down)


def _roll_for_npcs(state: State, take: Take, real_die: bool | None) -> None:
    """One roll for each intent. Someone who gave no defence has their bare stat."""
    now = state.require_round()
    for intent in now.intents:
        roll = die.roll(take, state.settings, intent.by, real_die)
        for target in intent.targets:
            defence = now.defences.get(target, state.character(target).stat(intent.stat))
            deed = Deed(
                **intent.model_dump(include={"by", "stat", "power", "doing", "attack"}),
                target=target,
                sum=f"{intent.sum}{term(roll, 'rolled')} = {number(intent.worth + roll)} against {number(defence)}",
                to_beat=defence,
                chance=round(float(die.odds(intent.worth, defence, state.settings)), 4),
                success=die.succeeds(intent.worth + roll, defence, state.settings),
            )
            now.deeds.append(deed)


def _tell_results(state: State, take: Take) -> None:
    """Only once the GM has been through them, since any can be overruled until then."""
    now, row = state.require_round(), None
    for (by, _), group in groupby(now.deeds[now.told :], lambda deed: (deed.by, deed.doing)):
        character, deeds = state.character(by), list(group)
        if len(deeds) > 1:
            _tell_sweep(take, deeds)
        else:
            scenes.tell_deed(take, deeds[0], lead="" if character.npc or character.row == row else character.row or "")
        row = character.row
    now.told = len(now.deeds)


def _tell_sweep(take: Take, deeds: list[Deed]) -> None:
    """One NPC against several is one paragraph."""
    first, caught = deeds[0], list(dict.fromkeys(deed.target for deed in deeds if deed.success))
    events = "sweep_doing" if first.doing else "sweep", "caught" if caught else "none_caught"
    facts: Facts = {"who": first.by, "success": bool(caught), "chance": max(deed.chance for deed in deeds)}
    note = first.sum.rpartition(" against ")[0]
    take.narrate(*events, note=note, facts=facts, who=first.by, doing=infinitive(first.doing), other=crowd(caught))


def _end_round(state: State, take: Take) -> None:
    _tell_results(state, take)
    marks = hurt(state, take, state.damage_due())
    state.keep(sums=[f"Round {state.require_round().number} is over"], marks=marks)
    state.turns += 1


class Stand(Move):
    """Put a character in a row, or with none take them out. An NPC in any row is in the event."""

    any_order = True

    name: str
    row: Row | None

    def check(self, state: State) -> None:
        require(state.character(self.name).row != self.row, f"{self.name} is there already.")

    def apply(self, state: State, take: Take) -> None:
        state.change(self.name, row=self.row)

    def label(self, state: State) -> str:
        return f"{self.name} to {self.row.title()}" if self.row else f"{self.name} sits it out"


class StartEvent(Move):
    heading: Name = "INT. STUDIO 13, THE BIG STAGE - NIGHT"

    def check(self, state: State) -> None:
        require(not state.round, "A big event is under way already.")
        require(state.acting(), "Nobody is standing in a row.")

    def apply(self, state: State, take: Take) -> None:
        _begin_round(state, 1)
        state.ending = None
        scenes.cut_to(state, take, self.heading)
        players, npcs = ([one.name.upper() for one in state.acting(npcs=npcs)] for npcs in (False, True))
        take.narrate("event", *["opposition"] * bool(npcs), who=crowd(players), other=crowd(npcs))

    def label(self, state: State) -> str:
        return "The big event starts"


class NextPhase(Conflict):
    """Whoever has not gone is passed over. After the fifth phase, the round's damage lands."""

    any_order = False

    def check(self, state: State) -> None:
        state.require_round()

    def apply(self, state: State, take: Take) -> None:
        now = state.require_round()
        if now.phase == PLAYER_RESULTS:
            _end_round(state, take)
            _begin_round(state, now.number + 1)
            return
        if now.phase == INTENTS and now.number > 1:
            take.narrate("next_round")
        now.phase += 1
        if now.phase == NPC_RESULTS:
            _roll_for_npcs(state, take, self.real_die)
        if now.phase == TOTALS:
            _tell_results(state, take)

    def label(self, state: State) -> str:
        now = state.require_round()
        return f"End of round {now.number}" if now.phase == PLAYER_RESULTS else f"Phase {now.phase + 1}"


class Overrule(Move):
    """Turn a success into a failure or back, while the GM is narrating it."""

    any_order = True

    deed: int  # its place in the round
    success: bool

    def check(self, state: State) -> None:
        now = state.require_round()
        require(now.told <= self.deed < len(now.deeds), "That result cannot be changed now.")
        require(now.deeds[self.deed].success != self.success, "That is the result already.")

    def apply(self, state: State, take: Take) -> None:
        deeds = state.require_round().deeds
        deeds[self.deed] = deeds[self.deed].but(success=self.success)

    def label(self, state: State) -> str:
        return f"Override: {state.require_round().deeds[self.deed].by} {'succeeds' if self.success else 'fails'}"


class EndEvent(Move):
    """What has been rolled in this round still counts."""

    last_of_the_night: bool = False

    def check(self, state: State) -> None:
        state.require_round()

    def apply(self, state: State, take: Take) -> None:
        if state.require_round().deeds:
            _end_round(state, take)
        rounds = state.require_round().number - (not state.require_round().deeds)
        state.round, state.scene, state.shot = None, "", "used"
        standing = [one.name for one in state.acting()]
        beaten = any(one.row for one in state.npcs) and not state.acting(npcs=True)
        state.ending = "NPCs win" if not standing else "players win" if beaten else "called off"
        take.narrate(state.ending.lower().replace(" ", "_"), who=crowd(standing), note=counted(rounds, "round"))
        if self.last_of_the_night:
            scenes.NewNight().apply(state, take)

    def label(self, state: State) -> str:
        return "The big event ends"
