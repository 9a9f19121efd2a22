"""How a player keeps the record from a phone: their own lines, other people's, and "that was good"."""

from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.boom import THE_DIRECTOR
from cinecore.app.board.canvas import classes
from cinecore.app.board.people import face, look_of
from cinecore.app.server.clicks import Click
from cinecore.app.server.listening import is_listening_for, tap
from cinecore.core.moves import Cheer, PhoneLine
from cinecore.script.events import Cheered, Heading
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.people import Person

MOST_FACES = 12
LINES_LOOKED_AT = 40
_SPEAKER = "typing for"  # the choice that holds whose line is being typed, if it is not this player's


def phone_lines(board: Board, player: str) -> None:
    """Draw the faces of those who may just have spoken, and the line to type in."""

    def write(click: Click) -> None:
        board.play(PhoneLine(by=player, text=click.value, speaker=speaker), click)
        board.forget(_SPEAKER)

    speaker = _faces(board, player) if dict(board.view.settings)["shared_record"] else ""
    with board.box("row nowrap typing"):
        hint = f"What did {speaker} say?" if speaker else "Your line. Type, or use your keyboard's 🎤"
        board.ask("Dialogue line", write, hint=hint)


def cheer_button(board: Board, player: str) -> None:
    """Draw the button that marks a moment."""
    board.button("👏", Cheer(by=player), name="That was good", style="cheer", tip="That was good")


def _faces(board: Board, player: str) -> str:
    """Draw a button for each speaker, and give the one whom the player is typing for."""
    is_on = is_listening_for(board.table)
    people = [one for one in _speakers(board, player) if is_on or one.seat != board.person(player).seat]
    typing_for = next((one.cue for one in people if one.cue == board.choices.get(_SPEAKER) and not is_on), "")
    row = board.box(classes("heard", at_hand=is_on), "Who said it")
    with row:
        board.text("Tap who just said it, to keep it." if is_on else "Tap a face to type their line.", "small soft")
    with row, board.box("faces"):
        for one in people:
            if is_on:
                button = board.button(one.called, partial(tap, board.table, player, one.cue), name=f"{one.cue} said it")
            else:
                is_chosen = one.cue == typing_for
                flip = partial(board.choices.update, {_SPEAKER: "" if is_chosen else one.cue})
                button = board.button(one.called, flip, name=f"Type for {one.cue}", pressed=is_chosen, repeats=True)
            with button, board.box("portrait", css=f"--own:{PEOPLE[look_of(board, one).colour]}"):
                face(board, one)
    return typing_for


def _speakers(board: Board, player: str) -> list[Person]:
    """Give the players, the Director, and then whomever else the table has met in this Scene.

    At a table too large for that, the players are those who have done something lately.
    """
    lately: dict[str, Person] = {}
    for line in board.table.save.public_lines(LINES_LOOKED_AT):
        if isinstance(line.event, Heading):
            lately.clear()
        elif line.event and not line.struck and not isinstance(line.event, Cheered):
            lately |= {one.cue: one for one in (*line.event.who, *line.event.whom)}
    state = board.table.save.state
    here = [one.name for one in board.view.players if not one.away]
    people = {one.cue: one for one in map(state.identify, here if len(here) < MOST_FACES else [player])}
    people.setdefault(THE_DIRECTOR, Person(name=THE_DIRECTOR))
    others = [one for cue, one in lately.items() if cue not in people and (not one.seat or len(here) >= MOST_FACES)]
    return [*people.values(), *others[::-1][: MOST_FACES - len(people)][::-1]]
