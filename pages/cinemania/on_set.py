from cinecore.ui.board import show
from cinecore.ui.cinemania import on_set
from cinecore.ui.current import current_table

show(current_table("cinemania"), on_set.draw)
