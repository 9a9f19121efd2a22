"""The Table page of Hidden Roles."""

from cinecore.games.hidden_roles import GAME
from cinecore.ui.board import show
from cinecore.ui.games.hidden_roles import host
from cinecore.ui.widgets.current import current_table

show(current_table(GAME), host.draw)
