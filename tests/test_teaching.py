"""The Play page, How to play, and a phone's crib, in every game."""

import pytest

import cinecore
from cinecore.app.common import playing
from cinecore.app.screens import screens
from cinecore.core.catalogue import NAMES
from cinecore.core.simulation import bot_names
from cinecore.games import cinemania, studio13
from tests.boards import Screen, guest
from tests.games.cinemania.stage import auditions, on_set
from tests.games.hidden_roles.stage import dealt
from tests.support import state_of


def taught(table):
    """All that the slides and the crib say."""
    desk, screen, phone = Screen(table, playing.draw), guest(table), guest(table, table.players[0])
    desk.press("How to play")
    said = [screen.board.text]
    while "aria-disabled" not in desk.button("Next").attributes:
        desk.press("Next")
        said.append(screen.board.text)
    desk.press("On with the game")
    phone.press("How to play")
    return " ".join(said), phone.board.styled("crib")[0].text


@pytest.mark.parametrize("name", NAMES)
def test_it_is_offered_at_first_has_six_slides_at_most_and_changes_nothing(name):
    table = cinecore.new(name, bot_names(5), seed=1)
    desk, screen, revision = Screen(table, playing.draw), guest(table), table.revision
    slides, before = screens(name).slides(table.view()), screen.nodes()
    assert 3 < len(slides) <= 6 and all(slide.picture or slide.practice for slide in slides)
    assert desk.button("How to play").text == "New? How to play"
    desk.press("How to play")
    assert screen.is_stale() and slides[0].text in screen.board.text
    other = Screen(table, playing.draw)
    other.press("End the lesson")
    assert screen.nodes() == before and desk.button("How to play").text == "How to play"
    assert all(slide.title in taught(table)[0] for slide in slides)
    assert table.revision == revision


@pytest.mark.parametrize(
    ("name", "settings", "said", "unsaid"),
    [
        ("cinemania", {"red_name": "blood", "white_name": "luck"}, "blood chip", "red chip"),
        ("cinemania", {"chip_bonus": 3}, "for +3 each", "for +1 each"),
        ("cinemania", {"chip_healing": 0}, "medical aid", "chip heals"),
        ("hidden-roles", {"penalty": 7}, "pays 7 coins", "pays 5"),
        ("hidden-roles", {"wrong_challenger": "out"}, "the challenger is out", "instead"),
        ("hidden-roles", {"passives": False, "smite_cost": 12}, "12", "blocks a theft"),
        ("cineplexity", {"target": 17, "timer": 45}, "45 seconds", "fair time"),
        ("studio13", {"tie_succeeds": True}, "match or beat", "−2 to +2. beat"),
    ],
)
def test_the_slides_and_the_crib_are_true_to_the_settings(name, settings, said, unsaid):
    for words in taught(cinecore.new(name, bot_names(5), seed=1, **settings)):
        assert said in words.lower() and unsaid not in words.lower()
    assert all(unsaid in words.lower() for words in taught(cinecore.new(name, bot_names(5), seed=1)))


def test_everyone_plays_one_practice_card_which_counts_for_nothing():
    table = on_set(real_cards=False)
    desk, screen, phone, before = Screen(table, playing.draw), guest(table), guest(table, "Ana"), state_of(table)
    desk.press("How to play", *["Next"] * 5)
    assert phone.buttons("Bo practises") == screen.buttons("Bo practises") == []
    trump = phone.buttons("Ana practises")[0]
    phone.press(trump)
    desk.press(desk.buttons("Bo practises")[1])
    assert (
        trump.endswith("♦")
        and "That is your Trump Suit, so it drew" in phone.board.text
        and phone.buttons("Ana practises") == []
    )
    cards = [len(screen.board.labelled(f"{name}'s practice").styled("card")) for name in table.players]
    assert cards == [2, 1, 3]
    assert state_of(table) == before


def test_a_term_explains_itself_when_it_is_tapped():
    phone = guest(on_set(), "Ana")
    assert {"What is: Trump Suit", "What is: red chip", "What is: Screen Presence"} <= set(phone.buttons())
    phone.press("What is: Trump Suit")
    [crib] = phone.board.styled("crib")
    assert crib.text.startswith("Trump Suit. The suit beside an Ability") and "Star Power" not in crib.text
    phone.press("Got it")
    assert phone.board.styled("crib") == []


def test_the_big_screen_shows_each_role_at_the_auditions_and_then_who_plays_whom():
    table = auditions()
    for role in table.view().movie.roles:
        shown = guest(table).board.labelled(role.name).text.replace("\xa0", " ")
        assert role.description in shown and all(str(ability) in shown for ability in role.abilities)
    assert guest(on_set()).board.labelled("Cy").text.startswith("KnockCy")


def test_a_hidden_roles_phone_has_its_coins_beside_its_buttons():
    table = dealt()
    [step] = guest(table, table.view().turn.by).board.styled("hr-step")
    assert "You have2" in step.text and "Income" in step.text


def test_play_shows_the_step_that_is_due_even_after_an_undo_and_keeps_another_only_until_then():
    def step(screen):
        return next(one.text for one in screen.board.labelled("Step") if one.attributes["aria-pressed"] == "true")

    table = on_set()
    desk = Screen(table, playing.draw)
    assert step(desk) == "On set"
    desk.press("Step: Auditions")
    assert step(desk.reloaded()) == "Auditions"
    table.play(cinemania.EndMovie())
    assert step(desk) == "Wrap"
    table.undo()
    assert step(desk) == "On set"


def test_one_gms_big_event_does_not_take_anothers_screen_away():
    table = cinecore.new("studio13", bot_names(3))
    desk = Screen(table, playing.draw)
    desk.nodes()
    table.play(studio13.StartEvent())
    assert "Panel: Conflict" in desk.buttons() and "Next phase" in Screen(table, playing.draw).buttons()


@pytest.mark.parametrize("show_odds", [False, True])
def test_a_studio_13_phone_has_its_odds_only_if_the_settings_say_so(show_odds):
    phone = guest(cinecore.new("studio13", bot_names(3), show_odds=show_odds), "Ana")
    assert ("%" in phone.board.text) == show_odds
