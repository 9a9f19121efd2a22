"""The On set page."""

from cinecore.app.board import show
from cinecore.app.widgets.current import current_table
from cinecore.games.cinemania import GAME
from cinecore.games.cinemania.screens.on_set import whole_set

show(current_table(GAME), whole_set.draw)
