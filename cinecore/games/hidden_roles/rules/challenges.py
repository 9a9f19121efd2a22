"""Challenges, and the two things besides an action that can be claimed: a block and a comeback."""

from cinecore.basics.errors import Refused, require
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import ACTIONS
from cinecore.games.hidden_roles.events.actions import TookStock
from cinecore.games.hidden_roles.events.claims import Answered, Blocked, Challenged, Claimed, ToldTheTruth
from cinecore.games.hidden_roles.events.fates import CameBack, DoubtedFatally
from cinecore.games.hidden_roles.rules.lies import believe, concede
from cinecore.games.hidden_roles.rules.out import bring_back, fall, lose_challenge, replace_known_id, stay_out
from cinecore.games.hidden_roles.rules.public import Claim, Player
from cinecore.games.hidden_roles.rules.state import State
from cinecore.games.hidden_roles.rules.turns import carry_on
from cinecore.script.events import Outcome


class Challenge(Move[State]):
    """Doubt the claim that is open. Whoever turns out to be wrong pays for it."""

    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_step("challenge")
        require(self.by != _claim(state).by, "Nobody challenges their own claim.")
        state.require_in(self.by)

    def apply(self, state: State, take: Take) -> None:
        claim = _claim(state)
        claim.challenger = self.by
        take.report(Challenged(identity=claim.identity), self.by, claim.by)
        state.wait_for("answer", claim.by)

    def named_in(self, state: State) -> str:
        return f"{self.by} challenges {_claim(state).by}"


class NoChallenge(Move[State]):
    """Nobody challenges. The host speaks for every person who has not passed, but for no bot."""

    label = "No challenge"

    def check(self, state: State) -> None:
        state.require_step("challenge")
        _require_a_person(state)

    def apply(self, state: State, take: Take) -> None:
        _wait_only_for(state, take, state.bots)


class NoBlock(Move[State]):
    """Nobody blocks. The host speaks for every person who has not passed, but for no bot."""

    label = "No block"

    def check(self, state: State) -> None:
        state.require_step("block")
        _require_a_person(state)

    def apply(self, state: State, take: Take) -> None:
        _wait_only_for(state, take, state.bots)


class Pass(Move[State]):
    """One player neither challenges nor blocks. It names the `view.turn.pause` that it answers, and fits no other."""

    label = "{by} passes"
    any_order = own = True

    by: str
    pause: str

    def check(self, state: State) -> None:
        turn = state.turn
        if self.pause != turn.pause or turn.step not in ("challenge", "block"):
            raise Refused("The game had moved on, so that was not played.")
        if self.by not in turn.waiting:
            raise Refused(f"Nobody is waiting for {self.by}.")

    def apply(self, state: State, take: Take) -> None:
        _wait_only_for(state, take, [name for name in state.turn.waiting if name != self.by])


class Concede(Move[State]):
    """Answer a challenge by not showing the card. A player may do so even while holding it."""

    label = "{by} answers the challenge"
    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_due("answer", self.by)

    def apply(self, state: State, take: Take) -> None:
        """Make the claim fail, give its cost back, and take the penalty."""
        turn, claim, player = state.turn, _claim(state), state.player(self.by)
        turn.claim = None
        state.player(claim.challenger).challenges_won += 1
        if claim.to == "act":
            player.coins += turn.paid
            turn.done = True
        _report_answer(take, claim, "failure", "life" if claim.to == "come back" else _fine_or_debt(player))
        concede(state, take, player, claim.identity, claim.challenger)
        if claim.to == "come back":
            stay_out(state, take, player)
        else:
            lose_challenge(state, take, player)
        carry_on(state, take)


