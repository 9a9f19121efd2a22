"""A Movie's people and Scenes as cards, in HTML. Users' words stay text."""

from collections.abc import Mapping
from html import escape

from cinecore.app.server.pictures import address
from cinecore.app.widgets.pictures import Headshot, cropped, image
from cinecore.basics.words import joined, shortened
from cinecore.games.cinemania import Ability
from cinecore.games.cinemania.movies.casting import looks_of
from cinecore.games.cinemania.movies.movie import Handout
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.screens.preparing.movie_edits import (
    SCENES,
    Row,
    Section,
    abilities_of,
    cast_by_entry,
    name_of,
)
from cinecore.media.art.backdrops import backdrop, setting_of
from cinecore.media.art.figures import figure_with_photo
from cinecore.script.looks.choices import PEOPLE


class Cards:
    """Writes the cards of one Movie."""

    def __init__(self, movie: Row, pictures: Mapping[str, bytes]) -> None:
        self._movie, self._pictures, self._cast = movie, pictures, cast_by_entry(movie)
        self._looks = looks_of(movie)

    def html(self, section: Section, row: Row, number: int) -> str:
        """Write a card. Only a Scene shows its number."""
        inside = self._scene(row, number) if section is SCENES else self._person(row)
        notes = row.get("notes") and f'<p class="notes"><b>Yours alone</b> {escape(shortened(row["notes"], 600))}</p>'
        return f'<div class="index-card">{inside}{notes or ""}{self._warnings(row)}</div>'

    def face(self, row: Row) -> Headshot:
        """Give someone's look, with their own picture if they have one."""
        look, own = self._looks.of(role=row["name"]), self._pictures.get(row.get("picture", ""))
        return Headshot(address(figure_with_photo, look, own), PEOPLE[look.colour])

    def _person(self, row: Row) -> str:
        about = joined(" · ", row.get("short") and f"“{row['short']}”", ", ".join(row.get("types", ())))
        top = (
            f'<div class="who">{self.face(row).html()}<div>{_tag("p", "billed", billed_as(row))}'
            f"{_tag('h3', 'lettered', name_of(row))}{_tag('p', 'about', about)}</div></div>"
        )
        if "abilities" not in row:
            return top
        abilities = "".join(map(self._ability, abilities_of(row)))
        return top + _tag("p", "", row["description"]) + (abilities and f'<ul class="abilities">{abilities}</ul>')

    def _ability(self, ability: Ability) -> str:
        suit = ability.suit
        mark = f'<i class="{suit}" role="img" aria-label="{suit}">{suit.symbol}</i>' if suit else "<i></i>"
        details = joined(
            " · ",
            self._movie["trump_suits"][suit] if suit else "no suit",
            f"damage {ability.damage}" if ability.damage else "",
            f"armour {ability.armor}" if ability.armor else "",
        )
        return f"<li>{mark}<span>{escape(ability.name)} {_tag('small', '', details)}</span></li>"

    def _scene(self, row: Row, number: int) -> str:
        own, setting = self._pictures.get(row["picture"]), setting_of(row["heading"], self._movie["genre"])
        scenery = image(address(cropped, own, 1600, 900) if own else address(backdrop, setting))
        here = [self._cast[entry] for entry in row["cast"] or () if entry in self._cast]
        faces = "".join(self.face(one).html() for one in here)
        cast = ["Everyone"] if row["cast"] is None else [", ".join(map(name_of, here)) or "Only the Actors"]
        lists = {
            "Goals": list(map(escape, row["goals"])),
            "Obstacles": list(map(_rated, row["obstacles"])),
            "Clues": list(map(_rated, row["clues"])),
            "Cast": list(map(escape, cast)),
            "Handouts": list(map(self._handout, row["handouts"])),
        }
        facts = "".join(
            f"<div><dt>{what}</dt>{''.join(f'<dd>{line}</dd>' for line in lines)}</div>"
            for what, lines in lists.items()
            if lines
        )
        return (
            f'<div class="frame">{scenery}<b class="lettered">{number}</b><div>{faces}</div></div>'
            f"{_tag('h3', 'lettered', name_of(row))}{_tag('p', '', row['description'])}<dl>{facts}</dl>"
        )

    def _handout(self, handout: Row) -> str:
        own = self._pictures.get(handout["picture"])
        thumbnail = image(address(cropped, own, 400, 300), "thumbnail") if own else ""
        return thumbnail + escape(Handout.model_construct(**handout).label)

    def _warnings(self, row: Row) -> str:
        named = [one.get("picture") for one in (row, *row.get("handouts", ()))]
        strangers = [entry for entry in row.get("cast") or () if entry not in self._cast]
        warnings = [
            *(f"The picture {name} is missing." for name in named if name and name not in self._pictures),
            *(f"The cast names “{entry}”, which is nobody here, or more than one." for entry in strangers),
        ]
        return "".join(_tag("p", "warning", warning) for warning in warnings)


def billed_as(row: Row) -> str:
    """Give a Role's kind, or the numbers of a Feature Role or of Extras."""
    if "kind" in row:
        return str(row["kind"]).title()
    crowd = f"{row['count']} of them" if row.get("count", 1) > 1 else ""
    return joined(
        " · ", f"Screen Presence {row['screen_presence']}", crowd, "ally" if row.get("side") == "ally" else ""
    )


def _rated(line: str) -> str:
    words, difficulty = read_rated(line)
    return escape(words) + (f' <b class="difficulty" title="Difficulty">{difficulty}</b>' if difficulty else "")


def _tag(tag: str, style: str, words: str | None) -> str:
    return f'<{tag} class="{style}">{escape(words)}</{tag}>' if words else ""
