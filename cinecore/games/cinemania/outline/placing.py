"""Where each row of an outline belongs. The table sees descriptions, so whatever is in doubt goes to the notes."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from cinecore.content import Content
from cinecore.content.markdown import BOLD, ITEM, TEXT, Row
from cinecore.games.cinemania.movie import Extra, FeatureRole, Movie, Role, Scene
from cinecore.games.cinemania.outline.labels import (
    SCENE_HEADING,
    SECTIONS,
    Label,
    label_of,
    without_marks,
    without_note,
)
from cinecore.games.cinemania.shorthand import SYMBOLS
from cinecore.words import shortened

MODELS: dict[str, type[Content]] = {"roles": Role, "feature_roles": FeatureRole, "extras": Extra, "scenes": Scene}
_LISTS = ("abilities", "goals", "obstacles", "handouts", "cast", "types", "trump_suits")
_SUITED = re.compile(rf"[{SYMBOLS}❤]|[-:(,] ?(diamonds|spades|hearts|clubs|damage \d|armou?r \d)\b[^.]*$", re.I)


@dataclass
class Entry:
    """The Movie itself, a person or a Scene, with the rows that were found for each of its fields."""

    model: type[Content]
    heading: Row  # whose text is its name
    fields: defaultdict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))

    def has(self, name: str) -> bool:
        """Say whether it can have such a field. The Movie's description is its pitch."""
        return name in self.model.model_fields or (name == "description" and self.model is Movie)


@dataclass
class Outline:
    """An outline's entries, and each line that is doubtful with the cause."""

    movie: Entry = field(default_factory=lambda: Entry(Movie, Row(1, "text", "", rank=0)))
    entries: list[Entry] = field(default_factory=list)
    doubts: list[tuple[int, str]] = field(default_factory=list)

    def doubt(self, row: Row, cause: str) -> None:
        """Doubt a row. The cause follows its first words."""
        self.doubts.append((row.line, f'"{shortened(row.text, 40)}" {cause}'))


def place(rows: list[Row]) -> Outline:
    """Sort an outline's rows into its entries."""
    placer = _Placer()
    for row in rows:
        placer.take(row)
    return placer.outline


