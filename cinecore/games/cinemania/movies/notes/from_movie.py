"""Any Movie laid out as blocks, so that it can be marked up as notes are. With no marks they give it back."""

import re
from dataclasses import replace
from typing import Any

from cinecore.basics.words import joined
from cinecore.files.markdown import ITEM, TEXT, Block, read_blocks
from cinecore.games.cinemania.movies.movie import Extra, Movie, Part, Scene
from cinecore.games.cinemania.movies.notes.marks import Kind
from cinecore.games.cinemania.movies.notes.shape import Claim
from cinecore.games.cinemania.movies.shorthand import ability_line


class Layout:
    """A Movie's blocks, and the claim of each that is no note."""

    def __init__(self, movie: Movie) -> None:
        self.blocks: list[Block] = []
        self.claims: dict[int, Claim] = {}
        self._line = 1
        self._heading("title", movie.title, {"title": movie.title})
        self._words("pitch", movie.pitch)
        self._notes(movie.notes)
        people: dict[Kind, list[Any]] = {"role": movie.roles, "feature_role": movie.feature_roles}
        for kind, several in (*people.items(), ("extras", movie.extras)):
            for one in several:
                self._person(kind, one)
        for scene in movie.scenes:
            self._scene(scene)

    def _person(self, kind: Kind, person: Part | Extra) -> None:
        start = self._heading(kind, person.name, person.model_dump(exclude={"description", "notes", "abilities"}))
        if isinstance(person, Part):
            self._words("aloud", person.description)
            for ability in person.abilities:
                self._words("ability", ability_line(ability), {"ability": ability})
        self._notes(person.notes)
        self.claims[start] = replace(self.claims[start], end=len(self.blocks))

    def _scene(self, scene: Scene) -> None:
        start = self._heading("scene", scene.heading, scene.model_dump(include={"heading", "picture", "music", "cast"}))
        self._words("aloud", scene.description)
        self._notes(scene.notes)
        aims: dict[Kind, list[str]] = {"goal": scene.goals, "obstacle": scene.obstacles, "clue": scene.clues}
        for kind, lines in aims.items():
            for line in lines:
                self._words(kind, line)
        for handout in scene.handouts:
            self._words("handout", joined(": ", handout.title, handout.text, handout.picture), handout.model_dump())
        self.claims[start] = replace(self.claims[start], end=len(self.blocks))

    def _heading(self, kind: Kind, words: str, exact: dict[str, Any]) -> int:
        self.claims[len(self.blocks)] = Claim(kind, words, exact=exact)
        self._add(Block(0, "heading", f"## {words}", _escaped(words), 1 if kind == "title" else 2))
        return len(self.blocks) - 1

    def _words(self, kind: Kind, words: str, exact: dict[str, Any] | None = None) -> None:
        if not words:
            return
        is_prose = kind in ("pitch", "aloud")
        self.claims[len(self.blocks)] = Claim(kind, words, sure=is_prose, exact=exact or {"words": words})
        source = words if is_prose else f"- {words}"
        self._add(Block(0, "text" if is_prose else "item", source, _escaped(words), TEXT if is_prose else ITEM))

    def _notes(self, notes: str) -> None:
        for block in read_blocks(notes):
            self._add(block)

    def _add(self, block: Block) -> None:
        self._line += block.apart
        self.blocks.append(replace(block, line=self._line))
        self._line += block.source.count("\n") + 1


def _escaped(words: str) -> str:
    return re.sub(r"[*_~`\\<>&%|/^{}#\]\[]", lambda mark: f"&#{ord(mark[0])};", words.replace("\n", " "))
