"""What holds in every game, after every move.

Each game has a tests/games/<game>/contract.py with `invariants(state)`, the Director's `screens(view)`, and
`reshuffle(state, viewer, rng)`, which changes all that the viewer cannot know. For the Director, that is what their
screen covers until they ask.
"""

import re
from contextlib import suppress
from importlib import import_module
from pkgutil import walk_packages

import pytest
from pydantic_core import to_json

import cinecore
from cinecore.basics.chance import Random
from cinecore.core.catalogue import NAMES, find_game, part_of
from cinecore.core.simulation import bot_names, rehearse, stage
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games.cinemania import CloseBallot
from cinecore.media.film.drawing import draw
from cinecore.media.film.poster import poster_of
from cinecore.script.cuts import cut_script
from cinecore.script.events import Event, Weight
from cinecore.script.export import Script
from cinecore.script.lines import Line
from cinecore.script.screenplay import LENGTHS
from tests.boards import Screen, guest
from tests.film.stage import film_of
from tests.support import in_memory, seeming, state_of

SEEDS = range(3)


def hooks(game):
    return import_module(f"tests.games.{game.replace('-', '_')}.contract")


def snapshot(table):
    """The State, and the lines as they are stored: parsing them all after every move would take minutes."""
    return state_of(table).model_dump(), table.save.file.run(
        "SELECT data FROM lines WHERE NOT undone ORDER BY position"
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", NAMES)
def test_contract(name, seed, tmp_path):
    game, rng, path = find_game(name), Random(seed), tmp_path / "game.cinecore"
    names = bot_names(game.usual_players + seed)
    played, refusals = [], 0
    with cinecore.new(name, names, path=path, seed=seed) as table:
        for move in rehearse(game, names, seed, {}).moves:
            before = snapshot(table)
            for old in rng.sample(played, min(3, len(played))):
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

            for viewer in (None, rng.choice(table.players)):
                other = state.model_copy(deep=True)
                hooks(name).reshuffle(other, viewer, rng)
                assert game.view(other, viewer).model_dump() == table.view(viewer).model_dump()
        assert state_of(table).ending
        assert refusals


def reshuffled(name, table, viewer, rng):
    state = state_of(table).model_copy(deep=True)
    hooks(name).reshuffle(state, viewer, rng)
    return state


def bots_at(name, seed):
    """A table, and its moves for the test to play."""
    names = bot_names(find_game(name).usual_players)
    return cinecore.new(name, names, seed=seed), rehearse(find_game(name), names, seed, {}).moves


@pytest.mark.parametrize("name", NAMES)
def test_every_board_draws_after_every_move_and_none_depends_on_a_secret(name):
    (table, moves), rng = bots_at(name, 2), Random(2)
    for move in moves:
        table.play(move)
        screens = [(viewer, guest(table, viewer)) for viewer in (None, *table.players)]
        screens += [(cinecore.DIRECTOR, Screen(table, page)) for page in hooks(name).screens(table.view())]
        for viewer, screen in screens:
            drawn = screen.connection.drawing()["nodes"]
            with seeming(table, reshuffled(name, table, viewer, rng)):
                assert screen.connection.drawing()["nodes"] == drawn
            answer = to_json(drawn)
            held = re.findall(r'"data-part":"(.*?)"', answer.decode())  # which a click's answer leaves out
            assert len(to_json(screen.connection.drawing(held)["nodes"]) if held else answer) < 40_000
            assert not re.search(b"<svg|data:image", answer)  # a picture goes by its address


@pytest.mark.parametrize("name", ["cinemania", "hidden-roles"])
def test_the_reshuffle_would_show_on_a_board_that_leaked(name):
    table = stage(find_game(name), bot_names(5), 1, {}, find_game(name).demo_moves)
    screen = Screen(table, *hooks(name).screens(table.view()))
    screen.press("Show secrets")
    drawn = screen.nodes()
    with seeming(table, reshuffled(name, table, cinecore.DIRECTOR, Random(1))):
        assert screen.nodes() != drawn


def show_of(table):
    """Every face, sound and timing on the big screen. A timer's end goes by the clock, so it is left out."""
    told = ("src", "style", "data-sound", "data-seconds", "data-line")
    return [(name, one.attributes[name]) for one in guest(table).board for name in told if name in one.attributes]


def test_a_liar_who_looked_like_one_would_be_noticed(monkeypatch):
    table = stage(find_game("hidden-roles"), bot_names(5), 1, {}, 30)
    other = reshuffled("hidden-roles", table, None, Random(1))

    def shows():
        with seeming(table, other):
            changed = show_of(table)
        return changed, show_of(table)

    honest = shows()
    assert honest[0] == honest[1]
    assert {name for name, _ in honest[0]} == {"src", "style", "data-sound", "data-seconds", "data-line"}

    def mood(view, player):
        return "wary" if table.view(cinecore.DIRECTOR).player(player.name).role == "Villain" else ""

    monkeypatch.setattr("cinecore.games.hidden_roles.screens.big_screen.mood", mood)
    leaking = shows()
    assert leaking[0] != leaking[1]


@pytest.mark.parametrize("name", NAMES)
def test_a_move_that_looks_the_same_to_the_table_writes_the_same_lines_and_events(name):
    (table, moves), rng, compared = bots_at(name, 1), Random(1), 0
    for move in moves:
        with in_memory(table, reshuffled(name, table, None, rng)) as other:
            table.play(move)
            with suppress(cinecore.Refused):
                other.play(move)
                # The count of a ballot makes the winner's votes public, though no View has them.
                if other.view() == table.view() and not isinstance(move, CloseBallot):
                    compared += 1
                    assert other.latest_lines() == table.latest_lines()
                    assert show_of(other) == show_of(table)
    assert compared > 5


def with_other_secrets(table, rng):
    """A copy in which all that the table cannot know is different: the State, and the secret lines and their ids."""
    other = in_memory(table, reshuffled(table.game, table, None, rng))
    public = [number for number, _ in other.editor.lines()]
    with other.save.change():
        other.save.file.run("DELETE FROM lines WHERE audience IS NOT NULL AND id % 2")
        for after in rng.sample(public, len(public) // 3):
            event = Event(what="lie", weight=rng.choice(list(Weight)), pattern="revenge")
            flags = {flag: rng.random() < 0.5 for flag in ("answers", "runs_on", "marked", "typed")}
            kind, pin = rng.choice(["action", "action", "heading"]), rng.choice([None, None, "in", "out"])
            other.save.lines.edit(
                "", None, Line(kind=kind, text="Psst.", event=event, secret=True, pin=pin, **flags), after
            )
    return other


def theatrical(table):
    scripts = [table.script(length=length) for length in LENGTHS]
    return [(script.lines, script.export("fountain"), script.export("json")) for script in scripts]


@pytest.mark.parametrize("name", NAMES)
def test_other_secrets_change_no_length_of_the_theatrical_cut(name):
    table = stage(find_game(name), bot_names(5), 1, {}, 80)
    other = with_other_secrets(table, Random(1))
    assert theatrical(other) == theatrical(table)
    for length in LENGTHS:
        assert str(other.script("directors", length=length)) != str(table.script("directors", length=length))


def test_highlights_that_were_chosen_with_the_secrets_in_sight_would_be_noticed(monkeypatch):
    table = stage(find_game("hidden-roles"), bot_names(5), 1, {}, 80)
    other = with_other_secrets(table, Random(1))

    def leaking(entries, options, *more, **filming):
        script = cut_script(entries, options._replace(cut="directors"), *more, **filming)
        return Script(title="", lines=[line for line in script if not line.secret])

    monkeypatch.setattr("cinecore.core.save.cut_script", leaking)
    assert theatrical(other)[1] != theatrical(table)[1]
    assert theatrical(other)[2] != theatrical(table)[2]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", NAMES)
def test_every_narrated_line_has_an_event_whose_people_are_known_by_seat_or_role(name, seed):
    game = find_game(name)
    table = stage(game, bot_names(game.usual_players), seed, {})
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


@pytest.mark.parametrize("name", NAMES)
def test_a_game_exports_every_move_that_its_rules_define(name):
    rules = part_of(name, "rules")
    modules = [import_module(found.name) for found in walk_packages(rules.__path__, f"{rules.__name__}.")]
    classes = {thing for module in modules for thing in vars(module).values() if isinstance(thing, type)}
    own = {kind for kind in classes if issubclass(kind, cinecore.Move) and kind.__module__.startswith(rules.__name__)}
    bases = {kind for kind in own if not hasattr(kind, "label") and kind.named_in is cinecore.Move.named_in}
    assert set(find_game(name).moves) == own - bases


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
        assert "Bo" not in [member.player or member.role for member in table.script().cast_members]
        assert table.seats["Beau"] == "Bo"


@pytest.mark.parametrize("name", NAMES)
def test_the_shipped_settings_are_the_defaults(name):
    settings = load(find_game(name).settings, shipped(name, "settings.yaml"))
    assert settings.model_dump() == find_game(name).settings().model_dump()
    assert settings.model_fields_set == set(type(settings).model_fields)


@pytest.mark.parametrize("name", NAMES)
def test_the_theatrical_film_and_poster_are_the_same_whatever_the_secrets(name):
    def seen(table, length):
        film = film_of(table, length=length, bloopers=True)
        shots = [
            (draw(still, film.wardrobe), shot.caption, shot.seconds) for shot in film.shots for still in shot.stills
        ]
        return film.name, shots, poster_of(film)

    table = stage(find_game(name), bot_names(5), 1, {}, 60)
    other = with_other_secrets(table, Random(1))
    other.note("The cook is in on it.")
    for length in LENGTHS:
        assert seen(other, length) == seen(table, length)
