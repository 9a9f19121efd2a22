"""Faces and posters on the pages made of Streamlit's own widgets. Users' words stay text in their HTML."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple
from urllib.parse import quote

import streamlit as st

from cinecore.app.server.pictures import face_address
from cinecore.app.server.tables import reference
from cinecore.app.widgets.basics import plain
from cinecore.core.table import Table
from cinecore.media.art.palette import CREAM, mixed
from cinecore.media.art.svg import data_address, element, picture
from cinecore.script.looks.appearance import Look
from cinecore.script.looks.choices import PEOPLE


class Headshot(NamedTuple):
    """Where someone's face is, and the colour that they are known by."""

    address: str
    colour: str

    @classmethod
    def of(cls, table: Table, look: Look) -> "Headshot":
        """Give a face of a save, as the Director's browser can fetch it."""
        whose = f"?save={quote(reference(table))}" if look.photo else ""
        return cls(face_address(look) + whose, PEOPLE[look.colour])

    def html(self) -> str:
        """Write it as a picture on a tint of its colour."""
        tint = mixed(self.colour, CREAM, 0.5)
        return f'<img class="headshot" src="{self.address}" alt="" loading="lazy" style="background:{tint}">'


def headshots(table: Table) -> dict[str, Headshot]:
    """Give each player's own face, by name."""
    looks = table.save.looks()
    return {name: Headshot.of(table, looks.of(seat)) for name, seat in table.seats.items()}


def image(address: str, style: str = "", alt: str = "") -> str:
    """Write a picture. Without `alt` it is decoration, which a screen reader passes over."""
    return f'<img class="{style}" src="{escape(address)}" alt="{escape(alt)}" loading="lazy">'


def cropped(jpeg: bytes, width: int, height: int) -> str:
    """Draw someone's own picture so that it fills a frame, as our art does."""
    where, fit = data_address(jpeg, "image/jpeg"), "xMidYMid slice"
    return picture(width, height, element("image", href=where, width=width, height=height, preserveAspectRatio=fit))


def side_poster(address: str) -> None:
    """Draw a poster beside something else. A narrow screen leaves it out."""
    st.container(key="side-poster").html(image(address, "one-sheet"))


def people(everyone: Iterable[tuple[Headshot, str, str]]) -> str:
    """Write a list of faces, each with a name and a few words."""
    rows = (
        f'<div class="person">{face.html()}<div><b class="lettered">{escape(name)}</b>'
        f"<span>{escape(words)}</span></div></div>"
        for face, name, words in everyone
    )
    return f'<div class="people">{"".join(rows)}</div>'


def steps(sentences: Iterable[str]) -> str:
    """Write some sentences as a list with large numbers."""
    return f'<ol class="steps">{"".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)}</ol>'


def pictured(address: str, words: str) -> str:
    """Give the Markdown of one choice in a radio group whose key starts with "gallery"."""
    return f"![]({address}){plain(words)}"
