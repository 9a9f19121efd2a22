"""The lobby's list of saves: renaming, downloading, uploading, deleting and restoring them."""

from collections.abc import Hashable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from cinecore.app.board.fields import Form
from cinecore.app.board.mount import show_plain
from cinecore.app.board.tab import THIS_PAGE
from cinecore.app.common.resuming import turn_to
from cinecore.app.common.save_banner import summary_of
from cinecore.app.server import keys, tables
from cinecore.app.widgets.basics import tab_notes, upload
from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.words import joined, listed
from cinecore.core.catalogue import find_game
from cinecore.core.results import latest_winners
from cinecore.core.table import Table
from cinecore.core.table import open as open_save
from cinecore.files.paths import cached_until_changed, draft_in, slug, stamp_of
from cinecore.storage import trash
from cinecore.storage.backups import backups_of
from cinecore.storage.folder import SAVE_SUFFIX, data_folder, save_files

SAVES_A_PAGE = 6
MOST_NAMED = 6  # more players than this are counted
_MORE, _DELETING = "more of", "deleting"  # the choices that hold a card open, and its question


def all_saves() -> None:
    """Draw the upload, and a board with a card for each save and the trash."""
    with st.container(horizontal=True, vertical_alignment="center", key="saves-heading"):
        st.html('<h2 class="lettered" id="saves">Your saves</h2>')
        with st.popover("Upload a save"):
            upload("A .cinecore file", _take_upload, megabytes=st.get_option("server.maxUploadSize"))
        with st.popover("Folder"):
            st.caption("Your saves and your own files are kept here.")
            st.code(str(data_folder()), language=None, wrap_lines=True)
    show_plain("saves", "", partial(draw, tab_notes()), version)


def version() -> Hashable:
    """Give something that changes with any save. Even a move does that to the folder, by its journal."""
    return stamp_of(data_folder()), stamp_of(data_folder() / "trash")


def draw(notes: dict[str, Any], board: Form) -> None:
    """Draw the board. The tab's `notes` say which save it is on."""
    files, cards = save_files(), board.box("cards")
    with board.box("row"):
        shown = board.one_page_of(files, SAVES_A_PAGE)
        board.text("" if files else "There are none yet. A game saves itself after every move.", "soft grow")
        is_trash_open = board.toggle("Trash")
    with cards:
        for path in shown:
            _save(board, notes, path)
    if is_trash_open:
        _trash(board)


def _take_upload(name: str, data: bytes) -> str:
    return f"{tables.take_in(name, data).name} is in the lobby."


def _about(table: Table, path: Path) -> str:
    """Give a save's game, its players and when it was last played."""
    players = listed(table.players) if len(table.players) <= MOST_NAMED else f"{len(table.players)} players"
    played = datetime.fromtimestamp(path.stat().st_mtime)
    return f"{find_game(table.game).title} · {players or 'nobody yet'} · {played:%d %b, %H:%M}"


def _card(board: Form, table: Table, about: str) -> None:
    summary = summary_of(table)
    with board.box("save"):
        board.image(summary.poster, "", "one-sheet")
        with board.box("column"):
            board.heading(table.name)
            board.text(joined(" · ", summary.movie, summary.progress), "progress")
            if winners := latest_winners(table.save):
                board.text(f"Won by {listed(winners)}", "strong")
            with board.box("faces"):
                for face in summary.cast:
                    with board.box("portrait", css=f"--own:{face.colour}"):
                        board.image(face.address, "", "face")
            board.text(about, "small soft")
    if trouble := tables.backup_trouble(table):
        board.text(trouble, "bad")


def _save(board: Form, notes: dict[str, Any], path: Path) -> None:
    """Everything is done to the save that was drawn, and never to another that has since taken its file's name."""
    table: Table | None = None
    try:
        table = tables.find(path.name)
        name, save, about = table.name, tables.reference(table), _about(table, path)
    except CinecoreError as error:
        name, save, about = path.name, f"{path.name} {stamp_of(path)}", str(error)
    is_open = board.choices.get(_MORE) == save
    with board.box("panel", name, keyed=save):
        if table:
            _card(board, table, about)
        else:
            board.text(about, "bad")
        with board.box("row nowrap opening"):
            if table:
                board.button("Open", partial(_open, board, save, "common/play"), name=f"Open {name}", style="grow")
            board.button(
                "More", partial(_choose, board, None if is_open else save), name=f"More: {name}", pressed=is_open
            )
        if is_open and table:
            _look_after(board, table, save)
        if is_open:
            _restore_or_delete(board, notes, path, save if table else stamp_of(path), name)


def _choose(board: Form, save: str | None) -> None:
    board.choices[_MORE] = save
    board.forget(_DELETING)


def _open(board: Form, save: str, page: str) -> None:
    board.tab.next_page = turn_to(tables.find(save), page)


def _look_after(board: Form, table: Table, save: str) -> None:
    def rename(name: str) -> None:
        tables.rename(save, name)
        board.tab.next_page = THIS_PAGE

    def copy() -> tuple[Path, str]:
        now, draft = tables.find(save), draft_in(data_folder())
        now.save.copy_to(draft)
        return draft, slug(now.name) + SAVE_SUFFIX

    with board.box("row"):
        board.saved_field("Name", table.name, rename, name=f"Name of {save}", spoken="Name")
    with board.box("row"):
        board.button("Previously on…", partial(_open, board, save, "common/previously"))
        board.download("Download", copy)


def _restore_or_delete(board: Form, notes: dict[str, Any], path: Path, known_by: object, name: str) -> None:
    """A file that will not open is `known_by` its stamp, and any other by its reference."""

    def require_the_same() -> None:
        require(tables.find(known_by) if isinstance(known_by, str) else stamp_of(path) == known_by, tables.GONE)

    def restore(backup: Path, played: datetime) -> None:
        require_the_same()
        tables.restore(backup, played)
        _done(board)

    def delete() -> None:
        require_the_same()
        tables.delete(path)
        keys.revoke_all(path.name)
        if notes.get("save") == known_by:
            del notes["save"]
        _done(board)

    for backup, played in backups_of(path).items():
        tip = "It becomes a save of its own, and this one stays."
        board.button(f"Restore as of {played:%d %b, %H:%M}", partial(restore, backup, played), tip=tip)
    if not board.choices.get(_DELETING):
        board.button("Delete…", lambda: board.choices.update({_DELETING: True}))
        return
    board.text(f"{name} will go to the trash, where you can get it back.")
    with board.box("row"):
        board.button("Delete", delete, style="primary")
        board.button("Keep it", lambda: board.forget(_DELETING))


def _done(board: Form) -> None:
    _choose(board, None)
    board.tab.next_page = THIS_PAGE


def _trash(board: Form) -> None:
    def restore(path: Path, stamp: object) -> None:
        require(stamp_of(path) == stamp, "That is no longer in the trash.")
        trash.restore(path)
        _done(board)

    files = trash.discarded()
    with board.box("panel", "The trash"):
        if not files:
            board.text("The trash is empty.", "soft")
        for path in files:
            name, about = _described(path)
            with board.box("row", keyed=str(path)):
                board.button(f"Restore {name}", partial(restore, path, stamp_of(path)))
                board.text(about, "small soft")


@cached_until_changed(512)
def _described(path: Path) -> tuple[str, str]:
    """Give the name of something in the trash, and what else is known of it."""
    if path.suffix == SAVE_SUFFIX:
        with suppress(CinecoreError), open_save(path) as table:
            return table.name, _about(table, path)
    return path.name, ""
