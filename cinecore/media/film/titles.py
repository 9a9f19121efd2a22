"""What comes before the story and after it: the title, the cast and the credits."""

import textwrap

from cinecore.basics.words import one_line
from cinecore.media.art.emoji import EMOJI_CREDIT
from cinecore.media.film.captions import seconds_to_read
from cinecore.media.film.frames import Frame, frame_of, title_frame
from cinecore.script.people import Person
from cinecore.script.picture import MOST_IN_A_GROUP, Figure, Picture, Words
from cinecore.script.screenplay import CastMember, Screenplay, billed, byline_of, version_of

MOST_BILLED = 2 * MOST_IN_A_GROUP  # the rest of a large cast is in the rolling credits
MOST_ROWS = 30  # in one roll
ROWS_A_SECOND = 2.6
ROWS_ON_SCREEN = 10
HELD = 2.6  # seconds
LONGEST_TITLE = 70  # letters, after which a credit is rolled
LONGEST_ROW = 52  # so that every row of a roll has room at one size
MADE_WITH = ("Made with Cinecore", "Faces by Pablo Stanley", EMOJI_CREDIT)


def cast_of(script: Screenplay) -> list[Person]:
    """Give a script's cast as its events would."""
    return [Person(member.seat, member.role, member.player) for member in script.cast_members]


def opening_titles(script: Screenplay) -> list[Frame]:
    """Give the title, and then the cast."""
    presents = f"A film by {script.director}" if script.director else "Cinecore presents"
    title = title_frame(script.title, version_of(script), presents, "fanfare")
    stars = [
        Figure(person, "happy", plaque=_plaque(member))
        for person, member in zip(cast_of(script), script.cast_members, strict=True)
    ]
    if not stars:
        return [title]
    return [title, *group_by_group(Picture("group", stars, [Words("Starring")]))]


def _plaque(member: CastMember) -> Words | None:
    return Words(billed(member.player, member.stage_name)) if member.role and member.player else None


def group_by_group(picture: Picture) -> list[Frame]:
    """Frame a picture of the titles or the credits, several times if it has too many people for one frame."""
    shown = picture.figures[:MOST_BILLED]
    groups = [shown[first : first + MOST_IN_A_GROUP] for first in range(0, len(shown), MOST_IN_A_GROUP)]
    return [frame_of(picture._replace(figures=group)) for group in groups] or [frame_of(picture)]


def credit_frames(credit: str) -> list[Frame]:
    """Give a credit of the script's own: as a title if it is short, and otherwise rolling."""
    rows = [one_line(row) for row in credit.splitlines()] or [""]
    if len(rows) <= 2 and max(map(len, rows)) <= LONGEST_TITLE:
        return [title_frame(rows[0], "".join(rows[1:]))]
    return _rolls(rows)


def rolling_credits(script: Screenplay) -> list[Frame]:
    """Give the last credits, which every film has."""
    return _rolls([script.title, "", *script.cast, "", *byline_of(script), "", *MADE_WITH])


def seconds_of(frame: Frame) -> float:
    """Say how long a frame with no caption is held."""
    if frame.framing == "roll":
        return (len(frame.picture.rows) + ROWS_ON_SCREEN / 2) / ROWS_A_SECOND
    to_look = HELD + 0.3 * len(frame.picture.figures) * (1 + frame.reveals) + frame.reveals
    return max(to_look, seconds_to_read("".join(frame.words)))


def _rolls(rows: list[str]) -> list[Frame]:
    lines = [Words(part) for row in rows for part in textwrap.wrap(row, LONGEST_ROW, break_on_hyphens=False) or [""]]
    starts = range(0, len(lines), MOST_ROWS)
    return [Frame(Picture("title", rows=lines[first : first + MOST_ROWS]), "roll") for first in starts]
