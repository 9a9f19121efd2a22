"""A split party, allies, and what players propose, in a Director's own notes."""

import pytest

import cinecore
from cinecore import DIRECTOR
from cinecore.app.common import playing
from cinecore.games import cinemania as c
from cinecore.script.events import Departure
from tests.boards import Screen, guest
from tests.film.stage import film_of
from tests.games.cinemania.stage import actor
from tests.support import DATA, refused, state_of

CAST = {"Ana": "Sherlock Holmes", "Bo": "Dr Watson", "Cy": "Mrs Hudson"}
HOUND, CONVICTS, LION = "The Hound", "Escaped convicts", "Gerald"
GERALD = c.AddFeatureRole(feature=c.FeatureRole(name=LION, side="ally"))


def play(table, *moves):
    for move in moves:
        table.play(move)


@pytest.fixture
def table():
    """At dinner in the Hall, which is the second Scene."""
    table = cinecore.new("cinemania", list(CAST), seed=1, movie=DATA / "notes" / "hound.md", real_cards=True)
    play(table, *(c.Cast(name=name, role=role, chips=2) for name, role in CAST.items()), c.StartShooting())
    play(table, c.RevealClue(clue=table.view(DIRECTOR).scene.clues[0]), c.NextScene())
    return table


def to_the_mire(table, *actors):
    table.play(c.CutTo(scene=table.view(DIRECTOR).scenes_left[0], actors=actors))


def here(table):
    return [one.name for one in table.view().players if one.is_here]


def last_line(table):
    return table.latest_lines()[-1].text


# The party splits


def test_those_who_stay_at_the_hall_are_in_no_fight_picture_or_line_up_on_the_moor(table):
    to_the_mire(table, "Bo")
    play(table, c.StartFight(features=[HOUND], extras={CONVICTS: 1}))
    assert table.view().turn_order == ["Bo", HOUND, CONVICTS]
    for move in (c.Act(by="Ana"), c.Attack(by="Bo", rival="Ana"), c.Defend(by="Ana", extra=CONVICTS)):
        refused(table, move, "Sherlock Holmes is elsewhere")
    screen = guest(table).board
    places = screen.styled("tableau")[0].styled("place")
    assert [one.attributes.get("aria-label") for one in places] == [None, None, CONVICTS]
    assert [one.attributes["aria-label"] for one in screen.styled("member")] == ["Bo", HOUND]
    assert "Holmes is elsewhere for now" in guest(table, "Ana").board.text
    table.play(c.EndFight())
    film = film_of(table)
    on_the_moor = [shot for shot in film.shots if shot.frame.heading == "The Grimpen Mire"]
    seen = {figure.person.cue for shot in on_the_moor for figure in shot.frame.picture.figures}
    assert seen == {"Dr Watson", HOUND, CONVICTS}


def test_the_film_does_not_show_someone_who_has_gone_off_even_over_a_shoulder(table):
    table.say("Ana", "I shall not be long.")
    table.play(c.GoElsewhere(name="Ana"))
    table.say("Bo", "He always says that.")
    shots = [shot for shot in film_of(table).shots if shot.line and shot.line.id >= table.latest_lines()[-2].id]
    assert isinstance(shots[0].line.event, Departure)
    assert [figure.person.cue for shot in shots for figure in shot.frame.picture.figures] == ["Dr Watson"]


def test_meanwhile_leaves_a_fight_as_it_is_and_nobody_recovers_by_it(table):
    table.play(c.Enter(name="Beryl"))
    to_the_mire(table, "Bo", "Cy")
    play(table, c.StartFight(features=[HOUND], extras={CONVICTS: 3}), c.Chips(to="Cy", red=3))
    play(table, c.AttackExtra(by="Bo", extra=CONVICTS, card="9S"), c.Chips(to=HOUND, red=6))
    left = table.view()
    table.play(c.Meanwhile())
    assert (here(table), table.view().fight, table.view().scene_number) == (["Ana"], None, 2)
    assert [one.name for one in table.view().features] == ["Beryl"]
    assert last_line(table) == "Meanwhile, we are with Holmes."
    play(table, c.StartFight(), c.EndFight(), c.Meanwhile())
    back = table.view()
    assert (back.fight, back.up, here(table)) == (left.fight, left.up, ["Bo", "Cy"])
    assert (actor(table, "Cy").red, actor(table, HOUND).red) == (3, 6)


