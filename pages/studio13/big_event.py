from cinecore.ui.board import show
from cinecore.ui.current import current_table
from cinecore.ui.studio13 import big_event

show(current_table("studio13"), big_event.draw)
