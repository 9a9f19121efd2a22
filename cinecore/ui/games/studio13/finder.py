"""Finding one character among hundreds, with a thumb."""

from collections.abc import Callable, Container
from functools import partial

from cinecore.games.studio13.character import Character
from cinecore.games.studio13.state import View
from cinecore.ui.board import Board
from cinecore.words import fold

SHOWN = 18


def chosen(board: Board, choice: str) -> Character | None:
    """Nobody, if another GM has since renamed or removed them."""
    name = board.choices.get(choice)
    return next((one for one in board.view.characters if one.name == name), None) if name else None


def finder(board: Board, pick: Callable[[str], object], picked: Container[str], *, rows: bool = False) -> None:
    view: View = board.view
    with board.box("row nowrap"):
        hint = f"Find among {len(view.characters)}: a name, a player, npc"
        wanted = fold(board.field("", name="Find", hint=hint, live=True, enter="Pick the first"))
        found = _matches(view, wanted)
        nobody = None if wanted and found else "Type the start of a name."
        first = partial(pick, found[0].name if found else "")
        board.button("⏎", first, name="Pick the first", why_not=nobody, forget=["Find"])
    with board.box("row s13-names", "Characters"):
        for one in found[:SHOWN]:
            board.button(
                f"{one.name} · {(one.row or 'out').title()}" if rows else one.name,
                partial(pick, one.name),
                name=f"Pick {one.name}",
                style=f"tiny clip{' s13-npc' * one.npc}{' s13-absent' * bool(one.absence)}",
                tip=", ".join(filter(None, ["NPC" if one.npc else one.player, one.absence])),
                pressed=one.name in picked,
                forget=["Find"],
            )
        if len(found) > SHOWN or not found:
            board.text(f"and {len(found) - SHOWN} more" if found else "Nobody is called that.", "small soft")


def _matches(view: View, wanted: str) -> list[Character]:
    everyone = view.characters
    if wanted:
        words = ((one, fold(f"{one.name} {one.player} {'npc' * one.npc} {one.absence}")) for one in everyone)
        found = [(not text.startswith(wanted), len(one.name), one) for one, text in words if f" {wanted}" in f" {text}"]
        return [one for *_, one in sorted(found, key=lambda hit: hit[:2])]
    # Whoever was in a conflict lately is kept among the few that show.
    lately = {name for result in view.results for name in result.who}
    shown = {one.name for one in sorted(everyone, key=lambda one: one.name not in lately)[:SHOWN]}
    return sorted(everyone, key=lambda one: one.name not in shown)
