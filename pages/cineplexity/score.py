"""The Score page."""

from cinecore.games.cineplexity import GAME
from cinecore.ui.board import show
from cinecore.ui.games.cineplexity import score
from cinecore.ui.widgets.current import current_table

show(current_table(GAME), score.draw)
