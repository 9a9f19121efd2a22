import pytest

import cinecore
from cinecore.basics.chance import Random
from cinecore.games.studio13 import (
    GAME,
    Defend,
    EndEvent,
    Go,
    Intend,
    Join,
    Leave,
    MarkDamage,
    NextPhase,
    Overrule,
    Pass,
    RemoveIntent,
    Side,
    Stand,
    StartEvent,
)
from cinecore.games.studio13.rules.calls import read_call
from tests.games.studio13.stage import character, chronicle, log
from tests.support import figures_in, refused

ANA, BO, CY, REX = (Side(by=name) for name in ("Ana", "Bo", "Cy", "Rex"))
SWEEP = Intend(side=REX, targets=("Ana", "Bo", "Cy"))
TO_THE_TOTALS = (StartEvent(), *[NextPhase()] * 3)


def waiting(table):
    return [one.name for one in table.view().waiting()]


def strike(side, total, **more):
    return Go(side=side, against=REX, attack=True, total=total, **more)


def test_each_thing_is_said_in_its_own_phase():
    refused(chronicle(), NextPhase(), "no big event")
    table = chronicle(StartEvent())
    refused(table, Defend(side=ANA), "given in phase 2, and this is phase 1")
    refused(table, Intend(side=ANA, targets=("Bo",)), "not among the NPCs")
    phases = []
    for _ in range(6):
        table.play(NextPhase())
        phases.append((table.view().round.number, table.view().round.phase))
    assert phases == [(1, 2), (1, 3), (1, 4), (1, 5), (2, 1), (2, 2)]


def test_only_the_threatened_are_asked_for_a_defence():
    assert waiting(chronicle(StartEvent(), Intend(side=REX, targets=("Ana",)), NextPhase())) == ["Ana"]
    assert waiting(chronicle(StartEvent(), NextPhase())) == ["Bo", "Cy", "Ana"]


def test_support_goes_first_then_melee_then_range():
    table = chronicle(*TO_THE_TOTALS)
    assert waiting(table) == ["Bo", "Cy", "Ana"]
    refused(table, strike(ANA, 5), "Support goes first, and Bo has not gone")
    table.play(Pass(by="Bo"))
    table.play(strike(CY, 5))
    refused(table, strike(CY, 6), "has had a go")
    assert waiting(table) == ["Ana"]


def test_one_roll_meets_each_defence_and_a_pure_one_gives_up_the_go():
    table = chronicle(StartEvent(), SWEEP, NextPhase(), Defend(side=ANA, total=5), Defend(side=BO, pure_defence=True))
    table.play(NextPhase(answers=("+",)))
    assert [deed.sum[-11:] for deed in table.view().round.deeds] == ["4 against 5", "4 against 4", "4 against 3"]
    table.play(NextPhase())
    assert waiting(table) == ["Cy", "Ana"]


def test_the_damage_of_a_round_lands_at_once_so_the_downed_still_act():
    table = chronicle(StartEvent(), SWEEP, NextPhase(), NextPhase(answers=("++",)), NextPhase())
    for move in (strike(BO, 4), strike(CY, 4), strike(ANA, 3), NextPhase()):
        table.play(move)
    assert [one.damage for one in table.view().characters] == [0, 0, 0, 0]
    assert table.view().damage_due() == {"Ana": 1, "Bo": 1, "Cy": 1, "Rex": 2}
    table.play(NextPhase())
    assert table.view().latest_result().marks[2:] == (
        "Cy: 1 damage (out of the scene)",
        "Rex: 2 damage (out of the scene)",
    )
    assert [one.name for one in table.view().acting()] == ["Bo", "Ana"]
    table.play(EndEvent())
    assert table.view().ending == "players win"


def test_someone_marked_down_by_hand_still_has_their_go():
    assert "Cy" in waiting(chronicle(*TO_THE_TOTALS, MarkDamage(to="Cy")))


def test_a_gm_can_correct_a_total_and_overrule_a_result():
    table = chronicle(*TO_THE_TOTALS, strike(BO, 1), strike(CY, 9), strike(BO, 6, again=True), NextPhase())
    table.play(Overrule(deed=1, success=False))
    table.play(EndEvent())
    assert character(table, "Rex").damage == 1
    assert {"Override: Bo calls 6", "Override: Cy fails"} <= set(log(table))
    assert [figures_in(line)["success"] for line in table.script() if figures_in(line)] == [True, False]


def test_people_come_and_go_in_the_middle_of_a_round():
    table = chronicle(*TO_THE_TOTALS, Join(name="Di"), Stand(name="Di", row="support"), Leave(name="Cy"))
    assert waiting(table) == ["Bo", "Di", "Ana"]


