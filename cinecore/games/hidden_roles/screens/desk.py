"""The host's less frequent business: real cards, the end of a game, Scenes, people coming and going, overrides."""

from collections import Counter
from typing import Any

from cinecore.app.board import (
    Board,
    classes,
    leave_or_return,
    member_arrives,
    next_game_link,
    premiere_link,
    rename_field,
)
from cinecore.games.hidden_roles import (
    AddBot,
    CorrectCard,
    Deal,
    GiveTurn,
    HandToBot,
    Join,
    Leave,
    NewScene,
    Override,
    Rematch,
    Reveal,
    TakeBack,
    Unmask,
)
from cinecore.games.hidden_roles.cards import IDENTITIES, ROLES, line_up
from cinecore.games.hidden_roles.rules.people import MAX_COINS
from cinecore.games.hidden_roles.rules.view import View


def deal(board: Board[View]) -> None:
    """Draw the button that deals, or with real cards the form for what is face up."""
    view = board.view
    if not view.settings.real_cards:
        board.button("Deal", Deal(), style="large primary")
        return
    board.text("Deal everyone a Role and two IDs. Then pick who is the Leading Actor, and each face-up ID.", "soft")
    shown: dict[str, Any] = {}
    for player in view.players:
        with board.box("row"):
            name = player.name
            board.text(name, "strong hr-who")
            board.choose("Leading Actor", {"lead": name}, name=f"{name} is the Leading Actor", style="toggle")
            shown[name] = _pick(board, f"{name} shows", IDENTITIES)
    lead = board.choices.get("lead", "")
    missing = None if lead and all(shown.values()) else "Pick the Leading Actor, and everyone's shown ID."
    move = Deal(lead=lead, shown_ids={name: identity for name, identity in shown.items() if identity})
    with board.box("row"):
        forget = ["lead", *(f"{name} shows" for name in shown)]
        board.button("Start", move, style="primary", why_not=missing, forget=forget)


def curtain(board: Board[View]) -> None:
    """Draw what comes after the end: turning the Roles up, the script, and a rematch."""
    view = board.view
    reveal = _reveal(board) if view.real_cards and not view.unmasked else Unmask()
    with board.box("row"):
        style = classes("large", primary=not view.unmasked)
        board.button("Turn the Roles up", reveal, style=style, forget=cards_named(view))
        premiere_link(board, classes("large", primary=view.unmasked))
        board.link("Read the script", "common/script", "large")
        board.button("Rematch", Rematch(), style="large", forget=["uncovered"])
        next_game_link(board, "large")
    board.text("The Director's Cut tells who was who, and marks every lie." if view.unmasked else "", "soft")


def cards_named(view: View) -> list[str]:
    """Name the choices in which the host says who was who."""
    return [f"{player.name} {verb}" for player in view.players for verb in ("was", "held")]


def _reveal(board: Board[View]) -> Reveal:
    view = board.view
    roles: dict[str, Any] = {}
    hidden: dict[str, Any] = {}
    board.text("For the Director's Cut, say who was who. With the hidden IDs it can also mark the lies.", "soft")
    cast = [player for player in view.players if player.shown_id]
    named: list[Any] = [player.role or board.choices.get(f"{player.name} was") for player in cast]
    left = list(Counter(line_up(len(cast))) - Counter(named))
    for player in cast:
        with board.box("row"):
            name = player.name
            board.text(name, "strong hr-who")
            options = {"": "Hidden ID, if you like"} | {identity: identity for identity in IDENTITIES}
            if identity := board.select("", options, player.hidden_id, name=f"{name} held"):
                hidden[name] = identity
            if player.role:
                board.text(player.role)
            elif role := _pick(board, f"{name} was", ROLES[1:]):
                roles[name] = role
            elif len(left) == 1:
                board.text(f"{left[0]}, by elimination", "soft")
                roles[name] = left[0]
    return Reveal(roles=roles, hidden_ids=hidden)


def _pick(board: Board[View], name: str, options: tuple[str, ...]) -> str | None:
    """Like pills, but with nothing chosen at first."""
    with board.box("pills", name):
        for option in options:
            board.choose(option, {name: option}, name=f"{name}: {option}")
    return board.choices.get(name)


def scenes(board: Board[View]) -> None:
    """Draw the panel for cutting to a scene, or dealing a new game."""
    with board.box("row bottom"):
        heading = board.field("Next scene", hint="INT. CELLAR - NIGHT, or leave it to the app", enter="Cut to it")
        board.button("Cut to it", NewScene(heading=heading), forget=["Next scene", "Panel"])
        board.button("Deal a new game", Rematch(), tip="This one is abandoned", forget=["Panel", "uncovered"])
    board.text("The app changes the scene between rounds, until you cut to one of your own.", "soft")


def people(board: Board[View]) -> None:
    """Draw the panel for joining, leaving and renaming."""
    view = board.view
    with board.box("row bottom"):
        board.name("Newcomer", hint="a name", enter="Join the next game")
        board.submit("Join the next game", "Newcomer", lambda name: Join(name=name))
        member_arrives(board, lambda name: Join(name=name))
        board.button("Add a bot", AddBot(), tip="It plays from the next game")
    if not view.players:
        return
    with board.box("row bottom"):
        player = view.player(board.select("Player", [player.name for player in view.players]))
        rename_field(board, player.name)
        leave_or_return(board, player, Leave(name=player.name), Join(name=player.name))
        if player.bot:
            board.button("A person takes over", TakeBack(by=player.name))
        else:
            board.button("A bot takes over", HandToBot(name=player.name), tip="With the same cards and coins")


def override(board: Board[View]) -> None:
    """Draw the panel for the host's last word on coins, the turn and real cards."""
    view = board.view
    if not view.players:
        return
    with board.box("row bottom"):
        player = view.player(board.select("Whose", [player.name for player in view.players]))
        field = f"{player.name}'s coins"
        coins = board.number("Coins", player.coins, 0, MAX_COINS, name=field)
        board.button("Override", Override(name=player.name, coins=coins), style="primary", forget=[field])
        board.button("Give them the turn", GiveTurn(to=player.name), forget=["Panel"])
        if view.real_cards:
            shown: Any = board.select("Shown ID", IDENTITIES, player.shown_id, name=f"{player.name}'s shown ID")
            board.button("Correct the card", CorrectCard(name=player.name, shown_id=shown))
    board.text("The host has the last word. The log shows it as an override.", "soft")
