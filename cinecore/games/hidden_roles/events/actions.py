"""The actions, as they come off."""

from cinecore.basics.words import counted
from cinecore.games.hidden_roles.cards import Role, with_article
from cinecore.script.events import Event, Weight
from cinecore.script.narrator import Beat, Colour, Memory, Telling
from cinecore.script.picture import Figure, Picture, Prop, Words, close_up

ROUTINE = "routine turn"  # the fact that one has just ended


def follows_routine(memory: Memory) -> bool:
    """Say whether the last turn was routine, so that another such can share its paragraph."""
    return bool(memory.count(ROUTINE)) and memory.since(ROUTINE) == 1


class Takings(Event, weight=Weight.SLIGHT):
    """`who` gains coins."""

    coins: int | None = None
    contested: bool = False  # somebody tried to block it

    def picture(self) -> Picture | None:
        plain = self.plain_picture()
        if plain and self.succeeded and self.coins:
            return plain._replace(rows=[[Prop("coin"), Words(f"+{self.coins}", "figure")]])
        return plain


class TookIncome(Takings, what="income"):
    """The action that nobody can stop."""

    def tell(self, memory: Memory) -> Telling:
        alongside = follows_routine(memory)
        memory.note(ROUTINE)
        return Telling("income_pays", alongside=alongside, in_passing="small_change")


class TookStock(Takings, what="stock"):
    """It has no outcome while someone is blocking it."""

    def tell(self, memory: Memory) -> Telling:
        alongside = follows_routine(memory)
        if self.outcome is None:
            return Telling("stock", alongside=alongside)
        if self.contested:
            return Telling("stock_pays", runs_on=True)
        memory.note(ROUTINE)
        return Telling("stock_and_profit", alongside=alongside, in_passing="small_change")


class DidBusiness(Takings, what="business"):
    """The Businessman's action."""

    def tell(self, memory: Memory) -> Telling:
        memory.note(ROUTINE)
        return Telling("business_pays", runs_on=True)


class Stole(Takings, what="steal", weight=Weight.ORDINARY):
    """It fails if `whom` has nothing."""

    def tell(self, memory: Memory) -> Telling:
        if self.succeeded:
            return Telling("stolen", beat=Beat("blow", self.who[0], self.whom[0]), runs_on=True)
        return Telling("nothing_to_steal", runs_on=True)


class SongBegun(Event, what="song_starts", weight=Weight.SLIGHT):
    """`who` starts to sing. It is only in the log."""

    def picture(self) -> Picture:
        return close_up(self.who[0], "talking", f"♪ {self.who[0].name} sings ♪", "Quiet, please", "clapper")


class Sang(Event, what="sing"):
    """It succeeds if `who` has sung for long enough."""

    coins: int
    song: str = ""

    def tell(self, memory: Memory) -> Telling:
        """Somebody really sang, so no wording says what, or how well."""
        memory.note(ROUTINE)
        if self.song:
            return Telling("song_named", "applause" if self.succeeded else "dries", runs_on=True)
        return Telling("song_paid", runs_on=True) if self.succeeded else Telling("song", "dries", runs_on=True)

    def picture(self) -> Picture:
        singer = self.who[0]
        if self.succeeded:
            takings = f"{singer.name} takes {counted(self.coins, 'coin')}"
            return close_up(singer, "delighted", f"♪ {self.song or 'Bravo!'}", takings, "fanfare")
        return close_up(singer, "sad", "Too short", f"Nothing for {singer.name}", "thud")


class Peeked(Event, what="peek", weight=Weight.SLIGHT):
    """`who` looks at the top of the deck."""

    telling = Telling("peek_done", runs_on=True)


class SawTheDeck(Event, what="sees_deck", weight=Weight.SLIGHT):
    """The secret of what they saw there."""

    telling = Telling("sees_deck", answers=True)
    first: str
    second: str


class Investigated(Event, what="investigate"):
    """`who` looks at the Role of `whom`."""

    telling = Telling("investigate_done", runs_on=True)


class SawARole(Event, what="sees_role", weight=Weight.NOTABLE):
    """The secret of what that Role was."""

    role: Role

    def tell(self, memory: Memory) -> Telling:
        return Telling("sees_role", words={"role": with_article(self.role)}, answers=True)

    def picture(self) -> Picture:
        figures = [Figure(self.who[0], "determined"), Figure(self.whom[0], "wary")]
        return Picture("two", figures, [[Prop("role", self.role, at=1)]])


class _Blow(Event):
    @property
    def _beat(self) -> Beat | None:
        return Beat("blow", self.who[0], self.whom[0]) if self.succeeded else None

    def _shown_as(self, verb: str) -> Picture:
        who, whom, hit = self.who[0], self.whom[0], self.succeeded
        striker = Figure(who, "angry" if hit else "shocked", "determined")
        victim = Figure(whom, "hurt" if hit else "happy", "worried")
        verdict = Words("A hit" if hit else "A miss", "grand", gold=True, at=1, sound="thud" if hit else "card")
        rows = [Words(f"{who.name} {verb} {whom.name}", "deed"), verdict]
        return Picture("two", [striker, victim], rows, turns_at=1, seconds=3.3)


class FiredAt(_Blow, what="kill", weight=Weight.NOTABLE):
    """The Killer's action. It succeeds if the guess is the hidden ID of `whom`."""

    guess: str = ""

    def tell(self, memory: Memory) -> Telling:
        if self.succeeded:
            return Telling("hit", Colour("hush"), beat=self._beat, answers=True)
        return Telling("miss", Colour("stray_shot"), beat=self._beat, runs_on=True)

    def picture(self) -> Picture:
        return self._shown_as("takes aim at")


class Smote(_Blow, what="smite", weight=Weight.DECISIVE):
    """`who` pays to put `whom` out."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("smite", Colour("hush"), beat=self._beat)

    def picture(self) -> Picture:
        return self._shown_as("smites")


class HitTheirOwnSide(Event, what="own_side", weight=Weight.NOTABLE):
    """The secret that `who` has struck down a teammate."""

    telling = Telling("own_side", answers=True)


class TooLate(Event, what="too_late", weight=Weight.SLIGHT):
    """The action of `who` comes to nothing, since `whom` is out already."""

    telling = Telling("too_late", answers=True)
    action: str = ""
