"""Keeping a line after it was said, cutting it, and erasing it."""

import os
import time
from io import BytesIO
from zipfile import ZipFile

import pytest

import cinecore
from cinecore import DIRECTOR
from cinecore.app.common.recordings import with_its_sound
from cinecore.core.boom import Boom
from cinecore.games.hidden_roles.screens.host import draw
from cinecore.media.sound.sentences import Sentence
from cinecore.storage import backups
from tests.boards import Screen, guest
from tests.games.cinemania.stage import on_set
from tests.games.hidden_roles.stage import act, dealt
from tests.sound.stage import TALK, keep, overheard, packet_at, speeches
from tests.speech import as_wav, tone


@pytest.fixture
def table(data):
    with dealt(path=data / "friday.cinecore") as table:
        yield table


def holds(data, recording, *seconds):
    return [packet_at(recording.began + second) in data for second in seconds]


def test_the_line_is_in_the_save_at_once_and_its_words_come_later(table):
    recording = overheard()
    line = keep(table, "Ana", recording, heard=None)
    Boom(table.save).keep(recording, "tap", "Ana")  # its answer was lost, so the browser has sent it again
    with cinecore.open(table.path) as again:
        assert (speeches(again), Boom(again.save).awaited()) == ([], [recording.id])
        assert Boom(again.save).sound_of(line, None)
        told = []
        Boom(again.save).write_words(recording.id, lambda job: told.append(job[1:]) or TALK)
    assert told == [(table.players, "en")]
    assert (speeches(table), Boom(table.save).awaited()) == (["ANA: Then come in."], [])


def test_it_goes_where_it_was_said_and_outlasts_an_undo(table):
    time.sleep(0.05)
    recording = overheard(ended=time.time() + 5.03)  # its last sentence starts before the move, and ends after it
    time.sleep(0.15)
    act(table, "Ana", "income")
    keep(table, "Bo", recording, heard=[TALK[1], Sentence(25.1, 29, "Go on.")])
    assert [line.kind for line in table.latest_lines(count=2)] == ["dialogue", "action"]
    table.undo()
    assert speeches(table) == ["BO: Go on."]


def test_a_player_speaks_as_their_role_and_the_model_is_told_both_names():
    table, told = on_set(language="FR-ca"), []
    table.record("Ana", as_wav(tone(1)))
    [recording] = Boom(table.save).awaited()
    Boom(table.save).write_words(recording, lambda job: told.append(job) or [Sentence(0, 1, "Bonjour.")])
    assert speeches(table)[-1] == "ELLEN HUTTER: Bonjour."
    assert {"Ana", "Ellen Hutter", "Knock"} <= set(told[0].names)
    assert told[0].language == "fr"
    with pytest.raises(cinecore.CinecoreError, match="code of a language"):
        table.play(cinecore.ChangeSettings(changes={"language": "French"}))


def test_typed_words_are_never_written_over_even_while_the_model_is_at_work(table):
    line = keep(table, "Ana", heard=None)
    [recording] = Boom(table.save).awaited()
    Boom(table.save).write_words(recording, lambda job: table.editor.reword(line, "My own words.") or TALK)
    Boom(table.save).trim(line, TALK[0], TALK[2])
    assert speeches(table) == ["ANA: My own words."]


def test_a_new_speaker_or_an_undone_edit_does_not_cost_a_line_its_words(table):
    line = keep(table, "Ana", heard=None)
    [recording] = Boom(table.save).awaited()
    table.editor.reword(line, "", speaker="Bo")
    Boom(table.save).write_words(recording, lambda job: TALK)
    assert speeches(table) == ["BO: Then come in."]
    table.editor.undo()
    Boom(table.save).write_words(*Boom(table.save).awaited(), lambda job: pytest.fail("It has been heard."))
    assert speeches(table) == ["ANA: Then come in."]


