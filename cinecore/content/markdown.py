"""Markdown as people keep it, cut into rows of plain text that know their line.

Blocks are told apart line by line, because text that is pasted from a word processor has no blank lines, and CommonMark
would run it all into one paragraph. The markup inside a line is markdown-it's to read.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal
from urllib.parse import quote, unquote

from cinecore.content.source import Source
from cinecore.content.tree import read_tree
from cinecore.errors import BadFile
from cinecore.words import one_line

MAX_LINES = 10_000
MAX_LINE = 20_000  # characters
# Ranks go on from the six of Markdown's headings. The smaller the rank, the more a row stands out.
BOLD, TEXT, ITEM = 7, 8, 9

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w\"'][^\n]*:)(.*?\n)(?:---|\.\.\.)[ \t]*(?=\n|$)", re.S)
_COMMENT = re.compile(r"%%(.*?)(%%|\Z)|\\?<\\?!\\?--(.*?)(--\\?>|\Z)|<details>(.*?)(</details>|\Z)", re.S)
_REFERENCE = re.compile(r" {0,3}\[([^]^][^]]*)\]: *<?((?:data:|https?:)[^\s>]+|[^\s>]+\.\w{3,4})>? *")
_FENCE = re.compile(r"\s*(?:```+|~~~+)\s*([\w-]*)\s*")
_RULE = re.compile(r"\s*(?:\\?[-*_=—]\s*){3,}|\s*\|[-:| ]+")
_QUOTE = re.compile(r"\s*(?:\\?>\s*)+(?:\\?\[\\?![\w-]+\\?\][-+]?)?(.*)")
_HEADING = re.compile(r"\s*((?:\\?#){1,6})(?:\s+|(?=[A-Z*]))(.*)")
_ITEM = re.compile(
    r"(\s*)(?:[•·◦▪‣●○■□☐☑➢→\uf0b7\uf0a7]\s*|(?:\\?[-*+–—]|\d{1,3}\\?[.)]|[a-z][.)])(?:\s+|$)|-(?=[^\W\d]))"
    r"(?:\\?\[.\\?\](?:\s+|$))?(.*)"
)
_BOLD = re.compile(r"(\*\*|__)(?:(?!\1).)+\1\s*(?::|\(.*\))?")
_WIKI = re.compile(r"(!?)\\?\[\\?\[([^][]+?)\\?\]\\?\]")
_ASIDE = re.compile(r"(?<!:)//+(.*)|\|\|(.+?)\|\||\^\[(.+?)\]|^\[\^\w+\]:(.*)")
_ANCHOR = re.compile(r"\s(?:\{#[^}]*\}|\^[\w-]+|#+)$|\[\^\w+\](?!:)")
_TAG = re.compile(r"</?(?:br|u|b|i|em|strong|span|mark|sup|sub|font|div|p|center|summary)\b[^<>]*>", re.I)


@dataclass(frozen=True)
class Row:
    """One line, or one part of it, without its markup."""

    line: int
    # An aside is a comment of any sort. A problem's text says what was passed over.
    kind: Literal["text", "property", "quote", "aside", "picture", "problem"]
    text: str
    rank: int = TEXT
    indent: int = 0
    apart: bool = False  # a blank line stands above it
    address: str = ""  # a picture's file, or its data


def read_rows(source: Source) -> list[Row]:
    """Cut a Markdown file into rows, or raise BadFile."""
    if source.workbook:
        raise BadFile(source.name, (1, "this is a packed file, such as a Word document; save it as Markdown or text"))
    if source.text.count("\n") > MAX_LINES:
        raise BadFile(source.name, (1, f"the file is longer than {MAX_LINES:,} lines"))
    text = source.text
    rows: list[Row] = []
    if front := _FRONT_MATTER.match(text):
        rows += _properties(source.name, "\n" * text.count("\n", 0, front.start(1)) + front[1])
        text = "\n" * front[0].count("\n") + text[front.end() :]
    text, comments = _without_comments(text)
    rows += _Body(text).rows()
    return sorted([*rows, *comments], key=lambda row: row.line)


def _properties(file: str, text: str) -> Iterator[Row]:
    try:
        tree = read_tree(Source(file, text))
    except BadFile:  # a colon in a title, most likely
        yield from (Row(n, "property", line) for n, line in enumerate(text.split("\n"), 1) if line.strip())
        return
    for key, value in tree.data.items() if isinstance(tree.data, dict) else [("notes", tree.data)]:
        if value:
            yield Row(tree.line((key,)), "property", f"{key}: {_flat(value)}")


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_flat(one)}" for key, one in value.items() if one)
    if isinstance(value, list):
        return ", ".join(map(_flat, value))
    return _WIKI.sub(lambda link: link[2], str(value))


def _without_comments(text: str) -> tuple[str, list[Row]]:
    """Take the comments out, and leave every other line where it was."""
    rows: list[Row] = []
    line, counted_to = 1, 0

    def lift(comment: re.Match[str]) -> str:
        nonlocal line, counted_to
        line, counted_to = line + text.count("\n", counted_to, comment.start()), comment.start()
        words, closed = [group for group in comment.groups() if group is not None]
        rows.append(Row(line, "aside", _TAG.sub(" ", words).strip()))
        if not closed:
            rows.append(Row(line, "problem", "this comment is never closed, so all that follows is read as a note"))
        return "\n" * comment[0].count("\n")

    return _COMMENT.sub(lift, text), rows


class _Body:
    """All that follows the front matter."""

    def __init__(self, text: str) -> None:
        from markdown_it import MarkdownIt

        self._markdown = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
        self._lines = text.expandtabs(4).split("\n")
        # Google Docs keeps each picture's data in a reference at the end.
        found = filter(None, map(_REFERENCE.fullmatch, self._lines))
        self._references = {one[1].upper(): {"href": one[2], "title": ""} for one in found}

    def rows(self) -> Iterator[Row]:
        apart, in_code = True, False
        for number, (line, below) in enumerate(zip(self._lines, [*self._lines[1:], ""], strict=True), 1):
            if fence := _FENCE.fullmatch(line):  # a whole outline comes fenced when it is pasted from a chat
                in_code = fence[1].lower() not in ("", "md", "markdown", "text")
            elif not line.strip() or _REFERENCE.fullmatch(line) or _RULE.fullmatch(line[:MAX_LINE]):
                apart = True
            elif in_code:
                yield Row(number, "problem", "this line of code is passed over")
            elif len(line) > MAX_LINE:
                yield Row(number, "problem", f"this line is longer than {MAX_LINE:,} characters, and is passed over")
            else:
                yield from self._parts(_block(Row(number, "text", line.rstrip(), apart=apart), below))
                apart = False

    def _parts(self, row: Row) -> Iterator[Row]:
        """Give a row's plain words, then its pictures, and then its asides."""
        typed = _ANCHOR.sub("", _TAG.sub(" ", row.text)).rstrip("\\ ")
        asides: list[str] = []
        if row.kind == "text":
            typed, asides = _without_asides(typed, heading=row.rank < TEXT)
        if row.rank == TEXT and _BOLD.fullmatch(typed.strip()):
            row = replace(row, rank=BOLD)
        words, others = self._plain(row, typed)
        if words:
            yield replace(row, text=words)
        yield from others
        for aside in asides:
            words, others = self._plain(Row(row.line, "aside", ""), aside)
            yield from (Row(row.line, "aside", words), *others)

    def _plain(self, row: Row, typed: str) -> tuple[str, list[Row]]:
        words, others, struck = "", [], False
        [inline] = self._markdown.parseInline(_WIKI.sub(_unlinked, typed), {"references": self._references})
        for token in inline.children or []:
            if token.type == "image" and row.kind == "text":
                others.append(
                    replace(row, kind="picture", text=token.content, address=unquote(str(token.attrs["src"])))
                )
            elif token.type == "image":
                others.append(Row(row.line, "problem", "a note cannot hold a picture, so this one is passed over"))
            elif token.type in ("s_open", "s_close"):
                struck = token.type == "s_open"
                others.append(Row(row.line, "problem", "what is struck through is passed over"))
            elif not struck:
                words += token.content
        return one_line(words), others


