real_die: false
die: ["=", "-", blank, blank, "+", "++"]
show_odds: false  # to the players; the GMs always see them
tie_succeeds: false
damage: 1
determination: 5  # house rule
drama: 3          # house rule
drama_bonus: 1    # house rule
experience: 3     # house rule
narrator: full  # or: bare facts, off
language: en  # that the boom mic listens for: a code such as fr, or auto
shared_record: true  # players may keep each other's lines from their phones
