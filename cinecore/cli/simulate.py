"""`cinecore simulate`."""

import json
from pathlib import Path
from typing import Any

import click

from cinecore.cli.options import FILE
from cinecore.core import simulation
from cinecore.core.catalogue import NAMES, find_game
from cinecore.files import Content


@click.command()
@click.argument("game", type=click.Choice(NAMES))
@click.option("--games", type=click.IntRange(1), default=1, show_default=True)
@click.option("--players", type=int)
@click.option("--seed", type=int, help="The same seed gives the same games.")
@click.option("--movie", type=FILE, help="The Movie, for a game that has one.")
@click.option("--bots", help="For a game with several kinds of bot: mixed, honest, bluffing or suspicious.")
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
    contents = {}
    for option, read_file in find_game(game).readers.items():
        if option in settings:
            reading = read_file(Path(settings[option]))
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
