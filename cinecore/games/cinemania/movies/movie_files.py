"""A Movie with its pictures, to and from files: YAML, notes, or a bundle, which is a zip of either."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import unquote

from cinecore.basics.errors import BadFile, CinecoreError, Doubt, Refused, require
from cinecore.basics.words import fold, listed, mid_sentence
from cinecore.files import Source, dump, folders
from cinecore.files.folders import MAX_ZIP_BYTES, file_in, is_zip, unzipped, zipped
from cinecore.files.music import is_music, type_of_music
from cinecore.files.paths import cached_until_changed, slug, write_whole
from cinecore.files.photos import MAX_PHOTO_BYTES, fitted
from cinecore.files.source import MAX_BYTES, document_kind
from cinecore.files.yaml_file import YAML_SUFFIXES, Reading, in_order, read, why_too_large
from cinecore.games.cinemania.movies.movie import NOTES_SUFFIXES, Movie, media_names, media_of, with_media

_TOO_LARGE = f"It is larger than {MAX_PHOTO_BYTES // 10**6} MB."


class MovieFile(NamedTuple):
    """The text of a Movie or of notes, and the way to the pictures that came with it."""

    source: Source
    picture: Callable[[str], bytes]  # gives one by its name, or refuses
    bundle: str = ""  # the name of its zip
    unused: Collection[str] = ()  # the zip's other files, until each is given as a picture

    def read(self) -> Reading[Movie]:
        """Read the Movie with its pictures, or raise BadFile."""
        if is_notes(self.source):
            from cinecore.games.cinemania.movies.notes import read_notes  # most Movies need none of it

            reading = read_notes(self.source, self.picture)
        else:
            reading = _read_yaml(self.source)
        reading = _with_found(reading, self.source, self.picture)
        cause = "is passed over: the Movie does not name it"
        unused = [Doubt(self.bundle, 1, f'"{path}" {cause}') for path in sorted(self.unused)]
        return Reading(reading.content, in_order([*unused, *reading.doubts]))


def read_movie(path: Path) -> Reading[Movie]:
    """Read a Movie and the pictures beside it, or raise BadFile. Only what has changed is read again."""
    if path.suffix.lower() == ".zip" and path.is_file():
        return _bundle_at(path)
    return movie_file_at(path).read()


def movie_file_at(path: Path) -> MovieFile:
    """Open a file on the disk, or raise BadFile."""
    if path.suffix.lower() == ".zip":
        try:
            with path.open("rb") as file:
                return _open_bundle(str(path), file.read(MAX_ZIP_BYTES + 1))
        except OSError as error:
            raise BadFile(str(path), (1, f"cannot be read: {error.strerror}")) from error
    source = Source.at(path)
    if is_zip(source.workbook) and path.suffix.lower() not in (*YAML_SUFFIXES, *NOTES_SUFFIXES):
        return _open_bundle(source.name, source.workbook)
    return MovieFile(source, lambda name: _media_in(path.parent, name))


def uploaded_file(name: str, data: bytes) -> MovieFile:
    """Open a file from its bytes, or raise BadFile. Nothing on the disk is read or written."""
    if (name.lower().endswith(".zip") or is_zip(data)) and not document_kind(name, data):
        return _open_bundle(name, data)

    def missing(picture: str) -> bytes:
        raise Refused("It did not come with the Movie; upload them together as a zip.")

    return MovieFile(Source.of(name, data), missing)


def is_notes(source: Source) -> bool:
    """Say whether a file is read as notes. Plain text is, unless it is a Movie in YAML."""
    name = source.name.lower()
    if not name.endswith(NOTES_SUFFIXES) or name.endswith((".yaml.txt", ".yml.txt")):
        return False
    if name.endswith(".txt") and re.search("^title:", source.text, re.M):
        with suppress(BadFile):
            _read_yaml(source)
            return False
    return True


def write_movie(path: Path, movie: Movie) -> None:
    """Write a Movie as YAML with its pictures beside it, or as a bundle if the path ends in `.zip`.

    A picture that is not there yet is written as a JPEG, under a name that no other picture has.
    """
    if path.suffix.lower() in (".md", ".markdown", ".fountain"):
        raise CinecoreError(f"{path.name} would be read as notes. Save the Movie as a .yaml or a .zip file.")
    _require_readable(movie)
    if path.suffix.lower() == ".zip":
        write_whole(path, _as_bundle(movie))
        return
    names = {name: _keep_file(path.parent, name, data) for name, data in _media_in_use(movie).items()}
    write_whole(path, _as_yaml(movie, names))


def as_one_file(movie: Movie) -> tuple[str, bytes]:
    """Give a suffix and the data of a file that holds all of a Movie: YAML, or a zip if it has pictures."""
    _require_readable(movie)
    return (".zip", _as_bundle(movie)) if _media_in_use(movie) else (".yaml", dump(movie).encode())


def _require_readable(movie: Movie) -> None:
    """No Movie is written that could not be downloaded as one file, and uploaded again."""
    pictures, room = _media_in_use(movie), folders.MAX_UNPACKED_BYTES - MAX_BYTES
    cause = why_too_large(movie)
    if len(pictures) >= folders.MAX_FILES:
        cause = f"{len(pictures):,} pictures"
    elif sum(map(len, pictures.values())) > room:
        cause = f"more than {room // 10**6} MB of pictures"
    if cause:
        raise CinecoreError(f"{movie.title} was not saved, since a file with {cause} could not be opened again.")


@lru_cache(maxsize=128)
def _read_yaml(source: Source) -> Reading[Movie]:
    return read(Movie, source)


@cached_until_changed(32)
def _bundle_at(path: Path) -> Reading[Movie]:
    return movie_file_at(path).read()


def _open_bundle(name: str, data: bytes) -> MovieFile:
    files = unzipped(name, data)
    main = _main_file(name, files)
    folder, unused = PurePosixPath(main).parent, files.keys() - {main}

    def picture(wanted: str) -> bytes:
        # Windows and macOS ignore case, and Obsidian finds a picture in whichever folder it is.
        found = (
            [path for path in files if path == str(folder / wanted)]
            or [path for path in files if fold(path) == fold(str(folder / wanted))]
            or [path for path in files if fold(PurePosixPath(path).name) == fold(wanted)]
        )
        require(len(found) == 1, "The zip has several of that name." if found else "It is not in the zip.")
        unused.discard(found[0])
        require(len(files[found[0]]) <= MAX_PHOTO_BYTES, _TOO_LARGE)
        return _fit_to_keep(wanted, files[found[0]])

    return MovieFile(Source.of(f"{name}/{main}", files[main]), picture, name, unused)


def _main_file(name: str, files: Mapping[str, bytes]) -> str:
    if "word/document.xml" in files:
        raise BadFile(name, (1, "this is a Word file; copy its text and paste that, or save it as plain text"))
    if "[Content_Types].xml" in files or "mimetype" in files:
        raise BadFile(
            name, (1, "this is a document or a workbook; copy its text and paste that, or save it as plain text")
        )
    for suffixes in (YAML_SUFFIXES, (".md", ".markdown"), NOTES_SUFFIXES):
        found = [path for path in files if path.lower().endswith(suffixes) and "readme." not in path.lower()]
        if len(found) > 1:
            raise BadFile(name, (1, f"the zip should hold one Movie, and has {listed(found[:5])}"))
        if found:
            return found[0]
    raise BadFile(name, (1, "the zip holds no Movie; it needs a .yaml file or notes in a .md file"))


def _with_found(reading: Reading[Movie], source: Source, find: Callable[[str], bytes]) -> Reading[Movie]:
    pictures, doubts = dict(media_of(reading.content)), list(reading.doubts)
    for name in media_names(reading.content):
        try:
            pictures[name] = pictures.get(name) or find(name)
        except Refused as refusal:
            what = f'the music "{name}" cannot be played' if is_music(name) else f'the picture "{name}" cannot be shown'
            cause = f"{what}: {mid_sentence(str(refusal))}"
            doubts.append(Doubt(source.name, _line_of(name, source), cause))
    return Reading(with_media(reading.content, pictures), in_order(doubts))


def _line_of(picture: str, source: Source) -> int:
    """Find the line that names a picture. A line that only mentions it, in a comment or a sentence, comes second."""
    name = re.escape(picture)
    lines = [unquote(line).replace("\\", "") for line in source.text.split("\n")]
    for pattern in (rf"^(?!\s*# ).*[-:,(\[<] *[\"']?{name}[\"']?\s*($|[])}},|>#\"])", name):
        if found := next((number for number, line in enumerate(lines, 1) if re.search(pattern, line)), 0):
            return found
    return 1


def _media_in(folder: Path, name: str) -> bytes:
    path = file_in(folder, name)
    try:
        return _media_at(path)
    except OSError as error:
        raise Refused(f"{error.strerror}.") from error


@cached_until_changed(256)
def _media_at(path: Path) -> bytes:
    require(path.stat().st_size <= MAX_PHOTO_BYTES, _TOO_LARGE)
    return _fit_to_keep(path.name, path.read_bytes())


def _fit_to_keep(name: str, data: bytes) -> bytes:
    if not is_music(name):
        return fitted(data)
    type_of_music(data)
    return data


def _media_in_use(movie: Movie) -> dict[str, bytes]:
    return {name: media_of(movie)[name] for name in media_names(movie) if name in media_of(movie)}


def _names_for(picture: str) -> Iterator[str]:
    """Give safe names for a picture's JPEG or for some music, the best first."""
    path = PurePosixPath(picture)
    stem, suffix = slug(path.stem), path.suffix.lower() if is_music(picture) else ".jpg"
    yield stem + suffix
    yield from (f"{stem}-{number}{suffix}" for number in count(2))


