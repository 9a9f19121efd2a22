"""How the narrator tells of Studio 13's events."""

from cinecore.basics.words import fold, joined
from cinecore.games.studio13.rules.scenes import full_stop
from cinecore.script.events import Event, text_of
from cinecore.script.narrator import Beat, Key, Memory, Telling, Voice
from cinecore.script.narrator.aims import after_a_colon, aim_of, as_a_thing
from cinecore.script.narrator.sentences import as_a_name

A_ROUND = 20  # events, or so: a big event's damage lands at the end of the round


def _deed(event: Event, memory: Memory) -> Telling:
    """One sentence has the try and its outcome, unless the try is in words that cannot be built on."""
    who, doing, success = event.who[0], text_of(event, "doing"), event.outcome == "success"
    sweeps, attack = "sweep" in event.details, bool(event.details.get("attack"))
    against = "_all" if sweeps else "_at" if event.whom else ""
    words: dict[str, object] = {"tries": Key(f"{text_of(event, 'stat')}{against}"), "outcome": Key(_outcome(event))}
    keys = "deed"
    if doing:
        form, words["doing"] = aim_of(doing, who)
        words["tries"] = Key(f"doing{against}")
        if form == "quoted":
            keys, words["tries"] = "plan deed", Key(f"at_it{against}")
            if fold(doing).split()[0] in fold(who.name).split():  # it is a sentence about them already
                keys, words["doing"] = "=doing deed", full_stop(doing)

    helps = event.details.get("helps", ())
    colour = [f"{name}?" for name in helps] if isinstance(helps, tuple) else []
    power = text_of(event, "power")
    if power and success and memory.note("power", who, power) == 1:  # it is named once, and then taken for granted
        colour, words["power"] = ["power?", *colour], as_a_thing(power)

    if attack and event.whom and not sweeps:
        beat = Beat("blow", who, event.whom[0], success, chance=event.chance)
    else:
        beat = Beat("try", who, success=success, at=doing, chance=event.chance)
    # In a big event, each row has a paragraph.
    row = text_of(event, "row")
    same_row = bool(row and memory.count("row", row)) and memory.since("row", row) == 1
    if row:
        memory.note("row", row)
    if attack and success:
        _note_blow(event, memory)
    memory.forget("guards", who)
    # A run of misses in one row is told in a few words.
    briefly = "no_harm" if row == "opposition" and attack and not (success or doing or colour) else ""
    keys, answers = joined(" ", keys, *colour), "answers" in event.details
    return Telling(keys, words, beat, answers=answers, runs_on=same_row, in_passing=briefly)


def _note_blow(event: Event, memory: Memory) -> None:
    for victim in event.whom:
        for earlier in memory.recall("hit by", victim):
            memory.forget("hit by", victim, earlier)
        memory.note("hit by", victim, event.who[0].called)


def _guards(event: Event, memory: Memory) -> Telling:
    """It is said once, when someone stops attacking."""
    new = tuple(who for who in event.who if memory.note("guards", who) == 1)
    return Telling("guards" if new else "", {"who": new})


def _outcome(event: Event) -> str:
    success = event.outcome == "success"
    if "sweep" in event.details:
        return "caught" if success else "none_caught"
    if event.details.get("attack"):
        return "hit" if success else "miss"
    if event.whom:
        return "prevails" if success else "resisted"
    if "answers" in event.details:  # to a race
        return "gets_there" if success else "falls_behind"
    return "success" if success else "failure"


def _rivalry(event: Event, memory: Memory) -> Telling:
    """The start of a race or a contest."""
    if prize := text_of(event, "prize"):
        return Telling(f"{event.what}_for", {"prize": as_a_thing(prize)})
    return Telling(event.what)


def _contender(event: Event, memory: Memory) -> Telling:
    if event.outcome == "tie":
        return Telling("stalemate" if memory.note("ties") % 2 == 0 else "holds", runs_on=True)
    won = event.outcome == "success"
    return Telling("wins" if won else "loses", beat=Beat("try", event.who[0], success=won), runs_on=True)


def _out(event: Event, memory: Memory) -> Telling:
    if len(event.who) > 1:
        return Telling("several_out", answers=True)
    who = event.who[0]
    for hitter in memory.recall("hit by", who):
        if memory.since("hit by", who, hitter) <= A_ROUND:
            return Telling("out_by", {"hitter": as_a_name(hitter)}, Beat("fall", who), answers=True)
    return Telling("out", beat=Beat("fall", who), answers=True)


def _fate(event: Event, memory: Memory) -> Telling:
    """A death or a comeback. It follows the GM's own words, if there were any."""
    beat = Beat("fall" if event.what == "death" else "return", event.who[0])
    keys = "death mourning?" if event.what == "death" else "comeback"
    return Telling(keys, beat=beat, answers="told" in event.details)


def _ending(event: Event, memory: Memory) -> Telling:
    keys = text_of(event, "ending").lower().replace(" ", "_")
    if keys == "called_off" and event.details.get("foes"):
        keys += " stand_off"
    if event.whom and event.who:
        keys += " the_cost"
    foes = event.details.get("foes", ())
    return Telling(keys, {"foes": tuple(as_a_name(str(foe)) for foe in foes) if isinstance(foes, tuple) else ()})


VOICE: Voice = {
    "heading": lambda event, memory: Telling("elsewhere", kind="heading"),
    "description": lambda event, memory: Telling("night_begins"),
    "agreed": lambda event, memory: Telling("agreed_between" if len(event.who) > 1 else "agreed"),
    "deed": _deed,
    **dict.fromkeys(("race", "contest"), _rivalry),
    "contender": _contender,
    "collateral": lambda event, memory: Telling("collateral", answers=True),
    "drama": lambda event, memory: Telling("drama_for", {"reason": after_a_colon(text_of(event, "reason"))}),
    "defence": lambda event, memory: Telling("defence", {"doing": after_a_colon(text_of(event, "doing"))}),
    "guards": _guards,
    "out": _out,
    "back_up": lambda event, memory: Telling("back_up", beat=Beat("return", event.who[0])),
    **dict.fromkeys(("death", "comeback"), _fate),
    "big_event": lambda event, memory: Telling("event opposition" if event.whom else "event"),
    "ending": _ending,
}
