"""Plain text, laid out as a typewriter would."""

import textwrap

from cinecore.script.elements import Element, elements
from cinecore.script.screenplay import Screenplay

WIDTH = 60


def write(script: Screenplay) -> str:
    """Write a screenplay as plain text."""
    page = [script.title.upper(), script.logline, "\n".join(script.billing), "\n".join(script.cast)]
    title_page = "\n\n".join(_centred(part) for part in page if part)
    return "\n\n".join([title_page + "\n", *map(_labelled, elements(script))]).rstrip() + "\n"


def _labelled(line: Element) -> str:
    if not line.label:
        return _element(line)
    return f"[{line.label}] ".ljust(WIDTH, "-") + "\n" + _element(line).lstrip("\n")


def _element(line: Element) -> str:
    match line.kind:
        case "heading":
            return "\n" + _block(line.text.upper())
        case "transition":
            return line.text.upper().rjust(WIDTH)
        case "credit":
            return _centred(line.text)
        case "dialogue":
            aside = [_block(f"({line.aside})", 16, 25)] if line.aside else []
            return "\n".join([_block(line.cue, 22, 38), *aside, _block(line.text, 10, 35)])
    return _block(line.text)


def _rows(text: str, width: int) -> list[str]:
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return [row for paragraph in text.split("\n") for row in wrapper.wrap(paragraph) or [""]]


def _block(text: str, indent: int = 0, width: int = WIDTH) -> str:
    return textwrap.indent("\n".join(_rows(text, width)), " " * indent)


def _centred(text: str) -> str:
    return "\n".join(row.center(WIDTH).rstrip() for row in _rows(text, WIDTH))
