from cinecore.ui.board import show
from cinecore.ui.cinemania import wrap
from cinecore.ui.current import current_table

show(current_table("cinemania"), wrap.draw)
