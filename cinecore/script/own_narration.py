"""A table's own wordings, checked against ours.

A wording may use only the placeholders that our wordings of its key use. The tests show that those are always filled,
and that they hold nothing which the line's audience may not know.
"""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from string import Formatter
from typing import Any

from cinecore.basics.words import MAX_NAME, listed, shortened
from cinecore.files import Fault
from cinecore.files.models import key_of
from cinecore.files.paths import shipped
from cinecore.script.narrator.wordings import Wordings, WordingsFile, wordings

MAX_WORDING = 1000
_MOST_KEYS_MATCHED = 50  # finding the nearest key is slow, and few warnings are shown


class Narration(WordingsFile):
    """A file of wordings that take the place of ours, key by key."""

    _folder: str = ""

    def model_post_init(self, context: Any, /) -> None:
        """Note the folder that the file lies in, which may name its game."""
        if file := (context or {}).get("file"):
            self._folder = Path(file).absolute().parent.name

    def fit_for(self, game: str) -> Wordings:
        """Give the wordings that a game can use. A key with none is left out, and so keeps ours."""
        return fit_wordings(self.narration, game)

    def doubts(self, typed: Mapping[str, Any]) -> Iterator[Fault]:
        """Name each key and each wording that is passed over."""
        return doubts_about(self.narration, self._game(), "narration")

    def _game(self) -> str:
        """Give the game that the folder is named for, or else the one that knows most of the keys."""
        games = sorted(path.parent.name for path in shipped().glob("*/narration.yaml"))
        if self._folder in games:
            return self._folder
        keys = set(map(key_of, self.narration))
        # Games share some keys, so the wordings settle a tie.
        return max(games, key=lambda game: (len(keys & wordings(game).keys()), self._count_fit(game)))

    def _count_fit(self, game: str) -> int:
        return sum(map(len, self.fit_for(game).values()))


def fit_wordings(typed: Wordings, game: str) -> Wordings:
    """Give those of someone's wordings that a game can use, under our spelling of their keys."""
    fit = {}
    for typed_key, choices in typed.items():
        key = key_of(typed_key)
        if key in wordings(game):
            allowed = _placeholders(game, key)
            fit[key] = [wording for wording in choices if not _why_unfit(wording, key, allowed)]
    return {key: choices for key, choices in fit.items() if choices and not _for_bots(key)}


def doubts_about(typed: Wordings, game: str, field: str) -> Iterator[Fault]:
    """Name each key and each wording that a game passes over. `field` is where they stand in their file."""
    ours, unknown = wordings(game), 0
    for typed_key, choices in typed.items():
        key, place = key_of(typed_key), (field, typed_key)
        if key not in ours:
            unknown += 1
            near = get_close_matches(key[:MAX_NAME], ours, n=1) if unknown <= _MOST_KEYS_MATCHED else []
            fix = f'did you mean "{near[0]}"?' if near else f"the keys are in {shipped(game, 'narration.yaml')}"
            yield Fault(f'{game} has no key "{shortened(typed_key, 40)}", so it is passed over; {fix}', *place)
        elif _for_bots(key) and choices != ours[key]:
            yield Fault(f'"{key}" is passed over, since bots keep to our words', *place)
        elif ours[key] and not choices:
            yield Fault(f'"{key}" has no wordings, so ours are used', *place)
        else:
            allowed = _placeholders(game, key)
            for index, wording in enumerate(choices):
                if reason := _why_unfit(wording, key, allowed):
                    yield Fault(f"this wording is passed over: {reason}", *place, index)


def _for_bots(key: str) -> bool:
    return key.startswith("bot_")


def _placeholders(game: str, key: str) -> list[str]:
    """Give those of our wordings of a key. One that is itself a key is filled alike, and so lends its own."""
    own = {name for wording in wordings(game)[key] for _, name, _, _ in Formatter().parse(wording) if name}
    return sorted(own.union(*(_placeholders(game, name) for name in own & wordings(game).keys() - {key})))


def _why_unfit(wording: str, key: str, allowed: list[str]) -> str | None:
    if not wording:
        return "it is empty"
    if len(wording) > MAX_WORDING:
        return f"it is longer than {MAX_WORDING:,} characters"
    try:
        parts = list(Formatter().parse(wording))
    except ValueError:
        return "a brace has no partner; write a placeholder as {who}, and a brace itself as {{ or }}"
    for _, name, spec, conversion in parts:
        if name is not None and name not in allowed:
            fills = listed(f"{{{one}}}" for one in allowed)
            has = f"only {fills}" if fills else "no placeholders"
            return f'"{key}" cannot use {{{shortened(name, 40)}}}; it has {has}'
        if spec or conversion:
            return f"a placeholder is only a name; write it as {{{name}}}"
    return None
