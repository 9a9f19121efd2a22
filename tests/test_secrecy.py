"""In every game, other secrets change nothing that a viewer is shown. tests/test_contract.py describes the hooks."""

import re
from contextlib import suppress

import pytest
from pydantic_core import to_json

import cinecore
from cinecore.basics.chance import Random
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots, rehearse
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
from tests.support import in_memory, seeming
from tests.test_contract import hooks, reshuffled


def bots_at(name, seed):
    """A table, and its moves for the test to play."""
    names = bot_names(find_game(name).usual_players)
    return cinecore.new(name, names, seed=seed), rehearse(find_game(name), names, seed, {}).moves


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_every_board_draws_after_every_move_and_none_depends_on_a_secret(name):
    (table, moves), rng = bots_at(name, 2), Random(2)
    for move in moves:
        table.play(move)
        screens = [(viewer, guest(table, viewer)) for viewer in (None, *table.players)]
        screens += [(cinecore.DIRECTOR, Screen(table, page)) for page in hooks(name).screens(table.view())]
        for viewer, screen in screens:
            drawn = screen.connection.drawing()
            with seeming(table, reshuffled(name, table, viewer, rng)):
                assert screen.connection.drawing() | {"number": drawn["number"], "now": drawn["now"]} == drawn
            answer = to_json(drawn["nodes"])
            held = re.findall(r'"data-part":"(.*?)"', answer.decode())  # which a click's answer leaves out
            assert len(to_json(screen.connection.drawing(held)["nodes"]) if held else answer) < 40_000
            assert not re.search(b"<svg|data:image", answer)  # a picture goes by its address


@pytest.mark.parametrize("name", ["cinemania", "hidden-roles"])
def test_the_reshuffle_would_show_on_a_board_that_leaked(name):
    table = played_by_bots(find_game(name), bot_names(5), 1, {}, find_game(name).demo_moves)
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
    table = played_by_bots(find_game("hidden-roles"), bot_names(5), 1, {}, 30)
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
    table = played_by_bots(find_game(name), bot_names(5), 1, {}, 80)
    other = with_other_secrets(table, Random(1))
    assert theatrical(other) == theatrical(table)
    for length in LENGTHS:
        assert str(other.script("directors", length=length)) != str(table.script("directors", length=length))


def test_highlights_that_were_chosen_with_the_secrets_in_sight_would_be_noticed(monkeypatch):
    table = played_by_bots(find_game("hidden-roles"), bot_names(5), 1, {}, 80)
    other = with_other_secrets(table, Random(1))

    def leaking(entries, options, *more, **filming):
        script = cut_script(entries, options._replace(cut="directors"), *more, **filming)
        return Script(title="", lines=[line for line in script if not line.secret])

    monkeypatch.setattr("cinecore.core.save.cut_script", leaking)
    assert theatrical(other)[1] != theatrical(table)[1]
    assert theatrical(other)[2] != theatrical(table)[2]


@pytest.mark.parametrize("name", NAMES)
def test_the_theatrical_film_and_poster_are_the_same_whatever_the_secrets(name):
    def seen(table, length):
        film = film_of(table, length=length, bloopers=True)
        shots = [
            (draw(still, film.wardrobe), shot.caption, shot.seconds) for shot in film.shots for still in shot.stills
        ]
        return film.name, shots, poster_of(film)

    table = played_by_bots(find_game(name), bot_names(5), 1, {}, 60)
    other = with_other_secrets(table, Random(1))
    other.note("The cook is in on it.")
    for length in LENGTHS:
        assert seen(other, length) == seen(table, length)
