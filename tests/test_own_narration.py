"""A table's own narration.yaml is told in place of ours, and can never cost it a move."""

import pytest

import cinecore
from cinecore.core.catalogue import NAMES, find_game, kinds_of_file
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.files import Source, dump
from cinecore.files.check import understand
from cinecore.games.cineplexity import Leave, Return
from cinecore.script import own_narration
from cinecore.script.narrator.wordings import wordings


def write(data, text, game="cineplexity", name="narration.yaml"):
    path = data / game / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def doubts(path):
    return [str(doubt).removeprefix(f"{path}:") for doubt in understand(Source.at(path), kinds_of_file).doubts]


def ours(key):
    return {wording.format(who="Di") for wording in wordings("cineplexity")[key]}


def exit_and_entrance(table):
    told = []
    for move in (Leave, Return):
        table.play(move(name="Di"))
        told.append([line.text for line in table.latest_lines() if line.kind == "action"][-1])
    return told


@pytest.fixture
def table():
    return cinecore.new("cineplexity", bot_names(4), seed=1)


def test_own_wordings_win_key_by_key_from_the_next_move(table, data):
    assert exit_and_entrance(table)[0] in ours("exit")
    path = write(data, "narration:\n  Exit: Exit {who}, pursued by {{a bear}}.", name="Narration.yml")
    leaving, returning = exit_and_entrance(table)
    assert leaving == "Exit Di, pursued by {a bear}."
    assert returning in ours("entrance")
    path.write_text("narration:\n  exit: Bye, {who}.", encoding="utf-8")
    assert exit_and_entrance(table)[0] == "Bye, Di."
    path.unlink()
    assert exit_and_entrance(table)[0] in ours("exit")


@pytest.mark.parametrize(
    ("wording", "cause"),
    [
        ("Bye {whom}", '"exit" cannot use {whom}; it has only {who}'),
        ("Bye {who.__class__}", "cannot use {who.__class__}"),
        ("Bye {who[0]}", "cannot use {who[0]}"),
        ("Bye {}", "cannot use {}"),
        ("Bye {who:>99999}", "write it as {who}"),
        ("Bye {who!r}", "write it as {who}"),
        ("Bye {who", "a brace has no partner"),
        ("Bye who}", "a brace has no partner"),
        ("", "it is empty"),
        ("{who}" * 201, "longer than 1,000"),
    ],
    ids=range(10),
)
def test_a_bad_wording_is_named_and_passed_over(wording, cause, table, data, caplog):
    path = write(data, f'narration:\n  exit:\n    - Bye.\n    - "{wording}"\n  entrance: "{wording}"')
    first, second = doubts(path)
    assert first.startswith("4: warning: this wording is passed over")
    assert cause in first
    assert second.startswith("5: ")
    for _ in range(2):
        leaving, returning = exit_and_entrance(table)
        assert (leaving, returning in ours("entrance")) == ("Bye.", True)
    assert caplog.text.count(first) == 1


@pytest.mark.parametrize("text", ["", "narration:", 'narration:\n  exit:\n    - "Bye {wh', "title: X", "\0"])
def test_a_broken_file_costs_no_move(text, table, data):
    write(data, text)
    assert exit_and_entrance(table)[0] in ours("exit")


def test_keys_are_checked_against_the_game_of_the_folder_or_else_of_the_keys(data):
    text = "narration:\n  stolen: Poor {target}.\n  aplause: Bravo."
    assert doubts(write(data, text, "elsewhere")) == [
        '3: warning: hidden-roles has no key "aplause", so it is passed over; did you mean "applause"?'
    ]
    assert [doubt[:32] for doubt in doubts(write(data, text, "studio13"))] == [
        "2: warning: studio13 has no key ",
        "3: warning: studio13 has no key ",
    ]
    assert "bots keep to our words" in doubts(write(data, "narration:\n  bot_titles: [Jaws]"))[0]


def test_a_public_line_cannot_ask_for_a_secret(data):
    [doubt] = doubts(write(data, "narration:\n  was_unknown: Farewell, {role}.", "hidden-roles"))
    assert "cannot use {role}" in doubt


@pytest.mark.parametrize("game", NAMES)
def test_a_game_can_be_told_with_every_placeholder_that_is_allowed(game, data):
    keys = [key for key in wordings(game) if not key.startswith("bot_")]
    mine = {key: "Mine " + " ".join(f"{{{name}}}" for name in own_narration._placeholders(game, key)) for key in keys}
    assert doubts(write(data, dump({"narration": mine}), game)) == []
    table = played_by_bots(find_game(game), bot_names(5), 3, {}, 60)
    assert any(line.text.startswith("Mine") for line in table.latest_lines(count=100))
