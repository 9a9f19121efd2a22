"""The words that an outline gives a meaning: its sections, its labels, and the marks after a name."""

import re
from typing import NamedTuple

from cinecore.words import fold


def _spellings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, typed in words.items() for word in typed.split(", ")}


SECTIONS = _spellings(
    roles="roles, characters, cast, player roles, player characters, pcs, heroes, parts",
    leading="leading, leading roles, leads, lead roles",
    supporting="supporting, supporting roles, supporting cast",
    feature_roles="feature roles, feature role, featured roles, features, npcs, villains, director's characters",
    extras="extras, crowds, mooks",
    scenes="scenes, scene list, storyboard",
)
FIELDS = _spellings(
    title="title",
    genre="genre",
    description="description, pitch, situation, premise, logline, summary, synopsis, read aloud",
    notes="note, notes, secret, secrets, spoiler, spoilers, twist, private, hidden, truth, wants, motive, nb, todo",
    picture="picture, image, poster, cover, portrait, backdrop, photo",
    scene_healing="scene healing, healing",
    trump_suits="suits, trump suits, trumps, chart, suit chart, suits chart, trump suit chart",
    short="short, short name, nickname",
    kind="kind",
    types="type, types, typecast",
    screen_presence="screen presence, presence, sp",
    count="count",
    abilities="abilities, ability, skills",
    cast="cast, present, who, who is there",
    goals="goal, goals, objective, objectives",
    obstacles="obstacle, obstacles, complications, challenges",
    handouts="handout, handouts, hand outs",
)

_LABEL = re.compile(r"([^:]{1,40}?)\s*(?::+(?:\s+|$|(?=[^\W\d]))(.*))?", re.S)
_DASH_FOR_A_COLON = re.compile(r"^((?:\S+ )?notes?|secrets?|spoilers?|gm|dm|short|cast|genre)(?: -+ | ?[–—] ?)", re.I)
_FOR_THE_DIRECTOR = re.compile(r"(for the |for )?(gm|dm|director|private|secret|my)('?s)?( only| eyes only| notes?)?")
# A label in the middle of a line counts after a full stop or a dash, or in brackets: "she passes a note: run" is none.
_SECRET = r"(?:(?:gm|dm|director)(?:['’]?s)?(?: only| notes?)?|notes?|secret(?:ly)?|spoiler|twist) ?:"
_NOTE_WITHIN = re.compile(
    rf"[(\[]{_SECRET}(.*?)(?:[)\]](?!.*[)\]])|$)|(?:(?<=[.!?;)♦♠♥♣\d]) |,| [-–—]|—) ?{_SECRET}(.*)", re.I
)
SCENE_HEADING = re.compile(r"(?i:(?:int|ext)[./]|i/e\b|scene \d+(?:$| ?[.):–—-]))|(?:INT|EXT) ")
_MARKS = {
    "kind": r"(leading|lead|supporting|support)(?: role)?",
    "count": r"[x×] ?(\d+)|(\d+) ?[x×]",
    "screen_presence": r"(?:screen presence|presence|sp)?:? ?(\d+)",
}
_LAST_MARKS = re.compile(r"(.+?) ?(?:[(\[]([^()\[\]]+)[)\]]|(?:,| [-–—]|:(?! \d+$)) ([^,:–—]+)|(?: x|×) ?(\d+))", re.I)


class Label(NamedTuple):
    """The words before a line's colon, or all of a short line, and what follows them."""

    word: str
    value: str
    colon: bool

    @property
    def field(self) -> str | None:
        """The field that it names, if any."""
        return "notes" if _FOR_THE_DIRECTOR.fullmatch(self.word) else FIELDS.get(self.word)


def label_of(text: str) -> Label:
    """Split a line at its label, without the numbers and emoji that decorate one. A line with none has no word."""
    found = _LABEL.fullmatch(_DASH_FOR_A_COLON.sub(r"\1: ", text))
    if found is None:
        return Label("", text, False)
    word = re.sub(r"[^\w']+|[\d_]+", " ", fold(found[1])).strip()
    if found[2] is None:  # "The Roles (pick one)" is a heading too
        word = re.sub(r"[^\w']+|[\d_]+", " ", re.sub(r"(?<=s) \(\D*\)$", "", fold(found[1]))).strip()
    return Label(word.removeprefix("the ") if word.endswith("s") else word, found[2] or "", found[2] is not None)


def without_note(text: str) -> tuple[str, str]:
    """Split a line into its open words, and a note that is labelled within it."""
    found = _NOTE_WITHIN.search(text)
    if found is None:
        return text, ""
    return f"{text[: found.start()].rstrip()}{text[found.end() :]}".strip(), (found[1] or found[2] or "").strip()


def without_marks(text: str) -> tuple[str, dict[str, str]]:
    """Split `Mutineers x6 (4)` or `Jim (leading)` into a name and the fields that its marks give."""
    marks: dict[str, str] = {}
    if first := re.fullmatch(r"(\d+) ?[x×] (.+)", text):
        marks["count"], text = first.groups()
    while len(text) < 200 and (last := _LAST_MARKS.fullmatch(text)):
        found = [_mark(part.strip()) for part in re.split("[,;]", last[2] or last[3] or f"x{last[4]}")]
        if not all(found):
            break
        marks |= dict(filter(None, found))
        text = last[1].rstrip(" ,:–—-")
    return text, marks


def _mark(text: str) -> tuple[str, str] | None:
    for field, pattern in _MARKS.items():
        if found := re.fullmatch(pattern, text, re.I):
            return field, "".join(found.groups(""))
    return None
