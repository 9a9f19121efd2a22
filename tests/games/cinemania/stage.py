"""Tables that are ready for a rule to be tried."""

import cinecore
from cinecore.games.cinemania import Act, Cast, StartShooting
from tests.support import DATA, NOSFERATU, rigged

CAST = {"Ana": "Ellen Hutter", "Bo": "Thomas Hutter", "Cy": "Knock"}

CREW = {"Ana": "Jim Hawkins", "Bo": "Captain Smollett"}


def auditions(**settings):
    return cinecore.new("cinemania", list(CAST), seed=1, **{"movie": NOSFERATU, **settings})


def on_set(*before, **settings):
    """Each Actor has paid 3 and holds 3. Real cards, unless told otherwise, so that a test names what is drawn."""
    table = auditions(**{"real_cards": True, **settings})
    for move in (*before, *(Cast(name=name, role=role, chips=3) for name, role in CAST.items()), StartShooting()):
        table.play(move)
    return table


def at_the_inn(movie=DATA / "treasure-island.md", **settings):
    """The first Scene of Treasure Island, with the app's cards: Blind Pew and the Revenue men are there."""
    table = cinecore.new("cinemania", list(CREW), seed=1, movie=movie, **settings)
    for move in (*(Cast(name=name, role=role, chips=3) for name, role in CREW.items()), StartShooting()):
        table.play(move)
    return table


def actor(table, name):
    return table.view(cinecore.DIRECTOR).actor(name)


def give(table, name, **numbers):
    with rigged(table) as state:
        for number, value in numbers.items():
            setattr(state.holder(name), number, value)


def act(table, by, card, *drawn, **declared):
    """Play a card, and give the sum that the table is shown."""
    table.play(Act(by=by, card=card, answers=drawn, **declared))
    return table.view().result.sums[0].partition(": ")[2]
