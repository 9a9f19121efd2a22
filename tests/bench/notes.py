"""Reading ten times the notes, and a click on set with a book of notes against one with none."""

import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import cinecore
from cinecore.core.simulation import bot_names
from cinecore.files import Source, dump
from cinecore.files.yaml_file import read
from cinecore.games.cinemania import Cast, Movie, StartShooting
from cinecore.games.cinemania.movies.notes import Document
from cinecore.games.cinemania.movies.notes.marks import Marks
from tests.bench.measure import report
from tests.bench.stands import clicking, medians, watched
from tests.browser.harness import Server, chromium

BOOK = 150_000  # characters
PARAGRAPH = "Barrel {} holds *vinegar*, and the cooper has chalked a **warning** on its lid for whoever comes next.\n\n"


def prose(count):
    return "".join(map(PARAGRAPH.format, range(count)))


def people(count):
    cast = "".join(
        f"- **Guest {number} Smith** (4) - is hiding something. Sword (diamonds)\n" for number in range(count)
    )
    scenes = "".join(f"### Room {number}\nCast: Guest {number} S, {number} Smith\n" for number in range(count))
    return f"## NPCs\n{cast}## Scenes\n{scenes}"


def scenes(count):
    scene = "## Scene 1: Cellar\nRead aloud: It is dark.\nGoal: get out\nClue: a draught (4)\n" + PARAGRAPH
    return "".join(map(scene.format, range(count)))


def as_notes(text):
    return Document.of_notes(Source("notes.md", f"# A book\n{text}")).read(Marks()).reading.content


def timed(work, *arguments):
    def trial(number):
        gc.collect()
        start = time.perf_counter()
        work(*arguments)
        return time.perf_counter() - start

    return trial


def reading():
    gc.freeze()  # as the command and the server do, once their imports are done
    for write, count in ((prose, 150), (people, 100), (scenes, 100)):
        texts = [write(count), write(10 * count)]
        small, large = medians(*(timed(as_notes, text) for text in texts), rounds=9)
        report(f"ten times the {write.__name__}, as notes", large, small)
        files = [Source("movie.yaml", dump(as_notes(text))) for text in texts]
        small, large = medians(*(timed(read, Movie, file) for file in files), rounds=9)
        report(f"ten times the {write.__name__}, as YAML", large, small)


def on_set(path, notes):
    """Six players, in the first of as many Scenes as there are `notes`."""
    names = bot_names(6)
    movie = Movie(title="A book", roles=names, scenes=[{"heading": "Cellar", "notes": text} for text in notes])
    with cinecore.new("cinemania", names, path=path, movie=movie, seed=1) as table:
        for move in (*(Cast(name=name, role=name) for name in names), StartShooting()):
            table.play(move)
    return path


def clicks():
    paragraphs = BOOK // len(PARAGRAPH)
    books = {"in one Scene": [prose(paragraphs)], "in 30 Scenes": [prose(paragraphs // 30)] * 30}
    with TemporaryDirectory() as folder, chromium() as browser:
        data = Path(folder, "data")
        data.mkdir()
        with Server(data) as server:
            for number, (where, book) in enumerate(books.items()):
                saves = [on_set(data / f"{number}-{len(one[0])}.cinecore", one) for one in ([""] * len(book), book)]
                pages = [watched(browser, f"{server.url}/on-set?save={save.name}") for save in saves]
                for what, names in (("a chip", ["Ana takes a white chip"]), ("an undo or a redo", ["Undo", "Redo"])):
                    none, full = medians(*(clicking(page, names) for page in pages), rounds=60)
                    report(f"{what}, with {BOOK:,} characters of notes {where} against none", full, none)
                for page in pages:
                    page.context.close()


if __name__ == "__main__":
    reading()
    clicks()
