"""The Auditions page."""

from cinecore.games.cinemania import GAME
from cinecore.ui.board import show
from cinecore.ui.games.cinemania import auditions
from cinecore.ui.widgets.current import current_table

show(current_table(GAME), auditions.draw)
