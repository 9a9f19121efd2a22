"""`cinecore export`."""

import warnings
from pathlib import Path
from typing import Any

import click

import cinecore
from cinecore.basics.errors import CinecoreError
from cinecore.cli.options import FILE
from cinecore.files.paths import write_whole
from cinecore.script.export import FORMATS
from cinecore.script.screenplay import CUTS, LENGTHS, CutOptions

EXPORTS = [*FORMATS, "mp4", "png", "keepsake"]


@click.command()
@click.argument("save", type=FILE)
@click.option("--format", type=click.Choice(EXPORTS), help="By default -o's extension, else fountain. png is a poster.")
@click.option("--cut", type=click.Choice(list(CUTS)), default="theatrical", show_default=True)
@click.option("--length", type=click.Choice(list(LENGTHS)), help="By default full, and for mp4 the trailer.")
@click.option("-o", "--output", type=FILE, help="Write here instead of to stdout.")
@click.option("--reel", type=click.IntRange(1), help="Only this Movie or game of the save, from 1.")
@click.option("--night", type=click.IntRange(1), help="Only this night, from 1.")
@click.option("--totals", is_flag=True, help="Print the sums and chips behind the lines.")
@click.option("--bloopers", is_flag=True, help="Add undone moves and the worst failures.")
@click.option("--no-banter", "banter", flag_value=False, default=True, help="Leave out the players' own talk.")
@click.option("--paper", type=click.Choice(["letter", "a4"]), default="letter", show_default=True)
@click.option(
    "--voices", metavar="none|FOLDER", help="For mp4: no voices but the recorded ones, or a folder of Piper's."
)
@click.option("--music", metavar="none|FILE", help="For mp4: no music, or a sound file in the place of the score.")
def export(save: Path, format: str | None, output: Path | None, paper: str, **chosen: Any) -> None:
    """Write a save's script, its film, its poster or its keepsake."""
    voices, music = chosen.pop("voices"), chosen.pop("music")
    extension = output.suffix[1:].lower() if output else ""
    format = format or (extension if extension in EXPORTS else "fountain")
    options = CutOptions(**chosen)
    options = options._replace(length=options.length or ("trailer" if format == "mp4" else "full"))
    with cinecore.open(save) as table, warnings.catch_warnings(record=True) as warned:
        if output and output.exists() and output.samefile(save):
            raise CinecoreError("That would overwrite the save with its script.")
        if format not in FORMATS:
            from cinecore.cli.export_film import export_film  # a script needs none of the art

            export_film(table, format, output, options._replace(totals=False), voices=voices, music=music)
            return
        written = table.save.script(options).export(format, paper=paper)
    for warning in warned:
        click.echo(warning.message, err=True)
    if output:
        write_whole(output, written)
    else:
        click.echo(written, nl=False)
