"""Whose result a screen shows, and which marks it still asks for."""

import pytest

from cinecore.games.studio13 import Agree, EndEvent, Go, NextPhase, Plain, Side, SpendDrama, StartEvent
from cinecore.games.studio13.rules.state import RESULTS_KEPT
from cinecore.games.studio13.screens import big_event, conflicts
from tests.boards import Screen, guest
from tests.games.studio13.stage import character, chronicle

HIT = Go(side=Side(by="Bo"), against=Side(by="Rex"), attack=True, total=9)
A_ROUND = (StartEvent(), *[NextPhase()] * 3, HIT, NextPhase(), NextPhase())
DRAMA = SpendDrama(by="Bo", reason="a cue")


def own(screen):
    return screen.board.styled("s13-result")[0].text


@pytest.mark.parametrize("ending", [[], [EndEvent()]])
@pytest.mark.parametrize("others", [1, RESULTS_KEPT + 1])
def test_a_rounds_marks_stay_whatever_other_gms_settle(ending, others):
    table = chronicle()
    gm = Screen(table, big_event.draw)
    gm.nodes()
    for move in (*A_ROUND, *ending, *[Agree()] * others):
        table.play(move)
    assert "Mark Rex: 1 damage (1 left)" in own(gm)


@pytest.mark.parametrize("rolls", [1, RESULTS_KEPT + 1])
def test_a_gms_result_stays_when_that_character_rolls_on_a_phone(rolls):
    table = chronicle(real_die=False)
    gm = Screen(table, conflicts.draw)
    gm.press("Pick Ana", "Pick Bo", "Ana: Drama", "Roll")
    mine = own(gm)
    guest(table, "Ana").press(*["Roll"] * rolls)
    assert own(gm) == mine == own(gm.reloaded())
    assert "Mark" in mine and "Ana " in gm.board.labelled("Meanwhile").text


def test_a_mark_does_not_come_back_when_its_character_is_picked_again_or_a_later_roll_is_undone():
    table = chronicle(real_die=False)
    gm = Screen(table, conflicts.draw)
    gm.press("Pick Ana", "Ana: Drama", "Roll")
    assert "Mark Ana" in own(gm)
    gm.press("Pick Bo", "Roll", "Pick Ana")
    assert own(gm).startswith("Bo ") and "Mark" not in gm.board.text
    table.undo()
    assert not own(gm) and "Mark" not in gm.board.text


def test_a_screen_that_opens_later_says_what_happened_and_asks_for_no_mark():
    text = Screen(chronicle(DRAMA), conflicts.draw).board.text
    assert "Earlier: Bo: 1 Drama spent" in text and "Mark" not in text


@pytest.mark.parametrize("event", [[StartEvent()], [*A_ROUND, NextPhase()]])
def test_the_end_of_a_big_event_brings_no_old_mark_back(event):
    table = chronicle()
    screens = [Screen(table, big_event.draw), guest(table, "Bo"), guest(table)]
    for move in (Agree(), DRAMA, *event, EndEvent()):
        for screen in screens:
            screen.nodes()
        table.play(move)
    assert [screen.board.text.count("Mark ") for screen in screens] == [0, 0, 0]


def test_a_phone_and_the_big_screen_say_what_to_mark():
    table = chronicle(real_die=False)
    screens = [guest(table, "Bo"), guest(table)]
    for screen in screens:
        screen.nodes()
    table.play(Plain(side=Side(by="Bo", drama=True), against=3))
    assert all("Mark Bo: 1 Drama spent" in screen.board.text for screen in screens)


def test_a_total_can_be_corrected_after_it_took_the_last_drama():
    table = chronicle(SpendDrama(by="Ana", reason="a cue", drama=2), StartEvent(), *[NextPhase()] * 3)
    gm = Screen(table, big_event.draw)
    gm.press("Pass", "Pass", "Ana: Drama")
    gm.enter("5", "Total")
    gm.enter("ana 2", "Total")
    assert (table.view().round.deeds[0].total, character(table, "Ana").spent) == (2, 3)
