"""Results on the screens. Each screen asks for a result's marks while it is news there, and never again."""

from cinecore.app.board import Board
from cinecore.basics.words import joined
from cinecore.games.studio13.rules.state import RESULTS_KEPT, Result
from cinecore.games.studio13.rules.view import View

NEWER_SHOWN = 3
_OWN, _EARLIER = "own result", "earlier results"  # choices


def _known_by(result: Result) -> tuple[object, ...]:
    """After an undo its number is given out again, and after a renaming its people are others."""
    return result.number, result.sums, result.marks


def move_on(board: Board[View], to: Result | None = None) -> None:
    """Count as old the results from before this screen was opened, and those before the one that it now shows."""
    earlier = board.choices.get(_EARLIER)
    board.choices[_EARLIER] = [
        _known_by(result)
        for result in board.view.results
        if earlier is None or _known_by(result) in earlier or (to and result.number < to.number)
    ]


def pass_over(board: Board[View]) -> None:
    """Count the results as old on a screen that a big event has taken over, but for the last round's and any since."""
    view = board.view
    since = view.round_result
    older = [result for result in view.results if not since or result.number < since.number]
    board.choices[_EARLIER] = list(map(_known_by, older))


def is_news(board: Board[View], result: Result) -> bool:
    """Say whether a result came while this screen was open, and has not been left behind there."""
    return _known_by(result) not in board.choices.get(_EARLIER, ())


def keep_as_own(board: Board[View], who: tuple[str, ...]) -> None:
    """Remember the result that a click on this screen has just had for these characters."""
    theirs = [result for result in board.table.view().results_after(None) if result.who == who]
    board.choices[_OWN] = theirs[-1] if theirs else None


def own(board: Board[View]) -> Result | None:
    """Give the last result that was had on this screen, unless it has been undone or the night is over."""
    view = board.view
    board.lasting("the night", view.night, [_OWN])
    mine: Result | None = board.choices.get(_OWN)
    latest = view.latest_result()
    if not (mine and latest):
        return None
    if latest.number >= mine.number + RESULTS_KEPT:  # the chronicle has let it go
        return mine
    return next((result for result in view.results if _known_by(result) == _known_by(mine)), None)


def result(board: Board[View], shown: Result | None) -> None:
    """Draw a result's sums, and what to mark."""
    move_on(board, shown)
    with board.box("column s13-result", role="status"):
        if shown and is_news(board, shown):
            for words in shown.sums:
                board.text(words)
            if shown.marks:
                board.text(_to_mark(shown), "strong bad")
        elif shown:
            board.text(_in_one_line(board, shown), "soft")


def meanwhile(board: Board[View], since: Result | None) -> list[Result]:
    """Draw the last few results that phones and other GMs have had since this one, and give them."""
    move_on(board, since)
    newer = board.view.results_after(since)[-NEWER_SHOWN:]
    with board.box("column s13-meanwhile", "Meanwhile", role="log"):
        for other in newer:
            board.text(_in_one_line(board, other), "small" if is_news(board, other) else "small soft")
    return newer


def _to_mark(result: Result) -> str:
    return f"✎ Mark {'; '.join(result.marks)}" if result.marks else ""


def _in_one_line(board: Board[View], result: Result) -> str:
    if is_news(board, result):
        return joined(" · ", *result.sums, _to_mark(result))
    return f"Earlier: {joined(' · ', *result.sums, *result.marks)}"
