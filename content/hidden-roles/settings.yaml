real_cards: false
passives: true
hidden_passives: true    # false: only shown IDs have passives
starting_coins: 2
income: 1
stock: 2
smite_cost: 15
must_smite_at: 20
penalty: 5               # for a lost challenge
business_gain: 3
song_gain: 5
song_seconds: 20
theft: 2
kill_cost: 5
peek_cost: 3
investigate_cost: 15
revive_cost: 9
revived_coins: 2
wrong_challenger: pays   # or: out
known_id: replaced       # or: kept
role_when_out: revealed  # or: hidden
bad_end: with a villain in  # or: at once
world: random  # or: hotel, train, spaceship, frontier, court
host_plays: false  # if true, the host is shown no secret until the game is over
bot_seconds: 3
narrator: full  # or: bare facts, off
language: en  # that the boom mic listens for: a code such as fr, or auto
shared_record: true  # players may keep each other's lines from their phones
