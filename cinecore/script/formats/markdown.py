"""Markdown, in which nothing that was typed can become markup."""

import re

from cinecore.script.lines import Line
from cinecore.script.screenplay import Screenplay

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=:]|(?<=\d)[.)](?= |$)|(?<=\w):(?=//)|(?<=www)\.|@", re.M)


def escape(text: str) -> str:
    """Make text safe to stand in Markdown."""
    rows = "\n".join(row.strip() for row in text.split("\n"))
    return _MARKUP.sub(r"\\\g<0>", rows).replace("\n", "  \n")


def write(script: Screenplay) -> str:
    """Write a screenplay as Markdown."""
    cast = "\n".join(f"- {escape(member)}" for member in script.cast)
    page = [f"# {escape(script.title)}", escape("\n".join(script.billing)), cast, "---"]
    return "\n\n".join([*filter(None, page), *map(_element, script.lines)]) + "\n"


def _element(line: Line) -> str:
    match line.kind:
        case "heading":
            return f"## {escape(line.text.upper())}"
        case "transition":
            return f"**{escape(line.text.upper())}**"
        case "dialogue":
            aside = f" *({escape(line.aside)})*" if line.aside else ""
            speech = f"**{escape(line.speaker.upper())}**{aside}  \n{escape(line.text)}"
            return "> " + speech.replace("\n", "\n> ")
    return escape(line.text)