class Show(Concede):
    """Answer a challenge by showing the card. Refusing this would tell on a liar, so one who lacks it concedes."""

    def check(self, state: State) -> None:
        """With real cards, also refuse a card that the table knows this player cannot have."""
        super().check(state)
        if state.real_cards:
            identity, player = _claim(state).identity, state.player(self.by)
            known = player.hidden_id
            require(known in (None, identity), f"The table knows that {self.by} holds the {known}.")
            require(identity not in player.missed, f"The table knows that {self.by} does not hold the {identity}.")
            state.require_a_copy(identity, self.by)

    def apply(self, state: State, take: Take) -> None:
        """Let the claim stand and make the challenger pay, or else concede."""
        claim = _claim(state)
        if not state.real_cards and state.hands[self.by].hidden_id != claim.identity:
            super().apply(state, take)
            return
        player, challenger = state.player(self.by), state.player(claim.challenger)
        doubt_kills = state.settings.wrong_challenger == "out"
        _report_answer(take, claim, "success", "life" if doubt_kills else _fine_or_debt(challenger))
        take.confide(ToldTheTruth(outcome="success", identity=claim.identity), self.by, challenger.name)
        player.hidden_id = claim.identity
        replace_known_id(state, take, player)
        _stand(state, take, claim)
        challenger.challenges_lost += 1
        if doubt_kills:
            take.report(DoubtedFatally(), challenger.name)
            fall(state, challenger)
        else:
            lose_challenge(state, take, challenger)
        carry_on(state, take)


class Block(Move[State]):
    """Block the action: with the shown ID if that will do, and otherwise as a claim."""

    label = "{by} blocks"
    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_step("block")
        state.require_in(self.by)
        if self.by not in state.blockers():
            raise Refused(f"{self.by} cannot block that.")

    def apply(self, state: State, take: Take) -> None:
        turn = state.turn
        identity = turn.action and ACTIONS[turn.action].blocked_by
        assert identity
        turn.contested = True
        if turn.action == "stock":
            take.report(TookStock(), turn.by)
        _use_passive(state, take, Claim(by=self.by, identity=identity, to="block"))


class ComeBack(Move[State]):
    """Use the Doctor's passive: with the shown ID if that will do, and otherwise as a claim."""

    label = "{by} comes back as the Doctor"
    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_due("comeback", self.by)
        require(state.has_passive(state.player(self.by), "Doctor"), "The settings no longer allow that.")

    def apply(self, state: State, take: Take) -> None:
        _use_passive(state, take, Claim(by=self.by, identity="Doctor", to="come back"))


class StayOut(Move[State]):
    """Do not claim the Doctor's passive, and be out."""

    label = "{by} stays out"
    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_due("comeback", self.by)

    def apply(self, state: State, take: Take) -> None:
        stay_out(state, take, state.player(self.by))
        carry_on(state, take)


def _require_a_person(state: State) -> None:
    require(set(state.turn.waiting) - set(state.bots), "The bots are making up their minds.")


def _wait_only_for(state: State, take: Take, names: list[str]) -> None:
    """Stop waiting for everyone else, and go on if nobody is left."""
    turn = state.turn
    turn.waiting = tuple([name for name in turn.waiting if name in names])
    if turn.waiting:
        return
    if turn.step == "challenge":
        _believe(state, take)
    else:
        carry_on(state, take)


def _claim(state: State) -> Claim:
    assert state.turn.claim
    return state.turn.claim


def _fine_or_debt(loser: Player) -> str:
    return "fine" if loser.coins else "debt"


def _report_answer(take: Take, claim: Claim, outcome: Outcome, forfeit: str) -> None:
    identity = claim.identity
    take.report(Answered(outcome=outcome, identity=identity, to=claim.to, forfeit=forfeit), claim.by, claim.challenger)


def _use_passive(state: State, take: Take, claim: Claim) -> None:
    if state.player(claim.by).shown_id == claim.identity:
        _stand(state, take, claim)
        carry_on(state, take)
    else:
        turn = state.turn
        turn.claim = claim
        against = turn.by if claim.to == "block" else ""
        take.report(Claimed(identity=claim.identity, to=claim.to, action=turn.action), claim.by, against)
        state.wait_for("challenge", *state.others_in(claim.by))


def _believe(state: State, take: Take) -> None:
    claim = _claim(state)
    believe(state, take, state.player(claim.by), claim.identity)
    _stand(state, take, claim)
    carry_on(state, take)


def _stand(state: State, take: Take, claim: Claim) -> None:
    turn = state.turn
    turn.claim = None
    if claim.to == "act":
        return
    player = state.player(claim.by)
    if claim.identity in ("Detective", "Doctor"):
        player.spent += (claim.identity,)
    if claim.to == "block":
        turn.done = True
        shown = player.shown_id == claim.identity
        identity = claim.identity
        take.report(Blocked(outcome="success", action=turn.action, identity=identity, shown=shown), claim.by, turn.by)
    else:
        turn.fallen = ""
        take.report(CameBack(), claim.by)
        bring_back(state, take, player)
