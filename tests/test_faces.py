"""Changing a face, photos, and who may do which."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image

import cinecore
from cinecore.core.simulation import bot_names
from cinecore.files.photos import fitted, headshot
from cinecore.games.hidden_roles.screens import host
from cinecore.media.art.lettering import lettering
from cinecore.media.art.svg import picture
from cinecore.script.looks.kept import key_of_face
from tests.boards import Screen, guest
from tests.games.hidden_roles.stage import act, dealt
from tests.support import DATA

GPS, ORIENTATION = 0x8825, 0x0112


def photo(size=(1200, 800), kind="JPEG", **more):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    image.save(file := io.BytesIO(), kind, **more)
    return file.getvalue()


def faces_on(screen):
    return {image.attributes["src"] for image in screen.board.styled("face")}


def test_players_have_different_colours_and_keep_their_faces_when_renamed():
    table = cinecore.new("cineplexity", [f"Guest {n}" for n in range(10)])
    before = [table.save.looks().of(seat) for seat in table.seats.values()]
    assert len({look.colour for look in before}) == 10
    table.play(cinecore.Rename(name="Guest 3", to="Zed"))
    assert [table.save.looks().of(seat) for seat in table.seats.values()] == before


def test_a_new_face_is_on_every_screen_is_kept_and_is_no_move(tmp_path):
    table = dealt(path=tmp_path / "a.cinecore")
    act(table, "Ana", "income")
    table.undo()
    phone, wall, redo = guest(table, "Bo"), guest(table), table.next_redo
    old = faces_on(wall)
    assert phone.buttons("Change") == ["Change Bo's face", "Change Bo's face'"]  # nobody else's, and no backdrop
    phone.press("Change Bo's face")
    phone.press(phone.buttons("Face 2:")[0], "Change one feature", "Next glasses", "Next colour", "Done")
    [new] = faces_on(wall) - old
    assert new in faces_on(Screen(table, host.draw))
    assert table.next_redo == redo
    with cinecore.open(table.path) as again:
        assert again.save.looks().of("Bo") == table.save.looks().of("Bo")
        assert again.save.looks().of("Bo").colour == "rose"


def test_the_director_changes_a_backdrop_for_every_screen():
    table = dealt()
    director, wall = Screen(table, host.draw), guest(table)
    before = wall.board.styled("backdrop")[0].attributes["src"]
    director.press("Change the backdrop", "Beach")
    after = wall.board.styled("backdrop")[0].attributes["src"]
    assert before != after == director.board.styled("backdrop")[0].attributes["src"]


def test_a_photo_is_for_the_whole_table_and_is_erased_when_it_is_removed(tmp_path):
    table = dealt(path=tmp_path / "a.cinecore")
    phone = guest(table, "Bo")
    with pytest.raises(cinecore.Refused, match="Click a face first"):
        phone.connection.take_file(photo())
    phone.press("Change Bo's face")
    phone.connection.take_file(photo())
    kept = table.save.media_for(table.save.looks().of("Bo").photo, None)
    assert any(address.startswith(f"stored/{kept.hash}/") for address in faces_on(guest(table)))
    assert phone.buttons("Face ") == phone.buttons("Creature:") == []  # a stray tap would erase it
    phone.press("Change one feature", "Next colour", "Hat: crown")
    assert table.save.media_for(kept.hash, "Cy") == kept
    assert kept.data[-300:] in table.path.read_bytes()
    phone.press("Remove the photo")
    assert table.save.media_for(kept.hash, cinecore.DIRECTOR) is None
    assert kept.data[-300:] not in table.path.read_bytes()


def test_a_photo_is_turned_upright_made_small_and_stripped():
    exif = Image.Exif()
    exif[ORIENTATION] = 6  # the camera was on its side, so the left is the top
    exif.get_ifd(GPS)[1] = "N"
    made = headshot(photo((4000, 3000), exif=exif, comment="At home"))
    image = Image.open(io.BytesIO(made))
    assert (image.size, dict(image.getexif())) == ((512, 512), {})
    assert b"At home" not in made
    top, bottom = image.getpixel((500, 10)), image.getpixel((10, 500))
    assert top[0] > 200 > top[2]
    assert bottom[2] > 200 > bottom[0]


def blank_png(width, height):
    Image.new("1", (width, height)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"name,action\n", "not a picture"),
        (bytes, "not a picture"),
        (lambda: b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
        (lambda: photo(kind="PNG")[:900], "damaged"),
        (lambda: blank_png(30_000, 1), "too large"),
        (lambda: blank_png(9000, 9000), "too large"),
        (lambda: blank_png(14_000, 14_000), "too large"),
    ],
)
def test_what_is_no_photo_is_refused_with_the_cause(make, cause):
    with pytest.raises(cinecore.Refused, match=cause):
        headshot(make())


def test_a_heic_photo_is_a_face_or_a_handout():
    heic = (DATA / "photo.heic").read_bytes()
    assert [Image.open(io.BytesIO(made(heic))).format for made in (headshot, fitted)] == ["JPEG", "JPEG"]
    with pytest.raises(cinecore.Refused, match=r"damaged|could not be read"):
        headshot(heic[:-200])


@pytest.mark.parametrize(
    "stored",
    [
        "[]",
        "{",
        '{"prop": "../x", "hat": {}, "crowd": 99, "creature": "a"}',
        '{"crowd": 2.0}',
        '{"hair": "\\"/><script>", "photo": "../x"}',
        '{"hair": [], "photo": 1}',
    ],
)
def test_a_face_in_a_strangers_save_is_checked(stored):
    table = cinecore.new("cineplexity", bot_names(4))
    usual = table.save.looks().of("Ana")
    table.save.choose_look(key_of_face("Ana"), stored)
    assert table.save.looks().of("Ana") == usual


@pytest.mark.parametrize("name", ['</text><script>x</script>"&', "Сталкер <b>", "a\x00]]>"])
def test_a_name_stays_text_in_a_picture(name):
    drawn = ElementTree.fromstring(picture(100, 100, lettering(name, 50, 50, 20, "#000")))
    assert "".join(drawn.itertext()) == name.replace("\x00", "").upper()
