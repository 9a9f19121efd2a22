import pytest

from cinecore.files import load
from cinecore.games.cinemania import Act, Chips, Heal, Movie, NewNight, NextScene, PraiseSoliloquy, Soliloquy, condition
from tests.games.cinemania.stage import act, actor, give, on_set
from tests.support import NOSFERATU, refused


def test_red_chips_against_screen_presence():
    states = [condition(red=red, screen_presence=3) for red in range(2, 7)]
    assert states == ["standing", "unconscious", "dying", "dying", "dead"]


@pytest.mark.parametrize(("spare", "bank"), [("banked", 2), ("lost", 0)])
def test_chips_stop_at_their_limits(spare, bank):
    table = on_set(spare_chips=spare)
    table.play(Chips(to="Ana", white=5, red=9))
    ana = actor(table, "Ana")
    assert (ana.white, ana.bank, ana.red) == (6, bank, 6)


def test_the_colours_can_be_renamed():
    table = on_set(red_name="gore", white_name="glory")
    table.play(Chips(to="Bo", red=2))
    assert table.next_undo == "Bo takes 2 gore"
    refused(table, Chips(to="Bo", white=-4), "only 3 glory chips")


@pytest.mark.parametrize(("card", "chips", "white"), [("5S", 0, 4), ("4S", 0, 3), ("4S", 1, 2)])
def test_only_a_success_with_no_chip_spent_earns_one(card, chips, white):
    table = on_set()
    act(table, "Ana", card, chips=chips)
    assert actor(table, "Ana").white == white


def test_a_chip_buys_success_unless_the_action_is_crucial():
    table = on_set()
    refused(table, Act(by="Ana", outright="bought", crucial=True), "cannot be bought")
    table.play(Act(by="Ana", outright="bought", difficulty=30))
    assert (table.view().result.success, actor(table, "Ana").white) == (True, 2)


def test_what_a_chip_adds_and_heals_are_settings():
    table = on_set(chip_bonus=2, chip_healing=2)
    assert act(table, "Ana", "2S", chips=1) == "2♠ + 2 for 1 chip = 4 against 5: failure"
    give(table, "Ana", red=4)
    table.play(Heal(by="Ana"))
    assert (actor(table, "Ana").red, actor(table, "Ana").white) == (2, 1)


def test_only_the_standing_act_and_the_dead_stay_dead():
    table = on_set()
    give(table, "Ana", red=3)
    give(table, "Bo", red=6)
    refused(table, Act(by="Ana", card="5S"), "Ellen Hutter is unconscious")
    refused(table, Heal(by="Bo"), "is dead")
    refused(table, Chips(to="Bo", red=-1), "is dead")


@pytest.mark.parametrize(("healing", "after"), [(0, [2, 2, 4]), (1, [1, 1, 4])])
def test_the_end_of_a_scene_wakes_the_unconscious_but_not_the_dying(healing, after):
    table = on_set(movie=load(Movie, NOSFERATU).model_copy(update={"scene_healing": healing}))
    for name, red in {"Ana": 2, "Bo": 3, "Cy": 4}.items():
        give(table, name, red=red)
    table.play(NextScene())
    assert [a.red for a in table.view().players] == after


def test_one_dying_soliloquy_goes_into_the_script_and_may_earn_three_chips():
    table = on_set()
    refused(table, Soliloquy(by="Bo"), "Only the dead")
    give(table, "Bo", red=6)
    table.play(Soliloquy(by="Bo", words="Sell the house.", pleases=True))
    assert actor(table, "Bo").white == 6
    refused(table, Soliloquy(by="Bo"), "last word already")
    refused(table, PraiseSoliloquy(to="Bo"), "no Soliloquy waiting")
    [speech] = [line for line in table.script() if line.kind == "dialogue"]
    assert (speech.speaker, speech.aside, speech.text) == ("Thomas Hutter", "dying", "Sell the house.")
    table.undo()
    assert "Sell the house." not in str(table.script())
    table.redo()
    assert str(table.script()).count("Sell the house.") == 1


def test_a_new_night_keeps_the_chips_and_deals_afresh():
    table = on_set(real_cards=False)
    act(table, "Ana", actor(table, "Ana").hand[0], chips=1)
    before = actor(table, "Ana")
    table.play(NewNight())
    after = actor(table, "Ana")
    assert (after.white, len(after.hand), table.view().discards, table.view().night) == (2, 3, [], 2)
    assert after.hand[:2] != before.hand


def test_two_soliloquies_at_once_both_count():
    table = on_set()
    for name in ("Ana", "Bo"):
        give(table, name, red=6)
    seen = table.revision
    for name in ("Ana", "Bo"):
        table.play(Soliloquy(by=name, words="Farewell."), seen=seen, seat=name)
    assert str(table.script()).count("Farewell.") == 2
