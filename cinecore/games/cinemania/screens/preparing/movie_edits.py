"""Changes to a draft's cards. Each leaves no two people with one name, and the Scenes' casts meaning what they did."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import MAX_NAME, fold, joined, one_line
from cinecore.files import Content
from cinecore.games.cinemania import Ability, Extra, FeatureRole, Role, Scene
from cinecore.games.cinemania.movies.cast_names import CastNames
from cinecore.games.cinemania.movies.movie import TrumpSuits
from cinecore.games.cinemania.movies.notes.marks import Kind
from cinecore.games.cinemania.movies.notes.typed import read_aims, read_for_the_table
from cinecore.games.cinemania.movies.shorthand import ability_line, read_ability

Row = dict[str, Any]  # a Movie or one of its cards, as plain data that need not be valid yet


class Section(NamedTuple):
    """One of a Movie's four lists of cards."""

    field: str
    model: type[Content]
    one: str
    several: str
    kind: Kind


ROLES = Section("roles", Role, "Role", "Roles", "role")
FEATURES = Section("feature_roles", FeatureRole, "Feature Role", "Feature Roles", "feature_role")
EXTRAS = Section("extras", Extra, "Extra", "Extras", "extras")
SCENES = Section("scenes", Scene, "Scene", "Scenes", "scene")
SECTIONS = (ROLES, FEATURES, EXTRAS, SCENES)


class Removed(NamedTuple):
    """A card that can be put back, with each Scene whose cast it was in, and where and how it stood there."""

    row: Row
    place: int
    casts: list[tuple[Row, int, str]]


def name_of(row: Row) -> str:
    """Give what a card is called."""
    return str(row.get("name", row.get("heading", ""))).strip() or "(no name)"


def place_of(rows: list[Row], row: Row) -> int | None:
    """Find this very card, and not one that is equal to it. A second click or another tab may have taken it away."""
    return next((place for place, other in enumerate(rows) if other is row), None)


def castable(movie: Row) -> list[Row]:
    """Give those whom a Scene's cast can name."""
    return [*movie["feature_roles"], *movie["extras"]]


def cast_by_entry(movie: Row) -> dict[str, Row]:
    """Give whom each entry in the Scenes' casts means. One that means nobody, or several, is left out."""
    rows = {row["name"]: row for row in (*movie["roles"], *castable(movie))}  # notes may well list a Role
    people = CastNames((name, row.get("short", "")) for name, row in rows.items())
    meanings = {entry: people.meant_by(entry) for scene in movie["scenes"] for entry in scene["cast"] or ()}
    return {entry: rows[min(names)] for entry, names in meanings.items() if len(names) == 1}


def add(movie: Row, section: Section, row: Row) -> None:
    """Add a card at the end of its list. Someone whose name is taken gets a number."""
    _insert(movie, section, len(movie[section.field]), row)


def rename(movie: Row, row: Row, field: str, typed: str) -> None:
    """Change someone's `name` or `short` name, or refuse an empty name. One that is taken gets a number."""
    name = one_line(typed)
    if field == "name":
        name = _free_name(movie, row, require(name, f"{name_of(row)} needs a name, and so has kept this one."))
    with _keeping_casts(movie):
        row[field] = name


def move(rows: list[Row], row: Row, to: int) -> None:
    """Move a card to another place in its list."""
    if (place := place_of(rows, row)) is not None:
        rows.insert(max(to, 0), rows.pop(place))


def remove(movie: Row, section: Section, row: Row) -> Removed | None:
    """Take a card out of the Movie and its Scenes, unless it has already gone."""
    place = place_of(movie[section.field], row)
    if place is None:
        return None
    theirs = {entry for entry, meant in cast_by_entry(movie).items() if meant is row}
    casts = [(s, at, entry) for s in movie["scenes"] for at, entry in enumerate(s["cast"] or ()) if entry in theirs]
    for scene, _, entry in casts:
        scene["cast"].remove(entry)
    del movie[section.field][place]
    return Removed(row, place, casts)


