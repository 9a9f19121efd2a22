"""The Score page."""

from cinecore.app.board import show
from cinecore.app.widgets.current import current_table
from cinecore.games.cineplexity import GAME
from cinecore.games.cineplexity.screens import score

show(current_table(GAME), score.draw)
