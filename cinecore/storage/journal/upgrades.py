"""Bringing a save of an older format up to today's, one step for each format."""

from itertools import count
from pathlib import Path

from cinecore.basics.errors import CinecoreError, Refused
from cinecore.files.paths import write_whole
from cinecore.storage.folder import PUT_ASIDE
from cinecore.storage.journal import format_1, format_2
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.schema import FORMAT

# For each older format, the step to the next. A step works on plain data, and uses no model and no rule.
STEPS = {1: format_1.upgrade, 2: format_2.upgrade}


def upgrade(database: Database) -> None:
    """Take every step from a database's format to today's."""
    for version in range(database.format, FORMAT):
        try:
            STEPS[version](database)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise database.damaged() from error
        database.run(f"PRAGMA user_version = {version + 1}")


def upgrade_file(database: Database, path: Path) -> None:
    """Put a copy of a save aside, and then upgrade it in one transaction."""
    with database.transaction():
        if database.format < FORMAT:  # another program may have been quicker
            _put_aside(database.to_bytes(), f"{path}{PUT_ASIDE}{database.format}")
            upgrade(database)


def _put_aside(data: bytes, name: str) -> None:
    """Never write over an earlier copy. One that a failed upgrade has left is the same, and will do."""
    try:
        for number in count(1):
            copy = Path(name if number == 1 else f"{name}-{number}")
            if not copy.exists():
                write_whole(copy, data)
                return
            if copy.read_bytes() == data:
                return
    except (CinecoreError, OSError) as error:
        raise Refused(f"Nothing was saved, because this older save must first be copied. {error}") from error
