"""The Movie, a Scene or a person while it is being made from notes, and what each kind of claim adds to it."""

import re
import textwrap
from dataclasses import dataclass, field
from typing import Any

from cinecore.basics.errors import require
from cinecore.basics.words import fold, joined
from cinecore.files import Content, build
from cinecore.files.markdown import ITEM, Block
from cinecore.games.cinemania.movies.movie import (
    PICTURE_ENDINGS,
    Extra,
    FeatureRole,
    Movie,
    Role,
    Scene,
    TrumpSuits,
    names_in_cast,
)
from cinecore.games.cinemania.movies.notes import labels, phrases
from cinecore.games.cinemania.movies.notes.marks import AIMS, Kind
from cinecore.games.cinemania.movies.notes.shape import Claim

MODELS: dict[Kind, type[Content]] = {
    "title": Movie,
    "role": Role,
    "feature_role": FeatureRole,
    "extras": Extra,
    "scene": Scene,
}


class Misplaced(Exception):
    """A claim has no place where it stands. That is no fault: its block is a note."""


@dataclass
class Card:
    """The fields and the notes that have been found for the Movie, a Scene or a person."""

    kind: Kind
    line: int
    end: int  # the first block that is no longer its own
    fields: dict[str, Any]
    notes: list[tuple[Block, str]] = field(default_factory=list)  # each with as much of it as is kept
    has_prose: bool = False  # its notes have a paragraph or a list
    has_subheading: bool = False
    is_opened: bool = False  # the passage that opens it is over

    def has(self, name: str) -> bool:
        """Say whether it can have such a field."""
        return name in MODELS[self.kind].model_fields

    def put(self, name: str, value: Any) -> None:
        """Set a field, or add to one that is a list, or refuse a value that will not do."""
        if not self.has(name):
            raise Misplaced
        model = MODELS[self.kind]
        build(model, {model.bare or "title": "A name", name: value})
        if isinstance(value, list) and self.fields.get(name):
            self.fields[name] += value
        else:
            self.fields[name] = value

    def keep(self, block: Block, kept: str) -> None:
        """Add a block, or what is left of it, to the notes."""
        self.notes.append((block, kept))
        is_prose = kept == block.source and block.shape in ("text", "item", "quote") and bool(block.words)
        self.has_prose |= is_prose
        self.is_opened |= is_prose and "description" in self.fields
        is_its_own = block.line == self.line or block.words == self.fields.get("title")
        self.has_subheading |= block.shape == "heading" and not is_its_own

    def fill(self, block: Block, claim: Claim, chart: TrumpSuits) -> str:
        """Use a claim, and give the words of it that are left. One that cannot be used is refused or Misplaced."""
        if claim.kind in ("pitch", "aloud"):
            name = "pitch" if self.kind == "title" else "description"
            if not (claim.words and self._is_an_opening(block, claim)):
                raise Misplaced
            self.put(name, joined("\n", self.fields.get(name), claim.words))
        elif claim.kind == "ability":
            return self._abilities(block, claim, chart)
        elif claim.kind == "handout":
            picture = [(span.address, span.words) for span in block.pictures] or [("", "")]
            self.put("handouts", [dict(claim.exact) or phrases.read_handout(claim.words, *picture[0])])
        elif claim.kind in AIMS:
            lines = phrases.several(claim.words) if claim.several else [claim.words]
            aims = [(line, True) if claim.exact else phrases.read_aim(line, claim.kind) for line in lines]
            self.put(f"{claim.kind}s", [aim for aim, _ in aims])
            return "" if all(is_all for _, is_all in aims) else block.source
        else:
            self._detail(block, claim)
        return ""

    def made(self) -> dict[str, Any]:
        """Give all its fields, with its notes as Markdown. A rule that no longer divides anything is left out."""
        text, above = "", None
        worded = [place for place, (block, _) in enumerate(self.notes) if block.shape != "rule"] or [0, -1]
        has_front_matter = bool(self.notes) and self.notes[worded[0]][0].shape == "property"
        for block, kept in self.notes if has_front_matter else self.notes[worded[0] : worded[-1] + 1]:
            follows = above is not None and above.line + above.source.count("\n") + 1 == block.line
            in_a_list = above is not None and min(above.rank, block.rank) >= ITEM and not block.apart
            # A gap, where the title was, would turn front matter into prose.
            text += ("\n" if follows or in_a_list or block.shape == "property" else "\n\n") + kept
            above = block
        return self.fields | {"notes": textwrap.dedent(text)}

    def _is_an_opening(self, block: Block, claim: Claim) -> bool:
        """Say whether some words are for when their Scene starts or their person comes on, and not for later."""
        if labels.is_a_condition(block.caption) and not claim.sure:
            return False
        if self.kind == "title":
            is_at_the_top = not self.has_subheading and (claim.why == "description" or not self.has_prose)
            return claim.kind == "pitch" or (is_at_the_top and not claim.sure)
        is_conditional = bool(self.notes) and labels.is_a_condition(self.notes[-1][0].words)
        # Under a paragraph, a description is of whatever that paragraph has named.
        is_of_another = claim.why == "description" and self.kind == "scene" and self.has_prose
        is_for_later = self.has_subheading or self.is_opened or is_conditional or is_of_another
        return claim.kind == "aloud" and (claim.sure or not is_for_later)

    def _abilities(self, block: Block, claim: Claim, chart: TrumpSuits) -> str:
        is_labelled = bool(claim.why or claim.sure)
        if not self.has("abilities"):
            raise Misplaced
        if claim.exact or (is_labelled and block.shape == "item" and not claim.several):
            ability = claim.exact.get("ability") or phrases.ability_in(claim.words, chart)
            abilities, rest = [ability] if ability else [], ""
        else:
            abilities, rest = phrases.take_abilities(claim.words, chart, every=is_labelled)
        require(abilities, 'An Ability is a few words, as in "Cutlass ♦ 3".')
        taken = {fold(ability.name) for ability in self.fields.get("abilities", ())}
        require(not taken & {fold(one.name) for one in abilities}, "An Ability of that name is given above.")
        self.put("abilities", abilities)
        return rest

    def _detail(self, block: Block, claim: Claim) -> None:
        """Use a picture, a cast, a genre or the like. One with a remark in brackets is not for the table."""
        if (self.has_subheading and not claim.sure) or "(" in claim.words:
            raise Misplaced
        if claim.kind == "picture":
            name = block.pictures[0].address if block.pictures else claim.words
            require(name.lower().endswith(PICTURE_ENDINGS), "It is no JPEG, PNG, WebP, HEIC, GIF or BMP file.")
            self.put("picture", name)
        elif claim.why == "cast":
            self.put("cast", names_in_cast(re.sub(",? (?:and|&) ", ", ", claim.words).rstrip(".")))
        else:
            require(claim.why not in self.fields, f"The {claim.why.replace('_', ' ')} is given above.")
            self.put(claim.why, claim.words)
