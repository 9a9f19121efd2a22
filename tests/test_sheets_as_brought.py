"""Rosters and film lists as people bring them: from a form, from a workbook, or typed as a list."""

import io
import zipfile
from datetime import date, time

import openpyxl
import pytest

from cinecore.basics.errors import BadFile
from cinecore.core.catalogue import kinds_of_file
from cinecore.files import Source
from cinecore.files.check import understand
from cinecore.files.spreadsheet import lay_out, read_rows
from cinecore.games.studio13 import Roster
from tests.support import DATA, within

SHEETS = DATA / "sheets"
STATS = "action,crime,horror,romance,scifi"


def read(name, data=None):
    """What was understood, row by row, and each warning from its line on."""
    if data is None:
        data = (SHEETS / name).read_bytes()
    reading = understand(Source.of(name, data.encode() if isinstance(data, str) else data), kinds_of_file)
    [rows] = reading.content.model_dump().values()
    return rows, [str(doubt).removeprefix(f"{name}:") for doubt in reading.doubts]


def films(name, data=None):
    rows, warnings = read(name, data)
    return [(row["title"], row["year"]) for row in rows], warnings


def workbook(*sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet{number}")
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def assert_warns(warnings, *starts):
    assert len(warnings) == len(starts), warnings
    for warning, start in zip(warnings, starts, strict=True):
        assert warning.replace(" warning:", "").startswith(start)


BUCK = {"name": "Buck", "player": "Bo", "action": 1, "scifi": 5, "npc": False}
STUNTS = "Stunts (+2 Action)"
ASSUMED = "2: this file is not UTF-8, so it was read as Windows-1252"


@pytest.mark.parametrize(
    ("name", "expected", "warnings"),
    [
        (
            "powers.csv",
            [
                {"powers": [STUNTS, "Tall, dark and handsome (+2 Romance)"], "flaws": []},
                {"name": "Zora", "powers": [], "flaws": []},
            ],
            [],
        ),
        (
            "form.csv",
            [BUCK | {"powers": [STUNTS], "flaws": ["Vain (-1 Romance)"], "notes": "Afraid of horses"}],
            ['1: the column "Timestamp" is passed over'],
        ),
        ("numbered-columns.csv", [{"powers": [STUNTS, "Patter (+1)"], "flaws": ["Vain (-1)"], "experience": 1500}], []),
        ("checkboxes.csv", [BUCK], []),
        ("imdb.tsv", [{"title": '"Crocodile" Dundee', "year": 1986}], ["1: the column"] * 4),
        ("titles.txt", [{"title": "Alien"}, {"title": "I, Tonya"}, {"title": "The Third Man"}], []),
        ("windows-1252.csv", [{"name": "RENÉ’S MUM", "player": "José"}], [ASSUMED]),
        ("cyrillic.csv", [{"year": 1979}], [ASSUMED]),
    ],
)
def test_everyday_files(name, expected, warnings):
    rows, warned = read(name)
    assert len(rows) == len(expected)
    assert within(expected, rows)
    assert_warns(warned, *warnings)


@pytest.mark.parametrize(
    ("name", "text", "expected", "warnings"),
    [
        ("a.txt", "1. Alien\n2. 1917\n", [("Alien", None), ("1917", None)], []),
        ("a.txt", "- Alien\n- Up\n", [("Alien", None), ("Up", None)], []),
        ("a.txt", '"Crocodile" Dundee\nUp\n', [('"Crocodile" Dundee', None), ("Up", None)], []),
        (
            "a.txt",
            "I, Tonya\nGood Night, and Good Luck\n",
            [("I, Tonya", None), ("Good Night, and Good Luck", None)],
            [],
        ),
        ("a.csv", "Alien,1979\nUp,2009\n", [("Alien", 1979), ("Up", 2009)], ["1: no header was found"]),
        ("a.txt", "Alien\nUp\nFilm\nHeat\n", [("Heat", None)], ["1: all above the header in line 3"]),
        ("a.txt", "Alien\nFilm (1965)\nUp\n", [("Up", None)], ["1: all above the header in line 2"]),
        ("a.csv", "Films (2026)\nTitle\nUp\n", [("Up", None)], []),
        ("a.csv", "title,year\nI, Tonya\nUp,n/a\n", [("I", None), ("Up", None)], ['2: "Tonya" is not a year']),
        ("a.csv", "Film name,Release date\nUp,29/05/2009\n", [("Up", 2009)], []),
        ("a.csv", "title,,year\nUp,seen,2009\n", [("Up", 2009)], ["1: a column with no heading"]),
        ("a.txt", "| Title | Year |\n|---|:---:|\n| Up | 2009 |\n", [("Up", 2009)], []),
        ("a.csv", 'title,year\n"Up,2009\nHeat",1995\n', [("Up,2009 Heat", 1995)], ['2: the "title" runs over']),
    ],
)
def test_film_lists(name, text, expected, warnings):
    found, warned = films(name, text)
    assert found == expected
    assert_warns(warned, *warnings)


@pytest.mark.parametrize(
    ("more", "cells", "expected", "warnings"),
    [
        ("Your name,Player", "Bob,Bo", {"player": "Bo"}, ['1: the column "Your name"']),
        ("Notes,Notes", "a,b", {"notes": "a"}, ['1: the column "Notes"']),
        ("Damage,Away", "d6,5 May", {"damage_marked": None}, ['1: the column "Damage"', '1: the column "Away"']),
        ("Experience points", "lots", {"experience": None}, ['2: a cell is passed over: "experience" must be']),
        ("xp", "1.500", {"experience": 1500}, []),
        ("xp", "１２", {"experience": 12}, []),
        ("xp", "1 500", {"experience": 1500}, []),
        ("xp", "2.000", {"experience": 2}, ['2: "2.000" is read as 2']),
        ("drama,xp", '"2,00",2E+00', {"drama": 2, "experience": 2}, []),
        ("Power #1,Power #2", "None,Luck+1", {"powers": ["Luck (+1)"]}, []),
        ("powers", "Flight", {"powers": ["Flight (+0)"]}, ['2: the power "Flight" has no number, and counts as +0']),
        ("powers", "Flight (no bonus)", {"powers": ["Flight (+0)"]}, []),
        ("powers", '"Flight, Luck"', {"powers": ["Flight (+0)", "Luck (+0)"]}, ["2: the power"] * 2),
        ("powers", '"Flight, Luck (+1)"', {"powers": ['"Flight, Luck" (+1)']}, ['2: "Flight, Luck" is read as one']),
        ("powers", "Stunts [+2 to action]. ", {"powers": [STUNTS]}, []),
        ("powers", '"Stunts (+2, Action)"', {"powers": [STUNTS]}, []),
        ("powers", "Stunts Action +2", {"powers": ["Stunts Action (+2)"]}, ['2: the power "Stunts Action" is read as']),
        ("flaws", "Vain", {"flaws": ["Vain (-1)"]}, ['2: the flaw "Vain" has no number, and counts as −1']),
        ("Props", "Sword; Hat (Lost)", {"props": ["Sword", "Hat (lost)"]}, []),
        ("Props", '"Sword, hat"', {"props": ['"Sword, hat"']}, ['2: "Sword, hat" is read as one prop']),
    ],
)
def test_a_rosters_columns(more, cells, expected, warnings):
    [row], warned = read("a.csv", f"name,{STATS},{more}\nBuck,1,2,3,4,5,{cells}\n")
    assert within(expected, row)
    assert_warns(warned, *warnings)


def test_a_forms_questions_are_headings():
    grid = ",".join(f"Rate them [{stat}]" for stat in STATS.split(","))
    [row], warned = read("a.csv", f"What's your name?,What is your character's name? *,{grid}\nBo,Buck,1,2,3,4,5\n")
    assert within(BUCK, row)
    assert warned == []


def test_a_column_can_be_assigned():
    source = Source.of("a.csv", b"Figur,Spieler,action,crime,horror,romance,scifi,Dram\nBuck,Bo,1,2,3,4,5,x\n")
    layout = lay_out(Roster.row, source)
    with pytest.raises(BadFile, match='no header row has a "name"'):
        read_rows(Roster, layout)
    reading = read_rows(Roster, layout.with_fields({0: "name", 1: "player"}))
    assert within(BUCK, reading.content.characters[0].model_dump())
    assert list(map(str, reading.doubts)) == ['a.csv:1: warning: the column "Dram" is passed over']


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_a_table_with_an_unknown_header_is_not_taken_for_a_list_of_titles(name):
    with pytest.raises(BadFile, match="no header row"):
        read(name, "Figur\tSpieler\nBuck\tBo\n")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_gives_what_its_cells_show(suffix):
    found, warnings = films(f"films.{suffix}")
    assert found == [("1917", 2019), ("Alien", 1979), ("Сталкер", 1979), ("Heat", None), ("Up", None)]
    assert_warns(warnings, *["7: cell B7 has an error"] if suffix == "xlsx" else [])


def test_a_workbook_reads_like_the_same_rows_in_csv():
    rows = [
        ["Autumn"],
        [],
        [None, "Name", "NPC", *STATS.split(",")],
        [None, 47, True, 1, 2.0, "3", 4, 5],
        [None, None, False],
    ]
    assert read("misnamed.xls", workbook(rows)) == read("a.csv", f"Autumn\n\nname,npc,{STATS}\n47,yes,1,2,3,4,5\n")


def test_what_a_spreadsheet_made_of_a_title():
    rows = [["title", "year"], [time(3, 10), date(2007, 9, 7)], [date(2002, 9, 11), "=2000+2"], [9.5, 1986]]
    found, warnings = films("a.xlsx", workbook(rows))
    assert found == [("3:10", 2007), ("2002-09-11", None), ("9.5", 1986)]
    assert_warns(warnings, "3: cell B3 has an error, or a formula with no value", '3: the title "2002-09-11" is a date')


def test_the_sheet_with_the_best_header_is_read_and_the_others_are_named():
    def change(book):
        book["Sheet1"].sheet_state = "hidden"
        book["Sheet3"].merge_cells("B2:B3")

    cast = [["name", "player", *STATS.split(",")], ["Buck", "Bo", 1, 2, 3, 4, 5], ["Rex", None, 1, 2, 3, 4, 5]]
    rows, warnings = read("a.xlsx", workbook(cast[:2], [["Name"], ["Read me"]], cast, [], change=change))
    assert [(row["name"], row["player"]) for row in rows] == [("Buck", "Bo"), ("Rex", "Bo")]
    assert_warns(warnings, '1: only the sheet "Sheet3" is read, and not "Sheet2" or "Sheet1"')


def far_cell(cell):
    return lambda: workbook([["title"], ["Up"]], change=lambda book: book["Sheet1"].__setitem__(cell, "x"))


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("xl/sharedStrings.xml", b" " * 101_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        *((f"locked.{suffix}", None, "is protected by a password") for suffix in ("xlsx", "xls", "ods")),
        *((f"far.{suffix}", None, "has a cell far from the rest") for suffix in ("xls", "ods")),
        *((f"{cell}.xlsx", far_cell(cell), "far from the rest") for cell in ("XFD1048576", "Z1048576", "A300000")),
        ("bomb.xlsx", bomb, "too large once it is unpacked"),
        ("cut.xlsx", lambda: (SHEETS / "films.xlsx").read_bytes()[:-300], "is damaged"),
        ("cut.xls", lambda: (SHEETS / "films.xls").read_bytes()[:2000], "is damaged"),
        ("page.xls", lambda: b"<html>\n<table>\n", "is not a workbook"),
        ("blank.xlsx", lambda: workbook([]), "the file is empty"),
        ("nothing.xlsx", bytes, "the file is empty"),
    ],
)
def test_a_bad_workbook_is_refused_with_the_cause(name, make, cause):
    with pytest.raises(BadFile, match=f"^{name}:1: .*{cause}"):
        read(name, make() if make else None)


def test_a_workbook_is_not_called_damaged_when_its_reader_fails(monkeypatch):
    def of_another_version(book):
        raise TypeError("no such option")

    monkeypatch.setattr("python_calamine.load_workbook", of_another_version)
    monkeypatch.setattr("cinecore.basics.worker.Worker.run", lambda worker, task: task())
    with pytest.raises(BadFile, match=r"reads workbooks has failed \(TypeError: no such option\)"):
        read("fresh.xlsx", workbook([["Title"], ["Jaws"]]))
