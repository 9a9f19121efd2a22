"""A move's only way to the outside: chance, questions to the table, and the script."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from cinecore.chance import Random, luck
from cinecore.errors import Question, Refused
from cinecore.script.lines import Facts, Kind, Line
from cinecore.script.narration import wordings
from cinecore.words import fold, listed

if TYPE_CHECKING:
    from cinecore.game import State

T = TypeVar("T")


class Take:
    def __init__(self, game: str, seed: int, state: "State", answers: Sequence[str] = ()) -> None:
        self.lines: list[Line] = []
        self._game = game
        self._seed = seed
        self._state = state
        self._answers = iter(answers)

    def draw(self, pile: str, cards: list[T]) -> T:
        """Take any one card out of a pile that has no order."""
        return cards.pop(self._luck(pile).randrange(len(cards)))

    def shuffle(self, pile: str, cards: list[T]) -> None:
        self._luck(pile).shuffle(cards)

    def roll(self, die: str, sides: Sequence[T]) -> T:
        return self._luck(die).choice(sides)

    def ask(self, question: str, options: Sequence[str] = (), read: Callable[[str], str] = str) -> str:
        """A fact that only the table has, such as which real card came up. Without options, any text will do."""
        answer = next(self._answers, None)
        if answer is None:
            raise Question(question, options)
        answer = read(answer)
        if not options or answer in options:
            return answer
        for option in options:
            if fold(option) == fold(answer):
                return option
        raise Refused(f'The answer is {listed(options, "or")}, not "{answer}".')

    def phrase(self, event: str, **words: object) -> str:
        """The event in its next wording. They come round in turn, so none is used twice running."""
        choices = wordings(self._game)[event]
        told = self._state.told[event] = self._state.told.get(event, 0) + 1
        phrase = choices[(told + self._seed % 997) % len(choices)].format(**words)
        return re.sub(r"(?<=[!?…])\.(?!\S)", "", phrase)  # the words may have brought a stop of their own

    def narrate(self, *events: str, note: str = "", facts: Facts | None = None, **words: object) -> None:
        """Tell the table what happened. Several events make one paragraph."""
        text = " ".join(self.phrase(event, **words) for event in events)
        self.write("action", text, note=note, facts=facts or {})

    def whisper(self, event: str, *, to: str = "", facts: Facts | None = None, **words: object) -> None:
        """Tell the Director's Cut, and perhaps one player. Never use an event that is also narrated."""
        self.write("action", self.phrase(event, **words), secret=True, to=to, facts=facts or {})

    def quote(self, speaker: str, text: str, aside: str = "") -> None:
        """Someone's own words, as dialogue or, with no speaker, as action."""
        self.write("dialogue" if speaker else "action", text, speaker=speaker, aside=aside, typed=True)

    def write(self, kind: Kind, text: str, **more: Any) -> None:
        self.lines.append(Line(kind=kind, text=text, reel=self._state.reel, night=self._state.night, **more))

    def _luck(self, pile: str) -> Random:
        draws = self._state.draws.get(pile, 0)
        self._state.draws[pile] = draws + 1
        return luck(self._seed, pile, draws)


class SilentTake(Take):
    """For games between bots, whose script nobody will read."""

    def phrase(self, event: str, **words: object) -> str:
        return ""

    def narrate(self, *events: str, note: str = "", facts: Facts | None = None, **words: object) -> None:
        return

    def write(self, kind: Kind, text: str, **more: Any) -> None:
        return
