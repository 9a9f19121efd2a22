"""The Play page, at its step called Conflicts."""

from cinecore.app.common.playing import play_page
from cinecore.games.studio13 import GAME

play_page(GAME, "Conflicts")
