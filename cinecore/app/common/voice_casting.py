"""Hearing the voices, and choosing who has which."""

from collections.abc import Sequence
from functools import partial

from cinecore.app.board import Board
from cinecore.app.server import members
from cinecore.app.server.voice_samples import address_of_sample, download_voices
from cinecore.media.film.film import Film
from cinecore.media.film.voice_models import missing_from, offer, voices_folder
from cinecore.media.film.voices import MODEL_NAME, NARRATOR, STOCK, cast_voices, voice_called
from cinecore.script.looks.kept import key_of_voice
from cinecore.script.people import Person, whose_face
from cinecore.storage.folder import data_folder

OWN_VOICE = "Another Piper voice"
NOT_CAST = "Read by the narrator"
MOST_SPEAKERS = 40


def voice_casting(board: Board, film: Film) -> None:
    """Draw a button that plays each voice, and a menu of them for each speaker."""

    def choose(person: Person, name: str) -> None:
        if name != NOT_CAST:
            voice_called(name)
        key = key_of_voice(*whose_face(person))
        for movie in film.movies:
            board.table.save.choose_look(key, "" if name == NOT_CAST else name, movie=movie)
        if not person.role:
            members.remember(board.table, person.seat)

    cast = cast_voices(film.speakers, film.wardrobe)
    own = board.field(OWN_VOICE, hint="Its name, such as en_GB-cori-high, which then joins the menus")
    names = list(dict.fromkeys([*STOCK, *cast.values(), *([own] if own else [])]))
    _samples(board, [name for name in names if name in STOCK or MODEL_NAME.fullmatch(name)])
    with board.box("voices"):
        for person in (NARRATOR, *film.speakers[:MOST_SPEAKERS]):
            with board.box("row nowrap"):
                board.text(person.cue or "The narrator", "clip grow")
                is_cast = person == NARRATOR or film.wardrobe.looks.voice(*whose_face(person))
                voice = cast[whose_face(person)] if is_cast else NOT_CAST
                others = [name for name in (names if person == NARRATOR else [NOT_CAST, *names]) if name != voice]
                board.menu(voice, others, partial(choose, person), name=f"Voice of {person.cue or 'the narrator'}")


def _samples(board: Board, names: Sequence[str]) -> None:
    def download() -> None:
        if not (board.room.voices_download and board.room.voices_download.is_under_way):
            board.room.voices_download = download_voices(missing)

    missing, job = missing_from(voices_folder(data_folder()), map(voice_called, names)), board.room.voices_download
    with board.box("row", "Hear a voice"):
        for name in names:
            if voice_called(name).model not in missing:
                board.own_button(
                    f"▶\ufe0e {name}", "play", "tiny", address=address_of_sample(name), name=f"Hear {name}"
                )
    if not missing:
        return
    with board.box("row", role="status"):
        if job and job.is_under_way:
            board.text("Downloading the voices…")
            board.button("Stop", job.stop, name="Stop the download")
        else:
            board.text(offer(missing), "soft grow")
            board.button("Download them to listen", download)
            board.text(job.trouble if job and not job.was_stopped else "", "bad")
