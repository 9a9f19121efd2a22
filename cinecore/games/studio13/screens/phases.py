"""What a GM does in each phase of a big event."""

from collections.abc import Callable
from typing import TypeVar

from cinecore.app.board import Board
from cinecore.basics.errors import require
from cinecore.basics.words import joined, listed
from cinecore.core.game import Move
from cinecore.games.studio13 import CollateralDamage, Defend, Go, Intend, Overrule, Pass, RemoveIntent, Side
from cinecore.games.studio13.rules.calls import read_call
from cinecore.games.studio13.rules.character import ROWS, Character
from cinecore.games.studio13.rules.state import Intent
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens.results import meanwhile, result
from cinecore.games.studio13.screens.sides import chance, declare, declared
from cinecore.games.studio13.terms import STATS

RESULTS_A_PAGE = 8
T = TypeVar("T")


def intents(board: Board[View]) -> None:
    """Draw the first phase: what each NPC means to do."""
    view = board.view
    assert view.round
    if view.round_result:
        result(board, view.round_result)
        meanwhile(board, view.round_result)
    npcs, players = view.acting(npcs=True), view.acting()
    if not npcs:
        board.text("Say what the NPCs intend. To have the app roll for one, put it in a row under Rows.", "soft")
        _intents_so_far(board)
        return
    # A name has no line break, so a group's key is never a name.
    groups = {"\nEveryone": players} | {f"\n{row.title()}": [one for one in players if one.row == row] for row in ROWS}
    with board.box("panel"):
        with board.box("row bottom"):
            npc = view.character(board.select("NPC", [npc.name for npc in npcs]))
            target = board.select("Goes for", {key: key.strip() for key in (*groups, *(one.name for one in players))})
            doing = board.field("Trying to", enter="Add the intent")
        side = declare(board, npc)
        with board.box("row"):
            targets = tuple(one.name for one in groups[target]) if target in groups else (target,)
            intend = Intend(side=side, targets=targets, doing=doing, attack=board.toggle("An attack", True))
            spent = ["Trying to", "An attack", *declared(board, npc.name)]
            board.button("Add the intent", intend, style="primary", forget=spent)
    _intents_so_far(board)


def _intents_so_far(board: Board[View]) -> None:
    """The newest comes first, so that it is on the first page."""
    now = board.view.round
    assert now
    for place, intent in _one_page(board, f"Intents {now.number}", list(enumerate(now.intents))[::-1]):
        whom = listed(intent.targets) if len(intent.targets) < 4 else f"{len(intent.targets)} players"
        words = f"{threat(intent)}, at {whom}"
        with board.box("row nowrap s13-deed"):
            board.text(words, "grow")
            board.button("Remove", RemoveIntent(intent=place), name=f"Remove {words}", style="tiny")


def _one_page(board: Board[View], name: str, items: list[T]) -> list[T]:
    """The items on the chosen page. The pages are drawn if there is more than one."""
    pages = {str(n): f"{n + 1}–{min(n + RESULTS_A_PAGE, len(items))}" for n in range(0, len(items), RESULTS_A_PAGE)}
    first = int(board.pills(name, pages)) if len(pages) > 1 else 0
    return items[first : first + RESULTS_A_PAGE]


def threat(intent: Intent) -> str:
    """Put an NPC's intent into a few words."""
    words = f"{intent.by} with {STATS[intent.stat]} {intent.worth}"
    return f"{words} ({intent.doing})" if intent.doing else words


def _whose_go(board: Board[View], hint: str, move: Callable[[str, int, str, bool], Move]) -> Character | None:
    """The line for totals. A bare number is for whoever is up; after a name it may also correct an earlier one."""
    view = board.view
    waiting = view.waiting()
    up = waiting[0] if waiting else None

    def send(text: str) -> Move:
        name, total, words = read_call(view, text[:500])
        require(name or up, "Everyone has gone. To correct a total, type the name first.")
        return move(name or waiting[0].name, total, words, bool(name))

    with board.box("row nowrap"):
        board.heading(f"{up.name}’s go" if up else "Everyone has gone", "s13-up")
        following = ", ".join(one.name for one in waiting[1:4])
        board.text(f"then {following}" if following else "", "soft clip s13-then")
    board.entry("Total", send, hint=hint, key="t", about=up.name if up else "")
    return up


