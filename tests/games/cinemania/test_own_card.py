"""The Director sets an Action, and its player plays the card from a phone."""

import pytest

import cinecore
from cinecore.games.cinemania import (
    Act,
    AttackExtra,
    Chips,
    Defend,
    EndFight,
    EndMovie,
    GoElsewhere,
    NextScene,
    Pass,
    StartFight,
    Stunt,
)
from cinecore.games.cinemania.rules.calls import PlayCard, SetAction
from cinecore.games.cinemania.screens.on_set.whole_set import draw
from tests.boards import Screen, guest
from tests.games.cinemania.stage import actor, at_the_inn, give
from tests.support import refused

PEW, MEN = "Pew hears everything", "Revenue men"


@pytest.fixture
def table(monkeypatch):
    """Ana has a phone, and Bo has none."""
    monkeypatch.setattr("cinecore.app.server.keys.connected", lambda seat, within=0: seat.player == "Ana")
    table = at_the_inn()
    give(table, "Ana", hand=["2♥", "6♥", "K♣"])
    return table


def test_the_laptop_never_shows_the_hand_of_a_player_with_a_phone(table):
    director, phone = Screen(table, draw), guest(table, "Ana")
    director.press("Tell the table: Get out unseen", f"Against: {PEW}", "Try to: Get out unseen", "Ana: Hides anywhere")
    assert director.buttons("Ana plays") == [] and "6♥" not in str(director.nodes())
    director.press("Send it to Ana's phone")
    assert "Your go" in phone.board.text
    assert "Jim tries to get out unseen♦ Hides anywhere · against 7" in guest(table).board.text
    assert PEW not in str(phone.nodes()) + str(guest(table).nodes()) + table.view("Ana").model_dump_json()

    phone.press("Show my hand")
    assert "%" not in phone.board.text
    table.play(cinecore.ChangeSettings(changes={"show_odds": True}))
    assert [odds.text for odds in phone.board.styled("odds")][:2] == ["0%", "0%chip +100%"]
    phone.fill("Chips", 1)
    phone.press("Ana plays 6♥")
    assert table.view().result.sums == ["Jim Hawkins: 6♥ + 1 chip = 7 against 7: success"]
    assert (actor(table, "Ana").white, table.view().calls) == (2, {})
    assert director.button(f"Against: {PEW}").text.startswith("✓")
    assert table.undo() == "Ana's Action"
    assert "Show my hand" in phone.buttons()


def test_a_hand_is_covered_again_once_its_action_is_called_off(table):
    director, phone = Screen(table, draw), guest(table, "Ana")
    director.press("Ana: no Ability", "Send it to Ana's phone")
    phone.press("Show my hand")
    director.press("Call off Ana's Action")
    assert phone.buttons("Ana plays") == []
    director.press("Ana: no Ability", "Send it to Ana's phone")
    assert phone.buttons("Ana plays") == [] and "Show my hand" in phone.buttons()


def test_paper_still_works_before_and_after_the_action_is_sent(table):
    director = Screen(table, draw)
    director.press("Bo: Seamanship")
    assert len(director.buttons("Bo plays")) == 3
    director.press("Ana: no Ability", "Show the hand here", "Ana plays 2♥")
    director.press("Ana: no Ability", "Send it to Ana's phone", "Play Ana's card here", "Ana plays 6♥")
    assert (table.view().turns, table.view().calls) == (2, {})


def test_a_card_from_a_phone_does_not_clear_what_the_director_is_setting_for_someone_else(table):
    director = Screen(table, draw)
    director.press("Ana: no Ability", "Send it to Ana's phone", f"Against: {PEW}", "Bo: Seamanship")
    director.nodes()
    table.play(PlayCard(by="Ana", card="6♥"), seat="Ana")
    assert director.board.styled("sentence")[0].text.endswith("Seamanship · against 7")


def test_a_player_chooses_only_the_card_and_the_chips_and_only_their_own(table):
    refused(table, PlayCard(by="Ana", card="6♥"), "has set no Action for Ana")
    table.play(SetAction(action=Stunt(by="Ana", difficulty=6, crucial=True)))
    for move, seat in ((PlayCard(by="Ana", card="6♥"), "Bo"), (SetAction(action=Act(by="Ana", difficulty=1)), "Ana")):
        assert table.why_not(move, seat=seat) == "Only the Director can do that."
    refused(table, PlayCard(by="Ana", bought=True), "crucial")
    refused(table, PlayCard(by="Ana", card="9♠"), "does not hold")
    refused(table, PlayCard(by="Ana", card="6♥", chips=4), "only 3")
    table.play(PlayCard(by="Ana", card="6♥"), seat="Ana")
    assert actor(table, "Ana").white == 5


def test_a_crucial_action_is_crucial_on_the_phone_too(table):
    director, phone = Screen(table, draw), guest(table, "Ana")
    director.press("Ana: no Ability", "More terms", "Crucial", "Send it to Ana's phone")
    assert "crucial" in phone.button("Buy it for 1 chip").attributes["title"]
    director.press("Ana: no Ability", "Send it to Ana's phone")
    phone.press("Buy it for 1 chip")
    assert actor(table, "Ana").white == 2


def test_a_card_meant_for_an_action_that_has_been_changed_is_not_played(table):
    table.play(SetAction(action=Act(by="Ana", difficulty=2)))
    seen = table.revision
    table.play(SetAction(action=Act(by="Ana", difficulty=9)))
    with pytest.raises(cinecore.Refused, match="moved on"):
        table.play(PlayCard(by="Ana", card="2♥"), seen=seen, seat="Ana")


def test_a_player_attacks_and_defends_from_the_phone_in_a_fight(table):
    director, phone = Screen(table, draw), guest(table, "Ana")
    table.play(StartFight(extras={MEN: 2}))
    director.press("Ana: no Ability", "Send it to Ana's phone")
    assert "Jim attacks the revenue men · against 3" in phone.board.text
    phone.press("Show my hand", "Ana plays 6♥")
    assert (table.view().fight.extras, table.view().up) == ({MEN: 1}, "Bo")
    director.press("Pass", "Ana: no Ability", "More terms")
    director.fill("Damage", 2)
    director.press("Send it to Ana's phone")
    phone.press("Show my hand", "Ana plays 2♥")
    assert (actor(table, "Ana").red, table.view().fight.turn) == (2, 2)


@pytest.mark.parametrize("move", [Pass(), Chips(to="Ana", red=3), EndFight()])
def test_an_action_that_was_set_lapses_with_its_moment(table, move):
    table.play(StartFight(extras={MEN: 2}))
    refused(table, SetAction(action=Defend(by="Ana", extra=MEN)), "It is Ana's go")
    table.play(SetAction(action=AttackExtra(by="Ana", extra=MEN)))
    table.play(move)
    assert table.view().calls == {}


@pytest.mark.parametrize("move", [NextScene(), EndMovie(), GoElsewhere(name="Ana")])
def test_leaving_a_scene_with_an_action_waiting_says_so(table, move):
    table.play(SetAction(action=Act(by="Ana")))
    refused(table, move, "Ana's Action is waiting for a card")
