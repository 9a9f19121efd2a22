import pytest

import cinecore
from cinecore.games.hidden_roles import Block, Challenge, ComeBack, Concede, NoBlock, NoChallenge, Pass, Show
from tests.games.hidden_roles.contract import invariants
from tests.games.hidden_roles.stage import act, challenge, dealt, declare, each_way, give, let_be, seat, smite
from tests.support import refused, state_of

CLAIMED_PASSIVES = ("passives", "hidden_passives")


@each_way()
@pytest.mark.parametrize("killer", ["Bo", "Cy"], ids=["bluffing", "holding the card"])
def test_a_concession_is_refunded_and_then_fined(rules, killer):
    table = dealt(**rules)
    declare(table, killer, "kill", "Di", "Thief", coins=7)
    assert seat(table, killer).coins == 2
    challenge(table, "Ed", Concede)
    assert (seat(table, killer).coins, seat(table, "Di").out, table.view().turn.step) == (2, False, "action")


@each_way()
@pytest.mark.parametrize(("coins", "out"), [(0, True), (1, False)])
def test_only_someone_with_no_coin_to_lose_is_out(rules, coins, out):
    table = dealt(**rules)
    declare(table, "Bo", "business", coins=coins)
    challenge(table, "Ed", Concede)
    let_be(table)
    assert (seat(table, "Bo").coins, seat(table, "Bo").out) == (0, out)


@each_way(*CLAIMED_PASSIVES, "wrong_challenger", "known_id")
def test_a_wrong_challenger_pays_and_the_theft_goes_on_to_its_block(rules):
    table = dealt(**rules)
    give(table, Ed=3)
    declare(table, "Bo", "steal", "Cy")
    challenge(table, "Ed", Show)
    assert (seat(table, "Ed").coins, seat(table, "Ed").out) == (0, False)
    assert (seat(table, "Bo").hidden_id, state_of(table).deck[-1]) == ("Businessman", "Thief")
    assert (table.view().player("Bo").hidden_id, table.view().turn.step) == (None, "block")


@pytest.mark.parametrize(("rule", "coins", "out"), [("pays", 0, True), ("pays", 9, False), ("out", 9, True)])
def test_when_a_wrong_challenger_is_out(rule, coins, out):
    table = dealt(wrong_challenger=rule)
    give(table, Ed=coins)
    declare(table, "Ana", "business")
    challenge(table, "Ed", Show)
    let_be(table)
    assert (seat(table, "Ed").out, seat(table, "Ana").coins) == (out, 5)


def test_a_known_id_may_be_kept():
    table = dealt(known_id="kept")
    declare(table, "Bo", "steal", "Cy")
    challenge(table, "Ed", Show)
    assert table.view().player("Bo").hidden_id == "Thief"


def test_only_another_player_who_is_in_may_challenge():
    table = dealt()
    smite(table, "Ana", "Ed")
    declare(table, "Bo", "business")
    refused(table, Challenge(by="Bo"), "their own claim")
    refused(table, Challenge(by="Ed"), "Ed is out")


def test_an_action_lapses_when_its_target_goes_out_by_challenging():
    table = dealt()
    give(table, Ed=0)
    declare(table, "Cy", "kill", "Ed", "Detective", coins=5)
    challenge(table, "Ed", Show)
    let_be(table)
    assert (seat(table, "Cy").coins, table.view().player("Ed").hidden_id, table.view().turn.by) == (0, None, "Di")


@each_way("passives")
@pytest.mark.parametrize(
    ("identity", "declared", "left"),
    [("Businessman", ("stock",), 7), ("Thief", ("steal", "Ed"), 7), ("Detective", ("kill", "Ed", "Detective"), 2)],
)
def test_a_shown_id_blocks_beyond_challenge_and_the_action_stays_paid(rules, identity, declared, left):
    table = dealt({"Ed": identity}, **rules)
    declare(table, "Cy", *declared, coins=7)
    if identity != "Businessman":
        table.play(NoChallenge())
        refused(table, Block(by="Bo"), "Bo cannot block")
    table.play(Block(by="Ed"))
    assert (table.view().turn.step, seat(table, "Cy").coins, seat(table, "Ed").coins) == ("action", left, 2)


def test_the_detective_blocks_once_and_before_the_guess_is_checked():
    table = dealt({"Ed": "Detective"})
    declare(table, "Cy", "kill", "Ed", "Singer", coins=5)
    table.play(NoChallenge())
    table.play(Block(by="Ed"))
    assert not seat(table, "Ed").missed
    declare(table, "Cy", "kill", "Ed", "Detective", coins=5)
    table.play(NoChallenge())
    assert table.view().turn.step == "comeback"


