"""Changing a face or a backdrop in a save. Both float above the screen, and neither is a move."""

from collections.abc import Sequence
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.casting import SHEET_CHOICES, Sitter, casting_sheet
from cinecore.app.board.people import CASTING_IN, CHANGING_BACKDROP, CHANGING_FACES, look_of
from cinecore.app.server import members
from cinecore.app.server.pictures import face_address
from cinecore.files.photos import fitted, headshot
from cinecore.media.art.backdrops import PLACES, backdrop, setting_of
from cinecore.script.looks.appearance import Chosen
from cinecore.script.looks.kept import as_look, key_of_face, key_of_place
from cinecore.script.people import Person, whose_face
from cinecore.storage.journal.media import Media

_JOINING = "choosing a first face"


def look_picker(board: Board) -> None:
    """Draw the choice of some faces or of a backdrop, if this screen has asked for one."""
    if people := board.choices.get(CHANGING_FACES):
        _faces(board, people)
    elif place := board.choices.get(CHANGING_BACKDROP):
        _backdrops(board, *place)


def first_face_button(board: Board, person: Person) -> bool:
    """Draw the way to a page of faces for a player who has yet to choose, and say whether it was drawn."""
    if board.looks.chosen(key_of_face(person.seat)) or not look_of(board, person).is_a_silhouette:
        return False
    opening = partial(board.choices.update, {CHANGING_FACES: [person], _JOINING: True})
    board.button("Choose your face", opening, style="primary")
    return True


def _faces(board: Board, people: Sequence[Person]) -> None:
    movie = board.choices.get(CASTING_IN, "")
    looks = board.table.save.looks(movie) if movie else board.looks

    def close() -> None:
        board.forget(CHANGING_FACES, CASTING_IN, _JOINING, *SHEET_CHOICES)

    def change(person: Person, changes: Chosen, photo: Media | None = None) -> None:
        board.table.save.change_look(key_of_face(*whose_face(person)), changes, photo, movie=movie)
        if not person.role:
            members.remember(board.table, person.seat)
        if board.choices.get(_JOINING):  # so that two taps are all that it takes
            close()

    def buttons(place: int) -> None:
        board.file_picker("Use a photo", lambda data: change(people[place], {}, Media("image/jpeg", headshot(data))))
        board.button("Done", close, style="primary", key="escape")

    def sitter(person: Person) -> Sitter:
        seat, role = whose_face(person)
        look, is_played = looks.of(seat, role), bool(seat and role)
        return Sitter(
            person.cue,
            role or seat,
            look,
            face_address(look),
            partial(change, person),
            has_a_photo=bool(looks.picture(key_of_face(seat, role))),
            about_faces=f"for this Role, in place of {person.name}'s own" if is_played else "",
            has_a_colour=not is_played,
        )

    with board.box("look-picker of-faces"):
        casting_sheet(board, "Faces and costumes", list(map(sitter, people)), buttons)


def _backdrops(board: Board, heading: str, genre: str) -> None:
    def use_picture(data: bytes) -> None:
        key, kept, jpeg = as_look("place", heading, fitted(data))
        board.table.save.choose_look(key, kept, Media("image/jpeg", jpeg))
        board.forget(CHANGING_BACKDROP)

    now = setting_of(heading, genre, board.looks.place(heading))
    drawn = not board.looks.picture(key_of_place(heading))
    with board.box("look-picker", "Backdrops"):
        with board.box("row nowrap"):
            board.heading(heading, "grow clip")
            board.file_picker("Use a picture", use_picture)
            board.button("Done", partial(board.forget, CHANGING_BACKDROP), key="escape")
        with board.box("places"):
            for place, title in PLACES.items():
                choose = partial(board.table.save.choose_look, key_of_place(heading), place)
                with board.button(title, choose, pressed=drawn and place == now.place, forget=[CHANGING_BACKDROP]):
                    board.art("", "", backdrop, now._replace(place=place))
