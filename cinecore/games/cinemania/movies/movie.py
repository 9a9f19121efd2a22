"""A Movie as the Director prepares it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from cinecore.basics.cards import Suit, read_suit
from cinecore.basics.errors import Refused
from cinecore.basics.words import LongText, Name, Phrase, Text, fold, joined, listed, one_line, shortened
from cinecore.files import Content, Fault, Several, choice, distinct
from cinecore.files.display import Listing, listing
from cinecore.files.music import USUAL_KINDS, is_music
from cinecore.files.paths import stays_inside
from cinecore.files.yaml_file import MAX_DOUBTS, Filing
from cinecore.games.cinemania.movies.cast_names import CastNames
from cinecore.games.cinemania.movies.casting import billed_looks, looks_of
from cinecore.script.looks.appearance import Typed, read_look

NOTES_SUFFIXES = (".md", ".markdown", ".txt", ".fountain")
Small = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]

PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".heic", ".heif")
RoleKind = Annotated[
    Literal["leading", "supporting"],
    choice(
        dict.fromkeys(("lead", "leading role", "lead role"), "leading")
        | dict.fromkeys(("support", "supporting role", "support role"), "supporting")
    ),
]


Side = Annotated[
    Literal["foe", "ally"],
    choice(dict.fromkeys(("enemy", "foes"), "foe") | dict.fromkeys(("friend", "allies"), "ally")),
]


def _split(types: Any) -> Any:
    return [word for word in re.split("[,;]", types) if word.strip()] if isinstance(types, str) else types


def names_in_cast(typed: Any) -> Any:
    """Read a cast that is typed on one line. "Nobody" is an empty one, and "everyone" is the same as none given."""
    if not isinstance(typed, str):
        return typed
    if fold(typed) in ("all", "everyone", "everybody"):
        return None
    return [] if fold(typed) in ("none", "nobody", "no one", "-") else [name.strip() for name in _split(typed)]


def _beside_the_movie(name: str) -> str:
    if not stays_inside(name):
        raise Fault('a picture must be a file in the Movie\'s own folder, such as "map.png" or "pictures/map.png"')
    return name


PictureName = Annotated[Phrase, AfterValidator(_beside_the_movie)]


def _a_sound_beside_the_movie(name: str) -> str:
    if not stays_inside(name):
        raise Fault('music must be a file in the Movie\'s own folder, such as "moor.mp3" or "music/moor.mp3"')
    if name and not is_music(name):
        raise Fault(f'"{name}" is no kind of sound file that a browser plays; use {USUAL_KINDS}')
    return name


def _drawable(typed: Any) -> Any:
    if isinstance(typed, list) and all(isinstance(one, str) for one in typed):
        typed = " ".join(typed)
    values = typed.values() if isinstance(typed, dict) else [typed]
    if not all(isinstance(value, str) for value in values):
        raise Fault("a look is an emoji, such as 🐺, or some keys that each have a word or an emoji")
    try:
        read_look(typed)
    except Refused as refusal:
        raise Fault(str(refusal)) from refusal
    return typed


TypedLook = Annotated[Typed, BeforeValidator(_drawable)]


class TrumpSuits(Content):
    """What each suit stands for in this Movie."""

    diamonds: Name = "Physical"
    spades: Name = "Mental"
    hearts: Name = "Emotional"
    clubs: Name = "Spiritual"

    @classmethod
    def field_for(cls, key: str) -> str | None:
        """Take a suit's name, initial or symbol as its key."""
        return suit.value if (suit := read_suit(key)) else None

    def of(self, suit: Suit) -> str:
        """Give what a suit stands for."""
        return str(getattr(self, suit))

    def read(self, word: str) -> Suit | None:
        """Read a suit from its name, its symbol or what this Movie calls it."""
        if suit := read_suit(word):
            return suit
        ours = [suit for suit in Suit if fold(self.of(suit)) == fold(word)]
        if len(ours) == 1:
            return ours[0]
        if fold(word) in ("", "none", "no suit", "-"):
            return None
        suits = listed((f"{suit} ({self.of(suit)})" for suit in Suit), "or")
        raise Fault(f'"{word}" is no suit; use {suits}')


