"""A game's terms on a phone: all of them on one screen, and each where it stands in the page, to be tapped."""

import re
from collections.abc import Mapping
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import Node, Nodes

Terms = Mapping[str, str]  # what each means, in a sentence or two
_ASKED = "term"  # the choice that holds the term that has been tapped
_ALL = ""
_PLAIN = ("div", "span", "h2")


def crib_button(board: Board) -> None:
    """Draw the button that opens the crib."""
    board.button("?", partial(board.choices.update, {_ASKED: _ALL}), name="How to play", style="ask")


def crib(board: Board, terms: Terms) -> None:
    """Draw the crib over the page, or the one term that has been tapped."""
    asked = board.choices.get(_ASKED)
    if asked != _ALL and asked not in terms:
        return
    with board.box("crib", "How to play", role="dialog"):
        for term in [asked] if asked else terms:
            with board.element("p"):
                board.text(f"{term[0].upper()}{term[1:]}. ", "strong")
                board.text(terms[term])
        board.button("Got it", partial(board.forget, _ASKED), style="primary", key="escape")


def make_tappable(board: Board, nodes: Nodes, terms: Terms) -> None:
    """Turn the first mention of each term in what has been drawn into a button that explains it."""
    left = sorted(terms, key=len, reverse=True)  # so that "hidden ID" is not taken for "ID"

    def go_through(children: Nodes) -> None:
        for place, child in enumerate(children):
            if isinstance(child, str):
                children[place] = _marked(board, child, left)
            elif _is_only_read(child):
                go_through(child.children)

    go_through(nodes)


def _is_only_read(node: Node) -> bool:
    is_a_thing = {"hold", "card", "chips"} & set(node.attributes.get("class", "").split())
    return node.tag in _PLAIN and not is_a_thing


def _marked(board: Board, text: str, left: list[str]) -> str | Node:
    for term in left:
        if found := re.search(rf"(?<!\w){re.escape(term)}s?(?!\w)", text, re.I):
            left.remove(term)
            name = f"What is: {term}"
            board.signal(name, partial(_ask, board, term))
            button = Node("button", {"class": "term", "data-press": name}, [found[0]])
            before, after = (_marked(board, part, left) for part in (text[: found.start()], text[found.end() :]))
            return Node("span", {}, [part for part in (before, button, after) if part])
    return text


def _ask(board: Board, term: str, _: str) -> None:
    board.choices[_ASKED] = term
