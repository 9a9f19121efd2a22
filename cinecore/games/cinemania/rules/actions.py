"""Actions against the Movie and its Extras."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Literal, NamedTuple

from cinecore.basics.cards import Card, Suit
from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, fold, named
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.actions import Tried
from cinecore.games.cinemania.movies.movie import Extra, Positive, Small
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules import deck, turns
from cinecore.games.cinemania.rules.actor import Actor, ActorSheet, Try, extras_person
from cinecore.games.cinemania.rules.chances import chance
from cinecore.games.cinemania.rules.chips import give_white
from cinecore.games.cinemania.rules.entrances import bring_on
from cinecore.games.cinemania.rules.extended import advance, require_task
from cinecore.games.cinemania.rules.handouts import clear_the_screen
from cinecore.games.cinemania.rules.progress import Stakes
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.state import Play, Result, State
from cinecore.games.cinemania.rules.totals import Term, card_terms, modifiers, total, written
from cinecore.games.cinemania.rules.traits import Occasion, Opposition
from cinecore.games.cinemania.rules.view import View, view_for
from cinecore.script.events import outcome_of

_OUTRIGHT = {"bought": "Bought for 1 chip", "granted": "Granted for good narration", "allowed": "No card is needed"}


class Turned(NamedTuple):
    """A play once it is face up: its card and those that it drew, and every term of its total."""

    cards: tuple[str, ...]
    terms: list[Term]


class Attempt(Move[State]):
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
        """The card, with all that is declared."""
        return Play(card=self.card, ability=self.ability, chips=self.chips, bonus=self.bonus, penalty=self.penalty)

    def check_play(self, state: State) -> None:
        """Refuse a card, an Ability or chips that the Actor does not have."""
        actor = state.holder(self.by)
        actor.ability(self.ability)
        state.require_white(actor, self.chips)
        if not state.settings.real_cards:
            require(self.card, f"{self.by} must choose a card.")
            require(self.card in actor.hand, f"{self.by} does not hold {self.card}.")

    @property
    def against(self) -> Opposition:
        """The kind of opposition, which some Advantages and Flaws go by."""
        return "rivals"

    def reaches(self, target: int, card: str, view: View, seen: Iterable[str]) -> Fraction:
        """Give the chance of a total with this card, for someone who has seen the discards and these cards."""
        actor, settings = view.actor(self.by), view.settings
        needed = target - total(modifiers(actor, self.play, self.against, settings, self.occasions))
        trump, unseen = trump_of(actor, self.ability, settings), view.unseen(card, seen)
        return chance(card, needed, trump, unseen, faces_count=settings.face_on_trump == "resolved")


def trump_of(actor: ActorSheet, ability: str | None, settings: Settings) -> Suit | None:
    """Give the Trump Suit that an Ability lends its Actor, if any."""
    used = actor.ability(ability)
    return used.suit if used and (settings.feature_trumps or not actor.featured) else None


def turn_over(
    state: State,
    take: Take,
    actor: Actor,
    play: Play,
    against: Opposition,
    occasions: Iterable[Occasion] = ("totals",),
    on_table: Sequence[str] = (),
) -> Turned:
    """Pay the chips, play the card, and draw what it earns. `on_table` holds a rival's cards."""
    if play.card:
        cards = [deck.require_in_deck(state, play.card, on_table)]
    else:
        cards = [deck.draw(state, take, f"Which card did {actor.name} play?", on_table)]

    def draw(question: str) -> str:
        cards.append(deck.draw(state, take, question, [*on_table, *cards]))
        return cards[-1]

    # A face-down play may have lost some of its chips while it lay there.
    play = play.model_copy(update={"chips": min(play.chips, actor.white)})
    actor.white -= play.chips
    terms = card_terms(cards[0], trump_of(actor, play.ability, state.settings), draw, state.settings)
    return Turned(tuple(cards), terms + modifiers(actor, play, against, state.settings, occasions))


