"""The step from format 2 to format 3.

The State's one row becomes a row for each field, and there are receipts. Format 2 found the faces of our own people by
their names, so those are written into the save. It had one look for a name in all of a troupe's Movies, and each of
them now gets a copy.
"""

import json
from itertools import cycle
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from cinecore.basics.words import fold
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.schema import RECEIPTS, STATE_BY_FIELD

Data = dict[str, Any]
_FIRST_BOTS = ["Ana", "Bo", "Cy"]
_LARGEST_CROWD = 3
_OF_ANY_MOVIE = """NOT instr(key, char(10)) AND (
    key GLOB 'role *' OR key GLOB 'given role *' OR key GLOB 'voice of role *' OR key GLOB 'place *')"""
_COLOURS = ("yellow", "red", "sky", "green", "pink", "grey", "violet", "olive", "blue", "rose", "teal", "orange")


def upgrade(database: Database) -> None:
    """Rewrite a database of format 2 as one of format 3."""
    state = database.parse(database.run("SELECT data FROM state")[0][0])
    database.run("DROP TABLE state")
    database.run(STATE_BY_FIELD)
    database.run(RECEIPTS)
    titles = _titles(database) if "movie" in state else []
    if titles:
        state["titles"] = {str(reel): title for reel, title, undone in titles if not undone}
    for field, value in state.items():
        database.run("INSERT INTO state VALUES (?, ?)", field, to_json(value).decode())
    movies = {title for _, title, _ in titles}
    for key, look in _shipped_looks(database, state, movies).items():
        database.run("INSERT OR IGNORE INTO looks VALUES (?, ?, NULL)", key, json.dumps(look))
    for movie in {fold(title) for title in movies}:
        copy = f"INSERT OR IGNORE INTO looks SELECT key || ?, data, hash FROM looks WHERE {_OF_ANY_MOVIE}"
        database.run(copy, f"\n{movie}")
    if movies:
        database.run(f"DELETE FROM looks WHERE {_OF_ANY_MOVIE}")


def _titles(database: Database) -> list[tuple[int, str, bool]]:
    """Give the reel and the title of each Movie that was opened, and whether that was undone."""
    rows = database.run("""SELECT data, undone FROM lines WHERE instr(data, '"kind":"title"') ORDER BY position""")
    lines = [(database.parse(data), bool(undone)) for data, undone in rows]
    return [(line.get("reel", 1), line["text"], undone) for line, undone in lines if not line.get("typed")]


def _shipped_looks(database: Database, state: Data, movies: set[str]) -> dict[str, Data]:
    """Only our own people keep theirs. Someone else of the same name was given it by chance."""
    shipped = json.loads(Path(__file__).with_name("format_2_faces.json").read_bytes())
    [(game,)] = database.run("SELECT game FROM header")
    seats = {one["name"]: state.get("seats", {}).get(one["name"], one["name"]) for one in state["players"]}
    faces = shipped["sample cast"] if game == "studio13" else {}
    if list(seats.values())[: len(_FIRST_BOTS)] == _FIRST_BOTS and _was_begun_by_bots(database):
        faces |= shipped["bots"]
    looks = {
        f"given seat {seat}": {field: value for field, value in faces[seat].items() if field != "colour"}
        for seat in seats.values()
        if seat in faces
    }
    if game == "cinemania":
        looks |= _looks_of_roles(
            database, state, {title: shipped[title] for title in shipped if title in movies}, seats
        )
    return looks


def _was_begun_by_bots(database: Database) -> bool:
    """People may have the bots' names, but cannot make a game's first five moves in three seconds."""
    [(moves, seconds)] = database.run("""SELECT count(DISTINCT move), 86400 * (max(julianday(at)) - min(julianday(at)))
        FROM lines WHERE move IN (SELECT id FROM moves WHERE status IN ('played', 'undone') ORDER BY id LIMIT 5)""")
    return bool(moves == 5 and seconds < 3)


def _looks_of_roles(database: Database, state: Data, shipped: Data, seats: dict[str, str]) -> dict[str, Data]:
    movie = state.get("movie") or {}
    faces = {name: face for cast in shipped.values() for name, face in cast.items()}
    # A player's photo was seen in the place of their Role's face, unless that had been chosen.
    with_photos = {key for (key,) in database.run("SELECT key FROM looks WHERE hash NOT NULL")}
    photographed = [one for one in state["players"] if f"seat {seats[one['name']]}" in with_photos]
    unseen = {one["role"]["name"] for one in photographed if one.get("role")}
    looks = {f"{'given role' if name in unseen else 'role'} {fold(name)}": face for name, face in faces.items()}
    # Silhouettes are told apart by their colours alone, and names gave those by chance.
    met = [one["role"] for one in state.get("features", ()) if one.get("role")]
    groups = (movie.get("feature_roles", ()), met, movie.get("extras", ()), state.get("extras", ()))
    counts = {fold(one["name"]): one.get("count", 1) for group in groups for one in group}
    for (name, count), colour in zip(counts.items(), cycle(_COLOURS)):
        looks.setdefault(f"given role {name}", {"colour": colour, "crowd": min(count, _LARGEST_CROWD)})
    return looks
