real_cards: false
decks: 0                 # 0 takes as many as leave 26 cards after the deal
face_on_trump: resolved  # or: nothing
feature_trumps: true
show_odds: false         # to the players; the Director always sees them
white_name: white
red_name: red
spare_chips: banked      # or: lost
chip_bonus: 1            # house rule
chip_healing: 1          # house rule
fight_order: seating     # house rule; or: presence
reverse_each: never      # house rule; or: turn, fight, scene
max_flaws: 3
rewrite_star_power: contested  # or: any
narrator: full  # or: bare facts, off
language: en  # that the boom mic listens for: a code such as fr, or auto
shared_record: true  # players may keep each other's lines from their phones
