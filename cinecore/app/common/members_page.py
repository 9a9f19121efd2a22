"""The Members page: names, faces and voices, removing someone, and making members of the people in the saves."""

from functools import partial
from typing import NamedTuple

from cinecore.app.board.casting import SHEET_CHOICES, Sitter, casting_sheet
from cinecore.app.board.fields import Form
from cinecore.app.board.tab import THIS_PAGE
from cinecore.app.common.season_board import member_portrait
from cinecore.app.common.voice_casting import NOT_CAST
from cinecore.app.server import keys, members
from cinecore.app.server.season import Season, the_season
from cinecore.basics.errors import require
from cinecore.basics.words import counted, fold
from cinecore.files import build
from cinecore.files.photos import headshot
from cinecore.media.film.voices import STOCK
from cinecore.storage.club import Club, Member, changing_club, read_club, told_apart

_FACE, _REMOVING, _SORTING = "whose face", "removing", "sorting out"  # the choices that hold something open
NAMES_A_PAGE, SAVES_A_PAGE = 12, 20


class _Name(NamedTuple):
    """A name that is in some saves, on seats that are no member's."""

    name: str
    places: dict[str, str]  # its seat in each, by the save's file


def draw(board: Form) -> None:
    """Draw the page."""
    club = read_club()
    with board.box("bar"):
        board.heading("Members", "grow")
        board.link("Back to the season", "common/club", "")
    with board.box("row bottom"):
        name = board.name("New member", hint="a name", enter="Add")
        add = partial(_add, board, name)
        board.button("Add", add, style="primary", why_not=None if name else "Type their name first.")
    with board.box("members"):
        for label, member in told_apart(sorted(club.members, key=lambda one: one.guest)).items():
            _member(board, club, member, label)
    newcomers(board, the_season())
    for member in club.members:
        if member.id == board.choices.get(_FACE):
            _face(board, club, member)


def _add(board: Form, name: str) -> None:
    members.add([build(Member, {"name": name})])
    board.forget("New member")


def _member(board: Form, club: Club, member: Member, label: str) -> None:
    def rename(name: str) -> None:
        with changing_club() as changed:
            changed.member(member.id).name = build(Member, {"name": name}).name

    def make_regular() -> None:
        with changing_club() as changed:
            changed.member(member.id).guest = False

    def choose_voice(voice: str) -> None:
        members.change(member.id, {}, voice="" if voice == NOT_CAST else voice)

    with board.box("panel", label, keyed=member.id):
        with board.box("row nowrap"):
            with board.button(
                "", lambda: board.choices.update({_FACE: member.id}), name=f"Change {label}'s face", style="own-face"
            ):
                member_portrait(board, club, member)
            with board.box("column grow"):
                board.saved_field("", member.name, rename, name=f"name {member.id}", spoken=f"Name of {label}")
                voices, voice = (
                    list(dict.fromkeys([NOT_CAST, *STOCK, member.voice or NOT_CAST])),
                    member.voice or NOT_CAST,
                )
                board.saved_field(
                    "", voice, choose_voice, name=f"voice {member.id}", spoken=f"Voice of {label}", options=voices
                )
        if board.choices.get(_REMOVING) == member.id:
            _removing(board, member)
            return
        with board.box("row"):
            if member.guest:
                board.button("A guest. Make a member", make_regular, name=f"Make {label} a member", style="tiny")
            no_phone = None if keys.has_a_link(member.id) else "No phone has their link."
            board.button(
                "Cut their phone off",
                partial(keys.cut_off, member.id),
                name=f"Cut {label} off",
                style="tiny",
                why_not=no_phone,
            )
            board.button(
                "Remove…", partial(board.choices.update, {_REMOVING: member.id}), name=f"Remove {label}", style="tiny"
            )