def _in_this_movie(word: Any, info: ValidationInfo) -> Any:
    chart = (info.context or {}).get("chart") or TrumpSuits()
    return chart.read(word) if isinstance(word, str) and word not in tuple(Suit) else word


TrumpSuit = Annotated[Suit | None, BeforeValidator(_in_this_movie)]


class Ability(Content):
    """Something that a Role is good at. It usually has a Trump Suit, and may deal damage or absorb it."""

    bare = "name"
    synonyms = {"trump_suit": "suit", "trump": "suit", "armour": "armor"}

    name: Name
    suit: TrumpSuit = None
    damage: Positive | None = None
    armor: Small = 0

    def __str__(self) -> str:
        return f"{self.suit.symbol} {self.name}" if self.suit else self.name

    @classmethod
    def spelled_out(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Read `Pistol: diamonds` as an Ability and its suit."""
        if len(data) == 1:
            [(name, suit)] = data.items()
            if cls.field_for(name) is None:
                return {"name": name, **(suit if isinstance(suit, dict) else {"suit": suit})}
        return data


class Part(Content):
    """What Roles and Feature Roles have in common."""

    bare = "name"

    name: Name
    short: Phrase = ""  # what the narration calls them after their entrance
    description: Text = ""
    notes: LongText = ""  # the Director's alone
    picture: PictureName = ""
    look: TypedLook = ""
    abilities: Several[Ability] = []

    @model_validator(mode="after")
    def _abilities_differ(self) -> Self:
        distinct(self.abilities, "Abilities", "abilities")
        return self


class Role(Part):
    """A part that the Actors bid for."""

    synonyms = {"type": "types"}

    kind: RoleKind = "supporting"
    types: Annotated[list[Name], BeforeValidator(_split)] = []

    @property
    def minimum_bid(self) -> int:
        """The least that it can be had for."""
        return 2 if self.kind == "leading" else 1


class FeatureRole(Part):
    """One of the Director's characters who holds cards."""

    screen_presence: Positive = 3
    side: Side = "foe"  # which the table learns only in a fight


class Extra(Content):
    """A group of the Director's characters who hold no cards."""

    bare = "name"

    name: Name
    screen_presence: Positive = 3
    count: Positive = 1
    side: Side = "foe"
    look: TypedLook = ""
    notes: LongText = ""  # the Director's alone


class Handout(Content):
    """A picture or a text that the Director can show."""

    bare = "text"
    synonyms = {"name": "title", "image": "picture"}

    title: Phrase = ""
    text: Text = ""
    picture: PictureName = ""

    @classmethod
    def spelled_out(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Read `The letter: Dear Jim` as a title and its text, and a text that is a picture's name as that picture."""
        if len(data) == 1:
            [(title, text)] = data.items()
            if cls.field_for(title) is None:
                return {"title": title, **(text if isinstance(text, dict) else _text_or_picture(text))}
        return data

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not (self.text or self.picture):
            raise Fault("a handout needs a text or a picture")
        return self

    @property
    def label(self) -> str:
        """What a button calls it."""
        return self.title or Path(self.picture).stem or shortened(one_line(self.text), 30)


def _text_or_picture(typed: Any) -> dict[str, Any]:
    if isinstance(typed, str) and typed.strip().lower().endswith(PICTURE_ENDINGS):
        return {"picture": typed}
    return {"text": typed}


_TypedHandout = Annotated[Handout, BeforeValidator(lambda one: _text_or_picture(one) if isinstance(one, str) else one)]


class Scene(Content):
    """What happens in one place."""

    bare = "heading"
    synonyms = {
        "place": "heading",
        "situation": "description",
        "goal": "goals",
        "obstacle": "obstacles",
        "clue": "clues",
        "handout": "handouts",
    }

    heading: Name
    description: Text = ""
    notes: LongText = ""  # the Director's alone
    picture: PictureName = ""
    music: Annotated[Phrase, AfterValidator(_a_sound_beside_the_movie)] = ""
    # The Feature Roles and Extras who are there; by default all of them.
    cast: Annotated[list[Name] | None, BeforeValidator(names_in_cast)] = None
    goals: Several[Phrase] = []
    obstacles: Several[Phrase] = []
    clues: Several[Phrase] = []  # things to be found out
    handouts: Several[_TypedHandout] = []


class Movie(Content):
    """All that the Director prepares: the pitch, the Roles, the Director's own characters and the Scenes."""

    title: Name
    genre: Phrase = ""
    pitch: Text = ""
    notes: LongText = ""  # the Director's alone
    picture: PictureName = ""
    scene_healing: Small = 0  # red chips that everyone drops when a Scene ends
    trump_suits: TrumpSuits = Field(default_factory=TrumpSuits)
    roles: Several[Role] = []
    feature_roles: Several[FeatureRole] = []
    extras: Several[Extra] = []
    scenes: Several[Scene] = []

    filing: ClassVar[Filing["Movie"]]  # the game's package gives it, since the code for files needs this class
    _media: Mapping[str, bytes] = PrivateAttr(default={})

    def __eq__(self, other: object) -> bool:
        # As pydantic's, but a Movie is the same Movie whether or not its pictures have been read.
        return isinstance(other, Movie) and dict(self) == dict(other)

    @field_validator("trump_suits")
    @classmethod
    def _lend_the_chart(cls, chart: TrumpSuits, info: ValidationInfo) -> TrumpSuits:
        # The Abilities are read after this field, and may use its names for their suits.
        if info.context is not None:
            info.context["chart"] = chart
        return chart

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        distinct(self.roles, "Roles", "roles")
        distinct(self.feature_roles, "Feature Roles", "feature_roles")
        distinct(self.extras, "Extras", "extras")
        roles = {fold(role.name) for role in self.roles}
        for index, feature in enumerate(self.feature_roles):
            if fold(feature.name) in roles:
                raise Fault(f'a Role and a Feature Role are both named "{feature.name}"', "feature_roles", index)
        return self

    def doubts(self, typed: Mapping[str, Any]) -> Iterable[Fault]:
        """Name whatever makes it unclear who is meant."""
        return cast_doubts(self)

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Read a Movie from YAML, notes or a zip, with its pictures."""
        # Made afresh, so that a program which changes its lists does not change the next reading.
        read = cls.filing.read(Path(path)).accept()
        movie = cls.model_validate(read.model_dump(), context={})
        movie._media = dict(read._media)
        return movie

    def save(self, path: str | Path) -> None:
        """Write it as YAML with its pictures beside it, or as one file if the path ends in `.zip`."""
        type(self).filing.write(Path(path), self)

    def _repr_html_(self) -> str:
        from cinecore.media.art.inline import picture_html
        from cinecore.media.art.posters import movie_poster

        poster = movie_poster(self.title, self.genre, billed_looks(self, looks_of(self)))
        roles, scenes = self._listings()
        return picture_html(poster, 300) + roles.html(joined(". ", self.title, self.pitch)) + scenes.html()

    def _repr_pretty_(self, printer: Any, is_a_cycle: bool) -> None:
        printer.text(str(self))

    def __str__(self) -> str:
        return joined("\n\n", self.title, self.pitch, *map(str, self._listings()))

    def _listings(self) -> tuple[Listing, Listing]:
        roles = listing(self.roles, ("name", "kind", "abilities", "description"))
        return roles, listing(self.scenes, ("heading", "goals", "description"))

    def details(self, ability: Ability) -> str:
        """Describe an Ability in this Movie's words: "Physical, damage 3"."""
        notes = [self.trump_suits.of(ability.suit) if ability.suit else "no Trump Suit"]
        if ability.damage:
            notes.append(f"damage {ability.damage}")
        if ability.armor:
            notes.append(f"armour {ability.armor}")
        return ", ".join(notes)

    def why_unplayable(self) -> str | None:
        """Say why its auditions could not open, if they could not."""
        return None if self.roles else "it has no Roles for the Actors to bid for"

    def suit_spread(self) -> dict[str, Counter[Suit | None]]:
        """Count each Role's Abilities by suit."""
        return {role.name: Counter(ability.suit for ability in role.abilities) for role in self.roles}

    def hints(self) -> list[str]:
        """Give advice from the rule book. None of it is an error."""
        hints = []
        for role in self.roles:
            low, high = (4, 5) if role.kind == "leading" else (2, 3)
            if not low <= len(role.abilities) <= high:
                usual = f"{low} or {high} Abilities are usual for a {role.kind.title()} Role"
                hints.append(f"{usual}; {role.name} has {len(role.abilities)}.")
        used = {suit for spread in self.suit_spread().values() for suit in spread}
        if self.roles and (unused := [suit for suit in Suit if suit not in used]):
            hints.append(f"No Role has an Ability in {listed(unused, 'or')}.")
        return hints


def media_names(movie: Movie) -> list[str]:
    """List the pictures and the music that a Movie names, each once."""
    handouts = (handout for scene in movie.scenes for handout in scene.handouts)
    holders: list[Movie | Part | Scene | Handout] = [
        movie,
        *movie.roles,
        *movie.feature_roles,
        *movie.scenes,
        *handouts,
    ]
    names = [*(holder.picture for holder in holders), *(scene.music for scene in movie.scenes)]
    return list(dict.fromkeys(filter(None, names)))


def media_of(movie: Movie) -> Mapping[str, bytes]:
    """Give each picture and sound file that came with a Movie, by its name there. A missing one is left out."""
    return movie._media


def with_media(movie: Movie, media: Mapping[str, bytes]) -> Movie:
    """Give the same Movie with these sound files and pictures. A picture is a JPEG from `files.photos.fitted`."""
    movie = movie.model_copy()
    movie._media = dict(media)
    return movie


def names_of(people: Iterable[Part | Extra]) -> CastNames:
    """Give the names by which a Scene's cast can mean these people."""
    return CastNames((one.name, one.short if isinstance(one, Part) else "") for one in people)


def cast_doubts(movie: Movie) -> Iterator[Fault]:
    """Name each short name that two people have, and each entry of a Scene's cast that is not one person."""
    people: list[Part | Extra] = [*movie.roles, *movie.feature_roles, *movie.extras]
    called = {fold(one.name): one.name for one in people}
    for key, parts in (("roles", movie.roles), ("feature_roles", movie.feature_roles)):
        for index, part in enumerate(parts):
            if part.short and (other := called.setdefault(fold(part.short), part.name)) != part.name:
                yield Fault(f'{other} and {part.name} are both called "{part.short}"', key, index, "short")
    names, strangers = names_of(people), 0
    for index, scene in enumerate(movie.scenes):
        for place, entry in enumerate(scene.cast or []):
            meant = sorted(names.meant_by(entry))
            if len(meant) > 1:
                cause = f'"{entry}" in the cast could be {listed(meant, "or")}; write the name in full'
                yield Fault(cause, "scenes", index, "cast", place)
            elif not meant:
                strangers += 1
                # Looking for a near name goes through the whole cast, so it is done only for warnings that are shown.
                near = get_close_matches(entry, called.values(), n=1) if strangers <= MAX_DOUBTS else []
                hint = f'; did you mean "{near[0]}"?' if near else ""
                yield Fault(f'"{entry}" in the cast is nobody in this Movie{hint}', "scenes", index, "cast", place)
