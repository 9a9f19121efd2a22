"""The Play page, for the latest save of this game."""

from cinecore.app.common.playing import play_page
from cinecore.games.hidden_roles import GAME

play_page(GAME)