def _keep_file(folder: Path, name: str, data: bytes) -> str:
    """Write a picture unless the folder has it already, and give the name that it has there."""
    if _holds(folder, name, data):
        return name
    taken = {fold(path.name) for path in folder.glob("*")}
    name = next(name for name in _names_for(name) if name not in taken or _holds(folder, name, data))
    if name not in taken:
        write_whole(folder / name, data, replace=False)
    return name


def _holds(folder: Path, name: str, data: bytes) -> bool:
    try:
        return _media_in(folder, name) == data or file_in(folder, name).read_bytes() == data
    except (Refused, OSError):
        return False


def _as_bundle(movie: Movie) -> bytes:
    files: dict[str, bytes] = {}
    names = {}
    for name, data in _media_in_use(movie).items():
        names[name] = next(free for free in _names_for(name) if files.get(free, data) == data)
        files[names[name]] = data
    return zipped({f"{slug(movie.title)}.yaml": _as_yaml(movie, names), **files})


def _as_yaml(movie: Movie, names: Mapping[str, str]) -> bytes:
    """Write a Movie whose pictures go by these new names."""

    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {
                key: names.get(one, one) if key in ("picture", "music") else renamed(one) for key, one in value.items()
            }
        return [renamed(one) for one in value] if isinstance(value, list) else value

    return dump(renamed(movie.model_dump(mode="json", exclude_defaults=True))).encode()
