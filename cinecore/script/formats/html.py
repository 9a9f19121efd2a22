"""The script as a page, for the app and for notebooks."""

from html import escape

from cinecore.script.elements import Element, elements
from cinecore.script.screenplay import Screenplay

_PAGE = (
    "max-width:60ch;margin:0 auto;padding:2.5em min(8ch,4vw);background:#fffdf8;color:#1c1a17;box-sizing:content-box;"
    "font:15px/1.25 'Courier Prime','Courier New','Liberation Mono',monospace;overflow-wrap:anywhere;"
    "box-shadow:0 1px 8px #0004"
)
_STYLES = {
    "title": "margin:2em 0;text-align:center;font-weight:bold;text-transform:uppercase",
    "logline": "margin:1.2em 10%;text-align:center;font-style:italic",
    "heading": "margin:2.4em 0 1.2em;font-weight:bold;text-transform:uppercase",
    "action": "margin:1.2em 0",
    "cue": "margin:1.2em 0 0 37%;text-transform:uppercase",
    "aside": "margin:0 30% 0 27%",
    "dialogue": "margin:0 25% 1.2em 17%",
    "transition": "margin:1.2em 0;text-align:right;text-transform:uppercase",
    "credit": "margin:1.2em 0;text-align:center",
}


_SECRET = "display:flow-root;margin:.6em -1.5ch;padding:.4em 1ch 0;border-left:.5ch solid #b07d12;background:#fbedc8"
_LABEL = "margin-bottom:-1em;font-size:11px;font-weight:bold;letter-spacing:.15em;color:#6b4a00"
_BANTER = "color:#666058;font-style:italic"


def write(script: Screenplay) -> str:
    """Write a screenplay as HTML that needs no stylesheet."""
    page = [_block("credit", "\n".join(part)) for part in (script.billing, script.cast) if part]
    logline = _block("logline", script.logline) if script.logline else ""
    body = [_block("title", script.title), logline, *page, "<hr>", *map(_element, elements(script))]
    return f'<article aria-label="Screenplay" style="{_PAGE}">{"".join(body)}</article>'


def _element(line: Element) -> str:
    cue = _block("cue", line.name + line.beside) if line.kind == "dialogue" else ""
    aside = _block("aside", f"({line.aside})") if line.aside else ""
    element = cue + aside + _block(line.kind, line.text)
    if line.banter:
        element = f'<div style="{_BANTER}">{element}</div>'
    if line.label:
        element = f'<div style="{_SECRET}"><div style="{_LABEL}">{line.label}</div>{element}</div>'
    return element


def _block(kind: str, text: str) -> str:
    return f'<div style="white-space:pre-wrap;{_STYLES[kind]}">{escape(text)}</div>'
