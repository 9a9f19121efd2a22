"""`cinecore serve`, which is also `cinecore` alone."""

import os
from pathlib import Path

import click

from cinecore.basics import garbage
from cinecore.cli.options import FILE, SPEECH_MODEL
from cinecore.media.sound import models
from cinecore.storage.folder import data_folder


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="By default, the first free one from 8501.")
@click.option("--data", type=FILE, metavar="DIR", help="Where saves and your own YAML live.")
@click.option("--phones", is_flag=True, help="Let phones on this network join. Every visitor needs a key.")
@click.option("--public-url", metavar="URL", help="Where a tunnel or a proxy offers the app to friends who are away.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser tab.")
@SPEECH_MODEL
def serve(
    port: int | None,
    data: Path | None,
    phones: bool,
    public_url: str | None,
    no_browser: bool,
    speech_model: str | None,
) -> None:
    """Open the app."""
    garbage.hold_for_imports()
    from cinecore.app.server import from_afar
    from cinecore.app.server.launch import launch  # it imports Streamlit

    if data:
        os.environ["CINECORE_DATA"] = str(data.absolute())
    if public_url:
        os.environ[from_afar.CHOSEN_BY] = from_afar.read_public_url(public_url)
    if speech_model:
        models.speech_model(data_folder(), speech_model)  # a slip is better found now than in the middle of a game
        os.environ[models.CHOSEN_BY] = speech_model
    launch(port, phones=phones, browser=not no_browser)
