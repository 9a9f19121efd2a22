"""The boom mic on a board: its switch, a key for each speaker, and the sign that everyone else sees."""

from collections.abc import Sequence
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.server.listening import is_listening
from cinecore.app.server.transcriber import transcriber
from cinecore.script.lines import Line

THE_DIRECTOR = "Director"
KEYS = "123456789"  # with Shift, since the games have the digits alone


def boom_mic(board: Board, lines: Sequence[Line] = (), others: Sequence[str] = ()) -> None:
    """Draw the Director's controls. scripts/boom.js works them, and the stylesheet shows those that this tab can use.

    `lines` are those on the screen, and `others` the speakers who are not players.
    """
    awaited = [line for line in lines if line.clip and line.clip.awaited]
    if awaited:
        transcriber.wake(board.table)
    with board.box("boom", "Boom mic"):
        listen_button(board, "tiny")
        with board.box("speakers", "Keep what was just said"):
            speakers = [*board.table.players, *others]
            # A cast of hundreds would weigh on every click.
            for place, name in enumerate(speakers if is_listening() else speakers[: len(KEYS)]):
                board.speaker_key(name, KEYS[place : place + 1])
            board.speaker_key(THE_DIRECTOR, "0")
            board.own_button("♪ Song", "song", "tiny song", name="Keep a whole song")
        if is_listening() or not all(line.text for line in awaited):
            _status(board)


def _status(board: Board) -> None:
    words, remedy = transcriber.status()
    if words:
        with board.box("row status", role="status"):
            board.text(words, "small soft")
            if remedy == "download":
                board.button("Download the model", partial(transcriber.download, board.table), style="tiny")
            elif remedy:
                board.button("Try again", partial(transcriber.try_again, board.table), style="tiny")


def listen_button(board: Board, style: str = "") -> None:
    """Draw the button that turns the boom mic on and off."""
    board.own_button("🎙 Listen", "listen", f"{style} listen", name="Listen with the boom mic")


def on_air(board: Board) -> None:
    """Draw the sign that the microphone is on, if it is."""
    if is_listening():
        with board.box("on-air", role="status"):
            board.text("The Director's microphone is listening")
