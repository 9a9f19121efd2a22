"""A character's nametag, and marking it."""

from collections.abc import Sequence

from cinecore.app.board import Board
from cinecore.app.board.people import Pick, on_set, portrait
from cinecore.core.state import DIRECTOR
from cinecore.games.studio13 import MarkDamage, SpendDrama, Wipe
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens.finder import chosen, finder
from cinecore.games.studio13.screens.people import company, mood, person, scene_heading
from cinecore.games.studio13.terms import STATS

MOST_BACKSTAGE = 8


def nametag(board: Board[View], one: Character) -> None:
    """Draw a character's face, name and pools. A GM can mark damage on it."""
    with board.box("with-face"):
        portrait(board, person(board.view, one), mood(one))
        with board.box("column"):
            with board.box("row s13-tag"):
                board.text(one.name, "display s13-name")
                board.text("NPC" if one.npc else one.player, "soft")
                if one.absence:
                    board.text(one.absence, "tag bad")
            _pools(board, one)


def _pools(board: Board[View], one: Character) -> None:
    with board.box("row s13-pools"):
        with board.box("row nowrap"):
            board.text("Determination", "label")
            if board.viewer is DIRECTOR:
                for sign, damage, verb in (("−", 1, "takes"), ("+", -1, "shakes off")):
                    mark = MarkDamage(to=one.name, damage=damage)
                    board.button(sign, mark, name=f"{one.name} {verb} 1 damage", style="tiny", repeats=True)
            left = one.determination_left
            board.chips(left, "red", room=one.determination, label=f"{one.name}: {left} Determination")
        with board.box("row nowrap"):
            board.text("Drama", "label")
            board.chips(one.drama_left, "gold", room=one.drama, label=f"{one.name}: {one.drama_left} Drama")


def sheet(board: Board[View], one: Character) -> None:
    """Draw a character's stats, powers and flaws."""
    with board.box("s13-stats s13-sheet"):
        for stat, title in STATS.items():
            with board.box("column"):
                board.text(title, "label")
                board.text(one.stat(stat), "display")
    for title, powers in (("Powers", one.powers), ("Flaws", one.flaws)):
        if powers:
            board.text(f"{title}: {', '.join(map(str, powers))}")


def drama(board: Board[View], one: Character) -> None:
    """Draw the field for spending Drama, and for a GM the button that wipes the nametag."""
    with board.box("row"):
        reason = board.field("", name="Drama for", hint="Spend Drama on…", enter="Spend Drama")
        board.button("Spend Drama", SpendDrama(by=one.name, reason=reason), forget=["Drama for"])
        if board.viewer is DIRECTOR:
            board.button("Wipe", Wipe(name=one.name), name=f"Wipe {one.name}'s nametag", tip="Restore both pools")


def marking(board: Board[View]) -> None:
    """Draw the panel of a GM who is only marking nametags."""
    one = chosen(board, "character")
    finder(board, lambda name: board.choices.update(character=name), [one.name] if one else [])
    if one:
        with board.box("seat", one.name):
            nametag(board, one)
            drama(board, one)
    backstage(board, [one] if one else [], lambda name: board.choices.update(character=name))


def backstage(board: Board[View], picked: Sequence[Character], pick: Pick | None = None) -> None:
    """Fill the room that is left with the set: those who are picked, or else some of the cast."""
    here = [one for one in board.view.characters if not one.absence]
    with on_set(board, scene_heading(board), "s13-set"):
        company(board, picked or here[:MOST_BACKSTAGE], pick=None if picked else pick)
