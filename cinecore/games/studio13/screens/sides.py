"""What a side declares before a roll: a stat, powers and flaws, an edge or a handicap, Drama."""

from fractions import Fraction
from typing import Any

from cinecore.app.board import Board
from cinecore.basics.words import signed
from cinecore.core.state import DIRECTOR
from cinecore.games.studio13 import Side
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.terms import STATS, Stat


def declare(board: Board[View], one: Character, usual: Stat = "action", *, rolls: bool = True) -> Side:
    """Draw what a character can bring to a conflict, and give their Side as it is chosen."""
    who = one.name if rolls else f"{one.name} defending"
    stats: dict[str, str] = {stat: f"{title} {one.stat(stat)}" for stat, title in STATS.items()}
    stat: Any = board.pills(f"{who}: stat", stats, usual, style="pills s13-stats")

    def toggle(label: str, name: str = "", tip: str = "") -> bool:
        return board.toggle(label, name=f"{who}: {name or label}", style="toggle tiny", tip=tip)

    with board.box("row s13-toggles"):
        powers = tuple(p.name for p in one.powers_for(stat) if toggle(f"{p.name} {signed(p.amount)}", f"use {p.name}"))
        edge = override = 0
        if board.viewer is DIRECTOR:
            if toggle("Edge", tip="+1, for a big one only: surprise, from behind"):
                edge += 1
            if toggle("Handicap", tip="−1, for a big one only: blind, tied up"):
                edge -= 1
        drama = rolls and toggle("Drama", tip=f"Spend 1 for {signed(board.view.settings.drama_bonus)} (house rule)")
        if board.choices.get("Override totals"):
            override = board.number("", 0, -20, 20, name=f"{who}: override")
    return Side(by=one.name, stat=stat, powers=powers, edge=edge, drama=drama, override=override)


def declared(board: Board[View], *names: str) -> list[str]:
    """Name the choices that are for one roll only. The stat that a character last acted with stays."""
    starts = tuple(start for name in names for start in (f"{name}: ", f"{name} defending: "))
    kept = [f"{name}: stat" for name in names]
    return [choice for choice in board.choices if choice.startswith(starts) and choice not in kept]


def forget_the_last_phase(board: Board[View]) -> None:
    """Drop what was declared in another phase of a big event, however that go was taken or passed over."""
    view = board.view
    phase = (view.round.number, view.round.phase) if view.round else None
    board.lasting("the big event", (view.night, phase), declared(board, *(one.name for one in view.characters)))


def real_die(board: Board[View]) -> bool:
    """Draw the tick box for rolling a real die."""
    return board.toggle("Real die", board.view.settings.real_die, tip="The app asks which face came up")


def chance(odds: Fraction) -> str:
    """Put a chance into words."""
    if odds == 0:
        return "no chance"
    if odds == 1:
        return "certain"
    return f"{odds} ({float(odds):.0%})"
