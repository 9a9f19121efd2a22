"""The script is in the table's words: how little the narrator adds, the last word, and the truth behind the story."""

import re

import pytest

import cinecore
from cinecore.app.common import premiere
from cinecore.core.boom import Boom
from cinecore.games import cinemania as c
from cinecore.games.cinemania.screens.on_set import whole_set
from cinecore.games.cinemania.screens.wrap import wrapping_up
from cinecore.games.cinemania.truths import reveal, untold
from cinecore.script.events import Declared
from cinecore.script.export import FORMATS
from tests.boards import Screen, guest
from tests.games.cinemania.stage import on_set
from tests.games.studio13.stage import chronicle
from tests.script.nights import play, the_last_reel, the_marrow_job
from tests.sound.stage import TALK, overheard

FIGHT, MOVIE = "How does the fight end?", "What is the Movie's last line?"


def words_in(text):
    return re.findall(r"[\w'’-]+", text.lower())


def narrators_own(line):
    """Give the words of a line that nobody at the table gave: not as a line, an aim, a description or a name."""
    event = line.event
    if line.typed or line.kind not in ("action", "dialogue") or isinstance(event, Declared) or event.prepared:
        return []
    given = [*map(str, event.details.values()), *(one.cue for one in (*event.who, *event.whom))]
    own = words_in(line.text)
    for word in words_in(" ".join(given)):
        if word in own:
            own.remove(word)
    return own


def narrators_share(table, length):
    """Its sentences count whole here, names and all, but for the aims and descriptions that are quoted in them."""
    lines = [entry.line for entry in table.script(length=length).log if entry.line.kind in ("action", "dialogue")]
    events = [line.event for line in lines if narrators_own(line)]
    names = sum(len(words_in(one.called)) for event in events for one in (*event.who, *event.whom))
    return (names + sum(len(narrators_own(line)) for line in lines)) / sum(len(words_in(line.text)) for line in lines)


@pytest.mark.parametrize("night", [the_marrow_job, the_last_reel])
def test_the_narrator_adds_little_to_a_night_with_much_talk(night):
    table = night()
    assert 0 < max(len(narrators_own(entry.line)) for entry in table.script().log) <= 10
    assert narrators_share(table, "full") < 1 / 3
    assert narrators_share(table, "trailer") < 1 / 3


def test_a_trailer_has_the_line_that_most_players_cheered_with_its_set_up():
    texts = [line.text for line in the_marrow_job().script(length="trailer")]
    first = texts.index("Forty-one pounds, Stanley. I read to it.")
    assert texts[first + 1 : first + 3] == ["What did you read?", "Middlemarch. It was just getting good."]


def test_a_heading_that_nobody_named_gives_way_to_one_that_follows_at_once():
    assert [line.text for line in the_last_reel().script()][:2] == ["FADE IN:", "INT. THE CANTEEN - NIGHT"]
    assert [line.text for line in chronicle().script()] == ["FADE IN:", "INT. STUDIO 13 - NIGHT"]


def test_the_end_of_a_fight_asks_for_one_line_and_claims_nothing_if_it_is_skipped():
    table = play(on_set(), c.StartFight())
    before, screen = table.script().lines, Screen(table, whole_set.draw)
    assert not screen.board.styled("last-word")
    table.play(c.EndFight())
    assert table.save.open_question() == FIGHT and FIGHT in screen.board.text
    assert FIGHT not in guest(table, "Ana").board.text + guest(table).board.text
    screen.press("Skip the last word")
    assert not screen.board.styled("last-word")
    assert table.script().lines == before


def test_a_last_word_goes_where_the_fight_ended_and_is_asked_for_once():
    table = play(on_set(), c.StartFight(), c.EndFight(), "ana: Is it over?")
    Screen(table, whole_set.draw).enter("The rats leave by the drain.", FIGHT)
    assert [line.text for line in table.script()][-2:] == ["The rats leave by the drain.", "Is it over?"]
    assert not table.save.open_question()


def test_the_question_goes_when_play_goes_on_or_the_ending_is_undone():
    table = play(on_set(), c.StartFight(), c.EndFight(), c.Act(by="Ana", outright="granted"))
    assert not table.save.open_question()
    table.undo()
    assert table.save.open_question() == FIGHT
    table.undo()
    assert not table.save.open_question()


