"""The pictures on the lobby's bills, on paper and in notebooks."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

import cinecore
from cinecore.app.common.save_banner import summary_of
from cinecore.app.widgets.pictures import headshots, people, pictured
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.games.cinemania.screens.library import MOVIES
from cinecore.games.cineplexity.art import category_badge
from cinecore.games.cineplexity.rules.cards import LEAD_INS
from cinecore.games.hidden_roles.art import id_card, role_card
from cinecore.games.hidden_roles.cards import IDENTITIES, line_up
from cinecore.games.studio13.art import die
from cinecore.media.art import cards
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.kept import key_of_face


def test_every_card_of_the_games_has_a_picture_of_its_own():
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    drawn = [
        *(cards.playing_card(rank + suit) for rank in ranks for suit in "♦♠♥♣"),
        *map(id_card, IDENTITIES),
        *map(role_card, set(line_up(8))),
        *map(category_badge, LEAD_INS),
        *map(die, ("−2", "−1", "0", "+1", "+2")),
    ]
    assert len(set(drawn)) == len(drawn)
    assert [svg for svg in drawn if ElementTree.fromstring(svg).findall(".//{*}text")] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_save_is_billed_when_it_is_empty_and_in_play(name):
    game = find_game(name)
    assert summary_of(cinecore.new(name, bot_names(game.usual_players))).progress
    table = played_by_bots(game, bot_names(game.usual_players), 1, {}, game.demo_moves)
    assert [face.colour for face in summary_of(table).cast] == list(PEOPLE.values())[: game.usual_players]


def test_the_bill_of_hidden_roles_is_the_same_whatever_was_dealt():
    bills = [summary_of(cinecore.new("hidden-roles", bot_names(5), seed=seed, world="train")) for seed in range(4)]
    assert bills == bills[:1] * 4


def test_a_name_beside_a_face_stays_text():
    name = "<img src=x>![](y)"
    table = cinecore.new("cineplexity", [name, "Bo", "Cy"])
    assert "<img src=x>" not in people([(headshots(table)[name], name, name)]) + table._repr_html_()
    assert pictured("art/a.svg", name).count("![](") == 1


def test_a_notebook_shows_the_chosen_faces_and_the_poster():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"])
    before = table._repr_html_()
    table.save.change_look(key_of_face("Ana"), {"creature": "🐺"})
    assert table._repr_html_() != before
    movie = next(iter(MOVIES.read().good.values()))
    shown = [thing._repr_html_().count('src="data:image/svg+xml') for thing in (table, table.view(), movie)]
    assert shown == [3, 3, 1]


def test_playing_imports_no_art():
    script = f"""
import sys, cinecore
from cinecore.core.catalogue import find_game
from cinecore.core.simulation import bot_names, played_by_bots
for name in {NAMES}:
    played_by_bots(find_game(name), bot_names(5), 1, {{}}, 20).script()
assert "cinecore.media.art" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
