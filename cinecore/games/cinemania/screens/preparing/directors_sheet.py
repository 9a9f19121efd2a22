"""A Movie on one page, for the Director's eyes."""

import re
from collections.abc import Mapping

from cinecore.app.widgets.pictures import cropped
from cinecore.basics.cards import Suit
from cinecore.basics.words import joined, one_line, shortened
from cinecore.files.markdown import read_blocks
from cinecore.games.cinemania import Extra, Movie, Role, Scene
from cinecore.games.cinemania.movies.casting import looks_of
from cinecore.games.cinemania.movies.movie import Handout, Part, media_of
from cinecore.games.cinemania.movies.shorthand import ability_line
from cinecore.games.cinemania.screens.preparing.movie_cards import billed_as
from cinecore.media.art.backdrops import backdrop, setting_of
from cinecore.media.art.figures import figure_with_photo
from cinecore.script.looks.kept import Looks
from cinecore.script.paper.crib import Crib, Entry


def directors_sheet(movie: Movie) -> Crib:
    """Give the pitch, the notes, the cast and the Scenes, to print."""
    pictures, looks = media_of(movie), looks_of(movie)
    chart = "   ".join(f"{suit.symbol} {movie.trump_suits.of(suit)}" for suit in Suit)
    healing = f"Healing between Scenes: {movie.scene_healing}" if movie.scene_healing else ""
    kicker = joined(" · ", movie.genre, "For the Director’s eyes only")
    return Crib(
        Entry(movie.title, kicker, movie.pitch, {"Suits": joined(" · ", chart, healing)}, _printed(movie.notes)),
        left={
            "Roles": [_part(role, pictures, looks) for role in movie.roles],
            "Feature Roles": [_part(feature, pictures, looks) for feature in movie.feature_roles],
            "Extras": list(map(_extra, movie.extras)),
        },
        right={"Scenes": [_scene(movie, scene, number) for number, scene in enumerate(movie.scenes, 1)]},
    )


def _printed(notes: str) -> str:
    """Give notes without their Markdown. To save room, paragraphs run on, with a mark between them."""
    paragraphs = []
    for block in read_blocks(notes):
        words = block.text if block.shape == "table" else one_line("".join(span.words for span in block.spans))
        paragraphs.append(f"\n{words}\n" if block.shape in ("heading", "table") else words)
    return re.sub(r"( ¶ )?\n+( ¶ \n*)?", "\n", joined(" ¶ ", *paragraphs)).strip()


def _part(part: Part, pictures: Mapping[str, bytes], looks: Looks) -> Entry:
    types = ", ".join(part.types) if isinstance(part, Role) else ""
    about = joined(" · ", part.short and f"“{part.short}”", billed_as(dict(part)), types)
    drawn = figure_with_photo(looks.of(role=part.name), pictures.get(part.picture))
    return Entry(
        part.name,
        about,
        part.description,
        {"": " · ".join(map(ability_line, part.abilities))},
        _printed(part.notes),
        drawn,
    )


def _extra(extra: Extra) -> Entry:
    return Entry(extra.name, billed_as(dict(extra)), notes=_printed(extra.notes))


def _handout(handout: Handout) -> str:
    return joined(": ", handout.title, shortened(one_line(handout.text), 90)) or handout.label


def _scene(movie: Movie, scene: Scene, number: int) -> Entry:
    facts = {
        "Cast": "Everyone" if scene.cast is None else ", ".join(scene.cast) or "Only the Actors",
        "Goals": "  ".join(f"□ {goal}" for goal in scene.goals),
        "Obstacles": " · ".join(scene.obstacles),
        "Clues": " · ".join(scene.clues),
        "Handouts": "\n".join(map(_handout, scene.handouts)),
    }
    own = media_of(movie).get(scene.picture)
    drawn = cropped(own, 900, 900) if own else backdrop(setting_of(scene.heading, movie.genre))
    return Entry(f"{number} · {scene.heading}", "", scene.description, facts, _printed(scene.notes), drawn)
