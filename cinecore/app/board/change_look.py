"""Changing a face or a backdrop. Both float above the screen, and neither is a move."""

import secrets
from functools import partial
from typing import Any

from cinecore.app.board.board import Board
from cinecore.app.board.people import CHANGING_BACKDROP, CHANGING_FACE, face, look_of
from cinecore.core.table import Table
from cinecore.files.photos import fitted, headshot
from cinecore.media.art import faces
from cinecore.media.art.backdrops import PLACES, backdrop, setting_of
from cinecore.media.art.faces import CHOICES, Face
from cinecore.media.art.looks import another_face, as_look, key_of_face, key_of_place, written
from cinecore.script.people import Person, whose_face
from cinecore.storage.journal.media import Media


def wear(table: Table, key: str, look: Face) -> None:
    """Change the face that a save keeps under a key."""
    photo = table.save.picture(look.photo, None) if look.photo else None
    # Another screen may have removed the photo since this one was drawn.
    table.save.choose_look(key, written(look if photo else look._replace(photo="")), photo)


def wear_photo(table: Table, key: str, look: Face, data: bytes) -> None:
    """Put a photo in the place of a face, or refuse."""
    photo = Media("image/jpeg", headshot(data))
    table.save.choose_look(key, written(look._replace(photo=photo.hash)), photo)


def look_picker(board: Board) -> None:
    """Draw the choice of a face or of a backdrop, if this screen has asked for one."""
    if person := board.choices.get(CHANGING_FACE):
        _faces(board, person)
    elif place := board.choices.get(CHANGING_BACKDROP):
        _backdrops(board, *place)


def _faces(board: Board, person: Person) -> None:
    look, key = look_of(board, person), key_of_face(*whose_face(person))
    with board.box("look-picker", f"{person.cue}'s face", keyed=key):
        with board.box("column"):
            board.heading(person.cue, "clip")
            with board.box("portrait mirror", css=f"--own:{CHOICES['colour'][look.colour]}"):
                face(board, person)
            another = another_face(secrets.token_hex(8), look.colour)
            if look.photo:
                board.button("Remove the photo", partial(wear, board.table, key, look._replace(photo="")))
            else:
                board.button("Another face", partial(wear, board.table, key, another), style="primary", repeats=True)
            board.photo_picker("Use a photo", partial(wear_photo, board.table, key, look))
        with board.box("column"):
            for feature in CHOICES:
                # In a Role a player still wears their own colour, and a photo has no hair to change.
                fixed = person.seat and person.role if feature == "colour" else look.photo
                if not fixed:
                    _feature(board, key, look, feature)
            board.button("Done", partial(board.forget, CHANGING_FACE), style="done", key="escape")


def _feature(board: Board, key: str, look: Face, feature: str) -> None:
    options, title = list(CHOICES[feature]), feature.replace("_", " ").capitalize()
    place = options.index(getattr(look, feature))
    with board.box("row nowrap feature"):
        board.text(title, "label")
        for sign, step, word in (("‹", -1, "Previous"), ("›", 1, "Next")):
            change: dict[str, Any] = {feature: options[(place + step) % len(options)]}
            put_on = partial(wear, board.table, key, look._replace(**change))
            same = faces.face(look._replace(**change)) == faces.face(look)  # most hair is drawn in ink
            why_not = "This hair has only one colour." if same and feature == "hair_colour" else None
            board.button(sign, put_on, name=f"{word} {title.lower()}", why_not=why_not, repeats=True)
            if step < 0:
                board.text(options[place], "grow clip")


def _backdrops(board: Board, heading: str, genre: str) -> None:
    def use_picture(data: bytes) -> None:
        key, kept, jpeg = as_look("place", heading, fitted(data))
        board.table.save.choose_look(key, kept, Media("image/jpeg", jpeg))
        board.forget(CHANGING_BACKDROP)

    now = setting_of(heading, genre, board.looks.place(heading))
    drawn = not board.looks.picture(key_of_place(heading))
    with board.box("look-picker of-backdrops", "Backdrops"):
        with board.box("row nowrap"):
            board.heading(heading, "grow clip")
            board.photo_picker("Use a picture", use_picture)
            board.button("Done", partial(board.forget, CHANGING_BACKDROP), key="escape")
        with board.box("places"):
            for place, title in PLACES.items():
                choose = partial(board.table.save.choose_look, key_of_place(heading), place)
                with board.button(title, choose, pressed=drawn and place == now.place, forget=[CHANGING_BACKDROP]):
                    board.art("", "", backdrop, now._replace(place=place))
