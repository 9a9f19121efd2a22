from cinecore.games.studio13.rules.state import RESULTS_KEPT
from cinecore.games.studio13.screens import big_event, characters, conflicts


def screens(view):
    return [conflicts.draw, big_event.draw, characters.sheets, characters.ledger]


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


def reshuffle(state, viewer, rng):
    """Only the next roll and the GMs' notes are unknown."""
    state.draws["die"] = rng.randrange(1000)
    for one in state.characters:
        state.change(one.name, notes=rng.choice(["", "Is the killer."]))
