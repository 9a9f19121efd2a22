"""YAML as plain lists, dicts and text, remembering the line that each came from.

Every scalar stays text, so that a Role called No or 007 keeps its name. The models turn text into numbers.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from cinecore.basics.errors import BadFile
from cinecore.files.models import key_of
from cinecore.files.source import Source

MAX_DEPTH = 20
MAX_VALUES = 50_000  # an alias counts as all that it stands for

Place = tuple[str | int, ...]
BULLET = re.compile(r"[•·◦▪‣●○■–—]|[-*+](?![\d+-])|\d{1,2}[.)] ")  # what people start an item with
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as YAML counts lines
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CURLY_QUOTED = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘]*)’")
_CURLY_VALUE = re.compile(r"(?:(?<=[:,-] )|(?<=[\[{]))(?:[“„]([^“”\n]*)[”“]|‘([^‘\n]*)’)(?= *(?:[,\]}#]|$))", re.M)
_TOO_DEEP = f"lists and keys are nested more than {MAX_DEPTH} deep"
_PLAIN_CAUSES = {
    "mapping values are not allowed": 'text holding a colon needs quotes, as in "2001: A Space Odyssey"',
    "cannot start any token": "text that starts with this character needs quotes, and indents need spaces",
    "unexpected end of stream": "a quote is opened and never closed",
    "expected ',' or": "a bracket is not closed, or text inside it needs quotes",
    "expected key": "this line is not indented like its neighbours, or its text needs quotes",
    "expected '-'": "this line is not indented like the other items of its list",
    "nesting depth": _TOO_DEEP,
    "expected ':'": "a key needs a colon and a space after it",
    "alphabetic or numeric": "text that starts with * or & needs quotes",
}


class Node(NamedTuple):
    """A key or a value as it was typed."""

    place: Place
    event: Any  # the parser's
    in_brackets: bool
    is_key: bool = False


class Tree:
    """A YAML document as plain `data`, with the line of each value."""

    def __init__(self, source: Source, text: str) -> None:
        self._file = source.name
        self._text = text
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._in_brackets = False
        self.rows = _LINE_BREAK.split(f"{text}\n")
        self.nodes: list[Node] = []
        self.data: Any = None
        self.doubts = list(source.doubts)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (data := self._value(event, ())) is not None:
                if self.data is not None:
                    raise self._fault(event, "a second document starts here; keep one to a file")
                self.data = data

    def line(self, place: Place) -> int:
        """Give the line of a value, or else of the nearest thing around it."""
        place = tuple(key_of(step) if isinstance(step, str) else step for step in place)
        return next((self._lines[place[:n]] for n in range(len(place), -1, -1) if place[:n] in self._lines), 1)

    def _value(self, event: Any, place: Place) -> Any:
        self._lines.setdefault(place, _line(event))
        self.nodes.append(Node(place, event, self._in_brackets))
        before = self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, "text that starts with * needs quotes")
            value, size = self._anchors[str(event.anchor)]
            self._count(event, size)
            return value
        self._count(event, 1)
        if len(place) > MAX_DEPTH:
            raise self._fault(event, _TOO_DEEP)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._fault(event, "text that starts with ! needs quotes")
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        else:
            around, self._in_brackets = self._in_brackets, bool(event.flow_style)
            value = self._list(place) if isinstance(event, yaml.SequenceStartEvent) else self._dict(place)
            self._in_brackets = around
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        if event.style:
            return text
        if re.match(r" #\d", self._text[event.end_mark.index : event.end_mark.index + 3]):
            raise self._fault(event, "text holding a # needs quotes, or the rest of it is a comment")
        if text[:1] in ("“", "‘") and not re.search("[”’]", text):
            raise yaml.MarkedYAMLError(problem="unexpected end of stream", problem_mark=event.start_mark)
        if quoted := _CURLY_QUOTED.fullmatch(text):
            return quoted[1] or quoted[2] or ""
        return None if text in ("", "~", "null") else text

    def _list(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            self._lines[(*place, len(items))] = _line(event)
            if (item := self._value(event, (*place, len(items)))) is not None:
                items.append(item)
        return items

    def _dict(self, place: Place) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        seen: set[str] = set()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._fault(event, "a key must be plain text; text in brackets needs quotes")
            key = self._scalar(event) or event.value
            if (plain := key_of(key)) in seen:
                first = "list" if any(key_of(k) == plain and isinstance(v, list) for k, v in pairs.items()) else "one"
                raise self._fault(event, f'"{key}" appears twice, and the first {first} would be lost')
            seen.add(plain)
            self.nodes.append(Node((*place, plain), event, self._in_brackets, is_key=True))
            self._lines[(*place, plain)] = _line(event)
            pairs[key] = self._value(next(self._events), (*place, plain))
        if isinstance(pairs.get("<<"), dict):
            pairs = pairs.pop("<<") | pairs
        return pairs

    def _count(self, event: Any, values: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise self._fault(event, f"the file holds more than {MAX_VALUES:,} values")

    def _fault(self, event: Any, cause: str) -> BadFile:
        return BadFile(self._file, (_line(event), cause))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def read_tree(source: Source) -> Tree:
    """Parse a file's YAML, or raise BadFile with the line and the cause."""
    if source.workbook:
        raise BadFile(source.name, (1, "this is a workbook or another packed file, and YAML is wanted here"))
    if fenced := re.fullmatch(r"(\s*)```\w* *(\n.*\n)```\s*", source.text, re.S):  # pasted from a chat or a README
        source = replace(source, text=fenced[1] + fenced[2])
    try:
        return Tree(source, source.text)
    except yaml.YAMLError as error:
        # Tabs and curly quotes are mended only if every width of tab tells the same story.
        trees = list(_mended(source))
        if trees and all(tree.data == trees[0].data for tree in trees):
            return trees[0]
        raise BadFile(source.name, _explain(error, source.text)) from error


def _mended(source: Source) -> Iterator[Tree]:
    text = _CURLY_VALUE.sub(lambda m: "'{}'".format((m[1] or m[2] or "").replace("'", "''")), source.text)
    for mended in dict.fromkeys(text.expandtabs(width) for width in (2, 4, 8)):
        with suppress(yaml.YAMLError):
            yield Tree(source, mended)


def _explain(error: yaml.YAMLError, text: str) -> tuple[int, str]:
    if not isinstance(error, yaml.MarkedYAMLError):
        odd = re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text)
        return text.count("\n", 0, odd.start() if odd else 0) + 1, "there is a control character in this line"
    problem = error.problem or ""
    unclosed = any(words in problem for words in ("end of stream", "expected ',' or", "expected ':'"))
    mark = (unclosed and error.context_mark) or error.problem_mark
    cause = next((cause for words, cause in _PLAIN_CAUSES.items() if words in problem), problem)
    line = mark.line + 1 if mark else 1
    row = "".join(_LINE_BREAK.split(text)[line - 1 : line]).lstrip()
    if BULLET.match(row) and not row.startswith("- "):
        cause = 'an item of a list starts with a dash and a space, as in "- Butler"'
    return line, cause
