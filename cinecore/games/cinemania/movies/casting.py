"""How a Movie's people look before the table has chosen anything."""

from collections.abc import Iterable, Mapping
from typing import Any

from cinecore.script.looks.appearance import LARGEST_CROWD, Chosen, Look, read_look
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.kept import Looks, as_given

Fields = Iterable[tuple[str, Any]] | Mapping[str, Any]  # a model, or a draft of one
MOST_BILLED = 5
# The first six are the players', so the Movie's people start with the others.
_COLOURS = [*list(PEOPLE)[6:], *reversed(list(PEOPLE)[:6])]


def given_look(person: Fields, place: int = 0) -> Chosen:
    """Give someone's `look`, with a colour for their place in the cast and the size of their crowd."""
    fields = dict(person)
    usual = {"colour": _COLOURS[place % len(_COLOURS)], "crowd": min(fields.get("count", 1), LARGEST_CROWD)}
    return usual | read_look(fields["look"])


def given_looks(movie: Fields) -> dict[str, Chosen]:
    """Give the look of everyone in a Movie, by name. Those who can share a Scene differ in colour."""
    fields = dict(movie)
    groups = ([*fields["feature_roles"], *fields["extras"]], fields["roles"])
    return {dict(one)["name"]: given_look(one, place) for group in groups for place, one in enumerate(group)}


def looks_of(movie: Fields) -> Looks:
    """Give the looks that a save would have if this Movie had just been opened in it."""
    return Looks(dict(as_given(look, role=name) for name, look in given_looks(movie).items()), ())


def billed_looks(movie: Fields, looks: Looks) -> tuple[Look, ...]:
    """Give the Roles who are on a Movie's poster, the Leading first. Every player may know them."""
    roles = sorted(map(dict, dict(movie)["roles"]), key=lambda role: role["kind"] != "leading")
    return tuple(looks.of(role=role["name"]) for role in roles[:MOST_BILLED])
