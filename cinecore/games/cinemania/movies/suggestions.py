"""A name or a complication that suits a genre, for a Director who is stuck."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from cinecore.basics.chance import Random
from cinecore.basics.words import Phrase, fold
from cinecore.files import Content, load


class Ideas(Content):
    """What there is to suggest in one kind of Movie."""

    names: list[Phrase]
    extras: list[Phrase]
    scenes: list[Phrase]
    complications: list[Phrase]


class _IdeasFile(Content):
    ideas: dict[str, Ideas]


def suggest(what: str, kind: str, used: Collection[str], rng: Random) -> str:
    """Give one of a kind of Movie's `names`, `extras`, `scenes` or `complications`.

    Those that suit any Movie come once its own are `used`, and after those they all come round again.
    """
    own, general = (getattr(_ideas().get(key, _ideas()["any"]), what) for key in (kind, "any"))
    taken = set(map(fold, used))
    for ideas in (own, general):
        if fresh := [idea for idea in ideas if fold(idea) not in taken]:
            return str(rng.choice(fresh))
    return str(rng.choice(own))


@cache
def _ideas() -> dict[str, Ideas]:
    return load(_IdeasFile, Path(__file__).with_name("ideas.yaml")).ideas
