"""Cutting a script from a save's log: which lines it has, in which order, and under which title."""

from collections.abc import Callable, Sequence
from datetime import datetime

from cinecore.errors import CinecoreError
from cinecore.script.export import Script
from cinecore.script.lines import PRINTED, Entry, Line
from cinecore.script.paragraphs import in_paragraphs
from cinecore.script.screenplay import CUTS, CastMember
from cinecore.words import did_you_mean

WHOLE_SAVE = 0  # the reel of a title or a byline that belongs to no one reel
WORST_FAILURES = 5


def cut_script(
    entries: Sequence[Entry],
    name: str,
    cast: Callable[[int], list[CastMember]],
    cut: str,
    reel: int | None,
    night: int | None,
    *,
    totals: bool,
    bloopers: bool,
) -> Script:
    """Make one cut of a save, or of one of its reels or nights. `name` stands in for a missing title."""
    if cut not in CUTS:
        raise CinecoreError(f'There is no cut "{cut}"; {did_you_mean(cut, CUTS)}')
    known = [entry for entry in entries if cut == "directors" or not entry.line.secret]
    log = [entry for entry in known if reel in (None, entry.line.reel) and night in (None, entry.line.night)]
    if not log and (reel, night) != (None, None):
        raise CinecoreError("This save has no such Movie or night.")
    unstruck = [entry for entry in log if not entry.line.struck]
    kept = [entry.line for entry in known if not (entry.undone or entry.line.struck)]
    titles = {line.reel: line.text for line in kept if line.kind == "title"}
    bylines = [line.text for line in kept if line.kind == "byline"]
    printed = [entry.line for entry in unstruck if not entry.undone and entry.line.kind in PRINTED]
    if night and printed:
        printed = _heading_so_far(printed[0], kept) + printed
    reels = sorted({line.reel for line in printed}) or [reel or max([1, *titles])]
    lines = _reel_by_reel(in_paragraphs(printed), reels, titles)
    if bloopers:
        lines += _bloopers(unstruck)
    if totals:
        lines = [_with_total(line) for line in lines]
    members = list(dict.fromkeys(member for number in reels for member in cast(number)))
    made = datetime.fromisoformat(log[0].at) if log else datetime.now()
    return Script(
        title=_title(kept, reels, whole=reel is None) or name,
        director=bylines[-1] if bylines else "",
        date=f"{made.day} {made:%B %Y}",
        cast=list(dict.fromkeys(map(str, members))),
        cut=cut,
        lines=lines,
        log=log,
        cast_members=members,
    )


def _heading_so_far(first: Line, kept: list[Line]) -> list[Line]:
    """Give the heading of the Scene, if a night began in the middle of one."""
    if first.kind in ("heading", "transition"):
        return []
    earlier = [line for line in kept if line.kind == "heading" and line.night < first.night and line.reel == first.reel]
    return earlier[-1:]


def _reel_by_reel(printed: list[Line], reels: list[int], titles: dict[int, str]) -> list[Line]:
    lines = []
    for reel in reels:
        if len(reels) > 1:
            lines.append(Line(kind="credit", text=titles.get(reel, f"Reel {reel}").upper()))
        lines += [line for line in printed if line.reel == reel]
    return lines


def _title(lines: list[Line], reels: list[int], *, whole: bool) -> str | None:
    """Give the last title that was given to this script's only reel, or to the whole save."""
    wanted = set(reels) if len(reels) == 1 else set()
    if whole:
        wanted.add(WHOLE_SAVE)
    return next((line.text for line in reversed(lines) if line.kind == "title" and line.reel in wanted), None)


def _with_total(line: Line) -> Line:
    return line.model_copy(update={"text": f"{line.text} [{line.note}]"}) if line.note else line


def _bloopers(log: Sequence[Entry]) -> list[Line]:
    """Give what was undone, and the failures that had the best chances. No unshot Scene is given away."""
    undone: list[Line] = []
    failed: list[tuple[float, Line]] = []
    for entry in log:
        line, event = entry.line, entry.line.event
        if entry.undone:
            if line.kind in ("action", "dialogue") and not line.prepared:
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
