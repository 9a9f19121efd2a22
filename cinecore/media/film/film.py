"""A table's film: its shots, with all that it takes to draw them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cinecore.basics.words import joined
from cinecore.media.art.backdrops import Setting, setting_of
from cinecore.media.art.palette import CREAM, mixed
from cinecore.media.art.props import Props
from cinecore.media.film.shots import Shot
from cinecore.script.looks.appearance import Look
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.kept import Looks
from cinecore.script.people import Person, whose_face
from cinecore.script.screenplay import Screenplay, version_of


class Wardrobe(NamedTuple):
    """A save's faces, sets and props, with the photos that stand for some of them."""

    looks: Looks
    photos: Mapping[str, bytes]  # by hash
    props: Props  # the game's own
    by_reel: Mapping[int, Looks] = {}  # since two Movies may each have a character or a Scene of one name

    def of_reel(self, reel: int) -> "Wardrobe":
        """Give it as one of the film's Movies has it."""
        return self._replace(looks=self.by_reel.get(reel, self.looks))

    def look(self, person: Person) -> Look:
        """Give how someone looks."""
        return self.looks.of(*whose_face(person))

    def caption_colour(self, speaker: Person | None) -> str:
        """Give the colour of a speaker's name in the captions."""
        return mixed(PEOPLE[self.look(speaker).colour], CREAM, 0.3) if speaker else CREAM

    def setting(self, heading: str, genre: str) -> Setting:
        """Give the set of a heading."""
        return setting_of(heading, genre, self.looks.place(heading))


class Film(NamedTuple):
    """One cut of a script, as it is shown. It is made of that cut's lines alone, so it knows no more than they do."""

    script: Screenplay
    shots: Sequence[Shot]
    wardrobe: Wardrobe
    movies: Sequence[str] = ()  # the titles of those that it has a part of
    share: float = 1  # of the whole film, if this is only its opening

    @property
    def name(self) -> str:
        """Its title, with its cut and its length where they are not the usual ones."""
        return joined(" - ", self.script.title, version_of(self.script))

    @property
    def seconds(self) -> float:
        """About how long the whole film runs."""
        return sum(shot.seconds for shot in self.shots) / self.share

    @property
    def people(self) -> list[Person]:
        """Everyone who is seen, in the order of their entrances."""
        figures = (figure for shot in self.shots for figure in shot.frame.picture.figures)
        return list({whose_face(figure.person): figure.person for figure in figures}.values())

    @property
    def speakers(self) -> list[Person]:
        """Everyone who has a line, in the order of their first."""
        return list({whose_face(shot.speaker): shot.speaker for shot in self.shots if shot.speaker}.values())
