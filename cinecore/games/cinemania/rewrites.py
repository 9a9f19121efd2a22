"""Script Rewrites: asked for with chips, then refused, granted or contested."""

from cinecore.errors import Refused, require
from cinecore.game import Move, Take
from cinecore.games.cinemania import deck
from cinecore.games.cinemania.actor import Actor, ActorSheet, Condition
from cinecore.games.cinemania.chips import give_red, give_white
from cinecore.games.cinemania.movie import Ability, Role, Small, TrumpSuit
from cinecore.games.cinemania.state import Change, Contest, Rewrite, State
from cinecore.script.events import Event, Outcome
from cinecore.words import MAX_NAME, Phrase, counted, fold, mid_sentence, named

STAR_POWER = 7
PRICES: dict[Change, int] = {"prop": 2, "retake": 2, "extras": 3, "ability": 3, "plot": 4, "scene": 4}


def cost(actor: ActorSheet, change: Change, more: int = 0) -> int:
    """Give what a Rewrite costs this Actor, with `more` chips on top."""
    return max(1, PRICES[change] + more + sum(trait.amount for trait in actor.traits("rewrites")))


def _asked(state: State) -> Rewrite:
    if not (state.rewrite and state.rewrite.stage == "asked"):
        raise Refused("No Rewrite is waiting for the Director.")
    return state.rewrite


def _require_star(actor: Actor, what: str) -> None:
    has = f"{actor.name} has {actor.star_power}"
    require(actor.star_power >= STAR_POWER, f"{what} takes Star Power {STAR_POWER}, and {has}.")


def _event(take: Take, rewrite: Rewrite, outcome: Outcome) -> Event:
    return take.event("rewrite", rewrite.by, outcome=outcome, change=rewrite.change, wish=rewrite.what)


def settle(state: State, take: Take, *, made: bool) -> None:
    """Do what a Rewrite that has been paid for asks, or let it drop."""
    assert state.rewrite
    rewrite, actor = state.rewrite, state.player(state.rewrite.by)
    if not made:
        state.rewrite = None
        take.tell(_event(take, rewrite, "failure"), "rewrite_lost")
        return
    rewrite.stage = "made"
    # Its first word may be somebody's name, unless it is an article.
    common = rewrite.change == "extras" or rewrite.what.startswith(("A ", "An ", "The "))
    what = mid_sentence(rewrite.what) if common else rewrite.what.rstrip(".")
    take.tell(
        _event(take, rewrite, "success"), f"rewrite_{rewrite.change}", what=what, note=counted(rewrite.cost, "chip")
    )
    if rewrite.change == "retake" and actor.setback:
        give_red(take, actor, -actor.setback.red)
        actor.task, actor.setback, actor.retaking = actor.setback.task or actor.task, None, True
    elif rewrite.change == "ability" and actor.role:
        abilities = [*actor.abilities, Ability(name=rewrite.what, suit=rewrite.suit)]
        actor.role = actor.role.model_copy(update={"abilities": abilities})
    elif rewrite.change == "extras":
        _thin(state, rewrite.what)
    elif rewrite.change == "scene":
        state.scenes.remove(next(scene for scene in state.scenes if scene.heading == rewrite.what))


