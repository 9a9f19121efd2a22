"""Eight phones at a Cinemania table. They run on the same cores as the server, which no real phone does."""

import os
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from cinecore.app.server import keys
from cinecore.basics.chance import Random
from cinecore.core.simulation import bot_names
from tests.bench.measure import report
from tests.bench.stands import STOPWATCH, OneButton, click, played, watched
from tests.browser.harness import PHONE, Server, chromium

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}


def first_visit(browser, url):
    """Seconds to the first paint on a CPU that is four times slower and a slow link, and the bytes of code."""
    page = browser.new_context(viewport=PHONE).new_page()
    page.add_init_script(STOPWATCH)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_LINK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.painted?.length", timeout=120_000)
    seconds = page.evaluate("(painted[0] - performance.timeOrigin) / 1000")
    files = page.evaluate("performance.getEntries().map(({ name, decodedBodySize }) => [name, decodedBodySize])")
    page.context.close()
    return seconds, sum(size for name, size in files if size and "/art/" not in name)


def loading(browser, link, data):
    with OneButton(data) as yardstick:
        visits = [[first_visit(browser, url) for url in (link, yardstick.url)] for _ in range(3)]
    (seconds, code), (baseline, _) = (sorted(column)[1] for column in zip(*visits, strict=True))
    print(f"A phone loads {code / 1000:.0f} KB of HTML, CSS and JavaScript, before compression")
    report("A phone's first paint against the one-button app's", seconds, baseline)


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        data = Path(folder, "data")
        os.environ["CINECORE_DATA"] = str(data)
        save = played("cinemania", 10, data / "a.cinecore", players=8)
        with Server(data, "--phones") as server:
            director, rng = watched(browser, f"{server.url}/on-set?key={keys.director_key()}"), Random(1)

            def move():
                return click(director, "Ana takes a white chip", rest=rng.randint(900, 1300))

            alone = [move() for _ in range(15)]
            tokens = [keys.token_for(keys.Seat(save.name, name)) for name in bot_names(8)]
            loading(browser, f"{server.url}/seat?token={tokens[0]}", data)
            phones = [watched(browser, f"{server.url}/seat?token={token}", PHONE) for token in tokens]
            director.wait_for_timeout(3000)
            clicks, delays = [], []
            for _ in range(30):
                clicks.append(move())
                sent = director.evaluate("clicked.at(-1)")
                for phone in phones:
                    phone.wait_for_function(f"painted.at(-1) > {sent}")
                    delays.append(phone.evaluate("painted.at(-1)") - sent)
            process = psutil.Process(server.process.pid)
            director.wait_for_timeout(3000)
            process.cpu_percent()
            director.wait_for_timeout(30_000)
            idle = process.cpu_percent()
            for phone in phones:
                phone.context.close()
            alone += [move() for _ in range(15)]
    median, slow = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    print(f"A move reaches a phone in a median of {median:.0f} ms, and 95% in {slow:.0f} ms")
    print(f"The idle server uses {idle:.1f}% of a core")
    report("A move reaching a phone against the Director's own click", median / 1000, statistics.median(clicks))
    report("The Director's click with eight phones against none", statistics.median(clicks), statistics.median(alone))


if __name__ == "__main__":
    main()
