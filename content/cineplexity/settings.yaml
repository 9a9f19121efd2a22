score_only: false
target: 0      # 0 goes by the number of players
timer: 0       # seconds; 0 shows no timer
pause: false
leave_out: []  # categories, such as [actors, critiques]
narrator: full  # or: bare facts, off
language: en  # that the boom mic listens for: a code such as fr, or auto
shared_record: true  # players may keep each other's lines from their phones
