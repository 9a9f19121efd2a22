"""People on a board: their faces, the set that they stand on, and whom the table is waiting for."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import Box, classes
from cinecore.app.server import keys
from cinecore.app.server.media import address_of
from cinecore.app.server.pictures import face_address
from cinecore.app.server.tables import file_name
from cinecore.basics.words import counted, listed
from cinecore.core.state import DIRECTOR
from cinecore.media.art.backdrops import backdrop, setting_of
from cinecore.script.looks.appearance import Look
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.kept import key_of_place
from cinecore.script.people import Person, whose_face
from cinecore.script.picture import Mood

CHANGING_FACES = "changing faces"  # the choice that holds whose faces are being changed
CASTING_IN = "casting in"  # the one that holds in which Movie, if not the one in hand
CHANGING_BACKDROP = "changing backdrop"  # and the one that holds whose backdrop
LONG_NAME = 12
NAMES_ROOM = 48  # letters


Pick = Callable[[str], object]  # is given someone's name


class Waiting(NamedTuple):
    """What the table is waiting for, and from whom. With no names, it is from the Director."""

    what: str
    names: Collection[str] = ()

    def __str__(self) -> str:
        names = list(self.names) or ["the Director"]
        named = 1
        while named < len(names) and len(listed(names[: named + 1])) <= NAMES_ROOM:
            named += 1
        others = [counted(len(names) - named, "other")] if names[named:] else []
        return f"Waiting for {listed([*names[:named], *others])} {self.what}"


def look_of(board: Board, person: Person) -> Look:
    """Give how someone looks."""
    return board.looks.of(*whose_face(person))


def face(board: Board, person: Person, mood: Mood = "", style: str = "") -> None:
    """Draw someone's face, on no background. Their name must be said beside it."""
    look = look_of(board, person)
    board.image(face_address(look, mood), "", classes("face", style, photo=look.photo))


def name_style(name: str, style: str = "") -> str:
    """Give the classes of a name in display type, which is smaller if the name is long."""
    return classes("display", style, long=len(name) > LONG_NAME)


def portrait(board: Board, person: Person, mood: Mood = "", style: str = "portrait", pick: Pick | None = None) -> None:
    """Draw a face on its owner's colour.

    The Director can click any to change it, and a player their own. With `pick`, a click does that instead.
    """
    with board.box(style, css=f"--own:{PEOPLE[look_of(board, person).colour]}"):
        if board.viewer is DIRECTOR or (board.seat and person == board.person(board.seat)):
            name = f"Choose {person.cue}" if pick else f"Change {person.cue}'s face"
            # An Actor's own face is a click away from their Role's costume.
            people = [person, Person(person.seat, name=person.name)] if person.seat and person.role else [person]
            action = partial(pick, person.name) if pick else partial(board.choices.update, {CHANGING_FACES: people})
            with board.button("", action, name=name, tip=name):
                face(board, person, mood)
        else:
            face(board, person, mood)


@contextmanager
def standing(
    board: Board, person: Person, mood: Mood = "", *, up: bool = False, out: bool = False, pick: Pick | None = None
) -> Iterator[None]:
    """Draw one of a "lineup": a head and shoulders, over a plaque that is drawn in the `with` block."""
    own = f"--own:{PEOPLE[look_of(board, person).colour]}"
    with board.box(classes("place", up=up, out=out), person.name or person.role, css=own):
        portrait(board, person, mood, "bust", pick)
        with board.box("plaque"):
            yield


def crowd(board: Board, people: Iterable[Person]) -> None:
    """Draw some heads and shoulders along the bottom of a set, with no plaques."""
    with board.box("lineup extras"):
        for person in people:
            with board.box("place"):
                portrait(board, person, style="bust")


def on_set(board: Board, heading: str, style: str = "", *, genre: str = "") -> Box:
    """Draw the backdrop that goes with a heading, as a Box for what stands before it. The Director can change it."""
    stage = board.box(f"set {style}")
    with stage:
        if picture := board.looks.picture(key_of_place(heading)):
            board.image(address_of(picture), "", "backdrop")
        else:
            board.art("backdrop", "", backdrop, setting_of(heading, genre, board.looks.place(heading)))
        if board.viewer is DIRECTOR:
            choice = {CHANGING_BACKDROP: (heading, genre)}
            board.button(
                "Backdrop", lambda: board.choices.update(choice), name="Change the backdrop", style="scout tiny"
            )
    return stage


def go_sign(board: Board, waiting: Waiting | str) -> None:
    """Tell a phone plainly whether it is its player's go. The sign is always there, so that no button moves."""
    if asking := next(iter(board.questions), None):  # nothing else can go on until it is answered
        waiting = Waiting("to answer the question", [asking.question.about] if asking.question.about else [])
    if isinstance(waiting, Waiting) and board.seat in waiting.names:
        with board.box("go yours", role="status"):
            board.text("Your go", "display")
            board.text(waiting.what)
    else:
        with board.box("go", role="status"):
            board.text(waiting)


def has_a_phone(board: Board, name: str) -> bool:
    """Say whether a player is using a phone tonight, even if it has gone to sleep."""
    return keys.connected(keys.Seat(file_name(board.table), board.person(name).seat), within=keys.TONIGHT)
