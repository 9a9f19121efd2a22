"""The `cinecore` command. Each of its commands has a module."""

import sys
from typing import Any

import click

import cinecore
from cinecore.basics import garbage
from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import counted as counted
from cinecore.basics.words import joined as joined
from cinecore.cli import check, export, serve, simulate, transcribe
from cinecore.core import simulation as simulation
from cinecore.core.catalogue import NAMES as NAMES
from cinecore.core.catalogue import find_game as find_game
from cinecore.core.catalogue import kinds_of_file as kinds_of_file
from cinecore.files import Content as Content
from cinecore.files import Source as Source
from cinecore.files.check import is_laid_out_as_a_sheet as is_laid_out_as_a_sheet
from cinecore.files.check import understand as understand
from cinecore.files.paths import write_whole as write_whole
from cinecore.files.yaml_file import Reading as Reading
from cinecore.files.yaml_file import read as read
from cinecore.media.sound import models as models
from cinecore.script.export import FORMATS as FORMATS
from cinecore.script.screenplay import CUTS as CUTS
from cinecore.script.screenplay import LENGTHS as LENGTHS
from cinecore.storage.folder import data_folder as data_folder


class Commands(click.Group):
    """The group of commands. It serves when none is named, and shows users' errors without a traceback."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Put `serve` before options that follow no command."""
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, and turn a user's error into its message and exit code 1."""
        try:
            return super().invoke(ctx)
        except CinecoreError as error:
            click.echo(error, err=True)
            sys.exit(1)


@click.group(
    cls=Commands,
    commands=[serve.serve, check.check, export.export, transcribe.transcribe, simulate.simulate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(cinecore.__version__, prog_name="cinecore")
def main() -> None:
    """A director's companion for four movie games.

    With no command it opens the app, and takes the options of `serve`: --port, --data, --phones, --no-browser,
    --speech-model.
    """
    garbage.imports_are_done()
