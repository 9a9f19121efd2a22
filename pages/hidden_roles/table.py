from cinecore.ui.board import show
from cinecore.ui.current import current_table
from cinecore.ui.hidden_roles import host

show(current_table("hidden-roles"), host.draw)