def test_one_click_takes_a_sentence_more_or_less_or_gives_one_away(table):
    keep(table, "Ana")
    screen = Screen(table, draw)
    screen.press(*["Take the sentence before it too"] * 2)
    assert speeches(table) == ["ANA: Who is there? Only me. Then come in."]
    screen.press("Leave out its first sentence")
    screen.press("Fix: Only me. Then come in.")
    screen.fill("Give the sentence at 22.2 s to", "Bo")
    assert speeches(table) == ["BO: Only me.", "ANA: Then come in."]
    screen.press("Undo the edit")
    assert speeches(table) == ["ANA: Only me. Then come in."]
    screen.press("Then come in. at 25.2 s")
    screen.fill("Give the sentence at 25.2 s to", "Cy")
    assert speeches(table) == ["ANA: Only me.", "CY: Then come in."]


def test_with_no_model_a_line_is_cut_by_its_stretches_of_sound(table):
    recording = overheard([(18, 20), (24, 26)])
    line = keep(table, "Ana", recording, heard=None)
    assert holds(Boom(table.save).sound_of(line, None).data, recording, 19, 25) == [False, True]
    Screen(table, draw).press("Take the sentence before it too")
    assert holds(Boom(table.save).sound_of(line, None).data, recording, 19, 25) == [True, True]


def test_a_held_key_and_a_song_keep_all_their_sound_whatever_words_are_made_out(table):
    recording = overheard()
    held = keep(table, "Ana", recording, "hold", 22.5)
    song = keep(table, "Bo", overheard([(3, 290)], seconds=300), "song", 15, heard=[Sentence(4, 6, "Volare!")])
    assert speeches(table) == ["ANA: Only me. Then come in.", "BO (singing): Volare!"]
    assert holds(Boom(table.save).sound_of(held, None).data, recording, 22, 22.2, 29.9) == [False, True, True]
    assert [(line.clip.start, line.clip.end) for line in Boom(table.save).lines() if line.id == song] == [(2.6, 300)]


def test_a_listener_gets_only_the_line_and_only_while_they_may_read_it(table):
    recording = overheard()
    line, mark = keep(table, "Ana", recording), keep(table, "Director", how="mark")
    assert holds(Boom(table.save).sound_of(line, "Bo").data, recording, 1, 21, 24, 27) == [False, False, False, True]
    assert (Boom(table.save).sound_of(mark, "Bo"), bool(Boom(table.save).sound_of(mark, DIRECTOR))) == (None, True)
    elsewhere = [str(guest(table, name).nodes()) for name in (None, "Bo")]
    elsewhere += [repr(table.script("directors").log), repr(table.latest_lines("Bo"))]
    assert "Only me" not in "".join(elsewhere)
    for hide in (table.editor.make_secret, table.editor.make_note, table.editor.strike):
        hide(line)
        assert [Boom(table.save).sound_of(line, viewer) for viewer in (None, *table.players)] == [None] * 6
        assert Boom(table.save).sound_of(line, DIRECTOR)
        table.editor.undo()
    assert Boom(table.save).sound_of(line, None)


def test_a_marked_moment_gives_its_sentences_to_whoever_said_them(table):
    mark = keep(table, "Director", how="mark")
    Boom(table.save).give(mark, TALK[1], "Bo")
    assert speeches(table) == ["BO: Only me."]
    assert [line.kind for line in table.latest_lines(count=2)] == ["dialogue", "mark"]


def test_a_mark_that_is_written_in_keeps_its_half_minute_from_the_table_until_it_is_cut(table):
    mark = keep(table, "Director", how="mark")
    table.editor.reword(mark, "Only me!", speaker="Bo")
    assert Boom(table.save).sound_of(mark, None) is None
    assert ZipFile(BytesIO(with_its_sound(table, table.script()))).namelist() == ["script.txt"]
    Screen(table, draw).press("Fix: Only me!", "Only me. at 22.2 s")
    assert (speeches(table), bool(Boom(table.save).sound_of(mark, None))) == (["BO: Only me!"], True)


def back_up(table):
    os.utime(table.path, (1e9, 1e9))
    backups.back_up(table.path, table.save.copy_to)
    [copy] = backups.backups_of(table.path)
    return copy


