"""The last word on each block: the reader's guess, with the Director's marks over it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from cinecore.basics.errors import Refused
from cinecore.files.markdown import ITEM, TEXT, Block
from cinecore.games.cinemania.movies.movie import TrumpSuits
from cinecore.games.cinemania.movies.notes import labels, phrases
from cinecore.games.cinemania.movies.notes.marks import AIMS, PEOPLE, Marks
from cinecore.games.cinemania.movies.notes.shape import Claim, Shape

PLAIN_ABILITY = 4  # the most words of an Ability that only its neighbours show to be one


class Claims:
    """The claim on each `whole` block, those on `parts` of blocks, and the suit chart that they are read by."""

    def __init__(self, shape: Shape, marks: Marks, chart: TrumpSuits, given: Mapping[int, Claim] | None) -> None:
        """Blocks that were made from a Movie come with their claims `given`, and nothing is guessed of them."""
        self._shape, self.chart = shape, chart
        self.parts: defaultdict[int, list[Claim]] = defaultdict(list)
        if given is None:
            self.whole = shape.guess(marks.level)
        else:
            self.whole = {place: shape.claim(place, "scene") for place in shape.headings_at(marks.level, given)} | dict(
                given
            )
        self._by_hand(marks)
        self._hush()
        for claim in self.whole.values():
            if claim.why == "trump_suits":
                with suppress(Refused):
                    self.chart = phrases.read_chart(claim.words, self.chart)
        for place, claim in list(self.whole.items()):
            if claim.kind in ("role", "feature_role") and not claim.exact:
                self.whole |= dict(self._abilities(place))
        self._all_of_a_kind(marks)
        self._selections(marks)

    def _by_hand(self, marks: Marks) -> None:
        if "title" in (*marks.blocks.values(), *(selection.kind for selection in marks.selections)):
            self.whole = {place: claim for place, claim in self.whole.items() if claim.kind != "title"}
        for place, kind in marks.blocks.items():
            before, claim = self.whole.get(place, Claim("note")), replace(self._shape.claim(place, kind), sure=True)
            if self._shape.blocks[place].shape in ("code", "table") and kind not in PEOPLE:  # never read unasked
                whole = self._shape.blocks[place].text.strip()
                claim = replace(claim, words=whole, exact={"text": whole} if kind == "handout" else {})
            if before.kind == kind and before.exact:
                claim = before
            elif before.kind in PEOPLE and kind in PEOPLE:
                claim = replace(before, kind=kind, why="", sure=True)
            elif kind == "note":
                claim = replace(claim, end=before.end if before.kind in ("label", "note") else 0)
            self.whole[place] = claim

    def _hush(self) -> None:
        """Nothing under a label such as "Secrets:" is for the table, unless the Director has marked that very block."""
        for place, claim in list(self.whole.items()):
            for under in range(place + 1, claim.end if claim.kind == "note" else 0):
                other = self.whole.get(under, Claim("note"))
                if not other.sure and other.kind not in (*AIMS, "handout", "scene"):
                    self.whole[under] = Claim("note")

    def _unclaimed_under(self, card: int) -> list[int]:
        """Give the lines and items of a person or a Scene that nothing has claimed, as far as its first subheading."""
        shape, whole = self._shape, self.whole

        def is_its_own(place: int) -> bool:
            is_a_card = place in whole and whole[place].kind in (*PEOPLE, "scene")
            return not is_a_card and (shape.ranks[place] >= TEXT or shape.labels[place] is not None)

        places = takewhile(is_its_own, range(card + 1, whole[card].end))
        return [place for place in places if place not in whole and shape.blocks[place].shape in ("text", "item")]

    def _abilities(self, person: int) -> Iterator[tuple[int, Claim]]:
        """Find lines with a suit, damage or armour, and short items in a list that has a suit.

        What follows a line such as "From the third act:" is for later, whatever that line says.
        """
        blocks = {}
        for place in self._unclaimed_under(person):
            block = self._shape.blocks[place]
            if block.words.endswith(":"):
                break
            if labels.without_secrets(block.words) == block.words:
                blocks[place] = block
        found = {place: phrases.take_abilities(block.words, self.chart)[0] for place, block in blocks.items()}
        suited = {blocks[place].rank for place, abilities in found.items() if any(one.suit for one in abilities)}
        for place, block in blocks.items():
            is_short = len(block.words.split()) <= PLAIN_ABILITY and not set(block.words) & set(":(.!?")
            if found[place]:
                yield place, Claim("ability", block.words)
            elif block.rank >= ITEM and block.rank in suited and is_short and not labels.mentions_a_secret(block.words):
                yield place, Claim("ability", block.words, why="ability")

    def _all_of_a_kind(self, marks: Marks) -> None:
        blocks, selected = self._shape.blocks, {selection.block for selection in marks.selections}
        for place, claim in list(self.whole.items()):
            if not (
                (claim.kind == "scene" and marks.first_paragraphs) or (claim.kind == "role" and marks.first_sentences)
            ):
                continue
            # What stands after a paragraph that is claimed, as a description or as a secret, is not the first.
            under = range(place + 1, claim.end)
            claimed = next(
                (one for one in under if one in self.whole and self.whole[one].kind in ("aloud", "note")), claim.end
            )
            firsts = [one for one in self._unclaimed_under(place) if one < claimed and blocks[one].rank == TEXT][:1]
            if claim.kind == "scene":
                self.whole |= {one: Claim("aloud", blocks[one].words) for one in firsts}
            elif not any(one in self.whole and self.whole[one].kind == "aloud" for one in under):
                own_line = "" if claim.exact else phrases.read_billing(claim.words, blocks[place]).rest
                lines = {place: phrases.take_abilities(own_line, self.chart)[1]} | {
                    one: blocks[one].words for one in firsts
                }
                first = next((one for one, words in lines.items() if words), place)
                if first not in selected and (sentence := _first_sentence(lines[first])):
                    self.parts[first].append(Claim("aloud", sentence, sure=True))
        for place, block in enumerate(blocks if marks.quotations else ()):
            if place not in self.whole and is_a_plain_quotation(block):
                self.whole[place] = Claim("aloud", block.words, why="aloud")

    def _selections(self, marks: Marks) -> None:
        for selection in marks.selections:
            place, words = selection.block, selection.words
            end = self._shape.claim(place, "scene").end if selection.kind == "scene" else 0
            self.parts[place].append(Claim(selection.kind, words, end, sure=True))
            if selection.kind == "note" and (claim := self.whole.get(place)):
                # If the words cannot be found, none of the block is let out.
                rest, found = re.subn(r"\s+".join(map(re.escape, words.split())), "", claim.words)
                self.whole[place] = replace(claim, words=rest, exact={}) if found else Claim("note")


def is_a_plain_quotation(block: Block) -> bool:
    """Say whether a block is a quotation that could be for reading aloud. One with a heading is a sidebar."""
    if block.shape != "quote" or not block.words or labels.label_of(block):
        return False
    return not any(inner.shape in ("heading", "table") for inner in block.inside)


def _first_sentence(words: str) -> str:
    return re.split(r"(?<=[^\W\d]{3}[.!?])\s|\n| ?[(\[]", labels.without_secrets(words))[0]
