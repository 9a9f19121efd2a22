"""The Settings page."""

import streamlit as st

from cinecore import ChangeSettings
from cinecore.app.common.save_banner import save_banner
from cinecore.app.widgets.basics import done, download_button, panel, plain_errors
from cinecore.app.widgets.current import current_table
from cinecore.app.widgets.files import Change, upload_yaml, warn_of
from cinecore.app.widgets.settings_form import settings_form
from cinecore.basics.words import in_words
from cinecore.core.catalogue import find_game
from cinecore.files import Content, dump
from cinecore.files.models import build_from_form
from cinecore.files.paths import write_whole
from cinecore.storage.shelf import own_file

table = current_table()
model = find_game(table.game).settings
settings = table.view().settings


def changes(file: Content) -> list[Change]:
    """List the settings in which an uploaded file differs from this game. A key that it lacks changes nothing."""
    return [
        Change(str(model.model_fields[key].title), in_words(getattr(settings, key)), in_words(value))
        for key, value in file.model_dump(exclude_unset=True).items()
        if value != getattr(settings, key)
    ]


def take_upload(file: Content) -> str:
    """Put the settings that an uploaded file names in force."""
    table.play(ChangeSettings(changes=file.model_dump(exclude_unset=True)))
    return "The settings have changed."


with save_banner(table, f"Settings of {table.name}"):
    download_button("Download as YAML", dump(settings.model_dump(mode="json")).encode, "settings.yaml")
    popover = st.popover("Upload")
with st.container(width=760):  # clear of the popover, which stays open
    upload_yaml("Settings as YAML", model, take_upload, changes, inside=popover, save=table.id)
warn_of(model, own_file(table.game, "settings"))

with panel("settings"), st.form("settings", border=False):
    values = settings_form(settings, table.game, columns=4)
    with st.container(horizontal=True):
        apply = st.form_submit_button("Apply to this game", type="primary")
        keep = st.form_submit_button("Keep for new games")

with plain_errors():
    if apply:
        table.play(ChangeSettings(changes=values))
        done("The settings have changed.")
    if keep:
        path = own_file(table.game, "settings")
        write_whole(path, dump(build_from_form(model, values).model_dump(mode="json")).encode())
        done(f"Saved as {path}")
