"""Writing what was made up on set into a Movie, for the next time that it is shot."""

from collections.abc import Iterable

from cinecore.basics.words import fold
from cinecore.games.cinemania.movies.movie import Extra, Movie, Part, Scene, names_of
from cinecore.games.cinemania.rules.progress import Invention


def described(made: Invention) -> str:
    """Name an invention, as one of a list to choose from. Someone's coming into a Scene has no name of its own."""
    names = {
        "Scene": made.scene and made.scene.heading,
        "Feature Role": made.feature and made.feature.name,
        "Extras": made.extra and made.extra.name,
        "Goal": made.goal,
        "Obstacle": made.obstacle,
        "Clue": made.clue,
        "Handout": made.handout and made.handout.label,
    }
    return next((f"{what}: {name}" for what, name in names.items() if name), "")


def with_inventions(movie: Movie, inventions: Iterable[Invention]) -> Movie:
    """Give a Movie with these in it, each in or after the Scene in which it was made up. None is added twice."""
    for made in inventions:
        movie = _with_people(movie, made)
        scenes, place = list(movie.scenes), _place_of(made.during, movie.scenes)
        if made.scene and not any(_same(made.scene, scene) for scene in scenes):
            scenes.insert(len(scenes) if place is None else place + 1, made.scene)
        if place is not None:
            scenes[place] = _with_additions(scenes[place], made, movie)
        movie = movie.model_copy(update={"scenes": scenes})
    return movie


def _with_people(movie: Movie, made: Invention) -> Movie:
    taken = [fold(one.name) for group in (movie.roles, movie.feature_roles, movie.extras) for one in group]
    if made.feature and fold(made.feature.name) not in taken:
        return movie.model_copy(update={"feature_roles": [*movie.feature_roles, made.feature]})
    if made.extra and fold(made.extra.name) not in taken:
        return movie.model_copy(update={"extras": [*movie.extras, made.extra]})
    return movie


def _with_additions(scene: Scene, made: Invention, movie: Movie) -> Scene:
    additions = {"goals": made.goal, "obstacles": made.obstacle, "clues": made.clue, "handouts": made.handout}
    people: list[Part | Extra] = [*movie.feature_roles, *movie.extras]
    newcomer = made.feature or made.extra
    name = newcomer.name if newcomer else made.enters
    is_named = any(names_of(people).meant_by(entry) == {name} for entry in scene.cast or ())
    if scene.cast is not None and not is_named and name in [one.name for one in people]:
        additions["cast"] = name
    for field, new in additions.items():
        if new and new not in getattr(scene, field):
            scene = scene.model_copy(update={field: [*getattr(scene, field), new]})
    return scene


def _same(one: Scene, other: Scene) -> bool:
    return (one.heading, one.description) == (other.heading, other.description)


def _place_of(wanted: Scene, scenes: list[Scene]) -> int | None:
    """Find a Scene, even if its situation has been reworded since."""
    places = [place for place, scene in enumerate(scenes) if scene.heading == wanted.heading]
    return next((place for place in places if _same(scenes[place], wanted)), places[0] if places else None)
