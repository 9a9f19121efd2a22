"""What the words of one block say that it is: a label, a section or a Scene. The words are in words.yaml."""

import re
from pathlib import Path
from typing import NamedTuple, get_args

from cinecore.basics.words import fold
from cinecore.files import Content, load
from cinecore.files.markdown import TEXT, Block
from cinecore.games.cinemania.movies.notes.marks import Kind


class Words(Content):
    """The words that have a meaning in notes. The file says what each list is for."""

    sections: dict[str, list[str]]
    section_words: dict[str, list[str]]
    scene_words: list[str]
    part_words: list[str]
    labels: dict[str, list[str]]
    aloud_boxes: list[str]
    conditions: list[str]
    secrets: list[str]
    background: list[str]


class Label(NamedTuple):
    """What a block's first words call it, and the words that follow them."""

    meaning: str  # a key of `labels`, or "note" for a secret
    value: str
    several: bool = False  # the label is a plural

    @property
    def kind(self) -> Kind:
        """What it makes of its block."""
        meaning = "aloud" if self.meaning == "description" else self.meaning
        return next((kind for kind in get_args(Kind) if kind == meaning), "field")


WORDS = load(Words, Path(__file__).with_name("words.yaml"))
_SECTIONS, _SECTION_WORDS, _LABELS = (
    {word: meaning for meaning, words in group.items() for word in words}
    for group in (WORDS.sections, WORDS.section_words, WORDS.labels)
)
_LABEL = re.compile(r"([^:\n]{1,40}?)\s*(:+|\s[-–—]\s|[–—]|\n|$)\s*(.*)", re.S)
_SLUGLINE = re.compile(r"(?i:(?:int|ext)[./]|i/e\b)|(?:INT|EXT) (?=[A-Z]{2})")
_THEN_A_NUMBER = r"(?: #?(\d+[a-z]?|[ivx]+|one|two|three|four|five|six)\b(?:\s*[.):–—-]+\s*|$| (?=(?-i:[A-Z])))|: +)"
_SCENE = re.compile(rf"\W*(?:{'|'.join(WORDS.scene_words)}){_THEN_A_NUMBER}", re.I)
_PART = re.compile(rf"\W*(?:{'|'.join(WORDS.part_words)}){_THEN_A_NUMBER}", re.I)
_NUMBER = re.compile(r"\W*([A-Z]?\d+)[a-z]?(?:[.):]| [-–—]) +")
_SECRET_LABEL = (
    rf"(?:the |\w+['’]s )?(?:{'|'.join(WORDS.secrets)})(?:['’]s)?(?: only\b|(?: notes?| to self)?(?: ?:| [-–—] ))"
)
# In brackets a secret lasts until they close, and otherwise to the end of its paragraph.
_SECRET = re.compile(
    rf" ?[(\[]{_SECRET_LABEL}.*?(?:[)\]](?![^\n(\[]*[)\]])|$)|(?:^|(?<=[.!?;)]) |, | [-–—] ){_SECRET_LABEL}.*",
    re.I | re.M,
)


def _plain(words: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", fold(words[:200])))


def label_of(block: Block) -> Label | None:
    """Give a block's label, if it has one that we know."""
    if block.box:
        return Label("aloud" if _plain(block.box) in WORDS.aloud_boxes else "note", block.words)
    found = _LABEL.fullmatch(block.words)
    if found is None:
        return None
    word, has_a_colon = _plain(found[1]), ":" in found[2]
    meaning = _LABELS.get(word)
    is_short = len(word.split()) <= 3 and not re.search(r"[.,;!?(\[]", found[1])
    is_a_label = has_a_colon or word.endswith(" only") or word in ("secret", "secrets")
    if is_a_label and is_short and word.removesuffix(" only").rpartition(" ")[2] in WORDS.secrets:
        return Label("note", found[3])
    if meaning is None or (block.shape == "quote" and meaning not in ("aloud", "handout")):
        return None
    if block.shape == "property" and meaning == "description":
        return None  # in front matter it sums the page up, for its author
    if not has_a_colon and meaning not in ("aloud", "goal", "obstacle", "clue", "handout", "ability", "trump_suits"):
        return None  # under the heading "Description", say, an author may tell the whole plot
    return Label(meaning, found[3].strip("\"'|>-") if block.shape == "property" else found[3], word.endswith("s"))


def section_of(block: Block) -> str | None:
    """Say which kind of section a block opens, if it does."""
    if block.shape not in ("heading", "text", "item") or re.search(r"[.!?]$|:.", block.words):
        return None
    words = _plain(re.sub(r"\(.*\)$", "", block.words[:200])).removeprefix("the ")
    longest = 4 if block.rank < TEXT or block.words.endswith(":") else 1
    if words in _SECTIONS or len(words.split()) > longest or says_scene(block):
        return _SECTIONS.get(words)
    return next(filter(None, map(_SECTION_WORDS.get, words.split())), None)


def says_only_its_section(block: Block) -> bool:
    """Say whether a section's heading has no words of the author's own, as "Potential scenes" has."""
    return " " not in block.words or _plain(block.words) in _SECTIONS


def is_background(name: str) -> bool:
    """Say whether a heading is about the story and not in it, as "Summary" and "GM notes" are but "Map room" is not."""
    words = _plain(name).removeprefix("the ").split() or [""]
    is_known = words[-1] in (*WORDS.background, *_LABELS)
    return words[0] == "appendix" or (is_known and (len(words) == 1 or (len(words) < 4 and words[-1][-1] in "sy")))


def says_scene(block: Block) -> bool:
    """Say whether a block is a Scene's heading by its own words, as "Scene 2" and "INT. CELLAR" are."""
    if block.shape not in ("heading", "text", "item") or (block.rank >= TEXT and block.words.endswith((".", "!", "?"))):
        return False
    return is_slugline(block.words) or bool(_SCENE.match(block.words))


def is_slugline(heading: str) -> bool:
    """Say whether a heading is written as a screenplay's is."""
    return bool(_SLUGLINE.match(heading))


def is_numbered(heading: str) -> bool:
    """Say whether a heading is one of a series, as "Act II" and "3. The crypt" are."""
    return bool(_NUMBER.match(heading) or _PART.match(heading))


def without_number(heading: str) -> tuple[str, str]:
    """Split "Scene 2 - The mill" or "2. The mill" into its heading and its number. A mere number stays as it is."""
    found = _SCENE.match(heading) or _NUMBER.match(heading)
    if found and heading[found.end() :]:
        return heading[found.end() :], found[1] or ""
    return heading, ""


def is_a_condition(words: str) -> bool:
    """Say whether some words make what follows them depend on something, as "If they open the chest:" does."""
    last_sentence = re.split(r"[.!?] ", words)[-1]
    return f"{_plain(last_sentence)} ".startswith(tuple(f"{word} " for word in WORDS.conditions))


def without_secrets(words: str) -> str:
    """Take out of some words whatever is labelled as a secret within them."""
    return _SECRET.sub("", words).strip()


def without_directions(words: str) -> str:
    """Take out of words to be read aloud their secrets, and whatever is in square brackets, as "[pause]" is."""
    return re.sub(r" ?\[[^][]*\]", "", without_secrets(words)).strip()


def mentions_a_secret(words: str) -> bool:
    """Say whether some words have one such as "secretly" among them."""
    return any(word in WORDS.secrets for word in _plain(words).split())
