"""Firefox and WebKit, driven through Selenium, with a loudspeaker that a test can listen to."""

import os
import shutil
import signal
import subprocess
import time
from array import array
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

PROGRAMS = ("firefox-esr", "geckodriver", "WebKitWebDriver", "Xvfb", "pulseaudio", "parec")
PATIENCE = 40  # seconds


def missing():
    return [program for program in PROGRAMS if not shutil.which(program)]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGTERM)


@contextmanager
def desktop(folder):
    """A screen and a loudspeaker of our own. Gives the environment of a program that is to use them."""
    sound = folder / "loudspeaker"
    modules = [
        "-L",
        "module-null-sink norewinds=1",
        "-L",
        f"module-native-protocol-unix auth-anonymous=1 socket={sound}",
    ]
    environment = os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PULSE_SERVER": f"unix:{sound}"}
    with (
        running(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24", stdout=subprocess.PIPE
        ) as screen,
        running("pulseaudio", "-n", "--exit-idle-time=-1", *modules, env=environment),
    ):
        until(sound.exists)
        yield environment | {"DISPLAY": f":{int(screen.stdout.readline())}"}


def until(is_so):
    give_up = time.monotonic() + PATIENCE
    while not (answer := is_so()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return answer


def loudest(environment, seconds):
    """Listen to the loudspeaker for a while, and give its peak from 0 to 1."""
    command = ["parec", "-d", "null.monitor", "--format=s16le", "--channels=1", "--rate=8000", "--latency-msec=50"]
    with running(*command, stdout=subprocess.PIPE, env=environment) as recorder:
        return max(map(abs, array("h", recorder.stdout.read(2 * round(8000 * seconds))))) / 2**15


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("media.autoplay.default", 1)  # as for a user: no sound before a click
    options.set_preference("network.dns.disabled", True)  # so that it calls nobody
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"), env=environment))


def webkit(environment):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--autoplay-policy=allow-without-sound")  # Safari's rule
    return webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver"), env=environment))


class Window:
    def __init__(self, driver):
        self.driver = driver
        driver.set_page_load_timeout(PATIENCE)

    def open(self, url, width=1280, height=800):
        self.driver.set_window_size(width, height)
        self.driver.get(url)
        return self.find(".board[aria-busy=false]")

    def find(self, selector):
        return until(lambda: self.driver.find_elements("css selector", selector))[0]

    def press(self, name):
        button = self.find(f'[data-press^="{name}"]:not([aria-disabled]), button[aria-label^="{name}"]')
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)
        button.click()

    def says(self, words):
        return until(lambda: words in self.driver.execute_script("return document.body.textContent"))


@contextmanager
def window(engine, environment):
    with engine(environment) as driver:
        yield Window(driver)
