"""The step from format 1 to format 2.

The header gains the save's id and the last line ids. A line's facts become its event, and a whisper is addressed to a
seat. Cinemania's earlier casts become data. The last two need the State as it was at the time, so the step walks
through the history.
"""

from collections.abc import Iterator
from copy import deepcopy
from hashlib import sha256
from typing import Any

from pydantic_core import to_json

from cinecore.storage.journal.changes import Change, changes, replay
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.schema import FIRST_SECRET_ID, NEW_IN_2

Data = dict[str, Any]


def upgrade(database: Database) -> None:
    """Rewrite a database of format 1 as one of format 2."""
    game = _upgrade_tables(database)
    present = database.parse(database.run("SELECT data FROM state")[0][0])
    lines: dict[int | None, list[int]] = {}  # by their moves
    for line, move in database.run("""SELECT id, move FROM lines WHERE data LIKE '%"facts":%' OR audience != ''"""):
        lines.setdefault(move, []).append(line)
    edits: dict[int, list[int]] = {}  # by their lines
    for edit, line in database.run("SELECT id, line FROM edits WHERE data NOT NULL"):
        edits.setdefault(line, []).append(edit)

    casts: list[list[Data]] = []
    for move, changed, state in _history(database, present):
        for line in lines.pop(move, ()):
            _upgrade_line(database, line, edits.pop(line, []), game, state)
        if game == "cinemania" and any(place[:1] in ([], ["casts"]) for place, _, _ in changed):
            _upgrade_casts(database, move, changed, state, casts)
    # What is left was typed, or belongs to a move that was undone for good.
    for line in {*edits, *(line for left in lines.values() for line in left)}:
        _upgrade_line(database, line, edits.get(line, []), game, present)
    if game == "cinemania":
        present["casts"] = casts[: len(present.get("casts", ()))]
        database.run("UPDATE state SET data = ?", _json(present))


def _upgrade_tables(database: Database) -> str:
    [header] = database.run("SELECT * FROM header")
    game, _, seed, made, *_ = header
    # Not random: every program that reads the save before its file is upgraded must find the same id.
    save_id = "1-" + sha256(f"{game} {seed} {made}".encode()).hexdigest()[:32]
    [(last_line,)] = database.run("SELECT coalesce(max(id), 0) FROM lines")
    database.run("DROP TABLE header")
    for statement in NEW_IN_2:
        database.run(statement)
    database.run(
        "INSERT INTO header VALUES (?, ?, ?, ?, ?, ?, ?, '', ?, ?)", *header, save_id, last_line, FIRST_SECRET_ID
    )
    return str(game)


def _history(database: Database, present: Data) -> Iterator[tuple[int, list[Change], Data]]:
    """Give each move that undo or redo can reach, with its changes and the State before it."""
    moves = database.run("SELECT id, status, changes FROM moves WHERE status != 'dropped' ORDER BY id")
    state = deepcopy(present)
    for _, status, changed in reversed(moves):
        if status != "undone":
            replay(state, database.parse(changed), backwards=True)
    for move, _, text in moves:
        changed = database.parse(text)
        yield move, changed, state
        replay(state, changed)


def _upgrade_casts(database: Database, move: int, changed: list[Change], state: Data, casts: list[list[Data]]) -> None:
    """Record a move again, with the cast that it files away as data. That cast is added to `casts`."""
    before = state | {"casts": list(casts)}
    after = deepcopy(state)
    replay(after, deepcopy(changed))
    if len(after.get("casts", ())) > len(casts):
        actors = [actor for actor in state["players"] if actor["role"]] or state["players"]
        people = [_person(actor["name"], "cinemania", state) for actor in actors]
        casts.append([{"seat": seat, "player": name, "role": role} for seat, role, name in people])
    after["casts"] = list(casts)
    database.run("UPDATE moves SET changes = ? WHERE id = ?", _json(list(changes(before, after))), move)


def _upgrade_line(database: Database, number: int, edits: list[int], game: str, state: Data) -> None:
    """Upgrade a line, and the earlier versions of it that undoing its edits would bring back."""
    for (data,) in database.run("SELECT data FROM lines WHERE id = ?", number):
        line = _line(database.parse(data), game, state)
        audience = line.get("to", "") if line.get("secret") else None
        database.run("UPDATE lines SET data = ?, audience = ? WHERE id = ?", _json(line), audience, number)
    for edit in edits:
        [(data,)] = database.run("SELECT data FROM edits WHERE id = ?", edit)
        database.run("UPDATE edits SET data = ? WHERE id = ?", _json(_line(database.parse(data), game, state)), edit)


def _line(line: Data, game: str, state: Data) -> Data:
    facts = line.pop("facts", {})
    if line.get("to"):
        line["to"], _, _ = _person(line["to"], game, state)
    if facts.get("marked"):
        line["marked"] = True
    if facts.get("prepared"):
        line["event"] = {"what": "obstacles" if line.get("secret") else "description", "details": {"prepared": True}}
    elif "who" in facts:
        line["event"] = {"who": [_person(facts["who"], game, state)], **_attempt(facts, game)}
    return line


def _attempt(facts: Data, game: str) -> Data:
    if facts.get("bluff"):
        return {"what": "lie", "outcome": "failure" if facts["caught"] else "success"}
    event: Data = {"what": "action" if game == "cinemania" else "deed"}
    event["outcome"] = "success" if facts["success"] else "failure"
    if "chance" in facts:
        return event | {"chance": facts["chance"]}
    return event | {"details": {"outright": True}}


def _person(name: str, game: str, state: Data) -> tuple[str, str, str]:
    """Give someone's seat, Role and name."""
    seat = state.get("seats", {}).get(name, name)
    if game == "cinemania":
        for actor in (*state["players"], *state["features"]):
            if actor["name"] == name and actor["role"]:
                featured = not actor["star_power"]
                return "" if featured else seat, actor["role"]["name"], name
    return seat, "", name


def _json(data: object) -> str:
    return to_json(data).decode()
