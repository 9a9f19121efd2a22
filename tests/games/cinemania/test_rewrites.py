import pytest

import cinecore
from cinecore.games.cinemania import (
    Act,
    Applaud,
    AskRewrite,
    Attack,
    Chips,
    ContestRewrite,
    Deadlock,
    Defend,
    GiveUp,
    GrantRewrite,
    Heal,
    Leave,
    NextScene,
    Oppose,
    Pass,
    PlayFaceDown,
    RefuseRewrite,
    RemakeActor,
    Return,
    StartExtended,
    StartFight,
)
from tests.games.cinemania.contract import invariants
from tests.games.cinemania.stage import actor, give, on_set
from tests.support import refused, state_of

ROPE = AskRewrite(by="Ana", change="prop", what="A rope")


@pytest.fixture
def table():
    table = on_set()
    give(table, "Ana", star_power=8, white=6)
    return table


def granted(table, **wish):
    table.play(AskRewrite(by="Ana", **wish))
    table.play(GrantRewrite())
    return table.view(cinecore.DIRECTOR)


def test_a_new_actor_may_ask_but_not_contest_unless_the_table_is_stricter():
    refused(on_set(rewrite_star_power="any"), ROPE, "takes Star Power 7, and Ana has 6")
    lenient = on_set()
    lenient.play(ROPE)
    refused(lenient, ContestRewrite(), "takes Star Power 7")
    assert lenient.why_not(GrantRewrite()) is None


def test_a_refused_rewrite_costs_nothing_and_a_liked_one_earns_its_cost_and_one(table):
    table.play(ROPE)
    table.play(RefuseRewrite())
    assert actor(table, "Ana").white == 6
    assert granted(table, change="plot", what="It is a dream", more=1).players[0].white == 1
    table.play(Applaud())
    assert actor(table, "Ana").white == 7
    refused(table, Applaud(), "No Rewrite")


@pytest.mark.parametrize(("card", "made"), [("9S", True), ("2S", False)])
def test_a_contested_rewrite_stays_paid(table, card, made):
    for move in (ROPE, ContestRewrite(), PlayFaceDown(by="Ana", card=card), PlayFaceDown(by="The Director", card="5S")):
        table.play(move)
    assert (actor(table, "Ana").white, "a rope" in table.script().lines[-1].text) == (4, made)
    assert len(table.view().features) == 1


def test_the_directors_hand_goes_back_into_the_deck(table):
    for move in (cinecore.ChangeSettings(changes={"real_cards": False}), ROPE, ContestRewrite(), Deadlock()):
        table.play(move)
        invariants(state_of(table))


def test_a_retake_undoes_the_wound_and_needs_no_go(table):
    refused(table, AskRewrite(by="Ana", change="retake"), "no failed Action")
    for move in (StartFight(extras={"Plague rats": 1}), Pass(), Pass(), Pass()):
        table.play(move)
    table.play(Defend(by="Ana", extra="Plague rats", card="AS", damage=4))
    assert granted(table, change="retake").players[0].red == 0
    table.play(Defend(by="Ana", extra="Plague rats", card="9S"))
    assert (table.view().up, table.view().fight.turn) == ("Ana", 2)


def test_a_retake_undoes_a_catastrophe(table):
    table.play(StartExtended(by="Ana", goal="Read the book"))
    for card in ("9S", "AS", "AS"):
        table.play(Act(by="Ana", card=card, extended=True))
    assert granted(table, change="retake").players[0].task.successes == 1


def test_a_rewrite_adds_an_ability_and_thins_the_extras(table):
    ana = granted(table, change="ability", what="Latin", suit="spades").players[0]
    assert (ana.ability("Latin").suit, ana.white) == ("spades", 3)
    table.play(StartFight(extras={"Plague rats": 4}))
    assert granted(table, change="extras", what="Plague rats").fight.extras == {"Plague rats": 3}


def test_a_rewrite_cuts_a_scene(table):
    view = granted(table, change="scene", what="EXT. SCHOONER DECK - STORM")
    assert ([scene.heading[:4] for scene in view.scenes_left], view.players[0].white) == (["INT."], 2)


def test_an_advantage_makes_rewrites_cheaper():
    table = on_set(RemakeActor(name="Ana", advantages=["Lunches with the Writer"], flaws=["Diva"], more_power=1))
    assert granted(table, change="prop", what="A rope").players[0].white == 4


def test_no_retake_raises_the_dead(table):
    table.play(Defend(by="Ana", extra="Plague rats", card="AS", damage=9))
    refused(table, AskRewrite(by="Ana", change="retake"), "is dead")


def test_a_twist_is_told_as_it_was_typed(table):
    granted(table, change="plot", what="Orlok is my father!")
    assert table.script().lines[-1].on_one_row == "ELLEN HUTTER: Orlok is my father!"


@pytest.mark.parametrize(("card", "outcome"), [("9S", "success"), ("2S", "failure"), ("5H", "tie")])
def test_a_contested_rewrite_leaves_one_showdown_for_the_stats(table, card, outcome):
    for move in (ROPE, ContestRewrite(), PlayFaceDown(by="Ana", card=card), PlayFaceDown(by="The Director", card="5S")):
        table.play(move)
    events = [entry.line.event for entry in table.script().log if entry.line.event]
    [showdown] = [event for event in events if event.what == "showdown"]
    assert (showdown.who[0].seat, showdown.whom[0].seat, showdown.outcome) == ("Ana", "", outcome)


