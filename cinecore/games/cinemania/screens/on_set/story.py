"""The Scene on the Director's screen, with its goals, its obstacles, its clues and its handouts."""

from functools import partial
from typing import Any

from cinecore.app.board import Board, classes
from cinecore.app.board.canvas import Box
from cinecore.app.board.people import on_set
from cinecore.basics.words import joined
from cinecore.core.game import Move
from cinecore.games.cinemania import RevealClue
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules.goals import MeetGoal, RewardGoal, TellGoal, TellObstacle
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set.handouts import handout_buttons
from cinecore.games.cinemania.screens.on_set.hands import USUAL_DIFFICULTY

COVERED = "notes covered"  # a choice, which hides all of the Scene that the table has not been told


def slate(board: Board[View]) -> None:
    """Draw the Scene's heading on its backdrop."""
    view = board.view
    assert view.scene and view.movie
    with on_set(board, view.scene.heading, "story", genre=view.movie.genre):
        board.heading(f"{view.scene_number} · {view.scene.heading}")


def aims(board: Board[View]) -> None:
    """Draw what was read aloud, and a row for each goal, obstacle, clue and handout."""
    scene = board.view.scene
    assert scene
    if scene.description:
        board.text(scene.description, "situation", tip="The table has seen this")
    lists = {"Goal": (scene.goals, _goal), "Obstacle": (scene.obstacles, _obstacle), "Clue": (scene.clues, _clue)}
    for what, (lines, draw) in lists.items():
        if lines:
            with board.box("column aims", f"{what}s"):
                board.text(f"{what}s", "label")
                for line in dict.fromkeys(lines):
                    draw(board, line)
    if scene.handouts:
        with board.box("column aims", "Handouts"):
            board.text("Handouts", "label")
            handout_buttons(board)


def _goal(board: Board[View], goal: str) -> None:
    progress = board.view.progress
    met = goal in progress.met
    with board.box(classes("aim", done=met)):
        tick = MeetGoal(goal=goal, met=not met)
        board.button("☑" if met else "☐", tick, name=f"{'Untick' if met else 'Tick'}: {goal}", tip="The goal is met")
        _pick(board, goal, f"Try to: {goal}", {"Trying to": goal}, "Make this what the Action is for")
        _tell(board, goal, TellGoal(goal=goal), told=goal in progress.goals_told)


def _obstacle(board: Board[View], obstacle: str) -> None:
    view, words = board.view, read_rated(obstacle).words
    assert view.desk
    with _rated(board, "obstacle", obstacle, done=obstacle in view.desk.overcome):
        _tell(board, words, TellObstacle(obstacle=obstacle), told=words in view.progress.obstacles_told)


def _clue(board: Board[View], clue: str) -> None:
    view, words = board.view, read_rated(clue).words
    assert view.desk
    with _rated(board, "clue", clue, done=any(find.clue == clue for find in view.desk.finds)):
        _tell(board, words, RevealClue(clue=clue), told=words in view.progress.clues_told)


def _rated(board: Board[View], kind: str, line: str, *, done: bool) -> Box:
    """Draw an obstacle or a clue that an Action can be set against, as a Box for its other button."""
    words, difficulty = read_rated(line)
    label = joined(" ", "✓" if done else "", words, f"· {difficulty}" if difficulty else "")
    stakes = {kind: line, "obstacle" if kind == "clue" else "clue": "", "Difficulty": difficulty or USUAL_DIFFICULTY}
    row = board.box(classes("aim", done=done))
    with row:
        _pick(board, label, f"Against: {words}", stakes, "Set the Action against this")
    return row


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
        board.button("Tell", move, name=f"Tell the table: {words}", style="tell")


def finds(board: Board[View]) -> None:
    """Offer to reveal the clue that was found last, until its finder knows it."""
    for find in board.view.finds_to_reveal[-1:]:
        if board.choices.get("kept quiet") == find:
            return
        with board.box("row found", "A clue is found"):
            words = "a clue" if board.choices.get(COVERED) else read_rated(find.clue).words
            board.text(f"{board.view.actor(find.by).called} finds: {words}", "strong grow")
            board.button("Reveal it to all", RevealClue(clue=find.clue), style="tiny primary")
            board.button(f"Only to {find.by}", RevealClue(clue=find.clue, to=find.by), style="tiny")
            board.choose("Not now", {"kept quiet": find}, style="tiny")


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
    """Draw the goals, obstacles and clues that the table has been told, for a phone or the big screen."""
    progress = board.view.progress
    with board.box("told-aims"):
        for goal in progress.goals_told:
            met = goal in progress.met
            board.text(f"{'☑' if met else '☐'} {goal}", classes("on-black", good=met))
        for obstacle in progress.obstacles_told:
            board.text(f"⚠\ufe0e {obstacle}", "on-black")
        for clue in progress.clues_told:
            board.text(f"Clue: {clue}", "on-black")
