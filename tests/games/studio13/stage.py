"""Tables that are ready for a rule to be tried."""

import cinecore
from cinecore.games.studio13 import Roster

THREES = dict.fromkeys(("action", "crime", "horror", "romance", "scifi"), 3)
CAST = Roster(
    characters=[
        {"name": "Ana", **THREES, "powers": "Stunts (+1 Action); Wits (+2)", "flaws": "Vain (-2)", "row": "range"},
        {"name": "Bo", **THREES, "crime": 4, "player": "Robert", "row": "support"},
        {"name": "Cy", **THREES, "determination": 1},
        {"name": "Rex", **THREES, "npc": True, "determination": 2, "row": "melee"},
    ]
)


def chronicle(*moves, **settings):
    """With a real die, so that a test names what is rolled."""
    table = cinecore.new("studio13", seed=1, **{"roster": CAST, "real_die": True, **settings})
    for move in moves:
        table.play(move)
    return table


def character(table, name):
    return table.view().character(name)


def roll(table, move, *faces):
    table.play(move.model_copy(update={"answers": faces}))
    return table.view().latest_result()


def log(table):
    return [entry.line.text for entry in table.script().log]
