"""A save as it is billed: its backdrop, its faces, its poster and how far it has got. None of it is secret."""

from contextlib import AbstractContextManager
from itertools import islice
from typing import NamedTuple
from urllib.parse import quote

from cinecore.app.screens import poster_of_game, screens
from cinecore.app.server.media import address_of
from cinecore.app.server.tables import reference
from cinecore.app.widgets.banner import banner
from cinecore.app.widgets.pictures import Headshot
from cinecore.basics.words import joined
from cinecore.core.catalogue import find_game
from cinecore.core.table import Table
from cinecore.media.art.backdrops import Setting, setting_of

MOST_FACES = 6


class Summary(NamedTuple):
    """What a banner or a card shows of a save."""

    movie: str  # its title, in a game that has one
    progress: str
    setting: Setting
    poster: str
    cast: list[Headshot]


def summary_of(table: Table) -> Summary:
    """Give a save's Summary."""
    now, looks = screens(table.game).showing(table.view()), table.save.looks()
    faces = [looks.of(seat, now.roles.get(name, "")) for name, seat in islice(table.seats.items(), MOST_FACES)]
    setting = setting_of(now.heading, now.genre, looks.place(now.heading))
    poster = now.poster(looks) if now.poster else poster_of_game(table.game)
    if poster.startswith(address_of("")):  # a board adds the save's name by itself, but a page does not
        poster += f"?save={quote(reference(table))}"
    return Summary(now.title, now.progress, setting, poster, [Headshot.of(table, look) for look in faces])


def save_banner(table: Table, title: str, *, tall: bool = False) -> AbstractContextManager[object]:
    """Draw the banner of a page about a save, and give the place for its buttons."""
    summary = summary_of(table)
    kicker = joined(" · ", find_game(table.game).title, summary.movie, summary.progress)
    return banner(title, summary.setting, kicker, summary.cast, tall=tall)
