"""The script as a page, for the app and for notebooks."""

from html import escape

from cinecore.script.lines import Line
from cinecore.script.screenplay import Screenplay

_PAGE = (
    "max-width:60ch;margin:0 auto;padding:2.5em min(8ch,4vw);background:#fffdf8;color:#1c1a17;box-sizing:content-box;"
    "font:15px/1.25 'Courier Prime','Courier New','Liberation Mono',monospace;overflow-wrap:anywhere;"
    "box-shadow:0 1px 8px #0004"
)
_STYLES = {
    "title": "margin:2em 0;text-align:center;font-weight:bold;text-transform:uppercase",
    "heading": "margin:2.4em 0 1.2em;font-weight:bold;text-transform:uppercase",
    "action": "margin:1.2em 0",
    "cue": "margin:1.2em 0 0 37%;text-transform:uppercase",
    "aside": "margin:0 30% 0 27%",
    "dialogue": "margin:0 25% 1.2em 17%",
    "transition": "margin:1.2em 0;text-align:right;text-transform:uppercase",
    "credit": "margin:1.2em 0;text-align:center",
}


def write(script: Screenplay) -> str:
    """Write a screenplay as HTML that needs no stylesheet."""
    page = [_block("credit", "\n".join(part)) for part in (script.billing, script.cast) if part]
    body = [_block("title", script.title), *page, "<hr>", *map(_element, script.lines)]
    return f'<article aria-label="Screenplay" style="{_PAGE}">{"".join(body)}</article>'


def _element(line: Line) -> str:
    cue = _block("cue", line.speaker) if line.kind == "dialogue" else ""
    aside = _block("aside", f"({line.aside})") if line.aside else ""
    return cue + aside + _block(line.kind, line.text)


def _block(kind: str, text: str) -> str:
    return f'<div style="white-space:pre-wrap;{_STYLES[kind]}">{escape(text)}</div>'