def test_a_scene_is_returned_to_as_it_was_left_and_not_described_again(table):
    play(table, c.Enter(name="Stapleton"), GERALD, c.ReturnTo(number=1))
    view = table.view()
    assert (view.scene.heading, view.scene.clues, view.features) == (
        "Baker Street",
        ["letter smells of white jasmine"],
        [],
    )
    assert sum("Rain on the glass" in line.text for line in table.script()) == 1
    assert "Rain on the glass" not in guest(table).board.styled("still")[0].text
    play(table, c.Chips(to="Stapleton", red=10), c.ReturnTo(number=2))
    assert [one.name for one in table.view().features] == [LION]
    table.play(c.NextScene())
    assert table.view().scene_number == 3
    refused(table, c.ReturnTo(number=3), "being shot")
    refused(table, c.ReturnTo(number=4), "no Scene 4")


def test_whoever_arrives_in_the_middle_of_a_turn_takes_nobodys_go_and_waits_nowhere_else(table):
    to_the_mire(table, "Bo", "Cy")
    play(table, cinecore.Rename(name="Ana", to="Anna"), c.StartFight(features=[HOUND]), c.Pass())
    table.play(c.Arrive(names=["Anna"]))
    assert (table.view().up, table.view().turn_order) == ("Cy", ["Anna", "Bo", "Cy", HOUND])
    refused(table, c.Meanwhile(), "Nobody is waiting")


def test_meanwhile_asks_where_they_are_if_nobody_has_said(table):
    screen = Screen(table, playing.draw)
    screen.press("Next Scene", "Send Ana off", "Send Cy off", "Meanwhile…")
    assert table.view().scene_number == 3
    screen.press("Go back to it")
    assert (table.view().scene_number, here(table)) == (2, ["Ana", "Cy"])
    screen.press("Meanwhile…", "They arrive")
    assert (table.view().scene_number, here(table)) == (3, ["Ana", "Bo", "Cy"])


def test_the_whole_cast_is_there_for_the_ending(table):
    play(table, c.GoElsewhere(name="Ana"), c.EndMovie())
    assert here(table) == list(CAST)


# Sides


def test_an_ally_is_not_announced_as_the_enemy_and_is_nobodys_default_target(table):
    play(table, GERALD, c.StartFight(features=[LION, HOUND]))
    begun, allies = table.latest_lines()[-2:]
    assert [[one.cue for one in line.event.whom] for line in (begun, allies)] == [[HOUND], [LION]]
    assert [one.text for one in guest(table).board.styled("byline")] == ["Ana", "Bo", "Cy", "ally", "foe"]
    assert "Gerald (ally)" in [one.text for one in guest(table, "Ana").board.styled("tag")]
    screen = Screen(table, playing.draw)
    screen.press("Ana: Singlestick")
    assert screen.board.styled("sentence")[0].text.startswith("Sherlock Holmes attacks The Hound")
    assert f"Against: {LION}" not in screen.buttons()
    screen.press("Pass", "Pass", "Pass", "Pass", f"{LION}: no Ability")
    assert screen.board.styled("sentence")[0].text == "Gerald attacks The Hound"
    screen.press(f"{LION}: to foe")
    assert screen.board.styled("sentence")[0].text == "Gerald attacks Sherlock Holmes"
    assert table.latest_lines()[-1].event.what == "changed_sides"
    assert table.view().allies == []


def test_a_fight_is_won_with_an_ally_standing_and_another_fallen(table):
    play(table, GERALD, c.ChangeSide(name="Beryl", side="ally"), c.StartFight(features=[LION, "Beryl", HOUND]))
    play(table, c.Chips(to=HOUND, red=12), c.Chips(to="Beryl", red=6), c.EndFight())
    assert table.script().log[-1].line.event.outcome == "success"


