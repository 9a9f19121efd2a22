"""The strip of scenery at the top of a page, and the notice that stands in for a whole page."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from html import escape

import streamlit as st

from cinecore.app.server.pictures import address
from cinecore.app.widgets.pictures import Headshot, image
from cinecore.media.art.backdrops import Setting, backdrop

LONG_TITLE = 48


def banner(
    title: str, setting: Setting, kicker: str = "", cast: Sequence[Headshot] = (), *, note: str = "", tall: bool = False
) -> AbstractContextManager[object]:
    """Draw a page's title on a backdrop, and give the place for its buttons. The `note` follows the title."""
    faces = "".join(image(face.address) for face in cast)
    after = f" <small>{escape(note)}</small>" if note else ""
    size = " long" if len(title) > LONG_TITLE else ""
    strip = st.container(key="tall-banner" if tall else "banner", horizontal=not tall, vertical_alignment="center")
    strip.html(
        f'<div class="banner">{image(address(backdrop, setting), "scenery")}<div class="words">'
        f'<p class="kicker">{escape(kicker)}</p><h1 class="lettered{size}">{escape(title)}{after}</h1></div>'
        f'<div class="front-row" style="--count:{len(cast)}">{faces}</div></div>'
    )
    return strip.container(horizontal=True) if tall else strip


def notice(message: str) -> None:
    """Say why there is nothing to see, under a picture of an empty cinema."""
    cinema = image(address(backdrop, Setting("cinema", "night")))
    st.html(f'<div class="intermission" role="status">{cinema}<p class="lettered">{escape(message)}</p></div>')
