"""Some notes, cut into blocks once, and read as a Movie under any marks."""

import base64
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePath
from typing import Any, NamedTuple, Self

from cinecore.basics.errors import BadFile, Doubt, Refused
from cinecore.basics.words import MAX_NAME, one_line
from cinecore.files import Source
from cinecore.files.markdown import read_blocks
from cinecore.files.paths import stays_inside
from cinecore.files.photos import fitted
from cinecore.files.yaml_file import Reading, in_order, why_too_large
from cinecore.games.cinemania.movies.movie import (
    PICTURE_ENDINGS,
    Movie,
    TrumpSuits,
    media_names,
    media_of,
    with_media,
)
from cinecore.games.cinemania.movies.notes.cards import Card
from cinecore.games.cinemania.movies.notes.claims import Claims
from cinecore.games.cinemania.movies.notes.from_movie import Layout
from cinecore.games.cinemania.movies.notes.making import Maker, Taken
from cinecore.games.cinemania.movies.notes.marks import Marks
from cinecore.games.cinemania.movies.notes.shape import Claim, Shape

MAX_LINES = 100_000
_FENCED_WHOLE = re.compile(r"\A(\s*)```(?:md|markdown|text)?[ \t]*(\n(?:(?!```).)*\n)```\s*\Z", re.S)  # as from a chat
# Google Docs puts each picture's data into its Markdown, in a reference at the end.
_EMBEDDED = re.compile(r"<?data:image/[\w+]+;base64,([\w+/=]+)>?")
_REFERENCE = re.compile(r"^ {0,3}\[([^][\n]+)\]: *(picture-\d+\.jpg) *$", re.M)


class Marked(NamedTuple):
    """The Movie that some notes make under some marks, and what became of each block."""

    reading: Reading[Movie]
    taken: list[Taken]


@dataclass(frozen=True)
class Document:
    """Notes, or a Movie laid out as notes, ready to be marked up."""

    name: str
    shape: Shape
    fields: Mapping[str, Any]  # of the Movie, before any block is read
    pictures: Mapping[str, bytes]
    doubts: tuple[Doubt, ...] = ()
    given: Mapping[int, Claim] | None = None

    @classmethod
    def of_notes(cls, source: Source) -> Self:
        """Take a file of notes, or raise BadFile. With no title they are named after their file, as in Obsidian."""
        if source.workbook:
            raise BadFile(source.name, (1, "this is a packed file, and not text; save notes as Markdown or plain text"))
        if source.text.count("\n") > MAX_LINES:
            raise BadFile(source.name, (1, f"the file is longer than {MAX_LINES:,} lines"))
        text, pictures = _without_pictures(_FENCED_WHOLE.sub(r"\1\2", source.text))
        if source.name.lower().endswith(".fountain"):  # where double brackets are never a link
            text = re.sub(r"\[\[|\]\]", "%%", text)
        blocks = read_blocks(text)
        if not blocks:
            raise BadFile(source.name, (1, "the file is empty"))
        title = one_line(PurePath(source.name).stem)[:MAX_NAME].strip() or "Untitled"
        return cls(source.name, Shape(blocks), {"title": title, "trump_suits": TrumpSuits()}, pictures, source.doubts)

    @classmethod
    def of_movie(cls, name: str, movie: Movie) -> Self:
        """Lay a Movie out as notes."""
        layout = Layout(movie)
        fields = {key: getattr(movie, key) for key in ("title", "genre", "picture", "scene_healing", "trump_suits")}
        return cls(name, Shape(layout.blocks), fields, media_of(movie), given=layout.claims)

    def first_marks(self) -> Marks:
        """Give the marks to start from. Where only their shape makes some headings Scenes, that level is picked."""
        guesses = self.shape.guess(0) if self.given is None else {}
        return Marks(level=next((self.shape.ranks[place] for place, one in guesses.items() if one.why == "shape"), 0))

    def pictures_beside(self, find: Callable[[str], bytes]) -> dict[str, bytes]:
        """Give each picture that the notes name and that `find` does not refuse."""
        found = {}
        names = [picture.address for block in self.shape.blocks for picture in block.pictures]
        for name in dict.fromkeys(names):
            if name not in self.pictures and stays_inside(name) and name.lower().endswith(PICTURE_ENDINGS):
                with suppress(Refused):
                    found[name] = find(name)
        return found

    def read(self, marks: Marks, beside: Mapping[str, bytes] | None = None) -> Marked:
        """Make the Movie, with the pictures `beside` the notes. If it could not be saved and opened, raise BadFile."""
        pictures = {**self.pictures, **(beside or {})}
        claims = Claims(self.shape, marks, self.fields["trump_suits"], self.given)
        card = Card("title", 0, len(self.shape.blocks), {**self.fields, "trump_suits": claims.chart})
        maker = Maker(card, pictures if self.given is None else ())
        movie = maker.movie(self.shape.blocks, claims.whole, claims.parts)
        if cause := why_too_large(movie):
            raise BadFile(self.name, (1, f"these notes would make a Movie with {cause}; split them in two"))
        movie = with_media(movie, {name: pictures[name] for name in media_names(movie) if name in pictures})
        doubts = in_order([*self.doubts, *(Doubt(self.name, *doubt) for doubt in maker.doubts)])
        return Marked(Reading(movie, doubts), maker.taken)


def read_notes(source: Source, find: Callable[[str], bytes]) -> Reading[Movie]:
    """Read notes as they stand, with no marks, or raise BadFile. Only what has changed is read again."""
    return _read(source, tuple(_document(source).pictures_beside(find).items()))


@lru_cache(maxsize=32)
def _document(source: Source) -> Document:
    return Document.of_notes(source)


@lru_cache(maxsize=32)
def _read(source: Source, beside: tuple[tuple[str, bytes], ...]) -> Reading[Movie]:
    return _document(source).read(Marks(), dict(beside)).reading


def _without_pictures(text: str) -> tuple[str, dict[str, bytes]]:
    """Put a name in the place of each picture's data. One that is damaged is then a picture that is missing."""
    pictures: dict[str, bytes] = {}
    names: list[str] = []

    def lift(found: re.Match[str]) -> str:
        names.append(f"picture-{len(names) + 1}.jpg")
        with suppress(ValueError, Refused):
            pictures[names[-1]] = fitted(base64.b64decode(found[1]))
        return names[-1]

    text = _EMBEDDED.sub(lift, text)
    references = dict(_REFERENCE.findall(text))
    text = re.sub(
        r"(?<=\])\[([^][\n]+)\]", lambda use: f"({references[use[1]]})" if use[1] in references else use[0], text
    )
    return _REFERENCE.sub("", text), pictures
