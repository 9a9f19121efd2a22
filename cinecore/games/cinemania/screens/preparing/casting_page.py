"""Casting a whole Movie on one sheet, in the place of the Movies page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cinecore.app.board.casting import Sitter, casting_sheet
from cinecore.app.board.fields import Form
from cinecore.app.board.mount import show_plain
from cinecore.app.board.tab import THIS_PAGE
from cinecore.app.server.pictures import address
from cinecore.app.widgets.basics import tab_notes
from cinecore.games.cinemania.movies.casting import looks_of
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.preparing.movie_edits import Row, castable
from cinecore.media.art.figures import figure_with_photo
from cinecore.script.looks.appearance import Chosen, as_typed, read_look

CASTING = "casting"


def show_casting(draft: MovieDraft) -> None:
    """Put the sheet on the page."""
    notes = tab_notes()

    def leave(path: Path) -> None:
        notes.update(movie=path.name, turned=True, unfolded=None)

    def version() -> str:
        return repr([(row["name"], row["look"], row.get("picture")) for row in _everyone(draft)])

    show_plain(CASTING, str(id(draft)), partial(_draw, draft, leave), version)


def _everyone(draft: MovieDraft) -> list[Row]:
    return [*draft.data["roles"], *castable(draft.data)]


def _draw(draft: MovieDraft, leave: Callable[[Path], None], board: Form) -> None:
    def go_back(*, saves: bool) -> None:
        leave(draft.save() if saves and draft.edited else draft.path)
        board.tab.next_page = THIS_PAGE

    def buttons(_: int = 0) -> None:
        board.button("Save", partial(go_back, saves=True), style="primary")
        board.button("Back to the Movie", partial(go_back, saves=False), tip="Your choices stay as unsaved edits")

    def change(row: Row, changes: Chosen) -> None:
        row["look"] = as_typed(read_look(row["look"]) | dict(changes))
        if "photo" in changes and row.get("picture") in draft.media:
            row["picture"] = ""
        draft.keep()

    def sitter(row: Row) -> Sitter:
        look, own = looks.of(role=row["name"]), draft.media.get(row.get("picture", ""))
        about_faces = "for the poster. Whoever plays this Role keeps their own" if "kind" in row else ""
        picture = address(figure_with_photo, look, own)
        return Sitter(row["name"], row["name"], look, picture, partial(change, row), bool(own), about_faces)

    looks = looks_of(draft.data)
    board.element("h1", "heading clip", f"Casting {draft.data['title']}")
    if everyone := _everyone(draft):
        casting_sheet(board, "Faces and costumes", list(map(sitter, everyone)), buttons)
    else:
        board.text("This Movie has nobody in it yet.")
        buttons()
