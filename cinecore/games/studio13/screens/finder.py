"""Finding one character among hundreds, with a thumb."""

from collections.abc import Callable, Container
from functools import partial

from cinecore.app.board import Board, classes
from cinecore.app.board.people import face
from cinecore.basics.words import fold, joined
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens.people import person

SHOWN = 18


def chosen(board: Board[View], choice: str) -> Character | None:
    """Give the character that a choice names, or nobody if another GM has since renamed or removed them."""
    name = board.choices.get(choice)
    return next((one for one in board.view.characters if one.name == name), None) if name else None


def finder(board: Board[View], pick: Callable[[str], object], picked: Container[str], *, rows: bool = False) -> None:
    """Draw a search, and a button for each of the first few characters that it finds."""
    view = board.view
    with board.box("row nowrap"):
        hint = f"Find among {len(view.characters)}: a name, a player, npc"
        wanted = fold(board.field("", name="Find", hint=hint, enter="Pick the first"))
        found = _matches(view, wanted)
        nobody = None if wanted and found else "Type the start of a name."
        first = partial(pick, found[0].name if found else "")
        board.button("⏎", first, name="Pick the first", why_not=nobody, forget=["Find"])
    with board.box("row s13-names", "Characters"):
        for one in found[:SHOWN]:
            button = board.button(
                f"{one.name} · {(one.row or 'out').title()}" if rows else one.name,
                partial(pick, one.name),
                name=f"Pick {one.name}",
                style=classes("tiny clip", s13_npc=one.npc, s13_absent=one.absence),
                tip=joined(", ", "NPC" if one.npc else one.player, one.absence),
                pressed=one.name in picked,
                forget=["Find"],
            )
            with button:
                face(board, person(view, one))
        if len(found) > SHOWN or not found:
            board.text(f"and {len(found) - SHOWN} more" if found else "Nobody is called that.", "small soft")


def _matches(view: View, wanted: str) -> list[Character]:
    everyone = view.characters
    if wanted:
        found = [one for one in everyone if f" {wanted}" in f" {_searched(one)}"]
        return sorted(found, key=lambda one: (not _searched(one).startswith(wanted), len(one.name)))
    # Whoever was in a conflict lately is kept among the few that show.
    lately = {name for result in view.results for name in result.who}
    shown = {one.name for one in sorted(everyone, key=lambda one: one.name not in lately)[:SHOWN]}
    return sorted(everyone, key=lambda one: one.name not in shown)


def _searched(one: Character) -> str:
    return fold(joined(" ", one.name, one.player, "npc" if one.npc else "", one.absence))