def _removing(board: Form, member: Member) -> None:
    board.text(f"{member.name} will leave the Club, and their phone will be cut off. The scripts keep their words.")
    erases = board.toggle("Also erase their photo and recorded voice from every save", name=f"erase {member.id}")
    with board.box("row"):
        remove = partial(members.remove, member.id, from_the_saves=erases)
        board.button("Remove for good", remove, name=f"Remove {member.name} for good", style="primary")
        board.button("Keep them", partial(board.forget, _REMOVING))


def _face(board: Form, club: Club, member: Member) -> None:
    def buttons(_: int) -> None:
        board.file_picker("Use a photo", lambda data: members.change(member.id, {}, photo=headshot(data)))
        board.button("Done", lambda: board.forget(_FACE, *SHEET_CHOICES), style="primary", key="escape")

    look, change = club.look_of(member), partial(members.change, member.id)
    sitter = Sitter(member.name, member.id, look, members.face_of(club, member), change, has_a_photo=bool(member.photo))
    with board.box("look-picker of-faces"):
        casting_sheet(board, "Faces and costumes", [sitter], buttons)


def newcomers(board: Form, season: Season) -> None:
    """Offer to make members of the people in the saves. A name in two saves is one person only if we are told so."""
    names = _names_in(season)
    if not names:
        return
    known = {fold(member.name) for member in season.club.members}
    new = [one for one in names if fold(one.name) not in known and not _is_being_sorted(board, one)]

    def make_them_all() -> None:
        for one in new:
            members.take_in(Member(name=one.name), one.places)
        board.tab.next_page = THIS_PAGE

    with board.box("panel", "People in your saves"):
        board.heading("These people are in your saves, and not in the Club")
        if len(new) > 1:
            with board.box("row"):
                board.text("Is each name one person, in every save that has it?")
                board.button("Yes, make them all members", make_them_all, style="primary")
        for one in board.one_page_of(names, NAMES_A_PAGE, "Page of names"):
            _newcomer(board, season, one)


def _is_being_sorted(board: Form, one: _Name) -> bool:
    return any(board.choices.get(f"{one.name} in {file}") is False for file in one.places)


def _names_in(season: Season) -> list[_Name]:
    names: dict[str, _Name] = {}
    for file, save in season.saves.items():
        for seat, name in save.people.items():
            if not season.club.at(save.id, seat):
                names.setdefault(fold(name), _Name(name, {})).places.setdefault(file, seat)
    return sorted(names.values(), key=lambda one: -len(one.places))


def _newcomer(board: Form, season: Season, one: _Name) -> None:
    def take_in(member: Member | None) -> None:
        members.take_in(member or Member(name=one.name), require(ticked, "Tick a save first."))
        board.forget(_SORTING, *(f"{one.name} in {file}" for file in one.places))

    ticked = {file: seat for file, seat in one.places.items() if board.choices.get(f"{one.name} in {file}", True)}
    namesakes = told_apart(member for member in season.club.members if fold(member.name) == fold(one.name))
    with board.box("row", one.name):
        board.text(one.name, "display")
        where = counted(len(one.places), "save") if len(one.places) > 1 else season.saves[next(iter(one.places))].name
        board.text(f"in {where}", "soft grow")
        if len(one.places) > 1:
            sort = partial(board.choices.update, {_SORTING: one.name})
            board.button("Not all one person", sort, name=f"{one.name} is not all one person", style="tiny")
        for label, member in namesakes.items():
            board.button(f"This is our {label}", partial(take_in, member), style="tiny")
        words = "One person: make a member" if len(ticked) > 1 else "Make a member"
        board.button(
            f"Another {one.name}" if namesakes else words,
            partial(take_in, None),
            name=f"Make {one.name} a new member",
            style="tiny",
        )
    if board.choices.get(_SORTING) == one.name:
        with board.box("row", f"The saves with {one.name}"):
            board.text("Leave the saves of one of them ticked.", "small soft")
            for file in board.one_page_of(list(one.places), SAVES_A_PAGE, "Page of saves"):
                board.toggle(season.saves[file].name, True, name=f"{one.name} in {file}", style="toggle tiny")
