"""The less frequent business: disputes, people coming and going, overrides."""

from cinecore.games.cineplexity import CallItANight, ChangeDecision, Direct, Join, Leave, Override, Return
from cinecore.games.cineplexity.state import View
from cinecore.moves import ChangeSettings
from cinecore.ui.board import Board, rename_field

TIMERS = {0: "No timer", 30: "30 s", 60: "1 min", 120: "2 min"}


def last_point(board: Board) -> None:
    view: View = board.view
    decision = view.decision
    if not decision or view.ending:
        board.text("A point can be changed here until the next round is under way. Undo works at any time.", "soft")
        return
    board.text(f"{decision.to} scored{f' with “{decision.title}”' * bool(decision.title)}.", "clip")
    # Named for the round, so that nothing chosen in one dispute is left over for the next.
    who, what = (f"{field} in round {view.turns}" for field in ("Who scored", "Title"))
    with board.box("row"):
        callers = [player.name for player in view.present if player.name != decision.director]
        to = board.select("", callers, decision.to, name=who)
        title = board.field("", name=what, hint=decision.title or "with which title", live=True)
        change = ChangeDecision(to=to, title=title or decision.title)
        board.button("Change the decision", change, forget=[who, what])
        board.button("No point", ChangeDecision(), tip="The cards come back, and that round goes on")


def people(board: Board) -> None:
    view: View = board.view
    with board.box("row bottom"):
        board.name("Newcomer", enter="Join")
        board.submit("Join", "Newcomer", lambda name: Join(name=name))
        player = view.player(board.select("Player", [player.name for player in view.players]))
        rename_field(board, player.name)
        board.button("Returns" if player.away else "Leaves", (Return if player.away else Leave)(name=player.name))


def override(board: Board) -> None:
    view: View = board.view
    with board.box("row bottom"):
        player = view.player(board.select("Player", [player.name for player in view.players]))
        field = f"{player.name}'s points"
        points = board.number("Points", player.points, 0, 99_999, name=field)
        board.button("Override", Override(name=player.name, points=points), style="primary", forget=[field])
        board.button("Directs this round", Direct(name=player.name))
        target = board.number("Points to win", view.target, 1, 100_000)
        board.button("Set the target", ChangeSettings(changes={"target": target}), forget=["Points to win"])


def game(board: Board) -> None:
    view: View = board.view
    with board.box("row"):
        for seconds, label in TIMERS.items():
            chosen = seconds == view.settings.timer
            board.button(
                label, (lambda: None) if chosen else ChangeSettings(changes={"timer": seconds}), pressed=chosen
            )
        only = view.settings.score_only
        board.button("Keep score only", ChangeSettings(changes={"score_only": not only}), style="toggle", pressed=only)
        board.link("Decks and films", "cineplexity/decks", style="")
        board.button("Call it a night", CallItANight(), tip="Whoever is ahead wins, and the credits roll")
