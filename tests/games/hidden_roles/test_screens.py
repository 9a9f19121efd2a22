"""The boards of Hidden Roles, pressed without a browser."""

from cinecore.app.server.rooms import room_of
from cinecore.games.hidden_roles import Deal, NoChallenge, Rematch
from cinecore.games.hidden_roles.screens import host
from tests.boards import Screen, guest
from tests.games.hidden_roles.stage import CAST, dealt, declare, smite, with_real_cards


def test_a_turn_is_played_from_phones():
    table = dealt()
    ana, bo = guest(table, "Ana"), guest(table, "Bo")
    assert "VillainThief" in bo.board.styled("hold")[0].text
    for phone in (ana, bo):
        [seats] = phone.board.styled("hr-seats")
        assert "Villain" not in seats.text + str([element.attributes for element in seats])
    ana.press("Do business")
    bo.press(*bo.buttons("Pass"))
    assert table.view().turn.waiting == ("Cy", "Di", "Ed")
    table.play(NoChallenge())
    bo.press("Steal", "Steal from Ana")
    ana.press("Challenge")
    bo.press("Show the card")
    ana.press("Block as the Thief")
    assert "Ana claims the Thief, to block" in bo.board.styled("hr-step")[0].text


def test_a_role_named_after_one_game_is_not_left_over_for_the_next():
    table = with_real_cards()
    screen = Screen(table, host.draw)
    smite(table, "Bo", "Ana")
    screen.press("Bo was: Villain")
    table.play(Rematch())
    table.play(Deal(lead="Ana", shown_ids={name: cards[1] for name, cards in CAST.items()}))
    smite(table, "Bo", "Ana")
    assert screen.button("Bo was: Villain").attributes["aria-pressed"] == "false"


def test_the_last_roles_of_a_game_with_real_cards_follow_by_elimination():
    table = with_real_cards()
    screen = Screen(table, host.draw)
    smite(table, "Bo", "Ana")
    screen.press("Cy was: Supporting Actor")
    assert "by elimination" not in screen.board.text
    screen.press("Ed was: Reversal")
    assert screen.board.text.count("Villain, by elimination") == 2
    screen.press("Turn the Roles up")
    assert [player.role for player in table.view().players] == [cards[0] for cards in CAST.values()]


def test_every_screen_shows_that_a_question_about_a_real_card_is_holding_up_the_game():
    table = with_real_cards()
    declare(table, "Bo", "kill", "Cy", "Killer", coins=7)
    director = Screen(table, host.draw)
    assert "Does anyone challenge?" in guest(table).board.styled("hr-billing")[0].text
    director.press("No challenge", "No block")
    [asking] = room_of(table).questions(table)
    assert guest(table).board.styled("hr-billing")[0].text.endswith(str(asking.question))
    assert "to answer the question" in guest(table, "Di").board.styled("go")[0].text
