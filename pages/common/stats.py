"""The Stats page."""

from cinecore.app.common import stats
from cinecore.app.common.save_banner import save_banner
from cinecore.app.widgets.current import current_table

table = current_table()
save_banner(table, f"Stats of {table.name}")
stats.the_night(table)
stats.all_time(table)
