"""Slips of the hand that are still good YAML, and so are read as something that was not meant.

Nothing here changes what is read. Each check looks at how one value was typed, and gives a cause with its fix.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import yaml
from pydantic import BaseModel

from cinecore.basics.words import MAX_TEXT, one_line, shortened
from cinecore.files.expected import Expectations, Expected
from cinecore.files.models import Content
from cinecore.files.tree import BULLET, Node, Place, Tree

DUMP_WIDTH = 110  # we break a line that we write at the first space past this
FULL_LINE = 76  # people break theirs near here, whatever word comes next
SHORT_LINE = 30  # nobody wraps a sentence this early

_DASHES = 'start each item with "- ", all indented alike'
_NOTHING = ("none", "n/a", "nil", "null", "nothing", "tbd", "todo")
_GOES_ON = re.compile(r"(and|but|or|nor|then|which|because|unless|though|although)\b")
_LEFT_HANGING = re.compile(r"(,|\b(a|an|the|and|or|of|to|with|for|from|by|his|her|their|is))$")


class _Scalar:
    """One piece of text in a file, with the lines that it was typed on."""

    def __init__(self, node: Node, tree: Tree, expected: Expectations) -> None:
        self.node, self._expected = node, expected
        start, end = node.event.start_mark, node.event.end_mark
        self.text: str = node.event.value
        self.line: int = start.line + 1
        self.rows = tree.rows[start.line : end.line + 1]
        self.next_row = "".join(tree.rows[end.line + 1 : end.line + 2])
        self.after = "".join(self.rows[-1:])[end.column : end.column + 80]
        self.unquoted = not node.event.style and not re.fullmatch("[“„‘].*[”“’]", self.text)

    @cached_property
    def wanted(self) -> Expected:
        return self._expected.at(self.node.place)

    @property
    def shown(self) -> str:
        return f'"{shortened(one_line(self.text), 40)}"'


Typos = Iterator[tuple[int, str]]  # each a line and a cause


def typos(tree: Tree, content: BaseModel) -> Typos:
    """Name what was probably not meant in a file that has been read as `content`."""
    expected = Expectations(content)
    yield from _unused_anchors(tree.nodes)
    for place, cause in keys_with_no_colon(tree).items():
        if isinstance(expected.at(place).value, str | int | list):  # `{Pistol}` is only a name
            yield tree.line(place), cause
    before = None
    for node in tree.nodes:
        if not isinstance(node.event, yaml.ScalarEvent):
            before = None
            continue
        scalar = _Scalar(node, tree, expected)
        if node.is_key:
            yield from _bullet_in_a_key(scalar, expected)
        elif scalar.unquoted:
            for check in (_dropped, _cut_at_a_hash, _run_together, _one_for_many, _key_with_no_space, _thousands):
                yield from check(scalar)
            if before and before.unquoted and node.in_brackets and before.node.place[:-1] == node.place[:-1]:
                yield from _split_at_a_comma(before, scalar)
        else:
            yield from _block_for_a_list(scalar)
        before = None if node.is_key else scalar


def keys_with_no_colon(tree: Tree) -> dict[Place, str]:
    """Find where a comma in `{...}` has cut a value, so that its rest became a key. Give the cause for each."""
    found = {}
    for value, key in pairwise(tree.nodes):
        if key.is_key and key.in_brackets and not value.is_key and isinstance(value.event, yaml.ScalarEvent):
            end = key.event.end_mark
            if ":" not in key.event.value and not re.compile(" *:").match(tree.rows[end.line], end.column):
                rest = shortened(key.event.value, 40)
                found[key.place] = f'"{rest}" is read as a key; inside {{ }}, text holding a comma needs quotes'
    return found


def _unused_anchors(nodes: list[Node]) -> Typos:
    used = {node.event.anchor for node in nodes if isinstance(node.event, yaml.AliasEvent)}
    for event in (node.event for node in nodes):
        if event.anchor and event.anchor not in used:
            cause = f'"&{shortened(event.anchor, 40)}" is left out, as an anchor that nothing uses'
            yield event.start_mark.line + 1, f"{cause}; text that starts with & needs quotes"


def _dropped(scalar: _Scalar) -> Typos:
    if scalar.text in ("null", "~") and scalar.wanted.item:
        yield scalar.line, f"{scalar.shown} means nothing in YAML, and is left out of the list; put it in quotes"


def _cut_at_a_hash(scalar: _Scalar) -> Typos:
    """A comment is set off by spaces, and follows text that is complete. A # in a name or a sentence is not."""
    last = scalar.line + len(scalar.rows) - 1
    label = re.match(r" #[^\s#]| +#\d| # ([A-Z]|\d+\w?) *$", scalar.after)
    if label or (scalar.after.startswith(" # ") and _LEFT_HANGING.search(scalar.text)):
        line, lost = last, scalar.after
    elif scalar.text and not scalar.after and re.match(r" +#\d+ [a-z]", scalar.next_row):
        line, lost = last + 1, scalar.next_row
    else:
        return
    if scalar.wanted.room and (scalar.text or not scalar.wanted.whole_list):
        cause = f'"{shortened(lost.strip(), 40)}" is left out, as a comment'
        yield line, f"{cause}; put text that holds a # in quotes, or set a comment off with more spaces"


def _run_together(scalar: _Scalar) -> Typos:
    if len(scalar.rows) == 1 or not scalar.wanted.room:
        return
    rows = [(line, row.rstrip()) for line, row in enumerate(scalar.rows, scalar.line) if row.strip()]
    for (_, above), (line, row) in pairwise(rows):
        if not _wraps(scalar, above, row.lstrip()):
            if scalar.wanted.whole_list and not scalar.rows[0][: scalar.node.event.start_mark.column].strip():
                line = scalar.line  # the first item lacks its dash too
            if scalar.node.in_brackets:
                fix = "put a comma between items"
            elif scalar.wanted.whole_list or scalar.wanted.item or BULLET.match(row.lstrip()):
                fix = _DASHES
            else:
                fix = "keep it to one line, and give the next a key of its own"
            yield line, f"several lines are read as one, {scalar.shown}; {fix}"
            return


