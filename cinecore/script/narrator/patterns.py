"""Patterns of story: what makes one event an echo of those before it. Each has its wordings under its own name."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cinecore.basics.words import fold
from cinecore.script.narrator.memory import Memory
from cinecore.script.people import Person

REMARKED = "pattern"  # the fact that one has been pointed out in this Scene


class Beat(NamedTuple):
    """What an event amounts to, in terms that every game's story has."""

    # A blow is a try that harms `whom`. An answer is `who` showing proof to `whom`, who has doubted a claim.
    kind: Literal["try", "blow", "claim", "answer", "score"]
    who: Person
    whom: Person | None = None
    success: bool = True
    at: str = ""  # what is tried or claimed
    all_in: bool = False  # it took their last chip


def patterns_in(beat: Beat, memory: Memory) -> list[str]:
    """Name the patterns that a beat completes, the most telling first, and remember it."""
    finders = {
        "try": _of_a_try,
        "blow": _of_a_blow,
        "claim": _of_a_claim,
        "answer": _of_an_answer,
        "score": _of_a_score,
    }
    return list(finders[beat.kind](beat, memory))


def _of_a_try(beat: Beat, memory: Memory) -> Iterator[str]:
    who, at = beat.who, fold(beat.at)
    if beat.success:
        memory.forget("failed at", at, who)
        memory.forget("losses", who)
    else:
        if at and memory.note("failed at", at, who) == 2:
            yield "second_failure"
        if memory.note("losses", who) == 3:
            yield "losing_streak"
    if beat.all_in:
        yield "last_chip_wins" if beat.success else "last_chip_lost"


def _of_a_blow(beat: Beat, memory: Memory) -> Iterator[str]:
    who, whom = beat.who, beat.whom
    assert whom
    if beat.success and memory.note("blows", who, whom) == 1 and memory.count("blows", whom, who):
        yield "revenge"
    yield from _of_a_try(beat._replace(at=""), memory)


def _of_a_claim(beat: Beat, memory: Memory) -> Iterator[str]:
    if memory.note("claimed", beat.who, beat.at) == 1 and len(memory.recall("claimed", beat.who)) == 3:
        yield "a_third_story"


def _of_an_answer(beat: Beat, memory: Memory) -> Iterator[str]:
    who, doubter = beat.who, beat.whom
    assert doubter
    if beat.success:
        for claim in memory.recall("claimed", who):  # the card that they showed is replaced, and so is their story
            memory.forget("claimed", who, claim)
        if memory.note("wrong", doubter) > 1:
            yield "wrong_again"
        return
    if memory.count("caught by", doubter, who):
        yield "tables_turned"
    if memory.note("caught by", who, doubter) > 1:
        yield "nemesis"
    if memory.note("caught", who) > 1:
        yield "caught_again"


def _of_a_score(beat: Beat, memory: Memory) -> Iterator[str]:
    for other in memory.recall("on a roll"):
        if other != beat.who.seat:
            memory.forget("on a roll", other)
    if memory.note("on a roll", beat.who) == 3:
        yield "winning_streak"
