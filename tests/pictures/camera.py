"""Taking a picture for the docs, of a server whose deals are the same every time."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import ROOT, Server, button, settle

TELEVISION = {"width": 1280, "height": 720}
PICTURES = ROOT / "docs" / "pictures"
SEED = 48  # in Hidden Roles, Ana is the Leading Actor and no Businessman, and the game is a short one
HOME_ADDRESS = "192.168.1.20"  # is only shown, in place of this computer's own: the phone goes to 127.0.0.1
MOST_BYTES = 250_000
LAUNCH = f"""
import socket, types, psutil, cinecore.cli, cinecore.core.table
cinecore.core.table.new_seed = lambda: {SEED}
psutil.net_if_addrs = lambda: {{"wifi": [types.SimpleNamespace(family=socket.AF_INET, address="{HOME_ADDRESS}")]}}
cinecore.cli.main()
"""


class SeededServer(Server):
    """The lobby has no field for a seed, so this server gives every new game the same one."""

    def command(self):
        return ["-c", LAUNCH, *super().command()[2:]]


def shot(page):
    page.wait_for_function("[...document.images].every((image) => (image.loading = 'eager') && image.complete)")
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def shot_at_rest(wall):
    """Wait until the big screen has played its moments, and has then turned its cards up one by one."""
    wall.wait_for_selector(".still", timeout=90_000)
    wall.wait_for_timeout(8000)
    return shot(wall)


def keep(name, *shots, gap=24):
    """Save screenshots side by side, at the height of the lowest, and with few enough colours to be small."""
    height = min(each.height for each in shots)
    shots = [each.resize((each.width * height // each.height, height), Image.LANCZOS) for each in shots]
    picture = Image.new("RGB", (sum(each.width + gap for each in shots) - gap, height), "white")
    left = 0
    for each in shots:
        picture.paste(each, (left, 0))
        left += each.width + gap
    path = PICTURES / f"{name}.png"
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE).save(path, optimize=True)
    assert path.stat().st_size < MOST_BYTES, f"{path.name} has {path.stat().st_size:,} bytes."


def catch_up(table, *pages):
    for page in pages:
        expect(page.locator(".board")).to_have_attribute("data-revision", str(table.revision))


def open_the_big_screen(laptop):
    with laptop.expect_popup() as opened:
        button(laptop, "Big screen").click()
    opened.value.set_viewport_size(TELEVISION)
    settle(opened.value)
    return opened.value
