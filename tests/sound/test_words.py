"""The real speech model: from the command line, and behind the app."""

import os
import random
import time
from array import array
from types import SimpleNamespace

import numpy
import pytest
from click.testing import CliRunner

from cinecore.app.server import transcriber as transcribers
from cinecore.cli import main
from cinecore.core.boom import Boom
from cinecore.media.sound import speech_to_text
from cinecore.media.sound.models import CHOSEN_BY, SpeechModel
from cinecore.media.sound.sounds import read_sound
from tests.games.hidden_roles.stage import dealt
from tests.hub import hub_of
from tests.sound.stage import speeches
from tests.speech import RATE, as_wav, need_the_model, need_the_studio, quiet, spoken, tone
from tests.support import DATA

pytestmark = pytest.mark.slow

ALIBI = "I was in the kitchen all night."


@pytest.fixture
def table(data, monkeypatch):
    monkeypatch.delenv(CHOSEN_BY, raising=False)
    with dealt(path=data / "friday.cinecore") as table:
        table.record("Ana", as_wav(quiet(1), spoken(ALIBI), quiet(1)))
        yield table


def transcribe(table, *options, typed=""):
    return CliRunner().invoke(main, ["transcribe", str(table.path), *map(str, options)], typed, catch_exceptions=False)


def eventually(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It never happened.")


def test_transcribe_writes_the_words_of_each_line_that_has_none(table):
    model = need_the_model()
    table.editor.reword(table.record("Bo", as_wav(spoken(ALIBI))), "As typed.")
    table.record("Cy", as_wav(quiet(2)))
    result = transcribe(table, "--speech-model", model)
    assert result.stdout == "Wrote the words of 1 line.\nNo words could be made out in 1 line.\n"
    assert speeches(table) == [f"ANA: {ALIBI}", "BO: As typed."]
    assert 'no language with the code "xx"' in transcribe(table, "--speech-model", model, "--language", "xx").stderr


def hiss():
    rng = random.Random(1)
    return array("h", (rng.randint(-6000, 6000) for _ in range(5 * RATE))).tobytes()


def music():
    """A tune over its bass, on something like a piano."""
    time = numpy.arange(round(0.4 * RATE)) / RATE

    def note(step):
        hertz = 262 * 2 ** (step / 12)
        return sum(numpy.sin(2 * numpy.pi * hertz * n * time) / n for n in range(1, 7)) * numpy.exp(-4 * time)

    tune = [note(step) + note(step % 5 - 12) for step in (4, 4, 5, 7, 7, 5, 4, 2, 0, 0, 2, 4, 4, 2, 2) * 2]
    return (4000 * numpy.concatenate(tune)).astype("<i2").tobytes()


@pytest.mark.parametrize(
    "sound",
    [lambda: quiet(5), hiss, lambda: tone(5, 100), lambda: spoken("Ha ha ha ha ha! Ha ha ha!"), music],
    ids=["silence", "hiss", "hum", "laughter", "music"],
)
def test_no_words_are_invented(sound):
    assert speech_to_text.hear(need_the_model(), read_sound(as_wav(sound())), ["Ana", "Bo"], "en") == []


def heard_in(file):
    model = need_the_model()
    return speech_to_text.hear(model, read_sound((DATA / "speech" / file).read_bytes()), ["Ana", "Bo"], "en")


def test_a_greeting_is_no_laugh():
    assert [one.text for one in heard_in("hi.wav")] == ["Hi."]


def test_people_may_repeat_themselves_but_the_model_may_not():
    heard = heard_in("let-us-in.wav")
    assert {one.text.rstrip(".!") for one in heard} == {"Let us in"}
    assert (4 <= len(heard) <= 8, min(one.end - one.start for one in heard) > 0.25) == (True, True)


def test_the_model_may_not_be_stuck_inside_one_word_either(monkeypatch):
    need_the_studio()
    word = SimpleNamespace(word="F" + "uh" * 200, start=2.0, end=3.4, probability=0.9)
    stuck = SimpleNamespace(words=[word], compression_ratio=20, avg_logprob=-0.1)
    model = SimpleNamespace(supported_languages=["en"], transcribe=lambda *_, **__: ([stuck], None))
    monkeypatch.setattr(speech_to_text, "load", lambda _: model)
    assert speech_to_text.hear(DATA, read_sound(as_wav(tone(4))), [], "en") == []


def test_without_the_extra_or_with_a_wrong_model_it_says_so(table, monkeypatch, tmp_path):
    need_the_studio()
    assert "is not a name such as" in transcribe(table, "--speech-model", tmp_path).stderr
    for file in ("model.bin", "tokenizer.json"):
        (tmp_path / file).write_bytes(b"junk")
    assert "cannot be loaded" in transcribe(table, "--speech-model", tmp_path).stderr
    monkeypatch.setattr("cinecore.cli.transcribe.has_studio", lambda: False)
    result = transcribe(table)
    assert (result.exit_code, 'pip install ".[studio]"' in result.stderr) == (1, True)
    assert len(Boom(table.save).awaited()) == 1


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with hub_of(need_the_model(), monkeypatch, tmp_path) as serving:
        yield serving


def test_transcribe_asks_before_it_downloads_and_then_needs_no_network(table, hub):
    refused = transcribe(table, typed="n\n")
    assert (refused.exit_code, "about 490 MB" in refused.stderr, hub.asked) == (1, True, [])
    assert transcribe(table, typed="y\n").exit_code == 0
    hub.asked.clear()
    table.record("Bo", as_wav(quiet(1), spoken(ALIBI), quiet(1)))
    assert (transcribe(table).exit_code, hub.asked, len(speeches(table))) == (0, [], 2)


@pytest.fixture
def transcriber():
    behind_the_app = transcribers.Transcriber()
    yield behind_the_app
    if behind_the_app._job:
        behind_the_app._job._worker.interrupt()


def test_the_app_asks_first_and_a_failed_download_can_be_tried_again(table, hub, transcriber):
    transcriber.wake(table)
    assert (transcriber.status().remedy, "490 MB" in transcriber.status().words, hub.asked) == ("download", True, [])
    hub.up = False
    transcriber.download(table)
    assert transcriber.status().words.startswith("Downloading the speech model: 0%")
    eventually(lambda: transcriber.status().remedy == "download")
    assert "could not be downloaded" in transcriber.status().words
    hub.up = True
    transcriber.download(table)
    eventually(lambda: speeches(table))
    assert transcriber.status() == ("", "")


def test_progress_is_what_has_reached_the_disk(tmp_path):
    (tmp_path / "tiny" / "unfinished download").mkdir(parents=True)
    (tmp_path / "tiny" / "unfinished download" / "part").write_bytes(bytes(8_000_000))
    model = SpeechModel("tiny", tmp_path / "tiny")
    assert (model.download.percent, model.is_here) == (10, False)


def test_what_a_killed_download_left_does_not_stay_for_good(table, hub, data):
    left = data / "models" / "small/unfinished download/.cache/huggingface/download/model.0a1b.incomplete"
    left.parent.mkdir(parents=True)
    left.write_bytes(b"half")
    assert transcribe(table, typed="y\n").exit_code == 0
    assert list(data.rglob("*.incomplete")) == []


def die(*job):
    os._exit(1)


def test_a_worker_that_dies_is_named_and_costs_no_recording(table, transcriber, monkeypatch):
    monkeypatch.setenv(CHOSEN_BY, str(need_the_model()))
    with monkeypatch.context() as patch:
        patch.setattr(speech_to_text, "hear", die)
        transcriber.wake(table)
        eventually(lambda: transcriber.status().remedy)
    assert transcriber.status() == ("The program that writes the words has stopped. No recording is lost.", "try again")
    transcriber.try_again(table)
    eventually(lambda: speeches(table))
    assert speeches(table) == [f"ANA: {ALIBI}"]


def test_without_the_extra_the_app_says_how_to_do_without(table, transcriber, monkeypatch):
    monkeypatch.setattr(transcribers, "has_studio", lambda: False)
    transcriber.wake(table)
    assert "type its words" in transcriber.status().words
    assert not transcriber.has_been_woken
