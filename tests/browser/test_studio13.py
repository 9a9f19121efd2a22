import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

import cinecore
from cinecore.games.studio13 import Join, MarkDamage, Pass, Plain, Side
from tests.browser import harness
from tests.browser.harness import PHONE, button, cut_off, download, enter, fill, finish, press, settle, told

pytestmark = pytest.mark.slow

ROWS = ("Support", "Melee", "Range")
SIXTY = "\r\n".join(
    [
        "Autumn roster;;;;;;;;",
        "Name;NPC;Action;Crime;Horror;Romance;Sci-Fi;Row;Determination",
        *(f"Extra {n:02};;3;3;3;3;3;{ROWS[n % 3]};9" for n in range(1, 59)),
        "Zoë;;5;3;3;3;3;Range;9",
        "Rex;x;5;3;3;3;3;Melee;99",
    ]
).encode("cp1252")


def pick(page, *names):
    for name in names:
        page.get_by_label("Find", exact=True).fill(name)
        page.keyboard.press("Enter")
        settle(page)


def no_sideways_scroll(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def resolve_each_kind(page, meanwhile):
    result = page.locator(".s13-result")
    press(page, "Agreed, no roll")
    expect(result).to_have_text("Agreed, with no roll")
    pick(page, "zoe", "extra 01")
    press(page, "Real die")
    expect(page.locator(".s13-odds")).to_have_text("5 + die against 3: 5/6 (83%)")
    for kind, faces, words in [
        ("Plain", ["+"], "Mark Extra 01: 1 damage (8 left)"),
        ("Pure defence", ["-"], "Zoë fails: Action 5 − 1 rolled = 4 against 4"),
        ("Contest", ["blank", "++"], "stalemate"),
        ("Race", ["blank", "+"], "Extra 01 succeeds"),
        ("Crossed", ["blank", "++"], "Extra 01 fails"),
    ]:
        press(page, f"Kind: {kind}")
        if kind in ("Plain", "Crossed"):
            press(page, "Zoë: attack")
        press(page, "Roll")
        meanwhile()
        for face in faces:
            page.get_by_role("group", name="Question").get_by_role("button", name=face, exact=True).click()
            settle(page)
        expect(result).to_contain_text(words)
        assert no_sideways_scroll(page)


def play_a_round(page, totals, meanwhile):
    fill(page, "Goes for", "Extra 02")
    press(page, "Rex: stat: Action 5", "Add the intent", "Next phase")
    enter(page, "1", "Total")
    press(page, "Next phase", "Next phase")
    fill(page, "Who answers with", "Crime")
    press(page, *[] if totals < 20 else ["An attack from support"])
    page.get_by_label("Total", exact=True).focus()
    page.keyboard.type("4\n" * totals)
    meanwhile()
    settle(page)
    assert no_sideways_scroll(page)


def test_two_gms_run_a_night_of_sixty_from_their_phones(new_page, server):
    table = cinecore.new("studio13", path=server.data / "autumn.cinecore", seed=1)
    page, other = new_page(PHONE), new_page(PHONE)
    page.goto(f"{server.url}/characters")
    page.get_by_role("radio", name="Import, export").click()
    for data, words in (
        (SIXTY.replace(b"Rex;x;5", b"Rex;x;7"), "must be at most 5"),
        (SIXTY.replace(b"Name", b"Figur"), 'no header row has a "name" column'),
    ):
        page.locator("input[type=file]").set_input_files({"name": "cast.csv", "mimeType": "text/csv", "buffer": data})
        expect(page.get_by_text(words)).to_be_visible()
        expect(button(page, "Import")).to_be_disabled()
    harness.pick(page, "Figur", "Name")
    expect(page.get_by_text("It adds 60 characters")).to_be_visible()
    finish(page)
    assert table.players == []
    button(page, "Import").dblclick()
    told(page, "Imported 60 characters")
    table.undo()
    assert table.players == []  # the double click imported it once
    table.redo()
    assert "Zoë" in download(page, "Export as CSV").decode()

    other.goto(f"{server.url}/conflicts")
    press(other, "Panel: Nametags")
    pick(other, "extra 40")

    def meanwhile():
        button(other, "Extra 40 takes 1 damage").click()

    page.goto(f"{server.url}/conflicts")
    resolve_each_kind(page, meanwhile)

    page.goto(f"{server.url}/big-event")
    press(page, "Start the big event")
    play_a_round(page, 59, meanwhile)
    expect(page.get_by_role("heading", name="Everyone has gone")).to_be_visible()
    press(page, "Next phase", "End the round")
    expect(page.locator(".s13-result")).to_contain_text("Extra 02: 1 damage (8 left); Rex: 59 damage (40 left)")
    play_a_round(page, 3, meanwhile)
    expect(page.get_by_role("group", name="Support")).to_contain_text("16 of 19 to go")
    page.keyboard.type("9")
    table.play(Pass(by="Extra 12"))  # whoever was up goes by another way, while their total is being typed
    expect(page.get_by_label("Total", exact=True)).to_have_value("Extra 12 9")
    press(page, "Next phase", "End the round", "End the big event")

    settle(other)
    with table:
        damage = {one.name: one.damage for one in table.view().characters if one.damage}
    assert damage == {"Extra 01": 2, "Extra 02": 2, "Extra 40": 7, "Rex": 62}


def test_long_names_are_whole_on_a_phone_and_find_works_with_two_picked(new_page, server):
    names = ["Alexandria Montgomery-Fitzgerald", "Alexandria Montgomery-Fairweather", "Cy"]
    cinecore.new("studio13", names, path=server.data / "autumn.cinecore").close()
    page = new_page(PHONE)
    page.goto(f"{server.url}/conflicts")
    press(page, *(f"Pick {name}" for name in names[:2]))
    assert cut_off(page, ".s13-names button, .s13-name") == []
    expect(page.get_by_label("Pick Cy")).to_be_hidden()
    fill(page, "Find", "c")
    expect(page.get_by_label("Pick Cy")).to_be_visible()


def test_results_leave_most_of_a_phone_for_the_next_conflict(new_page, server):
    names = ["Ana Valentine", "Bo Halloran", "Cy Montgomery", "Di Marlowe"]
    with cinecore.new("studio13", names, path=server.data / "autumn.cinecore", seed=1) as table:
        page = new_page(PHONE)
        page.goto(f"{server.url}/conflicts")
        press(page, "Pick Ana Valentine", "Pick Bo Halloran", "Kind: Crossed")
        press(page, "Ana Valentine: attack", "Bo Halloran: attack", "Roll")
        for _ in range(3):
            table.play(Plain(side=Side(by=names[2], drama=True), against=Side(by=names[3]), attack=True))
    expect(page.get_by_role("log", name="Meanwhile")).to_contain_text("1 Drama spent (0 left)")
    expect(page.locator(".s13-result .bad")).to_be_in_viewport(ratio=1)
    expect(button(page, "Roll")).to_be_in_viewport()
    stuck = "all => all.filter(one => getComputedStyle(one).position == 'sticky').map(one => one.offsetHeight)"
    assert 0 < max(page.locator(".s13-results, .s13-roll").evaluate_all(stuck)) < PHONE["height"] / 4


def test_a_cell_is_saved_as_it_is_left_and_an_export_has_what_another_gm_has_done(page, server):
    with cinecore.new("studio13", ["Ana", "Bo"], path=server.data / "autumn.cinecore") as table:
        page.goto(f"{server.url}/characters")
        page.get_by_role("radio", name="Edit all").click()
        page.get_by_label("Ana: Name").fill("Annabel")
        page.keyboard.press("Tab")
        page.keyboard.type("Annie")  # in a row that still has the old name
        press(page, "Bo: NPC", "Bo: NPC")
        fill(page, "Bo: Action", 7)
        expect(page.locator(".notice")).to_contain_text("must be at most 5")
        expect(page.get_by_label("Bo: Action")).to_have_attribute("aria-invalid", "true")
        assert (table.players, table.view().character("Annabel").player) == (["Annabel", "Bo"], "Annie")

        page.get_by_role("radio", name="Import, export").click()
        expect(button(page, "Export as CSV")).to_be_visible()
        table.play(Join(name="Latecomer"))
        assert b"Latecomer" in download(page, "Export as CSV")


def test_between_games(page, server):
    began = date.today() - timedelta(days=100)
    with cinecore.new("studio13", ["Ana", "Bo"], path=server.data / "autumn.cinecore", began=began) as table:
        page.goto(f"{server.url}/characters")
        press(page, "The sheets have it already")
        assert table.view().character("Ana").experience == 0
        press(page, re.compile("^Undo: The sheets already hold the 3"), "Award the experience that is due")
        fill(page, "Prop", "Top hat")
        press(page, "Lend", "Lost: Top hat", "Panel: Experience")
        expect(page.get_by_text("3 experience. The next award")).to_be_visible()

        page.get_by_role("radio", name="Edit all").click()
        page.get_by_label("Ana: Name").fill("Annabel")
        table.play(MarkDamage(to="Ana"))
        page.get_by_role("radio", name="Sheets").click()
        fill(page, "Newcomer", "Cy")
        press(page, "Add a player", "Cy's horror on the sheet: more")
        fill(page, "Cy's powers on the sheet", "Scream (+2 Horror)")
        press(page, "Save the sheet")
        assert (table.view().character("Cy").horror, table.view().character("Cy").powers[0].amount) == (3, 2)
        page.get_by_role("radio", name="Props").click()
        expect(page.get_by_text("Top hat · Annabel")).to_be_visible()
        assert table.view().character("Annabel").damage == 1
