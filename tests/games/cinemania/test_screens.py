"""Cinemania's boards, pressed without a browser."""

import cinecore
from cinecore.app.common import playing
from cinecore.games.cinemania import Declare, Override, Propose, StartFight
from cinecore.games.cinemania.screens.on_set import whole_set as on_set_page
from cinecore.games.cinemania.screens.wrap import wrapping_up
from tests.boards import Screen
from tests.games.cinemania.stage import actor, on_set


def test_a_fight_to_the_death_the_wrap_and_the_next_movie():
    table = on_set()
    screen = Screen(table, playing.draw)
    screen.press("Panel: Fight", "Fight Count Orlok")
    screen.fill("Plague rats", 1)
    screen.press("Start the fight", "Ana: Unbreakable resolve")
    screen.press("Against: Plague rats (3)", "Ana plays 9♠", "Pass", "Pass")
    assert "▶ Count Orlok" in screen.board.labelled("Turn order").text
    screen.press("Count Orlok: Bite")
    screen.press("Against: Thomas Hutter", "More terms")
    screen.fill("Damage", 4)
    screen.press("Start the contest", "Count Orlok's card is down", "Bo's card is down", "9♠", "2♠")
    assert "dying" in screen.board.labelled("Bo").text
    screen.press("Pass", "Pass", "Count Orlok: Bite")
    screen.press("Against: Thomas Hutter", "Strike the helpless", "End the fight", "Bo: no Ability")
    screen.enter("I should have read the small print.", "Last words")
    screen.press("It pleases the Director: 3 chips", "Panel: Scenes", "End the Movie now")

    screen.press("Bo played outstanding", "Ballot for Best Actor", "Bo bribes Cy")
    screen.press("Ana votes for Bo", "Bo votes for Bo", "Cy votes for Ana", "Count the votes")
    assert "Paid 3 for the Role, played outstanding, doubled: earns 12 chips" in screen.board.labelled("Bo").text
    screen.press("Pay Experience", "Bo: +1 Screen Presence", "The next Movie")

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

    screen.press("Bo: Engineering")
    assert len(screen.buttons("Bo plays")) == 4
    assert [odds.text for odds in screen.board.styled("odds")] == ["100%", "0%", "100%", "77%"]
    assert (actor(table, "Bo").white, actor(table, "Bo").bank) == (6, 12)
    assert "I should have read the small print." in [line.text for line in table.script(reel=1)]


def test_a_rewrite_a_stunt_and_an_extended_action():
    screen = Screen(on_set(), on_set_page.draw)
    screen.press("More panels", "Panel: Extended")
    screen.enter("bar the door", "Sets out to")
    screen.press("Ana: no Ability", "More terms")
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
    screen.press("Ana: no Ability", "More terms")
    assert {"Buy: 1 chip", "Grant"} <= set(screen.buttons())
    screen.press("Against: Plague rats (3)")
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
    table.play(Declare(by="Ana", intent="drive the count to the window"))
    screen = Screen(table, on_set_page.draw)
    screen.press("Ana: Unbreakable resolve", "Start the contest")
    assert table.view().contest.rival == "Count Orlok"
    screen.press("Ana's card is down", "Count Orlok's card is down", "9♠", "2♠")
    assert "drive the count to the window" in table.latest_lines()[-1].text


def test_an_attack_is_called_one_whatever_its_aim_and_the_movies_end_says_nothing_of_it():
    table = on_set()
    table.play(StartFight(extras={"Plague rats": 2}))
    table.play(Propose(by="Ana", doing="hide behind the piano"))
    screen = Screen(table, on_set_page.draw)
    screen.press("Ana: Unbreakable resolve")
    assert "attacks the plague rats and tries to hide behind the piano" in screen.board.text
    screen.press("Against: Count Orlok")
    screen.press("Start the contest", "Ana's card is down", "Count Orlok's card is down", "2♠", "9♠")
    Screen(table, wrapping_up.draw).press("Or end it here: that's a wrap")
    assert str(table.script()).count("piano") == 1
