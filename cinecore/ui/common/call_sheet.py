"""'Previously on…': one page to read out before a game is picked up again."""

from cinecore.script.paper.slips import Printout, Slip
from cinecore.table import Table
from cinecore.ui.common.screens import screens
from cinecore.ui.common.script_editor import as_text

LAST_LINES = 8
LAST_MARKS = 5


def call_sheet(table: Table) -> dict[str, list[str]]:
    """Its sections, by their titles. It holds only what the whole table knows."""
    lines = [line for _, line in table.editor.lines() if not line.struck]
    story = [line for line in lines if line.kind in ("heading", "action", "dialogue")]
    start = max((at for at, line in enumerate(story) if line.kind == "heading"), default=-1)
    marked, last = [], None
    for line in lines:
        last = last if line.kind == "mark" else line
        if last and (line.kind == "mark" or line.facts.get("marked")):
            marked.append(as_text(last))
    titles = [entry.line for entry in table.script().log if entry.line.kind == "title" and not entry.undone]
    upcoming = [title.text for title in titles if story and title.reel > story[-1].reel]
    view, standing = table.view(), screens(table.game).standing
    sections = {
        f"The last Scene: {story[start].text}" if start >= 0 else "So far": map(
            as_text, story[start + 1 :][-LAST_LINES:]
        ),
        "That one is over. Next comes": upcoming[-1:],
        "Moments that you marked": list(dict.fromkeys(marked))[-LAST_MARKS:],
        "Where everyone stands": (f"{player.name}: {standing(view, player)}" for player in view.players),
    }
    return {title: short for title, rows in sections.items() if (short := [_short(row) for row in rows])}


def as_printout(name: str, sections: dict[str, list[str]]) -> Printout:
    rows = [row for title, section in sections.items() for row in (f"\n{title.upper()}", *section)]
    return Printout("Call sheet", [Slip(name, "Previously on…", rows)], columns=1, rows=1, size=13)


def _short(row: str) -> str:
    return row if len(row) < 300 else f"{row[:300]}…"
