"""The Conflicts page."""

from cinecore.games.studio13 import GAME
from cinecore.ui.board import show
from cinecore.ui.games.studio13 import conflicts
from cinecore.ui.widgets.current import current_table

show(current_table(GAME), conflicts.draw)
