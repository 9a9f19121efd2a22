"""After the last Scene: ratings, ballots and Experience."""

from collections import Counter
from fractions import Fraction
from math import ceil

from cinecore.basics.errors import require
from cinecore.basics.words import Name, counted, listed
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.files import Whole
from cinecore.games.cinemania.events.careers import BEST_ACTOR, Awarded, ExperienceEarned
from cinecore.games.cinemania.movies.movie import Positive
from cinecore.games.cinemania.rules.actor import ActorSheet, Condition, FilmCredit, Rating
from cinecore.games.cinemania.rules.state import Ballot, State

RATINGS: dict[Rating, Fraction] = {
    "poorly": Fraction(1, 2),
    "adequately": Fraction(1),
    "very well": Fraction(3, 2),
    "outstanding": Fraction(2),
}


def experience(paid: int, rating: Rating, best_actor: bool = False) -> int:
    """Give the white chips that a Role earns, from what it cost and how well it was played."""
    require(rating in RATINGS, f'The rating is {listed(RATINGS, "or")}, not "{rating}".')
    return ceil(paid * RATINGS[rating]) * (2 if best_actor else 1)


def earnings(actor: ActorSheet) -> int:
    """Give the Experience that an Actor is due, with their Advantages and Flaws."""
    extra = sum(trait.amount for trait in actor.traits("experience"))
    return max(0, experience(actor.paid, actor.rating) + extra) * (2 if actor.best_actor else 1)


def ending(state: State) -> str:
    """Say how many of the cast survive the Movie: all, some or none."""
    dead = [actor.condition is Condition.DEAD for actor in state.players if actor.role]
    if not any(dead):
        return "all survive"
    return "none survive" if all(dead) else "some survive"


def _open(state: State) -> Ballot:
    return require(state.ballot, "No ballot is open.")


class Rate(Move[State]):
    """Say how well an Actor played their Role."""

    label = "{name}'s rating: {rating}"
    any_order = True

    name: str
    rating: Rating

    def check(self, state: State) -> None:
        state.require_phase("wrap")
        require(state.player(self.name).role, f"{self.name} was not in this Movie.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.name).rating = self.rating


class OpenBallot(Move[State]):
    """Open a secret ballot: for Best Actor at the wrap, or between Movies for an award with a prize."""

    label = "The ballot for {category}"

    category: Name = BEST_ACTOR
    prize: Whole = 0

    def check(self, state: State) -> None:
        state.require_phase("wrap", "troupe")
        state.require_no_ballot()
        if state.phase == "wrap":
            require(self == OpenBallot(), "Awards come once Experience has been paid.")
            require(not any(actor.best_actor for actor in state.players), "Best Actor has been decided.")
        else:
            require(any(actor.films for actor in state.players), "Awards come after a Movie.")

    def apply(self, state: State, take: Take) -> None:
        nominees = [a.name for a in state.players if (a.role if state.phase == "wrap" else a.films)]
        state.ballot = Ballot(category=self.category, prize=self.prize, nominees=nominees)


class Vote(Move[State]):
    """Cast a secret vote. Voting for oneself is allowed."""

    label = "{by} votes"
    any_order = own = True

    by: str
    choice: str

    def check(self, state: State) -> None:
        ballot = _open(state)
        require(not state.player(self.by).away, f"{self.by} has left the table.")
        require(self.by not in state.votes, f"{self.by} has voted already.")
        require(self.choice in ballot.nominees, f"{self.choice} is not in the running.")

    def apply(self, state: State, take: Take) -> None:
        state.votes[self.by] = self.choice


class Bribe(Move[State]):
    """Give chips to a voter. It binds nobody, and it is done in plain sight."""

    any_order = own = True

    by: str
    to: str
    chips: Positive = 1

    def check(self, state: State) -> None:
        _open(state)
        actor = state.player(self.by)
        require(state.player(self.to) is not actor, f"{self.by} needs someone else to bribe.")
        require(self.chips <= actor.white + actor.bank, f"{self.by} has {counted(actor.white + actor.bank, 'chip')}.")

    def apply(self, state: State, take: Take) -> None:
        """Move the chips, from the hand first and then from the bank."""
        actor = state.player(self.by)
        from_hand = min(self.chips, actor.white)
        actor.white -= from_hand
        actor.bank -= self.chips - from_hand
        state.player(self.to).bank += self.chips

    def named_in(self, state: State) -> str:
        return f"{self.by} slips {self.to} {counted(self.chips, 'chip')}"


class CloseBallot(Move[State]):
    """Count the votes. Whoever has not voted abstains, and the Director breaks a tie."""

    def check(self, state: State) -> None:
        _open(state)

    def apply(self, state: State, take: Take) -> None:
        ballot, votes = _open(state), Counter(state.votes.values())
        state.ballot, state.votes = None, {}
        if not votes:
            return
        best = [name for name in ballot.nominees if votes[name] == max(votes.values())]
        winner = state.player(best[0] if len(best) == 1 else take.ask("The vote is tied. Who wins?", best))
        award = take.about(Awarded(category=ballot.category, votes=votes[winner.name]), winner.name)
        take.write("credit", f"{ballot.category}: {winner.billing}", award, note=counted(votes[winner.name], "vote"))
        if state.phase == "wrap":
            winner.best_actor = True
        else:
            winner.bank += ballot.prize
            *earlier, last = winner.films
            winner.films = (*earlier, last.model_copy(update={"awards": [*last.awards, ballot.category]}))

    def named_in(self, state: State) -> str:
        return f"The votes for {_open(state).category} are counted"


class PayExperience(Move[State]):
    """Experience and the chips in hand go to the bank, and the dead get up."""

    label = "Experience is paid"

    def check(self, state: State) -> None:
        state.require_phase("wrap")
        state.require_no_ballot()

    def apply(self, state: State, take: Take) -> None:
        """Pay everyone, and add the Movie to their filmographies."""
        assert state.movie
        state.phase, state.ending = "troupe", ending(state)
        for actor in state.players:
            if actor.role:
                film = FilmCredit(
                    title=state.movie.title,
                    role=actor.role.name,
                    paid=actor.paid,
                    rating=actor.rating,
                    experience=earnings(actor),
                    screen_presence=actor.screen_presence,
                    star_power=actor.star_power,
                    awards=[BEST_ACTOR] if actor.best_actor else [],
                )
                actor.films += (film,)
                actor.bank += actor.white + film.experience
                earned = take.about(ExperienceEarned(chips=film.experience), actor.name)
                take.write("log", f"{actor.name} earns {counted(film.experience, 'chip')} of Experience", earned)
            actor.white = actor.red = 0
