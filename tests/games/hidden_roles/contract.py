from collections import Counter

from cinecore.games.hidden_roles.cards import IDENTITIES, line_up
from cinecore.games.hidden_roles.screens import host


def screens(view):
    return [host.draw]


def invariants(state):
    hands, turn = state.hands, state.turn
    cards = [*state.deck, *(player.shown_id for player in state.dealt_in), *(hand.hidden_id for hand in hands.values())]
    assert Counter(cards) == dict.fromkeys(IDENTITIES, 3)
    assert Counter(hand.role for hand in hands.values()) == Counter(line_up(len(hands)))
    for player in state.dealt_in:
        hand = hands[player.name]
        assert player.coins >= 0
        assert player.role in (None, hand.role)
        assert player.hidden_id in (None, hand.hidden_id)
        assert hand.hidden_id not in player.missed
        assert len(player.spent) == len(set(player.spent))
    assert (turn.step == "over") == bool(state.ending) == (not turn.waiting)
    assert all(name == turn.fallen or not state.player(name).out for name in turn.waiting)


def reshuffle(state, viewer, rng):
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
