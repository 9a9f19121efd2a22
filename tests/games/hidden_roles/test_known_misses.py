"""With real cards, a Killer's miss tells the table what a hidden ID is not."""

from cinecore.games.hidden_roles import Challenge, Concede, Reveal, Show
from tests.games.hidden_roles.stage import CAST, act, declare, let_be, seat, smite, with_real_cards
from tests.support import refused


def after_a_miss():
    """Ana is known not to hold the Thief."""
    table = with_real_cards()
    declare(table, "Bo", "kill", "Ana", "Thief", coins=5)
    let_be(table, "No")
    return table


def test_the_card_that_was_missed_cannot_be_shown():
    table = after_a_miss()
    declare(table, "Ana", "steal", "Bo")
    table.play(Challenge(by="Bo"))
    refused(table, Show(by="Ana"), "The table knows that Ana does not hold the Thief")
    table.play(Concede(by="Ana"))


def test_the_same_guess_misses_again_with_no_question():
    table = after_a_miss()
    act(table, "Ed", "kill", "Ana", "Thief", coins=5)
    assert (seat(table, "Ana").out, seat(table, "Ana").missed, table.view().turn.step) == (False, ("Thief",), "action")


def test_the_card_that_was_missed_cannot_be_revealed():
    table, roles = after_a_miss(), {name: cards[0] for name, cards in CAST.items()}
    smite(table, "Bo", "Ana")
    refused(table, Reveal(roles=roles, hidden_ids={"Ana": "Thief"}), "The table saw that Ana did not hold the Thief")
    table.play(Reveal(roles=roles, hidden_ids={"Ana": "Businessman"}))
