"""A turn: declare and pay; challenge; block; challenge the block; resolve."""

from cinecore.errors import Refused, require
from cinecore.game import Move, Take
from cinecore.games.hidden_roles.cards import ACTIONS, ActionName, Identity, with_article
from cinecore.games.hidden_roles.endings import end_if_over
from cinecore.games.hidden_roles.out import bring_back, fall, stay_out
from cinecore.games.hidden_roles.public import Claim, Player, Turn
from cinecore.games.hidden_roles.scenes import open_round
from cinecore.games.hidden_roles.state import State
from cinecore.words import Phrase, counted


class Act(Move):
    """The one action of a turn. Anyone may claim any ability."""

    own = True

    by: str
    action: ActionName
    target: str = ""
    guess: Identity | None = None  # the Killer's

    def check(self, state: State) -> None:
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
        open_round(state, take)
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
        if self.action not in ("income", "stock"):  # too slight for two paragraphs
            note = f"{self.by} pays {cost}" if cost else ""
            take.narrate(self.action, who=self.by, target=self.target, guess=self.guess, note=note)
        if action.claims:
            state.wait_for("challenge", *state.others_in(self.by))
        else:
            carry_on(state, take)

    def label(self, state: State) -> str:
        return f"{self.by}: {declared(self.action, self.target, self.guess)}"


def declared(action: ActionName, target: str, guess: Identity | None) -> str:
    title = "Steal from" if action == "steal" else ACTIONS[action].title
    return f"{title} {target}{f' as the {guess}' if guess else ''}".strip()


class EndSong(Move):
    """The table, not the clock, judges whether the song was long enough."""

    by: str
    song: Phrase = ""
    long_enough: bool = True

    def check(self, state: State) -> None:
        state.require_due("song", self.by)

    def apply(self, state: State, take: Take) -> None:
        singing = "song_named" if self.song else "song"
        note = _gain(state.player(self.by), state.settings.song_gain * self.long_enough)
        take.narrate(singing, "applause" if self.long_enough else "dries", who=self.by, song=self.song, note=note)
        next_turn(state)

    def label(self, state: State) -> str:
        return f"{self.by} {'sings' if self.long_enough else 'stops short'}"


def carry_on(state: State, take: Take) -> None:
    """Play the turn on until somebody has something to decide."""
    turn = state.turn
    if turn.fallen:
        fallen = state.player(turn.fallen)
        if state.has_passive(fallen, "Doctor"):
            return state.wait_for("comeback", turn.fallen)
        stay_out(state, take, fallen)
    if state.ending:
        return None
    if turn.done or not turn.action:
        return next_turn(state)
    player = state.player(turn.by)
    target = state.player(turn.target) if turn.target else player
    if player.out or (target.out and turn.action != "revive"):
        take.narrate("too_late", who=turn.by)
        return next_turn(state)
    if turn.step != "block" and (blockers := state.blockers()):
        return state.wait_for("block", *blockers)
    if turn.action == "sing":
        return state.wait_for("song", turn.by)
    turn.done = True
    _resolve(state, take, turn.action, player, target)
    return carry_on(state, take)


def next_turn(state: State) -> None:
    players = state.players
    seat = [player.name for player in players].index(state.turn.by) + 1
    for player in players[seat:] + players[:seat]:
        if player.role == "Leading Actor":
            state.round += 1
        if not player.out:
            return begin_turn(state, player.name)
    return None


def begin_turn(state: State, name: str) -> None:
    state.turn = Turn(by=name, step="action", waiting=(name,))


def _resolve(state: State, take: Take, action: ActionName, player: Player, target: Player) -> None:
    match action:
        case "stock" if not state.turn.contested:
            take.narrate("stock", "stock_pays", who=player.name, note=_gain(player, state.settings.stock))
        case "income" | "stock" | "business":
            take.narrate(f"{action}_pays", who=player.name, note=_gain(player, state.settings.gain(action)))
        case "steal":
            loot = min(target.coins, state.settings.theft)
            target.coins -= loot
            event = "stolen" if loot else "nothing_to_steal"
            take.narrate(event, who=player.name, target=target.name, note=_gain(player, loot))
        case "smite":
            fall(state, target)
        case "kill":
            _shoot(state, take, player, target)
        case "revive":
            target.coins = state.settings.revived_coins
            take.narrate("revived", who=player.name, target=target.name)
            bring_back(state, take, target)
            if state.settings.bad_end != "at once":  # it may have been waiting for this Villain
                end_if_over(state, take)
        case _:
            take.narrate(f"{action}_done", who=player.name, target=target.name)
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
    elif target.hidden_id:
        hit = target.hidden_id == guess
    elif hit := take.ask(f"Is {target.name}'s hidden ID the {guess}?", ("Yes", "No")) == "Yes":
        state.require_a_copy(guess, target.name)
    take.narrate("hit" if hit else "miss", who=killer.name, target=target.name, guess=guess)
    if hit:
        target.hidden_id = guess
        fall(state, target)
    elif guess not in target.missed:
        target.missed += (guess,)


def _detect(state: State, take: Take, action: ActionName, detective: str, target: str) -> None:
    hand = state.hands[detective]
    if action == "peek":
        first, second = hand.peeked = (state.deck[0], state.deck[1])
        take.whisper("sees_deck", to=detective, who=detective, first=first, second=second)
    else:
        hand.investigated += (target,)
        role = with_article(state.hands[target].role)
        take.whisper("sees_role", to=detective, who=detective, target=target, role=role)
