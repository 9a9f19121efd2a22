"""What each block of some notes is, by the shape of the document. Whatever nothing claims is a private note."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cinecore.files.markdown import BOLD, TEXT, Block
from cinecore.games.cinemania.movies.movie import TrumpSuits
from cinecore.games.cinemania.movies.notes import labels, phrases
from cinecore.games.cinemania.movies.notes.marks import PEOPLE, Kind

LEVELS = range(1, BOLD + 1)
LEAST_SHARE = 0.4  # of the text, that headings must stand over to be taken for Scenes when no word says so
MANY_SCENES = 25


@dataclass(frozen=True)
class Claim:
    """What a block, or a part of one, is taken for."""

    kind: Kind
    words: str = ""
    end: int = 0  # the first block that is no longer under this person, Scene, label or secret
    why: str = ""  # the label or the section that made the claim, or "shape"
    several: bool = False  # its words are a list
    sure: bool = False  # the Director has said so of this very block
    exact: Mapping[str, Any] = field(default_factory=dict)  # fields that need no reading


class Shape:
    """The blocks of some notes, with the rank of each and where what stands under it ends."""

    def __init__(self, blocks: list[Block]) -> None:
        self.blocks = blocks
        self.labels = [labels.label_of(block) for block in blocks]
        self.sections = [labels.section_of(block) for block in blocks]
        # A label in bold is no heading.
        self.ranks = [TEXT if one.rank == BOLD and self.labels[n] else one.rank for n, one in enumerate(blocks)]
        self.ends = [len(blocks)] * len(blocks)
        above: list[int] = []
        for place, rank in enumerate(self.ranks):
            while above and self.ranks[above[-1]] >= rank:
                self.ends[above.pop()] = place
            above.append(place)

    def claim(self, place: int, kind: Kind) -> Claim:
        """Take a whole block for something. A Scene that starts at a mere line lasts until the next heading."""
        block, label, end = self.blocks[place], self.labels[place], self.ends[place]
        if kind == "scene" and block.rank in (BOLD, TEXT):
            end = next(
                (other for other in range(place + 1, len(self.blocks)) if self._is_a_break(other)), len(self.blocks)
            )
        words = label.value if label and kind not in (*PEOPLE, "scene") else block.words
        return Claim(kind, words, end)

    def guess(self, level: int) -> dict[int, Claim]:
        """Find the title, the people, the Scenes and all that is labelled. `level` picks the Scenes' headings."""
        claims = dict(self._labelled())
        scenes = {place for place, block in enumerate(self.blocks) if labels.says_scene(block)}
        for place, section in enumerate(self.sections):
            members = self._members(place) if section else {}
            if section == "scene" and not self._lists_scenes(place, members):
                continue
            if section == "scene":
                scenes |= members.keys() - claims.keys()
            elif section:
                claims |= self._people(place, section, members)
            is_used = members and (section == "scene" or members.keys() <= claims.keys())
            if is_used and labels.says_only_its_section(self.blocks[place]):
                claims[place] = Claim("label")
        if (title := self._title()) is not None:
            claims[title] = self.claim(title, "title")
        return claims | self._scenes(set(self.headings_at(level, claims)) if level else scenes, claims, level)

    def _scenes(self, scenes: set[int], claims: Mapping[int, Claim], level: int) -> dict[int, Claim]:
        if scenes or level:
            # "Scene 2" may only stand over "INT. ROCKET".
            over = {place for place in scenes if place + 1 in scenes and self.ranks[place + 1] > self.ranks[place]}
            return {place: self.claim(place, "scene") for place in scenes - over}
        # A heading that is a Scene only by its rank might say anything. It stays in the notes, unless it is numbered.
        headings = {place: self.blocks[place].words for place in self.headings_at(self.likely_level(claims), claims)}
        return {
            place: Claim("scene", words if labels.is_numbered(words) else "", self.ends[place], why="shape")
            for place, words in headings.items()
        }

    def headings_at(self, level: int, claims: Mapping[int, Claim]) -> list[int]:
        """Give the headings of a rank that could be Scenes, and that nothing else has claimed."""
        titles = [claim.words for claim in claims.values() if claim.kind == "title"]
        places = (place for place, rank in enumerate(self.ranks) if rank == level and place not in claims)
        worded = {place: self.blocks[place].words for place in places if not self.sections[place]}
        numbered = {place: words for place, words in worded.items() if labels.is_numbered(words)}
        if level == BOLD and len(numbered) > 1:  # bold has no ranks, so its numbers stand in for them
            return list(numbered)
        return [
            place
            for place, words in worded.items()
            if 0 < len(words.split()) <= 2 * phrases.LONGEST_NAME
            and not (words.endswith(".") or words in titles or labels.is_background(words))
        ]

    def likely_level(self, claims: Mapping[int, Claim]) -> int:
        """Give the rank of the headings that divide most of the text most finely, or 0 if none do."""
        best, count, covered = 0, 1, 0.0
        for level in LEVELS:
            headings = self.headings_at(level, claims)
            is_finer = len(headings) > count and not (best and len(headings) > MANY_SCENES)
            if is_finer and self._share(headings) >= max(LEAST_SHARE, 0.8 * covered):
                best, count, covered = level, len(headings), self._share(headings)
        return best

    def _share(self, headings: Iterable[int]) -> float:
        under = (block for place in headings for block in self.blocks[place : self.ends[place]])
        return sum(len(block.source) for block in under) / sum(len(block.source) for block in self.blocks)

    def _is_a_break(self, place: int) -> bool:
        return (self.ranks[place] < BOLD and not self.labels[place]) or labels.says_scene(self.blocks[place])

    def _title(self) -> int | None:
        """The title is the only heading of the first rank, or else the first words if they look like one."""
        tops = [place for place, rank in enumerate(self.ranks) if rank == 1]
        worded = [place for place, block in enumerate(self.blocks) if block.words and block.shape != "property"]
        for place in (*(tops if len(tops) == 1 else ()), *worded[:1]):
            block, end = self.blocks[place], self.ends[place]
            if block.shape == "heading":
                is_title = block.rank == 1 or end == len(self.blocks) or bool(self.sections[end])
            else:
                is_title = block.shape == "text" and len(block.words.split()) <= 10 and block.words[-1] not in ".:,+"
            is_other = self.labels[place] or self.sections[place] or labels.says_scene(block)
            if is_title and not is_other and not (" " not in block.words and labels.is_background(block.words)):
                return place
        return None

    def _labelled(self) -> Iterator[tuple[int, Claim]]:
        """Claim each block that has a label, and those that a label with no words of its own stands over."""
        for place, label in enumerate(self.labels):
            if label is None:
                continue
            claim = Claim(label.kind, label.value, why=label.meaning, several=label.several)
            under = [] if label.value and label.kind != "handout" else self._under_a_label(place, label.kind)
            if label.kind == "note":
                stands_alone = label.value and self.ranks[place] == TEXT and self._is_apart(place + 1)
                yield place, replace(claim, end=0 if stands_alone else max(self.ends[one] for one in (place, *under)))
            elif under and not (label.value or self.blocks[place].pictures):
                yield place, Claim("label", end=under[-1] + 1)
                yield from ((other, replace(claim, words=self.blocks[other].words, several=False)) for other in under)
            elif under and self._titles_a_handout(place, label.value):
                yield place, Claim("label", end=place + 2)
                yield place + 1, replace(claim, words=f"{label.value}\n{self.blocks[place + 1].words}")
            else:
                yield place, claim

    def _is_apart(self, place: int) -> bool:
        return place == len(self.blocks) or self.blocks[place].apart

    def _titles_a_handout(self, place: int, value: str) -> bool:
        below = self.blocks[place + 1]
        stands_over = self.blocks[place].rank < TEXT or (below.shape == "quote" and not below.apart)
        return stands_over and 0 < len(value.split()) <= phrases.LONGEST_NAME and ":" not in value

    def _under_a_label(self, place: int, kind: Kind) -> list[int]:
        """Give the list or the run of lines under a label. Of text for the table, only the first block is sure."""
        under: list[int] = []
        for other in range(place + 1, len(self.blocks) if self.ranks[place] == TEXT else self.ends[place]):
            block, first = self.blocks[other], self.blocks[under[0] if under else other]
            if first.shape == "item" and (block.rank > first.rank or (block.rank == first.rank and self.labels[other])):
                continue
            goes_on = block.shape == first.shape and (block.shape == "item" or not block.apart)
            if self.labels[other] or self.sections[other] or self._is_a_break(other):
                break
            if under and (kind in ("aloud", "pitch") or not goes_on):
                break
            under.append(other)
        return under

    def _section_end(self, place: int) -> int:
        """A section with nothing under it, or one that is only a line, goes on to the next section."""
        block = self.blocks[place]
        if block.shape == "item" or (block.shape == "heading" and not self._is_empty(place)):
            return self.ends[place]
        first = self.blocks[min(place + 1, len(self.blocks) - 1)]
        for other in range(place + 1, len(self.blocks)):
            rank = self.ranks[other]
            if (
                self.sections[other]
                or rank < min(block.rank, first.rank, BOLD)
                or (first.shape == "item" and rank <= TEXT)
            ):
                return other
        return len(self.blocks)

    def _members(self, section: int) -> dict[int, int]:
        """Give a section's members, with where each ends. They are the first that could be one, and its siblings."""
        members: list[int] = []
        place, end, is_people = section + 1, self._section_end(section), self.sections[section] != "scene"
        while place < end:
            block, rank = self.blocks[place], self.ranks[members[0] if members else place]
            if (is_people and labels.says_scene(block)) or self.ranks[place] < min(rank, TEXT):
                break
            is_a_new_list = self.ranks[place] < rank and block.words.endswith(":") and not self.labels[place]
            if is_a_new_list and self.sections[section] not in ("scene", "feature_role", "extras"):
                break  # the table sees a Role at once, and this list may be of what only the Director knows
            is_sibling = self.ranks[place] == rank and not (self.labels[place] or self.sections[place])
            if is_sibling and phrases.starts_a_card(block, is_a_person=is_people):
                members.append(place)
            elif self.ranks[place] == rank and (rank < TEXT or self.sections[place]):
                place = self.ends[place] - 1  # what stands under "Motivations" is no list of people
            place += 1
        nexts = [*members[1:], place]
        return {one: nexts[n] if self.ranks[one] == TEXT else self.ends[one] for n, one in enumerate(members)}

    def _lists_scenes(self, place: int, members: Mapping[int, int]) -> bool:
        """An empty section has no Scenes, and a list under a heading such as "Crime scenes" is only a list."""
        is_a_list = any(self.ranks[member] >= TEXT for member in members)
        return not self._is_empty(place) and (labels.says_only_its_section(self.blocks[place]) or not is_a_list)

    def _is_empty(self, place: int) -> bool:
        """Say whether a heading comes straight after a section, and is not below it."""
        return self.ends[place] == place + 1 and self.ranks[min(place + 1, len(self.blocks) - 1)] < BOLD

    def _people(self, place: int, section: str, members: Mapping[int, int]) -> dict[int, Claim]:
        """The table sees a Role at once, so where the section leaves a doubt, one of them must have a Trump Suit."""
        if section == "perhaps_role" or self._is_empty(place):
            lines = (block.words for member, end in members.items() for block in self.blocks[member:end])
            if not any(one.suit for line in lines for one in phrases.take_abilities(line, TrumpSuits())[0]):
                return {}
        claims = {}
        for member, end in members.items():
            words = self.blocks[member].words
            kind: Kind = "feature_role" if section == "feature_role" else "role"
            if section == "extras" or (kind == "feature_role" and "count" in phrases.read_billing(words).marks):
                kind = "extras"
            claims[member] = Claim(kind, words, end, why=section)
        return claims
