"""The casting sheet, on which faces, creatures, hats and props are chosen. It needs no game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cinecore.app.board.fields import Form
from cinecore.basics.words import joined
from cinecore.media.art.figures import emoji_alone, figure, hat_alone
from cinecore.script.looks import offers
from cinecore.script.looks.appearance import CHOICES, FEATURES, NO_HEAD, Chosen, Look
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.offers import Kind, Offer

SEARCH = "Search by word"
_WHOSE, _PAGE, _FINE = "being cast", "page of faces", "Change one feature"
SHEET_CHOICES = (SEARCH, _WHOSE, _PAGE, _FINE)
_HEADINGS: dict[Kind, str] = {"creature": "Creatures and things", "hat": "Hats", "prop": "Props"}


class Sitter(NamedTuple):
    """Someone whose look can be changed."""

    name: str
    known_as: str  # their seat or their Role, which their first face goes by
    look: Look
    address: str  # of their picture
    change: Callable[[Chosen], object]
    has_a_photo: bool = False  # which is theirs to remove, and not their Actor's
    about_faces: str = ""  # what a face would do for a Role. With this, the costume comes first
    has_a_colour: bool = True  # of their own


def casting_sheet(board: Form, title: str, sitters: Sequence[Sitter], buttons: Callable[[int], None]) -> None:
    """Draw everyone, and the choices for one of them. `buttons` draws the way out, and is told that one's place."""
    place = min(board.choices.get(_WHOSE, 0), len(sitters) - 1)
    sitter = sitters[place]
    with board.box("casting-sheet", title):
        if len(sitters) > 1:
            with board.box("everyone", "Everyone"):
                for number, one in enumerate(sitters):
                    _in_the_line(board, one, number, is_chosen=number == place)
        with board.box("mirror"):
            _portrait(board, sitter)
            with board.box("column"):
                board.heading(sitter.name, "clip")
                if sitter.has_a_photo:
                    board.button("Remove the photo", partial(sitter.change, NO_HEAD))
                buttons(place)
            if len(sitters) == 1:
                _suggestion(board, sitter)
        with board.box("wardrobe", keyed=f"{place} {sitter.known_as}"):
            _wardrobe(board, sitter)


def _in_the_line(board: Form, sitter: Sitter, number: int, *, is_chosen: bool) -> None:
    def turn_to() -> None:
        board.forget(SEARCH, _PAGE)
        board.choices[_WHOSE] = number

    with board.box("column"):
        with board.button(sitter.name, turn_to, name=f"Cast {sitter.name}", style="sitter", pressed=is_chosen):
            _portrait(board, sitter)
        _suggestion(board, sitter)


def _portrait(board: Form, sitter: Sitter) -> None:
    with board.box("portrait", css=f"--own:{PEOPLE[sitter.look.colour]}"):
        board.image(sitter.address, "", "face")


def _suggestion(board: Form, sitter: Sitter) -> None:
    offer = offers.suggested_by(sitter.name)
    if not offer or sitter.has_a_photo:
        return
    is_undecided = sitter.look.is_a_silhouette if offer.kind == "creature" else not sitter.look.hat
    if is_undecided:
        with board.button(
            "", partial(_put_on, sitter, offer), name=f"Use the {offer.name} for {sitter.name}", style="offer"
        ):
            if offer.kind == "creature":
                board.text(f"Use {offer.value}?")
            else:
                board.text("Use")
                board.art("", "", hat_alone, offer.value)
                board.text("?")


def _wardrobe(board: Form, sitter: Sitter) -> None:
    wanted = board.field("", name=SEARCH, hint="Search: wolf, crown, sword, 🦜")
    order: list[Kind] = ["hat", "prop", "creature"] if sitter.about_faces else ["creature", "hat", "prop"]
    # A stray click must not erase a photo, so nothing that would take its place is offered.
    racks = {kind: offers.found(kind, wanted) for kind in order if kind != "creature" or not sitter.has_a_photo}
    with board.box("racks"):
        if not (wanted or sitter.about_faces):
            _faces(board, sitter)
        for kind, found in racks.items():
            if found:
                _rack(board, sitter, kind, found)
        if not any(racks.values()):
            board.text(f"Nothing here is called “{wanted}”. Try another word, or paste an emoji.", "soft")
        if sitter.about_faces and not wanted:
            _faces(board, sitter)


def _rack(board: Form, sitter: Sitter, kind: Kind, found: Sequence[Offer]) -> None:
    worn = getattr(sitter.look, kind)
    board.text(_HEADINGS[kind], "label")
    with board.box("tiles", _HEADINGS[kind]):
        for offer in found:
            is_worn = offer.value == worn
            change = partial(sitter.change, {kind: ""}) if is_worn else partial(_put_on, sitter, offer)
            with board.button("", change, name=f"{kind.title()}: {offer.name}", pressed=is_worn, tip=offer.name):
                board.art("", "", hat_alone if kind == "hat" else emoji_alone, offer.value)
        if worn:
            board.button("None", partial(sitter.change, {kind: ""}), name=f"No {kind}")


def _put_on(sitter: Sitter, offer: Offer) -> None:
    sitter.change({offer.kind: offer.value})


def _faces(board: Form, sitter: Sitter) -> None:
    if not sitter.has_a_photo:
        page = board.choices.get(_PAGE, 0)
        board.text(joined(" ", "Faces", sitter.about_faces), "label")
        with board.box("tiles", "Faces"):
            for number, face in enumerate(offers.page_of_faces(sitter.known_as, page), 1):
                head = {field: getattr(face, field) for field in NO_HEAD}
                is_worn = all(getattr(sitter.look, field) == value for field, value in head.items())
                name = f"Face {number}: {face.skin} skin, {face.hair}"
                with board.button("", partial(sitter.change, head), name=name, pressed=is_worn):
                    board.art("", "", figure, face._replace(colour=sitter.look.colour))
            with board.button("", partial(sitter.change, NO_HEAD), name="No face", tip="No face"):
                board.art("", "", figure, Look(colour=sitter.look.colour))
    with board.box("row"):
        if not sitter.has_a_photo:
            board.button("More faces", partial(board.choices.update, {_PAGE: page + 1}), repeats=True)
        is_fine = board.toggle(_FINE)
    if is_fine:
        has_features = not (sitter.look.photo or sitter.look.creature or sitter.has_a_photo)
        with board.box("features"):
            for feature in (*(FEATURES if has_features else ()), *(["colour"] if sitter.has_a_colour else ())):
                _feature(board, sitter, feature)


def _feature(board: Form, sitter: Sitter, feature: str) -> None:
    look, options, title = sitter.look, list(CHOICES[feature]), feature.replace("_", " ").capitalize()
    now = getattr(look, feature)
    place = options.index(now) if now else -1
    # An Actor's face becomes the Role's own as soon as a feature of it is changed.
    rest = {field: getattr(look, field) for field in FEATURES} if feature in FEATURES else {}
    with board.box("row nowrap feature"):
        board.text(title, "label")
        for sign, step, word in (("‹", -1, "Previous"), ("›", 1, "Next")):
            change = partial(sitter.change, rest | {feature: options[(place + step) % len(options)]})
            board.button(sign, change, name=f"{word} {title.lower()}", repeats=True)
            if step < 0:
                board.text(now or "none", "grow clip")
