import pytest

import cinecore
from cinecore.games.cinemania import (
    Act,
    AddExtra,
    AddFeatureRole,
    Attack,
    AttackExtra,
    Chips,
    Declare,
    Defend,
    EndFight,
    Extra,
    Heal,
    Leave,
    Movie,
    NextScene,
    Oppose,
    Override,
    Pass,
    PlayFaceDown,
    Regroup,
    RemakeActor,
    Return,
    ReverseOrder,
    StartExtended,
    StartFight,
    Stunt,
)
from cinecore.games.cinemania.screens.on_set.whole_set import draw
from tests.boards import Screen
from tests.games.cinemania.stage import act, actor, give, on_set
from tests.support import NOSFERATU, refused

RATS, ORLOK = "Plague rats", "Count Orlok"


def fight(*before, **settings):
    table = on_set(*before, **settings)
    table.play(StartFight(features=[ORLOK], extras={RATS: 2}))
    return table


def duel(table, by, rival, ability=None, cards=("9C", "2C"), **attack):
    table.play(Attack(by=by, rival=rival, **attack))
    table.play(PlayFaceDown(by=by, card=cards[0], ability=ability))
    table.play(PlayFaceDown(by=rival, card=cards[1]))
    return actor(table, rival).red


def test_an_extended_action_survives_single_failures():
    table = on_set()
    refused(table, Act(by="Ana", card="9S", extended=True), "no extended Action")
    table.play(StartExtended(by="Ana", goal="Read the book", successes=2))
    for card in ("2S", "9S", "2S"):
        act(table, "Ana", card, extended=True)
    assert (actor(table, "Ana").task.successes, actor(table, "Ana").task.slipping) == (1, True)
    table.play(Oppose(by="Ana", rival="Bo", extended=True))
    table.play(PlayFaceDown(by="Ana", card="9C"))
    table.play(PlayFaceDown(by="Bo", card="2C"))
    assert (actor(table, "Ana").task, table.latest_lines()[-1].note) == (None, "2 of 2")


def test_two_failures_running_are_a_catastrophe():
    table = on_set()
    table.play(StartExtended(by="Ana", goal="Read the book"))
    for _ in range(2):
        act(table, "Ana", "2S", extended=True)
    assert (actor(table, "Ana").task, table.latest_lines()[-1].note) == (None, "0 of 3")


def test_an_extended_action_gets_one_try_a_turn():
    table = fight()
    table.play(StartExtended(by="Ana", goal="Bar the door"))
    act(table, "Ana", "9S", extended=True)
    refused(table, Act(by="Ana", card="9S", extended=True), "Bo's go")


@pytest.mark.parametrize(
    ("stunt", "earned"),
    [
        ({"difficulty": 8, "card": "8S"}, 2),
        ({"difficulty": 8, "card": "7S"}, 0),
        ({"difficulty": 2, "card": "8S"}, 1),
        ({"difficulty": 8, "card": "8S", "chips": 1}, -1),
        ({"difficulty": 8, "card": "6S", "double": True}, 1),
        ({"difficulty": 8, "card": "5S", "double": True}, 0),
        ({"difficulty": 4, "card": "2S", "double": True}, 1),
        ({"difficulty": 3, "card": "9S", "double": True}, 0),
    ],
)
def test_what_a_stunt_earns(stunt, earned):
    table = on_set()
    table.play(Stunt(by="Ana", **stunt))
    assert actor(table, "Ana").white == 3 + earned


def test_a_fight_goes_round_the_table_and_skips_those_not_standing():
    table = fight()
    give(table, "Bo", red=3)
    assert table.view().turn_order == ["Ana", "Cy", ORLOK, RATS]
    refused(table, AttackExtra(by="Cy", extra=RATS, card="9S"), "Ana's go")
    table.play(Declare(by="Cy", intent="Run"))
    table.play(Pass())
    refused(table, Declare(by="Cy", intent="Hide"), "before anyone acts")
    table.play(ReverseOrder())
    assert table.view().up == RATS