def put_back(movie: Row, section: Section, removed: Removed) -> None:
    """Undo a removal."""
    _insert(movie, section, removed.place, removed.row)
    for scene, place, entry in removed.casts:
        if scene["cast"] is not None:
            scene["cast"].insert(place, entry)
            if cast_by_entry(movie).get(entry) is not removed.row:
                scene["cast"][min(place, len(scene["cast"]) - 1)] = removed.row["name"]


def chart_of(movie: Row) -> TrumpSuits:
    """Give a draft's suit chart. A suit that has been left blank stands for the usual."""
    return TrumpSuits(**{suit: words for suit, words in movie["trump_suits"].items() if one_line(words)})


def abilities_of(row: Row) -> list[Ability]:
    """Give a card's Abilities, even those that could not be saved as they are."""
    return [
        Ability.model_construct(**ability | {"suit": TrumpSuits().read(ability["suit"] or "")})
        for ability in row["abilities"]
    ]


def ability_lines(row: Row) -> list[str]:
    """Write a card's Abilities for their box. A line that was refused comes back as it was typed, to be mended."""

    def line(ability: Ability) -> str:
        if not (ability.suit or ability.damage or ability.armor):
            try:
                read_ability(ability.name, TrumpSuits())
            except Refused:
                return ability.name
        return ability_line(ability)

    return list(map(line, abilities_of(row)))


def set_abilities(movie: Row, row: Row, typed: str) -> list[str]:
    """Read a box of Abilities, one a line. A line that is refused stays as a name, and what is wrong is given back."""
    # A line that was not touched is not read again, so that it cannot change its meaning.
    before = dict(zip(ability_lines(row), row["abilities"], strict=True))
    abilities, problems = [], []
    for line in filter(None, (one_line(line).removeprefix("- ") for line in typed.splitlines())):
        try:
            abilities.append(dict(before.get(line) or read_ability(line, chart_of(movie)).model_dump(mode="json")))
        except Refused as error:
            abilities.append(Ability.model_construct(name=line).model_dump(mode="json"))
            problems.append(f"{line}: {error}")
    row["abilities"] = abilities
    return problems


def set_for_the_table(row: Row, field: str, typed: str) -> list[str]:
    """Set a pitch or a description. A comment or a labelled secret in it goes to the notes, with a warning."""
    row[field], secret = read_for_the_table(typed)
    return _keep_in_notes(row, secret)


def set_aims(scene: Row, kind: Kind, typed: str) -> list[str]:
    """Set a Scene's goals, obstacles or clues from their box. A line that was not touched is not read again."""
    before, scene[f"{kind}s"], warnings = scene[f"{kind}s"], [], []
    for line in typed.splitlines():
        aims, secret = ([line], "") if line in before else read_aims(kind, line)
        scene[f"{kind}s"] += aims
        warnings += _keep_in_notes(scene, secret)
    return warnings


def _keep_in_notes(row: Row, secret: str) -> list[str]:
    if not secret:
        return []
    row["notes"] = joined("\n\n", row["notes"], secret)
    return [f"Part of this is not for the table, so all of it is kept in your notes: {secret}"]


def _insert(movie: Row, section: Section, place: int, row: Row) -> None:
    if section is not SCENES:
        row["name"] = _free_name(movie, row, row["name"])
    with _keeping_casts(movie):
        movie[section.field].insert(place, row)


def _free_name(movie: Row, row: Row, name: str) -> str:
    taken = {fold(other["name"]) for other in (*movie["roles"], *castable(movie)) if other is not row}
    numbered = (f"{name[: MAX_NAME - 5]} {number}" for number in count(2))
    return name if fold(name) not in taken else next(other for other in numbered if fold(other) not in taken)


@contextmanager
def _keeping_casts(movie: Row) -> Iterator[None]:
    """Write a name out in full wherever the `with` block has changed it, or whom it would mean."""
    before = {entry: (row, row["name"]) for entry, row in cast_by_entry(movie).items()}
    yield
    after = cast_by_entry(movie)
    changed = {
        entry: row["name"]
        for entry, (row, name) in before.items()
        if after.get(entry) is not row or row["name"] != name
    }
    for scene in movie["scenes"]:
        if scene["cast"]:
            scene["cast"] = [changed.get(entry, entry) for entry in scene["cast"]]
