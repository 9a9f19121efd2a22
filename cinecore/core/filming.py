"""Gathering what a film and its video are made from, out of a save."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from cinecore.basics import garbage
from cinecore.basics.errors import require
from cinecore.basics.worker import Worker
from cinecore.core.boom import Boom
from cinecore.core.catalogue import part_of
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table
from cinecore.files.paths import clear_drafts, drafting
from cinecore.media.film.film import Film, Wardrobe
from cinecore.media.film.order import Order
from cinecore.media.film.scoring import scored
from cinecore.media.film.shots import shots_of
from cinecore.media.film.trailer import trailer_shots
from cinecore.media.film.voices import Voice, cast_voices, voice_called
from cinecore.media.sound.effects import wav_of
from cinecore.media.sound.studio import HOW_TO_INSTALL, configure_the_studio, has_studio
from cinecore.script.screenplay import CutOptions

NEEDS_THE_STUDIO = f"A video needs more than a plain install. {HOW_TO_INSTALL}"
MAKES_THE_VIDEO = "makes the video"
SAMPLE = "Quiet on the set, please. This is how I sound."
OPENING_LINES = 500  # far more than are shown while the rest is staged


def film_of(table: Table, options: CutOptions, *, first: int | None = None) -> Film:
    """Make the film of the script that these options choose, or of its `first` so many lines."""
    save = table.save
    script = save.script(options, to_film=True, first=first)
    state, reels = save.state, sorted({line.reel for line in script if line.id})
    genres, movies = {reel: state.genre(reel) for reel in reels}, [state.movie_title(reel) for reel in reels]
    by_movie = {movie: save.looks(movie) for movie in dict.fromkeys(movies)}
    hashes = {attachment.hash for line in script for attachment in line.attachments}
    looks = save.looks(*by_movie)
    hashes.update(*(one.photos() for one in (looks, *by_movie.values())))
    photos = {name: photo.data for name in hashes if (photo := save.media_for(name, DIRECTOR))}
    by_reel = {reel: by_movie[movie] for reel, movie in zip(reels, movies, strict=True)}
    wardrobe = Wardrobe(looks, photos, part_of(table.game, "art").PROPS, by_reel)
    shoot = trailer_shots if options.length == "trailer" else shots_of
    return Film(replace(script, log=()), scored(shoot(script, genres)), wardrobe, list(by_movie))


def opening_of(table: Table, options: CutOptions) -> Film:
    """Do as `film_of` does, but give only the start of a very long film, so that nobody waits for the rest."""
    if options.length != "full" or options.night:  # only all of the lines can tell how those start
        return film_of(table, options)
    with table.save.lock:
        lines = table.save.lines.count(options.reel)
    if lines <= OPENING_LINES:
        return film_of(table, options)
    return film_of(table, options, first=OPENING_LINES)._replace(share=OPENING_LINES / lines)


def order_video(table: Table, film: Film, voices_folder: Path, *, voiced: bool) -> Order:
    """Gather what a film's video is made from, or refuse without the studio extra."""
    require(has_studio(), NEEDS_THE_STUDIO)
    boom = Boom(table.save)
    recorded = {shot.line.id for shot in film.shots if shot.line and shot.sound_from is not None}
    recordings = {line: sound.data for line in recorded if (sound := boom.sound_of(line, DIRECTOR))}
    names = cast_voices(film.speakers, film.wardrobe) if voiced else {}
    film = film._replace(script=replace(film.script, best=()))  # the worker has no use for the rest of the night
    return Order(film, recordings, {whose: voice_called(name) for whose, name in names.items()}, voices_folder)


def make_video(order: Order, path: Path, worker: Worker) -> Generator[float, None, None]:
    """Have a worker make a video, and tell how much is done, from 0 to 1. The file appears only when it is whole."""
    clear_drafts(path.parent, deep=False)  # left by a kill that took the worker too
    with drafting(path) as draft:
        try:
            yield from worker.follow(partial(_write, order, draft), draft)
        finally:
            worker.close()


def sample_of_voice(voice: Voice, folder: Path) -> bytes:
    """Give a few words in a voice, as a WAV file. It is for a worker to call."""
    configure_the_studio()
    from cinecore.media.film.soundtrack import spoken

    return wav_of(spoken(SAMPLE, voice, folder))


def _write(order: Order, draft: Path) -> Iterator[float]:
    configure_the_studio()
    from cinecore.media.film.video import write_video  # only the worker imports the studio's packages

    garbage.imports_are_done()
    return write_video(order, draft)
