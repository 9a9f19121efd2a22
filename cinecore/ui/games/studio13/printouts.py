"""Studio 13 on paper."""

from cinecore.games.studio13.character import STATS, Character
from cinecore.games.studio13.view import View
from cinecore.script.paper.slips import Printout, Slip


def printouts(view: View) -> list[Printout]:
    """Give a nametag for every character."""
    return [Printout("Nametags", list(map(_nametag, view.characters)), 2, 4)] if view.characters else []


def _nametag(one: Character) -> Slip:
    stats = " · ".join(f"{title} {one.stat(stat)}" for stat, title in STATS.items())
    rows = [stats, *(", ".join(map(str, powers)) for powers in (one.powers, one.flaws) if powers)]
    boxes = {pool: count for pool, count in (("Determination", one.determination), ("Drama", one.drama)) if count}
    return Slip(one.name, "NPC" if one.npc else one.player, rows, boxes)
