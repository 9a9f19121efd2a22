"""Fountain, written so that another program reads back the same words in the same kind of element."""

import re
import unicodedata

from cinecore.script.elements import Element, elements
from cinecore.script.screenplay import Screenplay, version_of

JOINER = "\u2060"  # keeps a character from being read as markup; some programs print it as a gap
HAIR = "\u200a"


def write(script: Screenplay) -> str:
    """Write a screenplay as Fountain."""
    logline = [script.logline] if script.logline else []  # Fountain has no key for it that is printed
    starring = ["Starring", *script.cast] if script.cast else []
    page = {
        "Title": [script.title],
        "Credit": ["Directed by"] if script.director else [],
        "Author": [script.director] if script.director else [],
        "Source": [version] if (version := version_of(script)) else [],
        "Draft date": [script.date] if script.date else [],
        "Notes": [*logline, *starring],
    }
    keys = [_key(key, [_plain(value) for value in values]) for key, values in page.items() if values]
    return "\n\n".join(["\n".join(keys), *map(_element, elements(script))]) + "\n"


def _key(key: str, values: list[str]) -> str:
    return f"{key}: {values[0]}" if len(values) == 1 else "\n    ".join([f"{key}:", *values])


def _element(line: Element) -> str:
    rows = [_plain(row.strip()) for row in line.text.split("\n")]
    joined = " ".join(rows)
    if line.label:
        rows = [_bold(row) for row in rows]
    match line.kind:
        case "heading":
            return _heading(joined.upper())
        case "transition":
            return f"> {joined.upper()}" + (JOINER if joined.endswith("<") else "")
        case "credit":
            return "\n".join(f"> {row} <" for row in rows if row)
        case "dialogue":
            name = _plain(line.name.replace("^", "").strip()).upper() or "?"
            aside = [f"({_plain(line.aside)})"] if line.aside else []
            # Under a forced cue, only a lyric's mark and a parenthetical's bracket still mean anything.
            speech = [re.sub(r"^(\*\*)?(?=[~(])", rf"\1{JOINER}", row) or "  " for row in rows]
            return "\n".join([f"@{name}{line.beside}", *aside, *speech])
    return "\n".join(_action(row) for row in rows)


def _bold(row: str) -> str:
    if not row:
        return row
    if row.endswith((HAIR, "\\", "/", "*")):  # these would spoil the stars that follow
        row += JOINER
    if row.startswith("/"):
        row = JOINER + row
    return f"**{row}**"


def _heading(text: str) -> str:
    if re.search(r"#[\w.-]+#$", text):  # it would be a scene number
        text += JOINER
    if re.match(r"(INT|EXT|EST|INT\.?/EXT|I/E)[. ].", text):
        return text
    first = text[:1]
    can_be_forced = first.isalnum() and unicodedata.east_asian_width(first) not in ("W", "F", "H")  # not CJK
    return f".{text}" if can_be_forced else f"INT. {text}"


def _action(row: str) -> str:
    """Every row is forced but plain sentences, which are left easy to read."""
    if not row:
        return "  "
    row = re.sub(r"^(?=~)|(?<= TO)(?=:)", JOINER, row)  # or, even forced, it would be a lyric or a transition
    if re.match(r"(?!(?i:int|ext|est|i/e)\b)[A-Z] ?[a-z]", row):
        return row
    return f"!{row}"


def _plain(text: str) -> str:
    text = re.sub(r"(?<=\[)(?=\[)|(?<=\])(?=\])|(?<=/)(?=\*)|(?<=\*)(?=/)|(?<=\\)(?=[*_])", JOINER, text)
    text = re.sub("[\ue700-\ue706]", "\ufffd", text)  # screenplain keeps these private characters for itself
    return text.replace("*", r"\*").replace("_", f"_{HAIR}")  # even one, which could pair with one in a later line