@pytest.mark.parametrize(
    ("moment", "moves"),
    [("turn", [Pass()] * 5), ("fight", [EndFight(), StartFight()]), ("scene", [NextScene(), StartFight()])],
)
@pytest.mark.parametrize("reverses", [True, False])
def test_the_order_can_be_set_to_reverse(moment, moves, reverses):
    table = fight(reverse_each=moment if reverses else "never")
    for move in moves:
        table.play(move)
    assert table.view().turn_order[-1 if reverses else 0] == "Ana"


def test_the_order_can_go_by_screen_presence_with_ties_by_seating():
    table = fight(Override(name="Cy", number="screen_presence", value=4), fight_order="presence")
    assert table.view().turn_order == [ORLOK, "Cy", "Ana", "Bo", RATS]


def test_one_hit_downs_an_extra_and_each_that_is_left_attacks():
    table = fight()
    for move in (AttackExtra(by="Ana", extra=RATS, card="2S"), Pass(), Pass(), Pass()):
        table.play(move)
    table.play(Defend(by="Bo", extra=RATS, card="2S"))
    table.play(Defend(by="Cy", extra=RATS, card="3S"))
    assert ([a.red for a in table.view().players], table.view().fight.turn) == ([0, 1, 0], 2)
    for name in ("Ana", "Bo"):
        table.play(AttackExtra(by=name, extra=RATS, card="3S"))
    refused(table, AttackExtra(by="Cy", extra=RATS, card="9S"), "No Plague rats")


@pytest.mark.parametrize(
    ("rival", "ability", "more", "red"),
    [
        ("Cy", None, {}, 1),
        ("Cy", "Rides all night", {}, 2),
        ("Cy", None, {"damage": 4}, 4),
        ("Cy", "Fire poker", {"cards": ("2C", "9C")}, 0),
        (ORLOK, "Fire poker", {}, 1),
        (ORLOK, None, {}, 1),
    ],
)
def test_damage_and_armour(rival, ability, more, red):
    assert duel(on_set(), "Bo", rival, ability, **more) == red


def test_the_helpless_are_simply_hit_and_the_dead_attack_nobody():
    table = on_set()
    give(table, "Cy", red=4)
    table.play(Attack(by=ORLOK, rival="Cy", ability="Bite"))
    assert actor(table, "Cy").condition == "dead"
    refused(table, Attack(by="Cy", rival="Bo"), "Knock is dead")
    refused(table, Attack(by="Bo", rival="Cy"), "Knock is dead")


def test_the_unconscious_wake_when_the_fight_ends_feature_roles_too():
    table = fight()
    give(table, ORLOK, red=6)
    table.play(EndFight())
    assert actor(table, ORLOK).condition == "standing"


def test_advantages_and_flaws_show_in_the_sums():
    traits = {"advantages": ["Stage Combat", "Circus Childhood", "Personal Trainer"], "flaws": ["Diva", "Wooden"]}
    table = on_set(RemakeActor(name="Bo", **traits), RemakeActor(name="Cy", flaws=["Glass Jaw", "Diva"]))
    assert act(table, "Bo", "5S", ability="Fire poker").startswith("5♠ + 1 Personal Trainer = 6")
    assert act(table, "Bo", "5S", ability="Salesman's charm").startswith("5♠ − 1 Wooden = 4")
    assert act(table, "Cy", "5S").startswith("5♠ − 1 Diva = 4")
    table.play(Stunt(by="Bo", card="5S"))
    assert "5♠ + 2 Circus Childhood = 7" in table.view().result.sums[0]
    duel(table, "Bo", "Cy")
    assert table.view().result.sums[-1] == "Damage 1 + 1 Stage Combat + 1 Glass Jaw = 3."


def test_a_feature_role_who_enters_during_a_fight_is_in_it():
    table = fight()
    table.play(AddFeatureRole(feature="The Mate"))
    assert table.view().turn_order[-2:] == ["The Mate", RATS]


