from xml.etree import ElementTree

import pytest

from cinecore.core.catalogue import part_of
from cinecore.media.art.backdrops import Setting
from cinecore.media.art.posters import movie_poster, night_poster
from cinecore.script.looks.appearance import Look

DESERT = Setting("desert", "dusk")
CAST = tuple(Look(hair=hair, skin="tan") for hair in ("afro", "bob", "bun", "crop", "locs", "quiff"))


def words_in(svg):
    root = ElementTree.fromstring(svg)
    assert root.get("viewBox") == "0 0 600 900"
    assert not any(node.tag.endswith("script") for node in root.iter())
    words = "".join(root.itertext()).replace("\u202b", "").replace("\u202c", "")  # these only give their direction
    return "".join(words.split())


@pytest.mark.parametrize(
    "title",
    ["M", "<script>alert(1)</script>", "]]>", "Salt & Pepper", '"@sky"', "ليلة في السينما", "卧虎藏龙" * 30, "W" * 120],
)
def test_any_words_stay_text_and_stay_whole(title):
    assert words_in(movie_poster(title, title, (), DESERT)) == "".join(title.upper().split()) * 2
    assert words_in(night_poster(title, "", DESERT, (), title, (title, title))) == "".join(title.upper().split()) * 4


def test_control_characters_leave_the_picture_well_formed():
    assert words_in(
        night_poster("A\x00\x07\x1b\x7f\ufffe\uffffB", "\x00", DESERT, (), "\x01", ("\x02", ""))
    ).startswith("A")


def test_a_poster_to_pass_on_credits_the_emoji_that_it_has():
    posters = [night_poster("A", "", DESERT, [(look, None)], "", ("", "")) for look in (Look(), Look(prop="🔍"))]
    assert ["OPENMOJI" in words_in(poster) for poster in posters] == [False, True]


def test_up_to_eight_of_the_cast_are_shown():
    posters = [movie_poster("Dry Thunder", "Western", (CAST * 2)[:count]) for count in range(10)]
    assert {words_in(poster) for poster in posters} == {"DRYTHUNDERWESTERN"}
    assert len(set(posters[:9])) == 9
    assert posters[9] == posters[8]


@pytest.mark.parametrize("game", ["cinemania", "hidden-roles", "cineplexity", "studio13"])
def test_a_game_has_its_title_on_its_poster(game):
    assert game.replace("-", "").upper() in words_in(part_of(game, "art").poster())
