"""Changing a face or a backdrop. Both float above the screen, and neither is a move."""

import secrets
from functools import partial
from typing import Any

from cinecore.art import faces
from cinecore.art.backdrops import PLACES, backdrop, setting_of
from cinecore.art.faces import CHOICES, Face
from cinecore.art.looks import another_face, key_of_face, key_of_place, written
from cinecore.art.photos import headshot
from cinecore.backstage import attached, choose_look
from cinecore.errors import require
from cinecore.script.events import Person
from cinecore.storage.journal.media import Media
from cinecore.ui.board.board import Board
from cinecore.ui.board.people import DRESSING, SCOUTING, face, look_of


def dressing_room(board: Board) -> None:
    """Draw the choice of a face or of a backdrop, if this screen has asked for one."""
    if person := board.choices.get(DRESSING):
        _faces(board, person)
    elif scouting := board.choices.get(SCOUTING):
        _backdrops(board, *scouting)


def take_photo(board: Board, data: bytes) -> None:
    """Put a photo in the place of the face that is being changed, or refuse."""
    person: Person = require(board.choices.get(DRESSING), "Click a face first, and then choose its photo.")
    photo = Media("image/jpeg", headshot(data))
    choose_look(board.table, _key(person), written(look_of(board, person)._replace(photo=photo.hash)), photo)


def _key(person: Person) -> str:
    return key_of_face(person.seat, person.role if person.seat else person.cue)


def _wear(board: Board, person: Person, look: Face) -> None:
    photo = attached(board.table, look.photo, None) if look.photo else None
    # Another screen may have removed the photo since this one was drawn.
    choose_look(board.table, _key(person), written(look if photo else look._replace(photo="")), photo)


def _faces(board: Board, person: Person) -> None:
    look = look_of(board, person)
    with board.box("dressing", f"{person.cue}'s face", keyed=_key(person)):
        with board.box("column"):
            board.heading(person.cue, "clip")
            with board.box("portrait mirror", css=f"--own:{CHOICES['colour'][look.colour]}"):
                face(board, person)
            another = another_face(secrets.token_hex(8), look.colour)
            if look.photo:
                board.button("Remove the photo", partial(_wear, board, person, look._replace(photo="")))
            else:
                board.button("Another face", partial(_wear, board, person, another), style="primary", repeats=True)
            board.photo_picker("Use a photo")
        with board.box("column"):
            for feature in CHOICES:
                # In a Role a player still wears their own colour, and a photo has no hair to change.
                fixed = person.seat and person.role if feature == "colour" else look.photo
                if not fixed:
                    _feature(board, person, look, feature)
            board.button("Done", partial(board.forget, DRESSING), style="done", key="escape")


def _feature(board: Board, person: Person, look: Face, feature: str) -> None:
    options, title = list(CHOICES[feature]), feature.replace("_", " ").capitalize()
    place = options.index(getattr(look, feature))
    with board.box("row nowrap feature"):
        board.text(title, "label")
        for sign, step, word in (("‹", -1, "Previous"), ("›", 1, "Next")):
            change: dict[str, Any] = {feature: options[(place + step) % len(options)]}
            wear = partial(_wear, board, person, look._replace(**change))
            same = faces.face(look._replace(**change)) == faces.face(look)  # most hair is drawn in ink
            why_not = "This hair has only one colour." if same and feature == "hair_colour" else None
            board.button(sign, wear, name=f"{word} {title.lower()}", why_not=why_not, repeats=True)
            if step < 0:
                board.text(options[place], "grow clip")


def _backdrops(board: Board, heading: str, genre: str) -> None:
    now = setting_of(heading, genre, board.looks.place(heading))
    with board.box("dressing scouting", "Backdrops"):
        with board.box("row nowrap"):
            board.heading(heading, "grow clip")
            board.button("Done", partial(board.forget, SCOUTING), key="escape")
        with board.box("places"):
            for place, title in PLACES.items():
                choose = partial(choose_look, board.table, key_of_place(heading), place)
                with board.button(title, choose, pressed=place == now.place, forget=[SCOUTING]):
                    board.art("", "", backdrop, now._replace(place=place))
