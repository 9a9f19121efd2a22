"""How the narrator tells of Cinemania's events."""

from collections.abc import Sequence

from cinecore.basics.words import joined, listed, without_stop
from cinecore.script.events import Event, text_of
from cinecore.script.narrator import Beat, Memory, Telling, Voice
from cinecore.script.narrator.aims import after_a_colon, aim_of, as_a_thing, quoted
from cinecore.script.narrator.sentences import as_a_name

MOST_RECALLED = 3  # of the things that were won, or lost
JUST_NOW = 4  # events


# Trying things


def _action(event: Event, memory: Memory) -> Telling:
    """An Action against the Movie or against Extras, or a Stunt."""
    doing, words = text_of(event, "doing"), _with_ability(event)
    opening = {"action": "try"}.get(event.what, event.what)
    if doing:
        form, words["doing"] = aim_of(doing, *event.who)
        again = "_again" if opening == "try" and form == "to" and memory.count("tried", doing) else ""
        keys = f"{opening}_to{again}" if form == "to" else joined(" ", "plan", "" if opening == "try" else opening)
        _note_attempt(memory, doing, success=event.outcome == "success")
    elif opening != "try" or event.whom:
        keys = "" if event.whom else opening
    elif "obstacle" in event.details:
        keys, words["obstacle"] = "try_obstacle", after_a_colon(text_of(event, "obstacle"))
    else:
        keys = "try_ability" if "ability" in event.details else "try"
    if event.whom:
        keys += " in_the_way" if keys else "try_past"
    if doing and "obstacle" in event.details and not memory.count("faced", text_of(event, "obstacle")):
        memory.note("faced", text_of(event, "obstacle"))
        keys, words["obstacle"] = f"{keys} despite?", after_a_colon(text_of(event, "obstacle"))
    gift = "" if keys == "try_ability" else _gift(event, memory)
    return Telling(f"{keys} {gift} {_verdict(event)}", words, _try(event, doing))


def _with_ability(event: Event) -> dict[str, object]:
    return {"ability": as_a_thing(text_of(event, "ability"))}


def _gift(event: Event, memory: Memory) -> str:
    """An Ability is named the first time that it serves its owner, and then taken for granted."""
    ability = text_of(event, "ability")
    if ability and event.outcome == "success" and memory.note("gift", event.who[0], ability) == 1:
        return "gift?"
    return ""


def _verdict(event: Event) -> str:
    if "outright" in event.details:
        return text_of(event, "outright")
    if event.what == "stunt":
        return "stunt_lands" if event.outcome == "success" else "stunt_fails"
    margin = int(text_of(event, "total")) - int(text_of(event, "target"))
    if margin >= 0:
        return "triumph" if margin >= 5 else "success" if margin else "narrow_success"
    return "fiasco" if margin <= -5 else "narrow_failure" if margin == -1 else "failure"


def _try(event: Event, at: str = "") -> Beat:
    success, all_in = event.outcome == "success", "last_chip" in event.details
    return Beat("try", event.who[0], success=success, at=at, chance=event.chance, all_in=all_in)


def _note_attempt(memory: Memory, doing: str, *, success: bool) -> None:
    memory.note("tried", doing)
    if success:
        memory.note("did", doing)
        memory.forget("thwarted", doing)
    else:
        memory.note("thwarted", doing)


def _aim(event: Event, key: str) -> tuple[str, dict[str, object]]:
    """Give the keys for something that may come with an aim, and the words for that aim."""
    if "doing" not in event.details:
        return key, {}
    form, words = aim_of(text_of(event, "doing"), *event.who)
    return f"{key}_to" if form == "to" else f"plan {key}", {"doing": words}


def _contest(event: Event, memory: Memory) -> Telling:
    """The start of a contest, or of an attack."""
    if event.outcome:
        return Telling("attack_helpless", beat=Beat("blow", event.who[0], event.whom[0]))
    keys, words = _aim(event, event.what)
    return Telling(keys, words)


