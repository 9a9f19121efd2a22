"""The video and the poster, as `cinecore export` makes them."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy
import psutil
import pytest
from click.testing import CliRunner
from PIL import Image

from cinecore.basics.errors import CinecoreError
from cinecore.basics.worker import Worker
from cinecore.cli import main
from cinecore.core import filming
from cinecore.core.filming import make_video, order_video
from cinecore.core.table import save_as
from cinecore.media.film.voice_models import voices_folder
from cinecore.media.film.voices import JOHN
from cinecore.media.sound import speech_to_text
from cinecore.media.sound.sounds import read_sound
from cinecore.media.sound.studio import configure_the_studio
from cinecore.storage.folder import data_folder
from tests.film.stage import ALIBI, QUESTION, film_of, two_hander
from tests.hub import hub_of
from tests.script.nights import the_marrow_job
from tests.speech import as_wav, need_the_model, need_the_studio, need_the_voices, quiet, spoken, tone

pytestmark = pytest.mark.slow

# Piper never says a line the same way twice, so these are lines that the model hears however they come out.
NARRATED = "Somebody opens the window and looks at the garden."
RECORDED = "I have never seen this man before."
RATE = 48_000


def export(save, *flags, typed=None):
    return CliRunner().invoke(main, ["export", str(save), *map(str, flags)], input=typed, catch_exceptions=False)


class Video:
    def __init__(self, data):
        import av

        self.data = data
        with av.open(BytesIO(data)) as file:
            self.metadata, picture = dict(file.metadata), file.streams.video[0]
            self.kind = (*(stream.codec_context.name for stream in file.streams), picture.height, picture.pix_fmt)
            self.shows_subtitles = bool(file.streams.subtitles[0].disposition)
            self.subtitles, self.frames, sound = {}, {}, []
            for packet in file.demux():
                if packet.stream.type == "subtitle" and packet.size > 2:
                    start, seconds = (float(time * packet.time_base) for time in (packet.pts, packet.duration))
                    self.subtitles[packet.decode()[0].dialogue.decode()] = (start, start + seconds)
                elif packet.stream.type == "audio":
                    sound += [frame.to_ndarray()[0] for frame in packet.decode()]
                elif packet.stream.type == "video":
                    self.frames |= {
                        frame.time: frame.to_ndarray()[:720:8, ::8].astype(int) for frame in packet.decode()
                    }
        self.sound = numpy.concatenate(sound)

    def during(self, subtitle):
        start, end = self.subtitles[subtitle]
        return self.sound[round(start * RATE) : round(end * RATE)]


def decibels(sound):
    power = (sound[: len(sound) // 960 * 960].reshape(-1, 960) ** 2).mean(axis=1)
    return 10 * numpy.log10(power[power > power.max() / 300].mean())


@pytest.fixture
def save(tmp_path):
    need_the_studio()
    two_hander(path=tmp_path / "night.cinecore").close()
    return tmp_path / "night.cinecore"


def test_a_film_has_voices_that_can_be_heard_and_stays_in_step(tmp_path):
    model, voices, save = need_the_model(), need_the_voices(), tmp_path / "night.cinecore"
    with two_hander(("", NARRATED), ("Cy", "Привет всем"), path=save) as table:
        faint = (numpy.frombuffer(spoken(RECORDED), "<i2") // 12).tobytes()
        table.editor.reword(table.record("Cy", as_wav(faint)), RECORDED)
        table.editor.reword(table.record("Ana", as_wav(tone(0.5), quiet(1))), "Beep.")
        table.note("The cook is in on it.")
    flags = ("--length", "full", "--voices", voices, "--music", "none")
    assert export(save, "-o", tmp_path / "night.mp4", *flags).exit_code == 0
    video = Video((tmp_path / "night.mp4").read_bytes())

    assert (video.kind, video.shows_subtitles) == (("h264", "aac", "mov_text", 720, "yuv420p"), False)
    assert video.data.index(b"moov") < video.data.index(b"mdat")
    assert (video.metadata["title"], b"cook" in video.data) == ("Studio 13", False)

    times = sorted(video.frames)
    assert len(video.sound) / RATE == pytest.approx(times[-1] + 1 / 24, abs=0.03)
    start, _ = video.subtitles["Ana: Beep."]
    heard_at = start - 0.15 + numpy.argmax(numpy.abs(video.sound[round((start - 0.15) * RATE) :]) > 0.05) / RATE
    near = [time for time in times if abs(time - start) < 1]
    cut_at = max(near[1:], key=lambda at: numpy.abs(video.frames[at] - video.frames[near[near.index(at) - 1]]).sum())
    assert (heard_at, cut_at) == pytest.approx((start, start), abs=1 / 24)

    said = [f"Ana: {ALIBI}", f"Bo: {QUESTION}", NARRATED, f"Cy: {RECORDED}"]
    loudness = [decibels(video.during(line)) for line in said]
    assert max(loudness) - min(loudness) < 2
    assert numpy.abs(video.during("Cy: Привет всем")[RATE // 10 : -RATE // 10]).max() < 0.001

    heard = " ".join(one.text for one in speech_to_text.hear(model, read_sound(video.data), [], "en")).lower()
    assert [word for word in ("kitchen", "money", "window", "never seen") if word not in heard] == []


def test_without_voices_it_is_still_a_film_and_by_default_the_trailer(save):
    result = export(save, "--format", "mp4", "--voices", "none")
    video = Video(result.stdout_bytes)
    assert (video.metadata["title"], "download" in result.stderr) == ("Studio 13 - Trailer", False)
    assert f"Ana: {ALIBI}" in video.subtitles


def power(sound):
    return 10 * numpy.log10((sound**2).mean())


def test_a_trailer_with_no_voices_is_hardly_ever_silent_and_its_music_ends_with_it(save, tmp_path):
    save_as(the_marrow_job(), tmp_path / "marrow.cinecore").close()
    video = Video(export(tmp_path / "marrow.cinecore", "--format", "mp4", "--voices", "none").stdout_bytes)
    tenths = [power(video.sound[first : first + RATE // 10]) for first in range(0, len(video.sound), RATE // 10)]
    assert sum(tenth < -50 for tenth in tenths) < len(tenths) / 10
    assert (45 < len(video.sound) / RATE < 90, len(video.data) < 10**7) == (True, True)
    assert numpy.abs(video.sound).max() < 0.9
    assert numpy.abs(video.sound[-RATE // 20 :]).max() < 0.02


@pytest.mark.parametrize("has_own_music", [False, True])
def test_speech_is_ten_decibels_above_the_music_and_is_heard_through_it(tmp_path, has_own_music):
    model, voices, save = need_the_model(), need_the_voices(), tmp_path / "night.cinecore"
    with two_hander(("", NARRATED), path=save) as table:
        table.editor.reword(table.record("Cy", as_wav(spoken(RECORDED))), RECORDED)
    (tmp_path / "loud.wav").write_bytes(as_wav(tone(1, 110), tone(1, 165)))
    music = ("--music", tmp_path / "loud.wav") if has_own_music else ()
    flags = ("--format", "mp4", "--length", "full", "--voices")
    video = Video(export(save, *flags, voices, *music).stdout_bytes)
    heard = " ".join(one.text for one in speech_to_text.hear(model, read_sound(video.data), [], "en")).lower()
    assert [word for word in ("kitchen", "money", "window", "never seen") if word not in heard] == []

    # With no voices, two films are alike but for the music, so their difference is the music.
    both, alone = (Video(export(save, *flags, "none", *more).stdout_bytes) for more in (music, ("--music", "none")))
    speech = alone.during(f"Cy: {RECORDED}")
    under = both.during(f"Cy: {RECORDED}")[: len(speech)] - speech
    assert power(speech) - power(under) >= 10
    assert power(both.during(f"Ana: {ALIBI}")) - power(under) > 6


@pytest.mark.parametrize(("data", "cause"), [(None, "cannot be read"), (b"Not music.", "tune.mp3: ")])
def test_music_that_cannot_be_played_is_named(save, tmp_path, data, cause):
    if data:
        (tmp_path / "tune.mp3").write_bytes(data)
    result = export(save, "-o", tmp_path / "night.mp4", "--voices", "none", "--music", tmp_path / "tune.mp3")
    assert (result.exit_code, cause in result.stderr, (tmp_path / "night.mp4").exists()) == (1, True, False)


def test_it_asks_before_it_downloads_a_voice(save, tmp_path, monkeypatch):
    with hub_of(need_the_voices(), monkeypatch, tmp_path) as hub:
        declined = export(save, "-o", tmp_path / "silent.mp4", "--music", "none")
        assert ("MB, from huggingface.co" in declined.stderr, declined.exit_code, hub.asked) == (True, 0, [])
        assert export(save, "-o", tmp_path / "voiced.mp4", "--music", "none", typed="y\n").exit_code == 0
    assert {f"{JOHN}.onnx", f"{JOHN}.onnx.json"} <= {path.name for path in voices_folder(data_folder()).iterdir()}
    silent, voiced = (Video((tmp_path / f"{name}.mp4").read_bytes()) for name in ("silent", "voiced"))
    assert [numpy.abs(video.during(f"Ana: {ALIBI}")).max() > 0.1 for video in (silent, voiced)] == [False, True]


def test_a_damaged_voice_is_named_and_the_old_file_is_left_as_it_was(save, tmp_path):
    voices, old = tmp_path / "voices", tmp_path / "films" / "night.mp4"
    for folder in (voices, old.parent):
        folder.mkdir()
    for path in need_the_voices().iterdir():
        (voices / path.name).write_text("{}", encoding="utf-8")
    old.write_bytes(b"old")
    before = set(psutil.Process().children())
    result = export(save, "-o", old, "--voices", voices)
    assert (result.exit_code, bool(re.search(r"The voice .*onnx is damaged", result.stderr))) == (1, True)
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], b"old")
    assert set(psutil.Process().children()) <= before


def test_a_worker_that_dies_leaves_no_file(tmp_path):
    need_the_studio()
    table, worker, folder = two_hander(), Worker("makes the video"), tmp_path / "films"
    progress = make_video(order_video(table, film_of(table), tmp_path, voiced=False), folder / "night.mp4", worker)
    next(progress)
    worker.interrupt()
    with pytest.raises(CinecoreError, match="The program that makes the video has stopped"):
        list(progress)
    assert list(folder.iterdir()) == []


def test_an_export_that_is_killed_leaves_no_file_and_no_process(tmp_path):
    need_the_studio()
    save, folder = tmp_path / "night.cinecore", tmp_path / "films"
    two_hander(*[("Cy", ALIBI)] * 200, path=save).close()
    flags = ["--voices", "none", "--length", "full", "-o", folder / "night.mp4"]
    with subprocess.Popen([sys.executable, "-m", "cinecore", "export", save, *flags], stderr=subprocess.DEVNULL) as run:
        command = psutil.Process(run.pid)
        while sum(worker.cpu_times().user for worker in command.children()) < 3:  # by when it is filming
            assert run.poll() is None
            psutil.wait_procs([command], timeout=0.05)
        workers = command.children()
        run.kill()
    _, alive = psutil.wait_procs(workers, timeout=5)
    assert ([one for one in alive if one.status() != psutil.STATUS_ZOMBIE], list(folder.iterdir())) == ([], [])


_KILLED_WITH_A_DRAFT = """
import os, sys
from functools import partial
from pathlib import Path
from cinecore.basics.worker import Worker
worker, draft = Worker("is tested"), Path(sys.argv[1])
for _ in worker.follow(partial(map, Path.touch, [draft]), draft):
    print(draft.exists(), flush=True)
    os._exit(9)
