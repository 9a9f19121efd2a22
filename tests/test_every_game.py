"""What every game has, besides the contract for its moves."""

from importlib import import_module
from pkgutil import walk_packages

import pytest

import cinecore
from cinecore.core.catalogue import NAMES, find_game, part_of
from cinecore.core.simulation import bot_names, played_by_bots, rehearse
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.storage.working_copy import WorkingCopy
from tests.support import state_of
from tests.test_contract import hooks

SEEDS = range(3)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", NAMES)
def test_every_narrated_line_has_an_event_whose_people_are_known_by_seat_or_role(name, seed):
    game = find_game(name)
    table = played_by_bots(game, bot_names(game.usual_players), seed, {})
    table.say("Ana", "That was all.")
    lines = [entry.line for entry in table.script("directors").log]
    assert [line.text for line in lines if line.kind != "log" and not line.event] == []
    events = [line.event for line in lines if line.event]
    assert {type(event) for event in events} <= set(game.events.values())
    people = {person for event in events for person in (*event.who, *event.whom)}
    assert all(person.seat or person.role for person in people)
    assert {person.seat for person in people} >= set(table.seats.values())
    assert events[-1].who[0].seat == "Ana"
    assert len({event.weight for event in events}) > 2
    assert [line.id for line in lines] == [entry.id for entry in table.script("directors").log]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", NAMES)
def test_bots_alone_play_to_an_ending_and_keep_the_invariants(name, seed):
    game = find_game(name)
    state, moves = rehearse(game, bot_names(game.usual_players + seed), seed, {})
    before = WorkingCopy(state).copy
    for move in moves:
        hooks(name).invariants(state)
        hooks(name).check_change(before, move, state)
        before = WorkingCopy(state).copy
    assert state.ending


@pytest.mark.parametrize("name", NAMES)
def test_a_game_exports_every_move_that_its_rules_define(name):
    rules = part_of(name, "rules")
    modules = [import_module(found.name) for found in walk_packages(rules.__path__, f"{rules.__name__}.")]
    classes = {thing for module in modules for thing in vars(module).values() if isinstance(thing, type)}
    own = {kind for kind in classes if issubclass(kind, cinecore.Move) and kind.__module__.startswith(rules.__name__)}
    unnamed = {kind for kind in own if not hasattr(kind, "label") and kind.named_in is cinecore.Move.named_in}
    bases = {kind for kind in unnamed if not kind.script_only}
    assert set(find_game(name).moves) == own - bases


@pytest.mark.parametrize("name", NAMES)
def test_the_same_seed_gives_the_same_game(name):
    game = find_game(name)
    first, second, other = (
        str(played_by_bots(game, bot_names(game.usual_players), seed, {}).script()) for seed in (1, 1, 2)
    )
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
        table = played_by_bots(game, bot_names(game.usual_players), 1, {}, moves)
        table.play(cinecore.Rename(name="Bo", to="Beau"))
        hooks(name).invariants(state_of(table))
        assert '"Bo"' not in state_of(table).model_dump_json(exclude={"seats"})
        assert "Bo" not in [member.player or member.role for member in table.script().cast_members]
        assert table.seats["Beau"] == "Bo"


@pytest.mark.parametrize("name", NAMES)
def test_the_shipped_settings_are_the_defaults(name):
    settings = load(find_game(name).settings, shipped(name, "settings.yaml"))
    assert settings.model_dump() == find_game(name).settings().model_dump()
    assert settings.model_fields_set == set(type(settings).model_fields)
