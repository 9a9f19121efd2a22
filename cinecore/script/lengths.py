"""Choosing the highlights and the trailer. The choice goes by the order and the content of the lines, never by ids.

The order of worth is: what was pinned, what the table marked, what people said, turns of fortune, and the narrator.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise, takewhile
from typing import TypeVar

from cinecore.script.events import Ending, NewName, Weight
from cinecore.script.lines import LAST_WORD, STORY, Line
from cinecore.script.passages import Paragraph, Passage, passages_of, rows_of

T = TypeVar("T")

QUOTABLE = (15, 110)  # letters
PAGE = 55  # rows
TRAILER_SECONDS = 58  # of story. The titles, and a slow voice, must leave it under ninety
LONGEST_ENDING = 240  # letters of the narrator's, at the end of a filmed trailer
HIGHLIGHTS = 1 / 4  # of the full script's rows
LONGEST_FRAME = 12  # rows. A longer opening, ending or credit has to take its turn
LEAD_INS_OF_A_JOKE = 2  # speeches before a line that was marked. Any other has one
TITLE_ROWS = 2  # of each Movie, in a script of several


def at_length(
    paragraphs: Sequence[Paragraph], length: str, marks: Mapping[int, int], *, to_film: bool = False
) -> list[Paragraph]:
    """Give the paragraphs that a length keeps. `marks` says how many people have marked each line, by its id.

    A trailer that is `to_film` is filled by the second, and not by the row.
    """
    if length == "full":
        return list(paragraphs)
    reels = [list(reel) for _, reel in groupby(paragraphs, key=lambda paragraph: paragraph[0].reel)]
    is_timed = to_film and length == "trailer"
    passages = [passages_of(reel, marks, is_timed=is_timed) for reel in reels]
    choice = _Choice(passages)
    choice.make_trailer(is_timed=is_timed)
    if length == "highlights":  # they start from the trailer, so that they have all of it
        choice.make_highlights(sum(map(rows_of, paragraphs)))
    kept: list[Paragraph] = []
    for reel, own in zip(reels, passages, strict=True):
        places = {place for passage in own if passage in choice.kept for place in passage.places}
        kept += [paragraph for place, paragraph in enumerate(reel) if place in places]
    return kept


class _Choice:
    """The passages that have been kept so far, of all the reels together."""

    def __init__(self, reels: list[list[Passage]]) -> None:
        self.kept: set[Passage] = set()
        self._size = 0.0
        self._titled: set[int] = set()
        # Headings come when they are needed.
        self._reels = [[passage for passage in reel if passage.kind != "heading"] for reel in reels]
        self._passages = [passage for reel in self._reels for passage in reel]
        self._story = _story_of(self._passages)

    def make_trailer(self, *, is_timed: bool) -> None:
        """Keep what is pinned in, then a page's frame or a film's close, and then the best that there is room for."""
        self._keep(passage for passage in self._passages if passage.wanted)
        story = [passage for passage in self._story if passage.in_the_story != "explains the rules"]
        if is_timed:
            self._fill(_close_of_a_film(story, self._passages), TRAILER_SECONDS * 2 / 3)
        else:
            self._fill(_frame(self._passages), PAGE)
        self._fill_by_worth(story, TRAILER_SECONDS if is_timed else PAGE)

    def make_highlights(self, full: int) -> None:
        """Add each reel's frame, all that was marked and what a reader cannot do without, and the best of the rest."""
        room = max(full * HIGHLIGHTS, self._size + PAGE / 2)
        for reel in self._reels:
            self._keep(_frame(reel))
        self._keep(passage for passage in self._passages if passage.marks)
        needed = ("names the sides", "explains the rules")
        self._keep(one for one in self._story if one.in_the_story in needed or isinstance(one.event, NewName))
        self._keep(passage for passage in self._story if passage.weight == Weight.DECISIVE)
        credits = [passage for passage in self._passages if passage.kind == "credit"]
        self._keep(passage for passage in credits if passage.own or passage.size <= LONGEST_FRAME)
        self._fill_by_worth(self._story, room)

    def _fill_by_worth(self, story: Sequence[Passage], room: float) -> None:
        marked = [passage for passage in self._passages if passage.marks]
        for marks in sorted({passage.marks for passage in marked}, reverse=True):
            self._fill(_spread([passage for passage in marked if passage.marks == marks]), room)
        self._fill(_spread([passage for passage in story if passage.recorded]), room)
        self._fill(_spread([passage for passage in story if passage.own]), room)
        for weight in reversed(Weight):
            self._fill(_spread([passage for passage in story if passage.weight == weight]), room)

    def _fill(self, passages: Iterable[Passage], room: float) -> None:
        for passage in passages:
            if self._size + passage.size > room:  # so that a full script is not searched for what each would need
                continue
            if self._size + self._cost(self._missing(passage)) <= room:
                self._keep([passage])

    def _keep(self, passages: Iterable[Passage]) -> None:
        for passage in passages:
            missing = self._missing(passage)
            self._size += self._cost(missing)
            self.kept |= missing
            self._titled |= {one.lines[0].reel for one in missing}

    def _cost(self, passages: set[Passage]) -> float:
        untitled = {one.lines[0].reel for one in passages} - self._titled if len(self._reels) > 1 else ()
        return sum(one.size for one in passages) + TITLE_ROWS * len(untitled)

    def _missing(self, passage: Passage) -> set[Passage]:
        """Give a passage with all that it needs, but for what is kept already."""
        missing: set[Passage] = set()
        waiting = [passage]
        for _ in range(LEAD_INS_OF_A_JOKE if passage.marks else 1):
            last = waiting[-1]
            if last.lead_in and (last is passage or last.kind == "dialogue"):
                waiting.append(last.lead_in)
        while waiting:
            one = waiting.pop()
            if one not in self.kept and one not in missing:
                missing.add(one)
                waiting += one.needs
        return missing


