"""The Play page."""

from cinecore.app.common.playing import play_page

play_page()
