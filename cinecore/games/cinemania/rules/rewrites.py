"""Script Rewrites: asked for with chips, then refused, granted or contested."""

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import MAX_NAME, Phrase, counted, fold, mid_sentence, named
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.story import RewriteContested, RewriteRuledOn
from cinecore.games.cinemania.movies.movie import Ability, Extra, Positive, Role, Small, TrumpSuit
from cinecore.games.cinemania.rules import deck, turns
from cinecore.games.cinemania.rules.actor import Actor, ActorSheet, Condition, extras_person
from cinecore.games.cinemania.rules.chips import give_red, give_white
from cinecore.games.cinemania.rules.progress import Progress
from cinecore.games.cinemania.rules.state import Change, Contest, Fight, Rewrite, State
from cinecore.script.events import Outcome

STAR_POWER = 7
# A guide for the Director, who names the price. The last three are for any other change, by its extent.
PRICES: dict[Change, int] = {
    "prop": 2,
    "retake": 2,
    "extras": 3,
    "ability": 3,
    "plot": 4,
    "scene": 4,
    "small": 2,
    "medium": 3,
    "major": 4,
}


def cost(actor: ActorSheet, price: int) -> int:
    """Give what this Actor pays for a Rewrite of this price, with their Advantages and Flaws."""
    return max(1, price + sum(trait.amount for trait in actor.traits("rewrites")))


def headcount(extra: Extra, fight: Fight | None, progress: Progress) -> int:
    """Count a group of Extras: those who are up in the fight if it is in one, and otherwise all who are standing."""
    if fight and extra.name in fight.extras_up:
        return fight.extras[extra.name]
    return progress.standing(extra)