@pytest.mark.parametrize(("change", "left"), [("small", 4), ("medium", 3), ("major", 2)])
def test_any_change_may_be_asked_for_and_its_extent_guides_the_price(table, change, left):
    assert granted(table, change=change, what="The inn is a lighthouse").players[0].white == left
    assert table.script().lines[-1].text.endswith(": the inn is a lighthouse.")


def test_the_director_names_the_price_and_applause_goes_by_it():
    table = on_set()
    table.play(AskRewrite(by="Ana", change="plot", what="It is a dream"))
    refused(table, GrantRewrite(), "only 3 white chips")
    table.play(GrantRewrite(price=2))
    assert actor(table, "Ana").white == 1
    table.play(Applaud())
    assert actor(table, "Ana").white == 4


def test_an_advantage_comes_off_the_directors_price_in_a_contest_too():
    table = on_set(RemakeActor(name="Ana", advantages=["Lunches with the Writer"], flaws=["Diva"], more_power=1))
    table.play(ROPE)
    table.play(ContestRewrite(price=5))
    assert actor(table, "Ana").white == 1


@pytest.mark.parametrize(("fighting", "written_out", "left"), [(2, None, 1), (7, None, 6), (12, None, 9), (4, 3, 1)])
def test_a_quarter_of_the_extras_go_unless_the_director_says(table, fighting, written_out, left):
    table.play(StartFight(extras={"Plague rats": fighting}))
    table.play(AskRewrite(by="Ana", change="extras", what="Plague rats"))
    refused(table, GrantRewrite(written_out=fighting), "The last of the plague rats")
    table.play(GrantRewrite(written_out=written_out))
    assert table.view().fight.extras == {"Plague rats": left}


def test_extras_are_thinned_outside_a_fight_too_but_a_lone_one_stays(table):
    refused(table, AskRewrite(by="Ana", change="extras", what="Frightened mob"), "The last of")
    assert [extra.count for extra in granted(table, change="extras", what="Plague rats").extras] == [3, 1]


def test_thinned_extras_who_have_all_attacked_have_had_their_go(table):
    for move in (StartFight(extras={"Plague rats": 2}), Pass(), Pass(), Pass()):
        table.play(move)
    table.play(Defend(by="Bo", extra="Plague rats", card="9S"))
    assert granted(table, change="extras", what="Plague rats").up == "Ana"


BITTEN = Defend(by="Ana", extra="Plague rats", card="AS", damage=3)  # her armour takes one off
RETAKE = AskRewrite(by="Ana", change="retake")


@pytest.mark.parametrize(
    ("since", "red"),
    [
        ([], 1),
        ([Heal(by="Ana")], 1),
        ([Chips(to="Ana", red=-3), Chips(to="Ana", red=2)], 2),
        ([Defend(by="Ana", extra="Plague rats")], 2),
        ([Attack(by="Bo", rival="Ana")], 2),
    ],
)
def test_a_retake_gives_back_only_what_is_left_of_the_failures_own_wounds(table, since, red):
    for move in (Chips(to="Ana", red=1), BITTEN, *since):
        table.play(move)
    assert granted(table, change="retake").players[0].red == red


def test_being_hit_while_helpless_is_no_failed_action(table):
    table.play(Chips(to="Ana", red=3))
    table.play(Attack(by="Bo", rival="Ana"))
    refused(table, RETAKE, "no failed Action")


def test_a_retake_that_is_waiting_stays_with_its_failure(table):
    table.play(BITTEN)
    table.play(Oppose(by="Ana", rival="Bo"))
    refused(table, RETAKE, "comes first")
    table.play(Deadlock())
    table.play(RETAKE)
    for move in (BITTEN, Oppose(by="Ana", rival="Bo"), Attack(by="Bo", rival="Ana")):
        refused(table, move, "rule on the Rewrite first")


def test_someone_who_dies_after_asking_for_a_retake_stays_dead(table):
    for move in (BITTEN, RETAKE, Chips(to="Ana", red=4)):
        table.play(move)
    refused(table, GrantRewrite(), "is dead")
    table.undo()
    for move in (ContestRewrite(), PlayFaceDown(by="Ana", card="9S"), Chips(to="Ana", red=4)):
        table.play(move)
    table.play(PlayFaceDown(by="The Director", card="2S"))
    assert (actor(table, "Ana").condition, table.view().rewrite) == ("dead", None)


def test_a_retake_brings_back_no_extended_action_that_was_given_up(table):
    for move in (StartExtended(by="Ana", goal="Read"), Act(by="Ana", card="AS", extended=True), GiveUp(by="Ana")):
        table.play(move)
    assert granted(table, change="retake").players[0].task is None


def test_a_failure_is_over_with_its_scene_even_for_someone_who_was_away(table):
    for move in (BITTEN, Leave(name="Ana"), NextScene(), Return(name="Ana")):
        table.play(move)
    refused(table, RETAKE, "no failed Action")
