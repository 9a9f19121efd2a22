"""Challenges, and the two things besides an action that can be claimed: a block and a comeback."""

from cinecore.errors import Refused, require
from cinecore.game import Move, Take
from cinecore.games.hidden_roles.cards import ACTIONS
from cinecore.games.hidden_roles.lies import believe, mark_lie
from cinecore.games.hidden_roles.out import bring_back, fall, lose_challenge, replace_known_id, stay_out
from cinecore.games.hidden_roles.public import Claim
from cinecore.games.hidden_roles.state import State
from cinecore.games.hidden_roles.turns import carry_on


class Challenge(Move):
    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_step("challenge")
        require(self.by != _claim(state).by, "Nobody challenges their own claim.")
        state.require_in(self.by)

    def apply(self, state: State, take: Take) -> None:
        claim = _claim(state)
        claim.challenger = self.by
        take.narrate("challenge", who=self.by, target=claim.by, identity=claim.identity)
        state.wait_for("answer", claim.by)

    def label(self, state: State) -> str:
        return f"{self.by} challenges {_claim(state).by}"


class NoChallenge(Move):
    """The host speaks for everyone who has not passed."""

    def check(self, state: State) -> None:
        state.require_step("challenge")

    def apply(self, state: State, take: Take) -> None:
        _believe(state, take)

    def label(self, state: State) -> str:
        return "No challenge"


class NoBlock(Move):
    def check(self, state: State) -> None:
        state.require_step("block")

    def apply(self, state: State, take: Take) -> None:
        carry_on(state, take)

    def label(self, state: State) -> str:
        return "No block"


class Pass(Move):
    """One player neither challenges nor blocks. It names the `view.turn.pause` that it answers, and fits no other."""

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
        turn = state.turn
        turn.waiting = waiting = tuple([name for name in turn.waiting if name != self.by])
        if not waiting:
            (_believe if turn.step == "challenge" else carry_on)(state, take)

    def label(self, state: State) -> str:
        return f"{self.by} passes"


class Concede(Move):
    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_due("answer", self.by)

    def apply(self, state: State, take: Take) -> None:
        turn, claim, player = state.turn, _claim(state), state.player(self.by)
        turn.claim = None
        state.player(claim.challenger).challenges_won += 1
        take.narrate("concedes", f"fails_to_{claim.to.replace(' ', '_')}", who=self.by, identity=claim.identity)
        if state.real_cards:
            mark_lie(take, "lie_conceded", self.by, claim.identity, None)
        elif (truth := state.hands[self.by].hidden_id) == claim.identity:
            take.whisper("truth_conceded", who=self.by, identity=truth)
        else:
            mark_lie(take, "lie_caught", self.by, claim.identity, truth)
        if claim.to == "come back":
            stay_out(state, take, player)
        else:
            if claim.to == "act":
                player.coins += turn.paid
                turn.done = True
            lose_challenge(state, take, player)
        carry_on(state, take)

    def label(self, state: State) -> str:
        return f"{self.by} answers the challenge"


class Show(Concede):
    """To refuse this would tell on a liar. So whoever cannot show the card concedes, in the very same words."""

    def check(self, state: State) -> None:
        super().check(state)
        if state.real_cards:
            identity, known = _claim(state).identity, state.player(self.by).hidden_id
            require(known in (None, identity), f"The table knows that {self.by} holds the {known}.")
            state.require_a_copy(identity, self.by)

    def apply(self, state: State, take: Take) -> None:
        claim = _claim(state)
        if not state.real_cards and state.hands[self.by].hidden_id != claim.identity:
            super().apply(state, take)
            return
        player, challenger = state.player(self.by), state.player(claim.challenger)
        take.narrate("shows", "wrong", who=self.by, challenger=challenger.name, identity=claim.identity)
        take.whisper("truth_doubted", who=self.by, challenger=challenger.name)
        player.hidden_id = claim.identity
        replace_known_id(state, take, player)
        _stand(state, take, claim)
        challenger.challenges_lost += 1
        if state.settings.wrong_challenger == "out":
            take.narrate("fatal_doubt", who=challenger.name)
            fall(state, challenger)
        else:
            lose_challenge(state, take, challenger)
        carry_on(state, take)


class Block(Move):
    """With the shown ID if that will do, and otherwise as a claim."""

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
            take.narrate("stock", who=turn.by)
        _use_passive(state, take, Claim(by=self.by, identity=identity, to="block"), f"block_{turn.action}")

    def label(self, state: State) -> str:
        return f"{self.by} blocks"


class ComeBack(Move):
    """The Doctor's passive: with the shown ID if that will do, and otherwise as a claim."""

    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_due("comeback", self.by)
        require(state.has_passive(state.player(self.by), "Doctor"), "The settings no longer allow that.")

    def apply(self, state: State, take: Take) -> None:
        _use_passive(state, take, Claim(by=self.by, identity="Doctor", to="come back"), "comeback")

    def label(self, state: State) -> str:
        return f"{self.by} comes back as the Doctor"


class StayOut(Move):
    own = True

    by: str

    def check(self, state: State) -> None:
        state.require_due("comeback", self.by)

    def apply(self, state: State, take: Take) -> None:
        stay_out(state, take, state.player(self.by))
        carry_on(state, take)

    def label(self, state: State) -> str:
        return f"{self.by} stays out"


def _claim(state: State) -> Claim:
    assert state.turn.claim
    return state.turn.claim


def _use_passive(state: State, take: Take, claim: Claim, event: str) -> None:
    if state.player(claim.by).shown_id == claim.identity:
        _stand(state, take, claim)
        carry_on(state, take)
    else:
        state.turn.claim = claim
        take.narrate(event, who=claim.by, target=state.turn.by)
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
        take.narrate(f"blocked_{turn.action}", who=claim.by, target=turn.by)
    else:
        turn.fallen = ""
        take.narrate("back", who=claim.by)
        bring_back(state, take, player)