def defences(board: Board[View]) -> None:
    """Draw the second phase: the players' defences, one after another."""

    def called(by: str, total: int, doing: str, again: bool) -> Move:
        return Defend(side=Side(by=by), total=total, doing=doing, again=again)

    with board.box("panel"):
        if up := _whose_go(board, "4, or ana 4, then Enter", called):
            defend(board, up)
    _intents_so_far(board)


def defend(board: Board[View], one: Character) -> None:
    """Draw one player's defence, for a GM or on their phone."""
    view = board.view
    threats = [intent for intent in view.round.intents if one.name in intent.targets] if view.round else []
    board.text(f"Against {listed(map(threat, threats))}" if threats else "", "soft")
    side = declare(board, one, threats[0].stat if threats else "action", rolls=False)
    with board.box("row"):
        worth, spent = side.worth(view), declared(board, one.name)
        board.button(f"Defend with {worth}", Defend(side=side), name="Defend", style="primary", forget=spent)
        pure, tip = Defend(side=side, pure_defence=True), "+1, and no go in this round"
        board.button(f"Pure defence: {worth + 1}", pure, name="Pure defence", tip=tip, forget=spent)


def totals(board: Board[View]) -> None:
    """Draw the fourth phase: the players' goes, row by row."""
    view = board.view

    def called(by: str, total: int, doing: str, again: bool) -> Move:
        side = go.side if by == go.by else Side(by=by, stat=go.side.stat)
        return Go(side=side, against=go.against, attack=go.attack, total=total, doing=doing, again=again)

    with board.box("panel"):
        up = _whose_go(board, "5, or ana 5 bar the door, then Enter", called)
        if one := up or next(reversed(view.acting()), None):
            go = take_a_go(board, one)
    assert view.round
    untold = view.round.deeds[view.round.told :]
    for deed in reversed(untold[-3:]):
        board.text(f"{deed.by}: {deed.sum}", "small soft clip")


def take_a_go(board: Board[View], one: Character) -> Go:
    """Draw one player's go, for a GM or on their phone, and give it as it is set up."""
    view = board.view
    side = declare(board, one)
    with board.box("row bottom"):
        npcs = {npc.name: npc.name for npc in view.acting(npcs=True)}
        target = board.select("Against", npcs | {"": "A difficulty"})
        against: Side | int
        if target:
            stats: dict[str, str] = {"": "The same stat"} | {str(stat): title for stat, title in STATS.items()}
            against = Side.model_validate({"by": target, "stat": board.select("Who answers with", stats) or side.stat})
        else:
            against = board.number("Difficulty", 3, -20, 20)
        attack = bool(target) and board.toggle("An attack", one.row != "support", name=f"An attack from {one.row}")
    go = Go(side=side, against=against, attack=attack, real_die=board.choices.get("Real die"))
    with board.box("row"):
        board.button("Roll", go, style="primary", forget=declared(board, one.name))
        board.button("Pass", Pass(by=one.name))
        odds = chance(go.chance(view)) if view.settings.show_odds or not board.seat else ""
        board.text(joined(": ", f"against {go.to_beat(view)}", odds), "soft")
    if target and not attack:
        board.text("This is no attack, so a success does no damage. The GM says what it does achieve.", "small soft")
    return go


def results(board: Board[View]) -> None:
    """Draw the results that a GM is narrating. Any can be overruled."""
    view = board.view
    assert view.round
    untold = list(enumerate(view.round.deeds))[view.round.told :]
    if not untold:
        board.text("Narrate what happens. Nothing was rolled in the app.", "soft")
    for place, deed in _one_page(board, f"Results {view.round.number}.{view.round.phase}", untold):
        with board.box("row nowrap s13-deed"):
            story = joined(": ", joined(" → ", deed.by, deed.target), deed.doing)
            sign, verb, style = ("✓", "succeeds", "tiny good") if deed.success else ("✗", "fails", "tiny bad")
            flip = Overrule(deed=place, success=not deed.success)
            board.button(f"{sign} {verb}", flip, name=f"{story} {verb}", style=style, tip="Overrule it")
            with board.box("row grow"):
                board.text(story, "strong")
                board.text(deed.sum, "small soft")
            if not deed.success:
                collateral = CollateralDamage(by=deed.by)
                board.button("Collateral", collateral, name=f"Collateral Damage: {story}", style="tiny")