def slightly_fewer(count: int) -> int:
    """Give how many Extras go unless the Director says otherwise: a quarter, rounded down, and at least one."""
    return max(1, count // 4)


def _asked(state: State) -> Rewrite:
    if not (state.rewrite and state.rewrite.stage == "asked"):
        raise Refused("No Rewrite is waiting for the Director.")
    return state.rewrite


def _require_star(actor: Actor, what: str) -> None:
    has = f"{actor.name} has {actor.star_power}"
    require(actor.star_power >= STAR_POWER, f"{what} takes Star Power {STAR_POWER}, and {has}.")


def _require_retake(actor: Actor) -> None:
    require(actor.condition is not Condition.DEAD, f"{actor.cue} is dead, and no retake can mend that.")
    require(actor.setback, f"{actor.cue} has no failed Action to retake.")


def _require_one_left(state: State, name: str, written_out: int) -> None:
    count = headcount(named(state.extras, name, "Extra"), state.fight, state.progress)
    require(written_out < count, f"The last of the {mid_sentence(name)} cannot be written out.")


def _report(take: Take, rewrite: Rewrite, outcome: Outcome, *, refused: bool = False, note: str = "") -> None:
    extras = extras_person(rewrite.what) if rewrite.change == "extras" else ()
    ruling = RewriteRuledOn(outcome=outcome, change=rewrite.change, wish=rewrite.what, refused=refused)
    take.report(ruling, rewrite.by, extras, note=note)


def settle(state: State, take: Take, *, made: bool) -> None:
    """Do what a Rewrite that has been paid for asks, or let it drop."""
    assert state.rewrite
    rewrite, actor = state.rewrite, state.player(state.rewrite.by)
    too_late = rewrite.change == "retake" and actor.condition is Condition.DEAD  # they died during the contest
    if too_late or not made:
        state.rewrite = None
        _report(take, rewrite, "failure")
        return
    rewrite.stage = "made"
    _report(take, rewrite, "success", note=counted(rewrite.cost, "chip"))
    if rewrite.change == "retake" and actor.setback:
        give_red(state, take, actor, -actor.setback.red)
        actor.task, actor.setback, actor.retaking = actor.setback.task or actor.task, None, True
    elif rewrite.change == "ability" and actor.role:
        abilities = [*actor.abilities, Ability(name=rewrite.what, suit=rewrite.suit)]
        actor.role = actor.role.model_copy(update={"abilities": abilities})
    elif rewrite.change == "extras":
        _thin(state, rewrite.what, rewrite.written_out)
    elif rewrite.change == "scene":
        state.scenes.remove(next(scene for scene in state.scenes if scene.heading == rewrite.what))
    turns.carry_on(state)


def _thin(state: State, name: str, written_out: int | None) -> None:
    """Write some of a group out, but never the last, even if others have fallen since the Director's ruling."""
    extra = named(state.extras, name, "Extra")
    count = headcount(extra, state.fight, state.progress)
    going = min(written_out or slightly_fewer(count), max(0, count - 1))
    state.extras[state.extras.index(extra)] = extra.model_copy(update={"count": max(1, extra.count - going)})
    if name in state.progress.extras_left:
        state.progress.extras_left[name] -= going
    turns.lose_extras(state, name, going)


class AskRewrite(Move[State]):
    """Ask the Director for any change to the script. Nothing is paid until the Director has priced it."""

    label = "{by} asks for a Rewrite"
    own = True

    by: str
    change: Change
    what: Phrase = ""  # the prop, the Extras, the Ability, the heading of the Scene to cut, or the change itself
    suit: TrumpSuit = None  # of a new Ability
    more: Small = 0  # chips offered on top of the guide's price

    def open_to(self, seat: str) -> bool:
        """Let a player ask for themself, except to cut a Scene."""
        return super().open_to(seat) and self.change != "scene"  # a refusal would tell what Scenes are to come

    def check(self, state: State) -> None:
        state.require_on_set(self.by)
        actor = state.player(self.by)
        state.require_no_rewrite()
        if state.settings.rewrite_star_power == "any":
            _require_star(actor, "A Script Rewrite")
        state.require_white(actor, 1)
        if self.change == "retake":
            _require_retake(actor)
            if state.contest and self.by in state.contest.sides:
                state.require_no_contest()
            return
        require(self.what, "Say what the Rewrite is for.")
        if self.change == "extras":
            _require_one_left(state, self.what, 1)
        elif self.change == "scene":
            require(self.what in [scene.heading for scene in state.scenes], "No such Scene is still to be shot.")
        elif self.change == "ability":
            require(len(self.what) <= MAX_NAME, "That is too long for an Ability's name.")
            require(fold(self.what) not in [fold(a.name) for a in actor.abilities], f"{actor.cue} has that Ability.")

    def apply(self, state: State, take: Take) -> None:
        price = PRICES[self.change] + self.more
        chips = cost(state.player(self.by), price)
        state.rewrite = Rewrite(by=self.by, change=self.change, what=self.what, suit=self.suit, cost=chips, price=price)


class RefuseRewrite(Move[State]):
    """Turn the Rewrite down. Nothing is paid."""

    label = "The Rewrite is refused"

    def check(self, state: State) -> None:
        _asked(state)

    def apply(self, state: State, take: Take) -> None:
        _report(take, _asked(state), "failure", refused=True)
        state.rewrite = None


class Pricing(Move[State]):
    """The Director's terms for the Rewrite that is waiting."""

    price: Positive | None = None  # in place of the guide's; Advantages and Flaws still apply
    written_out: Positive | None = None  # how many Extras go, in place of a quarter

    def check(self, state: State) -> None:
        rewrite = _asked(state)
        actor = state.require_on_set(rewrite.by)
        state.require_white(actor, self._cost(state))
        if rewrite.change == "retake":
            _require_retake(actor)
        if rewrite.change == "extras":
            _require_one_left(state, rewrite.what, self.written_out or 1)
        else:
            require(not self.written_out, "This Rewrite writes no Extras out.")

    def charge(self, state: State) -> None:
        """Note the terms, and take the chips."""
        rewrite = _asked(state)
        rewrite.cost = self._cost(state)
        rewrite.price, rewrite.written_out = self.price or rewrite.price, self.written_out
        state.player(rewrite.by).white -= rewrite.cost

    def _cost(self, state: State) -> int:
        rewrite = _asked(state)
        return cost(state.player(rewrite.by), self.price) if self.price else rewrite.cost


class GrantRewrite(Pricing):
    """Allow the Rewrite."""

    label = "The Rewrite is granted"

    def apply(self, state: State, take: Take) -> None:
        self.charge(state)
        settle(state, take, made=True)


class ContestRewrite(Pricing):
    """Contest the Rewrite. The Director is dealt a hand for it, and the chips are paid, win or lose."""

    label = "The Rewrite is contested"

    def check(self, state: State) -> None:
        actor = state.require_standing(_asked(state).by)
        _require_star(actor, "Contesting a Rewrite")
        super().check(state)
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        rewrite, name = _asked(state), "The Director"
        while name in state.voices():
            name += "!"
        actor = state.player(rewrite.by)
        self.charge(state)
        state.result = None
        state.features.append(Actor(name=name, role=Role(name=name), star_power=0))
        deck.refill(state, take, state.features[-1])
        rewrite.stage, state.contest = "contested", Contest(by=actor.name, rival=name, rewrite=True)
        take.report(RewriteContested(), actor.name)


class Applaud(Move[State]):
    """The table liked the Rewrite, which earns its cost and one more."""

    label = "The table likes the Rewrite"

    def check(self, state: State) -> None:
        require(state.rewrite and state.rewrite.stage == "made", "No Rewrite has just been made.")

    def apply(self, state: State, take: Take) -> None:
        assert state.rewrite
        give_white(state, state.player(state.rewrite.by), state.rewrite.cost + 1)
        state.rewrite = None
