"""Patterns of story: what makes one event an echo of those before it. Each has its wordings under its own name."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cinecore.basics.words import fold
from cinecore.script.narrator.memory import Memory
from cinecore.script.people import Person

LONG_ODDS = 0.25
A_LONG_WHILE = 25  # events


class Beat(NamedTuple):
    """What an event amounts to, in terms that every game's story has."""

    # A blow is a try that harms `whom`. An answer is `who` showing proof to `whom`, who has doubted a claim.
    kind: Literal["try", "blow", "claim", "answer", "score", "fall", "rescue", "return"]
    who: Person
    whom: Person | None = None
    success: bool = True
    at: str = ""  # what is tried or claimed
    chance: float | None = None
    all_in: bool = False  # it took the last that they had
    lead: int = 0  # after a score: by how much they lead, or trail
    silent: bool = False  # others have spoken tonight, and they have not


def patterns_in(beat: Beat, memory: Memory) -> list[str]:
    """Name the patterns that a beat completes, the most telling first, and remember it."""
    finders = {
        "try": _of_a_try,
        "blow": _of_a_blow,
        "claim": _of_a_claim,
        "answer": _of_an_answer,
        "score": _of_a_score,
        "fall": _of_a_fall,
        "rescue": _of_a_rescue,
        "return": _of_a_return,
    }
    return list(finders[beat.kind](beat, memory))


def _of_a_try(beat: Beat, memory: Memory) -> Iterator[str]:
    who, at = beat.who, fold(beat.at)
    if at and beat.success:
        if memory.count("failed at", at, who):
            yield "at_last"
        elif memory.recall("failed at", at):
            yield "where_another_failed"
        memory.forget("failed at", at, who)
    elif at and memory.note("failed at", at, who) > 1:
        yield "second_failure" if memory.count("failed at", at, who) == 2 else "failure_upon_failure"
    if beat.all_in:
        yield "last_chip_wins" if beat.success else "last_chip_lost"
    if beat.chance is not None and (beat.chance if beat.success else 1 - beat.chance) <= LONG_ODDS:
        yield "long_shot" if beat.success else "sure_thing"
    yield from _of_a_run(beat, memory)


def _of_a_run(beat: Beat, memory: Memory) -> Iterator[str]:
    who = beat.who
    this, other = ("wins", "losses") if beat.success else ("losses", "wins")
    ended, run = memory.count(other, who), memory.note(this, who)
    memory.forget(other, who)
    if run == 3:
        yield "winning_streak" if beat.success else "losing_streak"
    elif ended >= 3:
        yield "luck_turns" if beat.success else "luck_runs_out"
    if beat.silent and beat.success and memory.note("silent", who) == 1:
        yield "the_silent_one"


def _of_a_blow(beat: Beat, memory: Memory) -> Iterator[str]:
    who, whom = beat.who, beat.whom
    assert whom
    if beat.success:
        if memory.count("owes", who, whom):
            memory.forget("owes", who, whom)
            yield "ingratitude"
        if memory.count("grudge", who, whom):
            memory.forget("grudge", who, whom)
            yield "revenge" if memory.note("avenged", *sorted((who, whom))) == 1 else "feud"
        if memory.count("back", who):
            memory.forget("back", who)
            yield "back_with_a_vengeance"
        if memory.note("grudge", whom, who) > 1:
            yield "same_victim"
        elif len(memory.recall("grudge", whom)) == 3:
            yield "everyones_target"
        if memory.note("blows", who) == 1 and memory.since("the reel began") > 2 * A_LONG_WHILE:
            yield "the_quiet_one"
    elif memory.note("missed", who, whom) > 1:
        yield "foiled_again"
    yield from _of_a_try(beat._replace(at=""), memory)


def _of_a_claim(beat: Beat, memory: Memory) -> Iterator[str]:
    memory.note("unproven", beat.who)
    if memory.note("claimed", beat.who, beat.at) == 1 and len(memory.recall("claimed", beat.who)) == 3:
        yield "a_third_story"
    if beat.all_in:
        yield "all_in"


def _of_an_answer(beat: Beat, memory: Memory) -> Iterator[str]:
    who, doubter = beat.who, beat.whom
    assert doubter
    believed = memory.count("unproven", who) - 1
    memory.forget("unproven", who)
    if beat.success:
        for claim in memory.recall("claimed", who):  # the card that they showed is replaced, and so is their story
            memory.forget("claimed", who, claim)
        if memory.note("wrong", doubter) > 1:
            yield "wrong_again"
        if memory.count("caught", who):
            yield "honest_for_once"
    else:
        if believed >= 2:
            yield "caught_at_last"
        if memory.count("caught by", doubter, who):
            yield "tables_turned"
        if memory.note("caught by", who, doubter) > 1:
            yield "nemesis"
        if memory.note("caught", who) > 1:
            yield "caught_again"


def _of_a_score(beat: Beat, memory: Memory) -> Iterator[str]:
    who = beat.who
    if beat.lead >= 0 and memory.count("far behind", who):
        memory.forget("far behind", who)
        yield "from_behind"
    elif beat.lead <= -2:  # and so they were three behind before it
        memory.note("far behind", who)
    for other in memory.recall("on a roll"):
        if other != who.seat:
            memory.forget("on a roll", other)
    if memory.note("on a roll", who) == 3:
        yield "winning_streak"
    if memory.count("scored", who) and memory.since("scored", who) > A_LONG_WHILE // 2:
        yield "drought_ends"
    memory.note("scored", who)


def _of_a_fall(beat: Beat, memory: Memory) -> Iterator[str]:
    if memory.note("fell", beat.who) > 1:
        yield "down_again"
    if memory.note("falls") == 1:
        yield "first_to_fall"


def _of_a_rescue(beat: Beat, memory: Memory) -> Iterator[str]:
    assert beat.whom
    if memory.count("grudge", beat.whom, beat.who):
        yield "change_of_heart"
    memory.note("owes", beat.whom, beat.who)
    memory.note("back", beat.whom)


def _of_a_return(beat: Beat, memory: Memory) -> Iterator[str]:
    memory.note("back", beat.who)
    memory.note("falls")  # theirs may have been no beat of its own, and the next is not the first
    if memory.note("returns", beat.who) > 1:
        yield "hard_to_kill"
