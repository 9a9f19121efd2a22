"""What every live screen promises, tried on Cinemania's."""

import http.client
import re

from playwright.sync_api import expect

import cinecore
from cinecore.core.simulation import bot_names
from cinecore.files.paths import shipped
from cinecore.games.cinemania import Cast, Deadlock, Oppose, Override, StartShooting
from tests.browser.harness import PHONE, address, button, enter, fill, fits_the_window, menu, press, settle
from tests.games.cinemania.stage import actor, on_set
from tests.games.hidden_roles.stage import dealt


def open_set(page, server):
    page.goto(f"{server.url}/on-set")
    settle(page)
    return page


def test_quick_clicks_all_count_and_a_double_click_counts_once(page, server, data):
    with on_set(Override(name="Ana", number="star_power", value=19), path=data / "a.cinecore") as table:
        open_set(page, server)
        button(page, "Ana takes a white chip").evaluate("""async (plus) => {
            for (let n = 0; n < 10; n++) { plus.click(); await new Promise((go) => setTimeout(go, 20)); } }""")
        expect(page.get_by_role("img", name="Ana: 13 white")).to_be_visible()
        button(page, "Next Scene").dblclick(delay=150)
        settle(page)
        assert table.view().scene_number == 2


def test_a_line_that_is_too_long_comes_back(page, server, data):
    on_set(path=data / "a.cinecore").close()
    line = open_set(page, server).get_by_label("Dialogue line")
    for length, words in ((10_001, "longer than 10,000"), (600_000, "far too long")):
        line.fill("x" * length)
        line.press("Enter")
        expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()
        assert len(line.input_value()) == length


def test_secrets_reach_the_page_only_when_asked_for(page, server, data):
    with on_set(real_cards=False, path=data / "a.cinecore") as table:
        card = actor(table, "Bo").hand[0]
    board = open_set(page, server).locator(".board")
    expect(board).not_to_contain_text(card)
    page.keyboard.press("h")
    press(page, "Bo takes a white chip")
    expect(board).not_to_contain_text(card)
    press(page, "Show secrets")
    expect(board).to_contain_text(card)
    page.keyboard.press("h")
    expect(board).not_to_contain_text(card)
    press(page, "Bo: no Ability", "More terms")
    fill(page, "Difficulty", 9)
    expect(board).to_contain_text(card)
    page.keyboard.press("h")
    expect(board).not_to_contain_text(card)
    press(page, "Ana: no Ability")
    expect(button(page, "Against: 9")).to_have_attribute("aria-pressed", "true")


def test_real_cards_a_contest_and_an_unclear_speaker_are_asked_about(page, server, data):
    on_set(path=data / "a.cinecore").close()
    open_set(page, server)
    press(page, "Bo: Fire poker", "Bo plays 7♦", "4♦")
    expect(page.locator(".result")).to_contain_text("7♦ + 4♦ (trump) = 11 against 5: success")
    press(page, "Ana: no Ability")
    press(page, "Against: Count Orlok")
    press(page, "Start the contest", "Ana's card is down", "Count Orlok's card is down", "9♠", "3♠")
    expect(page.locator(".result")).to_contain_text("Ellen Hutter wins.")
    enter(page, "c: Who, me?")
    press(page, "Cancel")
    expect(page.get_by_label("Dialogue line")).to_have_value("c: Who, me?")
    enter(page, "c: Who, me?")
    press(page, "Count Orlok")
    expect(page.get_by_role("log", name="Latest lines")).to_contain_text("OrlokWho, me?")
    expect(page.get_by_label("Dialogue line")).to_have_value("")
    button(page, "Ana drops a red chip").click(force=True)
    expect(page.locator(".notice")).to_contain_text("Ana has 0 red chips.")


def test_a_second_tab_follows_and_an_open_tab_outlives_the_server(new_page, server, data):
    on_set(path=data / "a.cinecore").close()
    first, second = open_set(new_page(), server), open_set(new_page(), server)
    second.get_by_label("Dialogue line").fill("half a thought")
    press(first, "Bo takes a red chip")
    expect(second.get_by_role("img", name="Bo: 1 red")).to_be_visible()
    expect(second.get_by_label("Dialogue line")).to_have_value("half a thought")
    second.reload()
    expect(second.get_by_label("Dialogue line")).to_have_value("half a thought")
    server.kill()
    server.start()
    with cinecore.open(data / "a.cinecore") as table:
        table.say("Cy", "Still here.")
    expect(first.get_by_role("log", name="Latest lines")).to_contain_text("Still here.")
    press(first, "Bo takes a red chip")
    expect(second.get_by_role("img", name="Bo: 2 red")).to_be_visible()


