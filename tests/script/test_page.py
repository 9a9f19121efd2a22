"""The title page, what stands beside a name, secrets, banter and the closing credits."""

import io
import json

import pytest
from click.testing import CliRunner
from hypothesis import example, given
from pypdf import PdfReader
from screenplain.richstring import Bold
from screenplain.types import Action

import cinecore
from cinecore.cli import main
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.moves import PhoneLine
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.games.cinemania import EndMovie, Movie, OpenAuditions, PayExperience
from cinecore.games.hidden_roles import Rematch
from cinecore.script.export import Script
from cinecore.script.formats import html
from cinecore.script.lines import Line
from tests.games.cinemania.stage import CAST, act, at_the_inn, on_set
from tests.script.test_fountain import rows, texts
from tests.support import read_fountain, speeches, state_of, words_of


def pages(script):
    """The words of every format that is a page."""
    written = {format: script.export(format).decode() for format in ("fountain", "fdx", "md", "txt")}
    written["pdf"] = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(script.export("pdf"))).pages)
    written["html"] = html.write(script).replace("&#x27;", "'")
    return {format: " ".join(text.split()) for format, text in written.items()}


def hotel():
    return played_by_bots(find_game("hidden-roles"), bot_names(5), 1, {}, 30)


def test_the_logline_is_the_pitch_even_after_the_next_movie_and_can_be_changed():
    table = on_set(movie=Movie(title="One", pitch="A ship, and\nno crew", roles=list(CAST.values())))
    assert all("A ship, and no crew" in page for page in pages(table.script()).values())
    table.play(EndMovie())
    table.play(PayExperience())
    table.play(OpenAuditions(movie=Movie(title="Two", pitch="More rats", roles=list(CAST.values()))))
    assert [table.script(reel=reel).logline for reel in (1, 2)] == ["A ship, and no crew", "More rats"]
    table.editor.set_logline("Fewer rats", 2)
    table.editor.set_logline("", 1)
    assert [table.script(reel=reel).logline for reel in (1, 2)] == ["", "Fewer rats"]
    with pytest.raises(cinecore.Refused, match="400 characters"):
        table.editor.set_logline("x" * 401)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "cinemania"])
def test_a_game_with_no_movie_has_a_logline_that_its_opening_does_not_repeat(name):
    table = played_by_bots(find_game(name), bot_names(5), 1, {}, 10)
    assert table.script().logline == table.script("directors", length="trailer").logline
    assert len(table.script().logline) > 20
    assert table.script().logline not in " ".join(line.text for line in table.script())


def test_a_movie_with_no_pitch_has_no_logline():
    movie = Movie(
        title="T", roles=["Jim Hawkins", "Captain Smollett"], scenes=[{"heading": "INN", "description": "Fog."}]
    )
    assert at_the_inn(movie).script().logline == ""


def test_extensions_stand_beside_the_name_and_continued_is_worked_out():
    table = cinecore.new("cinemania", ["Ana", "Bo"])
    for typed in ("ana (o.s.): One", "ana (V.O., whispering): Two", "A door.", "ana (vo): Three", "A cat.", "bo: Four"):
        table.jot(typed)
    script = table.script()
    cues = [cue for cue, _ in speeches(script.export("fountain").decode())]
    assert cues == ["ANA (O.S.)", "ANA (V.O.)", "ANA (V.O.) (CONT'D)", "BO"]
    for page in pages(script).values():
        assert "ANA (V.O.) (CONT'D)" in page.upper().replace("**", "")
        assert ("(whispering)" in page, "(o.s.)" in page, page.count("CONT'D")) == (True, False, 1)
    table.editor.insert_before(script.lines[3].id, "INT. ELSEWHERE", kind="heading")
    assert "CONT'D" not in str(table.script())


def test_a_continued_speech_that_is_split_says_so_once():
    speech = Line(kind="dialogue", speaker="Ana", text="word " * 500)
    script = Script(title="T", lines=[speech, Line(kind="action", text="A pause."), speech])
    assert "(CONT'D) (CONT'D)" not in pages(script)["pdf"]


