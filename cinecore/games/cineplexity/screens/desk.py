"""The less frequent business: disputes, people coming and going, overrides."""

from cinecore.app.board import Board, leave_or_return, member_arrives, rename_field
from cinecore.core.moves import ChangeSettings
from cinecore.games.cineplexity import CallItANight, ChangeDecision, Direct, Join, Leave, Override, Return
from cinecore.games.cineplexity.rules.view import View

TIMERS = {0: "No timer", 30: "30 s", 60: "1 min", 120: "2 min"}


def last_point(board: Board[View]) -> None:
    """Draw the panel for changing the latest decision."""
    view = board.view
    decision = view.decision
    if view.ending:
        board.text("The game is over. To change the point that ended it, undo.", "soft")
        return
    if not decision:
        board.text("A point can be changed here until the next round is under way. Undo works at any time.", "soft")
        return
    with_title = f" with “{decision.title}”" if decision.title else ""
    board.text(f"{decision.to} scored{with_title}.", "clip")
    who, what = (f"{field} in round {view.turns}" for field in ("Who scored", "Title"))
    board.lasting("the dispute", (view.reel, decision), [who, what])
    with board.box("row"):
        callers = [player.name for player in view.present if player.name != decision.director]
        to = board.select("", callers, decision.to, name=who)
        title = board.field("", name=what, hint=decision.title or "with which title")
        change = ChangeDecision(to=to, title=title or decision.title)
        board.button("Change the decision", change, forget=[who, what])
        board.button("No point", ChangeDecision(), tip="The cards come back, and that round goes on")


def people(board: Board[View]) -> None:
    """Draw the panel for joining, leaving and renaming."""
    view = board.view
    with board.box("row bottom"):
        board.name("Newcomer", enter="Join")
        board.submit("Join", "Newcomer", lambda name: Join(name=name))
        member_arrives(board, lambda name: Join(name=name))
        player = view.player(board.select("Player", [player.name for player in view.players]))
        rename_field(board, player.name)
        leave_or_return(board, player, Leave(name=player.name), Return(name=player.name))


def override(board: Board[View]) -> None:
    """Draw the panel for the last word on points, the director and the target."""
    view = board.view
    with board.box("row bottom"):
        player = view.player(board.select("Player", [player.name for player in view.players]))
        field = f"{player.name}'s points"
        points = board.number("Points", player.points, 0, 99_999, name=field)
        board.button("Override", Override(name=player.name, points=points), style="primary", forget=[field])
        board.button("Directs this round", Direct(name=player.name))
        target = board.number("Points to win", view.target, 1, 100_000)
        board.button("Set the target", ChangeSettings(changes={"target": target}), forget=["Points to win"])


def game(board: Board[View]) -> None:
    """Draw the panel for the timer, the cards and ending early."""
    view = board.view
    with board.box("row"):
        for seconds, label in TIMERS.items():
            if seconds == view.settings.timer:
                board.button(label, lambda: None, pressed=True)
            else:
                board.button(label, ChangeSettings(changes={"timer": seconds}), pressed=False)
        only = view.settings.score_only
        board.button("Keep score only", ChangeSettings(changes={"score_only": not only}), style="toggle", pressed=only)
        board.link("Decks and films", "cineplexity/decks", style="")
        board.button("Call it a night", CallItANight(), tip="Whoever is ahead wins, and the credits roll")
