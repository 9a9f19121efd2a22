"""What can happen in Cinemania, with the usual weight of each and the details that it carries."""

from cinecore.script.events import Weight

EVENTS = {
    # Only in the log
    "bid": Weight.SLIGHT,  # role, chips: a sealed bid, once it is turned up
    "cast": Weight.ORDINARY,  # chips
    "hit": Weight.ORDINARY,  # chips. `whom` takes them
    "experience": Weight.SLIGHT,  # chips
    # Against the Movie or an Extra. Each has doing and ability, and either cards, total and target, or outright.
    # It may have an obstacle that the table was told, last_chip, and whether the Extras are several
    "action": Weight.ORDINARY,
    "stunt": Weight.NOTABLE,
    "stunt_double": Weight.ORDINARY,
    "attack_extra": Weight.ORDINARY,
    "defence": Weight.ORDINARY,
    # Between card holders
    "contest": Weight.ORDINARY,  # doing
    "attack": Weight.ORDINARY,  # doing
    "showdown": Weight.NOTABLE,  # attack, doing; ability, cards and total for `who`, and the rival_ ones
    "deadlock": Weight.ORDINARY,
    # Extended Actions. Each has goal, unless that is untold
    "task": Weight.ORDINARY,
    "task_advances": Weight.SLIGHT,
    "task_delayed": Weight.SLIGHT,
    "task_done": Weight.NOTABLE,
    "task_dropped": Weight.SLIGHT,
    "catastrophe": Weight.NOTABLE,
    # Fights
    "fight": Weight.NOTABLE,  # `whom` is the Director's side
    "reinforcements": Weight.ORDINARY,
    "extra_attacks_helpless": Weight.NOTABLE,
    "extras_routed": Weight.ORDINARY,
    "fight_ends": Weight.NOTABLE,  # `who` are the Actors still standing. It succeeds if nobody else is
    # The story
    "scene": Weight.SLIGHT,  # one begins. Only the narrator hears of it
    "goal": Weight.ORDINARY,  # goal: it is told to the table
    "obstacle": Weight.ORDINARY,  # obstacle: likewise
    "clue": Weight.NOTABLE,  # clue: it is revealed, to `whom` alone if anyone is named
    "told": Weight.ORDINARY,  # some words of the Director's notes, which are its line
    "goal_met": Weight.NOTABLE,  # goal
    "goal_lost": Weight.ORDINARY,  # goal: it was met, and is open again
    "handout": Weight.NOTABLE,  # `whom` alone sees it, if anyone is named
    # Wounds. Those that follow a hit have hit, and `whom` is any card holder who dealt it
    "standing": Weight.ORDINARY,
    "rallies": Weight.ORDINARY,
    "unconscious": Weight.NOTABLE,
    "dying": Weight.NOTABLE,
    "dead": Weight.DECISIVE,
    "soliloquy": Weight.NOTABLE,
    "soliloquy_pleases": Weight.ORDINARY,
    # Rewrites
    "rewrite": Weight.NOTABLE,  # change, wish, refused. It fails if it is refused or lost
    "rewrite_contested": Weight.ORDINARY,
    # The wrap
    "fates": Weight.ORDINARY,  # `who` is the cast, and `whom` those of it who died
    "award": Weight.NOTABLE,  # category, votes
    "superstar": Weight.NOTABLE,
    # Only in the Director's Cut
    "obstacles": Weight.SLIGHT,  # obstacles
    "up_against": Weight.SLIGHT,  # obstacle: the one that an Action was set against
    "passed": Weight.SLIGHT,  # a handout or a clue, to `who`
}
