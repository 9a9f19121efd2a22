import csv
import io
import itertools
import json
import re
from html import unescape

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader
from screenplay_tools.fdx.parser import Parser

import cinecore
from cinecore.app.common.call_sheet import as_printout, call_sheet
from cinecore.app.screens import screens
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.script.export import FORMATS, Script
from cinecore.script.formats import html
from cinecore.script.lines import Line
from cinecore.script.paper.typeset import MissingCharacters

NASTY = [
    "**bold** _it_ `code` [a](http://x.invalid) ![](y) <b>&amp;</b> ]]> | ~~s~~",
    '#set page(width: 1pt) $x^2$ @ref \\ // /* */ "q" -- ...',
    "=SUM(A1:A9)",
    "- 1. # > +",
]
INCHES = {"heading": 1.5, "action": 1.5, "dialogue": 2.5, "aside": 3.1, "cue": 3.7}


@pytest.fixture
def script():
    table = cinecore.new("cinemania", ["Ana"])
    for text in NASTY:
        table.say("=Bo<i>", text, "a & b")
        table.say("", text)
    return table.script()


def rows_of(pdf):
    """For each page, each row's distance from the left edge in inches, and its text."""
    pages = []
    for page in PdfReader(io.BytesIO(pdf)).pages:
        rows = []

        def note(text, cm, tm, *font, rows=rows):
            if text.strip():
                rows.append((round((cm[4] + tm[4]) / 72, 1), text.strip()))

        page.extract_text(visitor_text=note)
        pages.append(rows)
    return pages


def squeezed(text):
    return "".join(text.split())


def test_markup_stays_text_in_markdown_html_and_text(script):
    for page in (MarkdownIt("gfm-like", {"linkify": False}).render(script.export("md").decode()), html.write(script)):
        assert not re.search("<(a|b|i|img|code|s|ol|table)[ >]", page)
        assert all(unescape(page).count(text) == 2 for text in NASTY)
    assert all(squeezed(str(script)).count(squeezed(text)) == 2 for text in NASTY)


def test_an_outside_reader_opens_the_fdx(script):
    read = Parser().parse(script.export("fdx").decode()).elements
    assert [type(part).__name__ for part in read[:4]] == ["Character", "Parenthetical", "Dialogue", "Action"]
    assert (read[0].name, read[1].text) == ("=BO<I>", "a & b")
    assert [part.text for part in read[2::4]] == [part.text for part in read[3::4]] == NASTY


def test_the_log_has_bookkeeping_and_no_formulas(script):
    data = script.export("csv")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    logged = [row["text"] for row in json.loads(script.export("json"))["log"]]
    assert (logged[1], logged[2::2], len(rows)) == ("Ana joins the troupe", NASTY, len(logged))


def test_markup_stays_text_in_the_pdf(script):
    page = squeezed("".join(text for _, text in rows_of(script.export("pdf"))[1]))
    assert all(page.count(squeezed(text)) == 2 for text in NASTY)


@pytest.mark.parametrize("name", NAMES)
def test_every_line_of_every_game_is_in_the_pdf_at_its_indent(name):
    game = find_game(name)
    table = played_by_bots(game, bot_names(game.usual_players), 2, {})
    table.say("Ana", "Was that all right?", "quietly")
    script = table.script("directors")
    assert all(script.export(format) for format in FORMATS)
    title_page, *pages = rows_of(script.export("pdf", paper="a4"))
    assert title_page[0][1] == script.title.upper()
    assert [page[0][1] for page in pages[1:]] == [f"{number}." for number in range(2, len(pages) + 1)]
    at = dict.fromkeys(INCHES.values(), "")
    for inches, text in (row for page in pages for row in page):
        at[inches] = at.get(inches, "") + squeezed(text).upper()
    for line in script:
        for kind, text in {line.kind: line.text, "cue": line.speaker, "aside": line.aside}.items():
            assert kind not in INCHES or squeezed(text).upper() in at[INCHES[kind]]


def test_no_heading_or_cue_is_left_at_a_pages_foot_and_a_split_speech_says_so():
    lines = []
    for number in range(90):
        lines += [Line(kind="heading", text=f"INT. ROOM {number}")] * (number % 3 == 0)
        lines.append(
            Line(kind="dialogue", speaker="Ana", aside="softly" * (number % 2), text="word " * (number * 7 % 60 + 1))
        )
    lines.append(Line(kind="dialogue", speaker="Bo", text="x" * 5000))
    pages = rows_of(Script(title="Long", lines=lines).export("pdf"))[1:]
    for page, following in itertools.pairwise(pages):
        assert page[-1][0] == INCHES["dialogue"] or page[-1][1] == "(MORE)"
        assert (page[-1][1] == "(MORE)") == following[1][1].endswith("(CONT'D)")
    assert sum(text.count("x") for page in pages for _, text in page) == 5000
    assert max(len(text) for page in pages for inches, text in page if inches == INCHES["dialogue"]) == 35


def test_an_empty_script_is_a_title_page():
    assert len(rows_of(cinecore.new("cinemania", ["Ana"]).script().export("pdf"))) == 1


def test_a_character_that_no_font_has_is_named():
    script = Script(title="Odd", lines=[Line(kind="action", text="Fine: é ♦. Not fine: \u0378.")])
    with pytest.warns(MissingCharacters, match=r"^No installed font has . \(U\+0378 unnamed\), so"):
        assert script.export("pdf").startswith(b"%PDF")


@pytest.mark.parametrize("name", NAMES)
def test_every_printout_has_its_slips(name):
    game = find_game(name)
    table = played_by_bots(game, bot_names(game.usual_players), 1, {}, game.demo_moves)
    printouts = screens(name).printouts(table)
    assert printouts
    for printout in (*printouts, as_printout(table, call_sheet(table))):
        pages = PdfReader(io.BytesIO(printout.pdf())).pages
        text = squeezed("".join(page.extract_text() for page in pages))
        assert len(pages) == -(-len(printout.slips) // (printout.columns * printout.rows))
        assert all(squeezed(slip.title) in text for slip in printout.slips)


@pytest.mark.parametrize("format", [format for format in FORMATS if format != "pdf"])
def test_no_secret_reaches_the_theatrical_cut_even_among_the_bloopers(format):
    table = played_by_bots(find_game("hidden-roles"), bot_names(5), 3, {}, 150)
    for _ in range(100):
        table.undo()
    secret = [entry for entry in table.script("directors").log if entry.line.secret]
    assert any(entry.undone for entry in secret)

    def leaked(cut):
        text = re.sub(r"\W", "", table.script(cut, bloopers=True, totals=True).export(format).decode())
        return [entry for entry in secret if re.sub(r"\W", "", entry.line.text) in text]

    is_a_log = format in ("csv", "json")
    assert leaked("theatrical") == []
    assert {entry for entry in secret if is_a_log or entry.line.kind != "log"} <= set(leaked("directors"))
