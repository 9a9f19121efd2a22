"""The highlights and the trailer."""

import json
import shutil
from itertools import pairwise
from unittest.mock import patch

import pytest
from click.testing import CliRunner

import cinecore
from cinecore.basics.chance import Random
from cinecore.cli import main
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.games.cineplexity import Start
from cinecore.script import lengths
from cinecore.script.events import Event, Weight
from cinecore.script.export import FORMATS
from cinecore.script.lines import Line
from cinecore.script.passages import rows_of
from cinecore.script.screenplay import CUTS, LENGTHS
from tests.games.cinemania.stage import on_set
from tests.speech import as_wav, tone
from tests.support import DATA


def played(name, moves=None):
    game = find_game(name)
    return played_by_bots(game, bot_names(game.usual_players), 2, {}, moves)


def texts(table, length):
    return [line.text for line in table.script(length=length)]


def letters(lines):
    return sum(len(line.text) for line in lines)


def rows(lines):
    return sum(rows_of([line]) for line in lines)


def check_nothing_hangs_in_the_air(full, short):
    kept, heading, narrated = {line.id for line in short}, None, None
    assert [line for line in full if line.id in kept] == list(short)
    for line in full:
        if line.kind == "heading":
            heading = line
        if line.kind not in ("action", "dialogue"):
            continue
        if line.id in kept:
            assert heading is None or heading.id in kept
            if line.answers or (line.secret and narrated and narrated[1] is heading):
                assert narrated[0].id in kept
        if not (line.secret or line.typed or (line.event and line.event.what == "speech")):
            narrated = line, heading
    assert all(after.kind in ("action", "dialogue") for line, after in pairwise(short) if line.kind == "heading")


@pytest.mark.parametrize("name", NAMES)
def test_each_length_is_part_of_the_longer_one_and_stands_by_itself(name):
    table = played(name)
    for cut in CUTS:
        full, highlights, trailer = (table.script(cut, length=length).lines for length in LENGTHS)
        check_nothing_hangs_in_the_air(full, highlights)
        check_nothing_hangs_in_the_air(full, trailer)
        assert {line.id for line in trailer} < {line.id for line in highlights}
        assert letters(highlights) / letters(full) > 0.15
        assert rows(highlights) < max(rows(full) / 2, 2 * lengths.PAGE)
        assert letters(trailer) < 2500
        assert all(line in highlights for line in full if line.event and line.event.weight == Weight.DECISIVE)
        endings = [line for line in full if line.event and line.event.what == "ending"]
        assert all(line in trailer for line in endings)
        assert rows(trailer) <= lengths.PAGE


@pytest.mark.parametrize("save", sorted((DATA / "format-1").glob("*.cinecore")), ids=lambda save: save.stem)
def test_an_old_save_has_three_lengths(save, tmp_path):
    with cinecore.open(shutil.copy(save, tmp_path)) as table:
        full, highlights, trailer = ([line for line in table.script(length=length) if line.id] for length in LENGTHS)
    assert len(full) >= len(highlights) >= len(trailer) > 2
    assert len(full) > len(trailer) or rows(full) <= lengths.PAGE
    assert rows(trailer) <= lengths.PAGE
    check_nothing_hangs_in_the_air(full, highlights)
    check_nothing_hangs_in_the_air(highlights, trailer)


def test_every_format_and_the_command_line_have_the_length(tmp_path):
    table = played("cineplexity")
    full, trailer = table.script(), table.script(length="trailer")
    assert all(len(trailer.export(format)) < len(full.export(format)) for format in FORMATS)
    (tmp_path / "a.cinecore").write_bytes(table.to_bytes())
    result = CliRunner().invoke(main, ["export", str(tmp_path / "a.cinecore"), "--length=trailer", "--format=json"])
    log = json.loads(result.output)["log"]
    assert " ".join(row["text"] for row in log) == " ".join(line.text for line in trailer)
    with pytest.raises(cinecore.CinecoreError, match='no length "trailor"; did you mean'):
        table.script(length="trailor")


def test_the_tables_own_lines_and_its_marks_are_highlights_with_what_they_answer():
    table = played("hidden-roles")
    left_out = [
        line for line in table.script() if line.kind == "action" and line.text not in texts(table, "highlights")
    ]
    table.editor.insert(left_out[5].id, "Well, really.", speaker="Bo")
    table.editor.insert(left_out[9].id, "Pass the crisps.", speaker="Bo", aside="ooc")
    table.editor.reword(left_out[-5].id, "What really happened.")
    kept = table.script(length="highlights").lines
    [(answered, _)] = [pair for pair in pairwise(kept) if pair[1].text == "Well, really."]
    assert answered.id == left_out[5].id
    assert "What really happened." in " ".join(texts(table, "highlights"))
    assert "Pass the crisps." not in texts(table, "highlights")

    table.say("Cy", "Any more crisps?", "ooc")
    assert "Any more crisps?" not in texts(table, "highlights")
    table.mark()
    assert "Any more crisps?" in texts(table, "highlights")


