"""The `cinecore` command. Each of its commands has a module."""

import sys
from importlib import import_module
from typing import Any

import click

import cinecore
from cinecore.basics import garbage
from cinecore.basics.errors import CinecoreError

COMMANDS = ["check", "export", "serve", "simulate", "transcribe"]


class Commands(click.Group):
    """The group of commands. It serves when none is named, and shows users' errors without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """Name them."""
        return COMMANDS

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        """Import only the command that is asked for, so that a short one starts fast."""
        return getattr(import_module(f"{__name__}.{name}"), name) if name in COMMANDS else None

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


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(cinecore.__version__, prog_name="cinecore")
def main() -> None:
    """A director's companion for four movie games.

    With no command it opens the app, and takes the options of `serve`: --port, --data, --phones, --public-url,
    --no-browser, --speech-model.
    """
    garbage.imports_are_done()
