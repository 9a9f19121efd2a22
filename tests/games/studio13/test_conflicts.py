from fractions import Fraction
from itertools import product

import pytest

import cinecore
from cinecore.games.studio13 import (
    Agree,
    Attempt,
    CollateralDamage,
    Contest,
    Crossed,
    MarkDamage,
    NewNight,
    NewScene,
    Plain,
    Race,
    Side,
    SpendDrama,
    Wipe,
    odds,
)
from tests.games.studio13.stage import character, chronicle, log, roll
from tests.support import figures_in, refused, state_of

ANA, BO, CY = (Side(by=name) for name in ("Ana", "Bo", "Cy"))
STUNTS = ANA.but(powers=("Stunts",))
SIDES = ("=", "-", "blank", "blank", "+", "++")


def test_what_is_agreed_happens_with_no_roll():
    table = chronicle(Agree(who=("Ana", "Bo"), what="bo hands over the key"), real_die=False)
    assert list(table.script())[-1].text == "Bo hands over the key."
    assert not state_of(table).draws


def test_a_tie_fails_unless_the_table_says_otherwise():
    tie = Plain(side=STUNTS, against=BO)
    assert roll(chronicle(), tie, "-").sums == (
        "Ana fails: Action 3 + 1 Stunts − 1 rolled = 3 against 3 (Bo: Action 3)",
    )
    assert not roll(chronicle(tie_succeeds=True), tie, "-").failed


def test_a_pure_defence_has_one_more():
    result = roll(chronicle(), Plain(side=STUNTS, against=BO, pure_defence=True), "+")
    assert result.sums == (
        "Ana succeeds: Action 3 + 1 Stunts + 1 rolled = 5 against 4 (Bo: Action 3 + 1 pure defence)",
    )
    refused(chronicle(), Plain(side=ANA, against=3, pure_defence=True), "needs a defender")


def test_the_defender_may_answer_with_another_stat():
    assert roll(chronicle(), Plain(side=ANA, against=BO.but(stat="crime")), "+").failed == ("Ana",)


def test_bonuses_may_pass_either_end():
    view = chronicle().view()
    assert ANA.but(powers=("Stunts", "Wits"), edge=1, drama=True).worth(view) == 8
    assert ANA.but(powers=("Vain",), edge=-1).worth(view) == 0


def test_a_power_counts_only_for_its_stat_and_an_edge_only_once():
    refused(chronicle(), Plain(side=STUNTS.but(stat="romance"), against=3), 'no power or flaw "Stunts" for Romance')
    with pytest.raises(cinecore.Refused, match="at most 1"):
        Plain(side={"by": "Ana", "edge": 2}, against=3)


def test_the_odds_are_exact():
    assert [odds(3, against=n) for n in range(6)] == [Fraction(n, 6) for n in (6, 5, 4, 2, 1, 0)]
    contest = Contest(first=ANA, second=BO.but(stat="crime"))
    losers = [roll(chronicle(), contest, *faces).failed for faces in product(SIDES, SIDES)]
    counted = (Fraction(losers.count(("Bo",)), 36), Fraction(losers.count(("Ana",)), 36))
    assert contest.chances(chronicle().view()) == counted


def test_the_die_can_have_other_sides():
    table = chronicle(die="+, +, +1, 2, ++, ++", real_die=False)
    move = Plain(side=ANA, against=3)
    assert move.chance(table.view()) == 1
    assert not any(roll(table, move).failed for _ in range(20))
    with pytest.raises(cinecore.Refused, match="at least 6"):
        chronicle(die=["+", "-"])


def test_a_real_die_is_asked_for():
    with pytest.raises(cinecore.Question, match="What did Ana roll") as asked:
        chronicle().play(Plain(side=ANA, against=3))
    assert asked.value.options == ["=", "-", "blank", "+", "++"]


def test_a_tied_contest_is_a_stalemate():
    result = roll(chronicle(tie_succeeds=True), Contest(first=ANA, second=BO.but(stat="crime")), "++", "+")
    assert result.sums == ("Bo, in a stalemate: Crime 4 + 1 rolled = 5", "Ana, in a stalemate: Action 3 + 2 rolled = 5")


@pytest.mark.parametrize(("faces", "failed"), [(("+", "++"), ()), (("+", "-"), ("Bo",)), (("=", "-"), ("Ana", "Bo"))])
def test_in_a_race_either_both_or_neither_succeed(faces, failed):
    assert roll(chronicle(), Race(first=ANA, second=BO, difficulty=3), *faces).failed == failed


