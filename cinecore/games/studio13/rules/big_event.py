"""A big event: three rows, and rounds of five phases whose damage lands all at once."""

from itertools import groupby

from cinecore.basics.errors import require
from cinecore.basics.words import Name, counted
from cinecore.core.game import Move
from cinecore.core.moves import Overriding
from cinecore.core.take import Take
from cinecore.games.studio13.events import BigEventBegun, BigEventOver, Guarded, NextRound
from cinecore.games.studio13.rules import die, scenes
from cinecore.games.studio13.rules.character import Row
from cinecore.games.studio13.rules.conflicts import Conflict
from cinecore.games.studio13.rules.nametags import drama_mark, hurt
from cinecore.games.studio13.rules.sides import term
from cinecore.games.studio13.rules.state import INTENTS, NPC_RESULTS, PLAYER_RESULTS, TOTALS, Deed, Round, State
from cinecore.games.studio13.terms import number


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
                face=roll,
                total=intent.worth + roll,
                chance=round(float(die.odds(intent.worth, defence, state.settings)), 4),
                success=die.succeeds(intent.worth + roll, defence, state.settings),
            )
            now.deeds.append(deed)


def _tell_results(state: State, take: Take) -> None:
    """Only once the GM has been through them, since any can be overruled until then."""
    now = state.require_round()
    for (by, _), group in groupby(now.deeds[now.told :], lambda deed: (deed.by, deed.doing)):
        character, (first, *more) = state.character(by), group
        row = "opposition" if character.npc else character.row or ""  # they may have stepped out since their go
        if more:  # one NPC against several is one deed
            hits = [deed for deed in (first, *more) if deed.success]
            caught = list(dict.fromkeys(deed.target for deed in hits))
            # It has the numbers of the first who is caught, since theirs is the face that is shown beside them.
            sweep = (hits or [first])[0].but(chance=max(deed.chance for deed in (first, *more)))
            scenes.report_deed(take, sweep, caught, row=row, sweep=True, note=first.sum.rpartition(" against ")[0])
        else:
            scenes.report_deed(take, first, row=row)
    now.told = len(now.deeds)


def _end_round(state: State, take: Take) -> None:
    _tell_results(state, take)
    if guards := state.require_round().pure_defenders:
        take.report(Guarded(), guards)
    _say_what_to_mark(state, hurt(state, take, state.damage_due()))
    state.turns += 1


def _say_what_to_mark(state: State, damage: list[str]) -> None:
    now = state.require_round()
    drama = [drama_mark(state.character(name), spent) for name, spent in now.drama.items() if spent]
    state.keep(sums=[f"Round {now.number} is over"], marks=damage + drama)
    state.round_result = state.latest_result()


class Stand(Move[State]):
    """Put a character in a row, or with none take them out. An NPC in any row is in the event."""

    any_order = True

    name: str
    row: Row | None

    def check(self, state: State) -> None:
        require(state.character(self.name).row != self.row, f"{self.name} is there already.")

    def apply(self, state: State, take: Take) -> None:
        state.change(self.name, row=self.row)

    def named_in(self, state: State) -> str:
        return f"{self.name} to {self.row.title()}" if self.row else f"{self.name} sits it out"


class StartEvent(Move[State]):
    """Start a big event with everyone who stands in a row."""

    label = "The big event starts"

    heading: Name = "INT. STUDIO 13, THE BIG STAGE - NIGHT"

    def check(self, state: State) -> None:
        require(not state.round, "A big event is under way already.")
        require(state.acting(), "Nobody is standing in a row.")

    def apply(self, state: State, take: Take) -> None:
        _begin_round(state, 1)
        state.ending, state.round_result = None, None
        scenes.cut_to(state, take, self.heading)
        players = [one.name for one in state.acting()]
        npcs = [one.name for one in state.acting(npcs=True)]
        take.report(BigEventBegun(), players, npcs)


class NextPhase(Conflict):
    """Go on to the next phase, passing over whoever has not gone. After the fifth, the round's damage lands."""

    any_order = False

    def check(self, state: State) -> None:
        state.require_round()

    def apply(self, state: State, take: Take) -> None:
        """Roll for the NPCs, tell the results or end the round, as the phase calls for."""
        now = state.require_round()
        if now.phase == PLAYER_RESULTS:
            _end_round(state, take)
            _begin_round(state, now.number + 1)
            return
        if now.phase == INTENTS and now.number > 1:
            take.report(NextRound(round=now.number))
        now.phase, state.round_result = now.phase + 1, None
        if now.phase == NPC_RESULTS:
            _roll_for_npcs(state, take, self.real_die)
        if now.phase == TOTALS:
            _tell_results(state, take)

    def named_in(self, state: State) -> str:
        now = state.require_round()
        return f"End of round {now.number}" if now.phase == PLAYER_RESULTS else f"Phase {now.phase + 1}"


class Overrule(Overriding[State]):
    """Turn a success into a failure or back, while the GM is narrating it."""

    any_order = True

    deed: int  # its place in the round
    success: bool

    def check(self, state: State) -> None:
        now = state.require_round()
        require(now.told <= self.deed < len(now.deeds), "That result cannot be changed now.")
        require(now.deeds[self.deed].success != self.success, "That is the result already.")

    def override(self, state: State, take: Take) -> None:
        deeds = state.require_round().deeds
        deeds[self.deed] = deeds[self.deed].but(success=self.success)

    def describe(self, state: State) -> str:
        verb = "succeeds" if self.success else "fails"
        return f"{state.require_round().deeds[self.deed].by} {verb}"


class EndEvent(Move[State]):
    """End the big event. What has been rolled in this round still counts."""

    label = "The big event ends"

    last_of_the_night: bool = False

    def check(self, state: State) -> None:
        state.require_round()

    def apply(self, state: State, take: Take) -> None:
        """Let this round's damage land, and tell who has won."""
        now = state.require_round()
        rounds = now.number - 1
        if now.deeds:
            _end_round(state, take)
            rounds += 1
        elif any(now.drama.values()):
            _say_what_to_mark(state, [])
        state.round, state.scene, state.shot = None, "", "used"
        standing = [one.name for one in state.acting()]
        if not standing:
            state.ending = "NPCs win"
        elif any(one.row for one in state.npcs) and not state.acting(npcs=True):
            state.ending = "players win"
        else:
            state.ending = "called off"
        fallen = [one.name for one in state.players if one.row and not one.away and one.name not in standing]
        take.report(BigEventOver(ending=state.ending), standing, fallen, note=counted(rounds, "round"))
        if self.last_of_the_night:
            scenes.NewNight().apply(state, take)
