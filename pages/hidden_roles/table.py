"""The Table page of Hidden Roles."""

from cinecore.app.board import show
from cinecore.app.widgets.current import current_table
from cinecore.games.hidden_roles import GAME
from cinecore.games.hidden_roles.screens import host

show(current_table(GAME), host.draw)
