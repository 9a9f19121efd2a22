import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cinecore.basics.errors import BadFile
from cinecore.files import Source
from cinecore.files.source import MAX_BYTES
from cinecore.files.spreadsheet import Row, Spreadsheet, read_sheet, write_sheet


class Prop(Row):
    name: str
    count: int = 1


class Props(Spreadsheet):
    row = Prop
    props: list[Prop]


def read(data, name="props.csv"):
    source = Source.of(name, data if isinstance(data, bytes) else data.encode())
    return [(prop.name, prop.count) for prop in read_sheet(Props, source).content.props]


CLEAN = 'name,count\n"Épée, blunt",2\nHat,1\n'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        gzip.compress(CLEAN.encode(), mtime=0),
        "sep=;\nNAME;Count\nÉpée, blunt;2\nHat;\n",
        "Props, by name\n\n\tCount\tName\tShelf\n\t2\tÉpée, blunt\tB\n\t\t\t\n\t1.0\tHat\n",
        'name , count\n "Épée, blunt" , 2\nname , count\nHat\n',
    ],
    ids=range(8),
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(data):
    assert read(data) == [("Épée, blunt", 2), ("Hat", 1)]


def test_in_a_single_column_a_comma_is_only_a_comma():
    assert read('name\nHat, tall\n"Hat, flat"\n') == [("Hat, tall", 1), ("Hat, flat", 1)]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ('Props\nname,count\n"Tall\nhat",1\n\nCane,few\n', ':6: "count" must be a whole number, not "few"'),
        ("name,count\nHat, tall,1\n", ":2: there are too many cells"),
        ('name,count\n"Hat,1\nCane,2\n', ":2: a quote is not closed"),
        ("name,cont\nHat,2\n", ':1: unknown column "cont"; did you mean "count"'),
        ("name,count,Count\nHat,1,2\n", ':1: two columns give the "count"'),
        ("name,count\n,2\n", ':2: "name" is missing'),
        ("Hat,2\n", ':1: no header row has a "name" column'),
        ("name,count\n", ":1: there must be 1 to"),
        (gzip.compress(b"a" * 2 * MAX_BYTES, mtime=0), ":1: the file is larger than 10 MB"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], ":1: this gzip file is damaged"),
        (b"PK\x03\x04\x14\x00", ":1: this file is damaged, or is not a workbook"),
        (f"name\nHat\n{'x' * 200_000}\n", ":3: a cell is too long"),
        (f'name,count\nHat,1\n"{"x" * 200_000}",1\n', ":3: a cell is too long"),
        ('name,count\n"Hat,1\n' + "Cane,2\n" * 30_000, ":2: a quote is not closed"),
    ],
    ids=range(14),
)
def test_a_fault_is_named_with_its_line(data, fault):
    with pytest.raises(BadFile, match=f"^props.csv{fault}"):
        read(data)


def test_text_never_runs_as_a_formula_but_numbers_stay_numbers():
    written = write_sheet(["name", "count"], [["=1+1", -2], ["\t@x", 0]])
    assert written == "\ufeffname,count\r\n'=1+1,-2\r\n'\t@x,0\r\n".encode()


@given(st.text("=+-@'\",;a ", min_size=1).filter(lambda name: name == name.strip()))
def test_what_is_written_reads_back_equal(name):
    assert read(write_sheet(["name", "count"], [[name, -1]])) == [(name, -1)]
