"""A turn: declare and pay; challenge; block; challenge the block; resolve."""

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import Phrase, counted
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import ACTIONS, ActionName, Identity, on_one_side
from cinecore.games.hidden_roles.events.actions import (
    DidBusiness,
    FiredAt,
    HitTheirOwnSide,
    Investigated,
    Peeked,
    Sang,
    SawARole,
    SawTheDeck,
    Smote,
    SongBegun,
    Stole,
    Takings,
    TookIncome,
    TookStock,
    TooLate,
)
from cinecore.games.hidden_roles.events.claims import Claimed
from cinecore.games.hidden_roles.events.fates import Revived
from cinecore.games.hidden_roles.rules.endings import end_if_over
from cinecore.games.hidden_roles.rules.out import bring_back, fall, stay_out
from cinecore.games.hidden_roles.rules.public import Claim, Player, Turn
from cinecore.games.hidden_roles.rules.scenes import close_after_this_round, cut_if_due
from cinecore.games.hidden_roles.rules.state import State
from cinecore.script.events import Weight, outcome_of

_TAKINGS: dict[str, type[Takings]] = {"income": TookIncome, "stock": TookStock, "business": DidBusiness}


class Act(Move[State]):
    """Take the one action of a turn. Anyone may claim any ability."""

    own = True

    by: str
    action: ActionName
    target: str = ""
    guess: Identity | None = None  # the Killer's

    def check(self, state: State) -> None:
        """Refuse it out of turn, without the coins, or without a fitting target. What the player holds has no say."""
        self._check_means(state)
        action = ACTIONS[self.action]
        if action.aimed:
            self._check_target(state)
        elif self.target:
            raise Refused(f"{action.title} has no target.")
        if (self.action == "kill") != bool(self.guess):
            raise Refused("Only the Killer names an identity." if self.guess else "The Killer must name an identity.")

    def _check_means(self, state: State) -> None:
        state.require_step("action")
        player = state.player(self.by)
        if self.by != state.turn.by:
            raise Refused(f"It is {state.turn.by}'s turn, not {self.by}'s.")
        if self.action != "smite" and state.settings.forces_smite(player.coins):
            raise Refused(f"With {counted(player.coins, 'coin')}, {self.by} must Smite.")
        if player.coins < (cost := state.settings.cost(self.action)):
            raise Refused(f"That costs {counted(cost, 'coin')}, and {self.by} has {player.coins}.")

    def _check_target(self, state: State) -> None:
        require(self.target, "That needs a target.")
        require(self.target != self.by, "The target must be someone else.")
        target = state.player(self.target)
        if self.action == "revive" and target.shown_id:
            require(target.out, f"{self.target} is still in.")
            require(not target.away, f"{self.target} has left the table.")
        elif state.require_in(self.target).role and self.action == "investigate":
            raise Refused(f"Everyone knows {self.target}'s Role.")

    def apply(self, state: State, take: Take) -> None:
        """Declare and pay, then wait for challenges or go ahead."""
        cut_if_due(state, take)
        action, player, cost = ACTIONS[self.action], state.player(self.by), state.settings.cost(self.action)
        state.turns += 1
        state.turn = Turn(
            by=self.by,
            action=self.action,
            target=self.target,
            guess=self.guess,
            paid=cost,
            claim=action.claims and Claim(by=self.by, identity=action.claims, to="act"),
        )
        if cost:
            player.coins -= cost
        if self.action in ("smite", "kill", "steal") and state.player(self.target).role == "Leading Actor":
            player.attacks += 1
        if self.action not in ("income", "stock"):  # those are told when it is known whether they pay
            self._declare(take, cost)
        if action.claims:
            state.wait_for("challenge", *state.others_in(self.by))
        else:
            carry_on(state, take)

    def named_in(self, state: State) -> str:
        return f"{self.by}: {declared(self.action, self.target, self.guess)}"

    def _declare(self, take: Take, cost: int) -> None:
        note = f"{self.by} pays {cost}" if cost else ""
        if self.action == "smite":  # it needs no claim, and nothing can stop it
            take.report(Smote(outcome="success"), self.by, self.target, note=note)
            return
        claimed = Claimed(identity=ACTIONS[self.action].claims or "", to="act", action=self.action, guess=self.guess)
        take.report(claimed, self.by, self.target, note=note)


def declared(action: ActionName, target: str, guess: Identity | None) -> str:
    """Put an action into a few words: "Assassinate Bo, guessing the Thief"."""
    words = "Steal from" if action == "steal" else ACTIONS[action].title
    if target:
        words += f" {target}"
    if guess:
        words += f", guessing the {guess}"
    return words


