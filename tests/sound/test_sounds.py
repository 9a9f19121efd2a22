"""Reading, cutting and silencing sound, and guessing where a line lies in it."""

import io
import wave

import pytest

import cinecore
from cinecore.core.boom import Boom
from cinecore.media.sound import opus, sounds
from cinecore.media.sound.recordings import from_the_boom
from cinecore.media.sound.sentences import Sentence, just_said
from cinecore.media.sound.sounds import read_sound
from tests.games.hidden_roles.stage import dealt
from tests.sound.stage import overheard, sent
from tests.speech import RATE, as_wav, need_the_studio, quiet, tone

BEEP = as_wav(quiet(1), tone(1), quiet(1))


@pytest.fixture(params=["with the extra", "without it"])
def either_install(request, monkeypatch):
    if request.param == "without it":
        monkeypatch.setattr(sounds, "has_studio", lambda: False)
    else:
        need_the_studio()


def loudness(playable):
    """Of each whole second, as FFmpeg decodes it. It refuses an Ogg page whose checksum is wrong."""
    need_the_studio()

    import numpy

    samples = numpy.concatenate([frame.to_ndarray()[0] for frame in sounds.decoded(playable.data, "flt", 16_000)])
    seconds = range(round(len(samples) / 16_000))
    return [bool(abs(samples[second * 16_000 + 2000 :][:12_000]).max() > 0.05) for second in seconds]


def test_a_part_is_a_file_of_its_own_and_silence_takes_the_place_of_what_is_erased(either_install):
    sound = read_sound(BEEP)
    assert sound.seconds == pytest.approx(3, abs=0.05)
    assert loudness(sound.part()) == [False, True, False]
    assert loudness(sound.part(1, 3)) == [True, False]
    assert loudness(sound.silenced(0.9, 2.1).part()) == [False, False, False]


def test_record_takes_a_path_or_bytes_and_the_line_prints_as_nothing_until_it_has_words(either_install, tmp_path):
    (tmp_path / "clip.wav").write_bytes(BEEP)
    with dealt(path=tmp_path / "friday.cinecore") as table:
        before = {format: table.script().export(format) for format in ("fountain", "txt", "md", "fdx")}
        first, second = table.record("Ana", tmp_path / "clip.wav"), table.record("bo", BEEP)
    with cinecore.open(tmp_path / "friday.cinecore") as table:
        assert {format: table.script().export(format) for format in before} == before
        assert [(line.id, line.speaker) for line in Boom(table.save).lines()] == [(first, "Ana"), (second, "Bo")]
        assert Boom(table.save).sound_of(first, None).data == read_sound(BEEP).part().data
        table.editor.reword(second, "Beep.")
        assert "BO\nBeep." in table.script().export("fountain").decode()


def long_wav():
    written = io.BytesIO()
    with wave.open(written, "wb") as file:
        file.setparams((1, 1, 1000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 601_000)
    return written.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (as_wav(), "empty"),
        (BEEP[:RATE], "cut short"),
        (b"Dear diary" * 100, "damaged"),
        (b"#EXTM3U\n#EXTINF:1,\nclip.wav\n", "damaged"),
        (BEEP[:20] + bytes(len(BEEP) - 20), "damaged"),
        (long_wav(), "10 minutes long at most"),
    ],
    ids=range(7),
)
def test_sound_that_is_damaged_or_too_long_is_refused_and_nothing_is_written(data, cause, either_install):
    table = dealt()
    revision = table.revision
    with pytest.raises(cinecore.Refused, match=cause):
        table.record("Ana", data)
    assert table.revision == revision


def test_a_missing_file_or_speaker_is_named(tmp_path):
    with pytest.raises(cinecore.CinecoreError, match=r"Cannot read .*gone\.wav"):
        dealt().record("Ana", tmp_path / "gone.wav")
    with pytest.raises(cinecore.CinecoreError, match="speaker"):
        dealt().record(" ", BEEP)


