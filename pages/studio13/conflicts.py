from cinecore.ui.board import show
from cinecore.ui.current import current_table
from cinecore.ui.studio13 import conflicts

show(current_table("studio13"), conflicts.draw)
