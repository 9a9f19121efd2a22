"""Claims and challenges, and the truth behind them."""

from typing import Literal

from cinecore.games.hidden_roles.cards import ActionName, Identity
from cinecore.games.hidden_roles.events.actions import ROUTINE, follows_routine
from cinecore.script.events import Event, Weight
from cinecore.script.narrator import Beat, Key, Memory, Telling
from cinecore.script.picture import Figure, Picture, Prop, Words, in_a_mood

Purpose = Literal["act", "block", "come back"]


class Claimed(Event, what="claim"):
    """`who` claims an ID, perhaps to use it on `whom`."""

    identity: str
    to: Purpose
    action: ActionName | None = None
    guess: Identity | None = None

    def tell(self, memory: Memory) -> Telling:
        beat = Beat("claim", self.who[0], at=self.identity)
        words = {"claims": Key("claims_again")} if memory.count("claimed", beat.who, beat.at) else {}
        if self.to == "act":
            alongside = self.action in ("business", "sing") and follows_routine(memory)
            return Telling(self.action or "", words=words, beat=beat, alongside=alongside)
        if self.to == "block":
            return Telling(f"block_{self.action}", words=words, beat=beat, runs_on=True)
        return Telling("comeback", beat=beat, answers=True)

    def picture(self) -> Picture:
        says = Words(f"{self.who[0].name} says", "kicker")
        claim: list[Words | Prop] = [Prop("id", self.identity, claimed=True), Words(f"“I am the {self.identity}.”")]
        return Picture("close", in_a_mood(self.who, "talking"), [says, claim], sound="card", seconds=2.2)


class Believed(Event, what="believed", weight=Weight.SLIGHT):
    """Nobody has challenged `who`. It is only in the log, and only with real cards."""

    identity: str


class Challenged(Event, what="challenge", weight=Weight.NOTABLE):
    """`who` doubts the claim of `whom`."""

    telling = Telling("challenge", runs_on=True)
    identity: str

    def picture(self) -> Picture:
        who, whom = self.who[0], self.whom[0]
        rows = [Words(who.name, "strapline", gold=True), Words("Prove it!", "grand"), Words(f"to {whom.name}", "deed")]
        return Picture("two", [Figure(who, "angry"), Figure(whom, "determined")], rows, sound="sting", seconds=2.4)


class Answered(Event, what="answer", weight=Weight.NOTABLE):
    """`who` answers the challenge of `whom`. It succeeds if the card is shown."""

    identity: str
    to: Purpose
    forfeit: str = ""  # a fine, a debt or a life

    def tell(self, memory: Memory) -> Telling:
        if self.succeeded:
            keys = "shows", "" if self.forfeit == "life" else "wrong"
        else:
            keys = ("concedes", "fails_to_come_back") if self.to == "come back" else ("concedes_and_pays", "")
        words = {"pays_fine": Key("owes_fine")} if self.forfeit == "debt" else {}
        return Telling(*keys, words=words, beat=Beat("answer", self.who[0], self.whom[0], self.succeeded), runs_on=True)

    def picture(self) -> Picture:
        shown = self.succeeded
        claimant = Figure(self.who[0], "delighted" if shown else "sad", "determined")
        doubter = Figure(self.whom[0], "shocked" if shown else "delighted", "wary")
        card = Prop("id", self.identity if shown else "", at=1)
        # A concession may hide the very card that was claimed, so it is not called a lie.
        verdict = Words(f"The {self.identity}!" if shown else "No card", at=1.5, sound="fanfare" if shown else "thud")
        how = Words(f"{self.who[0].name} {'shows it' if shown else 'concedes'}", "strapline", gold=True, at=1.5)
        return Picture("two", [claimant, doubter], [[card], verdict, how], turns_at=1, seconds=4)


class CardReplaced(Event, what="card_replaced", weight=Weight.SLIGHT):
    """`who` has shown their hidden ID, and draws another."""

    telling = Telling("card_replaced", kind="log")


class Blocked(Event, what="block"):
    """`who` stops the action of `whom`."""

    action: ActionName | None = None
    identity: str = ""
    shown: bool = False  # it is their face-up ID, which needs no claim

    def tell(self, memory: Memory) -> Telling:
        who = self.who[0]
        blocker = Key("known_to_be") if self.shown else who  # or nothing has yet said what gives them the right
        if self.action == "stock":
            memory.note(ROUTINE)
        return Telling(f"blocked_{self.action}", words={"blocker": blocker}, runs_on=True)

    def picture(self) -> Picture:
        figures = [Figure(self.who[0], "happy"), Figure(self.whom[0], "worried")]
        return Picture("two", figures, [Words("Blocked"), [Prop("id", self.identity)]])


class Lied(Event, what="lie", weight=Weight.NOTABLE):
    """The secret that `who` has claimed an ID which they lack. It succeeds if it is believed."""

    secret_label = "LIE"
    identity: str = ""
    truth: Identity | None = None  # their hidden ID. An older save may lack it

    def tell(self, memory: Memory) -> Telling:
        """Their hidden ID is named once, and not again while they hold it."""
        if memory.note("lied as", self.who[0].name, self.truth or "") > 1:
            # A challenge has exposed the one that failed.
            return Telling("lie_again", kind="action" if self.succeeded else "log", answers=True)
        return Telling("lie" if self.succeeded else "lie_caught", answers=True)

    def picture(self) -> Picture:
        liar = Figure(self.who[0], "happy" if self.succeeded else "worried")
        claimed, truth = Prop("id", self.identity, claimed=True), Prop("id", self.truth or "", at=1)
        words = Words(self.who[0].name, "kicker"), Words("It was a lie.", at=1)
        return Picture("close", [liar], [*words, [claimed, Words("›", "figure", at=1), truth]], sound="sting")


class ToldTheTruth(Event, what="truth"):
    """The secret that `who` had the ID which `whom` doubted. It fails if they concede all the same."""

    identity: str

    def tell(self, memory: Memory) -> Telling:
        return Telling("truth_doubted", kind="log") if self.succeeded else Telling("truth_conceded", answers=True)

    def picture(self) -> Picture:
        words = Words(self.who[0].name, "kicker"), Words("It was true.")
        return Picture("close", in_a_mood(self.who, "happy"), [*words, [Prop("id", self.identity)]])
