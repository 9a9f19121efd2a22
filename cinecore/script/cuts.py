"""Cutting a script from a save's log: which lines it has, in which order, and under which title."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from itertools import chain, pairwise

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import did_you_mean
from cinecore.script.events import Cheered, Heading
from cinecore.script.export import Script
from cinecore.script.lengths import at_length, best_lines
from cinecore.script.lines import PRINTED, STORY, Entry, Line, evening_of
from cinecore.script.paragraphs import as_one, one_by_one, paragraphs_of
from cinecore.script.screenplay import CUTS, LENGTHS, CastMember, CutOptions
from cinecore.script.title_page import WHOLE_SAVE, director_of, logline_of, title_of, titles_by_reel

WORST_FAILURES = 5


def cut_script(
    entries: Sequence[Entry],
    options: CutOptions,
    name: str,
    cast_in: Callable[[int], list[CastMember]],
    loglines: Mapping[int, str],
    *,
    to_film: bool = False,
) -> Script:
    """Make one cut of a save. `name` stands in for a missing title, and the cast and the loglines go by the reel.

    A script that is `to_film` keeps each event in a line of its own, and has the recorded lines that lack words.
    """
    cut, length, reel, night, totals, bloopers, banter = options
    if cut not in CUTS:
        raise CinecoreError(f'There is no cut "{cut}"; {did_you_mean(cut, CUTS)}')
    if length not in LENGTHS:
        raise CinecoreError(f'There is no length "{length}"; {did_you_mean(str(length), LENGTHS)}')
    known = [entry for entry in entries if cut == "directors" or _is_public(entry)]
    log = [entry for entry in known if reel in (None, entry.line.reel) and night in (None, entry.line.night)]
    if not log and (reel, night) != (None, None):
        raise CinecoreError("This save has no such Movie or night.")
    made = log[0].evening if log else evening_of(datetime.now())
    if not banter:
        log = [entry for entry in log if not entry.line.banter]
    unstruck = [entry for entry in log if not _is_left_out(entry.line, to_film)]
    kept = [entry.line for entry in known if not (entry.undone or _is_left_out(entry.line, to_film))]
    standing = [entry.line for entry in unstruck if not entry.undone]
    printed = [line for line in standing if line.kind in PRINTED and not line.closing]
    printed = [line for line, after in pairwise([*printed, None]) if line and not _gives_way(line, after)]
    if night and printed:
        printed = _heading_so_far(printed[0], kept) + printed
    printed.sort(key=lambda line: line.reel)
    titles = titles_by_reel(kept)
    reels = sorted({line.reel for line in printed}) or [reel or max([1, *titles])]

    marks = marks_after(standing)
    paragraphs = at_length(paragraphs_of(printed), length, marks, to_film=to_film)
    closing = [line for line in standing if line.kind in PRINTED and line.closing and _has_room(line, length)]
    told = chain.from_iterable(map(one_by_one, paragraphs)) if to_film else map(as_one, paragraphs)
    lines = _reel_by_reel(told, reels, titles) + closing
    if length != "full":
        chosen = {line.id for paragraph in (*paragraphs, closing) for line in paragraph}
        log = [entry for entry in log if entry.id in chosen]
    if bloopers and not (to_film and length == "trailer"):
        lines += _bloopers(unstruck)
    if totals:
        lines = [_with_total(line) for line in lines]

    members = list(dict.fromkeys(member for number in reels for member in cast_in(number)))
    titled = set(reels) if len(reels) == 1 else set()
    if reel is None:
        titled.add(WHOLE_SAVE)
    return Script(
        title=title_of(kept, titled) or name,
        director=director_of(kept),
        date=f"{made.day} {made:%B %Y}",
        cast=list(dict.fromkeys(map(str, members))),
        cut=cut,
        lines=lines,
        log=log,
        cast_members=members,
        logline=logline_of(kept, titled, loglines.get(reels[0], "") if len(reels) == 1 else ""),
        length=length,
        best=best_lines(printed, marks) if to_film else (),
    )


def is_blooper_heading(line: Line) -> bool:
    """Say whether a line is one of the headings of the blooper reel, which are in no save."""
    return line.kind == "heading" and not line.id


def _is_public(entry: Entry) -> bool:
    """A struck line may be a secret typed by mistake, and what the Director prepared is private again once undone."""
    return not (entry.line.secret or entry.line.struck or (entry.undone and entry.line.prepared))


def _is_left_out(line: Line, to_film: bool) -> bool:
    """A recorded line prints as nothing until it has words."""
    is_heard = to_film and line.clip is not None
    return line.struck or (line.kind == "dialogue" and not line.text and not is_heard)


def _gives_way(line: Line, after: Line | None) -> bool:
    return _is_assumed(line) and after is not None and after.kind == "heading" and not _is_assumed(after)


def _is_assumed(line: Line) -> bool:
    return isinstance(line.event, Heading) and line.event.assumed and not line.reworded


def marks_after(lines: list[Line]) -> Counter[int]:
    """Count the marks after each public line, by its id, whether or not they have been written up."""
    marks, last = Counter[int](), None
    for line in lines:
        if last and (line.kind == "mark" or line.marked or isinstance(line.event, Cheered)):
            marks[last.id] += 1
        if line.kind in STORY and not line.secret:
            last = line
    return marks


def _has_room(closing: Line, length: str) -> bool:
    if length == "full" or closing.pin == "in":
        return True
    return length == "highlights" and closing.pin != "out"


def _heading_so_far(first: Line, kept: list[Line]) -> list[Line]:
    """Give the heading of the Scene, if a night began in the middle of one."""
    if first.kind in ("heading", "transition"):
        return []
    earlier = [line for line in kept if line.kind == "heading" and line.night < first.night and line.reel == first.reel]
    return earlier[-1:]


def _reel_by_reel(printed: Iterable[Line], reels: list[int], titles: dict[int, str]) -> list[Line]:
    by_reel: dict[int, list[Line]] = {reel: [] for reel in reels}
    if len(reels) > 1:
        for reel in reels:
            by_reel[reel].append(Line(kind="credit", text=titles.get(reel, f"Reel {reel}").upper()))
    for line in printed:
        by_reel[line.reel].append(line)
    return [line for lines in by_reel.values() for line in lines if len(reels) == 1 or len(lines) > 1]


def _with_total(line: Line) -> Line:
    return line.model_copy(update={"text": f"{line.text} [{line.note}]"}) if line.note else line


def _bloopers(log: Sequence[Entry]) -> list[Line]:
    """Give what was undone, and the failures that had the best chances. No unshot Scene is given away."""
    undone: list[Line] = []
    failed: list[tuple[float, Line]] = []
    for entry in log:
        line, event = entry.line, entry.line.event
        if entry.undone:
            if line.kind in STORY and not line.prepared:
                undone.append(line)
        elif event and event.chance and event.outcome != "success":
            failed.append((event.chance, line))
    failed.sort(key=lambda failure: -failure[0])
    lines = []
    if undone:
        lines += [Line(kind="heading", text="BLOOPERS - TAKEN BACK"), *undone]
    if failed:
        lines.append(Line(kind="heading", text="BLOOPERS - IT COULD HAVE WORKED"))
        lines += [line for _, line in failed[:WORST_FAILURES]]
    return lines
