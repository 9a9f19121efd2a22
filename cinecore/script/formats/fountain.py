"""Fountain, written so that another program reads back the same words in the same kind of element."""

import re

from cinecore.script.lines import Line
from cinecore.script.screenplay import Screenplay

JOINER = "\u2060"  # invisible; it keeps a character from being read as markup
HAIR = "\u200a"


def write(script: Screenplay) -> str:
    """Write a screenplay as Fountain."""
    page = {
        "Title": [script.title],
        "Credit": ["Directed by"] if script.director else [],
        "Author": [script.director] if script.director else [],
        "Source": ["Director's Cut"] if script.cut == "directors" else [],
        "Draft date": [script.date] if script.date else [],
        "Notes": ["Starring", *script.cast] if script.cast else [],
    }
    keys = [_key(key, [_plain(value) for value in values]) for key, values in page.items() if values]
    return "\n\n".join(["\n".join(keys), *map(_element, script.lines)]) + "\n"


def _key(key: str, values: list[str]) -> str:
    return f"{key}: {values[0]}" if len(values) == 1 else "\n    ".join([f"{key}:", *values])


def _element(line: Line) -> str:
    rows = [row.strip() for row in _plain(line.text).split("\n")]
    joined = " ".join(rows)
    match line.kind:
        case "heading":
            return _heading(joined.upper())
        case "transition":
            return f"> {joined.upper()}" + (JOINER if joined.endswith("<") else "")
        case "credit":
            return "\n".join(f"> {row} <" for row in rows if row)
        case "dialogue":
            cue = _plain(line.speaker).upper().replace("^", "").strip() or "?"
            aside = [f"({_plain(line.aside)})"] if line.aside else []
            speech = [re.sub(r"^(?=[!#.>@=~(])", JOINER, row) or "  " for row in rows]
            return "\n".join([f"@{cue}", *aside, *speech])
    return "\n".join(_action(row) for row in rows)


def _heading(text: str) -> str:
    text += JOINER if text.endswith("#") else ""  # or it would be a scene number
    if re.match(r"(INT|EXT|EST|INT\.?/EXT|I/E)[. ]", text):
        return text
    return f".{text}" if re.match(r"[A-Z0-9]", text) else f"INT. {text}"


def _action(row: str) -> str:
    """Every row is forced but plain sentences, which are left easy to read."""
    if not row:
        return "  "
    if re.match(r"(?!(?i:int|ext|est|i/e)\b)[A-Z] ?[a-z]", row) and not row.endswith("TO:"):
        return row
    return f"!{row}" + (JOINER if row.endswith("TO:") else "")


def _plain(text: str) -> str:
    text = re.sub(r"(?<=\[)(?=\[)|(?<=\])(?=\])|(?<=/)(?=\*)|(?<=\*)(?=/)|(?<=\\)(?=[*_])", JOINER, text)
    text = re.sub("[\ue700-\ue706]", "\ufffd", text)  # screenplain keeps these private characters for itself
    rows = text.replace("*", r"\*").split("\n")
    return "\n".join(row.replace("_", f"_{HAIR}") if row.count("_") > 1 else row for row in rows)
