"""The whole table keeps the record: each other's lines, "that was good", and asides."""

import time

import pytest

import cinecore
from cinecore import DIRECTOR, ChangeSettings, Cheer
from cinecore.app.common import script_room
from cinecore.app.server import listening, tables
from cinecore.core.boom import Boom
from cinecore.core.moves import PhoneLine
from cinecore.games import cinemania, hidden_roles
from cinecore.games.hidden_roles.screens.host import draw
from tests.boards import Screen, guest
from tests.games.cinemania.stage import at_the_inn
from tests.games.hidden_roles.stage import act, dealt, smite
from tests.sound.stage import TALK, overheard, packet_at, speeches


@pytest.fixture
def table(data):
    with dealt(path=data / "friday.cinecore") as table:
        yield table


@pytest.fixture
def microphone(table, monkeypatch):
    """A Director's tab that is listening at the table."""
    listener = listening._Listener(time.monotonic() + 600, tables.reference(table))
    monkeypatch.setattr(listening, "_listeners", {"tab": listener})
    return listener


def test_a_player_types_a_line_for_someone_else_and_the_director_sees_who_and_can_strike_it(table):
    phone, desk = guest(table, "Ana"), Screen(table, draw)
    phone.press("Type for Bo")
    phone.enter("(sulking) I wanted to be the Doctor.")
    phone.enter("You always do.")
    assert speeches(table) == ["BO (sulking): I wanted to be the Doctor.", "ANA: You always do."]
    assert [one.text for one in desk.board.styled("kept-by")] == ["kept by Ana"]
    desk.press("Fix: I wanted to be the Doctor.", "Strike the line")
    assert speeches(table) == ["ANA: You always do."]


def test_the_director_can_switch_it_off(table, microphone):
    table.play(ChangeSettings(changes={"shared_record": False}))
    phone = guest(table, "Ana")
    assert not phone.board.styled("heard")
    assert "only the Director" in table.why_not(PhoneLine(by="Ana", speaker="Bo", text="Hi."), seat="Ana")
    with pytest.raises(cinecore.Refused, match="only the Director"):
        listening.tap(table, "Ana", "Bo")
    phone.enter("My own line.")
    assert speeches(table) == ["ANA: My own line."]


def test_a_phone_offers_only_the_faces_that_the_table_has_met():
    table = at_the_inn()
    assert guest(table, "Ana").buttons("Type for ") == [
        f"Type for {name}" for name in ("Captain Smollett", "Director", "Blind Pew")
    ]
    table.play(cinemania.Enter(name="Long John Silver"))
    phone = guest(table, "Ana")
    phone.press("Type for Long John Silver")
    phone.enter("Arr.")
    assert speeches(table) == ["LONG JOHN SILVER: Arr."]


def test_a_tap_is_passed_to_the_microphone_of_its_own_save_and_taps_are_limited(table, microphone, data):
    phone = guest(table, "Ana")
    phone.press(*["Bo said it"] * listening.TAPS_A_MINUTE)
    assert microphone.taps[0] == {"save": tables.reference(table), "speaker": "Bo", "kept_by": "Ana"}
    with pytest.raises(cinecore.Refused, match="Give it a minute"):
        listening.tap(table, "Ana", "Bo")
    guest(table, "Cy").press("Bo said it")
    with dealt(path=data / "last-year.cinecore") as other:
        assert "Bo said it" not in guest(other, "Ana").buttons()
        with pytest.raises(cinecore.Refused, match="stopped listening"):
            listening.tap(other, "Ana", "Bo")
    assert len(microphone.taps) == listening.TAPS_A_MINUTE + 1


def tapped(table, speaker, by, later, loud):
    """Keep what a tap has asked for, so many seconds after the first. `loud` is by the first one's recording."""
    recording = overheard([(start - later, end - later) for start, end in loud], ended=tapped.first + later)
    Boom(table.save).keep(recording, "tap", speaker, kept_by=by)
    return [(line.speaker, line.kept_by) for line in Boom(table.save).lines()]


def test_several_taps_at_one_line_keep_it_once(table):
    tapped.first, line, laughter, answer = time.time() + 30, (26, 29), (30, 32), (34, 36)
    once = [("Bo", "Ana")]
    assert tapped(table, "Bo", "Ana", 0, [line]) == once
    assert tapped(table, "Di", "Ed", 0, [line]) == once  # at the same instant, and for the wrong face
    assert tapped(table, "Bo", "Cy", 3, [line, laughter]) == once
    assert tapped(table, "Bo", "", 3, [line, laughter]) == once  # the Director's key
    assert tapped(table, "Bo", "Cy", 7, [line, laughter, answer]) == [*once, ("Bo", "Cy")]


def test_a_phone_gets_only_the_sound_that_was_kept(table):
    boom, recording = Boom(table.save), overheard([(5, 9), (26, 29)])
    boom.keep(recording, "tap", "Bo", kept_by="Ana")
    boom.write_words(recording.id, lambda job: [TALK[0]._replace(start=5, end=9), TALK[2]])
    [line] = boom.lines()
    sound = boom.sound_of(line.id, "Ana").data
    assert [packet_at(recording.began + second) in sound for second in (7, 27)] == [False, True]
    assert "Who is there?" not in str(guest(table, "Ana").nodes())
    table.editor.strike(line.id)
    assert boom.sound_of(line.id, "Ana") is None


def test_that_was_good_marks_a_moment_once_and_shows_on_the_big_screen(table):
    table.say("Bo", "I am a Doctor of philosophy.")
    for name in ("Ana", "Cy", "Ana"):
        guest(table, name).press("That was good")
    assert [(entry.line.kind, entry.line.kept_by) for entry in table.script().log[-3:]] == [
        ("dialogue", ""),
        ("mark", "Ana"),
        ("log", "Cy"),
    ]
    assert len(guest(table).board.styled("applause")[0].styled("face")) == 2
    assert table.why_not(Cheer(by="Bo"), seat="Ana")
    [mark] = [each.number for each in table.editor.lines() if each.line.kind == "mark"]
    table.editor.reword(mark, "And I am a patient.", speaker="Di")
    assert table.script().lines[-1].event.who[0].name == "Di"


def test_an_aside_is_a_voice_over_in_the_directors_cut_and_wakes_no_other_screen(table):
    act(table, "Ana", "income")
    uncovered, page = Screen(table, draw), Screen(table, script_room.draw)
    uncovered.press("Show secrets")
    page.press("Cut: Director's Cut")
    others = [guest(table), guest(table, "Ana"), Screen(table, draw)]
    for screen in others:
        screen.nodes()
    phone = guest(table, "Bo")
    phone.enter("I am the Villain, and I have never been happier.", "Confide an aside")
    assert [screen.is_stale() for screen in (*others, uncovered)] == [False, False, False, True]
    assert "happier" not in str(phone.nodes())
    assert b"happier" in page.download("Fountain")
    assert speeches(table) == []
    with cinecore.open(table.path) as again:
        assert speeches(again, "directors") == ["BO (V.O.): I am the Villain, and I have never been happier."]
        assert again.latest_lines(DIRECTOR)[-1].event.secret_label == "ASIDE"


def test_a_player_who_is_out_is_invited_to_comment(table):
    smite(table, "Cy", "Bo")
    assert ["commentary" in guest(table, name).board.text for name in ("Bo", "Cy")] == [True, False]
    table.play(hidden_roles.Confide(by="Bo", text="I saw that coming."), seat="Bo")
    assert speeches(table, "directors") == ["BO (V.O.): I saw that coming."]
