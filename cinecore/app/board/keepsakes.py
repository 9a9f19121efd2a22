"""The keepsake on a live screen: the Director's button at an ending, and what a phone is offered."""

from cinecore.app.board.board import Board
from cinecore.app.server.film_routes import address_of_offer
from cinecore.core.keepsakes import keepsake_of
from cinecore.media.film.keepsake import Keepsake, keepsake_png
from cinecore.script.screenplay import CutOptions, file_stem


def keepsake_file(keepsake: Keepsake) -> tuple[bytes, str]:
    """Make a keepsake's picture, and name its file."""
    return keepsake_png(keepsake), f"{file_stem(keepsake.film.script)}-keepsake.png"


def keepsake_button(board: Board, style: str = "") -> None:
    """Draw the button that downloads the keepsake of what has just ended. It holds no secret."""

    def make() -> tuple[bytes, str]:
        save = board.table.save
        nights = [part.night for part in save.parts().values() if part.night]
        # A chronicle has no stories but its nights.
        goes_by_nights = nights and save.state.reel == 1 and not save.has_titles()
        return keepsake_file(keepsake_of(board.table, CutOptions(night=max(nights) if goes_by_nights else None)))

    board.download("Keepsake", make, style=style)


def offered(board: Board) -> None:
    """Draw the keepsake and the script for a player to save, if the Director has offered them."""
    if offer := board.room.on_offer(board.table):
        with board.box("panel", "To take home"):
            with board.box("row"):
                board.own_button("Save the keepsake", "download", "primary", address=address_of_offer(offer, "png"))
                board.own_button("Save the script", "download", address=address_of_offer(offer, "pdf"))
            if board.toggle("Look at it"):
                board.image(address_of_offer(offer, "png"), "The keepsake", "keepsake")
