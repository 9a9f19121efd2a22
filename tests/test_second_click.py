"""A run that Streamlit stops for a newer click, just after it has done something, does not have it done again."""

from contextlib import suppress
from types import SimpleNamespace

import pytest
import streamlit as st

import cinecore
from cinecore.app.common import new_game
from cinecore.app.server import tables
from cinecore.app.widgets import basics


class Stopped(BaseException):
    pass


class SessionState(dict):
    """Like Streamlit's, it stops the run when it is next written to after a click."""

    clicked = False

    def stop(self, *_):
        self.clicked = False
        raise Stopped

    def __setitem__(self, key, value):
        if self.clicked:
            self.stop()
        super().__setitem__(key, value)


@pytest.fixture
def tab(monkeypatch):
    state = SessionState()
    monkeypatch.setattr(st, "session_state", state)
    monkeypatch.setattr(new_game, "resume", state.stop)
    monkeypatch.setattr(basics, "done", state.stop)
    return state


def test_a_save_is_started_once(tab, data):
    def make():
        tab.clicked = True
        return tables.keep(cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], name="Friday"))

    for _ in range(2):
        with suppress(Stopped):
            new_game._start("Friday", make)
    assert [path.name for path in data.glob("*.cinecore")] == ["friday.cinecore"]


def test_an_upload_is_taken_once(tab, monkeypatch):
    uploads, taken = {"uploads of Deck 0": SimpleNamespace(name="deck.yaml", getvalue=bytes)}, []
    monkeypatch.setattr(st, "file_uploader", lambda label, key, **_: uploads.get(key))

    def take(name, data):
        tab.clicked = True
        taken.append(name)

    for _ in range(2):
        with suppress(Stopped):
            basics.upload("Deck", take)
    assert taken == ["deck.yaml"]
