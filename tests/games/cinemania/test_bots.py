"""Bots go on from wherever people have left a game."""

import pytest

from cinecore.basics.chance import Random
from cinecore.games.cinemania import GAME, AskRewrite, Chips, Deadlock, GrantRewrite, Leave, Oppose, RefuseRewrite
from tests.games.cinemania.stage import give, on_set

A_LANTERN = AskRewrite(by="Ana", change="prop", what="a lantern")


def choices(table):
    return {GAME.bot(table.view, Random(seed)) for seed in range(20)}


def test_a_contest_is_a_deadlock_once_one_side_is_down():
    table = on_set(real_cards=False)
    table.play(Oppose(by="Ana", rival="Bo"))
    table.play(Chips(to="Ana", red=4))
    assert choices(table) == {Deadlock()}


@pytest.mark.parametrize("since", [Leave(name="Ana"), Chips(to="Ana", white=-2)], ids=["has left", "cannot pay"])
def test_a_rewrite_that_can_no_longer_be_made_is_refused(since):
    table = on_set(real_cards=False)
    table.play(A_LANTERN)
    table.play(since)
    assert choices(table) == {RefuseRewrite()}


def test_a_rewrite_is_not_contested_with_a_star_who_is_down():
    table = on_set(real_cards=False)
    give(table, "Ana", star_power=8, red=4)
    table.play(A_LANTERN)
    assert choices(table) == {GrantRewrite(), RefuseRewrite()}
