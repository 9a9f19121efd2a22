"""Taking the Club's members into saves, and people from saves into the Club."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress

from cinecore.app.server import keys, tables
from cinecore.app.server.pictures import address
from cinecore.basics.errors import CinecoreError
from cinecore.core.boom import Boom
from cinecore.core.table import Table
from cinecore.core.table import open as open_save
from cinecore.media.art.figures import figure_with_photo
from cinecore.script.looks.appearance import Chosen, Look
from cinecore.script.looks.kept import key_of_face, key_of_voice
from cinecore.storage import trash
from cinecore.storage.club import Club, Member, changing_club, read_club, told_apart
from cinecore.storage.folder import SAVE_SUFFIX, save_files
from cinecore.storage.journal.media import Media


def face_of(club: Club, member: Member) -> str:
    """Give where a page finds a member's face."""
    return address(_draw, member.id, club.look_of(member))


def _draw(member_id: str, look: Look) -> str:
    """The photo is looked up only now, so that an old address has nothing of someone who has been removed."""
    with suppress(CinecoreError):
        return figure_with_photo(look, read_club().member(member_id).photo or None)
    return figure_with_photo(Look(), None)


def absent_from(table: Table) -> dict[str, str]:
    """Give the id of each member who has no seat at a table, by a name that is free there."""
    try:
        club = read_club()
    except CinecoreError:  # the lobby says why
        return {}
    seated = {club.at(table.id, seat) for seat in table.seats.values()}
    absent = [member for member in club.regulars if member.id not in seated]
    return {name: member.id for name, member in told_apart(absent, table.players).items()}


def seat(table: Table, members: Mapping[str, str]) -> None:
    """Say which member, by id, each of some players is. They get that member's face, voice and phone."""
    seats = {table.seats[name]: member_id for name, member_id in members.items()}
    with changing_club() as club:
        for place, member_id in seats.items():
            _link(club, table.id, place, member_id)
    for place, member_id in seats.items():
        _dress(table, place, club.member(member_id))
    keys.go_to(table)


def add(members: Iterable[Member]) -> None:
    """Put new people into the Club."""
    with changing_club() as club:
        club.members += members


def take_in(member: Member, places: Mapping[str, str]) -> None:
    """Say that a member, new or not, has had these seats, by their saves' files. No save changes.

    What they lack of a face and a voice comes from the first of those that has one.
    """
    with changing_club() as club:
        if all(other.id != member.id for other in club.members):
            club.members.append(member)
        member = club.member(member.id)
        for file, place in places.items():
            table = tables.find(file)
            _link(club, table.id, place, member.id)
            if not (member.face or member.photo):
                _copy_the_face(table, place, member)
            member.voice = member.voice or table.save.looks().voice(place)
    for file, place in places.items():
        keys.hand_over(keys.Seat(file, place), member.id)


def remember(table: Table, place: str) -> None:
    """Keep the face and the voice that have just been chosen for a seat, if it is a member's."""
    with suppress(CinecoreError), changing_club() as club:  # the save has them, whatever is wrong with the Club
        if member_id := club.at(table.id, place):
            member = club.member(member_id)
            _copy_the_face(table, place, member)
            member.voice = table.save.looks().voice(place)


def change(member_id: str, face: Chosen, photo: bytes = b"", voice: str | None = None) -> None:
    """Change a member's face or voice, in the Club and at the table if they are there."""
    with changing_club() as club:
        member = club.member(member_id)
        member.face |= {field: value for field, value in face.items() if field != "photo"}
        member.photo = photo or (b"" if "photo" in face else member.photo)
        member.voice = member.voice if voice is None else voice
    table = keys.the_table()
    if table and (place := club.seat_of(member_id, table.id)):
        with tables.not_playing(table):
            _dress(table, place, member)


def remove(member_id: str, *, from_the_saves: bool) -> None:
    """Take someone out of the Club, and cut their phone off. `from_the_saves` also erases their photos and voice."""
    keys.cut_off(member_id)
    if from_the_saves:
        _erase(read_club(), member_id)
    with changing_club() as club:
        club.members.remove(club.member(member_id))
        for seats in club.seats.values():
            for place in [place for place, whose in seats.items() if whose == member_id]:
                del seats[place]


def _erase(club: Club, member_id: str) -> None:
    """A save that cannot be opened is passed over, since it cannot be known whose it is."""
    for path in (*save_files(), *(path for path in trash.discarded() if path.suffix == SAVE_SUFFIX)):
        try:
            table = open_save(path)
        except CinecoreError:
            continue
        with table:
            if place := club.seat_of(member_id, table.id):
                with tables.not_playing(table):
                    table.save.change_look(key_of_face(place), {"photo": ""})
                    table.save.choose_look(key_of_voice(place), "")
                    Boom(table.save).erase_voice_of(place)


def _link(club: Club, save_id: str, place: str, member_id: str) -> None:
    seats = club.seats.setdefault(save_id, {})
    seats.pop(club.seat_of(member_id, save_id) or "", None)
    seats[place] = club.member(member_id).id


def _dress(table: Table, place: str, member: Member) -> None:
    if member.face or member.photo or table.save.looks().chosen(key_of_face(place)):
        photo = Media("image/jpeg", member.photo) if member.photo else None
        table.save.choose_look(key_of_face(place), json.dumps(member.chosen), photo)
    if member.voice != table.save.looks().voice(place):
        table.save.choose_look(key_of_voice(place), member.voice)


def _copy_the_face(table: Table, place: str, member: Member) -> None:
    chosen = dict(table.save.looks().chosen(key_of_face(place)))
    photo = table.save.media_for(chosen.pop("photo", ""), None)
    member.face = {field: value for field, value in chosen.items() if isinstance(value, str)}
    member.photo = photo.data if photo else b""
