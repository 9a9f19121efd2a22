"""The Premiere page."""

from cinecore.app.board import show
from cinecore.app.common import premiere
from cinecore.app.widgets.current import current_table

show(current_table(), premiere.draw, style="narrow")