"""


def test_a_worker_whose_parent_is_killed_takes_the_draft_with_it(tmp_path):
    # The worker shares the pipe for errors, so this waits for it too.
    run = subprocess.run([sys.executable, "-c", _KILLED_WITH_A_DRAFT, tmp_path / "draft"], capture_output=True)
    assert (run.stdout.strip(), (tmp_path / "draft").exists()) == (b"True", False)


def test_a_draft_that_outlived_both_goes_with_the_next_video(save, tmp_path):
    left = tmp_path / ".0123456789abcdef.tmp"
    left.touch()
    os.utime(left, (0, 0))
    assert (export(save, "-o", tmp_path / "night.mp4", "--voices", "none").exit_code, left.exists()) == (0, False)


@pytest.mark.parametrize("room", [1000, 100_000])
def test_a_disk_with_no_room_is_named_as_the_cause(tmp_path, room):
    need_the_studio()
    resource = pytest.importorskip("resource")
    table, worker, folder = two_hander(), Worker("makes the video"), tmp_path / "films"
    worker.run(partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room)))
    order = order_video(table, film_of(table), tmp_path, voiced=False)
    with pytest.raises(CinecoreError, match=r"could not be written in .*films: File too large"):
        list(make_video(order, folder / "night.mp4", worker))
    assert list(folder.iterdir()) == []


def test_nothing_that_is_said_is_markup_in_the_subtitles(tmp_path):
    need_the_studio()
    two_hander(("Cy", r"{\an8}<i>Up</i> C:\New, I <3 you"), ("Cy", "איפה הכסף?"), path=tmp_path / "n.cinecore").close()
    made = export(tmp_path / "n.cinecore", "--format", "mp4", "--length", "full", "--voices", "none").stdout_bytes
    assert {"Cy: ｛＼an8｝＜i>Up＜/i> C:＼New, I <3 you", "Cy: \u202bאיפה הכסף?\u202c"} <= set(Video(made).subtitles)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"phoneme_type": "japanese"}, 'pip install "piper-tts[ja]"'),
        ({"phoneme_type": "pinyin"}, 'pip install "piper-tts[zh]"'),
        ({"phoneme_type": "of next year"}, "cannot be loaded"),
    ],
)
def test_a_voice_that_piper_lacks_the_means_for_is_not_called_damaged(tmp_path, monkeypatch, change, complaint):
    need_the_studio()
    from cinecore.media.film.soundtrack import _loaded

    for module in ("pyopenjtalk", "unicode_rbnf"):
        monkeypatch.setitem(sys.modules, module, None)
    model = shutil.copy(need_the_voices() / f"{JOHN}.onnx", tmp_path)
    config = json.loads((need_the_voices() / f"{JOHN}.onnx.json").read_bytes())
    Path(f"{model}.json").write_text(json.dumps(config | change), encoding="utf-8")
    with pytest.raises(CinecoreError, match=re.escape(complaint)):
        _loaded(Path(model))


@pytest.mark.parametrize("voices", ["nnoe", "night.cinecore"])
def test_voices_are_none_or_a_folder(save, voices):
    result = export(save, "--format", "mp4", "--voices", voices)
    assert (result.exit_code, '"none" or a folder' in result.stderr) == (1, True)


def test_without_the_extra_a_video_says_so_and_a_poster_is_made(tmp_path, monkeypatch):
    two_hander(path=tmp_path / "night.cinecore").close()
    monkeypatch.setattr("cinecore.core.filming.has_studio", lambda: False)
    refused = export(tmp_path / "night.cinecore", "-o", tmp_path / "night.mp4")
    assert (refused.exit_code, '".[studio]"' in refused.stderr, (tmp_path / "night.mp4").exists()) == (1, True, False)
    assert Image.open(BytesIO(export(tmp_path / "night.cinecore", "--format", "png").stdout_bytes)).format == "PNG"


def test_the_worker_that_makes_a_video_reports_to_nobody(monkeypatch, tmp_path):
    need_the_studio()
    table = two_hander()
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    with closing(Worker("is tested")) as worker:
        order = order_video(table, film_of(table), tmp_path, voiced=False)
        assert list(worker.follow(partial(filming._write, order, tmp_path / "draft")))
        assert worker.run(partial(os.getenv, "ORT_DISABLE_TELEMETRY")) == "1"


def test_on_windows_too_onnx_runtime_reports_to_nobody(monkeypatch):
    need_the_studio()
    calls = []
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr("onnxruntime.disable_telemetry_events", lambda: calls.append("off"))
    configure_the_studio()
    assert (calls, os.environ["HF_HUB_DISABLE_XET"]) == (["off"], "1")


def test_no_thread_of_a_worker_waits_on_its_standard_input():
    """On Windows that would keep NumPy from loading."""
    with closing(Worker("is tested")) as worker:
        assert os.path.samestat(worker.run(partial(os.fstat, 0)), Path(os.devnull).stat())
