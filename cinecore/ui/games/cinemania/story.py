"""The Scene at the top of the Director's screen, with its goals, its obstacles and its handouts."""

from functools import partial
from typing import Any

from cinecore.game import Move
from cinecore.games.cinemania.goals import MeetGoal, RewardGoal, TellGoal, TellObstacle
from cinecore.games.cinemania.shorthand import read_obstacle
from cinecore.games.cinemania.view import View
from cinecore.ui.board import Board, classes
from cinecore.ui.board.people import on_set
from cinecore.ui.games.cinemania.handouts import handout_buttons
from cinecore.ui.games.cinemania.hands import USUAL_DIFFICULTY
from cinecore.ui.games.cinemania.improvising import improvise_button
from cinecore.words import joined


def scene(board: Board[View]) -> None:
    """Draw the Scene on its backdrop."""
    view = board.view
    assert view.scene and view.movie
    with on_set(board, view.scene.heading, "story", genre=view.movie.genre):
        with board.box("row slate"):
            board.heading(f"{view.scene_number} · {view.scene.heading}", "grow")
            handout_buttons(board)
        if view.scene.description:
            board.text(view.scene.description, "situation", tip=view.scene.description)
        with board.box("row aims", "Goals"):
            board.text("Goals", "label")
            for goal in dict.fromkeys(view.scene.goals):
                _goal(board, goal)
            improvise_button(board, "+", "Goal", name="Add a goal")
        with board.box("row aims", "Obstacles"):
            board.text("Obstacles", "label")
            for obstacle in dict.fromkeys(view.scene.obstacles):
                _obstacle(board, obstacle)
            improvise_button(board, "+", "Obstacle", name="Add an obstacle")


def _goal(board: Board[View], goal: str) -> None:
    progress = board.view.progress
    met = goal in progress.met
    with board.box(classes("aim", done=met)):
        tick = MeetGoal(goal=goal, met=not met)
        board.button("☑" if met else "☐", tick, name=f"{'Untick' if met else 'Tick'}: {goal}", tip="The goal is met")
        _pick(
            board,
            goal,
            f"Try to: {goal}",
            {"Trying to": goal},
            "Make this what the Action is for. The table will hear of it",
        )
        _tell(board, goal, TellGoal(goal=goal), told=goal in progress.goals_told)


def _obstacle(board: Board[View], obstacle: str) -> None:
    view, (words, difficulty) = board.view, read_obstacle(obstacle)
    assert view.desk
    overcome = obstacle in view.desk.overcome
    label = joined(" ", "✓" if overcome else "", words, f"· {difficulty}" if difficulty else "")
    with board.box(classes("aim", done=overcome)):
        stakes = {"obstacle": obstacle, "Difficulty": difficulty or USUAL_DIFFICULTY}
        _pick(board, label, f"Against: {words}", stakes, "Set the Action against this")
        _tell(board, words, TellObstacle(obstacle=obstacle), told=words in view.progress.obstacles_told)


def _pick(board: Board[View], label: str, name: str, stakes: dict[str, Any], tip: str) -> None:
    """Draw a button that sets what is at stake in the next Action. Pressed again, it lets go of it."""
    first = next(iter(stakes))
    picked = board.choices.get(first) == stakes[first]
    flip = partial(board.forget, *stakes) if picked else partial(board.choices.update, stakes)
    board.button(label, flip, name=name, tip=tip, pressed=picked, style="words", forget=["Panel"])


def _tell(board: Board[View], words: str, move: Move, *, told: bool) -> None:
    if told:
        board.text("told", "told")
    else:
        board.button("tell", move, name=f"Tell the table: {words}", tip="Tell the table", style="tell")


def reward(board: Board[View]) -> None:
    """Offer the chip for an Action that matters, from when a goal is met until the next card is played."""
    view = board.view
    if view.progress.chip_due != view.turns:
        return
    with board.box("row", "The chip for the goal"):
        board.text("That mattered. A chip for", "strong")
        for actor in sorted(view.present, key=lambda actor: actor.name != view.progress.hero):
            if actor.role:
                style = classes("tiny", primary=actor.name == view.progress.hero)
                board.button(actor.called, RewardGoal(to=actor.name), name=f"{actor.name} earns the chip", style=style)


def as_told(board: Board[View]) -> None:
    """Draw the goals and obstacles that the table has been told, for a phone or the big screen."""
    progress = board.view.progress
    with board.box("told-aims"):
        for goal in progress.goals_told:
            met = goal in progress.met
            board.text(f"{'☑' if met else '☐'} {goal}", classes("on-black", good=met))
        for obstacle in progress.obstacles_told:
            board.text(f"⚠\ufe0e {obstacle}", "on-black")
