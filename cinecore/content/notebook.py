"""Models as HTML tables, for Jupyter and for the app's own figures."""

from collections.abc import Iterable
from html import escape
from typing import Any


def table_html(head: Iterable[object], rows: Iterable[Iterable[object]], caption: str = "") -> str:
    """Write a table in which every cell is text."""

    def row(cells: Iterable[object], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f'<table class="figures">{title}{row(head, "th")}{"".join(row(cells, "td") for cells in rows)}</table>'


def players_html(view: Any, caption: str = "") -> str:
    """Write a View's players as a table, with a column for whatever is known of any of them."""
    players = [{field: _cell(value) for field, value in player} for player in view.players]
    fields = [field for field in (players[0] if players else ()) if any(player[field] for player in players)]
    head = [field.replace("_", " ") for field in fields]
    return table_html(head, ([player[field] for field in fields] for player in players), caption)


def _cell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    if value is None or value is False:
        return ""
    if isinstance(value, str):
        return str(value)
    return str(getattr(value, "name", value))