def test_allied_extras_attack_a_foe_and_not_an_actor(table):
    play(table, c.ChangeSide(name=CONVICTS, side="ally"), c.StartFight(features=[HOUND], extras={CONVICTS: 1}))
    screen = Screen(table, playing.draw)
    screen.press(*["Pass"] * 4, "Ana: no Ability")
    assert screen.board.styled("sentence")[0].text.startswith("Sherlock Holmes acts")
    screen.press(f"{HOUND}: no Ability", f"{HOUND} plays 2♠")
    assert actor(table, HOUND).red == 1


def test_a_side_is_the_directors_secret_until_a_fight(table):
    table.play(c.Enter(name="Beryl"))
    before = table.view(), table.latest_lines()
    table.play(c.ChangeSide(name="Beryl", side="ally"))
    assert (table.view(), table.latest_lines()) == before
    assert "Beryl" not in table.next_undo
    table.play(c.Chips(to="Beryl", red=6))
    assert "ally" not in table.script().export("json").decode()


def test_a_side_is_read_from_yaml_and_from_notes(tmp_path):
    (notes := tmp_path / "a.md").write_text(
        "# A\n\n## NPCs\n- **Gerald** (ally, SP 4) - a lion\n- **Sam** (SP 2) - no ally"
    )
    (yaml := tmp_path / "a.yaml").write_text("title: A\nextras: [{name: Police, side: Ally}, Rats]")
    assert [(one.side, one.screen_presence) for one in c.Movie.load(notes).feature_roles] == [("ally", 4), ("foe", 2)]
    assert [one.side for one in c.Movie.load(yaml).extras] == ["ally", "foe"]
    movie = c.Movie.load(notes).model_copy(update={"roles": [c.Role(name="Hero")]})
    table = cinecore.new("cinemania", ["Ana"], movie=movie)
    play(table, c.Cast(name="Ana", role="Hero"), c.StartShooting())
    assert (table.view(DIRECTOR).allies, table.view().allies) == (["Gerald"], [])


# Players propose


def proposing(table):
    phone = guest(table, "Bo")
    phone.fill("I try to", "look behind the portrait")
    phone.press("With: ♣ Dumb luck", "Ask the Director")
    return phone, Screen(table, playing.draw)


def test_an_idea_is_seen_by_the_director_alone_until_it_has_a_difficulty(table):
    phone, desk = proposing(table)
    others = [guest(table, "Ana").nodes(), guest(table).nodes(), table.script().export("json"), table.next_undo]
    assert "behind" not in str(others)
    desk.press("Bo's idea: Hard 8")
    assert "Dr Watson tries to look behind the portrait♣ Dumb luck · against 8" in guest(table).board.text
    assert desk.buttons("Bo's idea") == [] and "Your go" in phone.board.text


def test_a_yes_needs_no_card_and_earns_no_chip(table):
    _, desk = proposing(table)
    desk.press("Bo's idea: yes")
    assert "look behind the portrait" in last_line(table)
    assert (actor(table, "Bo").white, state_of(table).proposals) == (4, {})


def test_a_no_reaches_the_phone_and_neither_cut(table):
    phone, desk = proposing(table)
    desk.press("Bo's idea: no")
    assert "The Director says no to “look behind the portrait”" in phone.board.text
    assert desk.buttons("Bo's idea") == [] and "behind" not in str(table.script("directors"))


def test_an_answer_is_not_given_to_words_that_have_changed(table):
    phone, desk = proposing(table)
    desk.nodes()
    late = desk.click("Bo's idea: yes")
    phone.press("Take it back")
    table.play(c.Propose(by="Bo", doing="shoot the butler"))
    desk.connection.answer(late)
    assert "shoot" not in str(table.script()) and state_of(table).proposals["Bo"].doing == "shoot the butler"


def test_an_idea_can_be_set_against_a_person_or_a_clue(table):
    play(table, c.Enter(name="Stapleton"), c.AddClue(clue="Hugo has his face (7)"))
    _, desk = proposing(table)
    desk.press("Against: Hugo has his face", "Bo's idea: Against 7")
    assert (table.view(DIRECTOR).calls["Bo"].clue, table.view().calls["Bo"].difficulty) == ("Hugo has his face (7)", 7)
    table.undo()
    desk.press("Open Bo's idea", "Against: Stapleton", "Start the contest")
    assert (table.view().contest.doing, table.view().contest.ability) == ("look behind the portrait", "Dumb luck")
    assert state_of(table).proposals == {}


