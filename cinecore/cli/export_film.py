"""What `cinecore export` does for a video, a poster or a keepsake."""

import sys
from contextlib import closing
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory

import click

from cinecore.basics.errors import CinecoreError, Refused, require
from cinecore.basics.worker import Worker
from cinecore.core.filming import MAKES_THE_VIDEO, film_of, make_video, order_video
from cinecore.core.keepsakes import keepsake_of
from cinecore.core.table import Table
from cinecore.files.paths import write_whole
from cinecore.media.film.film import Film
from cinecore.media.film.keepsake import keepsake_png
from cinecore.media.film.order import Order
from cinecore.media.film.poster import poster_png
from cinecore.media.film.voice_models import download_of, offer, voices_folder
from cinecore.media.sound.effects import RATE
from cinecore.media.sound.sounds import decoded
from cinecore.script.screenplay import CutOptions
from cinecore.storage.folder import data_folder


def export_film(
    table: Table, format: str, output: Path | None, options: CutOptions, *, voices: str | None, music: str | None
) -> None:
    """Write a video, a poster or a keepsake to a file or to stdout. `voices` and `music` are "none" or a path."""
    extension = "mp4" if format == "mp4" else "png"
    require(output or not sys.stdout.isatty(), f"Name a file for it, as in: -o night.{extension}")
    with TemporaryDirectory() as folder:
        path = output or Path(folder, "export")
        if format == "png":
            write_whole(path, poster_png(film_of(table, options)))
        elif format == "keepsake":
            write_whole(path, keepsake_png(keepsake_of(table, options)))
        else:
            _film(table, film_of(table, options), path, voices, music)
        if not output:
            with path.open("rb") as made:
                copyfileobj(made, sys.stdout.buffer)


def _film(table: Table, film: Film, output: Path, voices: str | None, music: str | None) -> None:
    folder = voices_folder(data_folder()) if voices in (None, "none") else Path(str(voices)).expanduser()
    require(voices in (None, "none") or folder.is_dir(), f'--voices is "none" or a folder, and "{voices}" is neither.')
    order = order_video(table, film, folder.absolute(), voiced=voices != "none")
    order = order._replace(has_music=music != "none", own_music=b"" if music in (None, "none") else _music(str(music)))
    if order.missing_voices:
        _fetch_voices(order)
    if order.missing_voices:
        click.echo("What no voice can read is left to the captions.", err=True)
    with (
        click.progressbar(length=100, label="Filming", file=sys.stderr) as bar,
        closing(make_video(order.without_missing_voices(), output, Worker(MAKES_THE_VIDEO))) as progress,
    ):
        for done in progress:
            bar.update(round(100 * done) - bar.pos)
        bar.update(100 - bar.pos)


def _music(name: str) -> bytes:
    try:
        data = Path(name).expanduser().read_bytes()
        require(next(decoded(data, "flt", RATE), None) is not None, "That sound is empty.")
    except OSError as error:
        raise CinecoreError(f'--music is "none" or a file, and "{name}" cannot be read: {error.strerror}.') from error
    except Refused as refused:
        raise CinecoreError(f"{name}: {refused}") from refused
    return data


def _fetch_voices(order: Order) -> None:
    click.echo(f"{offer(order.missing_voices)} Download now? [y/N] ", nl=False, err=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):  # click.confirm would stop if there is no answer
        return
    try:
        for model in order.missing_voices:
            download_of(model, order.voices_folder).run()
    except CinecoreError as error:
        click.echo(error, err=True)
