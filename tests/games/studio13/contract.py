from cinecore.games.studio13.state import RESULTS_KEPT


def invariants(state):
    names = {one.name for one in state.characters}
    assert len(names) == len(state.characters)
    assert [one.npc for one in state.characters] == [False] * len(state.players) + [True] * len(state.npcs)
    for one in state.characters:
        assert 0 <= one.damage <= one.determination
        assert 0 <= one.spent <= one.drama
        assert not one.dead
    assert len(state.results) <= RESULTS_KEPT
    if now := state.round:
        assert {*now.down, *now.passed, *now.defences, *state.damage_due()} <= names
        assert {deed.by for deed in now.deeds} <= names - set(now.down)
        # Nobody falls in the middle of a round.
        assert now.down == [one.name for one in state.characters if not one.determination_left]


def reshuffle(state, viewer, whim):
    """Only the next roll is unknown."""
    state.draws["die"] = whim.randrange(1000)