def test_an_idea_on_its_players_go_can_be_an_attack(table):
    play(table, c.StartFight(features=["Stapleton"]), c.Pass())
    phone, desk = proposing(table)
    assert "Your go" not in phone.board.text and "Waiting for Bo" in guest(table).board.text
    desk.press("Bo's idea: an attack", "Start the contest")
    assert (table.view().contest.attack, table.view().contest.rival) == (True, "Stapleton")


def test_a_no_leaves_the_phone_when_the_story_moves_on(table):
    phone, desk = proposing(table)
    desk.press("Bo's idea: no")
    table.play(c.NextScene())
    assert "says no" not in phone.board.text


def test_someone_who_is_not_on_yet_can_come_on_fighting(table):
    desk = Screen(table, playing.draw)
    desk.press("Panel: Fight", "Fight Stapleton", "Start the fight")
    assert "Stapleton" in table.view().turn_order and "STAPLETON" in last_line(table)


def test_the_script_does_not_say_that_a_beaten_foe_gets_up(table):
    play(table, c.StartFight(features=["Stapleton"]), c.Chips(to="Stapleton", red=5), c.Chips(to="Bo", red=3))
    table.play(c.EndFight())
    assert table.view().actor("Stapleton").can_act
    assert str(table.script()).count("is back up") == 1 and "Watson is back up" in last_line(table)


def test_an_aim_that_names_its_own_actor_is_not_said_twice(table):
    table.play(c.SetAction(action=c.Act(by="Bo", doing="Watson builds a barricade")))
    assert "Dr Watson tries to build a barricade" in guest(table).board.text


def test_an_idea_outlasts_an_attack_on_its_player_and_a_cut(table):
    proposing(table)
    play(table, c.Defend(by="Bo", extra=CONVICTS, card="9S"), c.NextScene())
    assert list(state_of(table).proposals) == ["Bo"]
    assert table.why_not(c.Propose(by="Ana", doing="fly"), seat="Bo") == "Only the Director can do that."


def test_a_phone_tells_a_contest_from_its_own_players_side(table):
    play(table, c.Oppose(by="Stapleton", rival="Bo"), c.PlayFaceDown(by="Stapleton", card="2S"))
    table.play(c.PlayFaceDown(by="Bo", card="9S"))
    [result] = guest(table, "Bo").board.styled("result")
    assert result.text.startswith("You succeed, and earn 1 white chip.") and result.styled("bad") == []
    assert "You" not in guest(table, "Ana").board.styled("result")[0].text


# Players with no phone


def test_look_shows_one_hand_and_nothing_of_the_desk_until_it_is_sent_away(table):
    table.play(cinecore.ChangeSettings(changes={"real_cards": False}))
    desk = Screen(table, playing.draw)
    desk.press("Show secrets", "Ana: Deduction", "Let Ana look")
    card = actor(table, "Ana").hand[0]
    for screen in (desk, desk.reloaded()):
        assert [one.text for one in screen.board.styled("card")] == actor(table, "Ana").hand
        assert not any(secret in screen.board.text for secret in ("Stapleton", "Insufferable", "%", "Undo"))
    desk.press(f"Ana plays {card}")
    assert card in table.view().result.sums[0] and "Stapleton" not in desk.board.text
    desk.press("Back to the Director")
    assert "Stapleton" in desk.board.text


def test_a_hand_goes_on_the_big_screen_only_while_its_owner_says_so(table):
    table.play(cinecore.ChangeSettings(changes={"real_cards": False}))
    desk, screen = Screen(table, playing.draw), guest(table)
    desk.press("Ana looks", "Put my hand on the big screen")
    assert [one.text for one in screen.board.styled("card")] == actor(table, "Ana").hand
    desk.press("Take my hand off the big screen")
    assert screen.board.styled("card") == [] and table.view().actor("Ana").hand is None
