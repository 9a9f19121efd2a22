"""The app says what an upload will change, and keeps a file's warnings on the page."""

from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import cinecore
from cinecore.app.server import tables
from cinecore.core.catalogue import NAMES, find_game
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games.cinemania.screens.library import MOVIES
from tests.support import DATA

PAGES = Path(__file__).parents[1] / "pages"


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr("streamlit.page_link", lambda *page, **look: None)  # a page runs here without the others
    with tables.keep(cinecore.new("cinemania", ["Ana", "Bo"], chip_bonus=3)) as table:
        yield table


def page(name):
    app = AppTest.from_file(str(PAGES / f"{name}.py"), default_timeout=30)
    if name == "common/lobby":
        app.query_params["new"] = "cinemania"
    app.run()
    assert not app.exception
    return app


def upload(app, data):
    next(uploader for uploader in app.file_uploader if uploader.label != "Headshot").upload("mine.yaml", data).run()
    assert not app.exception


def click(app, label):
    next(button for button in app.button if button.label == label).click().run()


def warnings(app):
    return " ".join(warning.value for warning in app.warning).replace("\\", "").replace("\u2060", "")


def shown(app):
    return " ".join(html.proto.body for html in app.get("html"))


def test_settings_change_after_a_click_and_only_where_the_file_speaks(table):
    app = page("common/settings")
    upload(app, b"Max Flaws: 1\nreal_cards: no\nchip_bonus:\n")
    assert "<td>Most Flaws for a new Actor</td><td>3</td><td>1</td></tr></table>" in shown(app)
    assert shown(app).count("<td>") == table.view().settings.max_flaws == 3
    click(app, "Make these changes")
    assert (table.view().settings.max_flaws, table.view().settings.chip_bonus) == (1, 3)
    table.undo()
    assert "will change" not in shown(app.run())
    assert table.view().settings.max_flaws == 3


def test_an_upload_can_be_cancelled_and_waits_for_no_other_save(table):
    app = page("common/settings")
    upload(app, b"max_flaws: 1")
    with tables.keep(cinecore.new("cinemania", ["Cy"])) as other:
        app.query_params["save"] = other.path.name
        assert "will change" not in shown(app.run())
    app.query_params["save"] = table.path.name
    click(app.run(), "Cancel")
    assert "will change" not in shown(app)
    assert table.view().settings.max_flaws == 3


@pytest.mark.parametrize("game", NAMES)
def test_a_key_that_the_users_own_settings_lack_is_as_in_ours(game):
    model = find_game(game).settings
    assert load(model, shipped(game, "settings.yaml")).model_dump() == model().model_dump()


def test_an_actor_who_would_replace_another_waits_and_a_new_one_does_not(table):
    app = page("cinemania/troupe")
    upload(app, b"name: Cy")
    upload(app, b"name: Ana\nadvantages: Hot Agent")
    assert "s Advantages</td><td>none</td><td>Hot Agent</td>" in shown(app)
    assert (table.players, table.view().actor("Ana").advantages) == (["Ana", "Bo", "Cy"], [])
    click(app, "Make these changes")
    assert table.view().actor("Ana").advantages[0].amount == 1


def test_an_uploads_warnings_stay_until_they_are_dismissed(table):
    app = page("cinemania/movies")
    click(app, "Paste or upload")
    upload(app, (DATA / "everyday" / "hash.yaml").read_bytes())
    assert [path.name for path in MOVIES.own_files()] == ["murder-in-room.yaml"]
    assert 'mine.yaml:1: warning: "#B" is left out' in warnings(app.run())
    click(app, "Dismiss")
    assert not warnings(app)


@pytest.mark.parametrize(
    ("file", "text", "pages"),
    [
        ("movies/mine.yaml", "title: Room #B", ["cinemania/movies", "common/lobby"]),
        ("traits.yaml", "flaws: Shy, Vain", ["cinemania/troupe", "common/lobby"]),
        ("settings.yaml", "red_name: red #B", ["common/settings", "common/lobby"]),
        ("narration.yaml", "narration: {exitt: Bye}", ["common/script", "common/lobby"]),
        ("narration.yaml", 'narration: "half', ["common/script"]),
    ],
)
def test_a_file_in_the_data_folder_is_warned_of_where_it_is_used(file, text, pages, table, data):
    path = data / "cinemania" / file
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    for name in pages:
        assert f"{path}:1: " in warnings(page(name))
