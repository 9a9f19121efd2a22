"""Studio 13 on the big screen."""

from cinecore.app.board import Board, classes
from cinecore.app.board.big_screen import showing, subtitle
from cinecore.app.board.moments import words
from cinecore.app.board.people import portrait
from cinecore.games.studio13.rules.character import ROWS, Character
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens import results
from cinecore.games.studio13.screens.big_event import phase_strip
from cinecore.games.studio13.screens.people import awaited, company, mood, person, scene_heading

MOST_ON_STAGE = 8
MOST_IN_A_ROW = 8


def draw(board: Board[View]) -> None:
    """Draw the scene and who was last in a conflict, or a big event's rows."""
    view = board.view
    title = f"Big event · round {view.round.number}" if view.round else ""
    with showing(board, scene_heading(board), awaited(view), title=title):
        if view.round:
            results.pass_over(board)
            phase_strip(board, view.round)
            _rows(board)
            return
        latest = view.latest_result()
        results.move_on(board, latest)
        subtitle(board)
        lately = [one for one in view.characters if latest and one.name in latest.who]
        company(board, (lately or [one for one in view.players if not one.absence])[:MOST_ON_STAGE])
        if latest and latest.marks and results.is_news(board, latest):
            words(board, f"Mark {'; '.join(latest.marks)}", "prose on-black centred")


def _rows(board: Board[View]) -> None:
    view = board.view
    acting, waiting = view.acting(), [one.name for one in view.waiting()]
    ranks = {row.title(): [one for one in acting if one.row == row] for row in ROWS} | {"NPCs": view.acting(npcs=True)}
    for title, rank in ranks.items():
        if rank:
            with board.box("s13-rank", title):
                board.text(title, "display")
                # A long row shows those who have yet to go.
                shown = rank if len(rank) <= MOST_IN_A_ROW else sorted(rank, key=lambda one: one.name not in waiting)
                for one in shown[:MOST_IN_A_ROW]:
                    _in_the_row(board, one, waiting)
                if len(rank) > MOST_IN_A_ROW:
                    board.text(f"+{len(rank) - MOST_IN_A_ROW}", "display s13-more")


def _in_the_row(board: Board[View], one: Character, waiting: list[str]) -> None:
    up, gone = waiting[:1] == [one.name], waiting and not one.npc and one.name not in waiting
    with board.box(classes("member", up=up, s13_gone=gone), one.name):
        portrait(board, person(board.view, one), "determined" if up else mood(one))
        with board.box("column"):
            words(board, one.name, "name")
            board.text("▶ their go" if up else "✓" if gone else f"♥ {one.determination_left}", "gold")