def test_a_hundred_half_minutes_add_under_ten_megabytes():
    need_the_studio()
    table, busy = dealt(), read_sound(as_wav(*(tone(0.25, 200 + 37 * step % 900) for step in range(120))))
    before = len(table.to_bytes())
    for _ in range(100):
        Boom(table.save).keep_whole("Ana", busy)
    assert 5e6 < len(table.to_bytes()) - before < 10e6


@pytest.mark.parametrize(
    ("spoil", "count", "cause"),
    [
        (lambda data: data[:-3], 1500, "damaged"),
        (lambda data: data, 1499, "damaged"),
        (lambda data: data[:1500] + opus.packed([b"\x00\x01"] * 1500), 1500, "damaged"),
        (lambda data: b"", 0, "heard nothing"),
        (lambda data: data, 30_001, "at most"),
    ],
    ids=range(5),
)
def test_what_a_browser_sends_is_checked(spoil, count, cause):
    with pytest.raises(cinecore.Refused, match=cause):
        from_the_boom("0" * 16, spoil(sent()[0]), count, 100.0)


@pytest.mark.parametrize(
    ("loud", "how", "pressed_at", "span"),
    [
        ([(5, 9), (24, 26), (26.4, 28)], "tap", 0, (23.75, 28.25)),
        ([(10, 12)], "tap", 0, (9.75, 12.25)),
        ([(2, 29)], "tap", 0, (26, 29.25)),
        ([(24, 27), (29.2, 30)], "tap", 0, (23.75, 27.25)),
        ([(2, 29)], "hold", 20, (19.6, 30)),
        ([(2, 4), (9, 15), (16, 29)], "song", 20, (8.6, 30)),
        ([(2, 4), (22, 29)], "song", 20, (19.6, 30)),
        ([], "mark", 0, (0, 30)),
    ],
    ids=["pause", "a while ago", "no pause", "next speaker", "held", "song begun", "song to come", "mark"],
)
def test_the_first_guess_at_a_line(loud, how, pressed_at, span):
    assert overheard(loud).first_guess(how, pressed_at) == pytest.approx(span)


def test_a_silent_microphone_is_named():
    with pytest.raises(cinecore.Refused, match="heard nothing"):
        overheard([]).first_guess("tap", 0)


def test_what_is_somebodys_line_already_is_left_out_of_the_guess():
    said = [Sentence(24, 26, "Who?"), Sentence(26.2, 28, "Me.")]
    assert (just_said(said, 30), just_said(said, 30, kept_until=26.1)) == (said, said[1:])


def test_silence_in_a_wav_of_eight_bits_is_the_middle_level():
    with wave.open(written := io.BytesIO(), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\xff" * 8000)
    assert sounds.Sound("wav", written.getvalue()).silenced(0.5, 1).data.endswith(b"\xff" + b"\x80" * 4000)


def test_a_tag_that_is_not_in_utf_8_does_no_harm():
    need_the_studio()
    tags = b"INFOINAM\x04\0\0\0\xe9t\xe9\0"
    assert read_sound(BEEP[:36] + b"LIST" + len(tags).to_bytes(4, "little") + tags + BEEP[36:]).seconds >= 3


def test_files_of_two_rates_that_were_joined_end_to_end_are_one_sound():
    need_the_studio()
    import av

    joined = io.BytesIO()
    for rate in (44_100, 24_000):
        with av.open(joined, "w", "adts") as file:
            stream = file.add_stream("aac", rate, layout="mono")
            for frame in sounds.decoded(BEEP, "fltp", rate):
                file.mux(stream.encode(frame))
            file.mux(stream.encode(None))
    assert read_sound(joined.getvalue()).seconds == pytest.approx(6, abs=0.3)


def test_a_fault_of_a_library_is_not_blamed_on_the_sound(monkeypatch):
    need_the_studio()

    def changed(*arguments, **options):
        raise ValueError("no such option")

    monkeypatch.setattr("av.open", changed)
    with pytest.raises(ValueError, match="no such option"):
        read_sound(BEEP)
