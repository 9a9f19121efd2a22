"""All that the table will see of a Movie, and when."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cinecore.app.board.canvas import Canvas
from cinecore.basics.cards import Suit
from cinecore.basics.words import joined
from cinecore.games.cinemania import Extra, Movie, Role
from cinecore.games.cinemania.movies.movie import Part, TrumpSuits, names_of
from cinecore.games.cinemania.movies.shorthand import ability_line, read_rated


class Sight(NamedTuple):
    """One thing that the table will see."""

    when: str
    name: str
    words: str


def table_preview(board: Canvas, movie: Movie) -> None:
    """Draw it all, in the order of the night."""
    everything = tuple(sights(movie))
    board.part("preview", everything, partial(_draw, board, everything))


def _draw(board: Canvas, everything: tuple[Sight, ...]) -> None:
    for before, sight in zip((None, *everything), everything, strict=False):
        if before is None or before.when != sight.when:
            board.text(sight.when, "label when")
        with board.box("sight"):
            board.text(sight.name, "strong")
            board.text(f" · {sight.words}" if sight.name and sight.words else sight.words)
    board.text("That is all of it. The rest stays beside you on set, and one click tells any of it.", "soft when")


def sights(movie: Movie) -> Iterator[Sight]:
    """Give every word and picture of a Movie that can reach the table with no *Tell* on a note."""
    yield Sight("On the poster", movie.title, joined("\n", movie.genre, movie.pitch, _picture(movie.picture)))
    if movie.trump_suits != TrumpSuits():
        yield Sight("At the auditions", "", " · ".join(f"{suit.symbol} {movie.trump_suits.of(suit)}" for suit in Suit))
    yield from (Sight("At the auditions", role.name, _about(role)) for role in movie.roles)
    theirs: list[Part | Extra] = [*movie.feature_roles, *movie.extras]
    names = names_of([*movie.roles, *theirs])
    for number, scene in enumerate(movie.scenes, 1):
        cast = [min(meant) for meant in map(names.meant_by, scene.cast or ()) if len(meant) == 1]
        words = joined("\n", scene.description, _picture(scene.picture), (cast and f"With {', '.join(cast)}") or "")
        yield Sight(f"When Scene {number} starts", scene.heading, words)
    yield from (Sight("When they come on", one.name, _about(one)) for one in theirs)
    for scene in movie.scenes:
        told = [*scene.goals, *(read_rated(line).words for line in (*scene.obstacles, *scene.clues))]
        told += [joined(": ", one.title, one.text, _picture(one.picture)) for one in scene.handouts]
        yield from (Sight("Only if you tell or show it", "", words) for words in told)


def _about(one: Part | Extra) -> str:
    if isinstance(one, Extra):
        return f"× {one.count}" if one.count > 1 else ""
    billing = joined(", ", one.kind, *one.types) if isinstance(one, Role) else ""
    called = joined(" · ", one.short and f"“{one.short}”", billing)
    return joined("\n", called, one.description, " · ".join(map(ability_line, one.abilities)), _picture(one.picture))


def _picture(name: str) -> str:
    return f"▣ the picture {name}" if name else ""
