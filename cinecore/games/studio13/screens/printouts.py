"""Studio 13 on paper."""

from collections.abc import Callable

from cinecore.app.widgets.paper import portrait_of
from cinecore.core.table import Table
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.terms import STATS
from cinecore.script.paper.printout import Printout, Slip


def printouts(table: Table[View]) -> list[Printout]:
    """Give a nametag for every character."""
    view = table.view()
    tags = [_nametag(one, portrait_of(table, view.seat_of(one.name))) for one in view.characters]
    return [Printout("Nametags", tags, 2, 4, picture_size=5)] if tags else []


def _nametag(one: Character, face: Callable[[], str]) -> Slip:
    stats = " · ".join(f"{title} {one.stat(stat)}" for stat, title in STATS.items())
    rows = [stats, *(", ".join(map(str, powers)) for powers in (one.powers, one.flaws) if powers)]
    boxes = {pool: count for pool, count in (("Determination", one.determination), ("Drama", one.drama)) if count}
    return Slip(one.name, "NPC" if one.npc else one.player, rows, boxes, [face])
