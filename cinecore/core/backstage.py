"""What the app does with a save. These are functions, because a Table's methods are promised to users for good."""

from collections.abc import Sequence
from datetime import datetime

from cinecore.core.boom import Boom
from cinecore.core.game import DIRECTOR, Viewer
from cinecore.core.table import Table
from cinecore.files.photos import headshot
from cinecore.media.art.faces import Face
from cinecore.media.art.looks import Looks, written
from cinecore.media.sound.sounds import Playable
from cinecore.script.cuts import cut_script
from cinecore.script.export import Script
from cinecore.script.figures import Record
from cinecore.script.lines import Line
from cinecore.script.parts import Part, parts_among
from cinecore.storage.erasing import erase_photos_from_copies
from cinecore.storage.journal.media import Media
from cinecore.storage.journal.schema import Header


def header_of(table: Table) -> Header:
    """Give the save's header, which says exactly how far it has got."""
    with table._lock:
        return table._file.header()


def has_ended(table: Table) -> bool:
    """Say whether the game in hand has reached its ending."""
    return table._state().has_ended


def last_finished(table: Table) -> int:
    """Give the number of the last reel that has reached its ending, or 0."""
    return table._state().reel - (not has_ended(table))


def time_of(table: Table, events: Sequence[str]) -> datetime | None:
    """Give when the latest of these events happened, if that was not long ago."""
    with table._lock:
        return table._lines.time_of(events)


def last_played(table: Table) -> datetime:
    """Give when the last line of a save was written, or else when the save was made."""
    with table._lock:
        return table._lines.last_written()


def public_lines(table: Table, count: int) -> list[Line]:
    """Give the last lines whose events the whole table may know, those of the log too."""
    with table._lock:
        return table._lines.latest_public(count)


def heading_of(table: Table) -> str:
    """Give the heading of the scene that is being played, if it began not long ago."""
    with table._lock:
        return table._lines.latest_heading()


def parts_of(table: Table) -> dict[str, Part]:
    """Give the parts of a save that can have a script of their own, by name. The first is all of it."""
    with table._lock:
        return parts_among(table._lines.landmarks())


def record_of(table: Table, *, secrets: bool = False) -> Record:
    """Give what the Stats are counted from."""
    with table._lock:
        lines = [entry.line for entry in table._lines.all() if not entry.undone and (secrets or not entry.line.secret)]
        return Record(lines, table.seats, table._state().former_names())


def shooting_script(
    table: Table, cut: str, reel: int | None, night: int | None, *, length: str, bloopers: bool, banter: bool
) -> Script:
    """Give the script that a film is made from."""
    with table._lock:
        entries, name, state = table._lines.all(reel), table.name, table._state()
    return cut_script(
        entries,
        name,
        state,
        cut,
        reel,
        night,
        length=length,
        totals=False,
        bloopers=bloopers,
        banter=banter,
        to_film=True,
    )


def genre_of(table: Table, reel: int) -> str:
    """Give the genre of one of a save's reels, if it has one."""
    return table._state().genre(reel)


def notes_of(table: Table) -> list[Line]:
    """Give the Director's notes: all that were typed, and those that came with the Movie in hand."""
    with table._lock:
        reel = table._state().reel
        return [note for note in table._lines.notes() if note.typed or note.reel == reel]


def typed_notes(table: Table) -> int:
    """Count the notes that the Director has typed, without reading them."""
    with table._lock:
        return table._lines.typed_notes()


def attached(table: Table, content_hash: str, viewer: Viewer) -> Media | None:
    """Give the picture with this hash, if it is a face or the viewer may read its line."""
    with table._lock:
        return table._media.fetch(content_hash, table._seat_of(viewer), secrets=viewer is DIRECTOR)


def chosen_looks(table: Table) -> dict[str, str]:
    """Give the faces and backdrops that have been chosen in a save."""
    with table._lock:
        return table._media.looks()


def looks_of(table: Table) -> Looks:
    """Give a save's faces and backdrops."""
    return Looks(chosen_looks(table), table.seats.values())


def choose_look(table: Table, key: str, data: str, photo: Media | None = None) -> None:
    """Keep a face or a backdrop. It is no move, so that a phone's new face never stands between anyone and an undo."""
    with table._change():
        erase_photos_from_copies(table._file, table._media.choose_look(key, data, photo))


def wear(table: Table, key: str, look: Face) -> None:
    """Change the face that a save keeps under a key."""
    photo = attached(table, look.photo, None) if look.photo else None
    # Another screen may have removed the photo since this one was drawn.
    choose_look(table, key, written(look if photo else look._replace(photo="")), photo)


def wear_photo(table: Table, key: str, look: Face, data: bytes) -> None:
    """Put a photo in the place of a face, or refuse."""
    photo = Media("image/jpeg", headshot(data))
    choose_look(table, key, written(look._replace(photo=photo.hash)), photo)


def boom_of(table: Table) -> Boom:
    """Give what looks after a table's recorded lines."""
    return table._boom


def sound_of(table: Table, line: int, viewer: Viewer) -> Playable | None:
    """Give a line's sound, if it has one and the viewer may read the line."""
    return table._boom.sound_of(line, table._seat_of(viewer), directs=viewer is DIRECTOR)
