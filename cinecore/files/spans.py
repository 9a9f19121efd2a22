"""The markup inside a line of Markdown, as runs of plain words. Nothing in a run can be fetched or run."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt

# What authors write to themselves: comments, spoilers, footnotes, tags, and a whole sentence in double brackets.
_ASIDE = re.compile(
    r"""( %% .*? (?: %% | $ ) | \\?<\\?!\\?-- .*? (?: --\\?> | $ ) | \|\| [^|]+ (?: \|\| | $ ) | (?<![^\s]) // .*
    | \^\[ [^][]* \] | \{\{ [^{}]* \}\} | <details .* | /\*\  .*? (?: \*/ | $ ) | (?<![^\s]) \#[^\W\d][\w/-]+
    | (?<=[.!?]\ ) \[\[ [^][|]* \]\] $
    | (?<!!) \[\[ (?: [^][|]* [.!?] | (?: [^][| ]+ \ ){4} [^][|]* ) \]\] )""",
    re.X,
)
_WIKI_LINK = re.compile(r"(!?)\\?\[\\?\[([^][]+?)\\?\]\\?\]")
_HTML_PICTURE = re.compile(r"""<img\b[^<>]*?\bsrc=["']?([^"' <>]+)[^<>]*>""", re.I)
_LAYOUT = re.compile(
    r"</?(?:a|b|i|u|p|br|em|strong|span|mark|sup|sub|font|div|center|table|tbody|t[rdh])(?:\s[^<>]*)?/?>"
    r"|\s\{#[\w-]+\}$",
    re.I,
)
_PICTURE_ADDRESS = re.compile(r'(?<=\]\()[^()<>"]+(?=\))')
_MARKUP = re.compile(r"[][*_~`\\<>&%|/^{#]")


class Span(NamedTuple):
    """A run of words in one style."""

    words: str
    styles: tuple[str, ...] = ()  # of strong, em, s, code, link, picture and aside
    address: str = ""  # of a link or a picture

    @property
    def is_spoken(self) -> bool:
        """Whether someone who read the line aloud would say it."""
        return not {"s", "picture", "aside"}.intersection(self.styles)


@cache
def parser() -> MarkdownIt:
    """Give the parser for the inside of a line. It reads HTML as text."""
    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def spans_of(text: str) -> list[Span]:
    """Cut a line of Markdown into its runs."""
    if not _MARKUP.search(text):
        return [Span(text)]
    spans = []
    for place, part in enumerate(_ASIDE.split(text)):
        if place % 2:
            spans.append(Span(part, ("aside",)))
        elif part:
            spans += _styled(_as_commonmark(part))
    return spans


def without_asides(text: str) -> str:
    """Take the comments out of a line, and leave the rest as it was typed."""
    return re.sub(" {2,}", " ", _ASIDE.sub("", text)).strip() if _ASIDE.search(text) else text


def _as_commonmark(text: str) -> str:
    text = re.sub("</?(?:del|s)>", "~~", _HTML_PICTURE.sub(r"![](\1)", text))
    text = _LAYOUT.sub(lambda tag: " " if tag[0].lower().startswith(("<br", "</t")) else "", text)
    # CommonMark would end a picture's name at a space.
    text = _PICTURE_ADDRESS.sub(lambda address: quote(address[0].strip(), safe="%/:?&=#"), text)
    return _WIKI_LINK.sub(_wiki_link, text)


def _wiki_link(link: re.Match[str]) -> str:
    target, _, alias = link[2].replace("\\", "").partition("|")
    if link[1]:
        return f"![]({quote(target.strip())})"
    shown = alias or re.split("[#/]", target.partition("#^")[0])[-1]
    return shown if shown == target else f"[{shown}]({quote(target)})"


def _styled(text: str) -> list[Span]:
    spans: list[Span] = []
    styles: list[str] = []
    address = ""
    [inline] = parser().parseInline(text)
    for token in inline.children or []:
        if token.nesting == 1:
            styles.append(token.type.removesuffix("_open"))
            address = unquote(str(token.attrs.get("href", address)))
        elif token.nesting == -1:
            styles.pop()
        elif token.type == "image":
            spans.append(Span(token.content, ("picture",), unquote(str(token.attrs["src"]))))
        elif token.type == "code_inline":
            spans.append(Span(token.content, (*styles, "code")))
        elif token.content:
            spans.append(Span(token.content, tuple(styles), address if "link" in styles else ""))
    return spans