def test_an_erased_line_is_gone_from_the_file_its_copies_and_the_recordings_that_overheard_it(table):
    first, second = overheard(), overheard([(15, 29)], ended=time.time() + 5)
    secret = keep(table, "Ana", first, heard=[Sentence(25.2, 29, "Swordfish.")])
    other = keep(table, "Bo", second, heard=[Sentence(20.2, 24, "Swordfish."), Sentence(25, 29, "What?")])
    table.editor.reword(secret, "Nothing.")
    copy = back_up(table)
    assert holds(copy.read_bytes(), first, 27, 32) == [True, True]
    Boom(table.save).erase(secret)
    assert b"Swordfish" not in str(Boom(table.save).sentences(Boom(table.save).lines()[0].clip)).encode()
    for path in (table.path, copy):
        assert not any(holds(path.read_bytes(), first, *(25.2 + step / 50 for step in range(190))))
        with cinecore.open(path) as saved:
            assert speeches(saved) == ["ANA: Nothing.", "BO: What?"]
            saved.editor.undo()
            assert Boom(saved.save).sound_of(secret, DIRECTOR) is None
            assert holds(Boom(saved.save).sound_of(other, None).data, first, 32) == [True]


def test_erasing_a_line_that_was_kept_twice_leaves_the_other(table):
    recording = overheard()
    wrong, right = keep(table, "Ana", recording), keep(table, "Bo", overheard(ended=recording.began + 30))
    Boom(table.save).give(right, TALK[0], "Cy")
    Boom(table.save).erase(wrong)
    assert holds(Boom(table.save).sound_of(right, None).data, recording, 26, 28) == [True, True]
    Boom(table.save).erase(right)
    [kept] = Boom(table.save).lines()
    assert holds(table.path.read_bytes(), recording, 26, 28) == [False, False]
    assert holds(Boom(table.save).sound_of(kept.id, None).data, recording, 21) == [True]


def test_words_that_are_erased_while_the_model_hears_them_do_not_come_back(table):
    first, second = overheard(), overheard([(15, 29)], ended=time.time() + 5)
    secret = keep(table, "Ana", first)
    keep(table, "Bo", second, heard=None)
    Boom(table.save).write_words(
        second.id, lambda job: Boom(table.save).erase(secret) or [Sentence(21, 24, "Swordfish.")]
    )
    assert (b"Swordfish" in table.path.read_bytes(), Boom(table.save).awaited()) == (False, [second.id])


def test_erasing_all_leaves_the_words_and_no_empty_line(table):
    recording = overheard()
    keep(table, "Ana", recording)
    keep(table, "Bo", heard=None)
    copy = back_up(table)
    Boom(table.save).erase_all()
    assert (speeches(table), Boom(table.save).lines()) == (["ANA: Then come in."], [])
    assert [line.speaker for line in table.latest_lines() if line.speaker] == ["Ana"]
    for path in (table.path, copy):
        assert not any(holds(path.read_bytes(), recording, *range(30)))
        assert b"Only me" not in path.read_bytes()


def test_a_script_downloads_with_the_sound_of_its_own_cut(table):
    keep(table, "Ana")
    table.editor.make_secret(keep(table, "Bo", heard=[Sentence(25, 29, "I did it.")]))
    bundle = ZipFile(BytesIO(with_its_sound(table, table.script())))
    assert bundle.namelist() == ["script.txt", "001-ana-then-come-in.ogg"]
    assert len(ZipFile(BytesIO(with_its_sound(table, table.script("directors")))).namelist()) == 3


def test_a_script_downloads_with_the_recordings_that_have_no_words_yet(table):
    keep(table, "Ana", heard=None)
    table.editor.strike(keep(table, "Bo", overheard(ended=time.time() + 60), heard=None))
    assert ZipFile(BytesIO(with_its_sound(table, table.script()))).namelist() == ["script.txt", "001-ana.ogg"]
