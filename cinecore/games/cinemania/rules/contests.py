"""Against an Actor or a Feature Role: both play face down, and the higher total wins."""

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.actions import ContestBegun, Deadlocked, Showdown
from cinecore.games.cinemania.rules import deck, rewrites, turns
from cinecore.games.cinemania.rules.actions import Attempt, turn_over
from cinecore.games.cinemania.rules.actor import Actor, Try
from cinecore.games.cinemania.rules.chips import give_white, hit
from cinecore.games.cinemania.rules.entrances import bring_on
from cinecore.games.cinemania.rules.extended import advance, require_task
from cinecore.games.cinemania.rules.handouts import clear_the_screen
from cinecore.games.cinemania.rules.progress import Stakes
from cinecore.games.cinemania.rules.state import Contest, Result, State
from cinecore.games.cinemania.rules.totals import total, written
from cinecore.script.events import outcome_of


def _running(state: State) -> Contest:
    return require(state.contest, "No contest is on.")


class Oppose(Move[State]):
    """Start a contest against an Actor or a Feature Role."""

    label = "{by} takes on {rival}"

    by: str
    rival: str
    ability: str | None = None  # as declared; what counts is the one played with the card
    doing: Phrase = ""
    extended: bool = False  # a try at the Actor's extended Action
    obstacle: Phrase = ""  # the one of the Scene's that a win overcomes
    clue: Phrase = ""  # the one of the Scene's that a win finds

    @property
    def stakes(self) -> Stakes:
        """What a win brings. The table hears nothing of it."""
        return Stakes(obstacle=self.obstacle, clue=self.clue)

    def check(self, state: State) -> None:
        state.require_standing(self.by)
        state.require_standing(self.rival)
        self.check_opening(state)

    def check_opening(self, state: State) -> None:
        """Refuse a second contest, one against oneself, or an extended try out of turn."""
        state.holder(self.by).ability(self.ability)
        require(self.by != self.rival, f"{self.by} needs someone else to oppose.")
        state.require_no_contest()
        state.require_clue(self.clue)
        state.require_no_retake(self.by)
        if state.holder(self.rival).can_act:
            state.require_no_retake(self.rival)
        if self.extended:
            require_task(state.holder(self.by))
            turns.require_go(state, self.by)

    def apply(self, state: State, take: Take) -> None:
        self.meet(state, take)
        self.open(state)
        take.report(ContestBegun(doing=state.aloud(self.doing)), self.by, self.rival)

    def meet(self, state: State, take: Take) -> None:
        """Bring both sides into the Scene and onto the big screen, and drop any Action that was set for them."""
        sides = [state.holder(self.by), state.holder(self.rival)]
        bring_on(state, take, [side.cue for side in sides])
        clear_the_screen(state)
        for side in sides:
            state.calls.pop(side.name, None)
        state.proposals.pop(self.by, None)

    def open(self, state: State, *, attack: bool = False, damage: int | None = None) -> None:
        """Wait for both sides' cards."""
        state.contest = Contest(by=self.by, rival=self.rival, extended=self.extended, attack=attack, damage=damage)
        state.contest.ability, state.contest.doing, state.result = self.ability, state.aloud(self.doing), None
        state.stakes = self.stakes


class PlayFaceDown(Attempt):
    """Lay a card down in a contest. Both are turned over when the second is down."""

    label = "{by} plays face down"
    any_order = own = True

    def open_to(self, seat: str) -> bool:
        """Let a player lay their own card, but not award themself a bonus."""
        return super().open_to(seat) and not self.bonus

    def check(self, state: State) -> None:
        contest = _running(state)
        require(self.by in contest.sides, f"{self.by} is not in this contest.")
        require(not contest.tied, "The Director must settle the tie first.")
        require(self.by not in state.face_down, f"{self.by}'s card is down.")
        state.require_standing(self.by)
        self.check_play(state)

    def apply(self, state: State, take: Take) -> None:
        """Lay the card down, and settle the contest if it is the second."""
        state.face_down[self.by] = self.play
        if len(state.face_down) == 2:
            _reveal(state, take)


