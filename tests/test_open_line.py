"""Saying what really happened, without leaving the game."""

import pytest

import cinecore
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots, rehearse
from cinecore.games.hidden_roles import Act
from cinecore.script.events import Event
from cinecore.script.lines import Line
from cinecore.script.paragraphs import as_one, paragraphs_of
from cinecore.script.people import Person
from tests.boards import guest
from tests.games.cinemania.stage import act, on_set
from tests.test_notes import desk, in_play

RETELL, WORDS, SPEAKER = "Retell the last result", "Words of the line", "Speaker of the line"


def open_words(screen):
    return screen.board.labelled(WORDS).attributes["data-value"]


def narration(table):
    return [line for line in table.latest_lines() if line.kind == "action" and not line.typed]


@pytest.mark.parametrize("name", NAMES)
def test_one_key_opens_the_latest_narration_and_enter_keeps_the_new_words(name):
    table = in_play(name)
    last = narration(table)[-1]
    table.say("Ana", "Did you see that?")
    director = desk(table)
    assert director.button(RETELL).attributes["data-key"] == "e"
    director.press(RETELL)
    assert open_words(director) == last.text
    director.enter("A swan did it.", WORDS)
    assert (narration(table)[-1].id, narration(table)[-1].text) == (last.id, "A swan did it.")
    assert not director.board.styled("open-line")
    assert "A swan did it." in " ".join(line.text for line in table.script())
    director.press("Undo the edit")
    assert narration(table)[-1] == last


@pytest.mark.parametrize("name", NAMES)
def test_no_game_has_another_use_for_the_key(name):
    game, names = find_game(name), bot_names(5)
    table, users = cinecore.new(name, names, seed=1), set()
    for _, move in zip(range(40), rehearse(game, names, 1, {}).moves, strict=False):
        table.play(move)
        users |= {one.attributes["data-press"] for one in desk(table).board if one.attributes.get("data-key") == "e"}
    assert users == {RETELL}


def test_with_the_narrator_off_it_writes_the_line_for_the_last_result_which_goes_with_its_undo():
    table = on_set(narrator="off")
    before = narration(table)
    act(table, "Ana", "9S", doing="bar the door")
    assert narration(table) == before
    director = desk(table)
    director.press(RETELL)
    assert "bar the door" in open_words(director)
    director.enter("The door holds.", WORDS)
    line = table.script().lines[-1]
    assert (line.kind, line.text, line.event.what) == ("action", "The door holds.", "action")
    table.undo()
    assert "The door holds." not in str(table.script())
    table.redo()
    assert table.script().lines[-1] == line


@pytest.mark.parametrize("name", NAMES)
def test_with_the_narrator_off_every_game_has_a_last_result(name):
    game = find_game(name)
    table = played_by_bots(game, bot_names(5), 1, {"narrator": "off"}, game.demo_moves)
    director = desk(table)
    director.press(RETELL)
    director.enter("A swan did it.", WORDS)
    assert "A swan did it." in [line.text for line in narration(table)]


def test_a_night_that_is_all_in_the_tables_words_still_has_a_short_trailer():
    table = played_by_bots(find_game("cineplexity"), bot_names(5), 1, {"narrator": "off"})
    results = [entry.line for entry in table.script().log if entry.line.kind == "log" and entry.line.answers]
    for line in results:
        table.editor.reword(line.id, "A swan did it.")
    assert len(results) > 20
    assert len(table.script(length="trailer").lines) < len(table.script().lines) / 3


def test_a_line_is_given_to_a_speaker_pinned_made_banter_and_struck():
    table = on_set()
    number = table.say("", "Crisps?")
    director = desk(table)
    director.press("Fix: Crisps?")
    director.fill(SPEAKER, "bo")
    director.press("Pin in", "Fix: Crisps?", "Banter")
    line = table.latest_lines()[-1]
    assert (line.id, line.speaker, line.pin, line.banter) == (number, "Thomas Hutter", "in", True)
    director.press("Fix: Crisps?", "Strike the line")
    assert "Crisps?" not in str(table.script())
    assert not guest(table, "Ana").buttons("Fix")


def test_leaving_a_line_or_keeping_it_as_it_was_is_no_edit_and_opening_another_keeps_it():
    table = on_set()
    table.say("", "One.")
    table.say("", "Two.")
    director = desk(table)
    director.press("Fix: One.", "Keep the line", "Fix: One.")
    director.fill(WORDS, "Never mind.")
    director.press("Leave the line", "Fix: One.")
    assert (open_words(director), table.editor.next_undo) == ("One.", None)
    director.fill(WORDS, "Uno.")
    director.press("Fix: Two.")
    assert (open_words(director), table.latest_lines()[-2].text) == ("Two.", "Uno.")


def test_a_line_stays_open_when_it_scrolls_away_and_closes_when_it_is_undone_or_covered():
    table = cinecore.new("hidden-roles", bot_names(5), seed=1)
    table.play(Act(by=table.view().turn.by, action="income"))
    director = desk(table)
    director.press(RETELL)
    director.fill(WORDS, "Half a thou")
    for number in range(30):
        table.say("Bo", f"Line {number}")
    assert open_words(director) == "Half a thou"
    table.undo()
    assert not director.board.styled("open-line")

    table.editor.make_secret(table.say("", "Zebediah"))
    director.press("Show secrets", "Fix: Zebediah", "Hide secrets")
    assert "Zebediah" not in str(director.nodes())


def test_reworded_narration_is_not_folded_away_or_run_into_the_next_sentence():
    def earns(name, **changes):
        event = Event(what="income", who=(Person(name=name),))
        line = Line(kind="action", text=f"{name} earned.", event=event, runs_on=True, joint="{who} earned.")
        return line.model_copy(update=changes)

    def page(**reworded):
        lines = [earns("Ana"), earns("Bo", joint="", reworded=True, **reworded), earns("Cy"), earns("Di")]
        return [as_one(paragraph).on_one_row for paragraph in paragraphs_of(lines)]

    assert page(text="Bo juggles.") == ["Ana earned. Bo juggles. Cy and Di earned."]
    assert page(text="Bo juggles") == ["Ana earned. Bo juggles", "Cy and Di earned."]
    assert page(text="Mine!", kind="dialogue", speaker="Bo") == ["Ana earned.", "BO: Mine!", "Cy and Di earned."]
