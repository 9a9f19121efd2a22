"""`cinecore transcribe`."""

from pathlib import Path

import click

from cinecore.cli.options import FILE, SPEECH_MODEL


@click.command()
@click.argument("save", type=FILE)
@SPEECH_MODEL
@click.option("--language", metavar="CODE", help="Such as en or fr, or auto. By default, the game's setting.")
def transcribe(save: Path, speech_model: str | None, language: str | None) -> None:
    """Write the words of every recorded line that has none yet."""
    from cinecore.cli.transcribing import transcribe_save  # other commands need no sound

    transcribe_save(save, speech_model, language)
