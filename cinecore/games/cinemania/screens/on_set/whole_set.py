"""The whole of a Movie in play, on one screen."""

from functools import partial

from cinecore.app.board import Board, classes, live_screen, premiere_link, step_link, top_bar
from cinecore.app.board.people import on_set
from cinecore.basics.words import listed
from cinecore.games.cinemania import EndMovie, NextScene
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens import desk
from cinecore.games.cinemania.screens.on_set import (
    actions,
    fights,
    improvising,
    proposals,
    reading,
    rewrites,
    scene_list,
    story,
)
from cinecore.games.cinemania.screens.on_set.handouts import PASSING, passing
from cinecore.games.cinemania.screens.on_set.hands import LOOKING
from cinecore.games.cinemania.screens.on_set.look import look
from cinecore.games.cinemania.screens.on_set.notes_pane import notes_pane
from cinecore.games.cinemania.screens.on_set.seats import seats
from cinecore.games.cinemania.screens.on_set.stale_choices import forget_the_past
from cinecore.games.cinemania.screens.on_set.story import COVERED
from cinecore.games.cinemania.screens.people import THEATRE

PANELS = {
    "Fight": fights.fight,
    "Rewrite": rewrites.ask,
    "Scenes": scene_list.scenes,
    improvising.IMPROVISE: improvising.improvise,
}
RARE_PANELS = {"Extended": fights.extended, "Cast": reading.cast, "People": desk.people, "Override": desk.override}
_MORE = "more panels"


def draw(board: Board[View]) -> None:
    """Draw the Director's screen on set."""
    view = board.view
    if view.phase != "shooting":
        _not_shooting(board)
        return
    assert view.movie and view.scene
    if (looking := board.choices.get(LOOKING)) in board.table.players:
        look(board, looking)
        return
    forget_the_past(board)
    peeks = (PASSING,) if view.settings.real_cards else (PASSING, "actor", "hand shown", "plays here")
    with top_bar(board, view.movie.title, peeks=peeks, covers=[COVERED]):
        if view.scenes_left:
            board.button("Next Scene", NextScene(), key="n", tip=view.scenes_left[0].heading)
        else:
            board.button("That's a wrap", EndMovie())
    features = [feature.cue for feature in view.features_here]
    with live_screen(board, [view.scene.heading, *features], features, beside=partial(notes_pane, board)):
        seats(board)
        with board.box(classes("panel desk", acting=board.choices.get("actor") or view.contest)):
            panel = board.choices.get("Panel", "")
            fights.turn_order(board)
            rewrites.ruling(board)
            story.finds(board)
            board.lasting("the handout", (panel, board.choices.get("actor")), [PASSING])
            if not passing(board):
                (PANELS | RARE_PANELS).get(panel, actions.action)(board)
            story.reward(board)
            _panel_buttons(board, panel)


def _panel_buttons(board: Board[View], panel: str) -> None:
    """Each opens a panel in the Action's place, and closes it again."""
    view = board.view
    is_unfolded = board.choices.get(_MORE) or panel in RARE_PANELS
    with board.box("row panels", "Panel"):
        for name in PANELS | RARE_PANELS if is_unfolded else PANELS:
            flip = partial(board.choices.update, {"Panel": "" if name == panel else name})
            key = "escape" if name == panel else ""
            board.button(
                name, flip, name=f"Panel: {name}", pressed=name == panel, key=key, style="tiny", forget=[_MORE]
            )
        if not is_unfolded:
            board.button("More ▾", partial(board.choices.update, {_MORE: True}), name="More panels", style="tiny")
        if (panel or board.choices.get("actor") or view.contest) and (ideas := proposals.waiting(view)):
            board.text(f"Ideas wait from {listed(ideas)}", "small strong clip grow waiting-ideas")


def _not_shooting(board: Board[View]) -> None:
    wrapped = board.view.has_wrapped
    top_bar(board, "That's a wrap." if wrapped else "The auditions come first.", secrets=False)
    with live_screen(board), on_set(board, THEATRE, "idle"):
        step = "Wrap" if wrapped else "Auditions"
        step_link(board, f"Go to the {step}", step, "primary large")
        if wrapped:
            premiere_link(board, "large")
