"""The Conflicts page: who against whom, the odds, the roll, and what to mark."""

from functools import partial
from typing import NamedTuple

from cinecore.app.board import Board, classes, live_screen, next_game_link, premiere_link, top_bar
from cinecore.basics.words import joined
from cinecore.core.game import Move
from cinecore.games.studio13 import (
    Agree,
    Attempt,
    CollateralDamage,
    Contest,
    Crossed,
    NewNight,
    NewScene,
    Plain,
    Race,
    Side,
    Wipe,
)
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.state import Result
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens import nametags, results
from cinecore.games.studio13.screens.finder import chosen, finder
from cinecore.games.studio13.screens.people import is_between_nights, nobody_yet
from cinecore.games.studio13.screens.sides import chance, declare, declared, real_die

KINDS = {
    "Plain": "One tries, and rolls against the other's stat or a difficulty.",
    "Pure defence": "The same, but the other does nothing except protect themself.",
    "Contest": "Both roll, for something that only one can have.",
    "Race": "Both roll against a difficulty, and both may succeed.",
    "Crossed": "Each tries something on the other at the same instant.",
}
HABITS = (
    "Be decent to the other players, whatever your character is like. What everyone agrees on needs no roll. "
    "Build on what others offer; if you must say no, offer something else. It is only a game."
)


class Ready(NamedTuple):
    """A conflict that only needs its roll."""

    move: Move
    odds: str  # in words


def draw(board: Board[View]) -> None:
    """Draw a GM's screen for conflicts."""
    view = board.view
    results.move_on(board)
    if is_between_nights(view):
        with top_bar(board, f"That's a wrap on night {view.night - 1}", secrets=False):
            premiere_link(board, "primary")
            next_game_link(board)
    else:
        top_bar(board, joined(" · ", f"Night {view.night}", view.scene), secrets=False)
    with live_screen(board):
        panels = {"Conflict": _conflict, "Nametags": nametags.marking, "Scene and wrap": _scene}
        if view.characters:
            panels[board.pills("Panel", list(panels), style="tabs")](board)
        else:
            nobody_yet(board)


def _pick(board: Board[View], name: str) -> None:
    """The first tap is whoever starts it, and later ones the other side. After a roll, a tap starts afresh."""
    first, second = board.choices.get("first"), board.choices.get("second")
    if not (first and board.choices.get("picking")):
        board.choices.update(first=name, second=None, picking=True)
    elif name == first:
        board.forget("first", "second", "picking")
    else:
        board.choices["second"] = None if name == second else name
    # What was declared for someone goes with them.
    still_picked = board.choices.get("first"), board.choices.get("second")
    board.forget(*declared(board, *(one for one in (first, second) if one and one not in still_picked)))


def _conflict(board: Board[View]) -> None:
    first, second = chosen(board, "first"), chosen(board, "second")
    who = tuple(one.name for one in (first, second) if one)
    keep = partial(results.keep_as_own, board, who)
    with board.box("row nowrap"):
        words = board.choices.get("Words", "")[:500]
        done = ["first", "second", "picking", "Words", *declared(board, *who)]
        agree = Agree(who=who, what=words)
        board.button("Agreed, no roll", agree, style="strong s13-agreed", key="a", forget=done, after=keep)
        is_for_a_prize = board.choices.get("Kind") in ("Contest", "Race")
        hint = "What they both want, such as “the script”" if is_for_a_prize else "Tries to… or what is agreed"
        words = board.field("", name="Words", hint=hint)
    settled = second and board.choices.get("picking") and not board.choices.get("Find")
    with board.box(classes("column", s13_settled=settled)):
        finder(board, partial(_pick, board), who)
    kind = board.pills("Kind", list(KINDS), tips=KINDS, style="pills s13-kinds")
    roll = None
    with board.box("s13-sides"):
        if first and kind in ("Plain", "Pure defence"):
            roll = _plain(board, first, second, words, pure=kind == "Pure defence")
        elif first and second and kind == "Crossed":
            roll = _crossed(board, first, second, words)
        elif first and second:
            roll = _both_roll(board, first, second, words, race=kind == "Race")
        else:
            board.text(f"Tap the other side. {KINDS[kind]}" if first else f"Tap whoever starts it. {HABITS}", "soft")
    nametags.backstage(board, [first, second] if first and second else [], partial(_pick, board))
    with board.box("panel s13-results"):
        mine = results.own(board)
        _collateral(board, [mine, *results.meanwhile(board, mine)], words)
        # Last, so that it stays under the thumb however long the results are.
        with board.box("column s13-roll"):
            results.result(board, mine)
            with board.box("row nowrap"):
                spent = ["picking", "Words", *declared(board, *who)]
                move, odds = roll or Ready(Agree(), "")
                unready = None if roll else "Pick both sides first."
                board.button("Roll", move, style="primary large", key="d", why_not=unready, forget=spent, after=keep)
                board.text(odds, "grow s13-odds")
                real_die(board)