def _showdown(event: Event, memory: Memory) -> Telling:
    if event.outcome == "tie":
        return Telling("tie", runs_on=True)
    who, rival, won, doing = event.who[0], event.whom[0], event.outcome == "success", text_of(event, "doing")
    if doing and who.seat and not event.details["attack"]:  # one blow is not what the story is about
        _note_attempt(memory, doing, success=won)
    if event.details["attack"]:
        keys, beat = "attack_hits" if won else "attack_fails", Beat("blow", who, rival, won)
    else:
        keys, beat = "contest_won" if won else "contest_lost", _try(event, doing or rival.cue)
    return Telling(f"{_gift(event, memory)} {keys}", _with_ability(event), beat, runs_on=True)


def _attack_extra(event: Event, memory: Memory) -> Telling:
    keys, words = _aim(event, "attack_extra")
    hit = "extra_down" if event.details["several"] else "extra_beaten"
    outcome = hit if event.outcome == "success" else "miss"
    return Telling(f"{keys} {_gift(event, memory)} {outcome}", words | _with_ability(event), _try(event))


def _defence(event: Event, memory: Memory) -> Telling:
    attack = "one_attacks" if event.details["several"] else "extra_attacks"
    gift, unhurt = _gift(event, memory), event.outcome == "success"
    keys, briefly = f"{attack} {gift} {'parried' if unhurt else 'struck'}", "parried_too" if unhurt and not gift else ""
    return Telling(keys, _with_ability(event), _try(event), in_passing=briefly)


def _task(event: Event, memory: Memory) -> Telling:
    """The start or the end of an extended Action."""
    goal = text_of(event, "goal")
    if not goal and event.what != "task_dropped":
        return Telling(f"{event.what}_untold", runs_on=event.what != "task")
    form, doing = aim_of(goal, *event.who)
    if goal and event.what != "task":
        _note_attempt(memory, goal, success=event.outcome == "success")
    if event.what == "task_dropped":
        return Telling(event.what)
    return Telling(f"{event.what}_{form}", {"doing": doing}, runs_on=event.what != "task")


# The story


def _entrance(event: Event, memory: Memory) -> Telling:
    if "crowd" in event.details:
        return Telling("extras_enter")
    is_new = not memory.count("met", event.who[0])
    described = "=description" if is_new and "description" in event.details else ""
    if "found" in event.details:  # they are there when the Scene opens
        return Telling(f"introduction {described}" if is_new else "")
    return Telling(f"entrance {described}")


def _exit(event: Event, memory: Memory) -> Telling:
    return Telling("extras_exit" if "crowd" in event.details else "exit")


def _goal(event: Event, memory: Memory) -> Telling:
    goal = text_of(event, "goal")
    form, doing = aim_of(goal)
    if event.what != "goal_met":
        memory.forget("won", goal)
        memory.note("tried for", goal)
        return Telling(f"{event.what}_{form}", {"doing": doing})
    memory.note("won", goal)
    if memory.count("did", goal) and memory.since("did", goal) <= 1:  # the reader has only just been told
        return Telling("goal_met", runs_on=True)
    return Telling(f"goal_met_{form}", {"doing": doing})


def _obstacle(event: Event, memory: Memory) -> Telling:
    return Telling("obstacle", {"obstacle": after_a_colon(text_of(event, "obstacle"))})


def _clue(event: Event, memory: Memory) -> Telling:
    return Telling("clue", {"clue": without_stop(text_of(event, "clue"))})


def _new_scene(event: Event, memory: Memory) -> Telling:
    """The heading is the Director's own, so there is only something to forget."""
    for aim in memory.recall("thwarted"):
        memory.forget("thwarted", aim)
    return Telling("")


def _rewrite(event: Event, memory: Memory) -> Telling:
    if event.outcome != "success":
        refused = "refused" in event.details
        return Telling("rewrite_refused" if refused else "rewrite_lost", runs_on=not refused)
    change = text_of(event, "change")
    key = "rewrite_other" if change in ("small", "medium", "major") else f"rewrite_{change}"
    return Telling(key, {"what": after_a_colon(text_of(event, "wish"))})


