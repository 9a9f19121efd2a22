"""`cinecore check`."""

import sys
from typing import Any

import click

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import counted, joined
from cinecore.core.catalogue import GAMES_FOLDER, kinds_of_file, part_of
from cinecore.files import Source
from cinecore.files.check import understand
from cinecore.files.yaml_file import Reading


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print what was understood, one line a file.")
def check(files: tuple[str, ...], as_json: bool) -> None:
    """Read content files, and name each fault and whatever is doubtful."""
    failed = False
    for file in files:
        try:
            reading, taken_for = _read_any(file)
        except CinecoreError as error:
            click.echo(error, err=True)
            failed = True
            continue
        for doubt in reading.doubts:
            click.echo(doubt, err=True)
        said = reading.content.model_dump_json() if as_json else f"{file}: {_verdict(reading, taken_for)}"
        click.echo(said.encode(errors="replace"))
    sys.exit(failed)


def _verdict(reading: Reading[Any], taken_for: str) -> str:
    kind, unplayable = type(reading.content).__name__, reading.content.why_unplayable()
    return joined(
        ", ",
        f"a {kind} file" if unplayable else f"a good {kind} file",
        taken_for and f"read as {taken_for}",
        f"with {counted(len(reading.doubts), 'warning')}" if reading.doubts else "",
        unplayable and f"which cannot be played yet: {unplayable}",
    )


def _read_any(file: str) -> tuple[Reading[Any], str]:
    """Read a file of any kind, and say what plain text was taken for.

    A game whose files may be more than YAML or a spreadsheet has a module `checking`, which reads those.
    """
    for own in sorted(GAMES_FOLDER.glob("*/checking.py")):
        found: tuple[Reading[Any], str] | None = part_of(own.parent.name, "checking").read_own(file, kinds_of_file)
        if found:
            return found
    return understand(Source.at(file), kinds_of_file), ""
