from cinecore.ui import guests
from cinecore.ui.current import current_table, file_name
from cinecore.ui.server import keys

guests.welcome(keys.token_for(keys.Seat(file_name(current_table()), None)))
