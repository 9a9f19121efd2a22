"""The Lobby page."""

from cinecore.app.common import lobby, new_game, saves
from cinecore.app.widgets.basics import plain_errors

if game := new_game.chosen():
    new_game.draw(game)
else:
    with plain_errors():
        lobby.now_showing()
    with plain_errors():
        lobby.posters()
    saves.all_saves()
