from cinecore.ui.common import guests
from cinecore.ui.server import keys
from cinecore.ui.widgets.current import current_table, file_name

guests.welcome(keys.token_for(keys.Seat(file_name(current_table()), None)))
