"""Studio 13's boards, pressed without a browser."""

from cinecore.games.studio13 import Defend, EditSheets, Intend, NextPhase, Remove, Side, SpendDrama, StartEvent
from cinecore.games.studio13.screens import big_event, conflicts, roster
from tests.boards import Screen, guest
from tests.film.stage import film_of
from tests.games.studio13.stage import character, chronicle, roll

TO_THE_TOTALS = (StartEvent(), *[NextPhase()] * 3)


def ticked(screen, name):
    return screen.button(name).attributes["aria-pressed"] == "true"


def test_drama_ticked_for_a_typed_total_is_spent_once_and_marked():
    table = chronicle(*TO_THE_TOTALS)
    gm = Screen(table, big_event.draw)
    gm.press("Bo: Drama")
    gm.enter("5", "Total")
    gm.press("Next phase", "End the round")
    table.play(SpendDrama(by="Cy", reason="a cue"))
    assert "Bo: 1 Drama spent (2 left)" in gm.board.styled("s13-result")[0].text
    gm.press(*["Next phase"] * 3)
    gm.enter("5", "Total")
    assert character(table, "Bo").spent == 1


def test_a_phones_tick_goes_when_its_go_is_passed_over():
    table = chronicle(*TO_THE_TOTALS)
    phone = guest(table, "Bo")
    phone.press("Bo: Drama")
    assert ticked(phone, "Bo: Drama")
    for _ in range(5):
        table.play(NextPhase())
    assert not ticked(phone, "Bo: Drama")


def test_a_tick_goes_with_whoever_is_no_longer_picked():
    gm = Screen(chronicle(), conflicts.draw)
    gm.press("Pick Ana", "Ana: Drama", "Pick Bo")
    assert ticked(gm, "Ana: Drama")
    gm.press("Pick Ana", "Pick Ana")
    assert not ticked(gm, "Ana: Drama")


def test_a_gm_sees_a_phones_roll_beside_their_own():
    table = chronicle(real_die=False)
    gm = Screen(table, conflicts.draw)
    gm.press("Pick Ana", "Pick Bo", "Roll")
    guest(table, "Cy").press("Cy: Drama", "Roll")
    assert gm.board.styled("s13-result")[0].text.startswith("Ana ")
    assert "Mark Cy: 1 Drama spent" in gm.board.labelled("Meanwhile").text


def test_a_search_unfolds_the_names_when_two_are_picked():
    gm = Screen(chronicle(), conflicts.draw)
    gm.press("Pick Ana", "Pick Bo")
    assert gm.board.styled("s13-settled")
    gm.fill("Find", "cy")
    assert not gm.board.styled("s13-settled")


def test_a_gm_removes_one_intent_of_two():
    table = chronicle(StartEvent())
    gm = Screen(table, big_event.draw)
    for target in ("Ana", "Bo"):
        gm.fill("Goes for", target)
        gm.press("Add the intent")
    gm.press("Remove Rex with Action 3, at Ana")
    assert [intent.targets for intent in table.view().round.intents] == [("Bo",)]


def test_edits_follow_a_character_who_is_renamed_and_outlast_one_who_is_removed():
    table = chronicle()
    gm = Screen(table, roster.editor)
    gm.nodes()
    edits = [gm.click(f"horror of {table.view().seat_of(name)}", "5") for name in ("Bo", "Rex", "Cy")]
    table.play(EditSheets(changes={"Rex": {"name": "Roy"}}))
    table.play(EditSheets(changes={"Ana": {"name": "Rex"}}))
    table.play(Remove(name="Cy"))
    assert [bool(gm.connection.answer(edit)["refused"]) for edit in edits] == [False, False, True]
    assert {one.name: one.horror for one in table.view().characters} == {"Rex": 3, "Bo": 5, "Roy": 5}


def test_a_face_on_the_set_picks_its_character():
    gm = Screen(chronicle(), conflicts.draw)
    gm.press("Choose Ana", "Choose Bo")
    assert [seat.attributes["aria-label"] for seat in gm.board.styled("seat")] == ["Ana", "Bo"]


def test_wrapping_the_night_offers_its_premiere_which_has_a_curtain_call():
    table = chronicle()
    gm = Screen(table, conflicts.draw)
    gm.press("Agreed, no roll")
    assert "The Premiere" not in gm.board.text
    gm.press("Panel: Scene and wrap", "Wrap the night")
    assert "The Premiere" in gm.board.text
    assert "That's a wrap on night 1" in guest(table).board.text
    [bow] = [shot.frame.picture for shot in film_of(table).shots if shot.frame.words == ["Curtain call"]]
    assert [figure.person.name for figure in bow.figures] == ["Ana", "Bo", "Cy"]


def test_an_attack_on_several_is_shown_with_the_numbers_of_someone_whom_it_hit():
    attack = Intend(side=Side(by="Rex"), targets=("Bo", "Cy"))
    table = chronicle(StartEvent(), attack, NextPhase())
    for name, total in (("Bo", 9), ("Cy", 1)):
        table.play(Defend(side=Side(by=name), total=total))
    roll(table, NextPhase(), "+")
    table.play(NextPhase())
    [sweep] = [line.event for line in table.script() if line.event and "sweep" in line.event.details]
    assert (sweep.outcome, sweep.whom[0].name, sweep.details["to_beat"]) == ("success", "Cy", 1)
