"""Actions against the Movie and its Extras."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, Literal

from cinecore.cards import Card, Suit
from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania import deck, turns
from cinecore.games.cinemania.actor import Actor, Sheet
from cinecore.games.cinemania.chances import chance
from cinecore.games.cinemania.chips import give_white
from cinecore.games.cinemania.extended import advance, require_task
from cinecore.games.cinemania.movie import Extra, Positive, Small
from cinecore.games.cinemania.settings import Settings
from cinecore.games.cinemania.state import Play, Result, State
from cinecore.games.cinemania.totals import Term, card_terms, modifiers, total, written
from cinecore.games.cinemania.traits import Occasion, Opposition
from cinecore.words import Phrase, infinitive, mid_sentence, named

if TYPE_CHECKING:
    from cinecore.games.cinemania.view import View


class Attempt(Move):
    """A card from the hand, and all that must be declared before it is played."""

    occasions: ClassVar[tuple[Occasion, ...]] = ("totals",)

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

    @property
    def against(self) -> Opposition:
        return "rivals"

    def reaches(self, target: int, card: str, view: "View", seen: Iterable[str]) -> Fraction:
        """The chance of that total with this card, for someone who has seen the discards and these cards."""
        actor, settings = view.actor(self.by), view.settings
        needed = target - total(modifiers(actor, self.play, self.against, settings, self.occasions))
        trump, unseen = trump_of(actor, self.ability, settings), view.unseen(card, seen)
        return chance(card, needed, trump, unseen, faces_count=settings.face_on_trump == "resolved")


def trump_of(actor: Sheet, ability: str | None, settings: Settings) -> Suit | None:
    used = actor.ability(ability)
    return used.suit if used and (settings.feature_trumps or not actor.featured) else None


def turn_over(
    state: State, take: Take, actor: Actor, play: Play, against: Opposition, occasions: Iterable[Occasion] = ("totals",)
) -> list[Term]:
    """Pay the chips, play the card, draw what it earns, and refill the hand."""
    cards = [play.card or deck.draw(state, take, f"Which card did {actor.name} play?")]

    def draw(question: str) -> str:
        cards.append(deck.draw(state, take, question))
        return cards[-1]

    # A face-down play may have lost some of its chips while it lay there.
    play = play.model_copy(update={"chips": min(play.chips, actor.white)})
    actor.white -= play.chips
    terms = card_terms(cards[0], trump_of(actor, play.ability, state.settings), draw, state.settings)
    if not state.settings.real_cards:
        actor.hand.remove(cards[0])
        state.discards += cards
        deck.refill(state, take, actor)
    return terms + modifiers(actor, play, against, state.settings, occasions)


def outcome(margin: int) -> str:
    if margin >= 0:
        return "triumph" if margin >= 5 else "success" if margin else "narrow_success"
    return "narrow_failure" if margin == -1 else "failure" if margin > -5 else "fiasco"


class Act(Attempt):
    """Succeed at or above the difficulty, which against an Extra is its Screen Presence."""

    difficulty: Positive = 5
    extra: str | None = None
    doing: Phrase = ""  # "pick the lock"
    extended: bool = False  # a try at the Actor's extended Action
    crucial: bool = False
    # Success with no card: bought for a chip, or granted by the Director for good narration.
    outright: Literal["bought", "granted"] | None = None

    def check(self, state: State) -> None:
        actor = state.require_standing(self.by)
        if state.contest and self.by in state.contest.sides:
            state.require_no_contest()
        self.target(state.extras)
        if self.extended:
            require_task(actor)
            turns.require_go(state, self.by)
        if self.outright == "bought":
            require(not self.crucial, "A crucial Action cannot be bought.")
            state.require_white(actor, 1)
        if self.outright:
            actor.ability(self.ability)
        else:
            self.check_play(state)

    def apply(self, state: State, take: Take) -> None:
        actor, facts = state.holder(self.by), dict[str, str | float | bool](who=self.by)
        if self.outright:
            spent = int(self.outright == "bought")
            actor.white -= spent
            margin, sum_ = 1, "Bought for 1 chip" if spent else "Granted for good narration"
        else:
            card = self.card or deck.draw(state, take, f"Which card did {self.by} play?")
            facts["chance"] = round(float(self.chance(card, state.view(None), actor.hand)), 3)
            play = self.play.model_copy(update={"card": card})
            terms = turn_over(state, take, actor, play, self.against, self.occasions)
            spent, target = self.chips, self.target(state.extras)
            margin, sum_ = total(terms) - target, f"{written(terms)} against {target}"
        success = facts["success"] = margin >= 0
        sum_ += ": success" if success else ": failure"
        state.turns += 1
        state.result = Result(sums=[f"{actor.cue}: {sum_}"], success=success)
        if success and not spent:
            give_white(state, actor, self.reward())
        doing, extra, ability = infinitive(self.doing), mid_sentence(self.extra or ""), actor.knack(self.ability)
        told = self.events(margin)
        take.narrate(*told, note=sum_, facts=facts, who=actor.cue, doing=doing, extra=extra, ability=ability)
        actor.note_outcome(success)
        self.follow_up(state, take, actor, success)

    def label(self, state: State) -> str:
        return f"{self.by}'s Action"

    def chance(self, card: str, view: "View", seen: Iterable[str]) -> Fraction:
        return self.reaches(self.target(view.extras), card, view, seen)

    @property
    def against(self) -> Opposition:
        return "extras" if self.extra else "movie"

    # Stunts and attacks differ in these.

    def target(self, extras: Sequence[Extra]) -> int:
        return named(extras, self.extra, "Extra").screen_presence if self.extra else self.difficulty

    def reward(self) -> int:
        return 1

    def events(self, margin: int) -> tuple[str, ...]:
        parts = {"try": True, "doing": self.doing, "with": self.ability, "extra": self.extra}
        return "_".join(part for part, given in parts.items() if given), self.outright or outcome(margin)

    def follow_up(self, state: State, take: Take, actor: Actor, success: bool) -> None:
        if self.extended:
            advance(take, actor, success)
        turns.acted(state, actor)
