"""Bots go on from wherever people have left a game."""

import pytest

from cinecore import ChangeSettings
from cinecore.basics.chance import Random
from cinecore.games.hidden_roles import NoChallenge, Pass, StayOut
from cinecore.games.hidden_roles.rules.bots import TEMPERAMENTS
from tests.games.hidden_roles.stage import dealt, declare

bluffer = TEMPERAMENTS["bluffing"]


@pytest.mark.parametrize("setting", ["passives", "hidden_passives"])
def test_a_bot_does_not_block_with_a_passive_that_has_just_been_turned_off(setting):
    table = dealt()
    declare(table, "Bo", "kill", "Ed", "Detective", coins=5)
    table.play(NoChallenge())
    table.play(ChangeSettings(changes={setting: False}))
    assert bluffer(table.view, Random(1)) == Pass(by="Ed", pause=table.view().turn.pause)


@pytest.mark.parametrize("setting", ["passives", "hidden_passives"])
def test_a_bot_does_not_come_back_with_a_passive_that_has_just_been_turned_off(setting):
    table = dealt()
    declare(table, "Ana", "smite", "Bo", coins=15)
    table.play(ChangeSettings(changes={setting: False}))
    assert bluffer(table.view, Random(1)) == StayOut(by="Bo")
