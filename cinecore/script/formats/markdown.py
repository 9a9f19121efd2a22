"""Markdown, in which nothing that was typed can become markup."""

import re

from cinecore.script.elements import Element, elements
from cinecore.script.screenplay import Screenplay

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=:]|(?<=\d)[.)](?= |$)|(?<=\w):(?=//)|(?<=www)\.|@", re.M)


def escape(text: str) -> str:
    """Make text safe to stand in Markdown."""
    rows = "\n".join(row.strip() for row in text.split("\n"))
    return _MARKUP.sub(r"\\\g<0>", rows).replace("\n", "  \n")


def write(script: Screenplay) -> str:
    """Write a screenplay as Markdown."""
    cast = "\n".join(f"- {escape(member)}" for member in script.cast)
    page = [f"# {escape(script.title)}", escape(script.logline), escape("\n".join(script.billing)), cast, "---"]
    return "\n\n".join([*filter(None, page), *map(_element, elements(script))]) + "\n"


def _element(line: Element) -> str:
    label = f"**▌{line.label}**  \n" if line.label else ""
    match line.kind:
        case "heading":
            return f"{label}## {escape(line.text.upper())}"
        case "transition":
            return f"{label}**{escape(line.text.upper())}**"
        case "dialogue":
            aside = f" *({escape(line.aside)})*" if line.aside else ""
            speech = f"{label}**{escape(line.name.upper())}**{line.beside}{aside}  \n{escape(line.text)}"
            return "> " + speech.replace("\n", "\n> ")
    return label + escape(line.text)
