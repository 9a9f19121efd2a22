"""The whole of a Movie in play, on one screen."""

from functools import partial

from cinecore.app.board import Board, classes, live_screen, premiere_link, top_bar
from cinecore.app.board.people import on_set
from cinecore.games.cinemania import EndMovie, NextScene
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens import desk
from cinecore.games.cinemania.screens.on_set import actions, fights, improvising, reading, rewrites, story
from cinecore.games.cinemania.screens.on_set.handouts import PASSING, passing
from cinecore.games.cinemania.screens.on_set.notes_pane import notes_pane
from cinecore.games.cinemania.screens.on_set.seats import seats
from cinecore.games.cinemania.screens.on_set.stale_choices import forget_the_past
from cinecore.games.cinemania.screens.on_set.story import COVERED
from cinecore.games.cinemania.screens.people import THEATRE

PANELS = {
    "Action": actions.action,
    "Fight": fights.fight,
    "Extended": fights.extended,
    "Rewrite": rewrites.ask,
    "Scenes": reading.scenes,
    "Cast": reading.cast,
    "Improvise": improvising.improvise,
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
    title = f"{view.movie.title} · Scene {view.scene_number}"
    peeks = (PASSING,) if view.settings.real_cards else (PASSING, "actor", "hand shown", "plays here")
    with top_bar(board, title, peeks=peeks, covers=[COVERED]):
        if view.scenes_left:
            board.button("Next Scene", NextScene(), key="n", tip=view.scenes_left[0].heading)
        else:
            board.button("That's a wrap", EndMovie(), then="cinemania/wrap")
    features = [feature.cue for feature in view.features_here]
    with live_screen(board, [view.scene.heading, *features], features, beside=partial(notes_pane, board)):
        seats(board)
        with board.box(classes("panel desk", acting=board.choices.get("actor") or view.contest)):
            panel = board.pills("Panel", list(PANELS), style="tabs")
            fights.turn_order(board)
            rewrites.ruling(board)
            story.finds(board)
            board.lasting("the handout", (panel, board.choices.get("actor")), [PASSING])
            if not passing(board):
                PANELS[panel](board)
            story.reward(board)


def _not_shooting(board: Board[View]) -> None:
    wrapped = board.view.phase == "wrap"
    top_bar(board, "That's a wrap." if wrapped else "The auditions come first.", secrets=False)
    with live_screen(board), on_set(board, THEATRE, "idle"):
        page = "Wrap" if wrapped else "Auditions"
        board.link(f"Go to the {page}", f"cinemania/{page.lower()}", "primary large")
        if wrapped:
            premiere_link(board, "large")
