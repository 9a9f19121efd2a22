"""Drawing silhouettes, faces, creatures, costumes and crowds."""

from io import BytesIO
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image

from cinecore.media.art.emoji import extent_of
from cinecore.media.art.figures import figure, figure_with_photo
from cinecore.media.art.hats import HAT_SHAPES, ROOMY
from cinecore.media.film.stills import Still, as_pngs
from cinecore.script.looks import offers
from cinecore.script.looks.appearance import CHOICES, Look
from cinecore.script.looks.choices import HAIR, HATS, PEOPLE, SKINS
from cinecore.script.looks.emoji import is_drawn, single_signs
from cinecore.script.picture import Mood
from tests.test_faces import photo

SIDE = 176
HEADS = [
    Look(),
    *(Look(hair=hair, skin="tan") for hair in ("bald", "big afro", "high top", "hijab", "turban", "hat")),
    Look(photo="x"),
    Look(creature="🐺"),
    Look(creature="🦢"),
]


def test_every_choice_draws_a_figure_of_its_own():
    for feature, options in CHOICES.items():
        drawn = {figure(Look(hair="bob", skin="tan")._replace(**{feature: option})) for option in options}
        assert len(drawn) == len(options)
        assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in drawn)
    assert list(HAT_SHAPES) == list(HATS)


@pytest.mark.parametrize("colour", PEOPLE)
def test_a_silhouette_has_its_own_colour_no_skin_and_an_expression_for_every_mood(colour):
    drawn = [figure(Look(colour=colour), mood) for mood in get_args(Mood)]
    assert len(set(drawn)) == len(drawn)
    assert all(PEOPLE[colour] in svg and not any(skin in svg for skin in SKINS.values()) for svg in drawn)


def test_a_creature_reacts_and_a_crowd_has_several_in_it():
    wolf = Look(creature="🐺")
    assert len({figure(wolf, mood) for mood in ("", "talking", "angry", "hurt", "out")}) == 5
    assert [figure(Look(crowd=size)).count("<ellipse") for size in (1, 2, 3)] == [2, 4, 6]


@pytest.mark.parametrize("head", HEADS, ids=lambda look: look.hair or look.creature or look.photo or "silhouette")
def test_every_hat_is_in_the_picture_and_touches_its_head(head):
    hats = [hat for hat in HATS if hat not in ROOMY]
    jpeg = photo((64, 64)) if head.photo else None
    stills = [Still(figure_with_photo(head._replace(hat=hat), jpeg), SIDE, SIDE) for hat in hats]
    for hat, png in zip(hats, as_pngs(stills), strict=True):
        picture = Image.open(BytesIO(png)).convert("RGB")
        paper = picture.getpixel((0, 0))
        inked = [any(picture.getpixel((x, y)) != paper for x in range(SIDE)) for y in range(SIDE - 8)]
        assert not inked[0], hat
        assert all(inked[inked.index(True) :]), hat


def test_whatever_is_offered_can_be_drawn():
    ours = [offer.value for kind in ("creature", "prop") for offer in offers._ours(kind)]
    assert all(map(is_drawn, ours))
    for emoji in (*ours, *single_signs()[::7]):
        ink = extent_of(emoji)
        assert ink.left <= ink.head_left <= ink.head_right <= ink.right, emoji
        ElementTree.fromstring(figure(Look(creature=emoji, hat="cap", prop=emoji)))


def test_a_page_of_faces_has_every_skin_and_no_face_twice():
    pages = [offers.page_of_faces("Ana", page) for page in range(3)]
    for page in pages:
        assert {face.skin for face in page} == set(list(SKINS)[:5])
        assert all(face.hair in HAIR for face in page)
        assert len({face.hair for face in page[1:]}) == len(page) - 1
    assert pages[0] != pages[1] != pages[2]
