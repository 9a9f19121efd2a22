import json
import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cinecore
from cinecore.core.moves import PhoneLine
from cinecore.games.cinemania import Act, Bid, Chips, EndMovie, NewActor, NextScene
from cinecore.script.narrator.wordings import wordings
from cinecore.storage.journal.changes import changes, replay
from tests.games.cinemania.stage import auditions, on_set
from tests.games.hidden_roles.stage import act as take_turn
from tests.games.hidden_roles.stage import dealt
from tests.support import DATA, refused


def test_importing_loads_neither_streamlit_nor_pandas():
    code = "import cinecore, sys; cinecore.new('cinemania', ['A']); print({'streamlit', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_new_never_overwrites_and_a_failed_start_leaves_no_file(tmp_path):
    path = tmp_path / "saves" / "friday.cinecore"
    with pytest.raises(cinecore.Refused):
        cinecore.new("cinemania", ["Ana", "ana"], path=path)
    cinecore.new("cinemania", ["Ana"], path=path).close()
    before = path.read_bytes()
    with pytest.raises(cinecore.CinecoreError, match="exists"):
        cinecore.new("cinemania", ["Bo"], path=path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("arguments", "keywords", "words"),
    [
        (("cinemaina", ["Ana"]), {}, 'did you mean "cinemania"'),
        (("cinemania", "Ana"), {}, "list of names"),
        (("cinemania", [" "]), {}, "is empty"),
        (("cinemania", ["Ana"]), {"deck": 2}, 'did you mean "decks"'),
        (("cinemania", ["Ana"]), {"seed": "x"}, "whole number"),
        (("cinemania", ["Ana"]), {"movie": "nowhere.yaml"}, "cannot be read"),
    ],
)
def test_a_bad_start_is_explained(arguments, keywords, words):
    with pytest.raises(cinecore.CinecoreError, match=words):
        cinecore.new(*arguments, **keywords)


def test_undo_names_its_move_passes_an_ending_and_survives_a_restart(tmp_path):
    path = tmp_path / "friday.cinecore"
    with on_set(path=path) as table:
        table.play(EndMovie())
        table.say("Ana", "Was that all right?")
        revision = table.revision
    with cinecore.open(path) as table:
        assert table.undo() == "That's a wrap"
        assert "FADE OUT" not in str(table.script())
        assert table.script().lines[-1].text == "Was that all right?"
        assert table.next_redo == "That's a wrap"
        table.play(NextScene())
        assert (table.next_redo, table.revision) == (None, revision + 2)
        with pytest.raises(cinecore.Refused, match="nothing to redo"):
            table.redo()
    with pytest.raises(cinecore.CinecoreError, match="closed"):
        table.undo()


def test_a_stale_move_is_refused_unless_order_cannot_matter():
    table = on_set()
    seen = table.revision
    table.play(Chips(to="Ana", white=1), seen=seen)
    table.say("Bo", "Go on.")
    table.play(NextScene(), seen=seen)
    with pytest.raises(cinecore.Refused, match="moved on"):
        table.play(NextScene(), seen=seen)
    table.play(Chips(to="Ana", white=1), seen=seen)
    assert (table.view().scene_number, table.view().players[0].white) == (2, 5)


def test_a_seat_makes_only_its_own_moves():
    table = auditions()
    bid = Bid(by="Ana", role="Knock", chips=1)
    assert table.why_not(bid, seat="Ana") is None
    assert table.why_not(bid, seat="Bo") == table.why_not(Act(by="Bo"), seat="Bo") == "Only the Director can do that."


def test_a_seat_stays_with_its_player_and_is_not_handed_on_with_the_name():
    table = cinecore.new("cinemania", ["Ana", "Bo"])
    table.play(cinecore.Rename(name="Ana", to="Anna"))
    table.play(cinecore.Rename(name="Bo", to="Ana"))
    table.play(NewActor(name="Bo"))
    assert list(table.seats.items())[:2] == [("Anna", "Ana"), ("Ana", "Bo")]
    assert len(set(table.seats.values())) == 3


