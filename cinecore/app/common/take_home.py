"""What a table takes home from the Premiere: the poster, and a video with the voices that the Director has cast."""

from collections.abc import Callable
from functools import partial

from cinecore.app.board import Board
from cinecore.app.common.voice_casting import voice_casting
from cinecore.app.server.film_routes import VIDEO, address_of_poster
from cinecore.app.server.videos import Video
from cinecore.core.filming import NEEDS_THE_STUDIO, order_video
from cinecore.media.film.film import Film
from cinecore.media.film.voice_models import offer, voices_folder
from cinecore.media.sound.studio import has_studio
from cinecore.script.parts import Part
from cinecore.script.screenplay import LENGTHS, CutOptions
from cinecore.storage.folder import data_folder

MUSIC = "Music"  # the switch for the score
TO_DOWNLOAD = "voices to download"


def take_home(board: Board, options: CutOptions, film_for: Callable[[CutOptions], Film]) -> None:
    """Draw the poster's button and the video's, for the film that has been chosen."""
    with board.box("panel take-home"):
        with board.box("row"):
            board.heading("To take home", "grow")
            board.own_button(
                "Download the poster", "download", address=address_of_poster(Part(options.reel, options.night))
            )
        if not has_studio():
            board.text(NEEDS_THE_STUDIO, "soft")
            return
        video = board.room.video
        if not (video and video.job.is_under_way):
            _order(board, lambda length: film_for(options._replace(length=length)))
        if video:
            _progress(board, video)


def _order(board: Board, at_length: Callable[[str], Film]) -> None:
    def start(*, voiced: bool, may_download: bool = False) -> None:
        board.forget(TO_DOWNLOAD)
        order = order_video(board.table, at_length(length), voices_folder(data_folder()), voiced=voiced)
        order = order._replace(has_music=board.choices.get(MUSIC, True))
        if order.missing_voices and not may_download:
            board.choices[TO_DOWNLOAD] = order.missing_voices
        else:
            board.room.make_video(order)

    with board.box("row bottom"):
        length = board.select("Length of the video", LENGTHS, "trailer")
        voiced = board.toggle("Voices", True, tip="Computer voices read whatever nobody has recorded")
        casting = voiced and board.toggle("Cast the voices")
        board.button("Make the video", partial(start, voiced=voiced), style="primary")
    if casting:
        voice_casting(board, at_length(length))
    if missing := board.choices.get(TO_DOWNLOAD):
        with board.box("question", "Download"):
            board.heading(offer(missing))
            with board.box("row"):
                board.button("Download", partial(start, voiced=True, may_download=True), style="primary")
                board.button("Do without voices", partial(start, voiced=False))
                board.button("Cancel", partial(board.forget, TO_DOWNLOAD), key="escape")


def _progress(board: Board, video: Video) -> None:
    job = video.job
    with board.box("row", role="status"):
        if video.is_ready:
            board.text(f"{video.name} is ready.", "good strong grow", tip=f"It is kept as {video.path}")
            board.own_button("Download the video", "download", "primary", address=VIDEO)
        elif video.job.is_under_way:
            board.text("Downloading the voices…" if job.progress is None else f"Filming: {job.progress}%")
            board.box("progress grow", css=f"--done:{job.progress or 0}%")
            board.button("Stop", job.stop, name="Stop the video")
        elif job.was_stopped:
            board.text("The video was stopped.", "soft")
        else:
            board.text(job.trouble, "bad")
