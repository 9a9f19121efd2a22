"""The `cinecore` command."""

import gc
import json
import os
import sys
import warnings
from pathlib import Path
from typing import Any

import click

import cinecore
from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import counted, joined
from cinecore.core import simulation
from cinecore.core.catalogue import NAMES, find_game, kinds_of_file
from cinecore.files import Content, Source
from cinecore.files.check import is_laid_out_as_a_sheet, understand
from cinecore.files.paths import write_whole
from cinecore.files.yaml_file import Reading, read
from cinecore.media.sound import models
from cinecore.script.export import FORMATS
from cinecore.script.screenplay import CUTS, LENGTHS
from cinecore.storage.folder import data_folder

FILE = click.Path(path_type=Path)
SPEECH_MODEL = click.option(
    "--speech-model",
    metavar="NAME_OR_FOLDER",
    help=f"The model that writes recorded words; {models.DEFAULT} by default.",
)
EXPORTS = [*FORMATS, "mp4", "png"]
_FILE_OPTIONS = {"movie": "Movie", "traits": "Traits", "decks": "Deck"}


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


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(cinecore.__version__, prog_name="cinecore")
def main() -> None:
    """A director's companion for four movie games.

    With no command it opens the app, and takes the options of `serve`: --port, --data, --phones, --no-browser,
    --speech-model.
    """
    gc.freeze()  # what has been imported stays, and looking through it again is a tenth of a short command's time


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), help="By default, the first free one from 8501.")
@click.option("--data", type=FILE, metavar="DIR", help="Where saves and your own YAML live.")
@click.option("--phones", is_flag=True, help="Let phones on this network join. Every visitor needs a key.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser tab.")
@SPEECH_MODEL
def serve(port: int | None, data: Path | None, phones: bool, no_browser: bool, speech_model: str | None) -> None:
    """Open the app."""
    gc.disable()  # imports make no garbage, only work for the collector; the server turns it on again
    from cinecore.app.server.launch import launch  # it imports Streamlit

    if data:
        os.environ["CINECORE_DATA"] = str(data.absolute())
    if speech_model:
        models.speech_model(data_folder(), speech_model)  # a slip is better found now than in the middle of a game
        os.environ[models.CHOSEN_BY] = speech_model
    launch(port, phones=phones, browser=not no_browser)


@main.command()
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
    """Read a file of any kind, and say what plain text was taken for. Only a Movie can be notes or have pictures."""
    from cinecore.games.cinemania.movies.movie import (  # other commands may need no game but their own
        Movie,
        picture_names,
    )

    name = file.lower()
    if name.endswith((".md", ".markdown", ".fountain", ".zip")):
        return _read_movie(file), ""
    source = Source.at(file)
    if name.endswith(".txt") and not name.endswith((".yaml.txt", ".yml.txt")):
        from cinecore.games.cinemania.movies.movie_files import is_notes

        if not is_notes(source):
            return _read_movie(file), "YAML"
        if source.workbook or is_laid_out_as_a_sheet(source, kinds_of_file):
            return understand(source, kinds_of_file), "a spreadsheet"
        return _read_movie(file), "a Director's notes"
    reading = understand(source, kinds_of_file)
    if isinstance(reading.content, Movie) and picture_names(reading.content):
        return _read_movie(file), ""
    return reading, ""


def _read_movie(file: str | Path) -> Reading[Any]:
    from cinecore.games.cinemania.movies.movie_files import read_movie  # most commands need no pictures or zips

    return read_movie(Path(file))


@main.command()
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
def export(
    save: Path, format: str | None, output: Path | None, paper: str, totals: bool, voices: str | None, **parts: Any
) -> None:
    """Write a save's script, its film or its poster."""
    extension = output.suffix[1:].lower() if output else ""
    format = format or (extension if extension in EXPORTS else "fountain")
    parts["length"] = parts["length"] or ("trailer" if format == "mp4" else "full")
    with cinecore.open(save) as table, warnings.catch_warnings(record=True) as warned:
        if output and output.exists() and output.samefile(save):
            raise CinecoreError("That would overwrite the save with its script.")
        if format not in FORMATS:
            from cinecore.cli.export import export_film  # a script needs none of the art

            export_film(table, format, output, voices, parts)
            return
        written = table.script(totals=totals, **parts).export(format, paper=paper)
    for warning in warned:
        click.echo(warning.message, err=True)
    if output:
        write_whole(output, written)
    else:
        click.echo(written, nl=False)


@main.command()
@click.argument("save", type=FILE)
@SPEECH_MODEL
@click.option("--language", metavar="CODE", help="Such as en or fr, or auto. By default, the game's setting.")
def transcribe(save: Path, speech_model: str | None, language: str | None) -> None:
    """Write the words of every recorded line that has none yet."""
    from cinecore.cli.transcribe import transcribe_save

    transcribe_save(save, speech_model, language)


@main.command()
@click.argument("game", type=click.Choice(NAMES))
@click.option("--games", type=click.IntRange(1), default=1, show_default=True)
@click.option("--players", type=int)
@click.option("--seed", type=int, help="The same seed gives the same games.")
@click.option("--movie", type=FILE, help="The Movie for Cinemania.")
@click.option("--bots", help="For Hidden Roles: mixed, honest, bluffing or suspicious.")
@click.option("--set", "changes", multiple=True, metavar="KEY=VALUE", help="Change a setting.")
@click.option("--save", type=FILE, help="Keep the last game in this new file.")
@click.option("--json", "as_json", is_flag=True)
def simulate(game: str, movie: Path | None, changes: tuple[str, ...], as_json: bool, **run: Any) -> None:
    """Have bots play whole games."""

    if any("=" not in change for change in changes):
        raise click.BadParameter("write it as KEY=VALUE", param_hint="--set")
    settings: dict[str, Any] = dict(change.split("=", 1) for change in changes)
    if movie:
        settings["movie"] = movie
    figures = simulation.simulate(game, settings=settings | _read_files(game, settings), **run)
    if as_json:
        click.echo(json.dumps(figures))
    else:
        _print_figures(figures)


def _read_files(game: str, settings: dict[str, Any]) -> dict[str, Content]:
    """Read the files that settings name here, once. Left to the game, each worker would warn of them as Python does."""
    rules = find_game(game)
    kinds = {kind.__name__: kind for kind in rules.files}
    contents = {}
    for option, kind in _FILE_OPTIONS.items():
        if option in rules.options and option in settings:
            file = settings[option]
            reading = _read_movie(file) if option == "movie" else read(kinds[kind], Source.at(file))
            for doubt in reading.doubts:
                click.echo(doubt, err=True)
            contents[option] = reading.content
    return contents


def _print_figures(figures: dict[str, Any]) -> None:
    click.echo("Games: {games:,}, of {players} players, with seed {seed}".format(**figures))
    click.echo("Moves: {moves:,}, and {mean_turns:.1f} turns a game".format(**figures))
    for figure, counts in figures.items():
        if isinstance(counts, dict):
            click.echo(f"\n{figure.replace('_', ' ').capitalize()}")
            for row, count in counts.items():
                rate = format(count / figures["games"], ".2f" if figure == "uses" else ".1%")
                words = f"{row} after {simulation.MAX_TURNS:,} turns" if row == simulation.UNFINISHED else row
                click.echo(f"{count:>10,}  {rate:>6}  {words}")
