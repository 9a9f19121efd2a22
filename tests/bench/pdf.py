"""A long script as PDF, beside screenplain's own writer on the same script."""

import io
import multiprocessing
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from cinecore.core.catalogue import find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.script.export import Script
from tests.bench.measure import peak_megabytes, report

MOVIES_IN_120_PAGES = 28


def ours(script):
    return script.export("pdf")


def theirs(script):
    from screenplain.export.pdf import to_pdf
    from screenplain.parsers import fountain

    file = io.BytesIO()
    to_pdf(fountain.parse(io.StringIO(script)), file)
    return file.getvalue()


def first_and_second(write, script):
    """In a new process: the first export pays for imports and for finding fonts."""
    seconds, memory = [], []
    for _ in range(2):
        start = time.perf_counter()
        pdf = write(script)
        seconds.append(time.perf_counter() - start)
        memory.append(peak_megabytes())
    return *seconds, memory[0], pdf


def measure(write, script):
    from pypdf import PdfReader

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        *figures, pdfs = zip(*(pool.submit(first_and_second, write, script).result() for _ in range(5)), strict=True)
    return *map(statistics.median, figures), len(PdfReader(io.BytesIO(pdfs[0])).pages)


def main():
    movies = (played_by_bots(find_game("cinemania"), bot_names(5), seed, {}) for seed in range(MOVIES_IN_120_PAGES))
    lines = [line for table in movies for line in table.script()]
    script = Script(title="Benchmark", lines=lines)
    first, second, memory, pages = measure(ours, script)
    their_first, their_second, _, _ = measure(theirs, script.export("fountain").decode())
    report(f"PDF of {pages} pages against screenplain, first export", first, their_first)
    report(f"PDF of {pages} pages against screenplain, later exports", second, their_second)
    _, long_second, long_memory, long_pages = measure(ours, Script(title="Benchmark", lines=lines * 10))
    report(f"PDF of {long_pages} pages against {pages}", long_second, second)
    print(f"Peak memory: {memory:.0f} MB for {pages} pages, {long_memory:.0f} MB for {long_pages}")


if __name__ == "__main__":
    main()
