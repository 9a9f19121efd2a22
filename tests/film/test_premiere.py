"""The Premiere's screens, with no browser."""

import json
import time

import psutil
import pytest

import cinecore
from cinecore.app.common import premiere
from cinecore.app.server.rooms import room_of
from cinecore.core.boom import Boom
from cinecore.core.catalogue import NAMES
from cinecore.core.filming import opening_of
from cinecore.files.photos import headshot
from cinecore.games import cineplexity
from cinecore.games.hidden_roles import Rematch
from cinecore.media.film.poster import poster_of
from cinecore.media.film.voices import STOCK
from cinecore.media.sound.recordings import NothingHeard, Recording
from cinecore.media.sound.sentences import Sentence
from cinecore.media.sound.sounds import Sound
from cinecore.script.screenplay import CutOptions
from cinecore.storage.films import list_of
from cinecore.storage.folder import data_folder
from cinecore.storage.journal.media import Media
from tests.boards import Screen, guest
from tests.film.stage import ALIBI, QUESTION, film_of, played, spoken_shots, two_hander
from tests.games.hidden_roles.stage import dealt
from tests.hub import hub_of
from tests.speech import as_wav, need_the_studio, need_the_voices, tone
from tests.support import DATA, in_memory, state_of
from tests.test_contract import hooks
from tests.test_faces import photo


def copy_of(table):
    return in_memory(table, state_of(table))


def timing(screen):
    [picture] = screen.board.styled("picture")
    return json.loads(picture.attributes["data-timing"])


def play_until(screen, done):
    while not done():
        screen._send("Shot ended", str(timing(screen)["cue"]))


def caption(screen):
    return screen.board.styled("caption")[0].text


@pytest.mark.parametrize("game", NAMES)
def test_every_ending_offers_it_and_one_more_click_starts_it(game):
    table = copy_of(played(game))
    offers = [Screen(table, page).buttons("The Premiere") for page in hooks(game).screens(table.view())]
    assert any(offers)
    Screen(table, premiere.draw).press("Play on the big screen")
    wall = guest(table)
    assert timing(wall)["cue"] == 0
    has_more = any(line.secret for line in table.script("directors"))
    assert has_more == (game in ("cinemania", "hidden-roles"))
    assert room_of(table).on_show(table).film.script.cut == ("directors" if has_more else "theatrical")
    play_until(wall, lambda: not room_of(table).on_show(table))
    assert wall.board.styled("show")


def test_a_shot_ends_once_however_many_screens_say_so_and_never_while_paused():
    table = two_hander()
    laptop, wall, other_wall = Screen(table, premiere.draw), guest(table), guest(table)
    laptop.press("Play on the big screen")
    for screen in (wall, other_wall):
        screen.nodes()
    for screen in (wall, other_wall):
        screen._send("Shot ended", "0")
    assert room_of(table).on_show(table).place == 1
    wall.press("Pause")
    wall._send("Shot ended", "1")
    assert (room_of(table).on_show(table).place, timing(other_wall)["paused"]) == (1, True)
    laptop.press("Go on", "Speed")
    assert (timing(wall)["paused"], timing(wall)["speed"]) == (False, 1.25)


def test_scenes_are_skipped_both_ways():
    table = copy_of(played("cinemania"))
    laptop = Screen(table, premiere.draw)
    laptop.press("Length: Full", "Play here", "Skip a Scene", "Skip a Scene")
    headings = [line for line in table.script() if line.kind == "heading"]
    assert room_of(table).on_show(table).shot.line == headings[1]
    laptop.press("Back a Scene")
    assert room_of(table).on_show(table).shot.line == headings[0]
    laptop.press("Back a Scene", "Back a Scene")
    assert room_of(table).on_show(table).place == 0
    assert not guest(table).board.styled("picture")


@pytest.mark.parametrize("clicks", [["Play on the big screen"], ["Table read", "Play here"]])
def test_the_directors_cut_leaves_the_laptop_during_a_game_only_after_a_warning(clicks):
    table = dealt()
    laptop = Screen(table, premiere.draw)
    laptop.press("Cut: Director's Cut", *clicks)
    assert ("gives its secrets away" in laptop.board.text, room_of(table).on_show(table)) == (True, None)
    laptop.press("Show it anyway")
    assert room_of(table).on_show(table).film.script.cut == "directors"


@pytest.mark.parametrize("goes_on", [cinecore.Table.undo, lambda table: table.play(Rematch())])
def test_a_directors_cut_stops_when_the_game_comes_back_to_life(goes_on):
    table = copy_of(played("hidden-roles"))
    laptop, stale = Screen(table, premiere.draw), Screen(table, premiere.draw)
    stale.nodes()
    laptop.press("Play on the big screen")
    while table.view().ending:
        goes_on(table)
    assert not guest(table).board.styled("picture")
    stale.connection.answer(stale.click("Play on the big screen"))
    assert room_of(table).on_show(table) is None


