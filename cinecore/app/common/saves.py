"""The lobby's list of saves: renaming, downloading, uploading, deleting and restoring them."""

from contextlib import suppress
from datetime import datetime
from html import escape
from pathlib import Path

import streamlit as st

from cinecore.app.common.resuming import resume
from cinecore.app.common.save_banner import summary_of
from cinecore.app.server import keys, tables
from cinecore.app.widgets.basics import done, one_page_of, panel, plain, plain_errors, send_file, upload
from cinecore.app.widgets.current import forget_table
from cinecore.app.widgets.pictures import image
from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import joined, listed
from cinecore.core.catalogue import find_game
from cinecore.core.table import Table
from cinecore.core.table import open as open_save
from cinecore.files.paths import cached_until_changed, draft_in, slug
from cinecore.storage import trash
from cinecore.storage.backups import backups_of
from cinecore.storage.folder import SAVE_SUFFIX, data_folder, save_files

SAVES_A_PAGE = 6
MOST_NAMED = 6  # more players than this are counted


def all_saves() -> None:
    """Draw a card for each save, with the upload and the trash."""
    files = save_files()
    heading = st.container(horizontal=True, vertical_alignment="center", key="saves-heading")
    heading.html('<h2 class="lettered" id="saves">Your saves</h2>')
    cards = st.container(key="saves")
    for path in one_page_of(files, SAVES_A_PAGE):
        # With keys, or an open menu would stay in its place in the list, and come to belong to another save.
        with cards, panel(f"save {path.name}"):
            _save(path)
    if not files:
        st.caption("There are none yet. A game saves itself after every move.")
    with heading:
        with st.popover("Upload a save"):
            upload("A .cinecore file", _take_upload, megabytes=st.get_option("server.maxUploadSize"))
        with st.popover("Trash"):
            _trash()
        with st.popover("Folder"):
            st.caption("Your saves and your own files are kept here.")
            st.code(str(data_folder()), language=None, wrap_lines=True)


def _take_upload(name: str, data: bytes) -> str:
    return f"{tables.take_in(name, data).name} is in the lobby."


def _about(table: Table, path: Path) -> str:
    """Give a save's game, its players and when it was last played."""
    players = listed(table.players) if len(table.players) <= MOST_NAMED else f"{len(table.players)} players"
    played = datetime.fromtimestamp(path.stat().st_mtime)
    return f"{find_game(table.game).title} · {players or 'nobody yet'} · {played:%d %b, %H:%M}"


def _card(table: Table, about: str) -> str:
    summary = summary_of(table)
    return (
        f'<div class="save">{image(summary.poster, "one-sheet")}<div><h3 class="lettered">{escape(table.name)}</h3>'
        f'<p class="progress">{escape(joined(" · ", summary.movie, summary.progress))}</p>'
        f'<div class="faces">{"".join(face.html() for face in summary.cast)}</div><p>{escape(about)}</p></div></div>'
    )


def _save(path: Path) -> None:
    table: Table | None = None
    name, about = path.name, ""
    try:
        table = tables.find(path.name)
        name, about = table.name, _about(table, path)
        st.html(_card(table, about))
        if trouble := tables.backup_trouble(table):
            st.warning(plain(trouble))
    except CinecoreError as error:
        st.warning(plain(error))
    row = st.container(horizontal=True, gap="xsmall")
    if table and row.button("Open", key=f"open {path.name}", width="stretch"):
        resume(table)
    with row.popover("More", key=f"more {path.name}"), plain_errors():
        if table:
            _look_after(table, path)
        for backup, played in backups_of(path).items():
            tip = "It becomes a save of its own, and this one stays."
            if st.button(f"Restore as of {played:%d %b, %H:%M}", key=str(backup), help=tip):
                done(f"{tables.restore(backup, played).name} is in the lobby.")
        if st.button("Delete…", key=f"delete {path.name}"):
            _confirm_delete(path, name, about)


def _look_after(table: Table, path: Path) -> None:
    if st.button("Previously on…", key=f"previously {path.name}"):
        resume(table, "common/previously")
    with st.form(f"rename {path.name}", border=False):
        name = st.text_input("Name", table.name)
        if st.form_submit_button("Rename"):
            tables.rename(path, name)
            done("Renamed.")
    if st.button("Download", key=f"download {path.name}"):
        copy = draft_in(data_folder())
        table.save.copy_to(copy)
        send_file(copy, slug(table.name) + SAVE_SUFFIX)


@st.dialog("Delete this save?")
def _confirm_delete(path: Path, name: str, about: str) -> None:
    st.text(f"{name} will go to the trash, where you can get it back.")
    st.caption(plain(about))
    with plain_errors():
        if st.button("Delete", type="primary"):
            tables.delete(path)
            keys.revoke_all(path.name)
            forget_table(path.name)
            done("It is in the trash.")


def _trash() -> None:
    files = trash.discarded()
    if not files:
        st.caption("The trash is empty.")
    for path in files:
        name, about = _described(path)
        with plain_errors():
            if st.button(plain(f"Restore {name}"), key=f"restore {path}"):
                trash.restore(path)
                done(f"{name} is back.")
        if about:
            st.caption(plain(about))


@cached_until_changed(512)
def _described(path: Path) -> tuple[str, str]:
    """Give the name of something in the trash, and what else is known of it."""
    if path.suffix == SAVE_SUFFIX:
        with suppress(CinecoreError), open_save(path) as table:
            return table.name, _about(table, path)
    return path.name, ""
