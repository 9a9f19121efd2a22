"""What a move changed in the State, as plain data that can be played forwards or backwards.

Keeping changes, not whole States, makes a move cost a few hundred bytes however large the cast.
"""

from collections.abc import Iterator
from typing import Any

# Where, what was there, and what is there now. A place that ends in [start] is a run of a list's items.
Change = tuple[list[Any], Any, Any]


def changes(old: Any, new: Any, place: tuple[Any, ...] = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in old:
            if old[key] != new[key]:
                yield from changes(old[key], new[key], (*place, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            if was != now:
                yield from changes(was, now, (*place, index))
    elif isinstance(old, list) and isinstance(new, list):
        start = _shared(old, new)
        end = _shared(old[start:][::-1], new[start:][::-1])
        yield [*place, [start]], old[start : len(old) - end], new[start : len(new) - end]
    else:
        yield list(place), old, new


def replay(state: dict[str, Any], changed: list[Change], *, backwards: bool = False) -> None:
    for (*way, last), old, new in changed:
        was, now = (new, old) if backwards else (old, new)
        holder: Any = state
        for step in way:
            holder = holder[step]
        holder[slice(last[0], last[0] + len(was)) if isinstance(last, list) else last] = now


def _shared(one: list[Any], other: list[Any]) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
