"""What several commands take."""

from pathlib import Path

import click

from cinecore.media.sound import models

FILE = click.Path(path_type=Path)
SPEECH_MODEL = click.option(
    "--speech-model",
    metavar="NAME_OR_FOLDER",
    help=f"The model that writes recorded words; {models.DEFAULT} by default.",
)