def test_in_crossed_actions_the_damage_of_one_does_not_stop_the_other():
    table = chronicle()
    crossed = Crossed(
        first=Attempt(side=ANA, against=CY, attack=True), second=Attempt(side=CY, against=ANA, attack=True)
    )
    assert roll(table, crossed, "+", "+").marks == ("Cy: 1 damage (out of the scene)", "Ana: 1 damage (4 left)")
    refused(table, Plain(side=CY, against=2), "Cy is out of the scene")
    assert not character(table, "Cy").dead


def test_only_a_successful_attack_costs_determination():
    table = chronicle(damage=2)
    roll(table, Plain(side=ANA, against=BO), "++")
    roll(table, Plain(side=ANA, against=BO, attack=True), "blank")
    assert roll(table, Plain(side=ANA, against=BO, attack=True), "+").marks == ("Bo: 2 damage (3 left)",)


def test_drama_buys_one_on_a_roll_while_it_lasts():
    table, dramatic = chronicle(drama=1), Plain(side=ANA.but(drama=True), against=3)
    refused(table, Plain(side=ANA, against=BO.but(drama=True)), "Bo is not rolling")
    result = roll(table, dramatic, "blank")
    assert (result.failed, result.marks) == ((), ("Ana: 1 Drama spent (0 left)",))
    refused(table, dramatic, "Ana has no Drama left")


def test_drama_is_spent_with_a_reason_and_wiped_when_restored():
    table = chronicle(SpendDrama(by="Ana", reason="A rope is just in reach"), MarkDamage(to="Ana", damage=2))
    refused(table, SpendDrama(by="Ana", reason=""), "with a reason")
    refused(table, SpendDrama(by="Ana", reason="Luck", drama=3), "only 2 Drama left")
    assert "a rope is just in reach" in str(table.script())
    table.play(Wipe(name="Ana", damage=False))
    assert (character(table, "Ana").drama_left, character(table, "Ana").determination_left) == (3, 3)


def test_collateral_damage_follows_a_failure_and_changes_no_number():
    table = chronicle()
    refused(table, CollateralDamage(by="Ana"), "has not just failed")
    roll(table, Plain(side=ANA, against=3), "=")
    before = table.view()
    table.play(CollateralDamage(by="Ana", what="The chandelier comes down!"))
    assert (table.view(), list(table.script())[-1].text) == (before, "The chandelier comes down!")


def test_a_roll_leaves_its_facts_and_an_override_its_log():
    table = chronicle()
    roll(table, Plain(side=ANA.but(override=1), against=4), "+")
    assert figures_in(list(table.script())[-1]) == {"who": "Ana", "success": True, "chance": 0.3333}
    assert "Override: +1 on Ana's total" in log(table)


def test_two_gms_never_wait_for_each_other():
    table = chronicle(real_die=False)
    seen = table.revision
    for move in (Plain(side=ANA, against=9), MarkDamage(to="Bo"), Plain(side=CY, against=0), MarkDamage(to="Bo")):
        table.play(move, seen=seen)
    assert (character(table, "Bo").damage, table.view().latest_result("Ana").failed) == (2, ("Ana",))


def test_a_phone_rolls_only_for_its_own_character_against_a_difficulty():
    moves = [Plain(side=ANA, against=3), Plain(side=BO, against=3), Plain(side=ANA, against=BO, attack=True)]
    assert [move.open_to("Ana") for move in moves] == [True, False, False]


def test_the_script_has_scenes_and_nights():
    pairs = [Agree(who=who, what="They shake on it") for who in (("Ana", "Bo"), ("Bo",), ("Cy", "Rex"))]
    table = chronicle(*pairs, NewScene(heading="EXT. THE GATE"), *pairs, MarkDamage(to="Ana"), NewNight(), Agree())
    first, second = ([line.text for line in table.script(night=n) if line.kind != "action"] for n in (1, 2))
    assert first[3:] == ["EXT. THE GATE", "FADE OUT.", "END OF NIGHT 1", "With Ana, Bo and Cy"]
    assert first[:2] == second == ["FADE IN:", "INT. STUDIO 13 - NIGHT"]
    assert character(table, "Ana").damage == 0


def test_the_state_does_not_grow_with_the_conflicts():
    table, sizes = chronicle(real_die=False), []
    for _ in range(60):
        table.play(Plain(side=ANA, against=9))
        sizes.append(len(state_of(table).model_dump_json()))
    assert sizes[-1] < sizes[20] + 20


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("To pick the lock", " to pick the lock, "),
        ("I pick the lock.", "I pick the lock. It works."),
        ("try the door", " to try the door, "),
        ("ana wants the key", " tries “ana wants the key”, "),
    ],
)
def test_what_is_tried_fits_its_sentence_however_it_is_typed(typed, told):
    table = chronicle(Plain(side=ANA, against=3, doing=typed, answers=["+"]))
    text = " ".join(line.text for line in table.script())
    assert told in text and " to to " not in text and " to ana " not in text
