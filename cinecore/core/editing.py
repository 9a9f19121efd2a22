"""Editing the script. An edit is saved like a move and has an undo of its own, but never touches the game."""

from typing import Any, NamedTuple

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, Text, one_line, shortened, tidy
from cinecore.core.save import Save
from cinecore.files import Model, build
from cinecore.script.asides import without_banter
from cinecore.script.events import Event, Speech
from cinecore.script.lines import PRINTED, STORY, Kind, Line, Pin
from cinecore.script.people import Person
from cinecore.script.private_notes import set_notes_apart
from cinecore.script.title_page import LONGEST_LOGLINE, WHOLE_SAVE

LABEL_LENGTH = 24  # of a line's words, in the name of an edit


class Numbered(NamedTuple):
    """A line, with the id that the Editor knows it by."""

    number: int
    line: Line


class _Words(Model):
    kind: Kind
    text: Text
    speaker: Phrase = ""
    aside: Phrase = ""


class Editor:
    """Edits a table's script. Get one from `table.editor`."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._lines = save.lines

    def lines(self, cut: str = "theatrical") -> list[Numbered]:
        """List what can be edited in a cut: the printed lines and the marks, struck ones too."""
        lines = [entry.line for entry in self._save.entries() if not entry.undone]
        shown = [line for line in lines if cut == "directors" or not line.secret]
        shown.sort(key=lambda line: line.closing)
        return [Numbered(line.id, line) for line in shown if line.kind in (*PRINTED, "mark")]

    def notes(self) -> list[Numbered]:
        """List the Director's notes, oldest first. They are reworded and struck like lines."""
        with self._save.lock:
            return [Numbered(note.id, note) for note in self._lines.notes()]

    def reword(self, number: int, text: str, *, speaker: str | None = None, aside: str | None = None) -> None:
        """Change a line's words, or fill a mark in. With a speaker it becomes dialogue, and without one action.

        An event that is only in the log, as with the narrator off, comes into the script. A note among the words is
        kept as a note, as in the dialogue line, and a line that is left with none of its own is struck.
        """
        with self._save.change():
            line = self._lines.get(number)
            text, notes = (text, []) if line.kind == "note" else set_notes_apart(text)
            aside, notes_aside = set_notes_apart(line.aside if aside is None else aside)
            if notes and not text:
                self._lines.edit("make a line a note", number, line.model_copy(update={"struck": True}))
                self._keep_notes(notes + notes_aside, line)
                return
            changed: dict[str, Any] = {"marked": line.marked or line.kind == "mark", "joint": ""}
            changed["reworded"] = not line.typed
            if line.kind == "mark":  # whoever marked it did not say it
                line = line.model_copy(update={"event": None, "kept_by": ""})
            cue = line.speaker
            if speaker is not None and speaker != line.speaker:
                person = self._save.speaker_in(line.reel, one_line(speaker))
                cue = person.cue
                if not line.event or isinstance(line.event, Speech):  # what the rules have recorded stays as it was
                    changed["event"] = _speech(person)
            if line.kind == "log":  # what it answered is not in the script either
                changed |= {"answers": False, "runs_on": False}
            is_unwritten = line.kind == "mark" or (line.kind == "log" and line.event)
            if line.clip and line.clip.draft and cue and not is_unwritten and tidy(text) in ("", line.text):
                # Only the speaker or the manner is new, so the words are still the speech model's to write.
                changed |= _words(line.kind, "…", cue, aside) | {"text": line.text}
            else:
                changed |= _words("action" if is_unwritten else line.kind, text, cue, aside)
                changed["clip"] = line.clip and line.clip.model_copy(update={"draft": False, "guessed": False})
            self._lines.edit(f"reword {_quoted(line)}", number, line.model_copy(update=changed))
            self._keep_notes(notes + notes_aside, line)

    def insert(self, after: int, text: str, *, kind: Kind = "action", speaker: str = "", aside: str = "") -> int:
        """Add a line behind another, or with 0 at the top, and give its number. A heading splits a Scene.

        A credit that is added at the end stays there when play goes on.
        """
        with self._save.change():
            place = self._place(after)
            if kind == "credit" and self._lines.ends_at(after):
                place["closing"] = True
            return self._insert(after, place, text, kind, speaker, aside)

    def insert_before(
        self, before: int, text: str, *, kind: Kind = "action", speaker: str = "", aside: str = ""
    ) -> int:
        """Add a line in front of another, in that one's reel and night, and give its number."""
        with self._save.change():
            return self._insert(self._lines.before(before), self._place(before), text, kind, speaker, aside)

    def move(self, number: int, after: int) -> None:
        """Put a line behind another, or with 0 at the top."""
        require(number != after, "A line cannot follow itself.")
        with self._save.change():
            self._move(number, after, self._place(after))

    def move_before(self, number: int, before: int) -> None:
        """Put a line in front of another, in that one's reel and night."""
        require(number != before, "A line cannot come before itself.")
        with self._save.change():
            self._move(number, self._lines.before(before), self._place(before))

    def strike(self, number: int, *, struck: bool = True) -> None:
        """Leave a line out of the script, or with `struck=False` put it back."""
        with self._save.change():
            line = self._lines.get(number)
            verb = "strike" if struck else "restore"
            self._lines.edit(f"{verb} {_quoted(line)}", number, line.model_copy(update={"struck": struck}))

    def pin(self, number: int, where: Pin | None = "in") -> None:
        """Pin a line's paragraph "in" the highlights and the trailer, or "out" of them. None takes the pin away."""
        require(where in ("in", "out", None), f'A line is pinned "in" or "out", not "{where}".')
        with self._save.change():
            line = self._lines.get(number)
            require(line.kind in PRINTED, "Only a line that is printed can be pinned.")
            label = f"pin {_quoted(line)} {where}" if where else f"unpin {_quoted(line)}"
            self._lines.edit(label, number, line.model_copy(update={"pin": where}))

    def make_banter(self, number: int, *, banter: bool = True) -> None:
        """Mark a line as the players' own talk, or with `banter=False` as part of the story."""
        with self._save.change():
            line = self._lines.get(number)
            require(line.kind in STORY, "Only action and dialogue can be banter.")
            label = f"make {_quoted(line)} {'banter' if banter else 'part of the story'}"
            self._lines.edit(label, number, line.model_copy(update={"banter": banter}))

    def make_note(self, number: int) -> None:
        """Take a typed line out of the script and its log, and keep it as a note."""
        with self._save.change():
            line = self._typed(number)
            note = Line(kind="note", text=line.on_one_row, secret=True, typed=True, reel=line.reel, night=line.night)
            clip = line.clip and line.clip.model_copy(update={"draft": not line.text})
            self._lines.edit("make a line a note", number, note.model_copy(update={"clip": clip}))

    def make_secret(self, number: int, *, secret: bool = True) -> None:
        """Keep a typed line for the Director's Cut, or with `secret=False` give it back to the table."""
        with self._save.change():
            line = self._typed(number).model_copy(update={"secret": secret})
            self._lines.edit(f"make a line {'secret' if secret else 'public'}", number, line)

    def set_title(self, title: str, reel: int | None = None) -> None:
        """Give a title to one reel, or else to the whole save."""
        title, notes = set_notes_apart(title)
        require(title.strip(), "A title needs some words.")
        with self._save.change():
            line = Line(typed=True, reel=reel or WHOLE_SAVE, **_words("title", title))
            self._lines.edit("set the title", None, line)
            self._keep_notes(notes, line)

    def set_logline(self, logline: str, reel: int | None = None) -> None:
        """Say under the title what one reel is about, or else the whole save. An empty logline takes it off."""
        logline, notes = set_notes_apart(one_line(logline))
        require(len(logline) <= LONGEST_LOGLINE, f"A logline can be {LONGEST_LOGLINE} characters long at most.")
        with self._save.change():
            line = Line(kind="logline", text=logline, typed=True, reel=reel or WHOLE_SAVE)
            self._lines.edit("set the logline", None, line)
            self._keep_notes(notes, line)

    def set_director(self, name: str) -> None:
        """Name the Director on the title page. An empty name takes the credit off."""
        with self._save.change():
            words = dict(build(_Words, {"kind": "byline", "text": one_line(name)}))
            self._lines.edit("set the Director", None, Line(typed=True, reel=WHOLE_SAVE, **words))

    @property
    def next_undo(self) -> str | None:
        """The name of the edit that `undo` would take back, if there is one."""
        with self._save.lock:
            return self._lines.last_edit()

    def undo(self) -> str:
        """Take the latest edit back, and say what it was."""
        with self._save.change():
            return self._lines.undo_edit()

    def _typed(self, number: int) -> Line:
        line = self._lines.get(number)
        require(line.typed and line.kind in PRINTED, "That is not a line that someone typed.")
        return line

    def _insert(self, after: int, place: dict[str, Any], text: str, kind: Kind, speaker: str, aside: str) -> int:
        require(kind in PRINTED, f'A script has no "{kind}" lines.')
        (text, notes), (aside, notes_aside) = set_notes_apart(text), set_notes_apart(aside)
        if notes and not text:
            return self._keep_notes(notes + notes_aside, Line(kind="note", text="", **place), "add a note")[0]
        person = self._save.speaker_in(place["reel"], one_line(speaker))
        words = _words(kind, text, person.cue, aside)
        line = Line(typed=True, event=_speech(person) if words["speaker"] else None, **words, **place)
        number = self._lines.edit(f"insert {_quoted(line)}", None, line, after)
        self._keep_notes(notes + notes_aside, line)
        return number

    def _keep_notes(self, notes: list[str], beside: Line, label: str = "") -> list[int]:
        """Keep the notes that were typed with a line. With no label, undoing the edit before takes them back too."""
        numbers: list[int] = []
        for text in notes:
            note = Line(secret=True, typed=True, reel=beside.reel, night=beside.night, **_words("note", text))
            numbers.append(self._lines.edit("" if numbers else label, None, note))
        return numbers

    def _move(self, number: int, after: int, place: dict[str, Any]) -> None:
        line = self._lines.get(number)
        clip = line.clip and line.clip.model_copy(update={"guessed": False})  # or its words would move it back
        self._lines.edit(f"move {_quoted(line)}", number, line.model_copy(update={**place, "clip": clip}), after)

    def _place(self, after: int) -> dict[str, Any]:
        if not after:
            return {"reel": 1, "night": 1, "closing": False}
        beside = self._lines.get(after)
        return {"reel": beside.reel, "night": beside.night, "closing": beside.closing}


def _speech(person: Person) -> Event | None:
    return Speech.by(person) if person.cue else None


def _words(kind: Kind, text: str, speaker: str = "", aside: str = "") -> dict[str, Any]:
    """Check what was typed, and give it as the fields of a Line."""
    if kind in ("credit", "note"):
        fields = {"kind": kind, "text": text}
    elif kind not in STORY:
        fields = {"kind": kind, "text": one_line(text)}
    elif speaker:
        fields = {"kind": "dialogue", "text": text, "speaker": speaker, "aside": without_banter(aside)}
    else:
        fields = {"kind": "action", "text": text}
    words = build(_Words, fields)
    require(words.text, "A line needs some words; to be rid of one, strike it.")
    if words.speaker and without_banter(aside) != aside:
        return dict(words, banter=True)
    return dict(words)


def _quoted(line: Line) -> str:
    if line.kind == "note":
        return "a note"
    if line.secret:
        return "a secret line"
    if not line.text:
        return "a recorded line"
    return f'"{shortened(one_line(line.text), LABEL_LENGTH)}"'
