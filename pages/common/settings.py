"""The Settings page."""

import streamlit as st

from cinecore import ChangeSettings
from cinecore.content import Source, build, dump, load
from cinecore.content.paths import write_whole
from cinecore.games import find_game
from cinecore.storage.shelf import own_file
from cinecore.ui.widgets.basics import done, plain, plain_errors, upload
from cinecore.ui.widgets.current import current_table
from cinecore.ui.widgets.settings_form import settings_form

table = current_table()
model = find_game(table.game).settings
settings = table.view().settings


def take_upload(name: str, data: bytes) -> str:
    """Put the settings of an uploaded file in force."""
    table.play(ChangeSettings(changes=load(model, Source.of(name, data)).model_dump()))
    return "The settings have changed."


st.title(plain(f"Settings of {table.name}"), anchor=False)
with st.form("settings", border=False):
    values = settings_form(settings, table.game)
    with st.container(horizontal=True):
        apply = st.form_submit_button("Apply to this game", type="primary")
        keep = st.form_submit_button("Keep for new games")

with plain_errors():
    if apply:
        table.play(ChangeSettings(changes=values))
        done("The settings have changed.")
    if keep:
        path = own_file(table.game, "settings")
        write_whole(path, dump(build(model, values).model_dump(mode="json")).encode())
        done(f"Saved as {path}")

with st.container(horizontal=True):
    st.download_button("Download as YAML", dump(settings.model_dump(mode="json")), "settings.yaml", on_click="ignore")
    with st.popover("Upload"):
        upload("Settings as YAML", take_upload)
