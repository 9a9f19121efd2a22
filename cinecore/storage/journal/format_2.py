"""The step from format 2 to format 3: the State's one row becomes a row for each field, and there are receipts."""

from pydantic_core import to_json

from cinecore.storage.journal.database import Database
from cinecore.storage.journal.schema import RECEIPTS, STATE_BY_FIELD


def upgrade(database: Database) -> None:
    """Rewrite a database of format 2 as one of format 3."""
    state = database.parse(database.run("SELECT data FROM state")[0][0])
    database.run("DROP TABLE state")
    database.run(STATE_BY_FIELD)
    database.run(RECEIPTS)
    for field, value in state.items():
        database.run("INSERT INTO state VALUES (?, ?)", field, to_json(value).decode())
