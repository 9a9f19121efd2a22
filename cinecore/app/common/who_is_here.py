"""Who is here tonight: faces to tick, and the names of anyone new."""

import re
from typing import NamedTuple

import streamlit as st

from cinecore.app.server import members, tables
from cinecore.app.widgets.basics import plain
from cinecore.app.widgets.pictures import Headshot, pictured
from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.words import fold
from cinecore.core.results import people_in
from cinecore.core.table import Table
from cinecore.files import build
from cinecore.storage.club import Club, Member, read_club, told_apart


class _Face(NamedTuple):
    """Someone who can be ticked."""

    member: Member
    address: str
    places: dict[str, str]  # their seat in the last game, by its file, if the Club has yet to know of them


class Company(NamedTuple):
    """The answer to the question."""

    club: Club | None  # None while its file is damaged
    ticked: list[_Face]
    typed: str
    are_guests: bool  # those who are new

    def players(self) -> dict[str, Member]:
        """Give everyone by their name in the game, in seating order, or refuse a typed name that a member has."""
        names = [name for name in re.split("[,;，、]", self.typed) if name.strip()]
        new = [build(Member, {"name": name, "guest": self.are_guests}) for name in names]
        regulars = {fold(member.name) for member in self.club.regulars} if self.club else set()
        for place, one in enumerate(new):
            advice = "Tick their face, or if this is someone else, add an initial"
            require(self.are_guests or fold(one.name) not in regulars, f"{one.name} is in the Club. {advice}.")
            is_unique = all(fold(other.name) != fold(one.name) for other in new[:place])
            require(is_unique, f'There is already someone called "{one.name}".')
        return told_apart([*(face.member for face in self.ticked), *new])

    def seat_at(self, table: Table, players: dict[str, Member]) -> None:
        """Have the Club remember who is new, and give everyone their face and their phone at the table."""
        if self.club is None:
            return
        earlier = {face.member.id: face.places for face in self.ticked}
        for member in players.values():
            if earlier.get(member.id):
                member.guest = self.are_guests
            members.take_in(member, earlier.get(member.id, {}))
        members.seat(table, {name: member.id for name, member in players.items()})


def ask_who_is_here() -> Company:
    """Draw the question, inside a form. After another game, its people are ticked."""
    club = None
    try:
        club = read_club()
    except CinecoreError as error:
        st.warning(plain(error))
    same = _people_of_the_last_game(club or Club())
    regulars = {one.id: _Face(one, members.face_of(club, one), {}) for one in club.regulars} if club else {}
    faces = regulars | same
    names = dict(zip(faces, told_apart(face.member for face in faces.values()), strict=True))
    ticked: list[str] = []
    if faces:
        ticked = st.pills(
            "Tick them in seating order",
            list(faces),
            selection_mode="multi",
            default=list(same),
            format_func=lambda key: pictured(faces[key].address, names[key]),
            key="who-is-here",
        )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        label, hint = ("Anyone else", "Their names") if faces else ("Players, in seating order", "Ana, Bo, Cy, Di")
        typed = st.text_input(label, placeholder=hint, key="players")
        are_guests = st.toggle("Only guests", help="Otherwise they join the Club, and next time you tick their faces.")
    return Company(club, [faces[key] for key in ticked], typed, are_guests)


def _people_of_the_last_game(club: Club) -> dict[str, _Face]:
    try:
        table = tables.find(st.query_params.get("after", ""))
    except CinecoreError:
        return {}
    state, people, faces = table.save.state, people_in(table.save), {}
    for player in state.players:
        seat = state.seat_of(player.name)
        if seat not in people or player.away or player.name in state.bots:
            continue
        if member_id := club.at(table.id, seat):
            member = club.member(member_id)
            faces[member_id] = _Face(member, members.face_of(club, member), {})
        else:
            address = Headshot.of(table, table.save.looks().of(seat)).address
            faces[f"seat {seat}"] = _Face(Member(name=people[seat]), address, {tables.file_name(table): seat})
    return faces
