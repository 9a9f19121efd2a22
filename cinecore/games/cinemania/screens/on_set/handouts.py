"""Handouts: the Director's buttons for them, and how one looks on a phone or the big screen."""

from functools import partial

from cinecore.app.board import Board
from cinecore.app.server.media import address_of
from cinecore.basics.words import joined
from cinecore.games.cinemania.movies.movie import Handout
from cinecore.games.cinemania.rules.handouts import ShowHandout, TakeDown, as_shown
from cinecore.games.cinemania.rules.view import View

PASSING = "passing"  # the choice that holds the handout that the Director is looking at


def handout_buttons(board: Board[View]) -> None:
    """Draw two buttons for each of the Scene's handouts: one shows it to all, and one opens it for the Director."""
    view = board.view
    assert view.scene and view.desk
    on_screen = [shown.handout for shown in view.handouts if shown.on_screen]
    for handout in view.scene.handouts:
        label, up = handout.label, as_shown(handout, view.desk.pictures) in on_screen
        with board.box("aim"):
            if up:
                board.button(f"▣ {label}", TakeDown(), name=f"Take down: {label}", pressed=True, style="words")
            else:
                show, tip = ShowHandout(handout=handout), "Show it on the big screen and every phone"
                board.button(f"▣ {label}", show, name=f"Show: {label}", tip=tip, style="words")
            choice, tip = {PASSING: handout}, "Read it, or pass it to some phones only"
            board.choose("…", choice, name=f"Read or pass: {label}", tip=tip, style="tell")


def passing(board: Board[View]) -> bool:
    """Draw the handout that the Director has opened, with a button for each phone. Say whether there is one."""
    view, handout = board.view, board.choices.get(PASSING)
    assert view.scene and view.desk
    if handout not in view.scene.handouts:
        return False
    own = as_shown(handout, view.desk.pictures)
    holders = next((shown.to or board.table.players for shown in view.handouts if shown.handout == own), [])
    with board.box("row"):
        board.text("Pass it only to", "strong")
        for name in (actor.name for actor in view.present):
            move = ShowHandout(handout=handout, to=(name,))
            board.button(f"✓ {name}" if name in holders else name, move, name=f"Pass it to {name}", style="tiny")
        board.button("Done", partial(board.forget, PASSING), name="Put the handout away", style="tiny", key="escape")
    paper(board, own)
    return True


def paper(board: Board[View], handout: Handout) -> None:
    """Draw a handout that has been shown, as a sheet of paper."""
    with board.box("handout", handout.title):
        if handout.picture:
            board.image(address_of(handout.picture), handout.title)
        if handout.text:
            with board.box("letter fit"):
                board.text(joined("\n\n", handout.title.upper(), handout.text))
