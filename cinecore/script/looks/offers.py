"""What is offered to someone who is choosing a look. None of it is ever put on anyone unasked."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import cycle, islice
from pathlib import Path
from typing import Literal, NamedTuple

from cinecore.basics.chance import seeded
from cinecore.basics.words import fold
from cinecore.files import Content, load
from cinecore.script.looks.appearance import Look
from cinecore.script.looks.choices import BEARDS, GLASSES, HAIR, HAIR_COLOURS, HATS, MANNERS, PEOPLE, SKINS
from cinecore.script.looks.emoji import EMOJI, bare, is_a_creature, is_drawn, single_signs

Kind = Literal["creature", "hat", "prop"]
ON_A_PAGE = 23
_HUMAN_SKINS = list(SKINS)[:5]
_PLAIN_MANNERS = list(MANNERS)[:4]
_HAIRS = list(HAIR)
_SHORT_HAIRS = ["twists", "flat top", "turban", *_HAIRS[_HAIRS.index("neat") : _HAIRS.index("headband")]]


class Offer(NamedTuple):
    """A creature, a hat or a prop. `value` is what a Look's field of that kind would hold."""

    kind: Kind
    value: str
    name: str
    words: tuple[str, ...]


class _Words(Content):
    creatures: dict[str, str]
    props: dict[str, str]


@lru_cache(maxsize=2048)
def first_face(name: str) -> Look:
    """Give the face that is offered first. In a save of format 2, it is the one that this name was drawn with."""
    choose = seeded(0, f"face {fold(name)}", 0).choice
    return Look(
        hair=choose(_HAIRS[: _HAIRS.index("mohawk")]),
        hair_colour=choose(list(HAIR_COLOURS)[:5]),
        skin=choose(_HUMAN_SKINS),
        manner=choose(_PLAIN_MANNERS),
        colour=choose(list(PEOPLE)),
    )


def page_of_faces(name: str, page: int) -> list[Look]:
    """Give some faces to choose from. Every page has each skin with both long hair and short, and no hair twice."""
    chance = seeded(0, f"faces {fold(name)}", page)
    longer = [hair for hair in _HAIRS if hair not in (*_SHORT_HAIRS, "hat", "beast")]
    hairs = {False: chance.sample(longer, len(longer)), True: chance.sample(_SHORT_HAIRS, len(_SHORT_HAIRS))}
    faces = []
    for is_short, skin in islice(zip(cycle(hairs), cycle(_HUMAN_SKINS)), ON_A_PAGE):
        beard = chance.choice(list(BEARDS)[1:5]) if is_short and chance.random() < 0.4 else "none"
        glasses = chance.choice(list(GLASSES)[1:4]) if chance.random() < 0.25 else "none"
        hair_colour, manner = chance.choice(list(HAIR_COLOURS)[:6]), chance.choice(_PLAIN_MANNERS)
        faces.append(Look(hairs[is_short].pop(), hair_colour, skin, beard, glasses, manner))
    return faces if page else [first_face(name), *faces[1:]]


def found(kind: Kind, wanted: str) -> list[Offer]:
    """Give a page of what some words call for, the best first, or with no words a page of the most useful."""
    pasted = [bare(emoji) for emoji in EMOJI.findall(wanted) if is_drawn(emoji)]
    words = [_singular(word) for word in _words_in(wanted)]
    if pasted and kind == "hat":
        return [offer for offer in _ours(kind) if HATS[offer.value].emoji in pasted]
    if pasted:
        return [Offer(kind, emoji, emoji, ()) for emoji in dict.fromkeys(pasted)][:ON_A_PAGE]
    if not words:
        return _ours(kind)[: len(HATS) if kind == "hat" else ON_A_PAGE]
    pool = _ours(kind) if kind == "hat" else _everything(kind)
    matches = [one for one in pool if all(any(own.startswith(word) for own in one.words) for word in words)]
    return sorted(matches, key=lambda one: (one.name != fold(wanted), not set(words) <= set(one.words)))[:ON_A_PAGE]


@lru_cache(maxsize=1024)
def suggested_by(name: str) -> Offer | None:
    """Give the creature, or else the hat, that a word or an emoji in someone's name calls to mind."""
    for emoji in filter(is_drawn, EMOJI.findall(name)):
        if is_a_creature(emoji):
            return Offer("creature", bare(emoji), emoji, ())
    words = [_singular(word) for word in reversed(_words_in(name))]  # a spider monkey is a monkey
    called_for = (one for kind in ("creature", "hat") for word in words for one in _ours(kind) if word in one.words)
    return next(called_for, None)


@cache
def _ours(kind: Kind) -> list[Offer]:
    if kind == "hat":
        return [_offer(kind, name, name, f"{name} {hat.words}") for name, hat in HATS.items()]
    known = load(_Words, Path(__file__).with_name("emoji_words.yaml"))
    listed = known.creatures if kind == "creature" else known.props
    return [_offer(kind, bare(emoji), words.split()[0].replace("-", " "), words) for emoji, words in listed.items()]


@cache
def _everything(kind: Kind) -> list[Offer]:
    """Anything can stand for someone or be held, but what is meant for it comes first."""
    other: Kind = "prop" if kind == "creature" else "creature"
    names = {sign: unicodedata.name(sign, "").lower() for sign in single_signs()}
    offers = {one.value: one._replace(kind=kind) for one in (*_ours(kind), *_ours(other))}
    for sign, name in names.items():
        offer = offers.get(sign) or Offer(kind, sign, name, ())
        offers[sign] = offer._replace(words=(*offer.words, *map(_singular, _words_in(name))))
    return sorted(offers.values(), key=lambda one: is_a_creature(one.value) != (kind == "creature"))


def _offer(kind: Kind, value: str, name: str, words: str) -> Offer:
    return Offer(kind, value, name, tuple(map(_singular, _words_in(words))))


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", fold(text))


def _singular(word: str) -> str:
    """It need not be a real word, so long as the singular and the plural give the same."""
    return re.sub(r"(?<=...)(?:ves|fe?|ies|ie|y|es|e|s)$", "", word)
