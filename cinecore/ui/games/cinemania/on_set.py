"""The whole of a Movie in play, on one screen."""

from cinecore.games.cinemania import EndMovie, NextScene
from cinecore.games.cinemania.view import View
from cinecore.ui.board import Board, classes, live_screen, top_bar
from cinecore.ui.board.people import on_set
from cinecore.ui.games.cinemania import actions, desk, fights, rewrites
from cinecore.ui.games.cinemania.moments import forget_the_past
from cinecore.ui.games.cinemania.people import THEATRE
from cinecore.ui.games.cinemania.seats import seats

PANELS = {
    "Action": actions.action,
    "Fight": fights.fight,
    "Extended": fights.extended,
    "Rewrite": rewrites.ask,
    "Scenes": desk.scenes,
    "People": desk.people,
    "Override": desk.override,
}


def draw(board: Board[View]) -> None:
    """Draw the Director's screen on set."""
    view = board.view
    if view.phase != "shooting":
        _not_shooting(board)
        return
    assert view.movie and view.scene
    forget_the_past(board)
    title = f"{view.movie.title} · Scene {view.scene_number} · {view.scene.heading}"
    # With real cards there is no hand to peek at, but the obstacles are still secret.
    peeks = () if view.settings.real_cards else ("actor", "hand shown")
    with top_bar(board, title, peeks=peeks):
        if view.scenes_left:
            board.button("Next Scene", NextScene(), key="n", tip=view.scenes_left[0].heading)
        else:
            board.button("That's a wrap", EndMovie(), then="cinemania/wrap")
    with live_screen(board):
        seats(board)
        with board.box(classes("panel desk", acting=board.choices.get("actor") or view.contest)):
            with board.box("row"):
                panel = board.pills("Panel", list(PANELS), style="tabs")
                actions.result(board)
            fights.turn_order(board)
            rewrites.ruling(board)
            PANELS[panel](board)
        with on_set(board, view.scene.heading, "scenery", genre=view.movie.genre):
            board.text(view.scene.description, "on-black")


def _not_shooting(board: Board[View]) -> None:
    wrapped = board.view.phase == "wrap"
    top_bar(board, "That's a wrap." if wrapped else "The auditions come first.", secrets=False)
    with live_screen(board), on_set(board, THEATRE, "idle"):
        page = "Wrap" if wrapped else "Auditions"
        board.link(f"Go to the {page}", f"cinemania/{page.lower()}", "primary large")
