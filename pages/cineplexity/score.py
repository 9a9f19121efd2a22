from cinecore.ui.board import show
from cinecore.ui.cineplexity import score
from cinecore.ui.current import current_table

show(current_table("cineplexity"), score.draw)
