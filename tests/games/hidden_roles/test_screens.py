"""The boards of Hidden Roles, pressed without a browser."""

from cinecore.games.hidden_roles import NoChallenge
from tests.boards import guest
from tests.games.hidden_roles.stage import dealt


def test_a_turn_is_played_from_phones():
    table = dealt()
    ana, bo = guest(table, "Ana"), guest(table, "Bo")
    assert "VillainThief" in bo.board.styled("hold")[0].text
    for phone in (ana, bo):
        [seats] = phone.board.styled("seats")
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