def test_a_phone_rolls_once_and_never_names_its_own_total():
    assert [go.open_to("Bo") for go in (strike(BO, None), strike(BO, 9), strike(BO, None, again=True))] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("typed", "call"),
    [
        ("5", ("", 5, "")),
        ("-1 shoot 2 guards", ("", -1, "shoot 2 guards")),
        ("b: 4, bar the door", ("Bo", 4, "bar the door")),
        ("extra 12 3", ("Extra 12", 3, "")),
        ("extra 1 0", ("Extra 1", 0, "")),
    ],
)
def test_totals_are_read_as_typed(typed, call):
    assert read_call(chronicle(Join(name="Extra 1"), Join(name="Extra 12")).view(), typed) == call


@pytest.mark.parametrize(
    ("typed", "words"), [("ana", "Type a total"), ("zed 4", "Type a total"), ("an 4", "Ann or Ana")]
)
def test_an_unclear_total_is_refused(typed, words):
    with pytest.raises(cinecore.Refused, match=words):
        read_call(chronicle(Join(name="Ann")).view(), typed)


def test_a_correction_changes_only_the_total():
    table = chronicle(*TO_THE_TOTALS, Go(side=BO, against=5, total=5, doing="patch up Cy"))
    table.play(strike(BO, 6, again=True))
    [deed] = table.view().round.deeds
    assert (deed.sum, deed.success, deed.doing, table.view().damage_due()) == ("6 against 5", True, "patch up Cy", {})


def test_a_call_may_name_the_player_and_a_defences_words_reach_the_script():
    table = chronicle(StartEvent(), NextPhase(), Defend(side=BO, total=4, doing="hides behind the piano"))
    assert read_call(table.view(), "rob 5") == ("Bo", 5, "")
    assert "hides behind the piano" in table.script().lines[-1].text


def test_a_pure_defender_has_no_go_whichever_total_is_corrected():
    table = chronicle(StartEvent(), NextPhase(), Defend(side=BO, pure_defence=True))
    table.play(Defend(side=BO, total=6, again=True))
    assert table.view().round.defences == {"Bo": 6}
    for move in (NextPhase(), NextPhase(), Pass(by="Cy")):
        table.play(move)
    assert waiting(table) == ["Ana"]
    refused(table, strike(BO, 6, again=True), "gave up this round's go")
    assert table.why_not(strike(CY, 6, again=True)) is None


def test_an_intent_can_be_removed_until_it_is_rolled_and_its_drama_comes_back():
    dramatic = Intend(side=REX.but(drama=True), targets=("Ana",))
    table = chronicle(StartEvent(), dramatic, Intend(side=REX, targets=("Bo",)), NextPhase(), RemoveIntent(intent=0))
    assert (waiting(table), character(table, "Rex").spent) == (["Bo"], 0)
    refused(table, RemoveIntent(intent=1), "no such intent")
    table.play(NextPhase(answers=("-",)))
    refused(table, RemoveIntent(intent=0), "have been rolled")
    table.play(EndEvent())
    assert table.view().latest_result().marks == ()


def test_the_drama_of_a_round_is_among_what_to_mark():
    table = chronicle(*TO_THE_TOTALS, strike(BO.but(drama=True), 5), NextPhase(), NextPhase())
    assert table.view().latest_result().marks == ("Rex: 1 damage (1 left)", "Bo: 1 Drama spent (2 left)")
    table.play(Intend(side=REX.but(drama=True), targets=("Ana",)))
    table.play(EndEvent())
    assert table.view().latest_result().marks == ("Rex: 1 Drama spent (2 left)",)


@pytest.mark.parametrize("moves", [TO_THE_TOTALS, [Stand(name=name, row=None) for name in ("Ana", "Bo", "Cy")]])
def test_the_bot_plays_on_when_one_side_stands_in_no_row(moves):
    table, rng = chronicle(*moves, Stand(name="Rex", row=None), real_die=False), Random(1)
    for _ in range(500):
        if table.view().ending:
            break
        table.play(GAME.bot(table.view, rng))
    assert table.view().ending


@pytest.mark.parametrize("last_move", [NextPhase(), EndEvent()], ids=["the round", "the event"])
def test_a_go_still_counts_when_its_player_then_sits_the_round_out(last_move):
    table = chronicle(*TO_THE_TOTALS, strike(BO, 5), NextPhase(), Stand(name="Bo", row=None))
    table.play(last_move)
    assert character(table, "Rex").damage == 1
