"""The Play page, at its step called Auditions."""

from cinecore.app.common.playing import play_page
from cinecore.games.cinemania import GAME

play_page(GAME, "Auditions")
