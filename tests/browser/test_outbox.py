"""Cuts, restarts and reloads lose, double and reorder nothing."""

import re
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from cinecore.basics.chance import Random
from cinecore.games.cinemania import NextScene, Override
from cinecore.games.hidden_roles import Leave, Rematch
from tests.browser.harness import PHONE, button, press, seat_at, settle
from tests.browser.relay import Relay
from tests.games.cinemania.stage import act, actor, on_set
from tests.games.hidden_roles.stage import dealt

pytestmark = pytest.mark.slow

NOTE_WHEN = """(style) => new MutationObserver(() => { if (document.querySelector(style)) window.at ??= Date.now() })
  .observe(document, { subtree: true, childList: true, attributes: true })"""


def say(page, words):
    page.get_by_label("Dialogue line").fill(words)
    page.get_by_label("Dialogue line").press("Enter")


def opened(page, url):
    page.goto(url)
    settle(page)
    return page


def test_two_lines_and_two_taps_wait_out_a_restart(page, server, data):
    with on_set(path=data / "a.cinecore") as table:
        opened(page, f"{server.url}/on-set")
        # Streamlit's own dialog can come and be closed between two looks, so its coming is watched for.
        page.evaluate("""new MutationObserver(() => { window.asked ||= !!document.querySelector("[role=dialog]") })
            .observe(document.body, { childList: true, subtree: true })""")
        server.kill()
        page.wait_for_function("window.asked")
        expect(page.get_by_role("dialog")).to_have_count(0)
        say(page, "// The butler did it.")
        say(page, "bo: Who, me?")
        button(page, "Ana takes a white chip").click()
        button(page, "Next Scene").click()
        waiting = "Not sent yet: “// The butler did it.”, “bo: Who, me?”, Ana takes a white chip, Next Scene"
        expect(page.locator(".board-offline")).to_contain_text(waiting)
        table.play(NextScene())
        server.start()
        expect(page.locator(".board-unplayed")).to_contain_text("Not played: Next Scene. The game had moved on")
        assert [note.text for note in table.save.notes() if note.typed] == ["The butler did it."]
        assert (table.script().lines[-1].on_one_row, actor(table, "Ana").white) == ("THOMAS HUTTER: Who, me?", 4)
        assert table.view().scene_number == 2

        press(page, "Ana drops a white chip")
        page.reload()
        expect(page.locator(".board-unplayed")).to_contain_text("Next Scene")
        button(page, "Dismiss").click()
        expect(page.locator(".board-signs")).to_have_text("")


def test_a_click_whose_answer_is_lost_counts_once_even_after_a_restart(new_page, server, relay, data):
    with dealt(path=data / "a.cinecore") as table:
        phone = opened(new_page(PHONE), seat_at(relay.url, table, "Bo"))
        relay.stall(only_answers=True)
        say(phone, "Once.")
        expect(phone.locator(".board-offline")).to_contain_text("Not sent yet: “Once.”")
        assert str(table.script()).count("Once.") == 1
        server.kill()
        relay.cut()
        server.start()
        relay.mend()
        settle(phone)
        expect(phone.locator(".board-signs")).to_have_text("")
        assert str(table.script()).count("Once.") == 1


def test_a_refusal_goes_when_the_game_moves_on_and_a_phone_comes_back_with_its_player(new_page, relay, data):
    with dealt(path=data / "a.cinecore") as table:
        phone = opened(new_page(PHONE), seat_at(relay.url, table, "Ana"))
        button(phone, "Smite").click(force=True)
        expect(phone.locator(".notice")).not_to_be_empty()
        relay.stall()
        expect(phone.locator(".board-offline")).to_contain_text("cannot be reached")
        offline, refusal = (phone.locator(sign).bounding_box() for sign in (".board-offline", ".notice"))
        assert offline["y"] + offline["height"] <= refusal["y"]
        relay.mend()
        table.say("Bo", "Well?")
        expect(phone.locator(".board-signs")).to_have_text("")

        table.play(Leave(name="Ana"))
        table.play(Rematch())  # which is dealt without her
        expect(phone.get_by_text("ask the Director for a code")).to_be_visible()
        table.undo()
        table.undo()
        expect(button(phone, "Income")).to_be_visible()
        expect(phone.get_by_text("ask the Director for a code")).to_be_hidden()


def reload(page, relay):
    relay.cut()
    relay.mend()
    page.reload()
    expect(page.get_by_label("Dialogue line")).to_be_visible()


def test_two_directors_and_three_phones_through_cuts_reloads_and_restarts(new_page, server, data):
    rng, roomy = Random(7), Override(name="Ana", number="star_power", value=90)
    with on_set(roomy, path=data / "a.cinecore") as table, ExitStack() as stack:
        relays = [stack.enter_context(Relay(server)) for _ in range(5)]
        pages = [opened(new_page(), f"{relay.url}/on-set") for relay in relays[:2]]
        for relay, name in zip(relays[2:], table.players, strict=True):
            pages.append(opened(new_page(PHONE), seat_at(relay.url, table, name)))
        typed, chips = [[] for _ in pages], actor(table, "Ana").white
        restarts = {20: server.kill, 30: server.start}

        for step in range(120):
            place = rng.randint(0, 4)
            page, relay, deed = pages[place], relays[place], rng.random()
            if step % 40 in restarts:
                restarts[step % 40]()
            elif deed < 0.4:
                rng.choice([relay.stall, partial(relay.stall, only_answers=True), relay.cut, *3 * [relay.mend]])()
            elif deed < 0.46 and server.process.poll() is None:
                reload(page, relay)
            elif deed < 0.62 and place < 2:
                button(page, "Ana takes a white chip").evaluate("plus => plus.click()")
                chips += 1
            else:
                typed[place].append(f"Line {place}-{step}.")
                say(page, typed[place][-1])

        for relay in relays:
            relay.mend()
        for page in pages:
            settle(page)
        for place, page in enumerate(pages):
            expect(page.locator(".board")).to_have_attribute("data-revision", str(table.revision))
            expect(page.locator(".board-signs")).to_have_text("")
            assert re.findall(rf"Line {place}-\d+\.", " ".join(line.text for line in table.script())) == typed[place]
            assert len(typed[place]) > 4
        assert actor(table, "Ana").white == chips > 6


def test_a_phone_keeps_a_result_back_until_the_big_screen_has_shown_it(new_page, server, data):
    with on_set(path=data / "a.cinecore") as table:
        wall = opened(new_page(), seat_at(server.url, table))
        phone = opened(new_page(PHONE), seat_at(server.url, table, "Ana"))
        wall.evaluate(NOTE_WHEN, "[data-playing]")
        phone.evaluate(NOTE_WHEN, ".result :is(.good, .bad)")
        act(table, "Ana", "9S")
        expect(phone.locator(".board")).to_have_attribute("data-held", "")
        steps = wall.locator("[data-playing] .later").last.evaluate(
            "last => Number(last.style.getPropertyValue('--steps'))"
        )
        phone.wait_for_function("window.at")
        assert phone.evaluate("at") - wall.evaluate("at") >= 700 * steps > 0

        wall.close()
        phone.reload()
        settle(phone)
        phone.evaluate(NOTE_WHEN, ".board[data-held]")
        act(table, "Bo", "2S")
        expect(phone.locator(".board")).to_have_attribute("data-revision", str(table.revision))
        assert not phone.evaluate("window.at")