def _wound(event: Event, memory: Memory) -> Telling:
    """Someone falls. A death has a paragraph to itself."""
    who = event.who[0]
    was_down = memory.count("down", who)
    memory.note("down", who)
    if not who.seat:
        memory.note("beaten", who.called)
    beat = None if was_down else Beat("fall", who)
    if event.what == "dead":
        keys = joined(" ", "dead", "killer?" if event.whom else "", "mourning?" if who.seat else "epitaph?")
        return Telling(keys, beat=beat, answers=bool(event.details.get("hit")))
    return Telling(event.what, beat=beat, runs_on=bool(event.details.get("hit")))


def _standing(event: Event, memory: Memory) -> Telling:
    memory.forget("down", event.who[0])
    memory.forget("beaten", event.who[0].called)
    return Telling("standing", beat=Beat("return", event.who[0]))


def _fight(event: Event, memory: Memory) -> Telling:
    """It is said to be about whatever they have just failed to do."""
    keys = "fight_against" if event.whom else "fight"
    for thwarted in memory.recall("thwarted")[-1:]:
        form, doing = aim_of(thwarted)
        if form == "to" and event.whom and memory.since("thwarted", thwarted) <= JUST_NOW:
            return Telling(f"{keys} fight_for", {"doing": doing})
    return Telling(keys)


def _fight_ends(event: Event, memory: Memory) -> Telling:
    return Telling({"success": "fight_won", "failure": "fight_lost"}.get(event.outcome or "", "fight_ends"))


def _ending(event: Event, memory: Memory) -> Telling:
    """What they set out to do, what it cost, and who is left. Where no goal was ticked, what they did stands in."""
    won = memory.recall("won") or memory.recall("did")
    wanted = dict.fromkeys([*memory.recall("tried"), *memory.recall("tried for")])
    lost = [aim for aim in wanted if aim not in won and not memory.count("did", aim)]
    keys, words = ["the_end"], {}
    if won or lost:
        keys.append(_result(len(won), len(lost), wiped_out=not event.who))
    for name, aims in (("won", won), ("lost", lost)):
        if aims:
            form, words[name] = _several(aims[-MOST_RECALLED:])
            keys.append(f"{name}_{form}")
    if beaten := memory.recall("beaten"):
        keys.append("beaten")
        words["beaten"] = listed(map(as_a_name, beaten[-MOST_RECALLED:]))
    keys.append(text_of(event, "ending").replace(" ", "_"))
    return Telling(" ".join(keys), words)


def _result(won: int, lost: int, *, wiped_out: bool) -> str:
    if not won:
        return "defeat"
    if wiped_out or lost >= won:
        return "near_defeat"
    return "near_victory" if lost else "victory"


def _several(typed: Sequence[str]) -> tuple[str, str]:
    aims = [aim_of(one) for one in typed]
    if all(aim.form == "to" for aim in aims):
        return "to", listed(f"to {aim.words}" for aim in aims)
    return "quoted", listed(map(quoted, typed))


def _running_on(event: Event, memory: Memory) -> Telling:
    return Telling(event.what, runs_on=True)


def _answering(event: Event, memory: Memory) -> Telling:
    return Telling(event.what, answers=True)


VOICE: Voice = {
    **dict.fromkeys(("action", "stunt", "stunt_double"), _action),
    **dict.fromkeys(("contest", "attack"), _contest),
    "showdown": _showdown,
    "attack_extra": _attack_extra,
    "defence": _defence,
    **dict.fromkeys(("task", "task_done", "catastrophe", "task_dropped"), _task),
    **dict.fromkeys(("task_advances", "task_delayed", "deadlock", "extras_routed", "passed"), _running_on),
    **dict.fromkeys(("soliloquy", "soliloquy_pleases", "up_against"), _answering),
    "entrance": _entrance,
    "exit": _exit,
    "scene": _new_scene,
    **dict.fromkeys(("goal", "goal_met", "goal_lost"), _goal),
    "obstacle": _obstacle,
    "clue": _clue,
    "rewrite": _rewrite,
    **dict.fromkeys(("unconscious", "dying", "dead"), _wound),
    "standing": _standing,
    "fight": _fight,
    "fight_ends": _fight_ends,
    "ending": _ending,
}
