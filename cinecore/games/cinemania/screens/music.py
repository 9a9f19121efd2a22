"""A Scene's own music: choosing a file on set, and having the big screen play it."""

import json

from cinecore.app.board import Board
from cinecore.app.server.media import address_of_music
from cinecore.files.music import MUSIC_ENDINGS, type_of_music
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.view import View
from cinecore.script.looks.kept import key_of_music
from cinecore.storage.journal.media import Media


def _key_on_set(view: View) -> str:
    return key_of_music(f"of scene {view.reel} {view.scene_number}")


def _playing(board: Board[View]) -> str:
    """Give the hash of this Scene's music: what was chosen on set, which may be silence, or else the Movie's."""
    state, looks = board.table.save.state, board.looks
    if looks.chosen(_key_on_set(board.view)):
        return looks.picture(_key_on_set(board.view))
    # From the State, since the file's name could give something away. Only the hash leaves here.
    return looks.picture(key_of_music(state.scene.music)) if isinstance(state, State) and state.scene else ""


def play_music(board: Board[View]) -> None:
    """Tell the big screen what to play. scripts/show.js loops it, and fades it out when this goes or changes."""
    if playing := _playing(board):
        board.box("scene-music", data_music=address_of_music(playing), hidden=True)


def music_buttons(board: Board[View]) -> None:
    """Draw the place to drop a file, and the button that stops it."""

    def choose(data: bytes | None) -> None:
        music = None if data is None else Media(type_of_music(data), data)
        board.table.save.choose_look(_key_on_set(board.view), json.dumps({"photo": music.hash if music else ""}), music)

    with board.box("row"):
        board.file_picker("♪ Play music now", choose, accepts=",".join(MUSIC_ENDINGS))
        if _playing(board):
            board.button("Stop the music", lambda: choose(None), style="tiny")
            board.text("The big screen plays it while its Sound is on.", "small soft")
