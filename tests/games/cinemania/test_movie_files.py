"""Movies with their pictures: beside a file, in a bundle, on the shelf and in `check`."""

import io
import json
import stat
import zipfile

import pytest
from click.testing import CliRunner
from PIL import Image

from cinecore import CinecoreError
from cinecore.basics.errors import BadFile
from cinecore.cli import main
from cinecore.files import folders
from cinecore.files.photos import fitted
from cinecore.games.cinemania.movies.filing import MOVIE_FILES
from cinecore.games.cinemania.movies.movie import Movie, Scene, media_of, with_media
from cinecore.games.cinemania.movies.movie_files import as_one_file, read_movie, uploaded_file, write_movie
from cinecore.storage.shelf import Shelf
from tests.support import DATA, NOSFERATU

MAPPED = "title: Island\nscenes:\n  - heading: Inn\n    handouts:\n      - The map: map.png\n"


def png(colour="red"):
    Image.new("RGB", (40, 30), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def zip_of(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def pictured(colour, name="map.png"):
    return with_media(Movie(title="Island", picture=name), {name: fitted(png(colour))})


def colour_of(movie):
    pixel = Image.open(io.BytesIO(media_of(movie)[movie.picture])).getpixel((5, 5))
    return ("red", "green", "blue")[pixel.index(max(pixel))]


def warnings_of(text):
    return [str(doubt) for doubt in uploaded_file("m.yaml", text.encode()).read().doubts]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "movie").mkdir()
    (path := tmp_path / "movie" / "island.yaml").write_text(MAPPED, encoding="utf-8")
    return path


def test_a_picture_is_a_warning_until_it_is_there_and_sound(path):
    [missing] = read_movie(path).doubts
    assert str(missing).endswith(':5: warning: the picture "map.png" cannot be shown: there is no such file')
    path.with_name("map.png").write_text("words", encoding="utf-8")
    assert "not a picture" in str(read_movie(path).doubts[0])
    path.with_name("map.png").write_bytes(png())
    first, second = read_movie(path), read_movie(path)
    assert (first.doubts, media_of(first.content)) == ((), {"map.png": fitted(png())})
    assert media_of(first.content)["map.png"] is media_of(second.content)["map.png"]


@pytest.mark.parametrize("name", ["/a.png", "../a.png", "a/../../b.png", "C:a.png", "a\\b.png", "file:///a.png"])
def test_a_movie_can_name_no_file_outside_its_folder(name):
    with pytest.raises(BadFile, match=r"m\.yaml:2: a picture must be a file in the Movie's own folder"):
        warnings_of(f"title: X\npicture: '{name}'")


@pytest.mark.parametrize(("link", "name"), [("map.png", "map.png"), ("art", "art/map.png")])
def test_a_link_is_not_followed(path, tmp_path, link, name):
    (tmp_path / "map.png").write_bytes(png())
    path.with_name(link).symlink_to(tmp_path / "map.png" if link == name else tmp_path)
    path.write_text(MAPPED.replace("map.png", name), encoding="utf-8")
    read = read_movie(path)
    assert (media_of(read.content), "is a link" in str(read.doubts[0])) == ({}, True)


def test_saving_overwrites_no_other_picture_and_makes_no_copies(tmp_path):
    folder = tmp_path / "movies"
    for _ in range(2):
        for colour in ("red", "blue"):
            write_movie(folder / f"{colour}.yaml", pictured(colour))
            Movie.load(folder / f"{colour}.yaml").save(folder / f"{colour}.yaml")
    assert [colour_of(Movie.load(folder / f"{colour}.yaml")) for colour in ("red", "blue")] == ["red", "blue"]
    assert sorted(file.name for file in folder.iterdir()) == ["blue.yaml", "map-2.jpg", "map.jpg", "red.yaml"]


def test_a_picture_that_is_there_already_keeps_its_file(path):
    path.with_name("map.png").write_bytes(png())
    (movie := Movie.load(path)).save(path)
    assert (Movie.load(path), len(list(path.parent.iterdir()))) == (movie, 2)


def test_an_outline_is_never_written_over(tmp_path):
    with pytest.raises(CinecoreError, match="as notes"):
        Movie(title="X").save(tmp_path / "mine.md")


def test_one_file_holds_it_all(tmp_path):
    suffix, data = as_one_file(pictured("blue"))
    read = uploaded_file(f"island{suffix}", data).read()
    assert (suffix, read.doubts, colour_of(read.content)) == (".zip", (), "blue")
    read.content.save(tmp_path / "again.zip")
    assert colour_of(Movie.load(tmp_path / "again.zip")) == "blue"
    suffix, data = as_one_file(Movie.load(NOSFERATU))
    assert (suffix, uploaded_file("n.yaml", data).read().content) == (".yaml", Movie.load(NOSFERATU))


@pytest.mark.parametrize(
    "files",
    [
        {"I/": "", "I/i.yaml": MAPPED, "I/map.png": png(), "I/.DS_Store": "x", "__MACOSX/I/._i.yaml": "x"},
        {"I\\i.YML": MAPPED, "I\\Map.PNG": png(), "I\\Thumbs.db": "x"},
        {"i.md": "# I\n## Scenes\n### Inn\n![[map.png]]", "attachments/map.png": png(), ".obsidian/a.md": "x"},
    ],
    ids=["macOS", "Windows", "Obsidian"],
)
def test_a_zipped_folder_opens(files):
    read = uploaded_file("i.zip", zip_of(files)).read()
    assert (read.doubts, list(media_of(read.content))) == ((), ["map.png"])


def a_link():
    member = zipfile.ZipInfo("map.png")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (zip_of({"map.png": png()}), "holds no Movie"),
        (zip_of({"a.yaml": MAPPED, "b.yaml": MAPPED}), "a.yaml and b.yaml"),
        (zip_of({"a.yaml": "title: X\nrolls: []"}), r"i\.zip/a\.yaml:2: unknown key"),
        (zip_of({"a.yaml": MAPPED, "../map.png": png()}), "outside"),
        (zip_of({"a.yaml": MAPPED, a_link(): "elsewhere"}), "is a link"),
        (zip_of({f"{n}.png": "" for n in range(2001)}), "more than 2,000 files"),
        (zip_of({"a.yaml": MAPPED})[:-30], "damaged"),
        (zip_of({"[Content_Types].xml": ""}), "a document"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_bundle_is_refused(data, words):
    with pytest.raises(BadFile, match=words):
        uploaded_file("i.zip", data).read()


@pytest.mark.parametrize(("limit", "words"), [("MAX_ZIP_BYTES", "larger than"), ("MAX_UNPACKED_BYTES", "unpacked")])
def test_a_bundle_has_limits(monkeypatch, limit, words):
    monkeypatch.setattr(folders, limit, 100)
    with pytest.raises(BadFile, match=words):
        uploaded_file("i.zip", zip_of({"a.yaml": MAPPED, "map.png": bytes(1000)})).read()


def test_a_movie_with_many_pictures_is_read_again_or_else_is_not_written(tmp_path, monkeypatch):
    noise = {f"{n}.jpg": fitted(png()) + bytes([n % 256, n // 256]) for n in range(300)}
    movie = with_media(Movie(title="X", scenes=[{"heading": "A", "picture": name} for name in noise]), noise)
    suffix, data = as_one_file(movie)
    assert len(media_of(uploaded_file(f"x{suffix}", data).read().content)) == 300
    for limit, most in (("MAX_FILES", 300), ("MAX_UNPACKED_BYTES", 10_001_000)):
        with monkeypatch.context() as patch:
            patch.setattr(folders, limit, most)
            for write in (lambda: as_one_file(movie), lambda: movie.save(tmp_path / "x.yaml")):
                with pytest.raises(CinecoreError, match="pictures could not be opened again"):
                    write()


def test_plain_text_is_an_outline_unless_it_is_yaml():
    assert len(uploaded_file("i.txt", (DATA / "treasure-island.md").read_bytes()).read().content.roles) == 3
    assert uploaded_file("n.txt", NOSFERATU.read_bytes()).read().content == Movie.load(NOSFERATU)


def test_the_shelf_has_outlines_and_keeps_pictures():
    shelf = Shelf(Movie, "cinemania/movies", MOVIE_FILES)
    added = shelf.add("Island", pictured("red"))
    (outline := shelf.own / "mine.md").write_text("# Mine\n## Roles\n- Jim\n  Picture: jim.png", encoding="utf-8")
    good, bad = shelf.read()
    assert (colour_of(good[added]), good[outline].title, bad) == ("red", "Mine", [])
    assert [doubt.line for doubt in shelf.reading(outline).doubts] == [4]
    replaced = shelf.replace(outline, pictured("blue"))
    assert (replaced.name, outline.exists(), colour_of(shelf.read().good[replaced])) == ("mine.yaml", False, "blue")


def test_check_reads_outlines_and_bundles_and_looks_for_pictures(path):
    (bundle := path.with_name("i.zip")).write_bytes(zip_of({"i.yaml": MAPPED, "map.png": png()}))
    result = CliRunner().invoke(main, ["check", "--json", str(DATA / "treasure-island.md"), str(bundle), str(path)])
    assert [json.loads(line)["title"] for line in result.stdout.splitlines()] == ["Treasure Island", "Island", "Island"]
    assert (result.exit_code, result.stderr.count("\n")) == (0, 1)
    assert result.stderr.startswith(f"{path}:5: warning: ")


def test_a_cast_that_is_unclear_is_a_warning():
    people = "title: X\nroles: [{name: Jim Hawkins, short: Jim}]\nfeature_roles:\n- Black Dog\n- Black Bart\n"
    assert warnings_of(f"{people}scenes:\n- heading: Inn\n  cast: Dog, Jim") == []
    assert warnings_of(
        f"{people}- {{name: Jim Crow, short: jim}}\nscenes:\n- heading: Inn\n  cast:\n  - Black\n  - Pew"
    ) == [
        'm.yaml:6: warning: Jim Hawkins and Jim Crow are both called "jim"',
        'm.yaml:10: warning: "Black" in the cast could be Black Bart or Black Dog; write the name in full',
        'm.yaml:11: warning: "Pew" in the cast is nobody in this Movie',
    ]


def test_a_cast_of_nobody_survives_saving(path):
    Movie(title="X", scenes=[Scene(heading="A", cast=[]), Scene(heading="B"), Scene(heading="C", cast="nobody")]).save(
        path
    )
    assert [scene.cast for scene in Movie.load(path).scenes] == [[], None, []]


def test_a_handout_needs_something_to_show():
    with pytest.raises(BadFile, match=":5: a handout needs a text or a picture"):
        warnings_of(MAPPED.replace("The map: map.png", "title: The map"))