class _Placer:
    """Goes down an outline, and knows under which section, entry and label it is."""

    def __init__(self) -> None:
        self.outline = Outline()
        self.entry = self.outline.movie
        self.section, self.section_rank, self.kind = "", 0, ""
        self.field = ""
        self.label: Row | None = None  # the row that opened the field
        self.bare_label = False  # nothing followed its colon, so the lines below it are its own
        self.above = Row(0, "text", "")
        self.above_went = ""  # the field that the row above went to

    def take(self, row: Row) -> None:
        if row.kind == "problem":
            self.outline.doubts.append((row.line, row.text))
        elif row.kind == "aside":
            self._note(row)
        elif row.kind == "property":
            self._property(row)
        elif row.kind == "picture":
            self._picture(row)
        elif row.kind == "quote":
            self._quotation(row)
        else:
            words, note = (row.text, "") if label_of(row.text).field == "notes" else without_note(row.text)
            if words:
                self._words(replace(row, text=words))
            if note:
                self._note(Row(row.line, "aside", note))

    def _quotation(self, row: Row) -> None:
        """It is a note, unless it stands right under a handout that has no more than a name."""
        under_a_handout = self.above_went == "handouts" and not row.apart
        if under_a_handout and (
            self.above.kind == "quote" or (_like_a_name(self.above.text) and ": " not in self.above.text)
        ):
            if self.above.kind != "quote":
                self.outline.doubt(row, "is read as the handout's text; put a blank line above it if it is a note")
            self._add("handouts", replace(row, rank=TEXT))
            return
        if self.field == "handouts" and not row.apart and self.above.kind != "quote":
            self.outline.doubt(row, 'is a quotation, so it is a note; write a handout as "Its name: its text"')
        self._add("notes", row)

    def _add(self, name: str, row: Row) -> None:
        if name == "notes":
            self._note(row)
        elif self.entry.has(name):
            self.entry.fields[name].append(row)
        else:
            self._stray(row)
        self.above, self.above_went = row, name

    def _note(self, row: Row) -> None:
        if self.entry.has("notes"):
            self.entry.fields["notes"].append(row)
        else:
            self.outline.movie.fields["notes"].append(replace(row, text=f"{self.entry.heading.text}: {row.text}"))

    def _stray(self, row: Row, why: str = "has no place here") -> None:
        self.outline.doubt(row, f"{why}, so it is kept in the notes")
        self._add("notes", row)

    def _open(self, name: str, row: Row | None, *, bare: bool = True) -> None:
        self.field, self.label, self.bare_label = name, row, bare
        self.above_went = ""

    def _property(self, row: Row) -> None:
        label = label_of(row.text)
        if label.field and self.entry.has(label.field):
            self._add(label.field, replace(row, text=label.value, apart=True))
        else:
            self.outline.doubt(row, "is no property of a Movie, and is passed over")
        self.above_went = ""

    def _picture(self, row: Row) -> None:
        if self.field == "notes" and self.bare_label:
            self.outline.doubts.append((row.line, "a note cannot hold a picture, so this one is passed over"))
        elif self.field == "handouts" or (self.entry.model is Scene and self.entry.fields["picture"]):
            self._add("handouts", row)
        elif self.entry.has("picture") and not (self.section and self.entry.model is Movie):
            self._add("picture", row)
        else:
            self.outline.doubts.append((row.line, "a picture has no place here, and is passed over"))

    def _words(self, row: Row) -> None:
        label = label_of(row.text)
        if self._goes_on_with_a_note(row, label):
            self._note(row)
            return
        if self._as_section(row, label) or self._as_label(row, label) or self._as_title(row):
            return
        if self._starts_an_entry(row):
            self._start(row)
        elif row.rank < TEXT and not (row.rank == BOLD and row.text[-1] in ".!?"):
            self._odd_heading(row)
        elif row.rank == ITEM:
            self._item(row)
        else:
            self._prose(row, label)

    def _goes_on_with_a_note(self, row: Row, label: Label) -> bool:
        """Say whether a line is part of a note, though it may look like a name, a Scene or a description."""
        if row.rank == ITEM and self.above_went == "notes" and self.above.kind == "text":
            nested = self.above.rank == ITEM and row.indent > self.above.indent
            if nested or (
                self.field == "notes" and self.bare_label and self.section == "extras" and not self._marked(row)
            ):
                return True
        if row.rank < TEXT or (label.word in SECTIONS and not label.value):
            return False
        if self.field == "notes" and self.label and self.label.rank < TEXT and self.entry.model is Movie:
            return label.field != "genre"
        run_on = self.above.kind == "quote" and row.rank == TEXT and not row.apart
        return run_on and self.section == "extras" and not self._marked(row)

    def _as_section(self, row: Row, label: Label) -> bool:
        section = SECTIONS.get(label.word)
        if section is None or (row.rank == ITEM and self.section and row.indent) or row.text[-1] in ".!?":
            return False
        kind = section if section in ("leading", "supporting") else ""
        if kind and label.word == kind and row.rank >= TEXT and self.entry.model is Role and not label.colon:
            self._add("kind", row)
            return True
        section = "roles" if kind else section
        if self.entry.model is Scene and section != "scenes":
            known = any(entry.model is MODELS[section] for entry in self.outline.entries)
            within = row.rank > self.section_rank or row.rank >= BOLD
            if label.value or (within and (known or label.word == "cast")):
                self._labelled("cast", row, label)
                return True
        if label.value and (section == "scenes" or self.entry.model is not Movie) and label.word != "extras":
            return False
        self.section, self.section_rank, self.kind = section, row.rank, kind
        self._leave_entry()
        for name in filter(None, re.split(r"[,;] (?![^(]*\))", label.value)):
            self._start(replace(row, text=name, rank=ITEM))
        return True

    def _leave_entry(self) -> None:
        self.entry = self.outline.movie
        self._open("", None)

    def _as_label(self, row: Row, label: Label) -> bool:
        name = label.field
        if name is None or not (
            label.colon or row.rank < TEXT or (name in (*_LISTS, "notes") and row.text[-1].isalpha())
        ):
            return False
        if name == "count" and not label.colon:
            return False  # he is somebody
        outranks = row.rank < self.entry.heading.rank and (row.rank <= self.section_rank or row.rank < BOLD)
        of_the_movie = name in ("title", "genre", "trump_suits", "scene_healing")
        if self.outline.movie.has(name) and (outranks or (of_the_movie and self.field != "handouts")):
            if row.rank <= self.section_rank:
                self.section = ""
            self._leave_entry()
        if self.entry.has(name):
            self._labelled(name, row, label)
        elif row.rank == ITEM and label.value and self.field:
            return False
        else:
            self._open("notes", row, bare=not label.value)
            self._stray(row)
        return True

    def _labelled(self, name: str, row: Row, label: Label) -> None:
        # One labelled item, such as a note among the goals, does not end the list that it is in.
        if row.rank != ITEM or not label.value:
            self._open(name, row, bare=not label.value)
        if label.value:
            # "Wants: the map" would make no sense without its label.
            whole = name == "notes" and label.word in ("wants", "motive", "twist", "truth", "todo")
            rank = ITEM if name == "handouts" or (name == "notes" and row.rank == ITEM) else TEXT
            self._add(name, replace(row, text=row.text if whole else label.value, rank=rank, apart=True))

    def _as_title(self, row: Row) -> bool:
        movie = self.outline.movie
        if self.section or self.field or self.outline.entries or movie.heading.text or SCENE_HEADING.match(row.text):
            return False
        titled = [title.text for title in movie.fields["title"]]
        first_words = not (titled or movie.fields["description"] or _names_a_suit(row.text))
        name_like = row.rank <= TEXT and row.text[-1] != "." and len(row.text.split()) <= 10
        if not (row.rank == 1 or row.text in titled or (first_words and (row.rank < BOLD or name_like))):
            return False
        movie.heading = replace(row, rank=0)
        if row.text not in titled:
            movie.fields["title"].append(row)
        return True

    def _starts_an_entry(self, row: Row) -> bool:
        current = self.entry.heading if self.entry.model is not Movie else None
        if SCENE_HEADING.match(row.text) and (row.rank < ITEM or not current or current.rank == ITEM):
            self.section = "scenes"
            return True
        if _heads_a_group(self.entry, row):
            return True
        if not self.section:
            return False
        if current is None:
            return row.rank != TEXT or _like_a_name(row.text) or ": " in row.text
        if row.rank == ITEM:
            in_a_list = current.rank == ITEM and row.indent <= current.indent
            return (in_a_list and not _SUITED.search(row.text)) or self.section == "extras"
        if row.rank == TEXT:
            return self._bare_name(row, current)
        if row.rank < BOLD and row.rank <= self.section_rank < current.rank and not self._marked(row):
            return False
        return self._marked(row) or (row.rank <= current.rank and (row.rank < BOLD or row.text[-1] not in ".!?:"))

    def _marked(self, row: Row) -> bool:
        return self.section != "scenes" and bool(without_marks(row.text)[1]) and not _SUITED.search(row.text)

    def _bare_name(self, row: Row, current: Row) -> bool:
        """Say whether a line with no markup is the next entry's name."""
        if not _like_a_name(row.text) or _SUITED.search(row.text):
            return False
        if self.section == "extras" or (self._marked(row) and self.field != "notes"):
            return True
        if current.rank != TEXT or (self.field and self.bare_label and not self.above_went):
            return False
        capitals = all(word[0].isupper() for word in row.text.split() if len(word) > 3 and word[0].isalpha())
        return capitals or self._marked(row) or (self.above.rank == ITEM and bool(self.above_went))

    def _start(self, row: Row) -> None:
        model, last = MODELS[self.section], self.entry
        if _heads_a_group(last, row):
            self.outline.entries.pop()
            if not SCENE_HEADING.match(last.heading.text):
                self.outline.doubt(last.heading, "has only other headings under it, and is passed over")
        name, description, marks = _name_and_more(row, model)
        self.entry = Entry(model, replace(row, text=name))
        self.outline.entries.append(self.entry)
        self._open("", None)
        for key, value in (({"kind": self.kind} if self.kind and model is Role else {}) | marks).items():
            if self.entry.has(key):
                self.entry.fields[key].append(replace(row, text=value))
            else:
                self.outline.doubt(row, f"can have no {key.replace('_', ' ')} here, so that is passed over")
        if description:
            self._add("description", replace(row, text=description, rank=TEXT))

    def _odd_heading(self, row: Row) -> None:
        if (
            self.field == "handouts"
            and self.label
            and (row.rank > self.label.rank or row.rank > self.entry.heading.rank)
        ):
            self._add("handouts", row)
        elif self.field == "notes" and self.bare_label and self.label and row.rank > self.label.rank:
            self._add("notes", row)
        else:
            if row.rank <= self.section_rank:
                self.section = ""
                self._leave_entry()
            self._open("notes", row)
            self.outline.doubt(row, "is no heading that we know, so it and its lines are kept in the notes")
            self._add("notes", row)

    def _item(self, row: Row) -> None:
        if self.label and self.label.rank == ITEM and row.indent < self.label.indent:
            self._open("", None)
        if self.above_went == "notes" and self.above.text.endswith(":"):
            self._open("notes", self.above)
            self._add("notes", row)
        elif self.entry.has("abilities") and self._is_an_ability(row):
            self._add("abilities", row)
        elif self.field in _LISTS and self.above_went == self.field and row.indent > self.above.indent + 1:
            self._under_an_item(row)
        elif self.field in (*_LISTS, "notes") or (self.field and self.bare_label):
            self._add(self.field, row)
        elif self.entry.model is Movie and _names_a_suit(row.text):
            self._add("trump_suits", row)
        else:
            self._stray(row, "is in a list with no label that we know")

    def _is_an_ability(self, row: Row) -> bool:
        if self.above_went == "abilities" and row.indent > self.above.indent + 1 and not _SUITED.search(row.text):
            self.field = "abilities"
            return False
        return not (self.field and self.bare_label) or (self.field != "notes" and bool(_SUITED.search(row.text)))

    def _under_an_item(self, row: Row) -> None:
        if self.field == "handouts":
            self.entry.fields["handouts"].append(replace(row, rank=TEXT))
        else:
            self.outline.doubt(row, "is indented under another item, so it is kept in the notes")
            self._note(row)

    def _prose(self, row: Row, label: Label) -> None:
        runs_on = not row.apart and self.above_went
        if runs_on and self.above.kind == "quote":  # as in Markdown, a quotation lasts until a blank line
            self._add("notes", replace(row, kind="quote"))
        elif runs_on == "notes" or (self.field == "notes" and self.bare_label):
            self._add("notes", row)
        elif self.field == "handouts" and (self.bare_label or runs_on):
            self._add("handouts", row)
        elif runs_on in _LISTS and self.above.rank == ITEM and (row.indent or row.text[0].islower()):
            self.above = replace(self.above, text=f"{self.above.text} {row.text}")
            self.entry.fields[self.above_went][-1] = self.above
        elif self.bare_label and self.field and self._is_unbulleted():
            self._add(self.field, row)
        else:
            self._unlabelled(row, label)

    def _is_unbulleted(self) -> bool:
        """Say whether plain lines are still what the label above asked for."""
        if self.field in _LISTS:
            return not self.above_went or (self.above_went == self.field and self.above.rank != ITEM)
        return self.field == "description" or not self.above_went

    def _unlabelled(self, row: Row, label: Label) -> None:
        if self.entry.has("abilities") and _SUITED.search(row.text) and row.text[-1] != ".":
            self._add("abilities", row)
        elif self.entry.model is Movie and not self.section and _names_a_suit(row.text):
            self._add("trump_suits", row)
        elif self.field == "notes":
            self._stray(row, 'follows a note, and has no "Description:" before it')
        elif label.colon and 0 < len(label.word.split()) <= 3 and (row.apart or not row.text[0].islower()):
            self._stray(row, "starts with no label that we know")
        elif self.field in ("goals", "obstacles") and self.entry.fields["description"]:
            self._stray(row, f"stands below the {self.field}, apart from the description")
        elif self.section and self.entry.model is Movie:
            self._stray(row, "stands under no name")
        else:
            self._add("description", row)


