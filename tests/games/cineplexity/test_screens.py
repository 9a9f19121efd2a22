"""Cineplexity's boards, pressed without a browser."""

import cinecore
from cinecore.ui.games.cineplexity import score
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
