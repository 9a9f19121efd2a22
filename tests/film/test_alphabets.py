"""Words in other alphabets, and emoji, as they come out in pixels."""

from io import BytesIO

import numpy
import pytest
from PIL import Image

from cinecore.files.paths import slug
from cinecore.media.art.billing import fitted
from cinecore.media.art.lettering import lettering
from cinecore.media.art.svg import picture
from cinecore.media.film.captions import captions_of
from cinecore.media.film.stills import Still, as_pngs
from cinecore.script.paper.typeset import font_warning

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


def lettered(words):
    if font_warning(words):
        pytest.skip("No installed font has these letters.")
    return ink(Still(picture(1200, 200, lettering(words, 600, 140, 100, "#ffffff")), 1200, 200))


def captioned(words):
    if font_warning(words):
        pytest.skip("No installed font has these letters.")
    return ink(Still(picture(1200, 200), 1200, 200, words))


def ink(still):
    drawn = Image.open(BytesIO(as_pngs([still])[0])).convert("L")
    return numpy.asarray(drawn.crop(drawn.getbbox())) > 100


def width(words):
    return lettered(words).shape[1]


def test_a_hindi_vowel_has_room_of_its_own():
    assert width("शोले") == pytest.approx(width("शो") + width("ले"), rel=0.08)


def test_a_joined_emoji_is_one_picture():
    height, across = lettered(FAMILY).shape
    assert across == pytest.approx(height, rel=0.15)


@pytest.mark.parametrize("draw", [lettered, captioned])
@pytest.mark.parametrize("words", ["מי שם", "من هنا"])
def test_right_to_left_words_end_on_the_left(draw, words):
    drawn = draw(f"{words}......")
    upper, end = drawn[: len(drawn) // 2], drawn.shape[1] // 5
    assert (upper[:, :end].any(), upper[:, -end:].any()) == (False, True)


def test_no_line_or_caption_is_broken_inside_a_sign():
    assert fitted(f"家族{FAMILY * 9}", 0, 400, 150, "#fff").count(FAMILY) == 9
    assert "|".join(captions_of(FAMILY * 41)).count(FAMILY) == 41


@pytest.mark.parametrize("words", ["\u0301", "\u200d", "a\u200d", "<क> & #क", "\U000f0000 क\u093f"])
def test_stray_marks_and_markup_can_be_lettered(words):
    assert as_pngs([Still(picture(600, 200, fitted(words, 0, 200, 100, "#fff")), 600, 200)])


@pytest.mark.parametrize(
    ("name", "stem"),
    [("शोले की वापसी!", "शोले-की-वापसी"), ("ゴジラ", "ゴジラ"), ("기생충", "기생충"), ("Amélie ❤️ 2", "amelie-2")],
)
def test_a_file_is_named_in_whole_words(name, stem):
    assert slug(name) == stem