def test_a_pin_keeps_a_line_in_or_out_and_can_be_taken_away():
    table = played("hidden-roles")
    before = {length: table.script(length=length).lines for length in LENGTHS}
    dull = next(line for line in before["full"] if line.kind == "action" and line not in before["highlights"])
    ending = next(line for line in before["trailer"] if line.event.what == "ending")
    table.editor.pin(dull.id)
    table.editor.pin(ending.id, "out")
    for length in ("highlights", "trailer"):
        assert (dull.text in texts(table, length), ending.text in texts(table, length)) == (True, False)
    assert texts(table, "full") == [line.text for line in before["full"]]
    table.editor.undo()
    table.editor.pin(dull.id, None)
    assert table.script(length="trailer").lines == before["trailer"]
    with pytest.raises(cinecore.Refused, match='"in" or "out", not "up"'):
        table.editor.pin(dull.id, "up")


def told(text, weight=Weight.ORDINARY, kind="action", **more):
    return Line(kind=kind, text=text, event=Event(what="deed", weight=weight), **more)


def trailer_of(*paragraphs):
    filler = [[told("Filler.", Weight.NOTABLE)] for _ in range(100)]
    chosen = lengths.at_length([*filler, *paragraphs, [told("Later.", kind="heading")], *filler], "trailer", {})
    return [paragraph[0].text for paragraph in chosen if paragraph[0].text not in ("Filler.", "Later.")]


def test_a_pin_counts_for_its_paragraph_and_for_what_hangs_on_it():
    claim, doubt, proof = told("Claim."), told("Doubt.", answers=True), told("Proof.", Weight.DECISIVE, answers=True)

    def pinned(line, pin):
        return line.model_copy(update={"pin": pin})

    assert trailer_of([claim]) == []
    assert trailer_of([claim, pinned(doubt, "in")]) == ["Claim."]
    assert trailer_of([claim], [doubt], [proof]) == ["Claim.", "Doubt.", "Proof."]
    assert trailer_of([claim, pinned(doubt, "out")], [proof]) == []
    assert trailer_of([pinned(claim, "out")], [pinned(doubt, "in")]) == ["Claim.", "Doubt."]
    heading = told("INT. A", kind="heading")
    assert trailer_of([pinned(heading, "in")], [claim]) == ["INT. A", "Claim."]
    assert trailer_of([pinned(heading, "in")]) == []
    assert trailer_of([pinned(heading, "out")], [told("Death.", Weight.DECISIVE)]) == []


def test_a_trailer_has_one_page_however_many_games_the_save_holds_and_spans_them():
    table, game, rng = played("cineplexity"), find_game("cineplexity"), Random(1)
    for _ in range(7):
        table.play(Start())
        while not table.view().ending:
            table.play(game.bot(table.view, rng))
    trailer = table.script(length="trailer").lines
    assert rows(trailer) <= lengths.PAGE
    assert {1, 8} < {line.reel for line in trailer if line.kind == "action"}


def test_a_short_night_has_its_whole_page():
    table = on_set()
    for number in range(4):
        table.say("Ana", f"Line {number}.")
    assert texts(table, "trailer") == texts(table, "full")


def test_the_order_of_worth_is_pins_marks_speech_turns_of_fortune_and_then_the_narrator():
    def kept(room):
        long = " word" * 70
        paragraphs = [[told("Opening."), told("", runs_on=True)]] + [
            [line.model_copy(update={"text": line.text + long, "id": number})]
            for number, line in enumerate(candidates, 1)
        ]
        with patch.object(lengths, "PAGE", 2 + 8 * room):
            chosen = lengths.at_length(paragraphs, "trailer", {3: 1, 4: 2})
        return {paragraph[0].text.split()[0] for paragraph in chosen} - {"Opening."}

    candidates = [told("narrated"), told("fortune", Weight.DECISIVE), told("marked"), told("cheered")]
    candidates += [told("pinned", pin="in"), told("retold", reworded=True)]
    order = ["pinned", "cheered", "marked", "retold", "fortune", "narrated"]
    assert [kept(room) for room in range(1, 7)] == [set(order[:room]) for room in range(1, 7)]


def test_the_explanation_of_the_rules_stays_out_of_a_trailer():
    table = played("hidden-roles", 3)
    assert [any("secret trade" in text for text in texts(table, length)) for length in LENGTHS] == [True, True, False]


def test_an_empty_script_has_every_length():
    table = cinecore.new("cinemania", ["Ana"])
    assert [texts(table, length) for length in LENGTHS] == [[], [], []]


def test_the_trailer_has_a_line_that_was_recorded():
    table = played("hidden-roles", 30)
    table.editor.reword(table.record("Ana", as_wav(tone(1))), "I was never here.")
    game = find_game("hidden-roles")
    rng = Random(1)
    while not table.view().ending:
        table.play(game.bot(table.view, rng))
    assert "I was never here." in texts(table, "trailer")
