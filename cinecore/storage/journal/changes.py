"""What a move changed in the State, as plain data that can be played forwards or backwards.

Keeping changes, not whole States, makes a move cost a few hundred bytes however large the cast.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

# Where, what was there, and what is there now. A place that ends in [start] is a run of a list's items.
Change = tuple[list[Any], Any, Any]


def changes(old: Any, new: Any, place: tuple[Any, ...] = ()) -> Iterator[Change]:
    """List what differs between two pieces of plain data."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in old:
            if old[key] != new[key]:
                yield from changes(old[key], new[key], (*place, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            if was != now:
                yield from changes(was, now, (*place, index))
    elif isinstance(old, list) and isinstance(new, list):
        yield from _splices(old, new, place)
    else:
        yield list(place), old, new


def replay(state: dict[str, Any], changed: list[Change], *, backwards: bool = False) -> None:
    """Make recorded changes to a State, or take them back."""
    for place, old, new in reversed(changed) if backwards else changed:
        was, now = (new, old) if backwards else (old, new)
        if not place:  # the State has gained a field since the move before
            state.clear()
            state.update(now)
            continue
        *way, last = place
        holder: Any = state
        for step in way:
            holder = holder[step]
        if isinstance(last, list):
            holder[last[0] : last[0] + len(was)] = now
        else:
            holder[last] = now


def fields_in(changed: list[Change]) -> set[str] | None:
    """Name the fields of a State that some changes touch, or give None if they replace all of it."""
    if not all(place for place, _, _ in changed):
        return None
    return {place[0] for place, _, _ in changed}


def _splices(old: list[Any], new: list[Any], place: tuple[Any, ...]) -> Iterator[Change]:
    """From the end of the list to its start, so that no splice moves the place of the next."""
    same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    old, new = old[same:], new[same:]
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for kind, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        if kind != "equal":
            yield [*place, [same + start]], old[start:end], new[new_start:new_end]