def best_lines(lines: Sequence[Line], marks: Mapping[int, int]) -> list[Line]:
    """Rank the lines of the story by the order of worth. Among speeches, a reply comes first and its question last."""
    replies = {line.id: before for before, line in pairwise(lines) if is_a_reply(line, before)}
    answered = {before.id for before in replies.values()}
    questions = {before.id for before in replies.values() if before.text.endswith("?")}

    def worth(line: Line) -> tuple[int, ...]:
        is_speech = line.kind == "dialogue" and (line.typed or line.reworded)
        return (
            line.pin == "in",
            marks.get(line.id, 0) + line.marked,
            is_speech and not line.banter,
            line.clip is not None,
            line.typed and not line.banter,
            line.id not in questions,
            is_speech and QUOTABLE[0] <= len(line.text) <= QUOTABLE[1],
            is_speech and line.id in replies,
            line.id not in answered,
            line.event.weight if line.event else Weight.ORDINARY,
        )

    ranked = sorted(_spread([line for line in lines if line.kind in STORY]), key=worth, reverse=True)
    return sorted(ranked, key=lambda line: line.pin == "out")


def is_a_reply(line: Line, before: Line) -> bool:
    """Say whether a speech follows one that someone else at the table made."""
    return before.kind == line.kind == "dialogue" and before.typed and before.speaker != line.speaker


def _story_of(passages: Sequence[Passage]) -> list[Passage]:
    return [passage for passage in passages if passage.kind in STORY and not passage.lines[0].banter]


def _frame(passages: Sequence[Passage]) -> list[Passage]:
    """Give the fades, THE END, the last credit that is the point of it all, and the story's opening and its ending."""
    story = [passage for passage in _story_of(passages) if passage.in_the_story != "explains the rules"]
    opening = list(takewhile(lambda passage: passage.kind not in STORY, passages))
    closing = list(takewhile(lambda passage: passage.kind not in STORY, reversed(passages)))[::-1]
    frame = [passage for passage in opening if passage.kind == "transition"][:1]
    for kind in ("transition", "credit"):
        frame += [passage for passage in closing if passage.kind == kind][:1]
    frame += [passage for passage in story if _ends_it(passage)][-1:]
    frame += [passage for passage in passages if _is_the_point(passage)][-1:]
    return frame + [passage for passage in story[:1] if passage.size <= LONGEST_FRAME]


def _close_of_a_film(story: Sequence[Passage], passages: Sequence[Passage]) -> list[Passage]:
    """Give the ending unless it is the narrator's and long, a last line of the table's, and the point of it all."""
    last_spoken = [passage for passage in story[-3:] if passage.own][-1:]
    ending = [passage for passage in story if _ends_it(passage)][-1:]
    ending = [passage for passage in ending if passage.own or len(passage.lines[-1].text) <= LONGEST_ENDING]
    point = [passage for passage in passages if _is_the_point(passage)][-1:]
    return [*ending, *last_spoken, *point]


def _ends_it(passage: Passage) -> bool:
    return any(isinstance(line.event, Ending) or line.behind == LAST_WORD for line in passage.lines)


def _is_the_point(passage: Passage) -> bool:
    return any(line.event and line.event.in_the_story == "is the point" for line in passage.lines)


def _spread(things: Sequence[T]) -> Iterator[T]:
    """Give the last, then the middle one, then the quarters and so on, so that any first few span the whole night."""
    backwards = things[::-1]
    yield from backwards[:1]
    step = 1 << len(backwards).bit_length()
    while step > 1:
        yield from backwards[step // 2 :: step]
        step //= 2