class Act(Attempt):
    """Try something. It succeeds at or above the difficulty, which against an Extra is its Screen Presence."""

    label = "{by}'s Action"

    difficulty: Positive = 5
    extra: str | None = None
    doing: Phrase = ""  # "pick the lock". If it is a goal that the table has not been told, it stays untold
    obstacle: Phrase = ""  # the one of the Scene's that a success overcomes
    clue: Phrase = ""  # the one of the Scene's that a success finds. The table hears nothing of it
    extended: bool = False  # a try at the Actor's extended Action
    crucial: bool = False
    # Success with no card, and only against the Movie: bought for a chip, granted by the Director for good narration,
    # or allowed because it could not well fail, which earns nothing.
    outright: Literal["bought", "granted", "allowed"] | None = None

    def check(self, state: State) -> None:
        actor = state.require_standing(self.by)
        if state.contest and self.by in state.contest.sides:
            state.require_no_contest()
        state.require_no_retake(self.by)
        self.target(state.extras)
        state.require_clue(self.clue)
        if self.extended:
            require_task(actor)
            turns.require_go(state, self.by)
        require(not (self.outright and self.extra), "Success is bought or granted only against the Movie.")
        if self.outright == "bought":
            require(not self.crucial, "A crucial Action cannot be bought.")
            state.require_white(actor, 1)
        if self.outright:
            actor.ability(self.ability)
        else:
            self.check_play(state)

    def apply(self, state: State, take: Take) -> None:
        """Play the card or take the success, tell how it went, and hand out what it earns."""
        actor = state.holder(self.by)
        state.calls.pop(self.by, None)
        self.answer_the_proposal(state)
        bring_on(state, take, [actor.cue, self.extra])
        clear_the_screen(state)
        result: dict[str, Any]
        if self.outright:
            spent, success, result = int(self.outright == "bought"), True, {"outright": self.outright}
            working = _OUTRIGHT[self.outright]
            actor.white -= spent
        else:
            card = self.card or deck.draw(state, take, f"Which card did {self.by} play?")
            # The whole table reads this chance, so it takes no account of the rest of the hand.
            chance = round(float(self.chance(card, view_for(state, None), [card])), 3)
            play = self.play.model_copy(update={"card": card})
            cards, terms = turn_over(state, take, actor, play, self.against, self.occasions)
            deck.discard(state, take, actor, cards)
            spent, target = self.chips, self.target(state.extras)
            success, working = total(terms) >= target, f"{written(terms)} against {target}"
            result = {"chance": chance, "cards": cards, "total": total(terms), "target": target}
        if spent and not actor.white:
            result["last_chip"] = True

        working += f": {outcome_of(success)}"
        state.turns += 1
        state.result = Result(sums=[f"{actor.cue}: {working}"], success=success, doing=state.aloud(self.doing))
        state.result.winner, state.result.loser = (self.by, None) if success else (None, self.by)
        if success and not spent and self.outright != "allowed":
            state.result.earned = self.reward()
            give_white(state, actor, self.reward())
        self._report(state, take, outcome=outcome_of(success), note=working, **result)
        actor.note_outcome(success, self.as_tried())
        if success:
            state.note_success(actor)
            state.win(actor, Stakes(obstacle=self.obstacle, clue=self.clue))
        self.follow_up(state, take, actor, success)

    def chance(self, card: str, view: View, seen: Iterable[str]) -> Fraction:
        """Give the chance of success with this card, for someone who has seen the discards and these cards."""
        return self.reaches(self.target(view.extras), card, view, seen)

    @property
    def against(self) -> Opposition:
        """The kind of opposition, which some Advantages and Flaws go by."""
        return "extras" if self.extra else "movie"

    def _report(self, state: State, take: Take, note: str, **result: Any) -> None:
        obstacle = read_rated(self.obstacle).words
        if obstacle in state.progress.obstacles_told:
            result["obstacle"] = obstacle
        if self.extra:
            result["several"] = named(state.extras, self.extra).count > 1
        if (task := state.holder(self.by).task) and self.extended and fold(self.doing) in ("", fold(task.goal)):
            result["step"] = True
        opponent = extras_person(self.extra) if self.extra else ()
        tried = self.event(doing=state.aloud(self.doing), ability=self.ability or "", **result)
        take.report(tried, self.by, opponent, note=note)

    # Stunts and attacks differ in these.

    @property
    def event(self) -> type[Tried]:
        """Which of the game's events it is."""
        return Tried

    def answer_the_proposal(self, state: State) -> None:
        """Take its player's idea out of the Director's queue."""
        state.proposals.pop(self.by, None)

    def as_tried(self) -> Try:
        """Give what a retake of it starts from."""
        return Try(kind=self.event.kind(), extra=self.extra, difficulty=self.difficulty)

    def target(self, extras: Sequence[Extra]) -> int:
        """Give the total that it needs."""
        return named(extras, self.extra, "Extra").screen_presence if self.extra else self.difficulty

    def reward(self) -> int:
        """Give the white chips that a success earns if none was spent."""
        return 1

    def follow_up(self, state: State, take: Take, actor: Actor, success: bool) -> None:
        """Do what follows from the outcome: an extended Action goes on, and a fight goes to the next in turn."""
        if self.extended:
            advance(take, actor, success)
        turns.acted(state, actor)