@each_way(*CLAIMED_PASSIVES)
@pytest.mark.parametrize(("blocker", "coins"), [("Ana", 0), ("Ed", 4)], ids=["true", "false"])
def test_a_claimed_block_can_be_challenged(rules, blocker, coins):
    table = dealt(**rules)
    declare(table, "Bo", "stock")
    table.play(Block(by=blocker))
    challenge(table, "Bo", Show)
    let_be(table)
    assert (seat(table, "Bo").coins, table.view().turn.by) == (coins, "Cy")


@pytest.mark.parametrize(
    ("rules", "waiting"),
    [({}, ("Ana", "Cy", "Di", "Ed")), ({"hidden_passives": False}, ("Ed",)), ({"passives": False}, ("Cy",))],
)
def test_who_is_asked_about_a_block(rules, waiting):
    table = dealt({"Ed": "Businessman"}, **rules)
    declare(table, "Bo", "stock")
    assert table.view().turn.waiting == waiting
    assert (table.view().turn.step == "block") == rules.get("passives", True)


@each_way("passives")
def test_the_doctor_comes_back_once_with_coins_and_secret_kept(rules):
    table = dealt(**rules)
    give(table, Di=8)
    declare(table, "Ana", "smite", "Di", coins=15)
    table.play(ComeBack(by="Di"))
    di = table.view().player("Di")
    assert (di.out, di.coins, di.role) == (False, 8, None)
    declare(table, "Ana", "smite", "Di", coins=15)
    assert (seat(table, "Di").out, table.view().turn.step) == (True, "action")


@each_way(*CLAIMED_PASSIVES)
@pytest.mark.parametrize("caught", [True, False])
def test_a_false_doctor_stays_out_only_if_caught(rules, caught):
    table = dealt(**rules)
    declare(table, "Ana", "smite", "Bo", coins=15)
    table.play(ComeBack(by="Bo"))
    challenge(table, "Ana", Concede) if caught else table.play(NoChallenge())
    assert (seat(table, "Bo").out, table.view().turn.step) == (caught, "action")


@pytest.mark.parametrize(("rule", "public", "held"), [("replaced", None, "Businessman"), ("kept", "Thief", "Thief")])
@pytest.mark.parametrize("by_another", [True, False])
def test_an_id_hit_by_the_killer_when_its_owner_comes_back(rule, public, held, by_another):
    table = dealt(known_id=rule)
    declare(table, "Cy", "kill", "Di", "Thief", coins=5)
    table.play(NoChallenge())
    table.play(NoBlock())
    if by_another:
        let_be(table)
        act(table, "Bo", "revive", "Di", coins=9)
    else:
        table.play(ComeBack(by="Di"))
    assert (table.view().player("Di").hidden_id, seat(table, "Di").hidden_id) == (public, held)
    invariants(state_of(table))


def test_phones_pass_in_any_order_from_the_same_screen():
    table = dealt()
    declare(table, "Ana", "business")
    seen, pause = table.revision, table.view().turn.pause
    for name in ("Ed", "Bo", "Di", "Cy"):
        assert seat(table, "Ana").coins == 2
        table.play(Pass(by=name, pause=pause), seen=seen, seat=name)
    assert seat(table, "Ana").coins == 5


def test_a_challenge_is_not_lost_to_a_pass_but_only_the_first_one_counts():
    table = dealt()
    declare(table, "Ana", "business")
    seen = table.revision
    table.play(Pass(by="Bo", pause=table.view().turn.pause), seen=seen, seat="Bo")
    table.play(Challenge(by="Cy"), seen=seen, seat="Cy")
    with pytest.raises(cinecore.Refused, match="moved on"):
        table.play(Challenge(by="Di"), seen=seen, seat="Di")


def test_a_late_pass_never_lands_on_another_claim():
    table = dealt()
    declare(table, "Bo", "steal", "Cy")
    late = Pass(by="Cy", pause=table.view().turn.pause)
    table.play(NoChallenge())
    refused(table, late, "moved on")
    table.undo()
    table.undo()
    declare(table, "Bo", "steal", "Ed")
    refused(table, late, "moved on")


def test_a_phone_speaks_for_nobody_else():
    table = dealt()
    declare(table, "Ana", "business")
    for move in (NoChallenge(), Challenge(by="Cy"), Pass(by="Cy", pause=table.view().turn.pause)):
        assert table.why_not(move, seat="Bo") == "Only the Director can do that."