def _thin(state: State, name: str) -> None:
    """Half of them are written out, and a lone one goes altogether."""
    if state.fight and name in state.fight.extras:
        state.fight.extras[name] //= 2
    extra = named(state.extras, name, "Extra")
    place = state.extras.index(extra)
    state.extras[place] = extra.model_copy(update={"count": max(1, extra.count // 2)})
    if extra.count == 1 and not (state.fight and state.fight.extras.get(name)):
        del state.extras[place]


class AskRewrite(Move[State]):
    """Ask the Director for a change to the script. Nothing is paid yet."""

    own = True

    by: str
    change: Change
    what: Phrase = ""  # the prop, the Extras, the Ability, the twist, or the heading of the Scene to cut
    suit: TrumpSuit = None  # of a new Ability
    more: Small = 0  # chips on top, for a major change

    def open_to(self, seat: str) -> bool:
        """Let a player ask for themself, except to cut a Scene."""
        return super().open_to(seat) and self.change != "scene"  # a refusal would tell what Scenes are to come

    def check(self, state: State) -> None:
        """Refuse while another is waiting, without the chips, or a change that cannot be made."""
        state.require_on_set(self.by)
        actor = state.player(self.by)
        state.require_no_rewrite()
        if state.settings.rewrite_star_power == "any":
            _require_star(actor, "A Script Rewrite")
        require(not self.more or PRICES[self.change] == 4, "Only a major Rewrite costs more.")
        state.require_white(actor, cost(actor, self.change, self.more))
        if self.change == "retake":
            require(actor.condition is not Condition.DEAD, f"{actor.cue} is dead, and no retake can mend that.")
            require(actor.setback, f"{actor.cue} has no failed Action to retake.")
            return
        require(self.what, "Say what the Rewrite is for.")
        if self.change == "extras":
            named(state.extras, self.what, "Extra")
        elif self.change == "scene":
            require(self.what in [scene.heading for scene in state.scenes], "No such Scene is still to be shot.")
        elif self.change == "ability":
            require(len(self.what) <= MAX_NAME, "That is too long for an Ability's name.")
            require(fold(self.what) not in [fold(a.name) for a in actor.abilities], f"{actor.cue} has that Ability.")

    def apply(self, state: State, take: Take) -> None:
        """Put it before the Director."""
        price = cost(state.player(self.by), self.change, self.more)
        state.rewrite = Rewrite(by=self.by, change=self.change, what=self.what, suit=self.suit, cost=price)

    def label(self, state: State) -> str:
        """Say who asks."""
        return f"{self.by} asks for a Rewrite"


class RefuseRewrite(Move[State]):
    """Turn the Rewrite down. Nothing is paid."""

    def check(self, state: State) -> None:
        """Refuse unless one is waiting."""
        _asked(state)

    def apply(self, state: State, take: Take) -> None:
        """Tell of it, and drop it."""
        take.tell(_event(take, _asked(state), "failure"), "rewrite_refused")
        state.rewrite = None

    def label(self, state: State) -> str:
        """Say that it is refused."""
        return "The Rewrite is refused"


class GrantRewrite(Move[State]):
    """Allow the Rewrite."""

    def check(self, state: State) -> None:
        """Refuse unless one is waiting, and can still be paid for."""
        state.require_white(state.require_on_set(_asked(state).by), _asked(state).cost)

    def apply(self, state: State, take: Take) -> None:
        """Take the chips, and make the change."""
        state.player(_asked(state).by).white -= _asked(state).cost
        settle(state, take, made=True)

    def label(self, state: State) -> str:
        """Say that it is granted."""
        return "The Rewrite is granted"


class ContestRewrite(Move[State]):
    """Contest the Rewrite. The Director is dealt a hand for it, and the chips are paid, win or lose."""

    def check(self, state: State) -> None:
        """Refuse unless one is waiting, from an Actor with the Star Power and the chips."""
        actor = state.require_standing(_asked(state).by)
        _require_star(actor, "Contesting a Rewrite")
        state.require_white(actor, _asked(state).cost)
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        """Take the chips, and open the contest."""
        rewrite, name = _asked(state), "The Director"
        while name in state.voices():
            name += "!"
        actor = state.player(rewrite.by)
        actor.white -= rewrite.cost
        state.features.append(Actor(name=name, role=Role(name=name), star_power=0))
        deck.refill(state, take, state.features[-1])
        rewrite.stage, state.contest = "contested", Contest(by=actor.name, rival=name, rewrite=True)
        take.narrate("rewrite_contested", actor.name)

    def label(self, state: State) -> str:
        """Say that it is contested."""
        return "The Rewrite is contested"


class Applaud(Move[State]):
    """The table liked the Rewrite, which earns its cost and one more."""

    def check(self, state: State) -> None:
        """Refuse unless one has just been made."""
        require(state.rewrite and state.rewrite.stage == "made", "No Rewrite has just been made.")

    def apply(self, state: State, take: Take) -> None:
        """Hand the chips over."""
        assert state.rewrite
        give_white(state, state.player(state.rewrite.by), state.rewrite.cost + 1)
        state.rewrite = None

    def label(self, state: State) -> str:
        """Say that the table likes it."""
        return "The table likes the Rewrite"
