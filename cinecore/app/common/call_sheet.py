"""'Previously on…': one page to read out before a game is picked up again."""

from html import escape

from cinecore.app.common.save_banner import MOST_FACES
from cinecore.app.screens import screens
from cinecore.app.widgets.paper import portrait_of
from cinecore.app.widgets.pictures import Headshot, people
from cinecore.basics.words import shortened
from cinecore.core.table import Table
from cinecore.script.lines import Line
from cinecore.script.paper.printout import Printout, Slip

LAST_LINES = 8
LAST_MARKS = 5
LONGEST_ROW = 300
STANDINGS = "Where everyone stands"


def call_sheet(table: Table) -> dict[str, list[str]]:
    """Give the call sheet's sections, by their titles. It holds only what the whole table knows."""
    lines = [line for _, line in table.editor.lines() if not line.struck]
    story = [line for line in lines if line.kind in ("heading", "action", "dialogue")]
    opening = "So far"
    scene: list[str] = []
    for line in story:
        if line.kind == "heading":
            opening, scene = f"The last Scene: {line.text}", []
        else:
            scene.append(line.on_one_row)
    titles = [entry.line for entry in table.script().log if entry.line.kind == "title" and not entry.undone]
    upcoming = [title.text for title in titles if story and title.reel > story[-1].reel]
    view, standing = table.view(), screens(table.game).standing
    sections = {
        opening: scene[-LAST_LINES:],
        "That one is over. Next comes": upcoming[-1:],
        "Moments that you marked": _marked(lines)[-LAST_MARKS:],
        STANDINGS: [f"{player.name}: {standing(view, player.name)}" for player in view.players],
    }
    return {title: [shortened(row, LONGEST_ROW) for row in rows] for title, rows in sections.items() if rows}


def _marked(lines: list[Line]) -> list[str]:
    """Give what was written in for each mark, or else the line before it."""
    marked, last = [], None
    for line in lines:
        if line.kind != "mark":
            last = line
        if last and (line.kind == "mark" or line.marked):
            marked.append(last.on_one_row)
    return list(dict.fromkeys(marked))


def as_printout(table: Table, sections: dict[str, list[str]]) -> Printout:
    """Lay a call sheet out on one page."""
    rows = [row for title, section in sections.items() for row in (f"\n{title.upper()}", *section)]
    roles = screens(table.game).showing(table.view()).roles
    faces = [portrait_of(table, seat, roles.get(name, "")) for name, seat in table.seats.items()]
    sheet = Slip(table.name, "Previously on…", rows, pictures=faces[:MOST_FACES])
    return Printout("Call sheet", [sheet], columns=1, rows=1, size=13)


def story_html(sections: dict[str, list[str]]) -> str:
    """Write all but the standings as a typed page."""
    parts = [
        f"<h2>{escape(title)}</h2>{''.join(f'<p>{escape(row)}</p>' for row in rows)}"
        for title, rows in sections.items()
        if title != STANDINGS
    ]
    return f'<div class="sheet">{"".join(parts) or "<p>Nothing has happened yet.</p>"}</div>'


def notes_html(notes: list[Line]) -> str:
    """Write the Director's notes: the typed ones, newest first, and then those that came with the Movie."""
    typed, prepared = [note for note in notes if note.typed], [note for note in notes if not note.typed]
    rows = (f"<p><b>{escape(note.about)}</b> {escape(note.text)}</p>" for note in (*reversed(typed), *prepared))
    return f'<div class="sheet"><h2>Your notes</h2>{"".join(rows)}</div>'


def standings_html(table: Table) -> str:
    """Write where everyone stands, with their faces."""
    view, own, looks = table.view(), screens(table.game), table.save.looks()
    roles = own.showing(view).roles
    return people(
        (Headshot.of(table, looks.of(seat, roles.get(name, ""))), name, own.standing(view, name))
        for name, seat in table.seats.items()
    )
