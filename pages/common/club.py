"""The Club page."""

from cinecore.app.common.club_page import club_page

club_page()
