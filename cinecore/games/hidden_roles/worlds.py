"""Worlds: where a game's story is set. Ours are YAML, as a table's own are."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from cinecore.content import Content, Fault, Several, load
from cinecore.content.paths import shipped
from cinecore.script.narrator.wordings import Wordings
from cinecore.script.own_narration import doubts_about, fit_wordings
from cinecore.words import Name, Phrase, Text

WorldName = Literal["hotel"]
WORLDS: tuple[WorldName, ...] = get_args(WorldName)
FOLDER = "hidden-roles/worlds"
MAX_HEADING = 120
MAX_PLACES = 200

_ANY_PREMISE = "Nobody is leaving here until certain matters have been settled."


class Place(Content):
    """Somewhere for a scene to be."""

    bare = "heading"
    synonyms = {"name": "heading", "place": "heading"}

    heading: Annotated[Phrase, Field(min_length=1, max_length=MAX_HEADING)]
    description: Phrase = ""


class World(Content):
    """Where a game's story is set. It needs only a name and some places."""

    name: Name
    places: Annotated[Several[Place], Field(min_length=1, max_length=MAX_PLACES)]  # the cast gathers in the first
    outside: Annotated[Phrase, Field(max_length=MAX_HEADING)] = ""  # the heading of the opening shot
    titles: Several[Phrase] = []
    premises: Several[Phrase] = []
    wordings: dict[str, Several[Text]] = {}  # more for any key of narration.yaml

    @property
    def opening_shot(self) -> str:
        """The first heading of its script."""
        return (self.outside or f"EXT. {self.name}").upper()

    def doubts(self, typed: Mapping[str, Any]) -> Iterator[Fault]:
        """Name each key and each wording that is passed over."""
        return doubts_about(self.wordings, "hidden-roles", "wordings")

    def colour(self, scene: int) -> Wordings:
        """Give what it adds to the narrator's wordings in a scene. A place is described only on the first visit."""
        if scene <= len(self.places):
            return self._colour
        return {**self._colour, "place": [place.partition("\n")[0] for place in self._colour["place"]]}

    @cached_property
    def _colour(self) -> Wordings:
        first = self.places[0]
        # The scenes go round the other places, unless there are too few of those to go round.
        elsewhere = self.places[1:] if len(self.places) > 2 else self.places
        as_typed = {
            "world_title": [title for title in self.titles if title] or [self.name],
            "world_premise": [premise for premise in self.premises if premise] or [_ANY_PREMISE],
            "outside": [self.opening_shot],
            "first_place": [_with_description(first) + (" " if first.description else "")],
            "place": [_with_description(place) for place in elsewhere],
        }
        literal = {key: [_without_placeholders(text) for text in texts] for key, texts in as_typed.items()}
        return {**fit_wordings(self.wordings, "hidden-roles"), **literal}


def find_world(world: WorldName | World) -> World:
    """Give one of our worlds by its name, and a table's own as it is."""
    return world if isinstance(world, World) else _ours(world)


@cache
def _ours(name: WorldName) -> World:
    return load(World, shipped(FOLDER, f"{name}.yaml"))


def _with_description(place: Place) -> str:
    return f"{place.heading.upper()}\n{place.description}"


def _without_placeholders(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
