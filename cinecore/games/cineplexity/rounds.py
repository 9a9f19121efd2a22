"""A round: the buzzers, the point, and what to do when the table is stuck."""

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cineplexity import dealing, scenes
from cinecore.games.cineplexity.cards import MOST_ON_THE_TABLE, Card
from cinecore.games.cineplexity.state import Decision, Player, State
from cinecore.words import Phrase, counted, listed


class Ruling(Move):
    """Something that the round's director does: at the laptop, or with `by` from their own phone."""

    own = True

    by: str = ""

    def check(self, state: State) -> None:
        state.require_playing()
        require(self.by in ("", state.director), f"{state.director} directs this round.")


class Point(Ruling):
    """No title is ever refused: the app warns, and the director decides."""

    to: str
    title: Phrase = ""

    def check(self, state: State) -> None:
        super().check(state)
        state.require_round()
        state.require_may_score(self.to, state.director)

    def apply(self, state: State, take: Take) -> None:
        decision = Decision(
            to=self.to, title=self.title, after=state.last_title, director=state.director, cards=state.table
        )
        state.discards += state.table[1:-1]
        state.table, state.turns = state.table[-1:], state.turns + 1
        _award(state, take, decision)
        if self.title:
            take.write("dialogue", self.title + "!" * self.title[-1].isalnum(), speaker=self.to)
        told = "point" if self.title else "untitled_point"
        events = [told, *_standing(state, state.player(self.to))]
        score = f"{state.player(self.to).points} of {state.target}"
        take.narrate(*events, who=self.to, director=state.director, note=score)
        scenes.look_for_a_winner(state, take)
        if not state.ending:
            _next_round(state, take)

    def label(self, state: State) -> str:
        return f"{self.to} scores"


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


def _standing(state: State, scorer: Player) -> list[str]:
    """What this point means, if it is worth a remark."""
    best_rival = max(player.points for player in state.players if player is not scorer)
    remarks = {
        "match_point": scorer.points == state.target - 1,
        "first_point": scorer.points == 1 and not best_rival,
        "off_the_mark": scorer.points == 1 and best_rival > 2,
        "lead": scorer.points == best_rival + 1,
        "level": scorer.points == best_rival > 1,
    }
    return [event for event, fits in remarks.items() if fits and scorer.points < state.target][:1]


def _next_round(state: State, take: Take) -> None:
    state.director, state.buzzes = state.next_to(state.director), []
    if state.turns % (2 * len(state.present)) == 0:
        take.write("heading", take.phrase("later"))
        leaders = state.leaders
        who, points = listed(player.name for player in leaders), counted(leaders[0].points, "point")
        take.narrate("time_passes", "one_ahead" if len(leaders) == 1 else "several_ahead", who=who, points=points)
    state.paused = state.settings.pause
    if not state.paused:
        dealing.turn_up(state, take)


class NextCard(Ruling):
    """Ends the pause after a point, and makes that point final."""

    def check(self, state: State) -> None:
        super().check(state)
        require(state.paused, "The round has begun already.")

    def apply(self, state: State, take: Take) -> None:
        state.decision = None
        dealing.turn_up(state, take)

    def label(self, state: State) -> str:
        return "Next card"


class ThirdCard(Ruling):
    def check(self, state: State) -> None:
        super().check(state)
        state.require_round()
        require(state.table, "The app is only keeping score.")
        require(len(state.table) < MOST_ON_THE_TABLE, "There is no fourth card: discard these three.")

    def apply(self, state: State, take: Take) -> None:
        state.decision = None
        take.narrate("stuck", director=state.director)
        dealing.turn_up(state, take, MOST_ON_THE_TABLE)

    def label(self, state: State) -> str:
        return "Third card"


class Discard(Ruling):
    def check(self, state: State) -> None:
        super().check(state)
        require(len(state.table) == MOST_ON_THE_TABLE, "A third card comes first.")

    def apply(self, state: State, take: Take) -> None:
        state.turns += 1
        take.narrate("discard", director=state.director)
        dealing.deal_afresh(state, take)

    def label(self, state: State) -> str:
        return "Discard all three"


class ChangeDecision(Move):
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
        assert state.decision
        old, loser = state.decision, state.player(state.decision.to)
        loser.points -= 1
        if old.listed:
            state.watch_list.remove(old.title)
        if not self.to:
            take.narrate("dispute", "no_point", director=old.director, loser=old.to)
            self._play_on(state, take, old)
            return
        if self.to != old.to:
            take.narrate("dispute", "point_moves", director=old.director, loser=old.to, who=self.to)
        if self.title not in ("", old.title):
            take.write("dialogue", self.title, speaker=self.to, aside="for the record")
        _award(state, take, old.model_copy(update={"to": self.to, "title": self.title}))
        scenes.look_for_a_winner(state, take)
        if not (state.ending or state.paused or len(state.table) == 2):
            dealing.turn_up(state, take)

    def label(self, state: State) -> str:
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


class Buzz(Move):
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

    def label(self, state: State) -> str:
        return f"{self.by} buzzes"


class ClearBuzzers(Ruling):
    """Wrong calls cost nothing, so everyone may try again."""

    any_order = True

    def check(self, state: State) -> None:
        super().check(state)
        require(state.buzzes, "Nobody has buzzed.")

    def apply(self, state: State, take: Take) -> None:
        state.buzzes.clear()

    def label(self, state: State) -> str:
        return "Buzzers cleared"
