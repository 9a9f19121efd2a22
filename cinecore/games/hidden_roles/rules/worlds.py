"""Worlds: where a game's story is set. Ours are YAML, as a table's own are."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from cinecore.basics.words import Name, Phrase, Text
from cinecore.files import Content, Fault, Several, choice, load
from cinecore.files.paths import shipped
from cinecore.script.narrator.wordings import Wordings
from cinecore.script.own_narration import doubts_about, fit_wordings

WorldName = Literal["hotel", "train", "spaceship", "frontier", "court"]
WORLDS: tuple[WorldName, ...] = get_args(WorldName)
_SPELLINGS = {"grand hotel": "hotel", "night train": "train", "frontier town": "frontier", "royal court": "court"}
# "own" is the table's own world, which its save holds.
WorldChoice = Annotated[Literal["random", WorldName, "own"], choice(_SPELLINGS)]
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

    synonyms = {"title": "titles", "premise": "premises"}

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
        colour = _colour(self)
        if scene <= len(self.places):
            return colour
        return {**colour, "place": [place.partition("\n")[0] for place in colour["place"]]}

    def __hash__(self) -> int:
        # Its lists cannot be hashed, and the name is enough to find it in a cache.
        return hash(self.name)


def find_world(world: WorldName | World) -> World:
    """Give one of our worlds by its name, and a table's own as it is."""
    return world if isinstance(world, World) else _ours(world)


@cache
def _ours(name: WorldName) -> World:
    return load(World, shipped(FOLDER, f"{name}.yaml"))


@lru_cache(maxsize=16)
def _colour(world: World) -> Wordings:
    first = world.places[0]
    # The scenes go round the other places, unless there are too few of those to go round.
    elsewhere = world.places[1:] if len(world.places) > 2 else world.places
    as_typed = {
        "world_title": [title for title in world.titles if title] or [world.name],
        "world_premise": [premise for premise in world.premises if premise] or [_ANY_PREMISE],
        "outside": [world.opening_shot],
        "first_place": [_with_description(first) + (" " if first.description else "")],
        "place": [_with_description(place) for place in elsewhere],
    }
    literal = {key: [_without_placeholders(text) for text in texts] for key, texts in as_typed.items()}
    return {**fit_wordings(world.wordings, "hidden-roles"), **literal}


def _with_description(place: Place) -> str:
    return f"{place.heading.upper()}\n{place.description}"


def _without_placeholders(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