def _collateral(board: Board[View], shown: list[Result | None], words: str) -> None:
    with board.box("row"):
        for name in dict.fromkeys(name for result in shown if result for name in result.failed):
            collateral = CollateralDamage(by=name, what=words)
            if not board.table.why_not(collateral):  # they may have succeeded since
                tip = "Type what happens above, if you like"
                board.button(f"Collateral Damage: {name}", collateral, style="tiny clip", tip=tip, forget=["Words"])


def _real(board: Board[View]) -> bool | None:
    return board.choices.get("Real die")


def _attack(board: Board[View], side: Side) -> bool:
    label = f"An attack: {board.view.settings.damage} damage"
    return board.toggle(label, name=f"{side.by}: attack", style="toggle tiny")


def _plain(board: Board[View], first: Character, second: Character | None, words: str, *, pure: bool) -> Ready:
    with board.box("seat up", first.name):
        nametags.nametag(board, first)
        side = declare(board, first)
        attack = bool(second) and _attack(board, side)
    with board.box("seat", second.name if second else "The other side"):
        against: Side | int
        if second:
            nametags.nametag(board, second)
            against = declare(board, second, side.stat, rolls=False)
        else:
            against = board.number("Difficulty, or tap a defender", 3, -20, 20, name="Difficulty")
    move = Plain(side=side, against=against, pure_defence=pure, attack=attack, doing=words, real_die=_real(board))
    view = board.view
    return Ready(move, f"{side.worth(view)} + die against {move.to_beat(view)}: {chance(move.chance(view))}")


def _both_roll(board: Board[View], first: Character, second: Character, words: str, *, race: bool) -> Ready:
    view = board.view
    sides: list[Side] = []
    for one in (first, second):
        with board.box("seat up", one.name):
            nametags.nametag(board, one)
            sides.append(declare(board, one, sides[0].stat if sides else "action"))
    if race:
        difficulty = board.number("Difficulty", 3, -20, 20)
        both = Race(first=sides[0], second=sides[1], difficulty=difficulty, prize=words, real_die=_real(board))
        return Ready(both, _each(view, both.attempts))
    contest = Contest(first=sides[0], second=sides[1], prize=words, real_die=_real(board))
    wins, loses = contest.chances(view)
    return Ready(contest, f"{first.name} {chance(wins)}, {second.name} {chance(loses)}, tie {chance(1 - wins - loses)}")


def _crossed(board: Board[View], first: Character, second: Character, words: str) -> Ready:
    attempts: list[Attempt] = []
    for one, other in ((first, second), (second, first)):
        with board.box("seat up", one.name):
            nametags.nametag(board, one)
            side = declare(board, one)
            attack = _attack(board, side)
            board.text(f"{other.name} answers with", "label")
            against = declare(board, other, side.stat, rolls=False)
            attempts.append(Attempt(side=side, against=against, attack=attack, doing="" if attempts else words))
    return Ready(Crossed(first=attempts[0], second=attempts[1], real_die=_real(board)), _each(board.view, attempts))


def _each(view: View, attempts: list[Attempt]) -> str:
    return ", ".join(f"{attempt.by} {chance(attempt.chance(view))}" for attempt in attempts)


def _scene(board: Board[View]) -> None:
    with board.box("row bottom"):
        board.name("A new scene", hint="INT. THE CANTEEN - NIGHT", enter="Cut to it")
        board.submit("Cut to it", "A new scene", lambda heading: NewScene(heading=heading))
    with board.box("row"):
        board.button("Wipe every nametag", Wipe())
        board.button(
            "Wrap the night", NewNight(), tip="The credits roll, and the next night starts with clean nametags"
        )
        board.toggle("Override totals", tip="Each side of a conflict gets a number to add, logged as an override")
    board.text(HABITS, "soft")
    nametags.backstage(board, [])
