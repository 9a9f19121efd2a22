"""Having the bots at a table move, at a pace that people can follow."""

import time

from cinecore.app.server.rooms import room_of
from cinecore.core.table import Table

LINES_LOOKED_AT = 10


def move_when_due(table: Table) -> None:
    """Make the next moves of a table's bots, if the table has had time to take the last one in.

    They wait for a lesson or a film. A pass is no news, so several are made at once.
    """
    save, room = table.save, room_of(table)
    with save.lock:
        if not save.state.bots or room.lesson or room.on_show(table):
            return
        news = _news(table)
        if room.latest_news != news:
            room.latest_news, room.latest_news_at = news, time.monotonic()
        if time.monotonic() - room.latest_news_at >= dict(save.state.settings)["bot_seconds"]:
            while _news(table) == news and save.play_a_bot():
                pass


def _news(table: Table) -> tuple[int, int]:
    """Give something that changes whenever the game goes on, but not when someone passes or types a line."""
    told = [line.id for line in table.latest_lines(count=LINES_LOOKED_AT) if not line.typed]
    return table.save.header.settled, max(told, default=0)
