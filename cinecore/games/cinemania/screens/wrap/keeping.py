"""At the wrap: keeping what was made up on set in the Movie on the shelf."""

from pathlib import Path
from typing import TypeVar

from cinecore.app.board import Board
from cinecore.basics.errors import require
from cinecore.basics.words import joined
from cinecore.core.state import DIRECTOR
from cinecore.files.paths import slug
from cinecore.games.cinemania import Extra, FeatureRole, Movie, Scene
from cinecore.games.cinemania.movies.movie import media_of, with_media
from cinecore.games.cinemania.movies.movie_files import write_movie
from cinecore.games.cinemania.rules.keeping import described, with_inventions
from cinecore.games.cinemania.rules.progress import Invention
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.library import MOVIES, caption
from cinecore.games.cinemania.screens.preparing.drafts import unsaved
from cinecore.script.looks.appearance import as_typed, read_look
from cinecore.script.looks.kept import key_of_face, key_of_place

T = TypeVar("T", Scene, FeatureRole)
P = TypeVar("P", FeatureRole, Extra)


def inventions(board: Board[View]) -> None:
    """Offer to keep each thing that was made up, and that the Movie on the shelf does not have yet."""
    view = board.view
    if not (view.desk and view.movie and view.desk.invented):
        return
    namesakes = {path: movie for path, movie in MOVIES.read().good.items() if movie.title == view.movie.title}
    with board.box("panel row kept", "Made up on set"):
        for path, movie in namesakes.items():
            if with_inventions(movie, view.desk.invented) == movie:
                where = f"{movie.title} ({path.name})" if len(namesakes) > 1 else movie.title
                board.text(f"All that you made up is kept in {where}, on the Movies page.", "good")
                return
        board.text("Made up on set", "strong")
        file = _which(board, namesakes)
        movie = namesakes[file] if file else view.movie
        chosen = []
        for number, made in enumerate(view.desk.invented):
            # Something that was made up in a new Scene is itself new only once that Scene is kept.
            earlier = with_inventions(movie, view.desk.invented[:number])
            label, is_new = described(made), with_inventions(earlier, [made]) != earlier
            if not (label and is_new) or board.toggle(label, True, name=f"Keep {label}", style="toggle tiny"):
                chosen.append(made)
        why_not = "Tick something first." if with_inventions(movie, chosen) == movie else None
        if namesakes and not file:
            why_not = f"{len(namesakes)} Movies have this title. Choose one first."
        board.button("Keep in the Movie", lambda: _keep(board, file, chosen), style="primary tiny", why_not=why_not)


def _which(board: Board[View], namesakes: dict[Path, Movie]) -> Path | None:
    """Give the Movie on the shelf that was shot. A save holds only a copy of it, so among several the Director says."""
    if len(namesakes) < 2:
        return next(iter(namesakes), None)
    options = {path.name: f"{caption(movie)} · {path.name}" for path, movie in namesakes.items()}
    name = board.select("Which Movie", {"": "Choose…", **options})
    return next((path for path in namesakes if path.name == name), None)


def _keep(board: Board[View], path: Path | None, chosen: list[Invention]) -> None:
    """One of our own Movies becomes the Director's copy. The old file of one of theirs goes to the trash."""
    assert board.view.movie and board.view.desk
    movie = MOVIES.reading(path).content if path else board.view.movie
    is_being_edited = path and MOVIES.own / path.name in unsaved()
    require(not is_being_edited, f"{movie.title} has edits that are not saved. Save them on the Movies page first.")
    hashes = dict(board.view.desk.pictures)
    movie = with_inventions(movie, [_as_it_is_now(board, made, hashes) for made in chosen])
    found = {name: board.table.save.media_for(photo, DIRECTOR) for name, photo in hashes.items()}
    movie = with_media(movie, {name: one.data for name, one in found.items() if one} | dict(media_of(movie)))
    if path is None:
        MOVIES.add(movie.title, movie)
    elif path.parent == MOVIES.own:
        MOVIES.replace(path, movie)
    else:
        write_movie(MOVIES.own / path.name, movie)


def _as_it_is_now(board: Board[View], made: Invention, hashes: dict[str, str]) -> Invention:
    """Give an invention with the notes, look and picture that it has by now. The picture is added to `hashes`."""

    def brought_up_to_date(thing: T, name: str, key: str) -> T:
        typed = [note.text for note in board.table.save.notes() if note.typed and note.about == name]
        picture = ""
        if photo := board.looks.picture(key):
            picture = f"{slug(name)}-{photo[:8]}.jpg"
            hashes[picture] = photo
        return thing.model_copy(update={"notes": joined("\n\n", thing.notes, *typed), "picture": picture})

    def as_cast(person: P) -> P:
        chosen = read_look(person.look) | dict(board.looks.chosen(key_of_face(role=person.name)))
        return person.model_copy(update={"look": as_typed(chosen)})

    if scene := made.scene:
        return made.model_copy(update={"scene": brought_up_to_date(scene, scene.heading, key_of_place(scene.heading))})
    if feature := made.feature:
        feature = brought_up_to_date(feature, feature.name, key_of_face(role=feature.name))
        return made.model_copy(update={"feature": as_cast(feature)})
    return made.model_copy(update={"extra": as_cast(made.extra)}) if made.extra else made
