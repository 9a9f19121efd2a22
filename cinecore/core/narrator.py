"""The Narrator: from an event to the lines that tell of it."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from cinecore.basics.chance import seeded
from cinecore.basics.words import joined, listed
from cinecore.core.state import State
from cinecore.script.events import Declared, Description, Event, Weight
from cinecore.script.lines import Kind, Line
from cinecore.script.narrator.memory import Memory
from cinecore.script.narrator.patterns import REMARKED, patterns_in
from cinecore.script.narrator.sentences import as_a_name, common, filled, finished
from cinecore.script.narrator.telling import Colour, Key, OwnWords, Telling
from cinecore.script.narrator.wordings import Wordings, wordings
from cinecore.script.people import Person

# How many sentences of colour or memory an event has room for.
ROOM = {Weight.SLIGHT: 0, Weight.ORDINARY: 1, Weight.NOTABLE: 1, Weight.DECISIVE: 2}
MOST_NAMED = 6  # a larger crowd is counted instead
_WHOM = ("whom", "target", "rival", "other", "challenger", "loser")  # each game has its own word for the other party
_NEVER_OFF = ("title", "heading", "credit")


class Narrator:
    """Tells the events of one move. All that it keeps between moves is in the State."""

    def __init__(self, game: str, seed: int, state: State, own_wordings: Wordings | None = None) -> None:
        self._game, self._seed, self._state = game, seed, state
        self._own_wordings = own_wordings or {}

    def tell(self, event: Event, *, secret: bool = False) -> list[Line]:
        """Give the lines for an event. Telling a secret changes nothing that a public line depends on."""
        state = self._state
        memory = Memory(state.secret_memory if secret else state.memory, state.reel)
        telling = event.tell(memory)
        if not telling.keys:
            return []
        chosen = dict(state.settings)["narrator"]
        style = "full" if telling.kind in _NEVER_OFF else chosen
        kind: Kind = "log" if style == "off" else telling.kind
        words = {"who": event.who, **dict.fromkeys(_WHOM, event.whom), **event.details, **telling.words}
        introduce = None if secret or kind == "log" else partial(self._introduce, memory)
        pen = _Pen(self, words, introduce, secret=secret, bare=style != "full")

        # A quiet stretch is told briefly, from its second event on.
        in_a_lull = telling.in_passing and memory.count("quiet") and memory.since("quiet") == 1
        if telling.in_passing:
            memory.note("quiet")
        joint = pen.joint(telling.in_passing) if in_a_lull and style == "full" else ""
        if joint:
            text = finished(joint.replace("{who}", pen.value_of("who")))
        else:
            text, event = self._paragraph(telling, event, memory, pen)

        if kind == "heading":
            memory.forget(REMARKED)
            heading, _, description = text.partition("\n")
            lines = [Line(kind="heading", text=heading, event=event)]
            if description and chosen == "full":
                lines.append(Line(kind="action", text=description, event=Description()))
            return lines
        runs_on = telling.runs_on or bool(joint)
        told = Line(kind=kind, text=text, event=event, answers=telling.answers, runs_on=runs_on, joint=joint)
        if not telling.said:
            return [told]
        speech = Declared.by(event.who[0]).model_copy(update={"weight": event.weight})
        return [Line(kind="dialogue", text=telling.said, speaker=event.who[0].cue, event=speech), told]

    def _paragraph(self, telling: Telling, event: Event, memory: Memory, pen: "_Pen") -> tuple[str, Event]:
        """Give the words for an event, and the event with any pattern that they point out."""
        patterns = patterns_in(telling.beat, memory) if telling.beat else []
        room = 0 if pen.bare or telling.kind == "log" else ROOM[event.weight]
        pattern = next(filter(self.choices, patterns), None) if room and not memory.count(REMARKED) else None
        room -= bool(pattern)
        text = ""
        for key in telling.keys:
            if isinstance(key, OwnWords):
                text = text.removesuffix(".") + key if key.startswith(",") else joined(" ", text, key)
            elif not isinstance(key, Colour):
                text = joined(" ", text, pen.sentence(key))
            elif room and pen.has_fresh(key):
                text = joined(" ", text, pen.sentence(key))
                room -= 1
        if pattern and telling.beat:
            memory.note(REMARKED)
            pen.words |= {"who": telling.beat.who, "whom": telling.beat.whom}
            text = joined(" ", text, pen.sentence(pattern))
            event = event.model_copy(update={"pattern": pattern})
        return text, event

    def _introduce(self, memory: Memory, person: Person) -> str:
        """Name someone for the whole table to read. As in any screenplay, a first appearance is in capitals."""
        called = self._state.give_a_short_name(person)
        if memory.note("met", person) > 1:
            return called
        # Extras keep the article that their short name adds.
        in_full, found = re.subn(re.escape(person.cue), lambda name: name[0].upper(), person.short, flags=re.I)
        return in_full if found else person.cue.upper()

    def choices(self, key: str, *, bare: bool = False) -> Sequence[str]:
        """Give the wordings of a key: a table's own, or else ours with those of the story's world."""
        if own := self._own_wordings.get(key):
            return own
        ours = wordings(self._game).get(key, ())
        if bare and ours:
            return ours[:1]
        return [*ours, *self._state.local_colour().get(key, ())]

    def next_wording(self, key: str, *, secret: bool = False, bare: bool = False) -> str:
        """Take a key's next wording. None comes again until all the others have been used."""
        choices = self.choices(key, bare=bare)
        if len(choices) == 1:
            return choices[0]
        tally, told = _tally(key, secret), self._state.told
        told[tally] = told.get(tally, 0) + 1
        return choices[_order(self._seed, key, len(choices))[(told[tally] - 1) % len(choices)]]

    def has_fresh(self, key: str, *, secret: bool = False) -> bool:
        """Say whether a key has a wording that is yet to be used. Each new reel may use them all once more."""
        return self._state.told.get(_tally(key, secret), 0) < len(self.choices(key)) * self._state.reel


