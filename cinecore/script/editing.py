"""Editing the script. An edit is saved like a move and has an undo of its own, but never touches the game."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from cinecore.content import Model, build
from cinecore.errors import require
from cinecore.game import State
from cinecore.script.lines import PRINTED, Kind, Line
from cinecore.storage.journal import Pages
from cinecore.words import Phrase, Text, fold, one_line


class Numbered(NamedTuple):
    number: int  # stays the same for as long as the save lasts
    line: Line


class _Words(Model):
    kind: Kind
    text: Text
    speaker: Phrase = ""
    aside: Phrase = ""


class Editor:
    """Get one from `table.editor`."""

    def __init__(
        self,
        pages: Pages,
        reading: AbstractContextManager[Any],
        change: Callable[[], AbstractContextManager[None]],
        state: Callable[[], State],
    ) -> None:
        self._pages, self._reading, self._change, self._state = pages, reading, change, state

    def lines(self, cut: str = "theatrical") -> list[Numbered]:
        """What can be edited: the printed lines and the marks, struck ones too."""
        with self._reading:
            entries = self._pages.all()
        shown = (e for e in entries if not e.undone and (cut == "directors" or not e.line.secret))
        return [Numbered(entry.id, entry.line) for entry in shown if entry.line.kind in (*PRINTED, "mark")]

    def reword(self, number: int, text: str, *, speaker: str | None = None, aside: str | None = None) -> None:
        """With a speaker it becomes dialogue, and without one action. This also fills a mark in."""
        with self._change():
            line = self._pages.get(number)
            speaker = line.speaker if speaker is None or speaker == line.speaker else self._cue(speaker, line.reel)
            aside = line.aside if aside is None else aside
            words = _words("action" if line.kind == "mark" else line.kind, text, speaker, aside)
            facts = line.facts | ({"marked": True} if line.kind == "mark" else {})
            self._pages.edit(f"reword {_start(line)}", number, line.model_copy(update=words | {"facts": facts}))

    def insert(self, after: int, text: str, *, kind: Kind = "action", speaker: str = "", aside: str = "") -> int:
        """Add a line behind another, or with 0 at the top, and give its number. A heading splits a Scene."""
        require(kind in PRINTED, f'A script has no "{kind}" lines.')
        with self._change():
            place = self._place(after)
            line = Line(typed=True, **_words(kind, text, self._cue(speaker, place["reel"]), aside), **place)
            return self._pages.edit(f"insert {_start(line)}", None, line, after)

    def move(self, number: int, after: int) -> None:
        require(number != after, "A line cannot follow itself.")
        with self._change():
            line = self._pages.get(number)
            self._pages.edit(f"move {_start(line)}", number, line.model_copy(update=self._place(after)), after)

    def strike(self, number: int, *, struck: bool = True) -> None:
        with self._change():
            line = self._pages.get(number)
            label = f"{'strike' if struck else 'restore'} {_start(line)}"
            self._pages.edit(label, number, line.model_copy(update={"struck": struck}))

    def set_title(self, title: str, reel: int | None = None) -> None:
        """Of one reel, or else of the whole save."""
        with self._change():
            line = Line(typed=True, reel=reel or 0, **_words("title", title))
            self._pages.edit("set the title", None, line)

    def set_director(self, name: str) -> None:
        with self._change():
            words = dict(build(_Words, {"kind": "byline", "text": one_line(name)}))
            self._pages.edit("set the Director", None, Line(typed=True, reel=0, **words))

    @property
    def next_undo(self) -> str | None:
        with self._reading:
            return self._pages.last_edit()

    def undo(self) -> str:
        with self._change():
            return self._pages.undo_edit()

    def _cue(self, speaker: str, reel: int) -> str:
        """A player's name stands for the Role that they had in that reel."""
        state = self._state()
        roles = dict(member.split(" as ", 1) for member in state.cast(reel) if " as " in member) if reel else {}
        voices = state.voices() if reel == state.reel else roles
        return next((cue for name, cue in voices.items() if fold(name) == fold(speaker)), speaker)

    def _place(self, after: int) -> dict[str, Any]:
        beside = self._pages.get(after) if after else Line(kind="action", text="")
        return {"reel": beside.reel, "night": beside.night}


def _words(kind: Kind, text: str, speaker: str = "", aside: str = "") -> dict[str, Any]:
    spoken = kind in ("action", "dialogue")
    text = text if spoken or kind == "credit" else one_line(text)
    said = {"kind": "dialogue", "speaker": speaker, "aside": aside} if spoken and one_line(speaker) else {}
    words = build(_Words, {"kind": "action" if spoken else kind, "text": text} | said)
    require(words.text, "A line needs some words; to be rid of one, strike it.")
    return dict(words)


def _start(line: Line) -> str:
    words = one_line(line.text)
    return "a secret line" if line.secret else f'"{words[:24]}{"…" * (len(words) > 24)}"'
