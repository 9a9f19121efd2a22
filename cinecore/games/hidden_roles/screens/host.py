"""The whole of a game in play, on one screen."""

from cinecore.app.board import Board, classes, live_screen, top_bar
from cinecore.app.board.people import crowd, face, on_set
from cinecore.basics.words import joined
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.screens import desk
from cinecore.games.hidden_roles.screens.big_screen import scene_heading
from cinecore.games.hidden_roles.screens.seats import PASSIVES, seats, secrets
from cinecore.games.hidden_roles.screens.steps import prompt, step


def draw(board: Board[View]) -> None:
    """Draw the host's screen."""
    if not board.uncovered:
        board.view = board.table.view()  # so that nothing drawn from it can hold a secret
    view = board.view
    board.lasting("the game", (view.reel, view.ending), ["aim", "Song", *desk.cards_named(view)])
    board.tab.peeks.add("alone")
    looking = board.choices.get("looking")
    if not view.real_cards and any(one.name == looking and one.shown_id and not one.bot for one in view.players):
        _look(board, str(looking))
        return
    game = f"Game {view.reel}" if view.reel > 1 else ""
    title = joined(" · ", game, f"Round {view.round or 1}")
    has_secrets = view.round and not (view.real_cards or view.settings.host_plays)
    top_bar(board, title, secrets=bool(view.ending or has_secrets))
    with live_screen(board):
        # With real cards, the forms for what is face up need the seats' room.
        dealing = view.turn.step == "deal" and view.settings.real_cards
        forms = dealing or (view.ending and view.real_cards and not view.unmasked)
        with on_set(board, scene_heading(board), classes("hr-set", hr_strip=forms)):
            if forms:
                crowd(board, [board.person(player.name) for player in view.players])
            else:
                seats(board, view)
        with board.box(classes("panel hr-desk", hr_brief=view.turn.step in ("deal", "over"))):
            panels = {"Turn": _turn, "Scenes": desk.scenes, "People": desk.people, "Override": desk.override}
            with board.box("row"):
                board.heading(prompt(view), "grow hr-prompt")
                panel = board.pills("Panel", list(panels), style="tabs")
            panels[panel](board)


def _turn(board: Board[View]) -> None:
    if board.view.turn.step == "deal":
        desk.deal(board)
    elif board.view.turn.step == "over":
        desk.curtain(board)
    else:
        step(board)
        _crib(board)


def _crib(board: Board[View]) -> None:
    view = board.view
    with board.box("column hr-crib"):
        if not view.real_cards and view.turns and (view.round > 1 or not any(one.bot for one in view.players)):
            board.text("To show a Detective what they have found out, click Look on their seat.", "soft")
        elif not view.real_cards:
            board.text("First, everyone sees their cards: on their phone, or with Look on their seat.", "strong")
        if view.settings.passives:
            board.text(" · ".join(f"The {identity} {does}" for identity, does in PASSIVES.items()), "small soft")


def _look(board: Board[View], name: str) -> None:
    """The laptop is in one player's hands, so nothing else is on it."""
    names = [player.name for player in board.view.players if player.shown_id and not player.bot]
    following = names[(names.index(name) + 1) % len(names)]
    with on_set(board, scene_heading(board), "hr-alone"), board.box("panel hr-private", "In private"):
        if board.choices.get("alone"):
            board.heading(f"For {name}'s eyes only")
            secrets(board, board.table.view(name), name)
            passed = {"looking": following, "alone": False}
            board.choose(f"Hide, and pass to {following}", passed, style="large primary", key="h")
        else:
            with board.box("hr-next"):
                face(board, board.person(name))
            board.heading(f"Pass the laptop to {name}")
            # Not a choice that repeats: a double click on the way here must not turn the next player's cards up.
            board.button(f"I am {name}", lambda: board.choices.update(alone=True), style="large primary")
        board.button("Back to the table", board.choices.clear, style="large", key="escape")
