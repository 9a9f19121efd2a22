"""The whole of a Movie in play, on one screen."""

from cinecore.games.cinemania import EndMovie, NextScene
from cinecore.games.cinemania.view import View
from cinecore.ui.board import Board, live_screen, top_bar
from cinecore.ui.cinemania import actions, desk
from cinecore.ui.cinemania.seats import seats

PANELS = {"Action": actions.action, "Scenes": desk.scenes, "People": desk.people, "Override": desk.override}


def draw(board: Board) -> None:
    view: View = board.view
    if view.phase != "shooting":
        _not_shooting(board)
        return
    assert view.movie and view.scene
    with top_bar(board, f"{view.movie.title} · Scene {view.scene_number} · {view.scene.heading}"):
        if view.scenes_left:
            board.button("Next Scene", NextScene(), key="n", tip=view.scenes_left[0].heading)
        else:
            board.button("That's a wrap", EndMovie())
    with live_screen(board):
        seats(board)
        with board.box("panel desk"):
            with board.box("row"):
                panel = board.pills("Panel", list(PANELS), style="tabs")
                actions.result(board)
            PANELS[panel](board)


def _not_shooting(board: Board) -> None:
    view: View = board.view
    wrapped = view.phase == "wrap"
    with top_bar(board, "That's a wrap." if wrapped else "The auditions come first.", secrets=False):
        pass
    with live_screen(board), board.box("row"):
        board.link("Read the script", "common/script") if wrapped else board.link(
            "Go to the Auditions", "cinemania/auditions"
        )