def _wraps(scalar: _Scalar, above: str, below: str) -> bool:
    """Say whether a line reads as the rest of the one above it."""
    if len(above.rpartition(" ")[0]) <= DUMP_WIDTH < len(above):
        return True
    wanted = scalar.wanted
    full = len(above) + len(below.split()[0]) >= FULL_LINE
    if not (wanted.name or wanted.item or wanted.whole_list):  # prose may break anywhere
        return full or not re.match("- [A-Z]", below)
    if BULLET.match(below):
        return full and bool(re.match("[-–—] [a-z]", below)) and scalar.text[0].isupper()
    if wanted.name and wanted.whole_list:
        return False
    if wanted.item and wanted.room == MAX_TEXT and len(above) >= SHORT_LINE:  # a wording of several sentences
        return True
    mid_sentence = below[0].islower() and (wanted.item or not scalar.text[0].islower())
    return full or bool(_LEFT_HANGING.search(above)) or (mid_sentence and len(above) >= SHORT_LINE)


def _one_for_many(scalar: _Scalar) -> Typos:
    """One line stands where a list is expected. That is allowed, but it may have been meant as something else."""
    text = scalar.text
    # A bullet on each of several lines has been named already.
    bullet = BULLET.match(text) and len(scalar.rows) == 1
    if not (bullet or re.search("[,;]", text) or text.lower() in _NOTHING):
        return
    wanted = scalar.wanted
    if not (wanted.whole_list and wanted.room and len(wanted.value) == 1):
        return
    if bullet:
        yield scalar.line, f"{scalar.shown} is read with its bullet; {_DASHES}"
    elif text.lower() in _NOTHING:
        yield scalar.line, f"{scalar.shown} is read as an item of the list; for an empty list, leave it blank"
    elif isinstance(wanted.value[0], str | list | Content) and _is_a_list(text, wanted):
        yield scalar.line, f"{scalar.shown} is read as one item; put [ ] round several, or quotes round one"


def _is_a_list(text: str, wanted: Expected) -> bool:
    first, *rest = parts = [part.strip() for part in re.split(r";|,(?!\d{3})", text) if part.strip()] or [""]
    if not rest or wanted.name:
        return bool(rest)
    if wanted.room == MAX_TEXT or text[-1] in ".!?" or any(map(_GOES_ON.match, rest)):
        return False
    if len(first.split()) > 2 and any(" " not in part or " and " in part for part in rest):  # "Go to Paris, Texas"
        return False
    return len({part[0].isupper() for part in parts}) == 1


def _block_for_a_list(scalar: _Scalar) -> Typos:
    style = scalar.node.event.style
    if style not in ("|", ">"):
        return
    rows = (
        scalar.rows[1:] if scalar.node.event.end_mark.column else scalar.rows[1:-1]
    )  # it may end where the next starts
    if sum(bool(row.strip()) for row in rows) < 2:
        return
    wanted = scalar.wanted
    if wanted.whole_list and len(wanted.value) == 1 and (wanted.name or BULLET.match(scalar.text)):
        yield scalar.line, f"several lines are read as one, {scalar.shown}; drop the {style}, and {_DASHES}"


def _bullet_in_a_key(key: _Scalar, expected: Expectations) -> Typos:
    # A key that the model knows was understood, bullet and all.
    if key.unquoted and BULLET.match(key.text) and expected.at(key.node.place[:-1]).whole_list and not key.wanted.room:
        yield key.line, f"{key.shown} is read with its bullet; {_DASHES}"


def _key_with_no_space(scalar: _Scalar) -> Typos:
    if re.match(r"[^\W\d][\w ]*:[^\s\d]", scalar.text):
        value = scalar.wanted.value
        if isinstance(value[0] if isinstance(value, list) and value else value, Content):
            yield scalar.line, f"all of {scalar.shown} is read as a name; a key needs a space after its colon"


def _thousands(scalar: _Scalar) -> Typos:
    if re.fullmatch(r"[1-9]\d*\.000", scalar.text) and isinstance(scalar.wanted.value, int):
        yield scalar.line, f"{scalar.shown} is read as {scalar.wanted.value}; write a number with digits only"


def _split_at_a_comma(before: _Scalar, scalar: _Scalar) -> Typos:
    if not (before.text and scalar.text):
        return
    word = scalar.text.split()[0] if scalar.text.strip() else ""
    if before.text[-1].isdigit() and re.match(r",\d", before.after):
        cause = "a comma splits a number here; inside [ ], text holding a comma needs quotes"
    elif (
        _GOES_ON.match(word)
        or _left_open(before.text)
        or (before.text[0].isupper() and word.islower() and word not in ("a", "an") and not _two_words(before, scalar))
    ):
        cause = f"a comma splits {before.shown} from {scalar.shown}; if they are one item, put it in quotes"
    else:
        return
    if scalar.wanted.item and scalar.wanted.room:
        yield before.line, cause


def _left_open(text: str) -> bool:
    return (
        text.count("(") > text.count(")")
        or text.count("“") > text.count("”")
        or text.count(' "') > text.count('"') // 2
    )


def _two_words(before: _Scalar, scalar: _Scalar) -> bool:
    """Tell `[Hero, villain]` from a sentence."""
    return scalar.wanted.name and " " not in before.text + scalar.text
