"""The Big event page: the rows, the five phases, and whose go it is."""

from typing import Any

from cinecore.app.board import Board, classes, live_screen, next_game_link, premiere_link, top_bar
from cinecore.games.studio13 import EndEvent, NextPhase, Stand, StartEvent
from cinecore.games.studio13.rules.character import ROWS
from cinecore.games.studio13.rules.state import DEFENCES, INTENTS, PLAYER_RESULTS, Round
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens import nametags, phases, results
from cinecore.games.studio13.screens.finder import finder
from cinecore.games.studio13.screens.people import nobody_yet
from cinecore.games.studio13.screens.sides import forget_the_last_phase, real_die

PHASES = {
    "NPCs intend": phases.intents,
    "Defences": phases.defences,
    "NPC results": phases.results,
    "Totals": phases.totals,
    "Results": phases.results,
}


def draw(board: Board[View]) -> None:
    """Draw a GM's screen for a big event."""
    view = board.view
    now = view.round
    forget_the_last_phase(board)
    if now:
        results.pass_over(board)
    else:
        results.move_on(board)
    with top_bar(board, f"Big event · Round {now.number}" if now else "Big event", secrets=False):
        if now:
            label = "End the round" if now.phase == PLAYER_RESULTS else "Next phase"
            unsent = now.phase == INTENTS and board.choices.get("Trying to") and view.acting(npcs=True)
            first = "Add the intent that you have typed, or empty it." if unsent else None
            move = NextPhase(real_die=board.choices.get("Real die"))
            board.button(label, move, style="primary s13-next", key="n", why_not=first)
    with live_screen(board):
        if not (view.players or now):
            nobody_yet(board)
            return
        if now:
            phase_strip(board, now)
            panels = {"Round": list(PHASES.values())[now.phase - 1], "Rows": _arrange, "Nametags": nametags.marking}
            panels[board.pills("Panel", list(panels), style="tabs")](board)
        else:
            _before(board)
        rows(board)
        nametags.backstage(board, (view.waiting() or view.acting(npcs=True))[: nametags.MOST_BACKSTAGE])
        if now:
            with board.box("row"):
                real_die(board)
                board.button("End the big event", EndEvent(), tip="What has been rolled in this round still counts")


def _before(board: Board[View]) -> None:
    view = board.view
    if view.ending:
        results.result(board, view.round_result)
    with board.box("row bottom"):
        heading = board.name("Where it happens", hint=StartEvent().heading)
        start = StartEvent(heading=heading) if heading else StartEvent()
        board.button("Start the big event", start, style="primary", forget=["Where it happens", "Panel"])
        if view.ending:
            premiere_link(board)
            next_game_link(board)
    _arrange(board)


def _arrange(board: Board[View]) -> None:
    board.text("Choose a row, then tap who stands in it. An NPC in any row joins the other side.", "soft")
    row: Any = board.pills("Row", {row: row.title() for row in (*ROWS, "out")}, style="pills s13-kinds")
    finder(board, lambda name: board.table.play(Stand(name=name, row=None if row == "out" else row)), [], rows=True)


def phase_strip(board: Board[View], now: Round) -> None:
    """Draw the five phases, with the present one marked."""
    with board.box("s13-phases", "Phases"):
        for phase, title in enumerate(PHASES, 1):
            current = phase == now.phase
            board.text(f"▶ {phase} {title}" if current else f"{phase} {title}", classes("s13-phase", s13_now=current))


def rows(board: Board[View]) -> None:
    """Draw the rows, with names as running text: sixty fit a phone, and two hundred cost a click nothing."""
    view = board.view
    now, acting, waiting = view.round, view.acting(), {one.name for one in view.waiting()}
    defences = now.defences if now and now.phase == DEFENCES else {}
    with board.box("s13-rows"):
        for row in ROWS:
            names = [one.name for one in acting if one.row == row]
            with board.box("seat", row.title()):
                left = [name for name in names if name in waiting]
                count = f"{len(left)} of {len(names)} to go" if waiting else len(names)
                board.text(f"{row.title()} · {count}", "display")
                if left:
                    board.text(", ".join(left))
                rest = ", ".join(f"{name} {defences.get(name, '')}".strip() for name in names if name not in waiting)
                board.text(f"✓ {rest}" if waiting and rest else rest, "small soft")
    npcs = ", ".join(f"{npc.name} ({npc.determination_left})" for npc in view.acting(npcs=True))
    board.text(f"NPCs, with their Determination: {npcs}" if npcs else "No NPC stands in a row.", "soft")
    if down := [one.name for one in view.characters if one.row and not one.determination_left]:
        board.text(f"Out of the scene: {', '.join(down)}", "soft")
    due = view.damage_due()
    for damage in sorted(set(due.values()), reverse=True):
        board.text(f"{damage} damage when the round ends: {', '.join(name for name in due if due[name] == damage)}")
