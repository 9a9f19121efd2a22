"""What holds in every game, after every move.

Each game has a tests/games/<game>/contract.py with `invariants(state)`, and `reshuffle(state, viewer, whim)`,
which changes all that the viewer cannot know.
"""

from importlib import import_module

import pytest

import cinecore
from cinecore.chance import Random
from cinecore.content import load
from cinecore.content.paths import shipped
from cinecore.games import NAMES, find_game
from cinecore.playtest.simulation import bot_names, rehearse, stage
from tests.support import state_of

SEEDS = range(3)


def hooks(game):
    return import_module(f"tests.games.{game.replace('-', '_')}.contract")


def snapshot(table):
    """The State, and the lines as they are stored: parsing them all after every move would take minutes."""
    return state_of(table).model_dump(), table._file.run("SELECT data FROM lines WHERE NOT undone ORDER BY position")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", NAMES)
def test_contract(name, seed, tmp_path):
    game, whim, path = find_game(name), Random(seed), tmp_path / "game.cinecore"
    names = bot_names(game.usual_players + seed)
    played, refusals = [], 0
    with cinecore.new(name, names, path=path, seed=seed) as table:
        for move in rehearse(game, names, seed, {})[1]:
            before = snapshot(table)
            for old in whim.sample(played, min(3, len(played))):
                if reason := table.why_not(old):
                    refusals += 1
                    with pytest.raises(cinecore.Refused) as refusal:
                        table.play(old)
                    assert str(refusal.value) == reason
            assert snapshot(table) == before

            table.play(move)
            played.append(move)
            after, state = snapshot(table), state_of(table)
            hooks(name).invariants(state)

            if not move.script_only:
                table.undo()
                assert state_of(table).model_dump() == before[0]
                table.redo()
                assert snapshot(table) == after

            with cinecore.open(path) as again:
                assert state_of(again) == state

            for viewer in (None, whim.choice(table.players)):
                other = state.model_copy(deep=True)
                hooks(name).reshuffle(other, viewer, whim)
                assert other.view(viewer).model_dump() == table.view(viewer).model_dump()
        assert state_of(table).ending
        assert refusals


@pytest.mark.parametrize("name", NAMES)
def test_the_same_seed_gives_the_same_game(name):
    game = find_game(name)
    first, second, other = (str(stage(game, bot_names(game.usual_players), seed, {}).script()) for seed in (1, 1, 2))
    assert first == second != other


@pytest.mark.parametrize("name", NAMES)
def test_names_alone_start_any_game(name):
    names = ["Ana", "Bo", "Cy", "Di", "Ed"]
    with cinecore.new(name, names) as table:
        table.say("Ana", "I have never stolen anything.")
        assert table.players == [player.name for player in table.view("Bo").players] == names
        assert "I have never stolen anything." in str(table.script())
        assert table.next_undo is None


@pytest.mark.parametrize("name", NAMES)
def test_a_renamed_player_leaves_no_old_name_in_play(name):
    game = find_game(name)
    for moves in range(1, game.demo_moves + 10, 4):
        table = stage(game, bot_names(game.usual_players), 1, {}, moves)
        table.play(cinecore.Rename(name="Bo", to="Beau"))
        hooks(name).invariants(state_of(table))
        assert '"Bo"' not in state_of(table).model_dump_json(exclude={"seats"})
        assert table.seats["Beau"] == "Bo"


@pytest.mark.parametrize("name", NAMES)
def test_the_shipped_settings_are_the_defaults(name):
    settings = load(find_game(name).settings, shipped(name, "settings.yaml"))
    assert settings.model_dump() == find_game(name).settings().model_dump()
    assert settings.model_fields_set == set(type(settings).model_fields)
