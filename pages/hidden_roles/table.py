from cinecore.ui.board import show
from cinecore.ui.games.hidden_roles import host
from cinecore.ui.widgets.current import current_table

show(current_table("hidden-roles"), host.draw)
