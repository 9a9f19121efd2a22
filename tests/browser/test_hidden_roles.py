import re

from playwright.sync_api import expect

import cinecore
from cinecore.basics.words import shortened
from cinecore.games.hidden_roles import Rematch
from tests.browser.harness import button, cut_off, download, enter, fill, fits_the_window, press, settle
from tests.games.hidden_roles.stage import CAST, dealt, give
from tests.support import speeches


def seat(page, name):
    return page.get_by_role("group", name=name, exact=True)


def has_coins(page, name, coins):
    expect(seat(page, name).locator(".count")).to_have_text(str(coins))


def test_a_game_is_hosted_to_its_end_and_both_cuts_are_taken_home(page, server):
    with dealt(path=server.data / "friday.cinecore") as table:
        give(table, Bo=15)
        stakes = list(table.script())[-1].text  # it says what each Role wants, but not who has it
    page.goto(f"{server.url}/table")
    press(page, "Ed looks")
    expect(page.locator(".board")).not_to_contain_text("Reversal")
    press(page, "I am Ed")
    expect(page.get_by_role("group", name="In private")).to_contain_text("ReversalDetective")
    page.keyboard.type("hh")
    expect(page.get_by_role("heading", name="Pass the laptop to Ana")).to_be_visible()
    press(page, "Back to the table")
    shown = page.locator(".board").inner_html().replace(stakes, "").replace(f"Fix: {shortened(stakes, 30)}", "")
    assert not re.search("Villain|Reversal|Supporting", shown)

    press(page, "Do business", "Cy challenges", "Show the card")
    has_coins(page, "Ana", 5)
    has_coins(page, "Cy", 0)
    enter(page, "bo (sweetly): I have never stolen anything.")
    press(page, "Steal", "Steal from Ana", "No challenge", "Ana blocks", "No challenge")
    has_coins(page, "Ana", 5)
    button(page, "Income").dblclick()
    has_coins(page, "Cy", 1)
    press(page, "Sing", "Ed challenges", "Concede")
    has_coins(page, "Di", 0)
    press(page, "Sing", "No challenge")
    expect(page.locator(".timer")).to_have_text(re.compile(r"0:\d\d"))
    page.get_by_label("Song", exact=True).fill("Mack the *Knife*")
    page.keyboard.press("Enter")
    has_coins(page, "Ed", 7)
    press(page, "Income", "Smite", "Smite Ana", "Stay out")
    expect(page.get_by_role("heading", name="The Bad end")).to_be_visible()
    press(page, "Undo: Ana stays out", "Come back as the Doctor", "Bo challenges", "Concede")
    expect(page.get_by_role("heading", name="The Bad end")).to_be_visible()

    press(page, "Turn the Roles up")
    expect(page.get_by_role("heading", name="a win for Bo and Di")).to_be_visible()
    button(page, "Read the script").click()
    expect(page.get_by_role("article")).to_contain_text("Mack the *Knife*")
    theatrical = download(page, "Fountain").decode()
    page.get_by_text("Director's Cut", exact=True).click()
    expect(page.get_by_role("article")).to_contain_text("Ed was the Reversal")
    directors = download(page, "Fountain").decode()
    assert speeches(theatrical) == speeches(directors) == [("BO", "I have never stolen anything.")]
    assert theatrical.count("FADE OUT.") == directors.count("FADE OUT.") == 1
    assert "Best liar: Ana and Ed" in directors and "Reversal" not in theatrical.replace(stakes, "")

    with cinecore.open(server.data / "friday.cinecore") as table:
        table.play(Rematch())
    page.reload()
    page.get_by_text("Director's Cut", exact=True).click()
    expect(page.get_by_role("article")).to_contain_text("Ed was the Reversal")
    assert download(page, "Fountain").decode() == directors  # and nothing of the game that has just been dealt


def test_a_game_with_real_cards(page, server):
    page.goto(server.url)
    button(page, "Play Hidden Roles").click()
    page.get_by_text("Play with real cards").click()
    page.get_by_label("Players, in seating order").fill(", ".join(CAST))
    button(page, "Start").click()
    press(page, "Ana is the Leading Actor", *(f"{name} shows: Thief" for name in CAST))
    expect(button(page, "Start")).to_have_attribute("title", re.compile("a fourth Thief"))
    press(page, "Ana shows: Singer", "Bo shows: Killer", "Start", "Panel: Override")
    fill(page, "Ana's coins", 5)
    press(
        page,
        "Override",
        "Panel: Turn",
        "Assassinate",
        "Assassinate Bo, guessing the Singer",
        "No challenge",
        "No block",
    )
    expect(page.get_by_role("group", name="Question")).to_contain_text("Is Bo's hidden ID the Singer?")
    press(page, "Yes", "Stay out", "Villain", "Income", "Income", "Income")
    press(page, "Do business", "Di challenges", "Concede", "Stay out")
    expect(page.get_by_role("heading", name="The Bad end")).to_be_visible()
    press(page, "Cy was: Supporting Actor", "Di was: Villain", "Ed was: Reversal", "Turn the Roles up", "Show secrets")
    expect(page.get_by_role("log", name="Latest lines")).to_contain_text("Bo and Di win")


def test_eight_seats_fit_a_laptop_and_the_buttons_stay_put(page, server):
    names = [f"Alexandria of the Very Long Surname {name}" for name in "ABCDEFGH"]
    cinecore.new("hidden-roles", names, path=server.data / "full.cinecore", starting_coins=14).close()
    page.goto(f"{server.url}/table")
    settle(page)
    place = button(page, "Income").bounding_box()
    press(page, "Show secrets", "Do business")
    assert cut_off(page, ".hr-name, .hr-role, .hr-player") == []
    press(page, "No challenge", "Assassinate")
    assert cut_off(page, ".hr-guesses > .text") == []
    assert fits_the_window(page)
    press(page, "Back")
    assert button(page, "Income").bounding_box() == place


def test_the_lobby_offers_our_worlds_and_the_tables_own(page, server):
    folder = server.data / "hidden-roles" / "worlds"
    folder.mkdir(parents=True)
    (folder / "home.yaml").write_text("name: Our House\nplaces: [INT. SCULLERY]\nwordings: {deth: Oops}", "utf-8")
    (folder / "broken.yaml").write_text("name: Nowhere", "utf-8")
    page.goto(f"{server.url}/?new=hidden-roles")
    worlds = page.get_by_role("radiogroup", name="World")
    expect(worlds.locator("img")).to_have_count(7)
    expect(page.get_by_role("alert")).to_contain_text(re.compile('"places" is missing.*"deth"', re.S))
    worlds.get_by_text("Our House").click()
    page.get_by_label("Players, in seating order").fill("Ana, Bo, Cy, Di")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".board")).to_contain_text("INT. SCULLERY")