def test_after_a_rematch_the_film_is_of_the_game_that_was_finished():
    table = copy_of(played("hidden-roles"))
    table.play(Rematch())
    Screen(table, premiere.draw).press("Play here")
    film = room_of(table).on_show(table).film
    assert (film.script.cut, {line.reel for line in film.script}) == ("theatrical", {1})


def test_after_a_rematch_only_a_directors_cut_with_the_new_game_in_it_is_warned_of():
    table = copy_of(played("hidden-roles"))
    table.play(Rematch())
    laptop = Screen(table, premiere.draw)
    laptop.press("Cut: Director's Cut")
    laptop.fill("Part", "The whole save")
    laptop.press("Play on the big screen")
    assert "The game is not over" in laptop.board.text
    Screen(table, premiere.draw).press("Cut: Director's Cut", "Play on the big screen")
    assert room_of(table).on_show(table).film.script.cut == "directors"
    while table.view().reel == 2 or table.view().ending:
        table.undo()
    assert room_of(table).on_show(table) is None


def test_a_live_screen_can_take_the_big_screen_back():
    table = dealt()
    Screen(table, premiere.draw).press("Play on the big screen")
    Screen(table, *hooks("hidden-roles").screens(table.view())).press("Stop the film")
    assert room_of(table).on_show(table) is None


def test_a_table_read_waits_for_each_player_and_prompts_only_their_phone():
    long = "Well now. " * 30
    table = two_hander(("Cy", long), ("Ana", "Enough."))
    laptop, wall, phones = (
        Screen(table, premiere.draw),
        guest(table),
        {name: guest(table, name) for name in table.players},
    )
    laptop.press("Length: Full", "Table read", "Play on the big screen")
    play_until(wall, lambda: timing(wall)["waits"])
    wall._send("Shot ended", str(timing(wall)["cue"]))
    for name, words in (("Ana", ALIBI), ("Bo", QUESTION), ("Cy", long.strip())):
        prompts = {whose: [one.text for one in phone.board.styled("speech")] for whose, phone in phones.items()}
        assert prompts == {whose: [words] * (whose == name) for whose in phones}
        assert caption(wall).startswith(f"{name} reads:")
        phones[name].press("I have read it")
    assert caption(wall) == "Ana reads:Enough."
    laptop.press("Read it again")
    assert caption(wall).startswith("Cy reads:Well now.")


def take(name, said, began):
    return Recording(name, Sound("wav", as_wav(tone(10))), 10, began, said)


def test_a_reading_gives_a_typed_line_its_sound_and_another_take_replaces_it():
    table = two_hander()
    boom, line = Boom(table.save), spoken_shots(film_of(table))[0].line
    boom.dub(take("first", [Sentence(0, 2), Sentence(4, 6), Sentence(9, 10)], 100), line.id, 103, 108)
    [recorded] = boom.lines()
    assert (recorded.text, recorded.clip.start, recorded.clip.end, boom.awaited()) == (ALIBI, 3.75, 6.25, [])
    boom.dub(take("second", [Sentence(1, 2)], 200), line.id, 200, 205)
    with pytest.raises(NothingHeard):
        boom.dub(take("third", [Sentence(1, 2)], 300), line.id, 304, 308)
    assert table.save.file.run("SELECT id FROM recordings") == [("second",)]
    assert Boom(table.save).sound_of(line.id, None)
    assert spoken_shots(film_of(table))[0].seconds == 1.5


def test_a_voice_is_changed_for_good_and_any_piper_voice_can_be_named():
    need_the_studio()
    table = two_hander()
    laptop = Screen(table, premiere.draw)
    laptop.press("Cast the voices")
    laptop.fill("Another Piper voice", "../x")
    laptop.nodes()
    laptop.connection.answer(laptop.click("Voice of Ana", "../x"))
    assert "is not a Piper voice" in laptop.connection.tab.notice
    laptop.fill("Another Piper voice", "en_GB-cori-high")
    laptop.fill("Voice of Ana", "en_GB-cori-high")
    again = Screen(table, premiere.draw)
    again.press("Make the video")
    assert "en_GB-cori-high and en_US-john-medium are a download of about 180 MB" in again.board.text
    assert room_of(table).video is None


def test_the_voices_are_downloaded_to_be_heard_only_when_asked_for(monkeypatch, tmp_path):
    with hub_of(need_the_voices(), monkeypatch, tmp_path) as hub:
        table = two_hander()
        laptop = Screen(table, premiere.draw)
        laptop.press("Cast the voices")
        assert (list(laptop.board.labelled("Hear a voice")), hub.asked) == ([], [])
        laptop.press("Download them to listen")
        room_of(table).voices_download.wait(60)
    assert len(list(laptop.board.labelled("Hear a voice"))) == len(STOCK)


