"""Choosing the highlights and the trailer. The choice goes by the order and the content of the lines, never by ids."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from cinecore.script.events import Ending, Event, NewName, Speech, Weight
from cinecore.script.passages import STORY, Paragraph, Passage, passages_of, rows_of

PAGE = 55  # rows
# Shares of the full script's rows
TRAILER = 1 / 5  # of a script that is too short to spare a page
HIGHLIGHTS = 1 / 4
WITH_NOTABLE_EVENTS = 3 / 10
WITH_OWN_LINES = 1 / 2
FEW_LINES = 12  # rows
LONGEST_CREDIT = 12  # rows. A longer one is a list, and no highlight


def at_length(paragraphs: Sequence[Paragraph], length: str, marked: Collection[int]) -> list[Paragraph]:
    """Give the paragraphs that a length keeps. `marked` has the ids of the lines that a mark follows."""
    if length == "full":
        return list(paragraphs)
    reels = [list(reel) for _, reel in groupby(paragraphs, key=lambda paragraph: paragraph[0].reel)]
    kept = []
    for reel in reels:
        choice, rows = _Choice(passages_of(reel, marked)), sum(map(rows_of, reel))
        choice.make_trailer(min(PAGE / len(reels), rows * TRAILER))
        if length == "highlights":  # they start from the trailer, so that they have all of it
            choice.make_highlights(rows)
        places = {place for passage in choice.kept for place in passage.places}
        kept += [paragraph for place, paragraph in enumerate(reel) if place in places]
    return kept


class _Choice:
    """The passages of one reel that have been kept so far."""

    def __init__(self, passages: list[Passage]) -> None:
        self.kept: set[Passage] = set()
        self._rows = 0
        self._passages = [passage for passage in passages if passage.kind != "heading"]  # those come when needed
        self._story = [one for one in self._passages if one.kind in STORY and not one.lines[0].banter]
        self._ranks: list[list[Passage]] = [[] for _ in range(2 * len(Weight))]
        for passage in self._story:
            self._ranks[2 * passage.weight + passage.has_pattern].append(passage)

    def make_trailer(self, room: float) -> None:
        """Keep how it opens and ends and what is pinned in, and then the best that there is room for."""
        endings = [passage for passage in self._story if _tells(passage, Ending)]
        self._keep([*self._frame(), *self._story[:1], *(endings or self._story)[-1:]])
        self._keep(passage for passage in self._passages if passage.wanted)
        self._fill(self._sides(), room)
        self._fill(self._climax(), room)
        self._fill([passage for passage in self._passages if passage.marked], room)
        # However short it is, the video of it should have some of the players' own voices.
        self._fill([passage for passage in self._story if passage.recorded], min(PAGE, self._rows + 2 * FEW_LINES))
        self._fill_by_rank(Weight.NOTABLE, room)
        self._fill([passage for passage in self._story if passage.own], room)
        self._fill_by_rank(Weight.ORDINARY, room)

    def make_highlights(self, full: int) -> None:
        """Add the set-up, the turns of fortune, the marks and the credits, and then the best of the rest."""
        trailer = self._rows
        self._keep(takewhile(lambda passage: passage.in_the_story == "sets up", self._story))
        self._keep(self._sides())
        self._keep(passage for passage in self._story if _tells(passage, NewName))
        self._keep(self._climax())
        self._keep(passage for passage in self._passages if passage.marked or passage.weight == Weight.DECISIVE)
        credits = [passage for passage in self._passages if passage.kind == "credit"]
        self._keep(passage for passage in credits if passage.own or passage.rows <= LONGEST_CREDIT)
        self._fill_by_rank(Weight.NOTABLE, full * WITH_NOTABLE_EVENTS)
        # Even a very short script has more in its highlights than in its trailer, and a few of the table's own lines.
        own_room = max(full * WITH_OWN_LINES, 2 * trailer, self._rows + FEW_LINES)
        self._fill([passage for passage in self._story if passage.own], own_room)
        self._fill_by_rank(Weight.SLIGHT, max(full * HIGHLIGHTS, min(1.5 * trailer, (trailer + full) / 2)))

    def _frame(self) -> list[Passage]:
        """Give FADE IN, and FADE OUT with the first credit after it and any that tells who was who."""
        frame = [passage for passage in self._passages[:1] if passage.kind == "transition"]
        closing = list(takewhile(lambda passage: passage.kind not in STORY, reversed(self._passages)))[::-1]
        for kind in ("transition", "credit"):
            frame += [passage for passage in closing if passage.kind == kind][:1]
        return frame + [passage for passage in closing if _tells_who_was_who(passage)]

    def _sides(self) -> list[Passage]:
        """Give the last passage that says who is against whom."""
        return [passage for passage in self._story if passage.in_the_story == "names the sides"][-1:]

    def _climax(self) -> list[Passage]:
        """Give the last thing that happened before the ending."""
        happenings = [one for one in self._story if not (one.lines[0].typed or isinstance(one.event, Speech))]
        endings = [place for place, passage in enumerate(happenings) if isinstance(passage.event, Ending)]
        return happenings[: endings[-1]][-1:] if endings else []

    def _fill_by_rank(self, least: Weight, room: float) -> None:
        for rank in reversed(self._ranks[2 * least :]):
            self._fill(rank, room)

    def _fill(self, passages: Sequence[Passage], room: float) -> None:
        for passage in _spread(passages):
            if self._rows + passage.rows > room:  # so that a full script is not searched for what each would need
                continue
            if self._rows + sum(one.rows for one in self._missing(passage)) <= room:
                self._keep([passage])

    def _keep(self, passages: Iterable[Passage]) -> None:
        for passage in passages:
            missing = self._missing(passage)
            self.kept |= missing
            self._rows += sum(one.rows for one in missing)

    def _missing(self, passage: Passage) -> set[Passage]:
        """Give a passage with all that it needs, but for what is kept already."""
        missing: set[Passage] = set()
        waiting = [passage, passage.lead_in] if passage.lead_in else [passage]
        while waiting:
            one = waiting.pop()
            if one not in self.kept and one not in missing:
                missing.add(one)
                waiting += one.needs
        return missing


def _tells(passage: Passage, kind: type[Event]) -> bool:
    return any(isinstance(line.event, kind) for line in passage.lines)


def _tells_who_was_who(passage: Passage) -> bool:
    return any(line.event and line.event.in_the_story == "tells who was who" for line in passage.lines)


def _spread(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Give the last, then the middle one, then the quarters and so on, so that any first few span the whole night."""
    backwards = passages[::-1]
    yield from backwards[:1]
    step = 1 << len(backwards).bit_length()
    while step > 1:
        yield from backwards[step // 2 :: step]
        step //= 2
