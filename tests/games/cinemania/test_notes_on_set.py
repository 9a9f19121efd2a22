"""The Director's notes on set: telling them, searching them, clues, and goals that stay untold."""

import re

import pytest
from pydantic_core import to_json

from cinecore import DIRECTOR
from cinecore.files.markdown import read_blocks
from cinecore.games.cinemania import Act, Attack, EndMovie, Movie, NextScene, Oppose, RevealClue, StartExtended, Stunt
from cinecore.games.cinemania.movies.notes.marks import Selection
from cinecore.games.cinemania.movies.notes.telling import words_to_tell
from cinecore.games.cinemania.rules.calls import PlayCard, SetAction
from cinecore.games.cinemania.rules.goals import MeetGoal, TellGoal
from cinecore.games.cinemania.rules.keeping import with_inventions
from cinecore.games.cinemania.screens.on_set.whole_set import draw
from tests.boards import Screen, guest
from tests.games.cinemania.notes import movie_of
from tests.games.cinemania.stage import at_the_inn, give
from tests.games.cinemania.test_story import CHEST, changed, seen_by_the_table
from tests.support import refused

CLUE, FOUND = "The map is in the lining (6)", "The map is in the lining"
NOTES = """Pew taps **twice**. %%He can see.%% (GM: he is faking)

- [ ] Bolt the door

| Roll | Who comes |
|---|---|
| 1 | Black Dog |

Secret: the captain is alive.

<script>alert(1)</script> <img src="http://example.org/a.png"> [a link](http://example.org)"""


def pane(screen):
    return screen.board.labelled("The Movie's notes")


def test_the_notes_stand_as_they_were_written_with_those_of_whoever_is_on_stage():
    screen = Screen(at_the_inn(changed(notes=NOTES)), draw)
    notes = pane(screen)
    assert [one.text for one in notes.styled("in-strong")] == ["twice"]
    assert [cell.text for cell in notes if cell.tag == "td"] == ["1", "Black Dog"]
    assert "<script>alert(1)</script>" in notes.text and "a link" in notes.text
    assert [one for one in notes if one.tag in ("a", "img", "script") or {"src", "href"} & one.attributes.keys()] == []
    assert "spare Jim" not in notes.text
    screen.press("Enter Long John Silver")
    assert "spare Jim" in pane(screen).text


def test_a_paragraph_is_told_without_its_asides_and_undo_takes_it_back():
    table = at_the_inn(changed(notes=NOTES))
    screen = Screen(table, draw)
    screen.press("Tell: Pew taps twice.")
    assert guest(table).board.styled("read-aloud")[0].text == table.script().lines[-1].text == "Pew taps twice."
    assert "faking" not in seen_by_the_table(table) and "can see" not in seen_by_the_table(table)
    assert "Tell: Pew taps twice." not in screen.buttons()
    screen.select("the captain", "Tell: the captain is alive.")
    assert table.script().lines[-1].text == "the captain"
    table.undo()
    table.undo()
    assert "Pew taps" not in seen_by_the_table(table) + table.script().export("csv").decode()


def test_a_scene_that_was_begun_by_mistake_is_private_again_once_that_is_undone():
    table = at_the_inn()
    table.play(NextScene())
    table.undo()
    assert not re.search("HISPANIOLA|apple|SILVER", seen_by_the_table(table))


def test_a_search_goes_through_all_the_notes_and_those_typed_tonight():
    table = at_the_inn(changed(notes=NOTES))
    table.note("The apple is wax.")
    screen = Screen(table, draw)
    screen.fill("Search the Movie's notes", "APPLE")
    assert [one.text for one in pane(screen).styled("passage")] == [
        "Silver must be likeable until the apple barrel.Tell",
        "The apple is wax.Tell",
    ]
    screen.fill("Search the Movie's notes", "silver jim")
    assert [one.text for one in pane(screen).styled("subject")] == ["Long John Silver"]


def test_a_movie_with_no_scenes_is_one_page_of_notes():
    movie = Movie(title="Fen", notes="The sexton lies.", roles=["Jim Hawkins", "Captain Smollett"])
    assert "The sexton lies." in pane(Screen(at_the_inn(movie), draw)).text


def test_long_notes_are_neither_written_with_each_move_nor_sent_with_each_answer():
    def cost_of_a_click(notes):
        table = at_the_inn(changed(notes=notes))
        screen, written = Screen(table, draw), []
        held = frozenset(one.attributes["data-part"] for one in screen.board if "data-part" in one.attributes)
        table.save.file._current._connection.set_trace_callback(written.append)
        answer = screen.connection.answer(screen.click("Ana drops a white chip"), held)
        return len(to_json(answer)), len(to_json(written))

    book = "\n\n".join(f"Barrel {number} holds vinegar, and a warning is chalked on its lid." for number in range(2400))
    (short_answer, short_write), (long_answer, long_write) = cost_of_a_click("A barrel."), cost_of_a_click(book)
    assert len(book) > 150_000
    assert long_write == short_write and long_answer < short_answer + 8000


@pytest.fixture
def table():
    table = at_the_inn(changed(clues=[CLUE]))
    give(table, "Ana", hand=["2♥", "9♥", "8♣"])
    return table


