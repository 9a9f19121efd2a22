"""Cinemania's boards, pressed without a browser."""

import re

import cinecore
from cinecore.games.cinemania import Override, StartFight
from cinecore.games.cinemania.screens.casting import auditions
from cinecore.games.cinemania.screens.on_set import whole_set as on_set_page
from cinecore.games.cinemania.screens.wrap import wrapping_up
from tests.boards import Screen, guest
from tests.games.cinemania.stage import actor, on_set


def test_a_fight_to_the_death_the_wrap_and_the_next_movie():
    table = on_set()
    screen = Screen(table, on_set_page.draw)
    screen.press("Panel: Fight", "Fight Count Orlok")
    screen.fill("Plague rats", 1)
    screen.press("Start the fight", "Ana: Unbreakable resolve")
    screen.fill("Against", "Plague rats (difficulty 3)")
    screen.press("Ana plays 9♠", "Pass", "Pass")
    assert "▶ Count Orlok" in screen.board.labelled("Turn order").text
    screen.press("Count Orlok: Bite")
    screen.fill("Against", "Thomas Hutter")
    screen.fill("Damage", 4)
    screen.press("Start the contest", "Count Orlok's card is down", "Bo's card is down", "9♠", "2♠")
    assert "dying" in screen.board.labelled("Bo").text
    screen.press("Pass", "Pass", "Count Orlok: Bite")
    screen.fill("Against", "Thomas Hutter")
    screen.press("Strike the helpless", "End the fight", "Bo: no Ability")
    screen.enter("I should have read the small print.", "Last words")
    screen.press("It pleases the Director: 3 chips", "Panel: Scenes", "End the Movie now")
    assert screen.connection.tab.next_page == "cinemania/wrap"

    screen = Screen(table, wrapping_up.draw)
    screen.press("Bo played outstanding", "Ballot for Best Actor", "Bo bribes Cy")
    screen.press("Ana votes for Bo", "Bo votes for Bo", "Cy votes for Ana", "Count the votes")
    assert "Paid 3 for the Role, played outstanding, doubled: earns 12 chips" in screen.board.labelled("Bo").text
    screen.press("Pay Experience", "Bo: +1 Screen Presence", "The next Movie")
    assert screen.connection.tab.next_page == "cinemania/auditions"

    screen = Screen(table, auditions.draw)
    screen.fill("Movie", "Dry Thunder (Western, 8 Roles)")
    screen.press("Open the auditions")
    for name, role in {"Ana": "Button", "Bo": "Luz Ortega", "Cy": "Doc Hallam"}.items():
        screen.fill(f"{name}'s Role", role)
        screen.press(f"Seal {name}'s bid")
    screen.press("Reveal the bids")
    assert screen.button("Bo tops up").text == "Top up (14 banked)"
    screen.press("Bo tops up")
    table.play(cinecore.ChangeSettings(changes={"real_cards": False}))
    screen.press("Start shooting")

    screen = Screen(table, on_set_page.draw)
    screen.press("Bo: Engineering")
    assert len(screen.buttons("Bo plays")) == 4
    assert re.fullmatch(r"\d+%chip \+\d+%", screen.board.styled("odds")[0].text)
    assert (actor(table, "Bo").white, actor(table, "Bo").bank) == (6, 12)
    assert "I should have read the small print." in [line.text for line in table.script(reel=1)]


def test_a_rewrite_a_stunt_and_an_extended_action():
    screen = Screen(on_set(), on_set_page.draw)
    screen.press("Panel: Extended")
    screen.enter("bar the door", "Sets out to")
    screen.press("Ana: no Ability")
    screen.fill("As", "Stunt")
    screen.press("Ana plays 2♠")
    assert "One more failure is a catastrophe." in screen.board.labelled("Ana").text
    screen.press("Panel: Rewrite")
    screen.fill("Rewrite", "Retake a failed Action (2)")
    screen.press("Ask for it", "Grant the Rewrite", "The table likes it: +3")
    assert "catastrophe" not in screen.board.labelled("Ana").text
    assert screen.board.labelled("Ana: 4 white").attributes["role"] == "img"


def test_buying_and_granting_are_offered_only_against_the_movie():
    screen = Screen(on_set(), on_set_page.draw)
    screen.press("Ana: no Ability")
    assert {"Buy: 1 chip", "Grant"} <= set(screen.buttons())
    screen.fill("Against", "Plague rats (difficulty 3)")
    assert not {"Buy: 1 chip", "Grant"} & set(screen.buttons())


def test_a_hand_is_written_on_its_seat_only_while_the_secrets_are_shown():
    table = on_set(real_cards=False)
    table.play(Override(name="Ana", number="screen_presence", value=9))
    screen = Screen(table, on_set_page.draw)
    assert screen.board.styled("hand") == []
    screen.press("Show secrets")
    for name in ("Ana", "Count Orlok"):
        [hand] = screen.board.labelled(name).styled("hand")
        assert hand.text.split() == actor(table, name).hand


def test_a_declared_intent_chooses_the_foe_and_goes_into_the_script():
    table = on_set()
    table.play(StartFight(features=("Count Orlok",), extras={"Plague rats": 2}))
    guest(table, "Ana").enter("drive the count to the window", "Intent")
    screen = Screen(table, on_set_page.draw)
    screen.press("Ana: Unbreakable resolve", "Start the contest")
    assert table.view().contest.rival == "Count Orlok"
    assert "drive the count to the window" in table.latest_lines()[-1].text


def test_an_attack_is_called_one_whatever_its_aim_and_a_miss_does_not_lose_the_movie():
    table = on_set()
    table.play(StartFight(extras={"Plague rats": 2}))
    guest(table, "Ana").enter("hide behind the piano", "Intent")
    screen = Screen(table, on_set_page.draw)
    screen.press("Ana: Unbreakable resolve")
    assert "attacks the plague rats and tries to hide behind the piano" in screen.board.text
    screen.fill("Against", "Count Orlok")
    screen.press("Start the contest", "Ana's card is down", "Count Orlok's card is down", "2♠", "9♠")
    Screen(table, wrapping_up.draw).press("Or end it here: that's a wrap")
    [ending] = [line for line in table.script() if line.event and line.event.what == "ending"]
    assert "piano" not in ending.text