def test_a_view_is_a_copy_and_holds_no_seed():
    table = cinecore.new("cinemania", ["Director"], seed=987654321)
    table.view().players[0].advantages.append("anything")
    assert table.view("Director").players[0].advantages == []
    assert "987654321" not in table.view(cinecore.DIRECTOR).model_dump_json()
    with pytest.raises(cinecore.CinecoreError, match='no player called "Bo"'):
        table.view("Bo")


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("ana: Hello", ("Ellen Hutter", "", "Hello")),
        ("THOM (too loudly) : Wolves: here?", ("Thomas Hutter", "too loudly", "Wolves: here?")),
        ("orlok: Good evening.", ("Count Orlok", "", "Good evening.")),
        ("The clock strikes 9:30.", ("", "", "The clock strikes 9:30.")),
    ],
)
def test_the_dialogue_line(typed, line):
    table = on_set()
    table.jot(typed)
    last = table.script().lines[-1]
    assert (last.speaker, last.aside, last.text) == line


@pytest.mark.parametrize(
    ("typed", "said"),
    [("ana (low): Run.", ("low", "Run.")), ("(low) Run.", ("low", "Run.")), ("Bo: run.", ("", "Bo: run."))],
)
def test_a_line_from_a_phone(typed, said):
    table = on_set()
    table.play(PhoneLine(by="Ana", text=typed), seat="Ana")
    last = table.script().lines[-1]
    assert (last.speaker, last.aside, last.text) == ("Ellen Hutter", *said)


def test_an_unclear_speaker_is_asked_about_and_a_new_one_remembered():
    table = on_set()
    with pytest.raises(cinecore.Question) as asked:
        table.jot("c: Who, me?")
    assert asked.value.options[:2] == ["Count Orlok", "Knock"]
    table.jot("Innkeeper: Go away.", "Someone new, called Innkeeper")
    table.jot("inn: I mean it.")
    assert [line.speaker for line in table.script().lines[-2:]] == ["Innkeeper", "Innkeeper"]


def test_no_wording_comes_twice_running():
    table = dealt()
    for _ in range(6):
        take_turn(table, "Ana", "income")
        table.say("Bo", "Again?")
        take_turn(table, "Bo", "business")
    told = [line.text for line in table.latest_lines() if line.event.what == "income"]
    assert len(told) > 2 and all(one != other for one, other in pairwise(told))


@pytest.mark.parametrize("game", ["cinemania", "cineplexity", "studio13"])
def test_a_narrator_that_reports_has_one_way_to_tell_each_thing(game):
    assert {len(ways) for key, ways in wordings(game).items() if not key.startswith("bot_")} == {1}


def test_settings_change_as_a_move():
    table = on_set()
    refused(table, cinecore.ChangeSettings(changes={"decks": "many"}), "whole number")
    table.play(cinecore.ChangeSettings(changes={"Real Cards": "no"}))
    assert len(table.view("Ana").players[0].hand) == 3
    assert table.undo() == "Settings: real cards = no"


plain_data = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("xy"), inner),
)


states = st.dictionaries(st.sampled_from("xy"), plain_data)


@given(states, states)
def test_recorded_changes_replay_both_ways(old, new):
    changed = json.dumps(list(changes(old, new)))
    state = json.loads(json.dumps(old))
    replay(state, json.loads(changed))
    assert state == new
    replay(state, json.loads(changed), backwards=True)
    assert state == old


@pytest.mark.parametrize("game", ["cinemania", "hidden-roles", "cineplexity", "studio13"])
def test_a_whole_game_and_its_script_need_no_art_sound_or_film(game):
    code = f"""import sys, cinecore
from cinecore.core.catalogue import find_game
from cinecore.core.simulation import bot_names, played_by_bots
from tests.support import NOSFERATU
settings = {{"movie": NOSFERATU}} if "{game}" == "cinemania" else {{}}
table = played_by_bots(find_game("{game}"), bot_names(4), 1, settings)
table.script().export("fountain")
print([name for name in sys.modules if name.startswith("cinecore.media")])"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=DATA.parents[1])
    assert run.stdout.strip() == "[]"
