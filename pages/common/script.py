"""The Script page."""

from cinecore.app.board import show
from cinecore.app.common import script_room
from cinecore.app.common.save_banner import save_banner
from cinecore.app.widgets.current import current_table
from cinecore.app.widgets.files import warn_of
from cinecore.app.widgets.paper import usual_paper
from cinecore.script.own_narration import Narration
from cinecore.storage.shelf import own_file

table = current_table()
warn_of(Narration, own_file(table.game, "narration"))
save_banner(table, f"The script of {table.name}")
show(table, script_room.draw, style="page-wide", chosen={"Paper": usual_paper()})
