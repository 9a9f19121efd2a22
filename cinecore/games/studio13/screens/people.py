"""Characters as faces, and the set that they are on."""

from collections.abc import Sequence

from cinecore.app.board import Board
from cinecore.app.board.moments import words
from cinecore.app.board.people import Pick, Waiting, on_set, standing
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.scenes import FIRST_HEADING
from cinecore.games.studio13.rules.state import DEFENCES, INTENTS
from cinecore.games.studio13.rules.view import View
from cinecore.script.people import Person
from cinecore.script.picture import Mood


def person(view: View, one: Character) -> Person:
    """Give a character as an event would, for their face to be drawn."""
    return Person(view.seat_of(one.name), name=one.name)


def mood(one: Character) -> Mood:
    """Give the expression that goes with a character's nametag."""
    if one.dead or not one.determination_left:
        return "out"
    return "worried" if one.determination_left == 1 and one.damage else ""


def scene_heading(board: Board[View]) -> str:
    """Give the heading of the scene that is being played."""
    return board.table.save.latest_heading() or board.view.scene or FIRST_HEADING


def is_between_nights(view: View) -> bool:
    """Say whether a night has been wrapped, and nothing has happened since."""
    return view.night > 1 and not (view.scene or view.results or view.round)


def awaited(view: View) -> Waiting | str:
    """Say whom a big event is waiting for."""
    if is_between_nights(view):
        return f"That's a wrap on night {view.night - 1}"
    if not view.round:
        return "Play on, and call a GM for any conflict"
    if waiting := view.waiting():
        return Waiting("to give a defence" if view.round.phase == DEFENCES else "to give a total", [waiting[0].name])
    return f"Waiting for a GM to {'say what the NPCs intend' if view.round.phase == INTENTS else 'narrate'}"


def company(board: Board[View], characters: Sequence[Character], *, up: str = "", pick: Pick | None = None) -> None:
    """Draw some characters side by side, with their names. With `pick`, a click on one calls it."""
    with board.box("lineup"):
        for one in characters:
            expression = "determined" if one.name == up else mood(one)
            with standing(
                board, person(board.view, one), expression, up=one.name == up, out=bool(one.absence), pick=pick
            ):
                words(board, one.name, "name")


def nobody_yet(board: Board[View]) -> None:
    """Draw the empty set, with the way to the Characters."""
    with on_set(board, scene_heading(board), "idle"):
        board.heading("The characters come first.")
        board.link("Go to the Characters", "studio13/characters", "primary large")
