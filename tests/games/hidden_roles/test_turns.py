from collections import Counter

import pytest

import cinecore
from cinecore import ChangeSettings
from cinecore.games.hidden_roles import (
    Act,
    Coins,
    Concede,
    EndSong,
    GiveTurn,
    Join,
    Leave,
    NoChallenge,
    Override,
    Rematch,
)
from tests.games.hidden_roles.contract import invariants
from tests.games.hidden_roles.stage import act, challenge, dealt, declare, each_way, give, let_be, seat, smite, told
from tests.support import refused, state_of


@pytest.mark.parametrize(("players", "supporting", "villains"), [(4, 1, 1), (5, 1, 2), (6, 2, 2), (7, 2, 3), (8, 3, 3)])
def test_the_deal(players, supporting, villains):
    table = cinecore.new("hidden-roles", list("ABCDEFGH"[:players]), seed=players)
    roles = Counter(player.role for player in table.view(cinecore.DIRECTOR).players)
    assert roles == {"Leading Actor": 1, "Supporting Actor": supporting, "Villain": villains, "Reversal": 1}
    view = table.view()
    assert [(player.name, player.role) for player in view.players if player.role] == [(view.turn.by, "Leading Actor")]
    assert all(player.coins == 2 and player.shown_id and not player.hidden_id for player in view.players)
    invariants(state_of(table))


@pytest.mark.parametrize(("names", "words"), [("ABC", "4 to 8"), ("ABCDEFGHI", "4 to 8"), ("ABCa", "already someone")])
def test_a_table_needs_a_line_up_of_different_names(names, words):
    with pytest.raises(cinecore.Refused, match=words):
        cinecore.new("hidden-roles", list(names))


@each_way()
def test_play_follows_the_seating_past_those_who_are_out(rules):
    table = dealt(**rules)
    smite(table, "Ana", "Bo")
    for name in ("Cy", "Di", "Ed", "Ana", "Cy"):
        table.play(Act(by=name, action="income"))
    assert (seat(table, "Cy").coins, table.view().round) == (4, 2)


@each_way()
@pytest.mark.parametrize(("action", "coins"), [("income", 3), ("stock", 4), ("business", 5)])
def test_earning(rules, action, coins):
    table = dealt(**rules)
    declare(table, "Bo", action)
    assert (table.view().turn.step == "challenge") == (action == "business")
    let_be(table)
    assert (seat(table, "Bo").coins, table.view().turn.by) == (coins, "Cy")


@each_way()
@pytest.mark.parametrize(("long_enough", "coins"), [(True, 7), (False, 2)])
def test_the_singer_is_paid_for_a_whole_song(rules, long_enough, coins):
    table = dealt(**rules)
    act(table, "Bo", "sing")
    refused(table, EndSong(by="Cy"), "for Bo to do")
    table.play(EndSong(by="Bo", song="My {Way}", long_enough=long_enough))
    assert seat(table, "Bo").coins == coins
    assert "“My {Way}”" in told(table)


@each_way()
@pytest.mark.parametrize(("has", "loot"), [(5, 2), (1, 1), (0, 0)])
def test_the_thief_takes_two_coins_or_what_there_is(rules, has, loot):
    table = dealt(**rules)
    give(table, Cy=has)
    act(table, "Bo", "steal", "Cy")
    assert (seat(table, "Bo").coins, seat(table, "Cy").coins) == (2 + loot, has - loot)


@each_way()
@pytest.mark.parametrize(("guess", "out"), [("Thief", True), ("Doctor", False)])
def test_the_killer_must_name_the_hidden_id_not_the_shown_one(rules, guess, out):
    table = dealt(**rules)
    act(table, "Cy", "kill", "Di", guess, coins=7)
    assert (seat(table, "Cy").coins, seat(table, "Di").out) == (2, out)


