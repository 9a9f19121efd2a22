"""Grouping a reel's paragraphs into passages: what a shorter script must keep together, or not at all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from cinecore.script.events import Declared, Ending, Event, Speech, Weight
from cinecore.script.lines import LAST_WORD, STORY, Line

Paragraph = list[Line]
_ACTION_WIDTH, _SPEECH_WIDTH = 56, 32  # the letters that a row holds, on average


@dataclass(eq=False)
class Passage:
    """A paragraph, with those that answer it and the secrets that comment on them."""

    places: list[int] = field(default_factory=list)  # of its paragraphs, in the reel
    lines: list[Line] = field(default_factory=list)
    size: float = 0  # its rows on the page, or in a film its seconds
    needs: list["Passage"] = field(default_factory=list)  # its heading, and what is being talked about
    lead_in: "Passage | None" = None  # what comes just before, where no event says whether it is needed
    wanted: bool = False  # it is pinned in
    marks: int = 0  # how many people have said that it was good

    @property
    def kind(self) -> str:
        """The kind of its first line."""
        return self.lines[0].kind

    @property
    def event(self) -> Event | None:
        """The first thing that happens in it, if that is known."""
        return self.lines[0].event

    @property
    def in_the_story(self) -> str:
        """What a shorter script keeps that for."""
        return self.event.in_the_story if self.event else ""

    @property
    def weight(self) -> Weight:
        """The weight of its weightiest event."""
        return max((line.event.weight for line in self.lines if line.event), default=Weight.ORDINARY)

    @property
    def own(self) -> bool:
        """Whether the table wrote any of it, banter aside."""
        return any(_is_the_tables(line) and not line.banter for line in self.lines)

    @property
    def recorded(self) -> bool:
        """Whether any of it can be heard in a player's own voice."""
        return any(line.clip for line in self.lines)


def _is_the_tables(line: Line) -> bool:
    return line.typed or line.reworded or isinstance(line.event, Declared)


class _Ties(NamedTuple):
    """The places of the paragraphs that one paragraph hangs on."""

    heading: int | None
    set_up: int | None
    joins: bool  # it is of one passage with its set-up
    lead_in: int | None


def passages_of(paragraphs: Sequence[Paragraph], marks: Mapping[int, int], *, is_timed: bool) -> list[Passage]:
    """Group paragraphs, leaving out what is pinned out. `marks` are by the id of the line that they follow.

    Passages that are timed are measured in seconds. An ending then stands alone, since the last turn may be too long.
    """
    ties, size_of = _ties(paragraphs), _likely_seconds if is_timed else rows_of
    for place, paragraph in enumerate(paragraphs):
        if is_timed and isinstance(paragraph[0].event, Ending):
            ties[place] = _Ties(ties[place].heading, None, False, None)
    pinned = _pinned_in(paragraphs, ties)
    passages: list[Passage] = []
    passage_at: dict[int, Passage] = {}
    for place, (paragraph, tie) in enumerate(zip(paragraphs, ties, strict=True)):
        needed = [other for other in (tie.heading, tie.set_up) if other is not None]
        is_out = any(line.pin == "out" for line in paragraph) or any(other not in passage_at for other in needed)
        if is_out and place not in pinned:
            continue
        if tie.joins and tie.set_up is not None:
            passage = passage_at[tie.set_up]
        else:
            passage = Passage(lead_in=None if tie.lead_in is None else passage_at.get(tie.lead_in))
            passages.append(passage)
        passage_at[place] = passage
        passage.places.append(place)
        passage.lines += paragraph
        passage.size += size_of(paragraph)
        for other in map(passage_at.__getitem__, needed):
            if other is not passage and other not in passage.needs[-2:]:
                passage.needs.append(other)
        passage.wanted |= place in pinned
        passage.marks += sum(line.marked + marks.get(line.id, 0) for line in paragraph)
    return passages


