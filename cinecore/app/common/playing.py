"""The Play page: the step of a game that is due, or How to play."""

from typing import Any

from cinecore.app.board import Board, show
from cinecore.app.board.parts import STEP, TEACHING
from cinecore.app.board.slides import draw_slide
from cinecore.app.screens import screens
from cinecore.app.server.lessons import Lesson
from cinecore.app.widgets.current import current_table
from cinecore.core.game import Game


def play_page(game: Game[Any, Any] | None = None, step: str = "") -> None:
    """Show this tab's save. At a step's own address, it opens on that step."""
    show(current_table(game), draw, chosen={STEP: step} if step else {})


def draw(board: Board) -> None:
    """Draw the step that has been chosen, or else the one that is due."""
    if board.room.lesson and board.choices.get(TEACHING):
        _teach(board, board.room.lesson)
        return
    board.forget(TEACHING)
    own = screens(board.table.game)
    due = own.step_due(board.view)
    if own.follows_the_steps:
        board.lasting("the step", due, [STEP])
    board.steps = list(own.steps)
    own.steps[board.choices.setdefault(STEP, due or board.steps[0])](board)


def _teach(board: Board, lesson: Lesson) -> None:
    """It holds no secret, so with no big screen the laptop can be turned round."""
    slides = screens(board.table.game).slides(board.table.view())
    place = lesson.slide

    def turn_to(slide: int) -> None:
        lesson.slide = slide

    with board.box("bar"):
        board.text("This is on the big screen too. Without one, turn the laptop round.", "soft grow")
        first = "This is the first slide." if place == 0 else None
        board.button("Back", lambda: turn_to(place - 1), key="arrowleft", why_not=first)
        last = "This is the last slide." if place == len(slides) - 1 else None
        board.button("Next", lambda: turn_to(place + 1), key="arrowright", why_not=last, style="primary")
        board.button("On with the game", board.room.end_the_lesson, key="escape", style="primary" if last else "")
    with board.box("monitor"):
        draw_slide(board, slides, place)
