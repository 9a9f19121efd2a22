import pytest

import cinecore
from cinecore.games.cinemania import (
    Act,
    Applaud,
    AskRewrite,
    ContestRewrite,
    Deadlock,
    Defend,
    GrantRewrite,
    Pass,
    PlayFaceDown,
    RefuseRewrite,
    RemakeActor,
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


def test_a_rewrite_takes_star_power_seven():
    refused(on_set(), ROPE, "takes Star Power 7, and Ana has 6")
    lenient = on_set(rewrite_star_power="contested")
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
    assert granted(table, change="extras", what="Plague rats").fight.extras == {"Plague rats": 2}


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
    assert table.script().lines[-1].text.endswith(": Orlok is my father!")


@pytest.mark.parametrize(("card", "outcome"), [("9S", "success"), ("2S", "failure"), ("5H", "tie")])
def test_a_contested_rewrite_leaves_one_showdown_for_the_stats(table, card, outcome):
    for move in (ROPE, ContestRewrite(), PlayFaceDown(by="Ana", card=card), PlayFaceDown(by="The Director", card="5S")):
        table.play(move)
    events = [entry.line.event for entry in table.script().log if entry.line.event]
    [showdown] = [event for event in events if event.what == "showdown"]
    assert (showdown.who[0].seat, showdown.whom[0].seat, showdown.outcome) == ("Ana", "", outcome)
