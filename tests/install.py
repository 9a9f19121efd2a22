"""Install Cinecore as a user would, away from the checkout, and try it.

python -m tests.install wheel|git [--studio] [--python PROGRAM]
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.harness import ROOT, Server, button, chromium, settle
from tests.speech import need_the_model, need_the_voices
from tests.support import DATA

RECORD = "import cinecore, sys; cinecore.open('night.cinecore').record('Ana', sys.argv[1])"


@click.command()
@click.argument("source", type=click.Choice(["wheel", "git"]))
@click.option("--studio", is_flag=True, help="Install the extra too, transcribe a line and make a video.")
@click.option("--python", default=sys.executable, help="The Python to install it for.")
def main(source, studio, python):
    os.environ.pop("PYTHONPATH", None)
    with TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
        programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")

        def run(program, *arguments):
            subprocess.run([programs / program, *arguments], cwd=folder, check=True)

        if source == "wheel":
            run("pip", "wheel", "-q", "--no-deps", ROOT)
        address = next(folder.glob("*.whl")).as_uri() if source == "wheel" else f"git+file://localhost{ROOT}"
        run("pip", "install", "-q", "--no-compile", f"cinecore{'[studio]' * studio} @ {address}")
        run("cinecore", "simulate", "cinemania", "--save", "night.cinecore")
        run("cinecore", "export", "night.cinecore", "-o", "night.pdf")
        assert "FADE IN:" in PdfReader(folder / "night.pdf").pages[1].extract_text()

        run("cinecore", "export", "night.cinecore", "-o", "poster.png")
        run("cinecore", "export", "night.cinecore", "--format", "keepsake", "-o", "keepsake.png")
        if studio:
            run("python", "-c", RECORD, DATA / "speech" / "let-us-in.wav")
            run("cinecore", "transcribe", "night.cinecore", "--speech-model", need_the_model())
            run("cinecore", "export", "night.cinecore", "-o", "night.txt")
            assert "let us in" in " ".join((folder / "night.txt").read_text(encoding="utf-8").lower().split())
            run("cinecore", "export", "night.cinecore", "-o", "night.mp4", "--voices", need_the_voices())
            assert (folder / "night.mp4").stat().st_size > 500_000
        else:
            installed = {path.name for path in (folder / "venv").glob("**/site-packages/*")}
            assert "cinecore" in installed
            assert not installed & {"av", "faster_whisper", "huggingface_hub", "onnxruntime", "piper"}

        server = Server(folder / "data")
        server.python, server.folder = programs / "python", folder
        with server, chromium() as browser:
            page = browser.new_page()
            page.goto(f"{server.url}/movies")
            expect(page.get_by_label("Title")).to_have_value("Dry Thunder")
            page.goto(f"{server.url}/rules")
            expect(page.get_by_role("heading", name="Auditions")).to_be_visible()
            page.goto(server.url)
            button(page, "Hidden Roles demo").click()
            settle(page)
            page.get_by_role("link", name="Premiere").click()
            button(page, "Play here").click()
            page.wait_for_function("document.querySelector('.film-shot.now img')?.naturalWidth")
            page.goto(f"{server.url}/big-screen")
            settle(page)
    print(f"Installed from {source}: the app runs, shows its Movies, a Premiere and the big screen, and exports.")


if __name__ == "__main__":
    main()
