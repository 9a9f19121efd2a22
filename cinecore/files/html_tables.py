"""Models as HTML tables, for Jupyter and for the app's own figures."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any


def table_html(
    head: Iterable[object], rows: Iterable[Iterable[object]], caption: str = "", faces: Mapping[str, str] | None = None
) -> str:
    """Write a table in which every cell is text. A row that starts with a name in `faces` gets that picture's HTML."""

    def row(cells: Iterable[object], tag: str) -> str:
        texts = [str(cell) for cell in cells]
        html = list(map(escape, texts))
        if faces and texts and tag == "td":
            html[0] = faces.get(texts[0], "") + html[0]
        return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in html) + "</tr>"

    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f'<table class="figures">{title}{row(head, "th")}{"".join(row(cells, "td") for cells in rows)}</table>'


def players_html(view: Any, faces: Mapping[str, str], caption: str = "") -> str:
    """Write a View's players as a table, with a column for whatever is known of any of them."""
    players = [{field: _cell(value) for field, value in player} for player in view.players]
    fields = [field for field in (players[0] if players else ()) if any(player[field] for player in players)]
    head = [field.replace("_", " ") for field in fields]
    return table_html(head, ([player[field] for field in fields] for player in players), caption, faces)


def _cell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    if value is None or value is False:
        return ""
    if isinstance(value, str):
        return str(value)
    return str(getattr(value, "name", value))
