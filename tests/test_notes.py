"""The Director's notes, in every game: kept, found and edited, and seen by nobody else."""

from importlib import import_module

import pytest

import cinecore
from cinecore.app.common.call_sheet import call_sheet
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.script.export import FORMATS
from cinecore.script.screenplay import CUTS
from tests.boards import Screen, guest
from tests.games.cinemania.stage import at_the_inn

SECRET = "Zebediah"


def in_play(name):
    game = find_game(name)
    return played_by_bots(game, bot_names(game.usual_players), 1, {}, game.demo_moves)


def desk(table):
    screens = import_module(f"tests.games.{table.game.replace('-', '_')}.contract").screens
    return Screen(table, screens(table.view())[0])


def typed_notes(table):
    return [note.text for _, note in table.editor.notes() if note.typed]


def all_but_the_notebook(table):
    """All that anyone could be shown or handed."""
    scripts = [table.script(cut, totals=True, bloopers=True) for cut in CUTS]
    seen = [script.export(format).decode() for script in scripts for format in FORMATS if format != "pdf"]
    seen += [repr((script.lines, script.log)) for script in scripts]
    for viewer in (None, *table.players):
        seen += [str(guest(table, viewer).nodes()), table.view(viewer).model_dump_json()]
        seen.append(repr(table.latest_lines(viewer)))
    seen += [str(desk(table).nodes()), str(call_sheet(table)), str(table.next_undo), str(table.editor.next_undo)]
    return "\n".join(seen)


@pytest.mark.parametrize(
    ("typed", "script", "notes"),
    [
        ("// the cook did it", [], ["the cook did it"]),
        ("//the cook did it", [], ["the cook did it"]),
        ("note: the cook did it", [], ["the cook did it"]),
        ("  NOTE ： the cook", [], ["the cook"]),
        ("Note to self: the cook", [], ["the cook"]),
        ("[[the cook did it]]", [], ["the cook did it"]),
        ("[[the cook did it", [], ["the cook did it"]),
        ("It is 100% safe.%%It is not.%%", ["It is 100% safe."], ["It is not."]),
        ("ana: // is lying", [], ["ana: is lying"]),
        ("ana: I was [[not]] asleep. // nor was Bo", ["ANA: I was asleep."], ["not", "nor was Bo"]),
        ("The door opens. [[It is the cook.]]", ["The door opens."], ["It is the cook."]),
        ("ana: See http://example.org", ["ANA: See http://example.org"], []),
        ("ana: A note: it says run.", ["ANA: A note: it says run."], []),
    ],
)
def test_a_note_is_told_from_the_rest_of_a_typed_line(typed, script, notes):
    table = cinecore.new("studio13", ["Ana", "Bo"])
    before = len(table.script().lines)
    table.jot(typed)
    assert [line.on_one_row for line in table.script("directors").lines[before:]] == script
    assert typed_notes(table) == notes


@pytest.mark.parametrize("typed", ["//", "note:", "[[ ]]"])
def test_an_empty_note_is_refused(typed):
    with pytest.raises(cinecore.Refused, match="nothing to write"):
        cinecore.new("studio13", ["Ana"]).jot(typed)


@pytest.mark.parametrize("name", NAMES)
def test_a_note_reaches_only_the_open_notebook(name):
    table = in_play(name)
    director = desk(table)
    table.note(f"{SECRET} is in on it.")
    director.enter(f"// {SECRET} has the key.")
    guest(table, "Bo").enter(f"I trust you. [[{SECRET} is my brother]]")
    table.undo()
    assert SECRET not in all_but_the_notebook(table)
    assert "I trust you." in all_but_the_notebook(table)
    assert director.button("Notes").text == "✎ 3"

    director.press("Notes")
    assert director.board.labelled("Your notes").text.count(SECRET) == 3
    assert "From Bo" in director.board.labelled("Your notes").text
    director.press(
        next(button for button in director.buttons() if director.button(button).attributes.get("data-key") == "h")
    )
    assert SECRET not in str(director.nodes())


