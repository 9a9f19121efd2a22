"""Against an Actor or a Feature Role: both play face down, and the higher total wins."""

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania import deck, rewrites, turns
from cinecore.games.cinemania.actions import Attempt, turn_over
from cinecore.games.cinemania.chips import give_white, hit
from cinecore.games.cinemania.extended import advance, require_task
from cinecore.games.cinemania.state import Contest, Result, State
from cinecore.games.cinemania.totals import total, written
from cinecore.words import Phrase, infinitive


def _running(state: State) -> Contest:
    return require(state.contest, "No contest is on.")


class Oppose(Move):
    by: str
    rival: str
    ability: str | None = None  # as declared; what counts is the one played with the card
    doing: Phrase = ""
    extended: bool = False  # a try at the Actor's extended Action

    def check(self, state: State) -> None:
        state.require_standing(self.by)
        state.require_standing(self.rival)
        self.check_opening(state)

    def check_opening(self, state: State) -> None:
        state.holder(self.by).ability(self.ability)
        require(self.by != self.rival, f"{self.by} needs someone else to oppose.")
        state.require_no_contest()
        if self.extended:
            require_task(state.holder(self.by))
            turns.require_go(state, self.by)

    def apply(self, state: State, take: Take) -> None:
        self.open(state)
        who, rival = state.holder(self.by).cue, state.holder(self.rival).cue
        take.narrate("contest_doing" if self.doing else "contest", who=who, rival=rival, doing=infinitive(self.doing))

    def open(self, state: State, *, attack: bool = False, damage: int | None = None) -> None:
        state.contest = Contest(by=self.by, rival=self.rival, extended=self.extended, attack=attack, damage=damage)
        state.contest.ability, state.result = self.ability, None

    def label(self, state: State) -> str:
        return f"{self.by} takes on {self.rival}"


class PlayFaceDown(Attempt):
    """Both cards are turned over when the second is down."""

    any_order = own = True

    def open_to(self, seat: str) -> bool:
        return super().open_to(seat) and not self.bonus

    def check(self, state: State) -> None:
        contest = _running(state)
        require(self.by in contest.sides, f"{self.by} is not in this contest.")
        require(not contest.tied, "The Director must settle the tie first.")
        require(self.by not in state.face_down, f"{self.by}'s card is down.")
        state.require_standing(self.by)
        self.check_play(state)

    def apply(self, state: State, take: Take) -> None:
        state.face_down[self.by] = self.play
        if len(state.face_down) == 2:
            _reveal(state, take)

    def label(self, state: State) -> str:
        return f"{self.by} plays face down"


def _reveal(state: State, take: Take) -> None:
    contest = _running(state)
    sides = [state.holder(contest.by), state.holder(contest.rival)]
    plays, state.face_down = state.face_down, {}
    terms = [turn_over(state, take, actor, plays[actor.name], "rivals") for actor in sides]
    sums = [f"{actor.cue}: {written(side)}" for actor, side in zip(sides, terms, strict=True)]
    margin = total(terms[0]) - total(terms[1])
    state.turns += 1
    if not margin:
        contest.tied = True
        contest.ability, contest.rival_ability = (plays[actor.name].ability for actor in sides)
        state.result = Result(sums=[*sums, "A tie."], success=None)
        take.narrate("tie", who=sides[0].cue, rival=sides[1].cue, note="; ".join(sums))
        return
    winner, loser = sides if margin > 0 else sides[::-1]
    state.result = Result(sums=[*sums, f"{winner.cue} wins."], success=margin > 0)
    won = plays[winner.name]
    if not contest.rewrite:
        give_white(state, winner, int(not won.chips))
        winner.note_outcome(True)
        loser.note_outcome(False)
        event = ("attack_hits" if margin > 0 else "attack_fails") if contest.attack else "contest_won"
        event, ability = event + "_with" * bool(won.ability), winner.knack(won.ability)
        take.narrate(event, note="; ".join(sums), who=winner.cue, rival=loser.cue, ability=ability)
    if contest.attack and margin > 0:
        hit(state, take, loser, contest.damage, by=winner, ability=won.ability)
    if contest.extended:
        advance(take, sides[0], margin > 0)
    _close(state, take, won=margin > 0)


def _close(state: State, take: Take, *, won: bool) -> None:
    contest = _running(state)
    actor = state.holder(contest.by)
    state.contest, state.face_down = None, {}
    if contest.rewrite:
        director = state.holder(contest.rival)
        deck.hand_back(state, director)
        state.features.remove(director)
        rewrites.settle(state, take, made=won)
        return
    turns.acted(state, actor)


class ReplayTie(Move):
    def check(self, state: State) -> None:
        require(_running(state).tied, "There is no tie.")

    def apply(self, state: State, take: Take) -> None:
        _running(state).tied = False

    def label(self, state: State) -> str:
        return "The tie is replayed"


class Deadlock(Move):
    """Nobody wins: after a tie, or because the contest is called off."""

    def check(self, state: State) -> None:
        _running(state)

    def apply(self, state: State, take: Take) -> None:
        contest = _running(state)
        if not contest.rewrite:
            take.narrate("deadlock", who=state.holder(contest.by).cue, rival=state.holder(contest.rival).cue)
        _close(state, take, won=False)

    def label(self, state: State) -> str:
        return "A deadlock"
