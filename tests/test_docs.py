"""The docs say what the product does."""

import re
import shlex
import shutil
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from nbclient import NotebookClient

from cinecore.app.common.rule_book import SETTING, rule_book, sections
from cinecore.basics.words import in_words
from cinecore.cli import main
from cinecore.core.catalogue import NAMES, find_game, kinds_of_file
from cinecore.files import Source
from cinecore.files.check import understand

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def with_examples(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@with_examples("python")
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in blocks(page, "python"):
        exec(example, names)
    assert names.keys() - {"__builtins__"}


@with_examples("yaml")
def test_the_yaml_examples_load(page):
    for example in blocks(page, "yaml"):
        assert understand(Source("example.yaml", example), kinds_of_file).doubts == ()


@with_examples("console")
def test_the_commands_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "content", tmp_path / "content")
    monkeypatch.chdir(tmp_path)
    for command in "".join(blocks(page, "console")).splitlines():
        result = CliRunner().invoke(main, shlex.split(command)[1:], catch_exceptions=False)
        assert result.exit_code == 0, result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_picture_is_shown_somewhere():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [path.name for path in (ROOT / "docs" / "pictures").iterdir() if f"/{path.name})" not in manual] == []


@pytest.mark.parametrize("name", NAMES)
def test_the_rules_give_every_setting_with_its_default(name):
    stated = {(key, " ".join(value.split())) for value, key in SETTING.findall(rule_book(name))}
    assert stated == {(key, in_words(value)) for key, value in find_game(name).settings()}


def test_the_rules_page_fills_in_a_tables_settings_and_can_be_searched():
    [found] = sections("cinemania", find_game("cinemania").settings(max_flaws=7), "BUYS flaw another")
    assert found.startswith("## Actors")
    assert "**7**" in found


@pytest.mark.parametrize(
    ("name", "settings", "sentence"),
    [
        ("cineplexity", {"target": 12}, "The target is set to 12. At 0 the usual points apply"),
        ("cineplexity", {"timer": 30}, "in seconds, is set to 30. At 0 no timer is shown."),
        ("cineplexity", {"score_only": True}, "do nothing but keep score. This table says yes to that."),
        ("hidden-roles", {"passives": False}, "This table says no to passives. Where they are in play,"),
        ("hidden-roles", {"known_id": "kept"}, "Our ruling: a hidden ID that becomes known is kept."),
        ("studio13", {"tie_succeeds": True}, "Our ruling: a table may let a tie succeed too, and this one says yes"),
    ],
)
def test_a_changed_setting_still_gives_a_true_sentence(name, settings, sentence):
    book = " ".join(sections(name, find_game(name).settings(**settings)))
    assert sentence in " ".join(re.sub(r":orange-background|[][*]", "", book).split())


def test_the_notebook_runs_and_shows_things_as_pages(tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)  # Streamlit, which other tests import, sets one that shows nothing
    notebook = nbformat.read(ROOT / "docs" / "tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("text/html" in data for data in shown) >= 6
    assert sum("image/png" in data for data in shown) == 2
    assert not re.search(r"\w='|\w=&#x27;", str([(data.get("text/plain"), data.get("text/html")) for data in shown]))
