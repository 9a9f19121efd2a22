"""Studio 13 on the big screen."""

from cinecore.app.board import Board, classes
from cinecore.app.board.big_screen import Moment, group, later, moment, showing, star, subtitle, title_card, words
from cinecore.app.board.people import portrait
from cinecore.basics.words import joined, listed, signed
from cinecore.games.studio13.rules.character import ROWS, STATS, Character
from cinecore.games.studio13.rules.sides import number
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens import results
from cinecore.games.studio13.screens.big_event import phase_strip
from cinecore.games.studio13.screens.people import awaited, company, mood, person, scene_heading
from cinecore.media.art.faces import Mood
from cinecore.media.art.tokens import die
from cinecore.script.events import Event
from cinecore.script.lines import Line
from cinecore.script.narrator.aims import trying

MOST_ON_STAGE = 8
MOST_IN_A_ROW = 8


def draw(board: Board[View]) -> None:
    """Draw the scene and who was last in a conflict, or a big event's rows."""
    view = board.view
    title = f"Big event · round {view.round.number}" if view.round else ""
    with showing(board, scene_heading(board), awaited(view), SHOTS, title=title):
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


def _deed(board: Board[View], line: Line, event: Event) -> None:
    details, success = event.details, event.outcome == "success"
    verdicts: dict[bool, str] = (
        {True: "A hit!", False: "A miss"} if details.get("attack") else {True: "It works!", False: "It fails"}
    )
    verdict = "A stalemate" if event.outcome == "tie" else verdicts[success]
    stat = {str(key): title for key, title in STATS.items()}.get(str(details.get("stat")), "")
    doing = trying(str(details["doing"])) if "doing" in details else ""
    glad: Mood = "delighted" if success else "sad"
    with moment(board, line, 4):
        star(board, event.who[0], "determined", then=glad, after=2, style="slim")
        with board.box("copy centred"):
            words(board, joined(" · ", stat, str(details.get("power", ""))), "kicker")
            foes = [one.name for one in event.whom]
            foes = foes if len(foes) <= 2 else [foes[0], f"{len(foes) - 1} others"]
            against = f"against {listed(foes)}" if foes else ""
            words(board, joined(" ", event.who[0].name, doing or against), "strapline")
            _roll(board, event)
            with later(board, 2, sound="fanfare" if success else "thud"):
                words(board, verdict, "headline one-line gold")
                words(board, line.note, "prose on-black")
        if event.whom:
            star(board, event.whom[0], "wary", then="hurt" if success else "happy", after=2, style="slim flipped")


def _roll(board: Board[View], event: Event) -> None:
    face, total, to_beat = (event.details.get(name) for name in ("face", "total", "to_beat"))
    with board.box("spread"):
        if isinstance(face, int):
            with later(board, 0.6, sound="card"):
                board.art("s13-die", f"The die shows {face:+}", die, face)
                board.text(f"rolled {signed(face) if face else 0}", "display s13-rolled")
        if isinstance(total, int):
            with later(board, 1.3, "spread"):
                board.text(number(total), "figure")
                board.text(f"v {number(to_beat)}" if isinstance(to_beat, int) else "", "figure small")


def _together(headline: str, expression: Mood) -> Moment:
    def shot(board: Board[View], line: Line, event: Event) -> None:
        with moment(board, line, 3.5, "sting", classes("ensemble", grave=expression == "out")):
            words(board, headline or event.details["ending"], "headline one-line")
            words(board, line.text, "prose on-black")
            group(board, event.who[:MOST_ON_STAGE], expression)

    return shot


SHOTS: dict[str, Moment] = {
    "heading": title_card,
    "deed": _deed,
    "contender": _deed,
    "big_event": _together("A big event", "determined"),
    "ending": _together("", ""),
    "out": _together("Out of the scene", "out"),
    "death": _together("In memoriam", "out"),
    "comeback": _together("Back from the dead", "delighted"),
}
