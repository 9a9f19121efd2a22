"""An Ability as one line."""

from random import Random

import pytest

from cinecore import Refused
from cinecore.basics.cards import Suit
from cinecore.games.cinemania.movies.movie import Ability, TrumpSuits
from cinecore.games.cinemania.movies.shorthand import ability_line, read_ability

CHART = TrumpSuits(diamonds="Grit", clubs="Dumb luck")


@pytest.mark.parametrize(
    "line",
    [
        "Cutlass ♦ 3",
        "Cutlass♦3",
        "Cutlass ♦️ (3)",
        "♦ Cutlass 3",
        "♦ Cutlass, damage 3",
        "Cutlass (diamonds, damage 3)",
        "Cutlass (3 damage; Diamond).",
        "Cutlass [♢] dmg: 3",
        "Cutlass: grit 3",
        "Cutlass — Grit, 3",
        "Cutlass ♦ (Grit), damage 3",
        "Diamonds: Cutlass (3)",
    ],
)
def test_the_ways_to_write_a_weapon(line):
    assert read_ability(line, CHART) == Ability(name="Cutlass", suit="diamonds", damage=3)


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Overhears things: spades", {"name": "Overhears things", "suit": "spades"}),
        ("An honest face - hearts", {"name": "An honest face", "suit": "hearts"}),
        ("Charm ❤️", {"name": "Charm", "suit": "hearts"}),
        ("Dumb luck (dumb luck)", {"name": "Dumb luck", "suit": "clubs"}),
        ("Mail shirt, armour 1", {"name": "Mail shirt", "armor": 1}),
        ("Leather armor 2", {"name": "Leather armor", "armor": 2}),
        ("Shield ♦ 2 armour 1", {"name": "Shield", "suit": "diamonds", "damage": 2, "armor": 1}),
        ("Sword (rusty, damage 2)", {"name": "Sword (rusty)", "damage": 2}),
        ("Needs no air (no suit)", {"name": "Needs no air"}),
        ("Catch 22 ♠", {"name": "Catch 22", "suit": "spades"}),
        ("♠ Catch 22", {"name": "Catch 22", "suit": "spades"}),
        ("Queen of hearts: clubs", {"name": "Queen of hearts", "suit": "clubs"}),
        ('"Plan: hearts" ♠', {"name": "Plan: hearts", "suit": "spades"}),
    ],
)
def test_other_lines(line, fields):
    assert read_ability(line, CHART) == Ability(**fields)


@pytest.mark.parametrize(
    "name", ["Queen of hearts", "Catch 22", "Breaks hearts", "True grit", "Vitamin C", "I ♥ Paris", "Sword (rusty)"]
)
def test_a_name_is_not_misread(name):
    assert read_ability(name, CHART) == Ability(name=name)


@pytest.mark.parametrize(
    ("line", "words"),
    [("", "needs a name"), ("♦ 3", "needs a name"), ("Cutlass ♦ ♠", "one Trump Suit"), ("Cutlass ♦ 300", "at most 99")],
)
def test_a_line_that_will_not_do_is_refused(line, words):
    with pytest.raises(Refused, match=words):
        read_ability(line, CHART)


def test_any_ability_survives_its_line():
    chance = Random(1)
    words = [*'♦❤()[],:;-—."“”/d3', "♥️", "22", "Cutlass", "hearts", "Grit", "none", "damage", "armour", "body"]
    for _ in range(3000):
        name = "".join(chance.choice(words) + chance.choice(["", " ", " "]) for _ in range(chance.randint(1, 6)))
        suit, damage, armor = (chance.choice(one) for one in ([None, None, *Suit], [None, 3, 99], [0, 0, 1]))
        ability = Ability(name=name, suit=suit, damage=damage, armor=armor)
        assert read_ability(ability_line(ability), CHART) == ability


def test_a_plain_name_needs_no_quotes():
    assert ability_line(Ability(name="Catch 22", suit="spades", damage=2, armor=1)) == "Catch 22 ♠ 2, armour 1"
