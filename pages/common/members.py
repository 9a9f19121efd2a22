"""The Members page."""

from cinecore.app.board.mount import show_plain
from cinecore.app.common import members_page
from cinecore.app.server import season

show_plain("club", "members", members_page.draw, season.version)
