"""A player's own Role, on its Scene's backdrop."""

from cinecore.app.board import Board
from cinecore.app.board.people import on_set, portrait
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens import people


def role_card(board: Board[View], actor: ActorView) -> None:
    """Draw the Role with its description and its Abilities."""
    view = board.view
    assert view.scene and view.movie
    with on_set(board, people.THEATRE if actor.elsewhere else view.scene.heading, "role-card", genre=view.movie.genre):
        board.text("Elsewhere" if actor.elsewhere else view.scene.heading, "small")
        with board.box("with-face"):
            portrait(board, people.in_role(board, actor), people.mood(actor), "bust")
            with board.box("column"):
                board.heading(actor.cue)
                board.text(actor.role.description if actor.role else "", "small")
                for ability in actor.abilities:
                    board.text(ability, "strong", tip=view.movie.details(ability))
                board.text(f"Screen Presence {actor.screen_presence} · Star Power {actor.star_power}", "small")
