"""One character's sheet, and the props department's ledger."""

from datetime import date
from functools import partial
from typing import Any

from cinecore.app.board import Board, boom_mic, member_arrives, top_bar
from cinecore.app.board.parts import short_name_field
from cinecore.app.board.people import on_set
from cinecore.basics.words import counted, fold, joined
from cinecore.games.studio13 import (
    Comeback,
    Death,
    EditSheets,
    HandBack,
    Join,
    Leave,
    Lend,
    Override,
    Remove,
    Return,
    Settle,
    SpendExperience,
)
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.experience import awards_ahead, day_in_words
from cinecore.games.studio13.rules.roster import CharacterSheet
from cinecore.games.studio13.rules.state import Loan
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens import nametags
from cinecore.games.studio13.screens.finder import chosen, finder
from cinecore.games.studio13.screens.people import company, scene_heading
from cinecore.games.studio13.screens.roster import ask_about_experience
from cinecore.games.studio13.terms import STATS

LOANS_SHOWN = 20
TEXTS = {"player": "Who plays them", "powers": "Stunts (+2 Action); Fast talk (+1)", "flaws": "Vain (-1 Romance)"}
NUMBERS = {"determination": "Determination", "drama": "Drama", "experience": "Experience"}


def sheets(board: Board[View]) -> None:
    """Draw one character's sheet, with the panels that change it."""
    view = board.view
    title = f"{counted(len(view.players), 'player')} and {counted(len(view.npcs), 'NPC')}"
    with top_bar(board, title, secrets=False):
        boom_mic(board)
    ask_about_experience(board)
    one = chosen(board, "character") or next(iter(view.characters), None)
    if one:
        finder(board, lambda name: board.choices.update(character=name), [one.name])
        with board.box("s13-sides"):
            with board.box("seat", one.name):
                nametags.nametag(board, one)
                nametags.sheet(board, one)
                nametags.drama(board, one)
            with board.box("panel"):
                PANELS[board.pills("Panel", list(PANELS), style="tabs")](board, one)
        _gallery(board, one)

    else:
        with on_set(board, scene_heading(board), "idle"):
            board.heading("Nobody is here yet. Add a name, or import a roster.")
    with board.box("row bottom"):
        board.name("Newcomer", hint="a name", enter="Add a player")
        board.submit("Add a player", "Newcomer", lambda name: partial(_add, board, Join(name=name)))
        board.submit("Add an NPC", "Newcomer", lambda name: partial(_add, board, Join(name=name, npc=True)))
        member_arrives(board, lambda name: Join(name=name))


