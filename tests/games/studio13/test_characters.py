from datetime import date

import pytest

import cinecore
from cinecore.basics.errors import BadFile
from cinecore.core.catalogue import kinds_of_file
from cinecore.files import Source
from cinecore.files.check import understand
from cinecore.games.studio13 import (
    AwardExperience,
    Comeback,
    DateChronicle,
    Death,
    EditSheets,
    HandBack,
    ImportRoster,
    Join,
    Leave,
    Lend,
    MarkDamage,
    Override,
    Plain,
    Remove,
    Roster,
    Settle,
    Side,
    SpendExperience,
)
from cinecore.games.studio13.rules.experience import awards_due
from cinecore.games.studio13.rules.roster import sample_cast
from tests.games.studio13.stage import character, chronicle, log
from tests.support import refused

HEADER = "name,action,crime,horror,romance,scifi,powers\n"
CLEAN = f"{HEADER}Zoë,1,2,3,4,5,Stunts (+2 Action)\nBo,3,3,3,3,3,\n"


def read(data, name="roster.csv"):
    return understand(Source.of(name, data if isinstance(data, bytes) else data.encode()), kinds_of_file).content


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace(",", ";"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(HEADER, "Character,ACTION,Crime,Horror,Romance,Sci-Fi,Powers\n"),
        CLEAN.replace("\n", "\n,,,,,,\n\n"),
        f"Autumn roster,,,,,,\n\n{CLEAN}",
    ],
    ids=["semicolons", "mark", "windows", "unicode text", "headers", "empty rows", "title"],
)
def test_a_roster_reads_the_same_however_it_was_saved(data):
    assert read(data).model_dump_json() == read(CLEAN).model_dump_json()


@pytest.mark.parametrize(
    ("cell", "powers"),
    [
        ("Stunts +2 action, Ray gun (Sci-Fi +1); Luck", ["Stunts (+2 Action)", "Ray gun (+1 SciFi)", "Luck (+0)"]),
        ("True Crime +1 | Fencing: Action +2", ["True Crime (+1)", "Fencing (+2 Action)"]),
        ("Catch-22 (2)", ["Catch-22 (+2)"]),
        ("Flight (+0)", ["Flight (+0)"]),
        ("-", []),
    ],
)
def test_powers_are_read_as_people_write_them(cell, powers):
    assert list(map(str, read(f'{HEADER}Al,1,1,1,1,1,"{cell}"').characters[0].powers)) == powers


def test_yaml_may_spell_a_power_out():
    powers = "[{name: Stunts, stat: action, amount: 2}, {Luck: +1}, {name: Fly, amount: 0}]"
    text = f"characters:\n- {{name: Al, action: 1, crime: 1, horror: 1, romance: 1, Sci-Fi: 1, powers: {powers}}}"
    [sheet] = read(text, "cast.yaml").characters
    assert list(map(str, sheet.powers)) == ["Stunts (+2 Action)", "Luck (+1)", "Fly (+0)"]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Cy,6,1,1,1,1,", '"action" must be at most 5'),
        ("Cy,1,1,,1,1,", '"horror" is missing'),
        ("zoe,1,1,1,1,1,", 'two characters are named "Zoë"'),
        ("Cy,1,1,1,1,1,Flight (+3)", 'the power "Flight" must add 0, 1 or 2, not \\+3'),
        ("Cy,1,1,1,1,1,Flight (+1 Acton)", "cannot read the power"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, fault):
    with pytest.raises(BadFile, match=f"roster.csv:4: {fault}"):
        read(CLEAN + row)


@pytest.mark.parametrize("form", ["csv", "yaml"])
def test_an_exported_roster_imports_equal(form):
    table = chronicle(ImportRoster(roster=sample_cast()), Join(name="=No; 007"), Death(name="Cy"))
    exported = getattr(Roster.of(table.view().characters), f"to_{form}")()
    again = cinecore.new("studio13", roster=read(exported, f"cast.{form}"))
    assert again.view().characters == table.view().characters
    assert len(sample_cast().characters) == 12


def test_an_import_updates_known_names_and_keeps_their_marks():
    table = chronicle(MarkDamage(to="Bo"), ImportRoster(roster=read(CLEAN.replace("Bo", "BO"))))
    assert table.players == ["Ana", "BO", "Cy", "Zoë"]
    assert (character(table, "BO").crime, character(table, "BO").damage) == (3, 1)