def test_secrets_stand_out_in_the_directors_cut_only():
    table = hotel()
    signs = {"fountain": "!**", "fdx": 'Style="Bold"', "md": "▌LIE", "txt": "[LIE]", "pdf": "LIE", "html": ">LIE<"}
    directors, theatrical = pages(table.script("directors")), pages(table.script())
    for format, sign in signs.items():
        assert (sign in directors[format], sign in theatrical[format]) == (True, False)


@given(texts)
@example("(")
def test_a_secret_comes_back_from_fountain_in_bold_with_the_same_words(text):
    lines = [Line(kind="action", text=text, secret=True), Line(kind="dialogue", speaker="A", text=text, secret=True)]
    written = Script(title="T", lines=lines).export("fountain").decode()
    action, _ = read_fountain(written)
    assert isinstance(action, Action)
    assert [words_of(row).strip() for row in action.lines] == rows(speeches(written)[0][1]) == rows(text)
    assert all(Bold in segment.styles for segment in action.lines[0].segments)


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        ("ana (ooc): Crisps?", "ELLEN HUTTER: Crisps?"),
        ("ana (O.O.C., chewing): Crisps?", "ELLEN HUTTER (chewing): Crisps?"),
        ("ana: ((Crisps?))", "ELLEN HUTTER: Crisps?"),
        ("((ana: Crisps?))", "ELLEN HUTTER: Crisps?"),
        ("((Crisps?))", "Crisps?"),
        (PhoneLine(by="Ana", text="((Crisps?))"), "ELLEN HUTTER: Crisps?"),
        (PhoneLine(by="Ana", text="(ooc) Crisps?"), "ELLEN HUTTER: Crisps?"),
    ],
)
def test_banter_is_quick_to_type_and_can_be_left_out(typed, row):
    table = on_set()
    table.jot(typed) if isinstance(typed, str) else table.play(typed)
    line = table.script().lines[-1]
    assert (line.on_one_row, line.banter) == (row, True)
    assert ("ANA (AT THE TABLE)" if line.speaker else "((Crisps?))") in str(table.script())
    assert b"Crisps" not in table.script(banter=False).export("txt") + table.script(banter=False).export("csv")


def test_a_line_is_made_banter_afterwards_and_a_flag_leaves_it_out(tmp_path):
    with on_set(path=tmp_path / "a.cinecore") as table:
        table.editor.make_banter(table.say("Ana", "Crisps?"))
        with pytest.raises(cinecore.Refused, match="Only action and dialogue"):
            table.editor.make_banter(table.script().lines[0].id)
    export = ["export", str(tmp_path / "a.cinecore"), "--format=json"]
    assert json.loads(CliRunner().invoke(main, export).output)["log"][-1]["banter"] is True
    without = json.loads(CliRunner().invoke(main, [*export, "--no-banter"]).output)
    assert "Crisps" not in str(without)


def test_a_closing_credit_stays_at_the_end_when_play_goes_on():
    table = on_set()
    editor = table.editor
    editor.insert(editor.lines()[0].number, "A Friday Picture", kind="credit")
    editor.insert(editor.lines()[-1].number, "Snacks by Di", kind="credit")
    act(table, "Ana", "9S")
    table.play(EndMovie())
    editor.insert(editor.lines()[-1].number, "Chairs by Bo", kind="credit")
    table.say("Ana", "One more thing.")
    for length in ("full", "highlights"):
        assert [line.text for line in table.script(length=length)][-2:] == ["Snacks by Di", "Chairs by Bo"]
    assert table.script().lines[1].text == "A Friday Picture"


def test_a_title_that_was_set_outlasts_a_rename_an_undo_a_rematch_and_a_reopening(tmp_path):
    with cinecore.new("hidden-roles", bot_names(5), path=tmp_path / "a.cinecore") as table:
        table.editor.set_title("Ours", 1)
        table.rename("Friday")
        table.play(Rematch())
        assert state_of(table).reel == 2
        assert table.script().lines[0].text == "OURS"
        assert table.script(reel=2).title != "Ours"
        table.editor.set_title("Ours Again", 2)
        table.undo()
        assert table.script().title == "Ours"
        table.play(Rematch())
    with cinecore.open(tmp_path / "a.cinecore") as table:
        assert [table.script(reel=reel).title for reel in (1, 2)] == ["Ours", "Ours Again"]
