"""The keepsake: one tall picture of a night, to be read on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from cinecore.basics.words import is_right_to_left, joined, listed, one_line, shortened
from cinecore.media.art.figures import figure_with_photo
from cinecore.media.film.film import Film
from cinecore.media.film.poster import poster_of
from cinecore.media.film.stills import run_template, with_outlines
from cinecore.media.film.titles import cast_of
from cinecore.script.elements import element_of
from cinecore.script.events import Honour
from cinecore.script.lines import Line
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.people import Person
from cinecore.script.picture import Mood
from cinecore.script.screenplay import version_of

MOST_LINES, MOST_PEOPLE, MOST_HONOURS = 5, 12, 4
LONGEST_LINE = 240
PIXELS_TO_THE_INCH = 144  # which makes it 1080 wide


class Keepsake(NamedTuple):
    """All that is on it."""

    film: Film
    lines: Sequence[Line]
    set_ups: dict[int, list[Line]]  # what leads up to each, by its id
    ending: str  # in the script's own words, if it has any
    honours: Sequence[Honour]


def keepsake_png(keepsake: Keepsake) -> bytes:
    """Make the picture."""
    film, script = keepsake.film, keepsake.film.script
    cast = cast_of(script)

    def face(person: Person, mood: Mood = "") -> dict[str, str]:
        look = film.wardrobe.look(person)
        svg = figure_with_photo(look, film.wardrobe.photos.get(look.photo), mood)
        return {"svg": svg, "colour": PEOPLE[look.colour]}

    def quote(line: Line) -> dict[str, object]:
        speaker = line.event.who[0] if line.event and line.event.who else Person(name=line.speaker)
        player = speaker.name if speaker.seat and speaker.role else ""
        return {
            "face": face(speaker, "talking") if speaker.cue else None,
            "before": [_words(joined(": ", element_of(one).name, one.text)) for one in keepsake.set_ups[line.id]],
            "words": _words(f"“{line.text}”" if line.speaker else line.text),
            "by": joined(" · ", element_of(line).name, player, "in secret" if line.secret else ""),
        }

    content = {
        "poster": with_outlines(poster_of(film)),
        "cut": version_of(script),
        "cast": [
            {
                "face": face(one, "happy"),
                "name": one.name or one.role,
                "role": f"as {one.role}" * bool(one.name and one.role),
            }
            for one in cast[:MOST_PEOPLE]
        ],
        "others": f"and {len(cast) - MOST_PEOPLE} more" if len(cast) > MOST_PEOPLE else "",
        "lines": list(map(quote, keepsake.lines)),
        "ending": _words(keepsake.ending),
        "honours": [
            {
                "title": title,
                "names": listed(one.name for one in people),
                "faces": [face(one, "delighted") for one in people[:4]],
            }
            for title, people in _by_title(keepsake.honours)
        ],
    }
    png: bytes = run_template("keepsake.typ", "png", PIXELS_TO_THE_INCH, **content)
    return png


def _words(text: str) -> dict[str, object]:
    return {"text": shortened(one_line(text), LONGEST_LINE), "rtl": is_right_to_left(text)}


def _by_title(honours: Sequence[Honour]) -> list[tuple[str, list[Person]]]:
    titles: dict[str, list[Person]] = {}
    for honour in sorted(honours, key=lambda one: not one.is_a_win):
        titles.setdefault(honour.title, []).append(honour.person)
    named = [(title or ("The winners" if people[1:] else "The winner"), people) for title, people in titles.items()]
    return named[:MOST_HONOURS]
