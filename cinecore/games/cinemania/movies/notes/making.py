"""A Movie from blocks and their claims. Whatever cannot be used as it was claimed stays in the notes."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import fold, mid_sentence, one_line, shortened
from cinecore.files import build
from cinecore.files.markdown import TEXT, Block
from cinecore.games.cinemania.movies.movie import Movie, cast_doubts
from cinecore.games.cinemania.movies.notes import labels, phrases
from cinecore.games.cinemania.movies.notes.cards import Card, Misplaced
from cinecore.games.cinemania.movies.notes.marks import AIMS, PEOPLE, Kind
from cinecore.games.cinemania.movies.notes.shape import Claim

_LISTS: dict[Kind, str] = {"role": "roles", "feature_role": "feature_roles", "extras": "extras", "scene": "scenes"}


class Taken(NamedTuple):
    """What became of one block."""

    kind: Kind
    within: Kind  # the kind of card that it stands under; "title" is the Movie itself
    parts: tuple[tuple[Kind, str], ...]  # some of its words, each with what they were taken for


class Maker:
    """Goes down the blocks, and knows under which Scene and person it is."""

    def __init__(self, movie: Card, pictures: Collection[str]) -> None:
        """`pictures` names those that came with the notes."""
        self.taken: list[Taken] = []
        self.doubts: list[tuple[int, str]] = []
        self._movie, self._chart = movie, movie.fields["trump_suits"]
        self._cards: dict[Kind, list[Card]] = {kind: [] for kind in _LISTS}
        self._scene: Card | None = None
        self._person: Card | None = None
        self._early = Card("scene", 1, 0, {})  # for what belongs in a Scene, and comes before the first
        self._names: set[tuple[bool, str]] = set()
        self._labels: list[Block] = []  # that have yet to introduce anything
        self._loose = set(pictures)  # that are on no card yet

    def movie(self, blocks: list[Block], claims: Mapping[int, Claim], parts: Mapping[int, Sequence[Claim]]) -> Movie:
        """Make the Movie. `parts` are the claims on only some words of a block."""
        for place, block in enumerate(blocks):
            if self._person and place >= self._person.end:
                self._person = None
            if self._scene and place >= self._scene.end:
                self._scene = None
            self._take(block, claims.get(place, Claim("note")), parts.get(place, ()))
        if self._early.fields and not self._cards["scene"]:
            self._new_scene(blocks[0], Claim("scene"))
        self._movie.notes += [(label, label.source) for label in self._labels]
        lists = {name: [card.made() for card in self._cards[kind]] for kind, name in _LISTS.items()}
        movie = build(Movie, self._movie.made() | lists)
        lines = {name: [card.line for card in self._cards[kind]] for kind, name in _LISTS.items()}
        self.doubts += [(lines[str(fault.place[0])][int(fault.place[1])], str(fault)) for fault in cast_doubts(movie)]
        return movie

    @property
    def _card(self) -> Card:
        return self._person or self._scene or self._movie

    def _take(self, block: Block, claim: Claim, parts: Sequence[Claim]) -> None:
        used = [(self._use(block, part)[0], part.words) for part in parts if part.kind == "scene"]
        words = _open_words(claim)
        kind, kept = self._use(block, replace(claim, words=words))
        used += [(self._use(block, part)[0], part.words) for part in parts if part.kind != "scene"]
        self.taken.append(Taken(kind, self._card.kind, tuple(used)))
        if kind == "label":
            self._labels.append(block)
            return
        is_used_whole = claim.exact or (words == claim.words and block.is_only_words)
        if kind in ("note", "later"):  # a label goes only when what it introduces does
            self._card.notes += [(label, label.source) for label in self._labels]
        if kind in ("note", "later") or not is_used_whole or any(part.kind == "note" for part in parts):
            kept = block.source
        if kept and kind in AIMS and block.shape in ("text", "item") and not labels.label_of(block):
            kept = f"- {kind.title()}: {block.text}"  # so that telling it from the notes leaves its remarks out
        self._labels.clear()
        for part_kind, part_words in used:
            if part_kind in ("aloud", "pitch"):
                kept = kept.removeprefix(part_words).lstrip(" ")
        for part in parts:
            if part.kind == "note":
                kept = _as_a_comment(part.words, kept)
        if kept:
            self._card.keep(block, kept)
        self._hand_out_pictures(block, is_used=kind in ("handout", "picture"))

    def _use(self, block: Block, claim: Claim) -> tuple[Kind, str]:
        """Use a claim. Give what its words became, and what is left of them for the notes."""
        if claim.kind in ("note", "label"):
            return claim.kind, ""
        try:
            rest = self._add(block, claim)
        except Misplaced:
            return "later" if claim.kind == "aloud" and claim.words else "note", ""
        except Refused as refusal:
            cause = mid_sentence(str(refusal))
            self.doubts.append((block.line, f'"{shortened(one_line(claim.words), 40)}" stays in your notes: {cause}'))
            return "note", ""
        return "pitch" if claim.kind == "aloud" and self._card is self._movie else claim.kind, rest

    def _add(self, block: Block, claim: Claim) -> str:
        if claim.kind == "scene":
            return self._new_scene(block, claim)
        if not (claim.words or (block.pictures and claim.kind in ("handout", "picture"))):
            raise Misplaced
        if claim.kind in PEOPLE:
            return self._new_person(block, claim)
        if claim.kind == "title":
            if self._movie.line or (claim.why and (self._movie.has_subheading or self._card is not self._movie)):
                raise Misplaced
            self._movie.put("title", claim.words)
            self._movie.line = block.line
        elif claim.why == "trump_suits":
            phrases.read_chart(claim.words, self._chart)  # it has been read already, but not yet refused
        else:
            return self._card_for(claim).fill(block, claim, self._chart)
        return ""

    def _card_for(self, claim: Claim) -> Card:
        """What the Director marks for a Scene, outside any, goes to the one above or else to the first."""
        if claim.kind == "pitch" and claim.sure:
            return self._movie
        if claim.kind in (*AIMS, "handout") and (self._scene or claim.sure):
            return self._scene or [self._early, *self._cards["scene"][-1:]][-1]
        return self._card

    def _new_scene(self, block: Block, claim: Claim) -> str:
        position = str(len(self._cards["scene"]) + 1)
        heading, number, rest = phrases.read_heading(claim.words, in_a_heading=block.rank < TEXT)
        fields = {"heading": heading or f"Scene {position}", "cast": [], **claim.exact, **self._early.fields}
        # A Scene that starts within another takes over the rest of it.
        self._scene = Card("scene", block.line, max(claim.end, self._scene.end if self._scene else 0), fields)
        self._cards["scene"].append(self._scene)
        self._person, self._early.fields = None, {}
        if claim.exact:
            return ""
        return rest if heading and number in ("", position) else block.source  # the notes may refer to its number

    def _new_person(self, block: Block, claim: Claim) -> str:
        person = Card(claim.kind, block.line, claim.end, {})
        name, marks, rest = phrases.read_billing(claim.words, block)
        billed = {"kind": claim.why} if claim.why in ("leading", "supporting") else {}
        fields = dict(claim.exact) or {"name": labels.without_secrets(name), **billed, **marks}
        taken = (claim.kind == "extras", fold(fields["name"]))  # Roles and Feature Roles share their names
        require(taken not in self._names, "That name is taken.")
        require(claim.exact or len(name.split()) <= 2 * phrases.LONGEST_NAME, "Select only the name in it.")
        for key in filter(person.has, fields):
            person.put(key, fields[key])
        self._names.add(taken)
        self._cards[claim.kind].append(person)
        if claim.end:
            self._person = person
        if claim.exact:
            return ""
        with suppress(Refused, Misplaced):
            rest = person.fill(block, Claim("ability", rest), self._chart)
        has_emphasis = any(span.styles for span in block.spans[1:])
        return block.source if has_emphasis or not all(map(person.has, fields)) else rest

    def _hand_out_pictures(self, block: Block, *, is_used: bool) -> None:
        """A picture may be a map with its secrets, so it is a handout, which waits until it is shown."""
        for place, picture in enumerate(block.pictures):
            if picture.address in self._loose and (place or not is_used):
                with suppress(Refused):
                    handout = {"title": picture.words, "picture": picture.address}
                    self._card_for(Claim("handout", sure=True)).put("handouts", [handout])
            self._loose.discard(picture.address)


def _open_words(claim: Claim) -> str:
    if claim.exact or claim.kind in PEOPLE:
        return claim.words
    if claim.kind in ("aloud", "pitch"):
        return labels.without_directions(claim.words)
    return labels.without_secrets(claim.words)


def _as_a_comment(words: str, source: str) -> str:
    """Set some words apart in their Markdown, so that they are left out when the rest is told."""
    found = r"[\W_]+".join(re.findall(r"[^\W_]+", words))
    return re.sub(rf"[*_]*(?<![^\W_]){found}(?![^\W_])[.!?*_]*", r"%%\g<0>%%", source) if found else source