class EndSong(Move[State]):
    """End the Singer's song. The table, not the clock, judges whether it was long enough."""

    by: str
    song: Phrase = ""
    long_enough: bool = True

    def check(self, state: State) -> None:
        state.require_due("song", self.by)

    def apply(self, state: State, take: Take) -> None:
        """Pay the singer if the song was long enough, and end the turn."""
        coins = state.settings.song_gain if self.long_enough else 0
        note, outcome = _gain(state.player(self.by), coins), outcome_of(self.long_enough)
        weight = Weight.NOTABLE if self.song else Weight.ORDINARY
        take.report(Sang(outcome=outcome, weight=weight, coins=coins, song=self.song), self.by, note=note)
        next_turn(state)

    def named_in(self, state: State) -> str:
        return f"{self.by} {'sings' if self.long_enough else 'stops short'}"


def carry_on(state: State, take: Take) -> None:
    """Play the turn on until somebody has something to decide."""
    turn = state.turn
    if turn.fallen:
        fallen = state.player(turn.fallen)
        if state.has_passive(fallen, "Doctor"):
            state.wait_for("comeback", turn.fallen)
            return
        stay_out(state, take, fallen)
    if state.ending:
        return
    if turn.done or not turn.action:
        next_turn(state)
        return
    player = state.player(turn.by)
    target = state.player(turn.target) if turn.target else player
    if player.out or (target.out and turn.action != "revive"):
        take.report(TooLate(outcome="failure", action=turn.action), turn.by, turn.target)
        next_turn(state)
    elif turn.step != "block" and (blockers := state.blockers()):
        state.wait_for("block", *blockers)
    elif turn.action == "sing":
        take.write("log", f"{turn.by} starts to sing", take.about(SongBegun(), turn.by))
        state.wait_for("song", turn.by)
    else:
        turn.done = True
        _resolve(state, take, turn.action, player, target)
        carry_on(state, take)


def next_turn(state: State) -> None:
    """Pass the turn to the next player who is in. A round begins at the Leading Actor's seat."""
    players = state.players
    seat = [player.name for player in players].index(state.turn.by) + 1
    for player in players[seat:] + players[:seat]:
        if player.role == "Leading Actor":
            state.round += 1
        if not player.out:
            begin_turn(state, player.name)
            return


def begin_turn(state: State, name: str) -> None:
    """Make it this player's turn, with nothing declared."""
    state.turn = Turn(by=name, step="action", waiting=(name,))


def _resolve(state: State, take: Take, action: ActionName, player: Player, target: Player) -> None:
    match action:
        case "income" | "stock" | "business":
            coins, contested = state.settings.gain(action), state.turn.contested
            note = _gain(player, coins)
            take.report(_TAKINGS[action](outcome="success", coins=coins, contested=contested), player.name, note=note)
        case "steal":
            loot = min(target.coins, state.settings.theft)
            target.coins -= loot
            note = _gain(player, loot)
            take.report(Stole(outcome=outcome_of(loot > 0), coins=loot), player.name, target.name, note=note)
        case "smite":
            _strike_down(state, take, player, target)
        case "kill":
            _shoot(state, take, player, target)
        case "revive":
            target.coins = state.settings.revived_coins
            take.report(Revived(outcome="success"), player.name, target.name)
            close_after_this_round(state)
            bring_back(state, take, target)
            if state.settings.bad_end != "at once":  # it may have been waiting for this Villain
                end_if_over(state, take)
        case _:
            kind = Peeked if action == "peek" else Investigated
            take.report(kind(outcome="success"), player.name, state.turn.target)
            if not state.real_cards:
                _detect(state, take, action, player.name, target.name)


def _gain(player: Player, coins: int) -> str:
    """Pay a player, and give the sum."""
    player.coins += coins
    return f"{player.name}: {player.coins - coins} + {coins} = {player.coins}"


def _shoot(state: State, take: Take, killer: Player, target: Player) -> None:
    guess = state.turn.guess
    assert guess
    if not state.real_cards:
        hit = state.hands[target.name].hidden_id == guess
    elif target.hidden_id or guess in target.missed:  # the table knows already
        hit = target.hidden_id == guess
    elif hit := take.ask(f"Is {target.name}'s hidden ID the {guess}?", ("Yes", "No"), about=target.name) == "Yes":
        state.require_a_copy(guess, target.name)
    weight = Weight.DECISIVE if hit else Weight.NOTABLE
    take.report(FiredAt(outcome=outcome_of(hit), weight=weight, guess=guess), killer.name, target.name)
    close_after_this_round(state)
    if hit:
        target.hidden_id = guess
        _strike_down(state, take, killer, target)
    elif guess not in target.missed:
        target.missed += (guess,)


def _strike_down(state: State, take: Take, killer: Player, target: Player) -> None:
    if not state.real_cards and on_one_side(state.hands[killer.name].role, state.hands[target.name].role):
        take.confide(HitTheirOwnSide(), killer.name, target.name)
    fall(state, target)


def _detect(state: State, take: Take, action: ActionName, detective: str, target: str) -> None:
    hand = state.hands[detective]
    if action == "peek":
        first, second = hand.peeked = (state.deck[0], state.deck[1])
        take.confide(SawTheDeck(first=first, second=second), detective, to=detective)
    else:
        hand.investigated += (target,)
        take.confide(SawARole(role=state.hands[target].role), detective, target, to=detective)
