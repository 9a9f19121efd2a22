"""A round: the buzzers, the point, and what to do when the table is stuck."""

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cineplexity.events import Called, Discarded, Later, NoPoint, PointMoved, Scored, Standings, Stuck
from cinecore.games.cineplexity.rules import dealing, scenes
from cinecore.games.cineplexity.rules.cards import MOST_ON_THE_TABLE, Card
from cinecore.games.cineplexity.rules.state import Decision, State
from cinecore.script.events import Weight


class Ruling(Move[State]):
    """Something that the round's director does: at the laptop, or with `by` from their own phone."""

    own = True

    by: str = ""

    def check(self, state: State) -> None:
        state.require_playing()
        require(self.by in ("", state.director), f"{state.director} directs this round.")


class Point(Ruling):
    """Give the round to a player. No title is ever refused: the app warns, and the director decides."""

    label = "{to} scores"

    to: str
    title: Phrase = ""

    def check(self, state: State) -> None:
        super().check(state)
        state.require_round()
        state.require_may_score(self.to, state.director)

    def apply(self, state: State, take: Take) -> None:
        """Hand over the older card, and start the next round unless that was the winning point."""
        decision = Decision(
            to=self.to, title=self.title, after=state.last_title, director=state.director, cards=state.table
        )
        state.discards += state.table[1:-1]
        state.table, state.turns = state.table[-1:], state.turns + 1
        _award(state, take, decision)
        self._tell(state, take)
        scenes.look_for_a_winner(state, take)
        if not state.ending:
            _next_round(state, take)

    def _tell(self, state: State, take: Take) -> None:
        if self.title:
            called = f"{self.title}!" if self.title[-1].isalnum() else self.title
            take.write("dialogue", called, take.about(Called(title=self.title), self.to), speaker=self.to, answers=True)
        scorer = state.player(self.to)
        best_rival = max(player.points for player in state.players if player is not scorer)
        remark = _remark(scorer.points, best_rival, state.target)
        scored = Scored(
            outcome="success",
            weight=Weight.NOTABLE if remark else Weight.ORDINARY,
            title=self.title,
            points=scorer.points,
            best_rival=best_rival,
            remark=remark,
        )
        take.report(scored, self.to, state.director, note=f"{scorer.points} of {state.target}")


def _award(state: State, take: Take, decision: Decision) -> None:
    winner = state.player(decision.to)
    winner.points += 1
    for card in decision.cards[:1]:
        _lift(state, card)
        winner.cards.append(card)
    decision.listed = scenes.note_title(state, take, decision.title)
    state.decision, state.last_title = decision, decision.title


def _lift(state: State, card: Card) -> None:
    """Pick a card up, wherever it has got to."""
    for pile in state.piles:
        if card in pile:
            pile.remove(card)


def _remark(points: int, best_rival: int, target: int) -> str:
    """Say what a point means for the game, if anything."""
    if points >= target:
        return ""
    remarks = {
        "match_point": points == target - 1,
        "lead": points == best_rival + 1 > 2,
        "level": points == best_rival > 2,
    }
    return next((remark for remark, fits in remarks.items() if fits), "")


def _next_round(state: State, take: Take) -> None:
    state.director, state.buzzes = state.next_to(state.director), []
    state.paused = state.settings.pause
    if not state.paused:
        _open_round(state, take)


def _open_round(state: State, take: Take) -> None:
    """Turn up the next card, after a new heading if the table has been round twice. A pause keeps its talk."""
    if state.turns % (2 * len(state.present)) == 0:
        take.report(Later())
        take.report(Standings(points=state.leaders[0].points), [player.name for player in state.leaders])
    dealing.turn_up(state, take)


class NextCard(Ruling):
    """End the pause after a point, which makes that point final."""

    label = "Next card"

    def check(self, state: State) -> None:
        super().check(state)
        require(state.paused, "The round has begun already.")

    def apply(self, state: State, take: Take) -> None:
        state.decision = None
        _open_round(state, take)


class ThirdCard(Ruling):
    """Add a third card for a table that is stuck. Any two of the three will then do."""

    label = "Third card"

    def check(self, state: State) -> None:
        super().check(state)
        state.require_round()
        require(state.table, "The app is only keeping score.")
        require(len(state.table) < MOST_ON_THE_TABLE, "There is no fourth card: discard these three.")

    def apply(self, state: State, take: Take) -> None:
        state.decision = None
        take.report(Stuck(), state.director)
        dealing.turn_up(state, take, MOST_ON_THE_TABLE)


class Discard(Ruling):
    """Give up on three cards, and turn up two new ones. The director stays."""

    label = "Discard all three"

    def check(self, state: State) -> None:
        super().check(state)
        require(len(state.table) == MOST_ON_THE_TABLE, "A third card comes first.")

    def apply(self, state: State, take: Take) -> None:
        state.turns += 1
        take.report(Discarded(), state.director)
        dealing.deal_afresh(state, take)


class ChangeDecision(Move[State]):
    """Give the latest point to someone else, or mend its title. With no `to`, that round is played on."""

    to: str = ""
    title: Phrase = ""

    def check(self, state: State) -> None:
        require(not state.ending, "The credits have rolled; undo the last move to change it.")
        old = require(state.decision, "There is no point that can still be changed.")
        require((self.to, self.title) != (old.to, old.title), "That is the decision already.")
        if self.to:
            state.require_may_score(self.to, old.director)

    def apply(self, state: State, take: Take) -> None:
        """Take the point back, and give it again as now decided."""
        assert state.decision
        old, loser = state.decision, state.player(state.decision.to)
        loser.points -= 1
        if old.listed:
            state.watch_list.remove(old.title)
        if not self.to:
            take.report(NoPoint(), old.director, old.to)
            self._play_on(state, take, old)
            return
        if self.to != old.to:
            take.report(PointMoved(), self.to, old.to)
        if self.title not in ("", old.title):
            call = take.about(Called(title=self.title), self.to)
            take.write("dialogue", self.title, call, speaker=self.to, aside="of that round", answers=True)
        _award(state, take, old.model_copy(update={"to": self.to, "title": self.title}))
        scenes.look_for_a_winner(state, take)
        if not (state.ending or state.paused or len(state.table) == 2):
            dealing.turn_up(state, take)

    def named_in(self, state: State) -> str:
        return f"The point goes to {self.to}" if self.to else "The point is taken back"

    def _play_on(self, state: State, take: Take, old: Decision) -> None:
        for card in old.cards:
            _lift(state, card)
        state.deck += state.table
        state.table, state.last_title, state.decision = old.cards, old.after, None
        state.turns -= 1
        if not state.player(old.director).away:
            state.director = old.director
        dealing.turn_up(state, take)


class Buzz(Move[State]):
    """Ask to be heard. The director sees who was first."""

    label = "{by} buzzes"
    any_order = own = True

    by: str
    turn: int | None = None  # the round on the player's screen, so that a late buzz does not jump the next queue

    def check(self, state: State) -> None:
        state.require_round()
        state.require_may_score(self.by, state.director)
        require(self.turn in (None, state.turns), "That round is over.")
        require(self.by not in state.buzzes, f"{self.by} has buzzed already.")

    def apply(self, state: State, take: Take) -> None:
        state.buzzes.append(self.by)


class ClearBuzzers(Ruling):
    """Empty the queue of buzzes. Wrong calls cost nothing, so everyone may try again."""

    label = "Buzzers cleared"
    any_order = True

    def check(self, state: State) -> None:
        super().check(state)
        require(state.buzzes, "Nobody has buzzed.")

    def apply(self, state: State, take: Take) -> None:
        state.buzzes.clear()
