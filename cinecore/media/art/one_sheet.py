"""What goes on a Movie's poster. It is made only of what every player may know, so it is the same everywhere."""

from collections.abc import Mapping

from cinecore.media.art.backdrops import Setting, setting_of
from cinecore.media.art.faces import Face
from cinecore.media.art.looks import Looks

MOST_BILLED = 5


def billing(
    title: str, genre: str, roles: Mapping[str, str], looks: Looks | None = None
) -> tuple[str, str, Setting, tuple[Face, ...]]:
    """Give the arguments of `movie_poster`. `roles` has each Role's kind, and `looks` are those of a save."""
    billed = sorted(roles, key=lambda name: roles[name] != "leading")[:MOST_BILLED]
    looks = looks or Looks({}, ())
    return title, genre, setting_of("", genre), tuple(looks.face(role=name) for name in billed)
