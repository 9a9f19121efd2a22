"""The Conflicts page."""

from cinecore.app.board import show
from cinecore.app.widgets.current import current_table
from cinecore.games.studio13 import GAME
from cinecore.games.studio13.screens import conflicts

show(current_table(GAME), conflicts.draw)
