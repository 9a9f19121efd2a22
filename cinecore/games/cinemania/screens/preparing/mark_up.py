"""The board on which notes are marked up: word for word on the left, and what the table will see on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from cinecore.app.board.fields import Form
from cinecore.basics.words import MAX_NAME, joined, one_line, shortened
from cinecore.games.cinemania.movies.notes.claims import is_a_plain_quotation
from cinecore.games.cinemania.movies.notes.marks import Marks
from cinecore.games.cinemania.movies.notes.shape import LEVELS
from cinecore.games.cinemania.screens.library import genres
from cinecore.games.cinemania.screens.preparing.marked_blocks import blocks
from cinecore.games.cinemania.screens.preparing.markups import Markup
from cinecore.games.cinemania.screens.preparing.table_preview import table_preview

SHELF = "cinemania/movies"


def draw(markup: Markup, shelved: Callable[[Path], None], board: Form) -> None:
    """Draw the whole board. `shelved` is told where the Movie has been put."""
    if not markup.is_open:
        board.heading("These notes are on the shelf now." if markup.shelved else "These notes have been discarded.")
        with board.box("row"):
            board.link("Go to the shelf", SHELF)
        return
    _bar(board, markup, shelved)
    with board.box("marking"):
        with board.box("column own-notes"):
            _all_of_a_kind(board, markup)
            for warning in markup.warnings():
                with board.box("row nowrap doubt", role="status"):
                    board.text(warning, "grow")
                    board.button("Dismiss", partial(markup.dismiss, warning), name=f"Dismiss: {warning}", style="tiny")
            with board.box("panel blocks", "Your notes", tabindex=0):
                blocks(board, markup)
        with board.box("panel for-the-table", "What the table will see", tabindex=0):
            board.heading("What the table will see")
            _title(board, markup)
            _borrowing(board, markup)
            table_preview(board, markup.movie())


def _leave(board: Form, page: str) -> None:
    board.tab.next_page = page


def _bar(board: Form, markup: Markup, shelved: Callable[[Path], None]) -> None:
    def shelve(*, to_play: bool) -> None:
        path = markup.shelve()
        shelved(path)
        query = urlencode({"new": "cinemania", "movie": path.name} if to_play else {"movie": path.name})
        _leave(board, f"{'common/lobby' if to_play else SHELF}?{query}")

    undo, unplayable = markup.next_undo, markup.movie().why_unplayable()
    with board.box("bar"):
        with board.box("row nowrap grow titles"):
            board.heading("Your notes, word for word", "clip")
            board.text("Gold is for the table. Click a line, or select some words, to mark it.", "soft clip")
        why_not = None if undo else "There is nothing to undo."
        label = joined(": ", "Undo", undo)
        board.button(
            label,
            lambda: markup.undo(undo),
            name="Undo",
            style="undo clip",
            key="z",
            tip=undo,
            why_not=why_not,
            repeats=True,
        )
        board.button("Later", lambda: _leave(board, SHELF), tip="Your marks are kept, and the Movies page offers them")
        board.button("Put it on the shelf", lambda: shelve(to_play=False))
        why_not = unplayable and f"It cannot be played yet: {unplayable}."
        board.button("Shelve it and play", lambda: shelve(to_play=True), style="primary", why_not=why_not)


def _setting(board: Form, markup: Markup, label: str, change: dict[str, Any], *, on: bool, tip: str = "") -> None:
    """Draw a switch that changes some of the marks."""

    def press() -> None:
        markup.mark(label, lambda marks: marks.model_copy(update=change))

    board.button(label, press, name=label, style="toggle tiny", tip=tip, pressed=on)


def _all_of_a_kind(board: Form, markup: Markup) -> None:
    marks, movie, shape = markup.marks, markup.marked.reading.content, markup.document.shape
    is_open_to: dict[str, tuple[str, bool]] = {
        "quotations": ("My quotations are read aloud", any(map(is_a_plain_quotation, shape.blocks))),
        "first_paragraphs": ("Each Scene's first paragraph is read aloud", any(one.notes for one in movie.scenes)),
        "first_sentences": ("Each Role's first sentence is its description", any(one.notes for one in movie.roles)),
    }
    with board.box("row", "All of a kind"):
        for field, (label, applies) in is_open_to.items():
            if applies or getattr(marks, field):
                _setting(board, markup, label, {field: not getattr(marks, field)}, on=getattr(marks, field))
    _levels(board, markup, marks)


def _levels(board: Form, markup: Markup, marks: Marks) -> None:
    """Offer each rank of heading as the Scenes, unless its headings are the Scenes already by their own words."""
    shape, taken = markup.document.shape, markup.marked.taken
    offers = {}
    for level in LEVELS:
        kinds = ("scene",) if level == marks.level else ("note", "scene")
        places = [place for place in shape.headings_at(level, {}) if taken[place].kind in kinds]
        if level == marks.level or sum(taken[place].kind == "note" for place in places) > 1:
            offers[level] = [shape.blocks[place].words for place in places]
    if not offers:
        return
    with board.box("row", "Which headings are the Scenes"):
        board.text("These headings are the Scenes:", "soft")
        for level, headings in offers.items():
            label = f"{shortened(', '.join(headings), 34)} ({len(headings)})"
            change = {"level": -1 if level == marks.level else level}
            _setting(board, markup, label, change, on=level == marks.level, tip=shortened(" · ".join(headings), 600))


def _title(board: Form, markup: Markup) -> None:
    def keep(typed: str) -> None:
        title = one_line(typed)[:MAX_NAME].strip()
        markup.mark("The title", lambda marks: marks.model_copy(update={"title": title}))

    with board.box("row"):
        board.saved_field("Title", markup.movie().title, keep, name="Title of the Movie")


def _borrowing(board: Form, markup: Markup) -> None:
    borrowed = markup.marks.borrowed
    if markup.marked.reading.content.roles and not borrowed:
        return
    with board.box("column borrowing", "Borrow Roles"):
        board.text("The players need Roles to bid for. Mark some in your notes, or borrow five of ours:")
        with board.box("row"):
            for genre in genres():
                on = genre.title in borrowed
                now = tuple(other for other in borrowed if other != genre.title) if on else (*borrowed, genre.title)
                tip = ", ".join(role.name for role in genre.roles)
                _setting(board, markup, genre.title, {"borrowed": now}, on=on, tip=tip)