def test_the_directors_side_can_change_in_the_middle_of_a_fight():
    table = fight()
    refused(table, Regroup(features=[ORLOK], extras={RATS: 2}), "fighting already")
    table.play(AddExtra(extra="Sailors"))
    table.play(Regroup(extras={"Sailors": 3}))
    assert table.view().turn_order == ["Ana", "Bo", "Cy", "Sailors"]
    assert "the SAILORS" in table.script().lines[-1].text
    duel(table, "Ana", ORLOK)
    assert ORLOK in table.view().turn_order


def test_a_feature_role_can_leave_and_return():
    table = fight(real_cards=False)
    table.play(Leave(name=ORLOK))
    assert (ORLOK in table.view().turn_order, actor(table, ORLOK).hand) == (False, [])
    refused(table, Attack(by="Ana", rival=ORLOK), "has left")
    table.play(Return(name=ORLOK))
    assert len(actor(table, ORLOK).hand) == actor(table, ORLOK).screen_presence


@pytest.mark.parametrize("blow", [Defend(by="Cy", extra=RATS), Attack(by="Bo", rival="Cy")])
def test_a_hit_on_the_helpless_has_a_result_of_its_own(blow):
    table = on_set()
    give(table, "Cy", red=3)
    act(table, "Ana", "9S")
    table.play(blow)
    assert table.view().result.sums == ["Knock is helpless.", "Damage 1."]


@pytest.mark.parametrize(
    "move",
    [
        Chips(to="Cy", red=1),
        Override(name="Cy", number="red", value=3),
        Override(name="Cy", number="screen_presence", value=2),
        Leave(name="Cy"),
    ],
)
def test_a_new_turn_begins_when_its_last_fighter_drops_out(move):
    table = on_set()
    give(table, "Cy", red=2)
    for each in (StartFight(), Pass(), Pass(), move):
        table.play(each)
    assert (table.view().up, table.view().fight.turn) == ("Ana", 2)


@pytest.mark.parametrize(
    ("out", "back"), [(Chips(to="Ana", red=3), Heal(by="Ana")), (Leave(name="Ana"), Return(name="Ana"))]
)
def test_a_new_turn_begins_when_the_only_fighter_to_come_back_has_had_their_go(out, back):
    table = on_set()
    for move in (StartFight(), Pass(), out, Leave(name="Bo"), Leave(name="Cy"), back):
        table.play(move)
    assert (table.view().up, table.view().fight.turn) == ("Ana", 2)


def with_namesakes(name):
    movie = Movie.load(NOSFERATU).model_copy(update={"extras": [Extra(name=name, count=2)]})
    table = on_set(movie=movie)
    table.play(StartFight(features=[ORLOK], extras={name: 2}))
    return table


@pytest.mark.parametrize("name", [ORLOK, "Bo"])
def test_extras_and_a_card_holder_of_one_name_each_have_their_go(name):
    table, group = with_namesakes(name), f"{name} (Extras)"
    assert table.view().turn_order == ["Ana", "Bo", "Cy", ORLOK, group]
    screen = Screen(table, draw)
    for _ in range(4):
        refused(table, Defend(by="Ana", extra=name, card="9S"), "'s go")
        screen.press("Pass")
    assert f"▶ {group} ×2" in screen.board.labelled("Turn order").text
    screen.press("Ana: no Ability", "Ana plays 2♠", "Cy: no Ability", "Cy plays 9♠")
    assert (actor(table, "Ana").red, table.view().up, table.view().fight.turn) == (1, "Ana", 2)


def test_no_new_name_takes_the_place_of_extras_in_the_turn_order():
    refused(fight(), cinecore.Rename(name="Bo", to=RATS), "are fighting")
    refused(with_namesakes("Bo"), cinecore.Rename(name="Bo", to="Beau"), "are fighting")
