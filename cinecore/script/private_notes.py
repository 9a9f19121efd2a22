"""Telling the Director's notes from the rest of a typed line. In doubt it is a note, since that leaks nothing."""

import re
from typing import NamedTuple

from cinecore.basics.words import fold
from cinecore.script.lines import Line

_NOTE = re.compile(
    r"""
      \[\[ (?P<bracketed> .*?) (?: \]\] | \Z)
    | %% (?P<comment> .*?) (?: %% | \Z)
    | (?: (?<!\S) [/／]{2,} | \A \s* notes? (?:\ to\ self)? \s* [:：]) (?P<rest> .*)
    """,
    re.I | re.S | re.X,
)


class Typed(NamedTuple):
    """A typed line in its two parts."""

    public: str
    notes: list[str]


def set_notes_apart(text: str) -> Typed:
    """Take `[[notes]]` and `%%notes%%` out of a line, and all that follows `//` or an opening `note:`."""
    notes = [(found["bracketed"] or found["comment"] or found["rest"] or "").strip() for found in _NOTE.finditer(text)]
    if not notes:
        return Typed(text, [])
    public = re.sub(" +", " ", _NOTE.sub("", text)).strip()
    return Typed(public, [note for note in notes if note])


def search(notes: list[Line], wanted: str) -> list[Line]:
    """Give the notes that have every one of these words, in their text or their subject."""
    words = fold(wanted).split()
    return [note for note in notes if all(word in fold(f"{note.about} {note.text}") for word in words)]
