"""The board: one component that draws every live screen.

A page describes the screen in Python, much as it would with Streamlit's widgets. The browser draws that as plain
text and controls, and queues each click until the server has confirmed the one before, so none is lost.
"""

from cinecore.app.board.board import Board
from cinecore.app.board.boom import boom_mic
from cinecore.app.board.canvas import classes
from cinecore.app.board.mount import show
from cinecore.app.board.parts import (
    leave_or_return,
    live_screen,
    member_arrives,
    next_game_link,
    premiere_link,
    rename_field,
    step_link,
    top_bar,
)
from cinecore.app.board.script_pane import script_so_far

__all__ = [
    "Board",
    "boom_mic",
    "classes",
    "leave_or_return",
    "live_screen",
    "member_arrives",
    "next_game_link",
    "premiere_link",
    "rename_field",
    "script_so_far",
    "show",
    "step_link",
    "top_bar",
]