def _reveal(state: State, take: Take) -> None:
    contest = _running(state)
    actor, rival = state.holder(contest.by), state.holder(contest.rival)
    plays, state.face_down = state.face_down, {}
    their_card = plays[rival.name].card  # with real cards, it may have yet to be asked for
    ours = turn_over(state, take, actor, plays[actor.name], "rivals", on_table=[their_card] if their_card else [])
    theirs = turn_over(state, take, rival, plays[rival.name], "rivals", on_table=ours.cards)
    # Only now, or a reshuffle could deal one side's cards to the other.
    deck.discard(state, take, actor, ours.cards)
    deck.discard(state, take, rival, theirs.cards)
    sums = [f"{actor.cue}: {written(ours.terms)}", f"{rival.cue}: {written(theirs.terms)}"]
    margin, note = total(ours.terms) - total(theirs.terms), "; ".join(sums)
    showdown = take.about(
        Showdown(
            outcome=outcome_of(margin > 0) if margin else "tie",
            attack=contest.attack,
            doing=contest.doing,
            ability=plays[actor.name].ability or "",
            cards=ours.cards,
            total=total(ours.terms),
            rival_ability=plays[rival.name].ability or "",
            rival_cards=theirs.cards,
            rival_total=total(theirs.terms),
        ),
        actor.name,
        rival.name,
    )
    state.turns += 1
    if not margin:
        contest.tied = True
        contest.ability, contest.rival_ability = plays[actor.name].ability, plays[rival.name].ability
        state.result = Result(sums=[*sums, "A tie."], success=None)
        take.report(showdown, note=note)
        return
    won = margin > 0
    winner, loser = (actor, rival) if won else (rival, actor)
    winning = plays[winner.name]
    state.result = Result(sums=[*sums, f"{winner.cue} wins."], success=won, doing=contest.doing)
    state.result.winner, state.result.loser = winner.name, loser.name
    if contest.rewrite:  # the script tells only what becomes of the Rewrite
        take.write("log", f"{winner.name} wins the contest for the Rewrite", showdown, note=note)
    else:
        state.result.earned = 0 if winning.chips else 1
        give_white(state, winner, state.result.earned)
        take.report(showdown, note=note)
        _note_outcomes(state, winner, loser)
    if contest.attack and won:
        hit(state, take, loser, contest.damage, by=winner, ability=winning.ability)
    if contest.extended:
        advance(take, actor, won)
    _close(state, take, won=won)


def _note_outcomes(state: State, winner: Actor, loser: Actor) -> None:
    contest = _running(state)
    attacked = contest.attack and loser.name == contest.by
    tried = Try(kind="attack" if attacked else "contest", rival=winner.name, damage=contest.damage)
    winner.note_outcome(True, tried)
    loser.note_outcome(False, tried)
    state.note_success(winner)
    # A Scene's obstacles and clues are there for the Actors, whichever side began it.
    seeker = state.holder(contest.by)
    if seeker.featured:
        seeker = state.holder(contest.rival)
    if state.stakes and seeker is winner:
        state.win(winner, state.stakes)


def _close(state: State, take: Take, *, won: bool) -> None:
    contest = _running(state)
    state.contest, state.stakes, state.face_down = None, None, {}
    if contest.rewrite:
        director = state.holder(contest.rival)
        deck.hand_back(state, director)
        state.features.remove(director)
        rewrites.settle(state, take, made=won)
    else:
        turns.acted(state, state.holder(contest.by))


class ReplayTie(Move[State]):
    """Have both sides of a tied contest play again."""

    label = "The tie is replayed"

    def check(self, state: State) -> None:
        require(_running(state).tied, "There is no tie.")

    def apply(self, state: State, take: Take) -> None:
        _running(state).tied = False


class Deadlock(Move[State]):
    """Nobody wins: after a tie, or because the contest is called off."""

    label = "A deadlock"

    def check(self, state: State) -> None:
        _running(state)

    def apply(self, state: State, take: Take) -> None:
        contest = _running(state)
        if not contest.rewrite:
            take.report(Deadlocked(outcome="tie"), contest.by, contest.rival)
        _close(state, take, won=False)