@each_way()
def test_only_the_detective_sees_what_was_paid_for(rules):
    table = dealt(**rules)
    act(table, "Ed", "peek", coins=3)
    act(table, "Ed", "investigate", "Bo", coins=15)
    assert (table.view("Ed").peeked, table.view("Ed").player("Bo").role) == (("Businessman", "Businessman"), "Villain")
    assert (table.view("Ed").player("Bo").hidden_id, seat(table, "Ed").coins) == (None, 0)
    assert not table.view("Cy").peeked and table.view("Cy").player("Bo").role is None
    assert "Bo is a Villain" in table.latest_lines("Ed", 1)[0].text
    assert "Bo is a Villain" not in told(table)


@each_way()
def test_the_doctor_brings_a_player_back_with_their_role_and_two_coins(rules):
    table = dealt(**rules)
    give(table, Cy=11)
    smite(table, "Bo", "Cy")
    act(table, "Ana", "revive", "Cy", coins=9)
    cy = seat(table, "Cy")
    assert (cy.out, cy.role, cy.coins, seat(table, "Ana").coins) == (False, "Supporting Actor", 2, 0)


@each_way()
def test_twenty_coins_force_a_smite_unless_a_thief_gets_there_first(rules):
    table = dealt(**rules)
    act(table, "Ana", "business", coins=18)
    assert seat(table, "Ana").coins == 21
    table.play(GiveTurn(to="Ana"))
    refused(table, Act(by="Ana", action="income"), "must Smite")
    assert table.why_not(Act(by="Ana", action="smite", target="Bo")) is None
    act(table, "Ed", "steal", "Ana")
    table.play(Act(by="Ana", action="income"))
    assert seat(table, "Ana").coins == 20


def test_nobody_is_forced_into_a_smite_that_they_cannot_pay_for():
    table = dealt(smite_cost=30)
    act(table, "Ana", "income", coins=25)
    assert seat(table, "Ana").coins == 26


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Act(by="Ed", action="income"), "It is Cy's turn, not Ed's."),
        (Act(by="Zed", action="income"), "no player called"),
        (Act(by="Cy", action="smite", target="Di"), "costs 15 coins, and Cy has 9."),
        (Act(by="Cy", action="steal", target="Bo"), "Bo is out."),
        (Act(by="Cy", action="steal", target="Cy"), "someone else"),
        (Act(by="Cy", action="steal"), "needs a target"),
        (Act(by="Cy", action="income", target="Di"), "has no target"),
        (Act(by="Cy", action="kill", target="Di"), "must name an identity"),
        (Act(by="Cy", action="revive", target="Di"), "still in"),
        (NoChallenge(), "nothing has been declared"),
        (Coins(to="Di", change=-3), "Di has 2 coins"),
        (Override(name="Bo", coins=3), "Bo is out"),
    ],
)
def test_bad_moves_are_refused(move, words):
    table = dealt()
    smite(table, "Ana", "Bo")
    give(table, Cy=9)
    refused(table, move, words)


def test_a_refund_is_what_was_paid_even_if_the_price_has_changed():
    table = dealt()
    declare(table, "Bo", "peek", coins=10)
    table.play(ChangeSettings(changes={"peek_cost": 9}))
    challenge(table, "Cy", Concede)
    assert seat(table, "Bo").coins == 5


def test_overrides_are_logged_as_such():
    table = dealt()
    for move in (Override(name="Bo", coins=9), Coins(to="Bo", change=1), GiveTurn(to="Bo")):
        table.play(move)
        assert table.script().log[-1].line.text.startswith("Override: ")
    assert (seat(table, "Bo").coins, table.view().turn.by) == (10, "Bo")


def test_a_latecomer_waits_for_the_rematch_and_a_leaver_misses_it():
    table = dealt()
    table.play(Join(name="Flo"))
    refused(table, Act(by="Ana", action="steal", target="Flo"), "waiting for the next game")
    table.play(GiveTurn(to="Bo"))
    table.play(Leave(name="Bo"))
    give(table, Cy=9)
    refused(table, Act(by="Cy", action="revive", target="Bo"), "has left")
    table.play(Rematch())
    assert (table.players, table.view().reel) == (["Ana", "Cy", "Di", "Ed", "Flo"], 2)
    assert "Bo" in table.script(reel=1).cast and "Bo" not in table.script(reel=2).cast
    invariants(state_of(table))
