"""How many clicks the commonest things take. Each list of presses is all that it takes."""

import pytest

import cinecore
from cinecore.app.common import playing
from cinecore.games.cinemania import AddClue, AddHandout, CutTo, Propose, Scene
from tests.boards import Screen
from tests.games.cinemania.stage import at_the_inn
from tests.games.hidden_roles.stage import dealt

CLUE = "Against: A wet footprint"


def cinemania(**settings):
    table = at_the_inn(**settings)
    table.play(CutTo(scene=Scene(heading="The loft", notes="It is cold.", goals=["Open the sea chest"])))
    for move in (AddClue(clue="A wet footprint (4)"), AddHandout(title="Map", text="X"), Propose(by="Bo", doing="run")):
        table.play(move)
    return table


def real_cards():
    return cinemania(real_cards=True)


def cineplexity():
    return cinecore.new("cineplexity", ["Ana", "Bo", "Cy", "Di"], seed=1)


def studio13():
    return cinecore.new("studio13", ["Ana", "Bo"], seed=1)


@pytest.mark.parametrize(
    ("make", "budget", "presses", "done"),
    [
        (cinemania, 1, ["Ana takes a white chip"], "Ana takes 1 white"),
        (cinemania, 1, ["Undo"], "The Director adds to the Scene"),
        (cinemania, 1, ["Tick: Open the sea chest"], "The Director ticks a box"),
        (cinemania, 1, ["Tell: "], "The Director tells the table"),
        (cinemania, 1, ["Show: Map"], "A handout is shown"),
        (cinemania, 1, ["Send Ana off"], "Ana is elsewhere"),
        (cinemania, 2, ["Ana: Dumb luck", "Ana plays"], "Ana's Action"),
        (cinemania, 2, ["Bo's idea: Hard 8"], "An Action is set for Bo"),
        (cinemania, 2, [CLUE, "Bo's idea: Against 4"], "An Action is set for Bo"),
        (cinemania, 3, [CLUE, "Ana: Dumb luck", "Ana plays"], "Ana's Action"),
        (real_cards, 3, ["Ana: Dumb luck", "Against: Hard 8", "Ana plays 9♠"], "Ana's Action"),
        (dealt, 1, ["Income"], "Income"),
        (dealt, 2, ["Steal", "Steal from Bo"], "Steal"),
        (dealt, 2, ["Do business", "No challenge"], "challenge"),
        (cineplexity, 1, ["Cy scores"], "Cy"),
        (studio13, 4, ["Pick Ana", "Pick Bo", "Roll"], "Ana"),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_it_takes_no_more_clicks_than_it_may(make, budget, presses, done):
    table = make()
    desk, revision = Screen(table, playing.draw), table.revision
    for start in presses[:budget]:
        desk.press(desk.buttons(start)[0])
    assert table.revision > revision and done in table.next_undo
