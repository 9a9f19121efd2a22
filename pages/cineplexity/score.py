"""The Play page, for the latest save of this game."""

from cinecore.app.common.playing import play_page
from cinecore.games.cineplexity import GAME

play_page(GAME)
