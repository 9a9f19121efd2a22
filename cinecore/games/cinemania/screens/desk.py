"""The Director's less frequent business: players coming and going, and overrides."""

from typing import Any

from cinecore.app.board import Board, leave_or_return, member_arrives, rename_field
from cinecore.games.cinemania import Cast, Leave, NewActor, Override, Return
from cinecore.games.cinemania.rules.view import ActorView, View


def people(board: Board[View]) -> None:
    """Draw the panel for joining, casting, leaving and renaming."""
    view = board.view
    with board.box("row bottom"):
        board.name("Newcomer", hint="a name")
        board.submit("Join as an Actor", "Newcomer", lambda name: NewActor(name=name))
        member_arrives(board, lambda name: NewActor(name=name))
    if not view.players:
        return
    with board.box("row bottom"):
        uncast = next((actor.name for actor in view.present if not actor.role), None)
        actor = view.actor(board.select("Actor", [actor.name for actor in view.players], uncast))
        if not actor.role:
            _cast(board, actor)
        rename_field(board, actor.name)
        leave_or_return(board, actor, Leave(name=actor.name), Return(name=actor.name))


def _cast(board: Board[View], actor: ActorView) -> None:
    roles = {role.name: role for role in board.view.open_roles}
    role = roles.get(board.select("Role", {name: name for name in roles} | {"": "A new Role"}))
    chips = board.number("Pays", role.minimum_bid if role else 1, 0, actor.white)
    if role:
        board.button("Cast", Cast(name=actor.name, role=role.name, chips=chips), forget=["Role", "Pays"])
    else:
        board.name("New Role", enter="Cast")
        board.submit("Cast", "New Role", lambda new: Cast(name=actor.name, role=new, chips=chips), ["Role", "Pays"])


def override(board: Board[View]) -> None:
    """Draw the panel for the Director's last word on any number."""
    view = board.view
    numbers = {
        "white": f"{view.settings.white_name} chips",
        "red": f"{view.settings.red_name} chips",
        "bank": "bank",
        "screen_presence": "Screen Presence",
        "star_power": "Star Power",
        "paid": "chips paid for the Role",
    }
    with board.box("row bottom"):
        actor = view.actor(board.select("Whose", [actor.name for actor in view.actors]))
        number: Any = board.select("Number", numbers)
        field = f"{actor.name}'s {numbers[number]}"
        value = board.number("Set to", getattr(actor, number), 0, 9999, name=field)
        board.button("Override", Override(name=actor.name, number=number, value=value), style="primary", forget=[field])
    board.text("The Director has the last word on any number. The log shows it as an override.", "soft")
