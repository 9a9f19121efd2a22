"""The big screen, on the Director's own computer."""

from cinecore.ui.common import guests
from cinecore.ui.server import keys
from cinecore.ui.server.tables import file_name
from cinecore.ui.widgets.current import current_table

guests.welcome(keys.token_for(keys.Seat(file_name(current_table()), None)))
