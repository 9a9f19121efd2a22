"""The saves, servers and stopwatch that the browser benchmarks stand on."""

import shutil
import statistics
from pathlib import Path
from typing import NamedTuple

import cinecore
from cinecore.basics.chance import Random
from cinecore.core.catalogue import find_game
from cinecore.core.simulation import bot_names
from cinecore.core.table import save_as
from cinecore.files.paths import shipped
from cinecore.games import cineplexity, hidden_roles
from tests.browser.harness import LAPTOP, Server

# Notes the time of each click, and of the first frame painted after the answer to it has arrived.
STOPWATCH = """
window.clicked = []; window.painted = [];
const now = () => performance.timeOrigin + performance.now();
addEventListener("click", (event) => clicked.push(performance.timeOrigin + event.timeStamp), true);
let last;
new MutationObserver(() => {
  const shown = document.querySelector(".board")?.dataset.revision
    ?? document.querySelector("[data-testid=stText]")?.textContent;
  if (shown === undefined || shown === last) return;
  last = shown;
  requestAnimationFrame(() => setTimeout(() => painted.push(now())));
}).observe(document, { subtree: true, attributes: true, characterData: true, childList: true });
"""


class Live(NamedTuple):
    page: str
    clicks: tuple[str, ...]  # real moves, which can go round for ever
    ready: object  # whether a View is one in which they can
    again: object = None  # the move after an ending, where the bots have none
    settings: dict = {}
    first: tuple[str, ...] = ()  # what must be clicked once, before them


LIVE = {
    "cinemania": Live(
        "on-set",
        ("Ana takes a white chip",),
        lambda view: view.phase == "shooting" and view.players[0].can_act and not view.contest,
        settings={"movie": shipped("cinemania", "movies", "dry-thunder.yaml")},
    ),
    "hidden-roles": Live(
        "table",
        ("Income", "Undo"),
        lambda view: view.turn.step == "action" and view.player(view.turn.by).coins < 20,
        hidden_roles.Rematch(),
    ),
    "cineplexity": Live(
        "score", ("Third card", "Discard"), lambda view: len(view.table) == 2 and not view.ending, cineplexity.Start()
    ),
    "studio13": Live(
        "conflicts",
        ("Roll",),
        lambda view: not view.players[0].absence,
        first=("Pick Ana",),
    ),
}


def played(name, moves, path, players=6):
    """A save in which bots have made at least so many moves, game after game, and which is ready for the clicks."""
    game, live, rng = find_game(name), LIVE[name], Random(1)
    table = cinecore.new(name, bot_names(players), seed=1, **live.settings)
    while moves > 0 or not live.ready(table.view()):
        table.play(live.again if live.again and table.view().ending else game.bot(table.view, rng))
        moves -= 1
    save_as(table, path).close()
    return path


class OneButton(Server):
    """On Streamlit's default settings, but for those that keep its traffic on this computer."""

    def command(self):
        script = shutil.copy(Path(__file__).with_name("one_button.py"), self.data.parent)
        flags = f"--server.port={self.port} --server.address=127.0.0.1 --server.headless=true"
        return ["-m", "streamlit", "run", script, *flags.split(), "--browser.gatherUsageStats=false"]

    @property
    def folder(self):
        return self.data  # away from our own .streamlit/


def watched(browser, url, viewport=LAPTOP):
    page = browser.new_context(viewport=viewport).new_page()
    page.add_init_script(STOPWATCH)
    page.goto(url)
    page.wait_for_function("painted.length", timeout=120_000)
    return page


def click(page, name, rest=100):
    """Seconds from a click to its paint."""
    count = page.evaluate("painted.length")
    page.get_by_role("button", name=name).first.click(position={"x": 8, "y": 8})
    page.wait_for_function(f"painted.length > {count}", polling=20)
    page.wait_for_timeout(rest)
    return page.evaluate("(painted.at(-1) - clicked.at(-1)) / 1000")


def medians(*trials, rounds, warm_up=2):
    """Each trial is run in turn, round after round, so that a busy moment falls on all alike."""
    results = [[trial(number) for trial in trials] for number in range(warm_up + rounds)]
    return [statistics.median(column) for column in zip(*results[warm_up:], strict=True)]


def clicking(page, names):
    return lambda number: click(page, names[number % len(names)])
