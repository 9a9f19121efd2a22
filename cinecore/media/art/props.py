"""The art of the things that are held up in a picture."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cinecore.media.art.cards import card_back, playing_card
from cinecore.media.art.tokens import chip, coin, trophy


class PropArt(NamedTuple):
    """How one kind of prop is drawn."""

    face: Callable[[str], str]  # is told which one it is
    back: Callable[[], str] | None = None  # if it can lie face down
    label: str = ""  # words to go under it, with `{}` for which one it is


Props = Mapping[str, PropArt]  # by their kind

_COMMON: Props = {
    "card": PropArt(playing_card, card_back),
    "chips": PropArt(lambda count: chip("red")),
    "coin": PropArt(lambda which: coin()),
    "trophy": PropArt(lambda which: trophy()),
}


def art_of(kind: str, own: Props) -> PropArt:
    """Give the art for a kind of prop, which is a game's `own` or one that every game has."""
    return own.get(kind) or _COMMON[kind]