def _gallery(board: Board[View], one: Character) -> None:
    """Whoever is chosen stands among their neighbours on the roster."""
    everyone = board.view.characters
    first = max(0, min(everyone.index(one) - nametags.MOST_BACKSTAGE // 2, len(everyone) - nametags.MOST_BACKSTAGE))
    with on_set(board, scene_heading(board), "s13-set s13-gallery"):
        neighbours = everyone[first : first + nametags.MOST_BACKSTAGE]
        company(board, neighbours, up=one.name, pick=lambda name: board.choices.update(character=name))


def _add(board: Board[View], join: Join) -> None:
    board.table.play(join)
    board.choices.update(character=join.name, Panel="Edit")


def _edit(board: Board[View], one: Character) -> None:
    was, cells = CharacterSheet.of(one).cells(), dict[str, Any]()
    names = {field: f"{one.name}'s {field} on the sheet" for field in (*STATS, *TEXTS)}
    with board.box("row bottom"):
        for stat, title in STATS.items():
            cells[stat] = board.number(title, was[stat], 1, 5, name=names[stat])
    for field, hint in TEXTS.items():
        with board.box("row"):
            cells[field] = board.field(field.title(), name=names[field], default=was[field], hint=hint)
    changes = {field: cell for field, cell in cells.items() if names[field] in board.choices and cell != was[field]}
    with board.box("row"):
        edit = EditSheets(changes={one.name: changes} if changes else {})
        board.button("Save the sheet", edit, style="primary", forget=names.values())
    with board.box("row"):
        short_name_field(board, board.person(one.name))


def _notes(board: Board[View], one: Character) -> None:
    for note in (one.notes or "").splitlines():
        board.text(note)
    with board.box("row bottom"):
        note = board.field("Note", name=f"Note on {one.name}", hint="for the GMs alone", enter="Add the note")
        add = EditSheets(changes={one.name: {"notes": joined("\n", one.notes, note)}} if note else {})
        board.button("Add the note", add, forget=[f"Note on {one.name}"])
    board.text("No phone, nametag or script shows these. Reword or remove them under Edit all.", "soft")


def _props(board: Board[View], one: Character) -> None:
    with board.box("row bottom"):
        board.name("Prop", hint="a rubber sword", enter="Lend")
        board.submit("Lend", "Prop", lambda prop: Lend(prop=prop, to=one.name))
    loans = [loan for loan in board.view.loans if loan.to == one.name]
    for loan in loans[-LOANS_SHOWN:]:
        _loan(board, loan, loan.prop)
    if not loans:
        rule = (
            "Characters have no money. They borrow from the props department, and answer for what is lost or damaged."
        )
        board.text(f"{one.name} has borrowed nothing. {rule}", "soft")


def _loan(board: Board[View], loan: Loan, words: str) -> None:
    with board.box("row s13-deed"):
        board.text(words, "grow")
        if loan.fate == "out":
            fates: dict[str, Any] = {"Returned": "whole", "Damaged": "damaged", "Lost": "lost"}
            for label, fate in fates.items():
                board.button(label, HandBack(prop=loan.prop, fate=fate), name=f"{label}: {loan.prop}", style="tiny")
        else:
            board.text(loan.fate, "tag bad")
            board.button("Answered for", Settle(prop=loan.prop), name=f"Answered for: {loan.prop}", style="tiny")


def _experience(board: Board[View], one: Character) -> None:
    due: date | None = next(awards_ahead(board.view), None)
    coming = f"The next award is on {day_in_words(due)}." if due else "Date the chronicle to start the awards."
    board.text(f"{one.experience} experience. {coming}")
    with board.box("row bottom"):
        amount = board.number("Spend", 1, 1, 999)
        reason = board.field("On", hint="a reason", enter="Spend experience")
        spend = SpendExperience(by=one.name, experience=amount, reason=reason)
        board.button("Spend experience", spend, forget=["Spend", "On"])


def _fate(board: Board[View], one: Character) -> None:
    with board.box("row bottom"):
        how = board.field("How it happens", hint="for the script")
        if one.dead:
            board.button("Returns from the dead", Comeback(name=one.name, how=how), forget=["How it happens"])
        else:
            board.button("Dies", Death(name=one.name, how=how), forget=["How it happens"])
    with board.box("row bottom"):
        board.name("New name", enter="Rename")

        def rename(to: str) -> None:
            board.table.play(EditSheets(changes={one.name: {"name": to}}))
            board.choices["character"] = to

        board.submit("Rename", "New name", lambda to: partial(rename, to))
    with board.box("row"):
        if one.away:
            board.button("Is back", Return(name=one.name))
        else:
            board.button("Leaves for the night", Leave(name=one.name))
        board.button("Strike from the roster", Remove(name=one.name))


def _override(board: Board[View], one: Character) -> None:
    with board.box("row bottom"):
        numbers = NUMBERS | {str(stat): title for stat, title in STATS.items()}
        number: Any = board.select("Number", numbers)
        field = f"{one.name}'s {numbers[number]}"
        value = board.number("Set to", getattr(one, f"{number}_left", getattr(one, number)), 0, 9999, name=field)
        board.button("Override", Override(name=one.name, number=number, value=value), style="primary", forget=[field])
    board.text("A GM has the last word on any number. The log shows it as an override.", "soft")


PANELS = {
    "Props": _props,
    "Edit": _edit,
    "Notes": _notes,
    "Experience": _experience,
    "Fate": _fate,
    "Override": _override,
}


def ledger(board: Board[View]) -> None:
    """Draw the props that are out, lost or damaged, with a search."""
    view = board.view
    out = sum(loan.fate == "out" for loan in view.loans)
    top_bar(board, f"{counted(out, 'prop')} out, {len(view.loans) - out} lost or damaged", secrets=False)
    with board.box("row"):
        wanted = fold(board.field("", name="Find", hint="Find a prop or a borrower"))
    found = [
        loan for loan in reversed(view.loans) if not wanted or wanted in fold(f"{loan.prop} {loan.to} {loan.fate}")
    ]
    for loan in found[:LOANS_SHOWN]:
        _loan(board, loan, f"{loan.prop} · {loan.to}")
    more = len(found) - LOANS_SHOWN
    board.text(f"and {more} more" if more > 0 else "Lend a prop from a character's sheet.", "soft")
