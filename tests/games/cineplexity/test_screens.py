"""Cineplexity's boards, pressed without a browser."""

import cinecore
from cinecore.games.cineplexity import Point
from cinecore.games.cineplexity.screens import score
from tests.boards import Screen, guest


def test_phones_buzz_and_the_director_judges_from_theirs():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"])
    laptop, phones = Screen(table, score.draw), {name: guest(table, name) for name in table.players}
    phones["Cy"].press("Buzz")
    phones["Bo"].press("Buzz")
    assert laptop.board.styled("plex-buzzers")[0].text.split() == ["🔔", "1.", "Cy", "2.", "Bo"]
    phones["Ana"].press("Cy scores")
    assert [points.text for points in laptop.board.styled("plex-points")] == ["0", "0", "1"]
    assert "aria-disabled" not in phones["Ana"].button("Buzz").attributes


def test_the_winning_point_gets_its_warning():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], target=2)
    table.play(Point(to="Cy", title="Alien"))
    table.play(Point(to="Cy", title="Aliens"))
    assert table.view().ending
    for screen in (Screen(table, score.draw), guest(table, "Bo")):
        assert "“Aliens” has scored. The same series as “Alien”" in screen.board.text


def test_a_title_typed_in_one_round_does_not_score_in_the_next():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"])
    laptop = Screen(table, score.draw)
    laptop.fill("Title", "Alien")
    guest(table, "Ana").press("Bo scores")
    laptop.press("Cy scores")
    assert table.view().watch_list == []


def test_a_dispute_is_not_left_over_for_a_point_that_is_given_again():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy", "Di"])
    laptop = Screen(table, score.draw)
    laptop.press("Bo scores")
    laptop.fill("Who scored in round 1", "Di")
    laptop.press("Undo: Bo scores", "Cy scores")
    assert laptop.button("Change the decision").attributes["title"] == "That is the decision already."
