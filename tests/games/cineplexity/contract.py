from cinecore.games.cineplexity.screens import score


def screens(view):
    return [score.draw]


def invariants(state):
    assert len(state.cards) == len(set(state.cards)) == 315
    assert all(len(player.cards) == player.points <= state.target for player in state.players)
    assert bool(state.ending) == (state.leaders[0].points == state.target)
    assert state.ending or len(state.table) in (2, 3)
    callers = {player.name for player in state.present} - {state.director}
    assert len(callers) == len(state.present) - 1
    assert set(state.buzzes) <= callers


def reshuffle(state, viewer, rng):
    unseen = state.deck + state.discards
    rng.shuffle(unseen)
    state.deck, state.discards = unseen[: len(state.deck)], unseen[len(state.deck) :]
