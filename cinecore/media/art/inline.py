"""Pictures that carry their own data, for a notebook, where there is no server to fetch them from."""

from collections.abc import Callable, Mapping
from itertools import islice

from cinecore.media.art.figures import figure_with_photo
from cinecore.media.art.svg import data_address
from cinecore.script.looks.appearance import Look

MOST_FACES = 24  # each adds about 15 KB to the notebook


def picture_html(svg: str, height: int) -> str:
    """Write a picture as HTML."""
    style = f"height:{height}px;margin-right:6px;vertical-align:middle"
    return f'<img src="{data_address(svg.encode())}" alt="" style="{style}">'


def faces_html(
    looks: Mapping[str, Look], photo: Callable[[str], bytes | None] = lambda content_hash: None
) -> dict[str, str]:
    """Give the HTML of the first of these faces, by name. `photo` finds a photo by its hash."""
    drawn = {}
    for name, look in islice(looks.items(), MOST_FACES):
        jpeg = photo(look.photo) if look.photo else None
        drawn[name] = picture_html(figure_with_photo(look, jpeg), 44)
    return drawn
