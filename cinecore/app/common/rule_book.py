"""A game's rules from docs/rules, with a table's own settings filled in."""

import re

from cinecore.app.widgets.basics import plain
from cinecore.basics.words import fold, in_words
from cinecore.core.catalogue import find_game
from cinecore.files import Content
from cinecore.files.paths import app_folder

SETTING = re.compile(r"\*\*([^*]*)\*\*\s+\(`(\w+)`\)")  # **15** (`smite_cost`)


def rule_book(game: str) -> str:
    """Read a game's rules, as Markdown."""
    return (app_folder() / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")


def _as_played(game: str, settings: Content) -> str:
    """Give the rules with the table's own sentences in place of the usual ones."""
    usual, sentences, text = find_game(game).settings(), find_game(game).sentences, rule_book(game)
    marks = {key: f"**{in_words(value)}** (`{key}`)" for key, value in usual}
    own = sentences(settings)
    for about, sentence in sentences(usual).items():
        if written := re.search(r"\s+".join(map(re.escape, sentence.format(**marks).split())), text):
            text = text.replace(written[0], own[about].format(**marks))
    return text


def sections(game: str, settings: Content, search: str = "") -> list[str]:
    """Give the rules' sections in Markdown. With a search, each keeps only the paragraphs with all of its words."""

    def highlighted(found: re.Match[str]) -> str:
        return f":orange-background[**{plain(in_words(getattr(settings, found[2])))}**]"

    text = SETTING.sub(highlighted, _as_played(game, settings))
    text = re.sub(r"\[([^\]]+)\]\((?!https:)[^)]*\)", r"\1", text)  # the other docs are not in the app
    text = re.sub(r"in\s+bold,\s+with\s+a\s+name\s+after\s+it,", "that is highlighted", text)
    found = []
    for section in re.split(r"\n(?=## )", text):
        heading, *paragraphs = section.strip().split("\n\n")
        kept = [p for p in paragraphs if all(word in fold(f"{heading} {p}") for word in fold(search).split())]
        if kept:
            found.append("\n\n".join([heading, *kept]))
    return found
