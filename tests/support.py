"""Helpers that tests of every game share."""

import io
from contextlib import contextmanager
from pathlib import Path

import pytest
from screenplain.parsers import fountain
from screenplain.types import Dialog

import cinecore
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.file import SaveFile

DATA = Path(__file__).parent / "data"
NOSFERATU = DATA / "nosferatu.yaml"


def state_of(table):
    return table.save.state


def in_memory(table, state):
    """A copy of a table, with its script and its history, but in this State."""
    database = Database()
    table.save.file.copy_into(database, lambda: None)
    copy = cinecore.Table(SaveFile(None, database, database))
    copy.save.file.keep_state(state.model_dump(mode="json"))
    copy.save._known = None
    return copy


@contextmanager
def seeming(table, state):
    """For a moment, a table is looked at as if it were in this State. Nothing is written."""
    real = table.save._current()
    table.save._known = real._replace(state=state)
    yield
    table.save._known = real


@contextmanager
def rigged(table):
    """Set a table's State up by hand, as no move could."""
    state = state_of(table).model_copy(deep=True)
    yield state
    with table.save.file.change():
        table.save.file.keep_state(state.model_dump(mode="json"))


def attach(table, line, media):
    """Give any line a picture, as a handout's line has one, and give its hash."""
    with table.save.change():
        table.save.media._keep(media)
        table.save.file.run("INSERT OR IGNORE INTO attachments VALUES (?, ?)", line, media.hash)
    return media.hash


def refused(table, move, words):
    """The move is refused with these words, and changes nothing."""
    before = table.revision, state_of(table).model_dump()
    with pytest.raises(cinecore.Refused, match=words):
        table.play(move)
    assert (table.revision, state_of(table).model_dump()) == before


def words_of(rich):
    """Text as screenplain read it, without the invisible characters that kept it from being markup."""
    return str(rich).replace("\u2060", "").replace("\u200a", "")


def read_fountain(text):
    return fountain.parse(io.StringIO(text))


def speeches(text):
    """Each speaker and their words, as an outside reader finds them in Fountain."""
    return [
        (words_of(part.character), "\n".join(words_of(row) for aside, row in part.blocks if not aside))
        for part in read_fountain(text)
        if isinstance(part, Dialog)
    ]


def within(expected, found):
    """Whether all that is expected is found. More keys may be there."""
    if isinstance(expected, dict):
        return all(within(value, found[key]) for key, value in expected.items())
    if isinstance(expected, list):
        return len(expected) == len(found) and all(map(within, expected, found))
    return expected == found


def figures_in(line):
    """What a line adds to the Stats, in the form that format 1 kept it."""
    event, figures = line.event, {}
    if event and event.what == "lie":
        figures = {"who": event.who[0].name, "bluff": True, "caught": event.outcome == "failure"}
    elif event and event.chance is not None:
        figures = {"who": event.who[0].name, "chance": event.chance, "success": event.outcome == "success"}
    elif event and event.details.get("outright"):
        figures = {"who": event.who[0].name, "success": True}
    return figures | {flag: True for flag in ("prepared", "marked") if getattr(line, flag)}