def _block(row: Row, below: str) -> Row:
    """Tell what sort of line a row is, and take off the marks that say so."""
    if re.fullmatch(r"#[a-z][\w/-]*(?: +#[\w/-]+)*", row.text):
        return replace(row, kind="problem", text="these tags are passed over")
    if quoted := _QUOTE.fullmatch(row.text):
        is_a_callouts_title = "[!" in row.text[: quoted.start(1)].replace("\\", "") and quoted[1].strip()
        title = f"{quoted[1].rstrip(' :.')}:" if is_a_callouts_title and below.lstrip().startswith(">") else ""
        return replace(row, kind="quote", text=title or quoted[1])
    item = _ITEM.fullmatch(row.text)
    if heading := _HEADING.fullmatch(item[2] if item else row.text):
        return replace(row, text=heading[2], rank=heading[1].count("#"))
    if item:
        quoted = _QUOTE.fullmatch(item[2])
        kind: Literal["text", "quote"] = "quote" if quoted else "text"
        return replace(row, kind=kind, text=quoted[1] if quoted else item[2], rank=ITEM, indent=len(item[1]))
    if row.text.lstrip().startswith("|") and not row.text.lstrip().startswith("||"):
        return replace(row, kind="problem", text="this row of a table is passed over; write it as a list")
    # Dashes under a sentence were meant as a rule, whatever Markdown says.
    if re.fullmatch(r"={3,}|-{3,}", below.strip()) and row.apart and not re.search(r"[.!?]$|: ", row.text):
        return replace(row, rank=1 if "=" in below else 2)
    return replace(row, indent=len(row.text) - len(row.text.lstrip()))


def _without_asides(typed: str, *, heading: bool) -> tuple[str, list[str]]:
    asides: list[str] = []

    def lift(aside: re.Match[str]) -> str:
        asides.append("".join(aside.groups("")))
        return ""

    def lift_a_sentence(link: re.Match[str]) -> str:
        # Double brackets are a link in Obsidian, and a note in our dialogue line. No page is named like a sentence.
        sentence = link[2].endswith((".", "!", "?")) or sum(word.islower() for word in link[2].split()) >= 3
        if heading or link[1] or "|" in link[2] or not sentence:
            return link[0]
        asides.append(link[2])
        return ""

    # CommonMark would end a picture's name at a space.
    typed = re.sub(r"(?<=\]\()[^()<>\"]+(?=\))", lambda address: quote(address[0].strip(), safe="%/:"), typed)
    return _WIKI.sub(lift_a_sentence, _ASIDE.sub(lift, typed)), asides


def _unlinked(link: re.Match[str]) -> str:
    """Turn a wiki link into its words, and an embedded file into a picture."""
    target, _, alias = link[2].partition("|")
    if link[1]:
        return f"![]({quote(target.replace(chr(92) + '_', '_').strip())})"
    return alias or re.split("[#/]", target.partition("#^")[0])[-1]
