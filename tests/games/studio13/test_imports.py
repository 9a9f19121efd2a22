"""What an import changes, and that an export comes back whole."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cinecore
from cinecore import DIRECTOR
from cinecore.files import Source
from cinecore.files.spreadsheet import read_sheet
from cinecore.games.studio13 import (
    Death,
    EditSheets,
    HandBack,
    ImportRoster,
    Join,
    Leave,
    Lend,
    MarkDamage,
    Roster,
    SpendDrama,
)
from cinecore.games.studio13.rules.roster import sample_cast
from cinecore.games.studio13.screens import characters
from cinecore.games.studio13.terms import STATS
from tests.boards import Screen
from tests.games.studio13.stage import chronicle, log
from tests.support import refused

FIVE = ",".join(STATS)
REX = {"player": "Di", "npc": True, "powers": "Bite (+2 Horror)", "flaws": "Dim (-1)", "notes": "Is the killer."}


def importing(text, name="cast.csv"):
    return ImportRoster(roster=read_sheet(Roster, Source.of(name, text.encode())).content)


def with_rex():
    return chronicle(EditSheets(changes={"Rex": REX}), Lend(prop="Bone", to="Rex"))


@pytest.mark.parametrize(
    ("move", "changed"),
    [
        (importing(f"name,{FIVE}\nRex,5,3,3,3,3\n"), {"action": 5}),
        (importing("name,xp\nRex,7\n"), {"experience": 7}),
        (importing("characters: [{name: Rex, player: Ed}]", "cast.yaml"), {"player": "Ed"}),
        (importing("name,player,powers,xp\nRex,,,\n"), {"player": "", "powers": ()}),
    ],
)
def test_a_column_that_is_absent_changes_nothing_and_the_preview_tells_the_rest(move, changed):
    table = with_rex()
    before = table.view(DIRECTOR)
    assert [(change.name, change.field) for change in move.changes(before)] == [("Rex", field) for field in changed]
    table.play(move)
    after = table.view(DIRECTOR)
    assert (after.npcs, after.loans) == ([before.character("Rex").but(**changed)], before.loans)


def test_what_an_import_is_refused_for():
    table = with_rex()
    refused(table, importing("name,xp\nRexx,7\n"), 'nobody called "Rexx" yet, and a newcomer needs the five stats')
    refused(table, importing("name,props\nAna,bone\n"), '"bone" is with Rex already')
    refused(table, importing("name,flaws\nRex,Bite (-1)\n"), "a power and a flaw of the same name")
    table.play(importing("name,props\nAna,Bone\nRex,\n"))
    assert [(loan.prop, loan.to) for loan in table.view().loans] == [("Bone", "Ana")]


def test_a_roster_made_from_the_public_view_leaves_notes_and_props_alone():
    table = with_rex()
    before = table.view(DIRECTOR)
    table.play(importing(Roster.of(table.view().characters).to_csv().decode()))
    assert table.view(DIRECTOR) == before


def test_notes_are_the_gms_alone():
    table = with_rex()
    screen = Screen(table, characters.sheets)
    screen.press("Pick Rex", "Panel: Notes")
    screen.fill("Note on Rex", "Has a twin.")
    screen.press("Add the note")
    assert table.view(DIRECTOR).character("Rex").notes == "Is the killer.\nHas a twin."
    public = f"{table.view()} {table.view('Ana')} {log(table)} {table.script('directors', totals=True)}"
    assert "Bite" in public
    assert "killer" not in public
    assert "twin" not in public


TRAPS = [*"\"',;|()[]=+-@:#\n\t ", "(+2)", " +1", "(lost)", "None", "n/a", "FALSE", "---", "name", "Action", ", ", "“"]
LETTERS = st.characters(codec="utf-8", exclude_characters="\u200b\u202f")  # every reader takes these two for padding
texts = st.lists(st.sampled_from(TRAPS) | st.text(LETTERS, max_size=3), max_size=6).map("".join)


def powers(*amounts):
    power = {"name": texts, "amount": st.sampled_from(amounts), "stat": st.sampled_from([None, *STATS])}
    return st.lists(st.fixed_dictionaries(power), max_size=3)


@st.composite
def a_characters_moves(draw):
    name, prop = " ".join(draw(texts).split()), draw(texts)
    cells = {
        "player": texts,
        "notes": texts,
        "npc": st.booleans(),
        "crime": st.integers(1, 5),
        "experience": st.integers(0, 1_000_000),
        "row": st.sampled_from(["out", "range"]),
        "powers": powers(0, 1, 2),
        "flaws": powers(-1, -2),
    }
    edits = [(EditSheets, {"changes": {name: {field: draw(cell)}}}) for field, cell in cells.items()]
    deeds = [
        (Lend, {"prop": prop, "to": name}),
        (Lend, {"prop": draw(texts), "to": name}),
        (HandBack, {"prop": prop, "fate": draw(st.sampled_from(["lost", "damaged"]))}),
        (MarkDamage, {"to": name}),
        (SpendDrama, {"by": name, "reason": "a stunt"}),
        (Leave, {"name": name}),
        (Death, {"name": name}),
    ]
    return [(Join, {"name": name}), *edits, *(deed for deed in deeds if draw(st.booleans()))]


@settings(max_examples=60)
@given(st.lists(a_characters_moves(), min_size=1, max_size=3))
def test_any_roster_survives_export_and_import(cast):
    table = cinecore.new("studio13", ["Ana"])
    for kind, fields in (move for moves in cast for move in moves):
        with suppress(cinecore.Refused):
            table.play(kind(**fields))
    view = table.view(DIRECTOR)
    roster = Roster.of(view.characters, view.loans)
    for name, data in (("cast.csv", roster.to_csv()), ("cast.yaml", roster.to_yaml().encode())):
        reading = read_sheet(Roster, Source.of(name, data))
        again = cinecore.new("studio13", roster=reading.content).view(DIRECTOR)
        assert reading.doubts == ()
        assert again.characters == view.characters
        assert set(again.loans) == set(view.loans)
        assert list(ImportRoster(roster=reading.content).changes(view)) == []


def test_the_example_that_the_app_offers_gets_no_warning():
    for name, data in (("a.csv", sample_cast().to_csv()), ("a.yaml", sample_cast().to_yaml().encode())):
        reading = read_sheet(Roster, Source.of(name, data))
        assert (reading.content.model_dump(), reading.doubts) == (sample_cast().model_dump(), ())
