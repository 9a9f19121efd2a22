"""How quick and how jumpy Cineplexity's referee is on real titles: `python -m tests.bench.titles FILMS.csv`."""

import io
import sys
import time
from collections import defaultdict
from itertools import combinations
from statistics import median

import openpyxl

from cinecore.basics.chance import Random
from cinecore.files import Source
from cinecore.files.spreadsheet import read_sheet, write_sheet
from cinecore.files.spreadsheet.workbook import open_workbook
from cinecore.games.cineplexity import same_series, same_title
from cinecore.games.cineplexity.rules.films import FilmList
from cinecore.games.cineplexity.rules.titles import plain_words
from tests.bench import measure

PAIRS = 100_000
# Model-labelled, and none of them is in series.yaml. Each row is a series in order of release.
SERIES = """
The Godfather | The Godfather Part II | The Godfather Part III
Back to the Future | Back to the Future Part II | Back to the Future Part III
Toy Story | Toy Story 2 | Toy Story 3 | Toy Story 4
Jaws | Jaws 2 | Jaws 3-D | Jaws: The Revenge
Home Alone | Home Alone 2: Lost in New York | Home Alone 3
John Wick | John Wick: Chapter 2 | John Wick: Chapter 3 – Parabellum
Ghostbusters | Ghostbusters II | Ghostbusters: Afterlife
Ice Age | Ice Age: The Meltdown | Ice Age: Dawn of the Dinosaurs
Men in Black | Men in Black II | Men in Black 3 | Men in Black: International
The Mummy | The Mummy Returns | The Mummy: Tomb of the Dragon Emperor
Thor | Thor: The Dark World | Thor: Ragnarok
Scream | Scream 2 | Scream 3 | Scream VI
The Exorcist | Exorcist II: The Heretic | The Exorcist III
The Omen | Damien: Omen II | The Final Conflict
Crocodile Dundee | Crocodile Dundee II | Crocodile Dundee in Los Angeles
Look Who's Talking | Look Who's Talking Too | Look Who's Talking Now
The Mighty Ducks | D2: The Mighty Ducks | D3: The Mighty Ducks
Step Up | Step Up 2: The Streets | Step Up 3D | Step Up Revolution
Get Shorty | Be Cool
Terms of Endearment | The Evening Star
"""


def milliseconds(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - start)


def report(what, pairs):
    """Every warning counts as false, though some of these pairs really are one series."""
    warned = [(a, b) for a, b in pairs if same_title(a, b) or same_series(a, b)]
    print(f"{what}: {len(warned):,} warnings in {len(pairs):,} pairs")
    for a, b in warned[:12]:
        print(f"    {a} | {b}")


def workbook_against_csv(films):
    rows = [(film.title, film.year) for film in films.films]
    book = openpyxl.Workbook()
    for row in [("title", "year"), *rows]:
        book.active.append(row)
    book.save(packed := io.BytesIO())
    files = {"films.xlsx": packed.getvalue(), "films.csv": write_sheet(["title", "year"], rows)}
    times = defaultdict(list)
    for _ in range(7):
        for name, data in files.items():
            open_workbook.cache_clear()
            times[name].append(milliseconds(read_file, name, data) / 1000)
    measure.report("Reading a workbook, against CSV", *map(median, times.values()))


def read_file(name, data):
    return read_sheet(FilmList, Source.of(name, data)).content


def main(path):
    rng, start = Random(1), time.perf_counter()
    films = read_sheet(FilmList, Source.at(path)).content
    films.cut_short("The End")
    print(f"Reading and indexing {len(films.films):,} films: {time.perf_counter() - start:.1f} s")
    workbook_against_csv(films)
    titles = sorted({film.title for film in films.films})

    typed = [title[: rng.randint(1, len(title))] for title in rng.choices(titles, k=500)]
    times = sorted(milliseconds(films.complete, text) for text in typed)
    print(f"Completion: median {median(times):.1f} ms, 99th percentile {times[494]:.1f} ms")
    print(f"Whole titles called cut short: {sum(bool(films.cut_short(title)) for title in titles)}")

    report("Random", [rng.sample(titles, 2) for _ in range(PAIRS)])
    alike = defaultdict(list)
    for title in titles:
        alike["".join(plain_words(title)[:1])].append(title)
    groups = [group for group in alike.values() if len(group) > 1]
    chosen = rng.choices(groups, [len(group) * (len(group) - 1) for group in groups], k=PAIRS)
    report("Sharing a first word", [rng.sample(group, 2) for group in chosen])

    series = [row.split(" | ") for row in SERIES.strip().splitlines()]
    sequels = [pair for row in series for pair in combinations(row, 2)]
    missed = [pair for pair in sequels if not same_series(*pair)]
    print(f"Well-known series: {len(sequels) - len(missed)} of {len(sequels)} sequels caught")
    for a, b in missed:
        print(f"    missed: {a} | {b}")
    originals = [same_series(sequel, row[0]) for row in series for sequel in row[1:]]
    print(f"Originals after a sequel: {sum(originals)} warnings in {len(originals)} pairs")


if __name__ == "__main__":
    main(sys.argv[1])
