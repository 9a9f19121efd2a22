"""The boom mic: `python -m tests.bench.boom SPEECH.wav`, with a transcript SPEECH.stm beside it.

The sound is 16-bit mono. Make the models first, with `python -m tests.speech tiny base small`.
"""

import io
import re
import statistics
import sys
import time
import wave
from functools import partial
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

import cinecore
from cinecore.core.boom import Boom
from cinecore.media.sound import speech_to_text
from cinecore.media.sound.models import DEFAULT
from cinecore.media.sound.sounds import read_sound
from tests.bench.measure import report
from tests.bench.stands import LIVE, click, clicking, medians, played, watched
from tests.browser.harness import Server, button, find_browser
from tests.speech import model_folder

# An hour of noise, put through the page's own microphone as fast as the encoder takes it.
AN_HOUR = """async () => {
  const { microphone } = (await import("./board/boom.js")).boom;
  const block = Float32Array.from({ length: microphone.context.sampleRate / 25 }, () => Math.random() / 10);
  microphone.source.disconnect();
  for (let count = 0; count < 25 * 3600; count++) {
    microphone.encode(block, (1e4 + count) * block.length);
    while (microphone.encoder.encodeQueueSize > 50) await new Promise((later) => setTimeout(later));
  }
}"""


def word_errors(heard, said):
    """The fewest words to change, add or drop, with case and punctuation aside."""
    heard, said = (re.findall(r"[\w']+", text.lower()) for text in (heard, said))
    row = list(range(len(heard) + 1))
    for count, word in enumerate(said, 1):
        above, row = row, [count]
        for place, other in enumerate(heard):
            row.append(min(above[place] + (word != other), above[place + 1] + 1, row[-1] + 1))
    return row[-1], len(said)


def timed(job):
    start = time.perf_counter()
    return job(), time.perf_counter() - start


def models(speech):
    rows = [row.split(maxsplit=5)[2:] for row in speech.with_suffix(".stm").read_text(encoding="utf-8").splitlines()]
    names, whole = sorted({row[0] for row in rows}), read_sound(speech.read_bytes())
    turns = [list(turn) for _, turn in groupby(rows, key=lambda row: row[0])]
    clips = [read_sound(cut(speech, float(turn[0][1]), float(turn[-1][2]))) for turn in turns]
    for size in ("tiny", "base", "small"):
        speech_to_text.warm_up(model_folder(size))

        def hear(sound, size=size):
            return timed(
                lambda: " ".join(one.text for one in speech_to_text.hear(model_folder(size), sound, names, "en"))
            )

        heard = [hear(whole) for _ in range(3)]
        wrong, words = word_errors(heard[0][0], " ".join(row[3] for row in rows))
        seconds = statistics.median(took for _, took in heard)
        print(f"{size}: the half minute has {wrong / words:.0%} of {words} words wrong, and takes {seconds:.1f} s")
        heard = [hear(clip) for clip in clips]
        said = [" ".join(row[3] for row in turn) for turn in turns]
        wrong = sum(word_errors(text, turn)[0] for (text, _), turn in zip(heard, said, strict=True))
        seconds = statistics.median(took for _, took in heard)
        print(f"{size}: {len(turns)} turns alone have {wrong / words:.0%} wrong, and each takes {seconds:.1f} s")


def cut(speech, start, end):
    written = io.BytesIO()
    with wave.open(str(speech)) as whole, wave.open(written, "wb") as part:
        part.setparams(whole.getparams())
        whole.setpos(round(start * whole.getframerate()))
        part.writeframes(whole.readframes(round((end - start) * whole.getframerate())))
    return written.getvalue()


def wait_for_words(table):
    while Boom(table.save).awaited():
        time.sleep(0.05)


def keep_a_line(page, table, number):
    took = click(page, "Keep a line for Ana")
    wait_for_words(table)
    page.wait_for_timeout(400)
    return took


def words_against_bare(page, table):
    """From the key to the words in the save, against the same model and options on the same half minute."""
    model, ours, bare = speech_to_text.load(model_folder(DEFAULT)), [], []
    for _ in range(5):
        start = time.perf_counter()
        click(page, "Keep a line for Ana", rest=0)
        wait_for_words(table)
        ours.append(time.perf_counter() - start)
        line = max(Boom(table.save).lines(), key=lambda line: line.id)
        sound = io.BytesIO(Boom(table.save)._recordings.get(line.clip.recording).sound.part().data)
        bare.append(
            timed(lambda sound=sound: list(model.transcribe(sound, language="en", **speech_to_text.OPTIONS)[0]))[1]
        )
    report("the words against bare faster-whisper", statistics.median(ours), statistics.median(bare))


def megabytes(browser, page):
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tab = max(psutil.Process(one["id"]).memory_info().rss for one in processes if one["type"] == "renderer")
    return f"a heap of {session.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.1f} MB in a tab of {tab / 1e6:.0f} MB"


def in_a_browser(speech):
    flags = ["--disable-quic", "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_browser(), args=[*flags, f"--use-file-for-fake-audio-capture={speech.absolute()}"]
        )
        data = Path(folder, "data")
        data.mkdir()
        save = played("hidden-roles", 10, data / "friday.cinecore")
        with Server(data, "--speech-model", str(model_folder(DEFAULT))) as server, cinecore.open(save) as table:
            page = watched(browser, f"{server.url}/table")
            move = clicking(page, LIVE["hidden-roles"].clicks)
            [usual] = medians(move, rounds=40)
            button(page, "Listen with the boom mic").click()
            page.wait_for_timeout(30_000)
            report("a click while listening, against the usual", medians(move, rounds=40)[0], usual)
            words_against_bare(page, table)
            [kept] = medians(partial(keep_a_line, page, table), rounds=15)
            report("a kept line appears, against a click", kept, usual)
            before = save.stat().st_size
            [kept] = medians(clicking(page, ["Keep a line for Bo", "Keep a line for Cy"]), rounds=100, warm_up=0)
            print(f"a hundred kept lines add {(save.stat().st_size - before) / 1e6:.1f} MB")
            report("a kept line appears, four times a second, against a click", kept, usual)
            report("a click while words are written, against the usual", medians(move, rounds=40)[0], usual)
            assert Boom(table.save).awaited()
            Boom(table.save).erase_all()
            print(f"before an hour of sound: {megabytes(browser, page)}")
            for hour in (1, 2):
                page.evaluate(AN_HOUR)
                print(f"after hour {hour}: {megabytes(browser, page)}")


if __name__ == "__main__":
    in_a_browser(Path(sys.argv[1]))
    models(Path(sys.argv[1]))
