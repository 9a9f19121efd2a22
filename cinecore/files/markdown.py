"""Markdown as people keep it, cut into blocks that keep every word as it was typed.

Headings, tables, code and front matter are markdown-it's to find. Paragraphs and lists go line by line, because text
from a word processor has no blank lines, and CommonMark would run a secret into the line above it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import takewhile
from typing import Literal

from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin

from cinecore.basics.words import one_line, tidy
from cinecore.files.spans import Span, spans_of

# Ranks go on from the six of Markdown's headings. The smaller the rank, the more a block stands out.
BOLD, TEXT, ITEM = 7, 8, 9
WRAPPED = 55  # a line as long as this may have been broken by an editor

Shape = Literal["heading", "text", "item", "quote", "table", "code", "comment", "rule", "property"]

_NOT_TEXT = re.compile(
    r"<style\b(?:(?!<style).)*?</style>|\x1b\[[\d;]*m|^[ \t]*(?:\\(?:page|column)\w*|:+)[ \t]*$", re.S | re.M | re.I
)
_ONLY_LAYOUT = re.compile(r"\s*(?:</?(?:div|center|br)\b[^<>]*>\s*)*")
_RULE_AT_THE_TOP = re.compile(r"\A---+[ \t]*(?=\n(?![\w\"'][^\n]*:))")
# Homebrewery's boxes in both its syntaxes, and comments. None reaches past the start of another of its kind.
_ENCLOSED = re.compile(
    r"""^[ \t]*\{\{(?P<box>[\w-]+)\S*(?P<inside>(?:(?!\{\{).)*?)\}\}[ \t]*$
    | ^[ \t]*<div\ class=.(?P<div>descriptive)[^<>]*>(?P<in_div>(?:(?!<div).)*?)</div>[ \t]*$
    | %%.*?%% | <!--(?:(?!<!--).)*?--> | <details(?:(?!<details).)*?</details>""",
    re.S | re.M | re.X,
)
_QUOTED = re.compile(r"\s*(?:[-*+] +)?\\?> ?(.*)")
_CALLOUT = re.compile(r"\s*\\?\[\\?!([\w -]+)\\?\][-+]?(.*)")
_ITEM = re.compile(
    r"\s*(?:[•·◦▪‣●○■□☐☑➢→\uf0b7\uf0a7]\s*|(?:\\?[-*+–—]|\d{1,3}\\?[.)]|[a-z]\))(?:\s+|$)|-(?=[^\W\d]))"
    r"(?:\\?\[[ xX]\\?\](?:\s+|$))?(.*)"
)
_ROW = re.compile(r"\s*\|(?!\|)")
_CRAMPED_HEADING = re.compile(r"(#{2,6}|#(?=.* ))([A-Z*].*)")
_BOLD = re.compile(r"(\*\*|__)(?:(?!\1).)+(?<![.!?])\1\s*(?::|\([^()]*\))?")
_LABELLED = re.compile(r"\*\*|[^:.,]{1,25}:(?:\s|$)|[A-Z]\S*(?: \S+){0,2} [-–—] ")


@dataclass(frozen=True)
class Block:
    """A heading, a paragraph, an item of a list, or the like."""

    line: int
    shape: Shape
    source: str  # as it was typed
    text: str = ""  # without the marks that give its shape
    rank: int = TEXT
    apart: bool = True  # a blank line stands above it
    box: str = ""  # what a quotation calls itself, such as a callout's type
    caption: str = ""  # a callout's title

    @cached_property
    def inside(self) -> list["Block"]:
        """The blocks of a quotation."""
        return read_blocks(self.text)

    @cached_property
    def spans(self) -> list[Span]:
        """Its runs of words. Of a quotation, only those that are not set apart within it."""
        if self.shape in ("code", "comment", "table", "rule"):
            return [Span(self.text, ("aside",))]
        if self.shape != "quote":
            return spans_of(self.text)
        spans = [Span(self.caption, ("aside",))] if self.caption else []
        for inner in self.inside:
            spans += [Span(inner.source, ("aside",))] if inner.shape == "quote" else [*inner.spans, Span("\n")]
        return spans

    @cached_property
    def words(self) -> str:
        """What would be said in reading it aloud, with a line for each paragraph."""
        spoken = "".join(span.words for span in self.spans if span.is_spoken)
        return "\n".join(filter(None, map(one_line, spoken.split("\n"))))

    @property
    def is_only_words(self) -> bool:
        """Whether `words` loses nothing of it but emphasis."""
        return all(span.is_spoken and not span.address for span in self.spans)

    @property
    def pictures(self) -> list[Span]:
        """The pictures that it names."""
        return [span for span in self.spans if "picture" in span.styles]

    @property
    def rows(self) -> list[list[str]]:
        """The cells of a table, as Markdown."""
        rows: list[list[str]] = []
        for token in _parser().parse(self.text):
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline" and rows:
                rows[-1].append(token.content)
        return rows


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").use(front_matter_plugin)
    return parser.disable(["code", "reference", "inline"])  # people indent what is no code


def read_blocks(text: str) -> list[Block]:
    """Cut Markdown into its blocks. Only markup that is no text is left out, such as a style sheet or a page break."""
    text = _NOT_TEXT.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = _RULE_AT_THE_TOP.sub("", tidy(f".{text}")[1:])  # the full stop keeps the first lines, and so their numbers
    text = re.sub(r"^o\t", "  ◦\t", text, flags=re.M)  # Word's second level of bullets is a letter, with no indent
    lines = [line.rstrip() for line in text.expandtabs(4).split("\n")]
    found = {block.line: block for block in _enclosed("\n".join(lines))}
    rest = list(lines)
    for block in found.values():
        length = block.source.count("\n") + 1
        rest[block.line - 1 : block.line - 1 + length] = [""] * length
    found |= {block.line: block for block in _parsed(rest)}

    blocks: list[Block] = []
    number = 1
    while number <= len(lines):
        block = found.get(number) or _from_line(lines, number)
        apart = number == 1 or not lines[number - 2].strip()
        number += block.source.count("\n") + 1
        if blocks and not apart and _goes_on(blocks[-1], block):
            above = blocks.pop()
            blocks.append(replace(above, source=f"{above.source}\n{block.source}", text=f"{above.text} {block.text}"))
        elif not _ONLY_LAYOUT.fullmatch(block.source):
            blocks.append(replace(block, apart=apart, rank=_rank(block, blocks[-1] if blocks else None)))
    return blocks


def _enclosed(text: str) -> Iterator[Block]:
    """Find the boxes, and the comments of several lines. What shares a line with such a comment goes with it."""
    line, start, end = 1, 0, -1
    for found in _ENCLOSED.finditer(text):
        box = found["box"] or found["div"]
        if found.start() <= end or not (box or "\n" in found[0]):
            continue
        line += text.count("\n", start, found.start())
        start, end = text.rfind("\n", 0, found.start()) + 1, text.find("\n", found.end())
        end = len(text) if end < 0 else end
        if box:
            inside = found["inside"] or found["in_div"] or ""
            yield Block(line, "quote", text[start:end], inside.strip(), box=box)
        else:
            yield Block(line, "comment", text[start:end], text[start:end])


def _parsed(lines: list[str]) -> Iterator[Block]:
    tokens = _parser().parse("\n".join(lines))
    for place, token in enumerate(tokens):
        if token.map is None or _QUOTED.match(lines[token.map[0]]):
            continue
        first, own = token.map[0] + 1, lines[token.map[0] : token.map[1]]
        if token.type == "front_matter":
            for number, line in enumerate(own, first):
                yield Block(number, "property" if line.strip("-.") else "rule", line, line.strip())
        elif token.type == "hr":
            yield Block(first, "rule", own[0])
        elif token.type == "fence":
            yield Block(first, "code", "\n".join(own), token.content.rstrip())
        elif token.type == "table_open":
            table = "\n".join(own[: next((row for row, line in enumerate(own) if "|" not in line), None)])
            yield Block(first, "table", table, table)
        elif token.type == "heading_open":
            text = tokens[place + 1].content
            if token.markup in "-=" and re.search(r"\n|[.!?|]$|: ", text):  # under a sentence, dashes are a rule
                yield Block(token.map[1], "rule", own[-1])
            else:
                yield Block(first, "heading", "\n".join(own), text, int(token.tag[1]))


def _from_line(lines: list[str], number: int) -> Block:
    line = lines[number - 1]
    if _QUOTED.match(line):
        return _quotation(lines, number)
    if _ROW.match(line):  # of a table that markdown-it does not take for one
        table = "\n".join(takewhile(_ROW.match, (lines[place] for place in range(number - 1, len(lines)))))
        return Block(number, "table", table, table)
    if heading := _CRAMPED_HEADING.fullmatch(line):
        return Block(number, "heading", line, heading[2], len(heading[1]))
    if item := _ITEM.fullmatch(line):
        return Block(number, "item", line, item[1].rstrip("\\ "), ITEM)
    return Block(number, "text", line, line.rstrip("\\").strip(), BOLD if _BOLD.fullmatch(line.strip()) else TEXT)


def _quotation(lines: list[str], number: int) -> Block:
    inside: list[str] = []
    for place in range(number - 1, len(lines)):
        quoted = _QUOTED.fullmatch(lines[place])
        if quoted is None or (inside and _CALLOUT.match(quoted[1])):
            break
        inside.append(quoted[1])
    source = "\n".join(lines[number - 1 : number - 1 + len(inside)])
    callout = _CALLOUT.fullmatch(inside[0])
    if callout is None:
        return Block(number, "quote", source, "\n".join(inside))
    title, body = callout[2].strip(), "\n".join(inside[1:]).strip()
    return Block(number, "quote", source, body or title, box=callout[1], caption=title if body else "")


def _indent(block: Block) -> int:
    return len(block.source) - len(block.source.lstrip())


def _rank(block: Block, above: Block | None) -> int:
    """An item ranks by its indent, and so does whatever is indented under one, or a tab further than the line above."""
    under_an_item = above is not None and above.rank >= ITEM and _indent(block) > 1
    in_an_outline = above is not None and above.shape == "text" and _indent(block) >= _indent(above) + 4
    if block.shape == "item" or ((under_an_item or in_an_outline) and block.shape != "heading"):
        return ITEM + _indent(block) // 2
    return block.rank


def _goes_on(above: Block, block: Block) -> bool:
    """Say whether a line is the rest of the one above, which was broken to fit a page."""
    if block.shape != "text" or above.shape not in ("text", "item") or above.rank == BOLD or not block.text:
        return False
    last = above.source.rpartition("\n")[2]
    if _LABELLED.match(block.text) or "//" in last or len(above.text) > 5000:
        return False
    is_long = len(last) >= WRAPPED
    if is_long and above.source != last:  # in a paragraph that is wrapped, a sentence may end with its line
        return True
    if last.endswith(",") or (is_long and re.search(r" [a-z]{1,3}$", last)):
        return is_long or block.text[0].islower()
    return last[-1].isalnum() and block.text[0].islower() and (is_long or _indent(block) > _indent(above))
