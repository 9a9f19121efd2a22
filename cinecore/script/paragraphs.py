"""Running the narrator's sentences together into paragraphs, so that small events take little room on the page."""

from collections.abc import Iterable
from itertools import groupby

from cinecore.script.lines import Line
from cinecore.script.narrator.sentences import as_a_name, finished
from cinecore.words import joined, listed

LONGEST = 420  # letters, after which a line starts a new paragraph all the same


def in_paragraphs(lines: Iterable[Line]) -> list[Line]:
    """Join each line that runs on to the one before it. A paragraph has its first id and its weightiest event."""
    paragraphs: list[list[Line]] = []
    for line in lines:
        if paragraphs and _runs_on(line, paragraphs[-1]):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return [paragraph[0] if len(paragraph) == 1 else _as_one(paragraph) for paragraph in paragraphs]


def _runs_on(line: Line, paragraph: list[Line]) -> bool:
    last = paragraph[-1]
    alike = all(getattr(line, field) == getattr(last, field) for field in ("kind", "secret", "reel", "night"))
    has_room = bool(line.joint and last.joint) or sum(len(one.text) for one in paragraph) < LONGEST
    return line.runs_on and alike and has_room and not (last.typed or last.attachments or line.attachments)


def _as_one(paragraph: list[Line]) -> Line:
    sentences = []
    for in_passing, run in groupby(paragraph, key=lambda line: bool(line.joint)):
        lines = list(run)
        if in_passing:
            people = dict.fromkeys(person.called for line in lines if line.event for person in line.event.who)
            sentences.append(finished(lines[0].joint.replace("{who}", listed(map(as_a_name, people)))))
        else:
            sentences += [line.text for line in lines]
    events = [line.event for line in paragraph if line.event]
    whole = {
        "text": " ".join(sentences),
        "note": joined("; ", *(line.note for line in paragraph)),
        "event": max(reversed(events), key=lambda event: event.weight, default=None),
        "marked": any(line.marked for line in paragraph),
    }
    return paragraph[0].model_copy(update=whole)
