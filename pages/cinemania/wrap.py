"""The Wrap page."""

from cinecore.app.board import show
from cinecore.app.widgets.current import current_table
from cinecore.games.cinemania import GAME
from cinecore.games.cinemania.screens.wrap import wrapping_up

show(current_table(GAME), wrapping_up.draw)
