from cinecore import keys
from cinecore.ui import guests
from cinecore.ui.current import current_table, file_name

guests.welcome(keys.token_for(keys.Seat(file_name(current_table()), None)))
