"""The whole of a game in play, on one screen."""

from cinecore.games.hidden_roles.view import View
from cinecore.ui.board import Board, live_screen, top_bar
from cinecore.ui.hidden_roles import desk
from cinecore.ui.hidden_roles.seats import seats, secrets
from cinecore.ui.hidden_roles.steps import prompt, step


def draw(board: Board) -> None:
    if not board.uncovered:
        board.view = board.table.view()  # so that nothing drawn from it can hold a secret
    view: View = board.view
    looking = board.choices.get("looking")
    if not view.real_cards and any(player.name == looking and player.shown_id for player in view.players):
        _look(board, str(looking))
        return
    title = " · ".join([board.table.name, *[f"Game {view.reel}"] * (view.reel > 1), f"Round {view.round or 1}"])
    with top_bar(board, title, secrets=not view.real_cards):
        pass
    with live_screen(board):
        if view.turn.step != "deal":
            seats(board, view)
        with board.box("panel hr-desk"):
            panels = {"Turn": _turn, "Scenes": desk.scenes, "People": desk.people, "Override": desk.override}
            with board.box("row"):
                board.heading(prompt(view), "grow hr-prompt")
                panel = board.pills("Panel", list(panels), style="tabs")
            panels[panel](board)


def _turn(board: Board) -> None:
    view: View = board.view
    {"deal": desk.deal, "over": desk.curtain}.get(view.turn.step, step)(board)
    if view.turn.step == "action" and not view.real_cards and not view.turns:
        board.text("First pass the laptop round: Look, on a seat, shows that player their cards.", "soft")
    elif view.turn.step == "action" and not view.real_cards:
        board.text("A Detective finds what they have learned under Look, on their seat.", "soft")


def _look(board: Board, name: str) -> None:
    """The laptop is in one player's hands, so nothing else is on it."""
    with board.box("panel hr-private", f"{name}'s secrets"):
        board.heading(f"For {name}'s eyes only")
        secrets(board, board.table.view(name), name)
        board.button("Hide", board.choices.clear, style="large primary", key="h")