def test_a_movies_last_line_can_be_spoken_even_after_the_awards_and_comes_before_the_fade():
    table = play(on_set(), c.EndMovie(), c.OpenBallot(), c.Vote(by="Ana", choice="Bo"), c.CloseBallot())
    play(table, c.PayExperience())
    assert MOVIE in Screen(table, wrapping_up.draw).board.text
    recording = overheard()
    Boom(table.save).keep(recording, "tap", "Director", last_word=True)
    Boom(table.save).write_words(recording.id, lambda job: TALK)
    told = [line.on_one_row for line in table.script()]
    assert told[told.index("FADE OUT.") - 1] == "DIRECTOR (V.O.): Then come in."


def secrets(table):
    """Give each secret line of the Director's Cut, with its Scene."""
    found, heading = [], ""
    for line in table.script("directors"):
        heading = line.text if line.kind == "heading" else heading
        found += [(heading, line.text)] if line.secret else []
    return found


def test_nothing_is_revealed_until_it_is_ticked_and_then_it_is_in_its_scene():
    table = the_marrow_job()
    theatrical, screen = table.script().export("json"), Screen(table, wrapping_up.draw)
    assert secrets(table) == [] and "geese" not in screen.board.styled("truths")[0].text
    assert not Screen(table, premiere.draw).buttons("Cut: ")
    screen.press("choosing what to reveal")
    screen.press(*screen.buttons("Reveal: "))
    assert secrets(table) == [
        ("INT. EDITH'S SHED - NIGHT", "The Major did not steal the marrow. The vicar did, and planted it on him."),
        ("INT. EDITH'S SHED - NIGHT", "A clue that was never revealed: A dog collar is caught on the latch"),
        ("EXT. THE MAJOR'S GREENHOUSE - NIGHT", "Major Crouch: He is afraid of geese."),
        ("EXT. THE MAJOR'S GREENHOUSE - NIGHT", "Stanley's teeth are still in the goose"),
        ("INT. THE SHOW TENT - DAY", "The vicar: He has a bet on the show."),
    ]
    assert table.script().export("json") == theatrical
    assert Screen(table, premiere.draw).button("Cut: Director's Cut").attributes["aria-pressed"] == "true"
    assert "geese" not in screen.reloaded().board.styled("truths")[0].text


def test_a_note_that_is_unticked_leaves_no_trace_even_in_the_directors_log():
    table = the_marrow_job()
    formats = [one for one in FORMATS if one != "pdf"]
    before = [table.script("directors").export(one) for one in formats]
    truth = untold(table.save)[0]
    reveal(table.save, truth)
    [line] = [line for line in table.script("directors") if line.secret]
    table.editor.reword(line.id, "It was the vicar.")
    reveal(table.save, truth, shown=False)
    assert [table.script("directors").export(one) for one in formats] == before
    assert table.editor.next_undo is None


def test_what_the_table_was_told_is_not_offered_and_two_scenes_of_one_name_keep_their_own():
    scenes = [{"heading": "INT. HALL", "notes": f"Told {n}.\n\nUntold {n}.", "clues": [f"Clue {n}"]} for n in (1, 2)]
    table = cinecore.new("cinemania", ["Ana"], movie=c.Movie(title="T", roles=["A"], scenes=scenes))
    play(table, c.Cast(name="Ana", role="A", chips=1), c.StartShooting(), c.Tell(words="Told 1."))
    play(table, c.RevealClue(clue="Clue 1"), c.NextScene(), c.Tell(words="Told 2."))
    play(table, c.RevealClue(clue="Clue 2", to="Ana"), c.EndMovie())
    assert [truth.words for truth in untold(table.save)] == ["Clue 2", "Untold 1.", "Untold 2."]
    assert "Clue 2" not in str(table.script("directors"))
    for truth in untold(table.save):
        reveal(table.save, truth)
    texts = [line.text for line in table.script("directors")]
    assert texts[texts.index("Told 2.") + 1] == "Clue 2\nPassed to A alone."
    assert texts[texts.index("Untold 1.") + 1] == "INT. HALL"
    assert texts[texts.index("Untold 2.") + 1] == "FADE OUT."
