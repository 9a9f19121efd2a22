"""The Auditions page."""

from cinecore.app.board import show
from cinecore.app.widgets.current import current_table
from cinecore.games.cinemania import GAME
from cinecore.games.cinemania.screens.casting import auditions

show(current_table(GAME), auditions.draw)