def test_pools_start_as_the_settings_say():
    ana = character(cinecore.new("studio13", ["Ana"]), "Ana")
    assert (ana.determination_left, ana.drama_left) == (5, 3)
    assert character(chronicle(Join(name="Di"), determination=8), "Di").determination_left == 8


def test_a_bulk_edit_changes_only_its_cells_and_is_all_or_nothing():
    table = chronicle(MarkDamage(to="Ana"), Lend(prop="Hat", to="Rex"))
    refused(table, EditSheets(changes={"Ana": {"crime": 5}, "Bo": {"crime": 9}}), 'Bo: "crime" must be at most 5')
    refused(table, EditSheets(changes={"Ana": {"name": "rex"}}), "already someone")
    table.play(EditSheets(changes={"Ana": {"crime": 5, "flaws": None}, "Rex": {"name": "Roy", "npc": False}}))
    ana = character(table, "Ana")
    assert (ana.crime, ana.flaws, len(ana.powers), ana.damage) == (5, (), 2, 1)
    assert (table.players[-1], table.view().loans[0].to) == ("Roy", "Roy")


def test_only_a_gms_word_kills_and_the_dead_can_return():
    table = chronicle(MarkDamage(to="Ana", damage=99))
    assert character(table, "Ana").absence == "out of the scene"
    table.play(Death(name="Ana", how="the safe lands"))
    refused(table, Plain(side=Side(by="Ana"), against=1), "Ana is dead")
    table.play(Comeback(name="Ana"))
    assert (character(table, "Ana").absence, character(table, "Ana").damage) == ("", 0)


def test_any_number_can_be_overridden_and_is_logged():
    table = chronicle(
        Override(name="Ana", number="determination", value=2), Override(name="Ana", number="drama", value=7)
    )
    assert (character(table, "Ana").determination_left, character(table, "Ana").drama_left) == (2, 7)
    assert "Override: Ana's Drama set to 7" in log(table)
    refused(table, Override(name="Ana", number="scifi", value=6), "1 to 5")


def test_experience_comes_every_three_months_once_present_or_not():
    table, today = chronicle(Leave(name="Bo"), began=date(2025, 1, 31)), date(2025, 11, 1)
    assert awards_due(table.view(), today) == [date(2025, 4, 30), date(2025, 7, 31), date(2025, 10, 31)]
    table.play(AwardExperience(today=today))
    assert [one.experience for one in table.view().characters] == [9, 9, 9, 0]
    refused(table, AwardExperience(today=today), "No award is due")
    table.play(DateChronicle(began=date(2024, 1, 31)))
    refused(table, AwardExperience(today=today), "No award is due")


def test_awards_that_the_sheets_hold_already_are_not_made_again():
    table = chronicle(Override(name="Ana", number="experience", value=9), began=date(2025, 1, 31))
    table.play(AwardExperience(today=date(2025, 11, 1), on_the_sheets=True))
    assert character(table, "Ana").experience == 9
    table.play(AwardExperience(today=date(2026, 1, 31)))
    assert character(table, "Ana").experience == 12


def test_spending_experience_is_logged_with_a_reason():
    table = chronicle(Override(name="Ana", number="experience", value=3))
    refused(table, SpendExperience(by="Ana", experience=4, reason="Fencing"), "only 3 experience")
    refused(table, SpendExperience(by="Ana", experience=2, reason=""), "with a reason")
    table.play(SpendExperience(by="Ana", experience=2, reason="Fencing"))
    assert (character(table, "Ana").experience, log(table)[-1]) == (1, "Ana spends 2 experience: Fencing")


def test_a_borrower_answers_for_a_prop():
    table = chronicle(Lend(prop="Hat", to="Ana"), Lend(prop="Cane", to="Ana"), HandBack(prop="Cane"))
    refused(table, Lend(prop="hat", to="Bo"), '"Hat" is out with Ana')
    table.play(HandBack(prop="Hat", fate="damaged"))
    refused(table, Lend(prop="Hat", to="Bo"), "damaged by Ana")
    refused(table, Remove(name="Ana"), "still answers for Hat")
    for move in (Settle(prop="Hat"), Lend(prop="Hat", to="Bo"), Remove(name="Ana")):
        table.play(move)
    assert ([(loan.prop, loan.to) for loan in table.view().loans], table.players) == ([("Hat", "Bo")], ["Bo", "Cy"])


def test_a_player_speaks_as_their_character():
    table = chronicle()
    table.jot("rob: Is this my light?")
    assert list(table.script())[-1].speaker == "Bo"
