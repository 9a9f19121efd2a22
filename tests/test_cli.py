import json
import re

import pytest
from click.testing import CliRunner

from cinecore.cli import main
from cinecore.files.paths import shipped
from tests.support import DATA, NOSFERATU, read_fountain, within


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def test_a_movie_typed_in_a_hurry_is_understood():
    result = run("check", "--json", DATA / "hurried.yaml")
    assert (result.exit_code, result.stderr) == (0, "")
    assert within(json.loads((DATA / "hurried.expected.json").read_bytes()), json.loads(result.stdout))


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("colon-in-title", "2: text holding a colon needs quotes"),
        ("misspelt-key", '6: unknown key "abilites"; did you mean "abilities"?'),
        ("repeated-key", '5: "roles" appears twice, and the first list would be lost'),
        ("same-name", '5: two Roles are named "Dave"'),
        ("unknown-suit", '7: "cups" is no suit; use diamonds (Physical), spades (Mental)'),
    ],
)
def test_a_broken_movie_is_refused_with_its_line_and_cause(name, fault):
    path = DATA / "broken" / f"{name}.yaml"
    result = run("check", "--json", path, NOSFERATU)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{path}:{fault}")
    assert json.loads(result.stdout)["title"] == "Nosferatu"


def test_everything_that_we_ship_passes_check():
    result = run("check", *shipped().rglob("*.yaml"))
    assert (result.exit_code, result.stderr) == (0, "")


def test_simulate_then_export(tmp_path):
    save = tmp_path / "x.cinecore"
    figures = json.loads(
        run("simulate", "cinemania", "--movie", NOSFERATU, "--games", 3, "--seed", 1, "--save", save, "--json").stdout
    )
    assert figures["games"] == sum(figures["endings"].values()) == 3
    assert figures["moves"] > 3 * figures["mean_turns"] > 0
    assert read_fountain(run("export", save).stdout).title_page["Title"] == ["Nosferatu"]
    run("export", save, "-o", tmp_path / "x.md")
    assert (tmp_path / "x.md").read_text(encoding="utf-8").startswith("# Nosferatu")
    assert "overwrite the save" in run("export", save, "-o", save).stderr
    assert "already exists" in run("simulate", "cinemania", "--save", save).stderr


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("export nowhere.cinecore", 1, "Cannot open"),
        (f"export {NOSFERATU.name}", 1, "not a Cinecore save"),
        ("check nowhere.yaml", 1, "nowhere.yaml:1: cannot be read"),
        ("simulate cinemania --set deks=2", 1, 'did you mean "decks"'),
        ("simulate cinemania --set real_cards=true", 1, "Bots play with the app's cards"),
        ("simulate cinemania --set traits=nowhere.yaml", 1, "cannot be read"),
        ("simulate cinemania --players 0", 1, "seats 1 to"),
        ("simulate cinemania --set decks", 2, "KEY=VALUE"),
        ("simulate chess", 2, "chess"),
        ("--port x", 2, "--port"),
    ],
)
def test_bad_input_and_bad_usage(arguments, code, words, monkeypatch):
    monkeypatch.chdir(DATA)
    result = run(*arguments.split())
    assert result.exit_code == code
    assert words in result.stderr


def test_version():
    assert re.fullmatch(r"cinecore, version [\d.]+\n", run("--version").stdout)


def test_simulate_warns_of_its_movie_as_check_does(tmp_path):
    path = tmp_path / "movie.yaml"
    path.write_text(NOSFERATU.read_text(encoding="utf-8").replace("title: ", "title: &Count "), encoding="utf-8")
    result = run("simulate", "cinemania", "--movie", path, "--games", 2)
    assert result.exit_code == 0
    assert result.stderr == run("check", path).stderr != ""