def test_play_goes_on_while_a_video_is_made_and_stop_leaves_nothing():
    need_the_studio()
    table, before = two_hander(*[("Cy", ALIBI)] * 100), set(psutil.Process().children())
    laptop = Screen(table, premiere.draw)
    laptop.fill("Length of the video", "Full")
    laptop.press("Voices", "Make the video")
    while room_of(table).video.job.progress == 0:
        time.sleep(0.05)
    table.say("Ana", "Carry on.")
    assert "Filming: " in laptop.board.text
    laptop.press("Stop the video")
    assert "The video was stopped." in laptop.board.text
    assert (list((data_folder() / "films").iterdir()), set(psutil.Process().children()) - before) == ([], set())


def video_with_a_recording():
    need_the_studio()
    table = two_hander()
    heard = table.record("Ana", DATA / "speech" / "hi.wav")
    table.save.change_look("seat Ana", {}, Media("image/jpeg", headshot(photo())))
    Screen(table, premiere.draw).press("Voices", "Make the video")
    return table, heard, room_of(table).video


@pytest.mark.parametrize(
    "erase",
    [
        lambda table, line: Boom(table.save).erase(line),
        lambda table, line: Boom(table.save).erase_all(),
        lambda table, line: Boom(table.save).erase_voice_of("Ana"),
        lambda table, line: table.save.change_look("seat Ana", {"photo": ""}),
    ],
    ids=["a line", "all", "a member", "a photo"],
)
@pytest.mark.slow
def test_what_is_erased_leaves_the_videos_that_the_app_keeps(erase):
    table, heard, video = video_with_a_recording()
    video.job.wait(60)
    Boom(table.save).erase(table.record("Cy", DATA / "speech" / "hi.wav"))
    assert video.is_ready
    erase(table, heard)
    assert list(video.path.parent.iterdir()) == []
    assert "Download the video" not in Screen(table, premiere.draw).board.text


def test_a_video_is_not_kept_if_its_sound_is_erased_while_it_is_made():
    table, heard, video = video_with_a_recording()
    while not list_of(video.path).exists():
        time.sleep(0.01)
    Boom(table.save).erase(heard)
    video.job.wait(60)
    assert "was erased meanwhile" in video.job.trouble
    assert list(video.path.parent.iterdir()) == []


def test_a_short_night_is_offered_whole_and_a_long_one_as_its_highlights():
    for lines, length in ((10, "full"), (400, "highlights")):
        table = two_hander(*[("Cy", ALIBI)] * lines)
        Screen(table, premiere.draw).press("Play here")
        assert room_of(table).on_show(table).film.script.length == length


def test_a_movie_is_over_at_its_wrap_before_the_experience_is_paid():
    table = copy_of(played("cinemania"))
    while table.view().phase != "wrap":
        table.undo()
    assert Screen(table, *hooks("cinemania").screens(table.view())[:1]).buttons("The Premiere")
    Screen(table, premiere.draw).press("Play on the big screen")
    assert room_of(table).on_show(table).film.script.cut == "directors"


def test_a_reading_that_was_undone_can_still_be_erased():
    table = two_hander()
    boom = Boom(table.save)
    boom.dub(take("first", [Sentence(4, 6)], 100), spoken_shots(film_of(table))[0].line.id, 103, 108)
    table.editor.undo()
    assert (boom.lines(), boom.has_sound()) == ([], True)
    boom.erase_all()
    assert not boom.has_sound()


def test_a_reading_leaves_out_the_chat_that_went_on_while_its_line_waited():
    table = two_hander(("Cy", "No."))
    line = spoken_shots(film_of(table))[-1].line
    Boom(table.save).dub(take("long", [Sentence(0, 2), Sentence(3, 6), Sentence(8, 9)], 100), line.id, 100, 110)
    [recorded] = Boom(table.save).lines()
    assert (recorded.text, recorded.clip.start, recorded.clip.end) == ("No.", 7.75, 9.25)


def test_a_table_read_can_skip_the_narration_before_a_line():
    table = two_hander()
    laptop = Screen(table, premiere.draw)
    laptop.press("Table read", "Play here", "Skip to a line")
    assert caption(laptop) == f"Ana reads:{ALIBI}"


def test_a_very_long_film_starts_on_its_opening_and_then_is_the_whole_film(monkeypatch):
    table = in_memory(played("cineplexity"), state_of(played("cineplexity")))
    table.play(cineplexity.Start())
    table.say("Bo", "The very last line.")
    monkeypatch.setattr("cinecore.core.filming.OPENING_LINES", 20)
    whole, opening = film_of(table), opening_of(table, CutOptions())
    assert len(opening.shots) < len(whole.shots) / 3
    assert (opening.shots[:3], poster_of(opening)) == (whole.shots[:3], poster_of(whole))
    assert whole.seconds / 2 < opening.seconds < whole.seconds * 3

    laptop = Screen(table, premiere.draw)
    laptop.fill("Part", "The whole save")
    laptop.press("Length: Full", "Play here")
    screening = room_of(table).on_show(table)
    laptop.press("Skip a Scene")
    assert (screening.shot.scene, screening.film.shots) == (1, whole.shots)
