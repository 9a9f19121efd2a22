from cinecore.ui.board import show
from cinecore.ui.games.cineplexity import score
from cinecore.ui.widgets.current import current_table

show(current_table("cineplexity"), score.draw)
