import pytest

import cinecore
from cinecore.app.common.call_sheet import call_sheet
from cinecore.games.cinemania import Movie, NewNight, NextScene, Scene
from cinecore.games.hidden_roles import Rematch
from tests.games.cinemania.stage import CAST, act, on_set
from tests.support import state_of


def texts(table, **part):
    return [line.text for line in table.script(**part)]


def test_every_edit_is_saved_can_be_undone_and_leaves_the_game_alone(tmp_path):
    with on_set(path=tmp_path / "a.cinecore") as table:
        act(table, "Ana", "9S")
        editor, state, history = table.editor, state_of(table), []
        fade, heading, opening, *_, action = (number for number, _ in editor.lines())
        for edit in (
            lambda: editor.reword(action, "I did it!", speaker="Ellen", aside="amazed"),
            lambda: editor.reword(heading, "INT. A BETTER INN - NIGHT"),
            lambda: editor.move(action, after=heading),
            lambda: editor.insert(action, "EXT. YARD - NIGHT", kind="heading"),
            lambda: editor.insert(0, "A black screen."),
            lambda: editor.strike(fade),
            lambda: editor.set_title("Nosferatu Again"),
            lambda: editor.set_director("Di"),
        ):
            history.append(str(table.script()))
            edit()
        assert (state_of(table), table.next_undo) == (state, "Ana's Action")
    with cinecore.open(tmp_path / "a.cinecore") as table:
        script = table.script()
        assert (script.title, script.director) == ("Nosferatu Again", "Di")
        assert [(line.kind, line.text) for line in script][:5] == [
            ("action", "A black screen."),
            ("heading", "INT. A BETTER INN - NIGHT"),
            ("dialogue", "I did it!"),
            ("heading", "EXT. YARD - NIGHT"),
            ("action", "The room falls silent at the Count's name."),
        ]
        for before in reversed(history):
            table.editor.undo()
            assert str(table.script()) == before
        with pytest.raises(cinecore.Refused, match="no edit to undo"):
            table.editor.undo()
        with pytest.raises(cinecore.Refused, match="needs some words"):
            table.editor.reword(opening, " ")


def test_a_mark_is_not_printed_until_it_is_filled_in_and_both_reach_the_call_sheet():
    table = on_set()
    table.mark()
    table.play(NextScene())
    table.mark()
    assert "That was good." not in texts(table)
    table.editor.reword(table.editor.lines()[-1].number, "Rats!", speaker="cy")
    sheet = call_sheet(table)
    assert sheet["The last Scene: EXT. SCHOONER DECK - STORM"][-1] == "KNOCK: Rats!"
    assert ["strange letters" in sheet["Moments that you marked"][0], sheet["Moments that you marked"][1]] == [
        True,
        "KNOCK: Rats!",
    ]
    assert sheet["Where everyone stands"][0] == "Ana: Ellen Hutter, standing; 3 white, 0 red, 0 banked"


def test_one_night_totals_and_bloopers():
    table = on_set()
    act(table, "Ana", "9S", doing="take it back")
    table.undo()
    table.play(NewNight())
    act(table, "Bo", "2S", doing="fail for certain")
    act(table, "Bo", "JS", "QS", doing="fail as expected", difficulty=10)
    act(table, "Bo", "KS", "JS", doing="fail by bad luck")
    assert texts(table, night=2) == ["INT. CARPATHIAN INN - NIGHT", *texts(table)[-3:]]
    assert texts(table, totals=True)[-1].endswith("[0 (K♠, which drew J♠) = 0 against 5: failure]")
    _, undone, _, worst, next_worst = texts(table, bloopers=True)[len(texts(table)) :]
    assert ("take it back" in undone, "bad luck" in worst, "as expected" in next_worst) == (True, True, True)
    with pytest.raises(cinecore.CinecoreError, match="no such Movie or night"):
        table.script(night=3)


def test_a_scenes_untold_obstacles_are_in_neither_cut_and_an_unshot_scene_is_no_blooper():
    scenes = [Scene(heading="INT. A"), Scene(heading="INT. B", description="A vault.", obstacles=["The lock is new"])]
    table = on_set(movie=Movie(title="Heist", roles=list(CAST.values()), scenes=scenes))
    table.play(NextScene())
    assert "lock" not in " ".join(texts(table, cut="directors"))
    table.undo()
    assert texts(table, cut="directors", bloopers=True) == texts(table, cut="directors")


def test_a_line_put_before_the_first_of_a_game_stays_in_that_game():
    table = cinecore.new("hidden-roles", ["Ana", "Bo", "Cy", "Di"])
    table.play(Rematch())
    first, second, *_ = (each.number for each in table.editor.lines() if each.line.reel == 2)
    table.editor.move_before(second, first)
    heading = table.editor.insert_before(second, "INT. A DREAM", kind="heading")
    assert [line.id for line in table.script(reel=2)][:3] == [heading, second, first]
    assert "INT. A DREAM" not in texts(table, reel=1)


@pytest.mark.parametrize(
    ("typed", "speaker"), [("jos", "José"), ("ANA", "Ana"), ("an", "an"), ("Joy", "Joy"), ("Jo", "Jo")]
)
def test_a_speaker_is_found_by_a_clear_start_of_their_name(typed, speaker):
    table = cinecore.new("hidden-roles", ["Ana", "Andy", "José", "Di"])
    table.say("Jo", "I am only passing through.")
    number = table.say("Di", "Hello.")
    table.editor.reword(number, "Hello.", speaker=typed)
    assert table.latest_lines()[-1].speaker == speaker