def test_notes_are_searched_reworded_and_struck_without_leaving_the_game():
    table = in_play("hidden-roles")
    for number in range(20):
        table.note(f"Clue {number}")
    number = table.note("The Café is closed.")
    director = desk(table)
    director.press("Show secrets")
    assert "Search to find the other 9 notes." in director.board.text
    director.fill("Search the notes", "closed cafe")
    assert [note.text for note in director.board.styled("note")] == ["The Café is closed."]
    director.press("Edit the note: The Café is closed.")
    director.enter("The café is closed.\nFor good.", f"Note {number}")
    assert typed_notes(table)[-1] == "The café is closed.\nFor good."
    director.press(*director.buttons("Edit the note"), "Strike the note")
    assert typed_notes(table)[-1] == "Clue 19"
    director.press("Undo the edit")
    assert typed_notes(table)[-1] == "The café is closed.\nFor good."


@pytest.mark.parametrize("name", NAMES)
def test_a_typed_line_can_be_made_a_note_afterwards_and_put_back(name):
    table = in_play(name)
    table.say("", f"{SECRET} did it.")
    director = desk(table)
    director.press(f"Fix: {SECRET} did it.", "Make it a note")
    assert SECRET not in all_but_the_notebook(table)
    assert typed_notes(table) == [f"{SECRET} did it."]
    director.press("Undo the edit")
    assert typed_notes(table) == []
    assert table.script().lines[-1].text == f"{SECRET} did it."


def test_a_typed_line_can_be_made_a_secret_of_the_directors_cut_and_given_back():
    table = in_play("cineplexity")
    number = table.say("Ana", f"{SECRET} did it.")
    desk(table).press(f"Fix: {SECRET} did it.", "Make it a secret")
    assert SECRET not in table.script().export("json").decode() + str(guest(table, "Ana").nodes())
    assert SECRET in str(table.script("directors"))
    table.editor.make_secret(number, secret=False)
    assert SECRET in str(table.script())


def test_what_the_rules_wrote_cannot_be_hidden_so():
    table = in_play("hidden-roles")
    told = next(number for number, line in table.editor.lines("directors") if line.secret)
    with pytest.raises(cinecore.Refused, match="not a line that someone typed"):
        table.editor.make_secret(told, secret=False)
    with pytest.raises(cinecore.Refused, match="not a line that someone typed"):
        table.editor.make_note(told)


def test_an_edit_is_not_undone_over_another_tabs():
    table = in_play("cineplexity")
    table.say("", "One.")
    director = desk(table)
    director.press("Fix: One.", "Make it a note")
    director.nodes()
    click = director.click("Undo the edit")
    table.editor.set_title("Two")
    director.connection.answer(click)
    assert "Something else has changed" in director.connection.tab.notice
    assert table.script().title == "Two"


def test_notes_outlast_closing_the_save(tmp_path):
    with cinecore.new("cineplexity", bot_names(4), path=tmp_path / "a.cinecore") as table:
        table.note("Kept.")
    with cinecore.open(tmp_path / "a.cinecore") as table:
        assert typed_notes(table) == ["Kept."]


def test_a_note_is_filed_under_the_scene_in_which_it_was_typed():
    table = at_the_inn()
    table.jot("// Pew saw the map")
    heading = [line.text for line in table.script() if line.kind == "heading"][-1]
    assert (table.save.notes()[-1].about, table.save.notes()[-1].text) == (heading, "Pew saw the map")


@pytest.mark.parametrize(
    "typed", ["Hello. // Ana did it", "Hello. [[Ana did it]]", "%%Ana did it%% Hello.", "// Ana did it"]
)
@pytest.mark.parametrize("edit", ["reword", "aside", "insert", "logline"])
def test_a_note_that_is_typed_in_an_edit_is_a_note_and_one_undo_takes_both_back(typed, edit):
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"])
    line, editor = table.say("Bo", "Hi."), table.editor
    before = str(table.script())
    {
        "reword": lambda: editor.reword(line, typed),
        "aside": lambda: editor.reword(line, "Hi.", aside=typed),
        "insert": lambda: editor.insert(line, typed),
        "logline": lambda: editor.set_logline(typed),
    }[edit]()
    assert [note.text for _, note in editor.notes()] == ["Ana did it"]
    exported = table.script("directors").export("json").decode()
    assert "did it" not in exported and ("Hello." in exported) == ("Hello." in typed)
    editor.undo()
    assert (editor.notes(), str(table.script()), editor.next_undo) == ([], before, None)