def test_a_failure_reveals_nothing_and_a_success_offers_the_clue(table):
    screen = Screen(table, draw)
    screen.press(f"Against: {FOUND}", "Ana: Hides anywhere")
    screen.fill("Trying to", "search his coat")
    screen.press("Ana plays 2♥")
    assert "against 6" in table.view().result.sums[0] and "search his coat" in table.latest_lines()[-1].text
    assert "Reveal it to all" not in screen.buttons()
    screen.press(f"Against: {FOUND}", "Ana: Hides anywhere", "Ana plays 9♥")
    assert "lining" not in seen_by_the_table(table) + str(table.script("directors"))
    screen.press("Reveal it to all")
    assert FOUND in table.script().lines[-1].text and f"Clue: {FOUND}" in guest(table).board.text
    assert "(6)" not in seen_by_the_table(table) and "Reveal it to all" not in screen.buttons()
    refused(table, RevealClue(clue=CLUE), "has been told")


def test_a_clue_is_revealed_to_its_finder_alone_who_played_on_a_phone(table):
    table.play(SetAction(action=Act(by="Ana", clue=CLUE, difficulty=6)))
    assert "lining" not in seen_by_the_table(table)
    table.play(PlayCard(by="Ana", card="9H"), seat="Ana")
    screen, phone = Screen(table, draw), guest(table, "Ana")
    screen.press("Only to Ana")
    phone.press("✉ For you alone: A clue")
    assert FOUND in phone.board.text and FOUND not in str(table.script("directors"))
    others = [str(guest(table, name).nodes()) + table.view(name).model_dump_json() for name in (None, "Bo")]
    assert "lining" not in "".join(others) + table.script().export("json").decode()
    assert "Only to Ana" not in screen.buttons()


def test_what_is_improvised_is_read_as_notes_are_and_a_clue_is_kept(table):
    screen = Screen(table, draw)
    screen.press("Panel: Make something up", "Make up: Clue")
    screen.enter("Wet boots (they are Pew's) diff 4", "Made-up Clue")
    screen.press("Panel: Make something up", "Make up: Feature Role")
    screen.fill("Made-up Feature Role", "Ben Gunn (5) - really rich")
    screen.fill("Made-up description", "Ragged. // Has the gold")
    screen.press("Bring them in")
    assert not re.search("rich|the gold|boots", seen_by_the_table(table))
    assert "Ragged." in str(table.script()) and "they are Pew's" in table.editor.notes()[-1].line.text
    view = table.view(DIRECTOR)
    kept = with_inventions(view.movie, view.desk.invented)
    assert (kept.scenes[0].clues[-1], kept.feature_roles[-1].screen_presence) == ("Wet boots (4)", 5)
    assert "really rich" in kept.feature_roles[-1].notes and "Has the gold" in kept.feature_roles[-1].notes


@pytest.mark.parametrize(
    "moves",
    [
        [Act(by="Ana", doing=CHEST, card="2H")],
        [Act(by="Ana", doing=CHEST.lower(), card="9H"), MeetGoal(goal=CHEST)],
        [Stunt(by="Ana", doing=CHEST, card="9H")],
        [SetAction(action=Act(by="Ana", doing=CHEST))],
        [Oppose(by="Ana", rival="Blind Pew", doing=CHEST)],
        [Attack(by="Ana", rival="Blind Pew", doing=CHEST)],
        [StartExtended(by="Ana", goal=CHEST, successes=1), Act(by="Ana", card="9H", extended=True)],
    ],
    ids=lambda moves: type(moves[-1]).__name__,
)
def test_an_untold_goal_stays_untold_to_the_end(table, moves):
    for move in (*moves, EndMovie()):
        if not (isinstance(move, EndMovie) and (table.view().contest or table.view().calls)):
            table.play(move)
        assert "chest" not in (seen_by_the_table(table) + table.next_undo).lower()


def test_a_goal_that_was_met_in_secret_is_told_as_met(table):
    table.play(MeetGoal(goal=CHEST))
    assert [entry.line.text for entry in table.script("directors").log if entry.line.secret] == [f"Done: {CHEST}"]
    table.play(TellGoal(goal=CHEST))
    assert guest(table).board.styled("told-aims")[0].text == f"☑ {CHEST}"


def test_the_cover_hides_a_found_clue_and_the_goals_of_the_scenes_to_come(table):
    screen, goal = Screen(table, draw), table.view(DIRECTOR).movie.scenes[1].goals[0]
    screen.press(f"Against: {FOUND}", "Ana: Hides anywhere", "Ana plays 9♥", "Cover the Movie's notes")
    assert "Reveal it to all" in screen.buttons() and FOUND not in screen.board.text
    screen.press("Panel: Scenes")
    assert goal not in screen.board.text
    screen.press("Show my notes")
    assert goal in screen.board.text


def test_telling_from_the_notes_leaves_out_what_was_marked_as_private_and_the_remarks_on_a_clue():
    text = "# T\n## Scene 1\n> Gulls wheel.\n> *Nobody* is alive.\n\n- A ring (it is Greta's) diff 4"
    mine = Selection(block=2, words="Nobody is alive.", kind="note")
    [scene] = movie_of(text, blocks={3: "clue"}, selections=[mine]).scenes
    assert [words_to_tell(block) for block in read_blocks(scene.notes)] == ["Gulls wheel.", "A ring"]
    assert "is alive" in scene.notes and "Greta" in scene.notes
