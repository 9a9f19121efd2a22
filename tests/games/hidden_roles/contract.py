from collections import Counter

from cinecore import Refused
from cinecore.games import hidden_roles as game
from cinecore.games.hidden_roles.cards import ACTIONS, IDENTITIES, line_up
from cinecore.games.hidden_roles.rules.endings import unseen_roles
from cinecore.games.hidden_roles.screens import host

# With more coins and cheaper Smites, a game takes a fraction of the moves.
BRISK = {"starting_coins": 6, "smite_cost": 7, "must_smite_at": 10, "revive_cost": 8, "investigate_cost": 4}
TABLES = [{}, BRISK | {"real_cards": True}, BRISK | {"bots": 1}]
CHANGES = {
    "real_cards": [True, False],
    "passives": [True, False],
    "hidden_passives": [True, False],
    "wrong_challenger": ["pays", "out"],
    "known_id": ["replaced", "kept"],
    "role_when_out": ["revealed", "hidden"],
    "bad_end": ["at once", "with a villain in"],
    "smite_cost": [5, 7],
    "host_plays": [True, False],
}


def screens(view):
    return [host.draw]


def invariants(state):
    turn = state.turn
    if turn.step == "deal":
        assert not (state.dealt_in or state.hands or state.deck or state.ending)
        return
    if state.real_cards:
        _real_cards_add_up(state)
    else:
        _dealt_cards_add_up(state)
    for player in state.dealt_in:
        assert player.coins >= 0
        assert len(player.spent) == len(set(player.spent))
        assert player.hidden_id not in player.missed
        if state.hands:
            hand = state.hands[player.name]
            assert player.role in (None, hand.role)
            assert player.hidden_id in (None, hand.hidden_id)
            assert hand.hidden_id not in player.missed
    if state.hands:
        assert Counter(hand.role for hand in state.hands.values()) == Counter(line_up(len(state.hands)))
    assert (turn.step == "over") == bool(state.ending) == (not turn.waiting)
    assert all(name == turn.fallen or not state.player(name).out for name in turn.waiting)


def _dealt_cards_add_up(state):
    shown, hidden = [player.shown_id for player in state.dealt_in], [hand.hidden_id for hand in state.hands.values()]
    assert Counter(state.deck + shown + hidden) == dict.fromkeys(IDENTITIES, 3)


def _real_cards_add_up(state):
    """The app knows only what the table has seen."""
    assert not state.deck
    assert bool(state.hands) == state.unmasked
    seen = Counter(card for player in state.dealt_in for card in (player.shown_id, player.hidden_id) if card)
    assert seen <= Counter(IDENTITIES * 3)
    assert Counter(player.role for player in state.dealt_in if player.role) <= Counter(line_up(len(state.dealt_in)))


def check_change(before, move, after):
    if before.ending and not isinstance(move, game.Rematch):
        assert after.ending == before.ending


def reshuffle(state, viewer, rng):
    if state.real_cards or not state.hands:  # the app has dealt no secrets
        return
    investigated = state.hands[viewer].investigated if viewer in state.hands else ()
    others = [(player, state.hands[player.name]) for player in state.dealt_in if player.name != viewer]
    masked = [hand for player, hand in others if not player.role and player.name not in investigated]
    for hand, role in zip(masked, rng.sample([hand.role for hand in masked], len(masked)), strict=True):
        hand.role = role
    holding = [hand for player, hand in others if not player.hidden_id]
    state.deck += [hand.hidden_id for hand in holding]
    rng.shuffle(state.deck)
    for hand in holding:
        hand.hidden_id = state.deck.pop()
    for _, hand in others:
        hand.lies, hand.peeked, hand.investigated = rng.randrange(9), tuple(state.deck[:2]), ()


def steer(state, rng):
    """A bot always shows its card, and leaves the app to say what it is. A real card has to be the one claimed."""
    if not (state.real_cards and state.turn.step == "answer"):
        return None
    show = game.Show(by=state.turn.claim.by)
    try:
        show.check(state)
    except Refused:
        return game.Concede(by=show.by)
    return rng.choice([show, game.Concede(by=show.by)])


def candidates(state, rng):
    name, other = (rng.choice(state.players).name for _ in range(2))
    yield from _turns(state, name, rng)
    yield game.Deal()
    yield from (game.AddBot(), game.HandToBot(name=name), game.TakeBack(by=name), game.TakeBack(by=other))
    yield game.Confide(by=name, text="I have no idea what I am doing.")
    yield game.NewScene(heading=rng.choice(["", "INT. THE CELLAR - NIGHT"]))
    yield game.Override(name=name, coins=rng.randint(0, 20))
    yield game.Coins(to=name, change=rng.randint(-3, 5))
    yield game.CorrectCard(name=name, shown_id=rng.choice(IDENTITIES))
    yield game.GiveTurn(to=name)
    yield game.Join(name=rng.choice([other, f"Latecomer {rng.randrange(9)}"]))
    if rng.random() < 0.2:
        yield game.Leave(name=name)
    if state.ending:
        yield game.Unmask()
        yield _reveal(state, rng)
    if rng.random() < (0.5 if state.unmasked else 0.01):
        yield game.Rematch()


def _turns(state, name, rng):
    yield game.NoChallenge()
    yield game.NoBlock()
    yield game.Challenge(by=name)
    yield game.Block(by=name)
    for due in state.turn.waiting[:1]:
        action = rng.choice(list(ACTIONS))
        guess = rng.choice(IDENTITIES) if action == "kill" else None
        yield game.Act(by=due, action=action, target=name if ACTIONS[action].aimed else "", guess=guess)
        yield game.EndSong(by=due, song="Daisy Bell", long_enough=rng.random() < 0.5)
        yield game.Concede(by=due)
        yield game.ComeBack(by=due)
        yield game.StayOut(by=due)


def _reveal(state, rng):
    """A guess at the cards. It is refused unless it fits what the table has seen."""
    roles = unseen_roles(state)
    rng.shuffle(roles)
    masked = [player.name for player in state.dealt_in if not player.role]
    hidden_ids = {name: rng.choice(IDENTITIES) for name in masked[:2]}
    return game.Reveal(roles=dict(zip(masked, roles, strict=True)), hidden_ids=hidden_ids)