def test_six_players_fit_a_laptop_and_the_page_fits_a_phones_width(new_page, server, data):
    movie = shipped("cinemania", "movies", "dry-thunder.yaml")
    with cinecore.new("cinemania", bot_names(6), path=data / "a.cinecore", movie=movie, real_cards=True) as table:
        for name, role in zip(table.players, table.view().open_roles, strict=False):
            table.play(Cast(name=name, role=role.name))
        table.play(StartShooting())
    laptop, phone = open_set(new_page(), server), open_set(new_page(PHONE), server)
    press(laptop, "Ana: no Ability")
    press(phone, "Ana: no Ability")
    assert fits_the_window(laptop)
    assert phone.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_names_stay_text(page, server, data):
    name = "![](/x.png) <img src=/y> **b** :red[r] $x$"
    with on_set(path=data / "a.cinecore", name=name) as table:
        table.play(cinecore.Rename(name="Ana", to=name))
    for path in ("", "troupe", "auditions", "on-set", "script", "settings"):
        page.goto(f"{server.url}/{path}")
        expect(page.get_by_test_id("stMain")).to_contain_text(
            re.compile(r"!\[\]\(/x.png\) <img src=/y> \*\*b\*\* :.?red\[r\] \$x\$")
        )
        assert page.locator("img:not([src^='art/'])").count() == 0, path


def test_other_sites_are_turned_away(server):
    for headers in ({"Host": "example.invalid"}, {"Origin": "http://localhost:1"}):
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        connection.request("GET", "/_stcore/health", headers=headers)
        assert connection.getresponse().status == 403, headers


def test_choices_hold_through_a_contest_and_a_rename_and_keys_work_after_a_field(page, server, data):
    with on_set(real_cards=False, path=data / "a.cinecore") as table:
        press(open_set(page, server), "Bo: Fire poker")
        press(page, "Against: Count Orlok")
        press(page, "Start the contest")
        page.reload()
        press(page, "Count Orlok: Bite")
        menus = page.get_by_role("combobox", name=": Ability")
        assert [menu.input_value() for menu in menus.all()] == ["Fire poker", "Bite"]
        press(page, "Show Bo's hand")
        expect(page.locator(".odds")).to_have_count(3)
        table.play(Deadlock())  # as if from a phone: no hand may be left on this screen
        expect(page.get_by_text("Click an Ability of whoever acts")).to_be_visible()
        table.play(Oppose(by="Bo", rival="Ana"))
        expect(button(page, "Show Bo's hand")).to_be_visible()
        press(page, "Call a deadlock", "Ana: no Ability", "More terms")
        page.get_by_label("Against", exact=True).focus()
        page.keyboard.type("Knock")  # N would otherwise cut to the next Scene
        expect(page.get_by_label("Against", exact=True)).to_have_value("rival:Cy")
        fill(page, "Against", "The Movie")
        enter(page, "6", "Difficulty")
        page.keyboard.press("1")
        expect(page.locator(".result")).to_contain_text("against 6:")

        press(page, "More panels", "Panel: People")
        fill(page, "Actor", "Cy")
        enter(page, "Cyd", "New name")
        press(page, "Leaves")
        assert table.next_undo == "Cyd leaves"


def test_a_reload_keeps_this_tabs_save_and_back_leaves_the_page(page, server, data):
    on_set(path=data / "a.cinecore", name="Mine").close()
    page.goto(server.url)
    menu(page, "Stats")
    expect(page).to_have_url(address(server, "stats", "a.cinecore"))
    menu(page, "Settings")
    expect(page).to_have_url(address(server, "settings", "a.cinecore"))
    on_set(path=data / "b.cinecore", name="Newer").close()
    page.reload()
    expect(page.get_by_role("heading", name="Settings of Mine")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Stats of Mine")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Resume Newer").click()
    expect(page).to_have_url(address(server, "play", "b.cinecore"))


def test_a_reload_keeps_a_half_made_choice(page, server, data):
    dealt(path=data / "friday.cinecore").close()
    page.goto(f"{server.url}/table?save=friday.cinecore")
    press(page, "Panel: Scenes")
    fill(page, "Next scene", "INT. CELLAR")
    page.reload()
    expect(page.get_by_label("Next scene", exact=True)).to_have_value("INT. CELLAR")
