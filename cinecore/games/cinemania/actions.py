"""Actions against the Movie and its Extras."""

from typing import Annotated, Literal

from pydantic import Field

from cinecore.cards import Card, Suit
from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania import deck
from cinecore.games.cinemania.actor import Actor
from cinecore.games.cinemania.chips import give_white
from cinecore.games.cinemania.movie import Small
from cinecore.games.cinemania.state import Play, Result, State
from cinecore.games.cinemania.totals import Term, card_terms, modifiers, total, written
from cinecore.games.cinemania.traits import Opposition
from cinecore.words import Phrase, mid_sentence, named


class Attempt(Move):
    """A card from the hand, and all that must be declared before it is played."""

    by: str
    card: Card | None = None  # with real cards it may be left out, and the app asks
    ability: str | None = None
    chips: Small = 0
    bonus: Small = 0  # for good narration
    penalty: Small = 0  # for a task that needs training

    @property
    def play(self) -> Play:
        return Play(card=self.card, ability=self.ability, chips=self.chips, bonus=self.bonus, penalty=self.penalty)

    def check_play(self, state: State) -> None:
        actor = state.holder(self.by)
        actor.ability(self.ability)
        state.require_white(actor, self.chips)
        if not state.settings.real_cards:
            require(self.card, f"{self.by} must choose a card.")
            require(self.card in actor.hand, f"{self.by} does not hold {self.card}.")


def trump_of(state: State, actor: Actor, play: Play) -> Suit | None:
    ability = actor.ability(play.ability)
    return ability.suit if ability and (state.settings.feature_trumps or actor not in state.features) else None


def turn_over(state: State, take: Take, actor: Actor, play: Play, against: Opposition) -> list[Term]:
    """Pay the chips, play the card, draw what it earns, and refill the hand."""
    cards = [play.card or deck.draw(state, take, f"Which card did {actor.name} play?")]

    def draw(question: str) -> str:
        cards.append(deck.draw(state, take, question))
        return cards[-1]

    # A face-down play may have lost some of its chips while it lay there.
    play = play.model_copy(update={"chips": min(play.chips, actor.white)})
    actor.white -= play.chips
    terms = card_terms(cards[0], trump_of(state, actor, play), draw, state.settings)
    if not state.settings.real_cards:
        actor.hand.remove(cards[0])
        state.discards += cards
        deck.refill(state, take, actor)
    return terms + modifiers(actor, play, against, state.settings)


class Act(Attempt):
    """Succeed at or above the difficulty, which against an Extra is its Screen Presence."""

    difficulty: Annotated[int, Field(ge=1, le=99)] = 5
    extra: str | None = None
    doing: Phrase = ""  # "pick the lock"
    crucial: bool = False
    # Success with no card: bought for a chip, or granted by the Director for good narration.
    outright: Literal["bought", "granted"] | None = None

    def check(self, state: State) -> None:
        actor = state.require_standing(self.by)
        if state.contest and self.by in (state.contest.by, state.contest.rival):
            state.require_no_contest()
        self._target(state)
        if self.outright == "bought":
            require(not self.crucial, "A crucial Action cannot be bought.")
            state.require_white(actor, 1)
        if self.outright:
            actor.ability(self.ability)
        else:
            self.check_play(state)

    def apply(self, state: State, take: Take) -> None:
        actor, target = state.holder(self.by), self._target(state)
        if self.outright:
            spent = int(self.outright == "bought")
            actor.white -= spent
            margin, sum_ = 1, "Bought for 1 chip" if spent else "Granted for good narration"
        else:
            spent = self.chips
            terms = turn_over(state, take, actor, self.play, "extras" if self.extra else "movie")
            margin, sum_ = total(terms) - target, f"{written(terms)} against {target}"
        success = margin >= 0
        sum_ += ": success" if success else ": failure"
        state.turns += 1
        state.result = Result(sums=[f"{actor.cue}: {sum_}"], success=success)
        if success and not spent:
            give_white(state, actor, 1)
        opening = "_".join(
            part
            for part, given in (
                ("try", 1),
                ("doing", self.doing),
                ("with", self.ability),
                ("extra", self.extra),
            )
            if given
        )
        take.narrate(
            opening,
            self.outright or _outcome(margin),
            note=sum_,
            facts={"who": self.by, "success": success},
            who=actor.cue,
            doing=mid_sentence(self.doing),
            ability=mid_sentence(self.ability or ""),
            extra=mid_sentence(self.extra or ""),
        )

    def label(self, state: State) -> str:
        return f"{self.by}'s Action"

    def _target(self, state: State) -> int:
        return named(state.extras, self.extra, "Extra").screen_presence if self.extra else self.difficulty


def _outcome(margin: int) -> str:
    if margin >= 0:
        return "triumph" if margin >= 5 else "success" if margin else "narrow_success"
    return "narrow_failure" if margin == -1 else "failure" if margin > -5 else "fiasco"