class _Pen:
    """Writes the sentences of one paragraph. If they are printed for everyone, it `introduce`s whomever they name."""

    def __init__(
        self,
        narrator: Narrator,
        words: Mapping[str, object],
        introduce: Callable[[Person], str] | None,
        *,
        secret: bool,
        bare: bool,
    ) -> None:
        self.words, self.bare = dict(words), bare
        self._narrator, self._introduce, self._secret = narrator, introduce, secret

    def has_fresh(self, key: str) -> bool:
        return self._narrator.has_fresh(key, secret=self._secret)

    def sentence(self, key: str) -> str:
        return finished(filled(self._wording(key), self.value_of))

    def joint(self, key: str) -> str:
        """Give a wording with all filled in but `{who}`, for which the script may have several people."""

        return finished(filled(self._wording(key), lambda name: "{who}" if name == "who" else self.value_of(name)))

    def value_of(self, name: str) -> str:
        """A placeholder that is none of the event's words is another key, whose wording is part of a sentence."""
        value = self.words.get(name, Key(name))
        if isinstance(value, Key):
            return common(filled(self._wording(value), self.value_of))
        if isinstance(value, Person):
            return self._name(value)
        if isinstance(value, tuple | list):
            named = value if len(value) <= MOST_NAMED else [*value[:3], f"{len(value) - 3} others"]
            return listed(self._name(one) if isinstance(one, Person) else one for one in named)
        return str(value)

    def _wording(self, key: str) -> str:
        return self._narrator.next_wording(key, secret=self._secret, bare=self.bare)

    def _name(self, person: Person) -> str:
        return as_a_name(self._introduce(person) if self._introduce else person.called)


def _tally(key: str, secret: bool) -> str:
    return f"secret {key}" if secret else key


@lru_cache(maxsize=1024)
def _order(seed: int, key: str, count: int) -> tuple[int, ...]:
    return tuple(seeded(seed, f"wordings of {key}", 0).sample(range(count), count))