def rows_of(paragraph: Paragraph) -> int:
    """Estimate the rows that a paragraph takes on the page, with the gap above it."""
    first = paragraph[0]
    told = [line.text for line in paragraph if not line.joint]
    in_passing = [line.text for line in paragraph if line.joint]  # these become one sentence
    width = _SPEECH_WIDTH if first.speaker else _ACTION_WIDTH
    rows = sum(ceil(len(row) / width) or 1 for row in " ".join(told + in_passing[:1]).split("\n"))
    return 1 + rows + bool(first.speaker) + bool(first.aside) + (first.kind == "heading")


def _likely_seconds(paragraph: Paragraph) -> float:
    """Estimate how long a paragraph lasts in a trailer, in which headings and transitions take no time."""
    if paragraph[0].kind in ("heading", "transition"):
        return 0
    if paragraph[0].kind == "credit":
        return max(5, 2 + paragraph[0].text.count("\n") / 2.6)
    told = [line for line in paragraph if not line.joint] + [line for line in paragraph if line.joint][:1]
    return sum(map(_seconds_of_line, told))


def _seconds_of_line(line: Line) -> float:
    if line.clip and not line.clip.uncut:
        return line.clip.end - line.clip.start + 0.4
    has_a_result = line.event is not None and line.event.outcome is not None
    return max(3 if has_a_result else 1.6, 0.8 + len(line.text) / 15)


def _ties(paragraphs: Sequence[Paragraph]) -> list[_Ties]:
    ties = []
    heading: int | None = None
    narrated: int | None = None  # the last public paragraph that the rules wrote
    public: int | None = None  # and the last that anyone did, in this Scene
    for place, (line, *_) in enumerate(paragraphs):
        in_scene = narrated if narrated is not None and narrated > (heading or 0) else None
        under = heading if line.kind in STORY else None
        is_talk = line.typed or type(line.event) is Speech
        if line.kind == "heading":
            tie = _Ties(None, None, False, None)
            heading, public = place, None
        elif line.secret:
            tie = _Ties(under, public if line.typed or line.kind not in STORY else in_scene, not line.typed, None)
        elif line.kind not in STORY or line.behind == LAST_WORD:
            tie = _Ties(under, None, False, None)
        elif line.answers:
            tie = _Ties(under, narrated, True, None)
        elif is_talk:
            set_up = in_scene if in_scene == public else None
            tie = _Ties(under, set_up, False, _lead_in_of_talk(paragraphs, set_up, public))
        elif not line.event and in_scene is not None and paragraphs[in_scene][0].kind == "dialogue":
            tie = _Ties(under, in_scene, True, None)  # in an old save, what follows a question or a call answers it
        else:
            opens = line.event or line.kind == "dialogue"
            tie = _Ties(under, None, False, None if opens else public)
        ties.append(tie)
        if not line.secret and line.kind != "heading":
            public = place
            if line.kind in STORY and not is_talk:
                narrated = place
    return ties


def _lead_in_of_talk(paragraphs: Sequence[Paragraph], set_up: int | None, previous: int | None) -> int | None:
    """The rules put the next question at once, so a remark after one may still be about what came before it."""
    if set_up and paragraphs[set_up][0].kind == "dialogue":
        return set_up - 1
    return previous


def _pinned_in(paragraphs: Sequence[Paragraph], ties: Sequence[_Ties]) -> set[int]:
    """Give the paragraphs that are pinned in, with all that they hang on, even if that is pinned out."""
    pinned = {place for place, paragraph in enumerate(paragraphs) if any(line.pin == "in" for line in paragraph)}
    for place in list(pinned):
        if paragraphs[place][0].kind == "heading":  # it cannot stand alone
            pinned.remove(place)
            if place + 1 < len(ties) and ties[place + 1].heading == place:
                pinned.add(place + 1)
    for place in reversed(range(len(paragraphs))):
        if place in pinned:
            pinned.update(other for other in (ties[place].heading, ties[place].set_up) if other is not None)
    return pinned