def _like_a_name(text: str) -> bool:
    return len(without_marks(text)[0].split()) <= 7 and text[-1] not in '.!?:,;"”' and not text[0].islower()


def _names_a_suit(text: str) -> bool:
    return text[0] in SYMBOLS or bool(re.match(r"(diamonds|spades|hearts|clubs) ?[:=–—-]", text, re.I))


def _heads_a_group(last: Entry, row: Row) -> bool:
    """Say whether an entry with nothing in it, such as "Act One" or "Scene 3", only stands over this row."""
    if last.model is not Scene or any(last.fields.values()):
        return False
    if re.fullmatch(r"scene \d+\W*", last.heading.text, re.I):
        return bool(re.match("INT|EXT", row.text))
    return last.heading.rank < row.rank < TEXT and bool(
        re.match(r"(act|part|chapter|session) ", last.heading.text, re.I)
    )


def _name_and_more(row: Row, model: type[Content]) -> tuple[str, str, dict[str, str]]:
    """Split the line that starts an entry into its name, its description and its marks."""
    if model is Scene:
        text = re.sub(r"^(?:scene \d+ ?[.):–—-]*|\d+[.)]) (?=\w)", "", row.text, flags=re.I).rstrip(":")
        name, _, description = text.partition(": ") if row.rank >= TEXT else (text, "", "")
        return name, description, {}
    name, marks = without_marks(re.sub(r"^\d+[.)] ", "", row.text).rstrip(":"))
    if model is Extra and "count" not in marks and (counted := re.fullmatch(r"(\d\d?) (\D.*s)", name)):
        marks["count"], name = counted[1], counted[2][:1].upper() + counted[2][1:]
    parts = re.fullmatch(r"(.+?)(?:: | [-–—] |—|(?<=\))\.? )(.+)", name)
    if parts is None or (row.rank < TEXT and not without_marks(parts[1])[1]):
        return name, "", marks
    name, more_marks = without_marks(parts[1])
    return name, parts[2], marks | more_marks
