"""Tables in HTML, for Jupyter and for the app's own figures."""

from collections.abc import Iterable, Mapping
from html import escape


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
