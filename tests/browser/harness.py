"""A real server and a real browser, for tests, benchmarks and screenshots. All traffic stays on 127.0.0.1."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from cinecore.app.server import keys

ROOT = Path(__file__).parents[2]
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
expect.set_options(timeout=20_000)


def find_browser():
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(program=None):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program or find_browser(), args=["--disable-quic"])
        yield browser
        browser.close()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    folder, python = ROOT, sys.executable

    def __init__(self, data, *flags):
        self.data, self.flags, self.port = Path(data), flags, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.data.parent / f"server-{self.port}.log"

    def command(self):
        return ["-m", "cinecore", "--port", str(self.port), "--data", str(self.data), "--no-browser", *self.flags]

    def start(self):
        with self.log.open("ab") as log:
            environment = os.environ | {"CINECORE_DATA": str(self.data)}
            self.process = subprocess.Popen(
                [self.python, *self.command()], stdout=log, stderr=log, cwd=self.folder, env=environment
            )
        for _ in range(6000):
            assert self.process.poll() is None, self.output
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.01)
        raise TimeoutError(self.output)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    def __enter__(self):
        return self.start()

    def __exit__(self, *problem):
        self.kill()


def seat_at(url, table, name=None):
    """The link of a player's phone, or of the big screen."""
    token = keys.token_for(keys.Seat(table.path.name, name and table.seats[name]))
    return f"{url}/{'seat' if name else 'big-screen'}?token={token}"


def address(server, page, save):
    """A pattern for the address of a page, once it has opened a save with this file name."""
    return re.compile(re.escape(f"{server.url}/{page}?save={save}-") + r"\w{12}$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str)).first


def finish(page):
    """Wait until Streamlit has run the page and cleared away what it no longer shows."""
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.locator("[data-stale=true]")).to_have_count(0)


def told(page, words):
    """Wait for a toast and the run that brings it. Until that ends, old and new widgets can stand side by side."""
    expect(page.get_by_test_id("stToast").filter(has_text=words).first).to_be_visible()
    finish(page)


def settle(page):
    """Wait until the board has had every click confirmed."""
    expect(page.locator(".board")).to_have_attribute("aria-busy", "false")


def press(page, *names):
    """Click buttons of a board, one after another."""
    for name in names:
        button(page, name).click()
        page.wait_for_function("!document.querySelector('.board[aria-busy=true]')")


def fill(page, name, value):
    """Set a field or a menu of a board."""
    control = page.locator(".board").get_by_label(name, exact=True).and_(page.locator("input, select, textarea"))
    if control.evaluate("control => control.tagName") == "SELECT":
        control.select_option(label=value)
    else:
        control.fill(str(value))
        control.blur()
    settle(page)


def enter(page, text, name="Dialogue line"):
    page.get_by_label(name, exact=True).clear()
    page.keyboard.type(text)  # key by key, as a person would
    page.keyboard.press("Enter")
    settle(page)


def pick(page, label, option):
    """Choose from one of Streamlit's own menus."""
    page.get_by_role("combobox", name=re.compile(f"{re.escape(label)}$")).first.click()
    page.keyboard.type(option)
    page.get_by_role("option", name=option).first.click()


def menu(page, title):
    """Go to a page by the menu, whether or not it is under More."""
    if title in ("Stats", "Rules", "Settings", "Troupe", "Playtest lab", "Decks and films"):
        page.get_by_test_id("stTopNav").get_by_role("button", name="More").click()
    page.locator("a[data-testid^=stTopNav]").filter(has_text=title).click()


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).first.click()
    return Path(started.value.path()).read_bytes()


def fits_the_window(page):
    return page.locator("[data-testid=stMain], html:has(#room)").evaluate(
        "main => main.scrollHeight <= main.clientHeight && main.scrollWidth <= main.clientWidth"
    )


def cut_off(page, selector):
    """The words of those elements that are too small for them. A tall letter may stand a little out of its line."""
    elements = page.locator(selector)
    assert elements.count()
    too_small = "one => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 4"
    return elements.evaluate_all(f"all => all.filter({too_small}).map(one => one.textContent)")
