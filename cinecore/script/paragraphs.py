"""Running the narrator's sentences together into paragraphs, so that small events take little room on the page."""

from collections.abc import Iterable
from itertools import groupby

from cinecore.basics.words import joined, listed
from cinecore.script.lines import Line
from cinecore.script.narrator.sentences import as_a_name, finished

LONGEST = 420  # letters, after which a line starts a new paragraph all the same
_SHARED = ("kind", "speaker", "secret", "banter", "reel", "night")
_STOPS = tuple('.!?…"”。！？')


def paragraphs_of(lines: Iterable[Line]) -> list[list[Line]]:
    """Put each line that runs on with the one before it."""
    paragraphs: list[list[Line]] = []
    for line in lines:
        if paragraphs and runs_on(line, paragraphs[-1]):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def runs_on(line: Line, paragraph: list[Line]) -> bool:
    """Say whether a line joins this paragraph."""
    if not line.runs_on:
        return False
    last = paragraph[-1]
    if last.typed or last.attachments or line.attachments:
        return False
    if last.reworded and not last.text.endswith(_STOPS):  # the two would read as one sentence
        return False
    alike = all(getattr(line, field) == getattr(last, field) for field in _SHARED)
    has_room = bool(line.joint and last.joint) or sum(len(one.text) for one in paragraph) < LONGEST
    return alike and has_room


def as_one(paragraph: list[Line]) -> Line:
    """Give a paragraph as one line, which has its first id and its weightiest event."""
    if len(paragraph) == 1:
        return paragraph[0]
    events = [line.event for line in paragraph if line.event]
    whole = {
        "text": " ".join(line.text for line in one_by_one(paragraph)),
        "note": joined("; ", *(line.note for line in paragraph)),
        "event": max(reversed(events), key=lambda event: event.weight, default=None),
        "marked": any(line.marked for line in paragraph),
    }
    return paragraph[0].model_copy(update=whole)


def one_by_one(paragraph: list[Line]) -> list[Line]:
    """Give a paragraph's lines in the words that it has them: those that are told in passing share a sentence."""
    if len(paragraph) == 1:
        return paragraph
    told: list[Line] = []
    for in_passing, run in groupby(paragraph, key=lambda line: bool(line.joint)):
        lines = list(run)
        told += [_in_passing(lines)] if in_passing else lines
    return told


def _in_passing(lines: list[Line]) -> Line:
    first = lines[0]
    people = tuple({person.called: person for line in lines if line.event for person in line.event.who}.values())
    text = finished(first.joint.replace("{who}", listed(as_a_name(person.called) for person in people)))
    return first.model_copy(
        update={"text": text, "event": first.event and first.event.model_copy(update={"who": people})}
    )
