from cinecore.ui.board import show
from cinecore.ui.games.cinemania import on_set
from cinecore.ui.widgets.current import current_table

show(current_table("cinemania"), on_set.draw)
