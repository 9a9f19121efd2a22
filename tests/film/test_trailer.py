"""How a trailer is cut."""

import pytest

import cinecore
from cinecore import Cheer
from cinecore.app.common import premiere
from cinecore.core.catalogue import NAMES
from cinecore.games.cineplexity import Point
from cinecore.script.events import Ending
from tests.boards import Screen
from tests.film.stage import film_of, played
from tests.script.nights import play, the_last_reel, the_marrow_job

SET_UP, JOKE = "Is it the same plan as last time?", "It has a second page now."
SLOW_SET_UP = "Would this by any chance be the very same plan that we tried the last time?"


def trailer(table):
    return film_of(table, length="trailer")


def captions(table):
    return [shot.caption for shot in trailer(table).shots]


def with_a_joke(set_up):
    table = cinecore.new("studio13", ["Ana", "Bo", "Cy"], seed=1)
    chat = [f"ana: This is remark number {number}, of no great worth." for number in range(30)]
    return play(
        table, *chat, "A door opens.", f"bo: {set_up}", f"cy: {JOKE}", Cheer(by="Ana"), *chat, "bo: Good night, all."
    )


@pytest.mark.parametrize("night", [*NAMES, the_marrow_job, the_last_reel])
def test_it_runs_45_to_90_seconds_and_its_title_comes_after_its_opening(night):
    film = trailer(played(night) if night in NAMES else night())
    assert 45 <= film.seconds <= 85
    title = next(place for place, shot in enumerate(film.shots) if film.script.title in shot.frame.words)
    assert title > 0
    assert all(shot.line for shot in film.shots[:title])
    assert "OpenMoji" in film.shots[-1].frame.tag


@pytest.mark.parametrize("seed", range(1, 6))
def test_it_says_how_a_game_of_hidden_roles_ended(seed):
    shots = trailer(played("hidden-roles", seed)).shots
    assert any(shot.line and isinstance(shot.line.event, Ending) for shot in shots)


def test_the_best_line_starts_within_three_seconds_after_its_set_up_and_a_last_line_ends_it():
    shots = trailer(with_a_joke(SET_UP)).shots
    assert [shot.caption for shot in shots[:2]] == [SET_UP, JOKE]
    assert shots[0].seconds < 3
    assert "Studio 13" in shots[2].frame.words
    assert [shot.caption for shot in shots].count(JOKE) == 1
    assert shots[-1].caption == "Good night, all."


def test_a_best_line_with_a_slow_set_up_opens_it_alone_and_is_heard_again_in_its_place():
    said = captions(with_a_joke(SLOW_SET_UP))
    assert (said[0], said[said.index(SLOW_SET_UP) + 1]) == (JOKE, JOKE)


def test_an_exchange_that_the_opening_was_taken_from_is_still_heard_whole():
    said = captions(the_marrow_job())
    place = said.index("Forty-one pounds, Stanley. I read to it.")
    assert said[place + 1 : place + 3] == said[:2] == ["What did you read?", "Middlemarch. It was just getting good."]


def test_a_remark_between_two_rounds_brings_the_round_that_it_may_be_about():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], seed=1, target=30)
    for number in range(20):
        table.play(Point(to="Cy" if table.view().director == "Bo" else "Bo", title=f"Rocky {number}"))
        if number == 6:
            play(table, "ana: There is no such film.", Cheer(by="Bo"))
    assert "Rocky 6!" in captions(table)


def test_the_director_drops_a_shot_and_adds_one():
    table = the_marrow_job()
    screen = Screen(table, premiere.draw)
    screen.press("Length: Trailer")
    trowel = "Halt! I have a trowel, and I was at Suez."
    assert trowel in captions(table)
    [drop] = [name for name in screen.buttons("Drop: ") if "Halt!" in name]
    screen.press(drop)
    assert trowel not in captions(table)
    [offered] = [one.text for one in screen.board if one.tag == "option" and trowel in one.text]
    screen.fill("Add a line", offered)
    assert trowel in captions(table)
