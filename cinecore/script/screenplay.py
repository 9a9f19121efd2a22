"""A script: the lines of one cut, with their title page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from importlib import import_module
from typing import TYPE_CHECKING

from cinecore.errors import CinecoreError
from cinecore.script.lines import PRINTED, Kind, Line
from cinecore.words import did_you_mean

if TYPE_CHECKING:
    import pandas

    from cinecore.storage.journal import Entry

CUTS = {"theatrical": "Theatrical Cut", "directors": "Director's Cut"}
# Each format's writer, imported when it is first asked for.
FORMATS = {
    "fountain": "fountain.write",
    "pdf": "pdf.write",
    "fdx": "fdx.write",
    "md": "markdown.write",
    "txt": "text.write",
    "csv": "log.as_csv",
    "json": "log.as_json",
}


@dataclass(frozen=True)
class Script:
    title: str
    director: str = ""
    date: str = ""
    cast: Sequence[str] = ()
    cut: str = "theatrical"
    lines: Sequence[Line] = ()
    # All that this cut may show, bookkeeping and undone moves too.
    log: Sequence["Entry"] = field(default=(), repr=False)

    def export(self, format: str = "fountain", *, paper: str = "letter") -> bytes:
        if format not in FORMATS:
            raise CinecoreError(f'There is no format "{format}"; {did_you_mean(format, FORMATS)}')
        module, function = FORMATS[format].split(".")
        write = getattr(import_module(f"cinecore.script.formats.{module}"), function)
        written: str | bytes = write(self, paper) if format == "pdf" else write(self)
        return written.encode() if isinstance(written, str) else written

    @property
    def billing(self) -> list[str]:
        """What the title page says between the title and the cast."""
        director = self.director and f"Directed by {self.director}"
        return [words for words in (CUTS[self.cut] if self.cut == "directors" else "", director, self.date) if words]

    def dataframe(self) -> "pandas.DataFrame":
        """The log, a row for each line."""
        import pandas

        from cinecore.script.formats import log

        return pandas.DataFrame(log.rows(self), columns=list(log.COLUMNS)).astype({"time": "datetime64[s]"})

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)

    def __str__(self) -> str:
        return self.export("txt").decode()

    def _repr_html_(self) -> str:
        from cinecore.script.formats.html import write

        return write(self)


def screenplay(
    entries: Sequence["Entry"],
    name: str,
    cast: Callable[[int], list[str]],
    cut: str,
    reel: int | None,
    night: int | None,
    *,
    totals: bool,
    bloopers: bool,
) -> Script:
    if cut not in CUTS:
        raise CinecoreError(f'There is no cut "{cut}"; {did_you_mean(cut, CUTS)}')
    known = [entry for entry in entries if not entry.line.struck and (cut == "directors" or not entry.line.secret)]
    log = [entry for entry in known if reel in (None, entry.line.reel) and night in (None, entry.line.night)]
    if not log and (reel, night) != (None, None):
        raise CinecoreError("This save has no such Movie or night.")
    kept = [entry.line for entry in known if not entry.undone]
    titles = {line.reel: line.text for line in kept if line.kind == "title"}
    bylines = [line.text for line in kept if line.kind == "byline"]
    printed = [entry.line for entry in log if not entry.undone and entry.line.kind in PRINTED]
    if night and printed and printed[0].kind not in ("heading", "transition"):  # the night began in mid-Scene
        earlier = [
            line for line in kept if line.kind == "heading" and line.night < night and line.reel == printed[0].reel
        ]
        printed = [*earlier[-1:], *printed]
    reels = sorted({line.reel for line in printed}) or [reel or max([1, *titles])]
    lines: list[Line] = []
    for number in reels:
        if len(reels) > 1:
            lines.append(_own("credit", titles.get(number, f"Reel {number}").upper()))
        lines += [line for line in printed if line.reel == number]
    if bloopers:
        lines += _bloopers(log)
    made = datetime.fromisoformat(log[0].at) if log else datetime.now()
    return Script(
        title=_title(kept, reels, whole=reel is None) or name,
        director=bylines[-1] if bylines else "",
        date=f"{made.day} {made:%B %Y}",
        cast=list(dict.fromkeys(member for number in reels for member in cast(number))),
        cut=cut,
        lines=[_with_total(line) if totals else line for line in lines],
        log=log,
    )


def _title(lines: list[Line], reels: list[int], *, whole: bool) -> str | None:
    """The last one given to this script's only reel, or to the whole save, which is reel 0."""
    wanted = [0] * whole + (reels if len(reels) == 1 else [])
    return next((line.text for line in reversed(lines) if line.kind == "title" and line.reel in wanted), None)


def _own(kind: Kind, text: str) -> Line:
    return Line(kind=kind, text=text)


def _with_total(line: Line) -> Line:
    return line.model_copy(update={"text": f"{line.text} [{line.note}]"}) if line.note else line


def _bloopers(log: Sequence["Entry"]) -> list[Line]:
    """What was undone, and the five failures that had the best chances. No unshot Scene is given away."""
    lines = [entry.line for entry in log if entry.undone and entry.line.kind in ("action", "dialogue")]
    undone = [line for line in lines if not line.facts.get("prepared")]
    lines = [entry.line for entry in log if not entry.undone]
    failed = [line for line in lines if line.facts.get("success") is False and line.facts.get("chance")]
    worst = sorted(failed, key=lambda line: -float(line.facts["chance"]))[:5]
    lines = [_own("heading", "BLOOPERS - TAKEN BACK"), *undone] if undone else []
    return lines + ([_own("heading", "BLOOPERS - IT COULD HAVE WORKED"), *worst] if worst else [])
