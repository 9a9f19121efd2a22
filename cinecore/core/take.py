"""A move's only way to the outside: chance, questions to the table, and the script."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from cinecore.basics.chance import Random, seeded
from cinecore.basics.errors import Question, Refused
from cinecore.basics.words import fold, listed
from cinecore.core.narrator import Narrator
from cinecore.core.state import State
from cinecore.script.events import Credit, Event, Heading, Speech, Title, Transition
from cinecore.script.lines import LAST_WORD, PRINTED, Kind, Line
from cinecore.script.narrator.memory import Memory
from cinecore.script.narrator.patterns import REMARKED
from cinecore.script.narrator.wordings import Wordings
from cinecore.script.people import Person

if TYPE_CHECKING:  # a game's rules can then be imported without the journal
    from cinecore.storage.journal.lines import LineStore

LINES_OF_A_MOMENT = 50
T = TypeVar("T")
E = TypeVar("E", bound=Event)
People = str | Person | Sequence[str | Person]  # one or several; text is a name that the State knows
_THEIR_OWN_EVENTS: dict[Kind, type[Event]] = {
    "title": Title,
    "heading": Heading,
    "transition": Transition,
    "credit": Credit,
}


class NewMedia(NamedTuple):
    """A picture or some music that a move gives to the save."""

    of: Literal["role", "place", "poster", "handout", "music"]
    name: str  # of the Role, the heading, the Movie or the file
    data: bytes


class NewLook(NamedTuple):
    """The look that a Role or a seat comes with. Whatever the table chooses for them goes over it."""

    look: Mapping[str, Any]
    seat: str = ""
    role: str = ""


class Take:
    """One try at a move. It gives the move its luck and its answers, and collects the lines that the move writes."""

    def __init__(
        self,
        game: str,
        seed: int,
        state: State,
        answers: Sequence[str] = (),
        own_wordings: Wordings | None = None,
        script: "LineStore | None" = None,
    ) -> None:
        self.lines: list[Line] = []
        self.media: list[NewMedia] = []
        self.looks: list[NewLook] = []
        self._game = game
        self._script = script
        self._seed = seed
        self._state = state
        self._answers = iter(answers)
        self._own_wordings = own_wordings or {}

    # Chance, and what only the table knows

    def draw(self, pile: str, cards: list[T]) -> T:
        """Take any one card out of a pile that has no order."""
        return cards.pop(self._next_random(pile).randrange(len(cards)))

    def shuffle(self, pile: str, cards: list[T]) -> None:
        """Shuffle a pile in place."""
        self._next_random(pile).shuffle(cards)

    def roll(self, die: str, sides: Sequence[T]) -> T:
        """Roll a die with these sides."""
        return self._next_random(die).choice(sides)

    def ask(self, question: str, options: Sequence[str] = (), read: Callable[[str], str] = str, about: str = "") -> str:
        """Ask for a fact, such as which real card came up. Without options, any text will do.

        The question is the Director's to answer, and that of the player whom it is `about`.
        """
        answer = next(self._answers, None)
        if answer is None:
            raise Question(question, options, about)
        answer = read(answer)
        if not options or answer in options:
            return answer
        for option in options:
            if fold(option) == fold(answer):
                return option
        raise Refused(f'The answer is {listed(options, "or")}, not "{answer}".')

    # The script

    def about(self, event: E, who: People = (), whom: People = ()) -> E:
        """Give an event with the people whom it is about, for a line to carry."""
        if not (who or whom):
            return event
        return event.model_copy(update={"who": self._people(who), "whom": self._people(whom)})

    def report(self, event: Event, who: People = (), whom: People = (), *, note: str = "") -> None:
        """Say what has happened, for the narrator to tell. `note` is the sum behind it."""
        lines = self._narrator.tell(self.about(event, who, whom))
        self._add(lines[:-1])
        self._add(lines[-1:], note=note, anchor=LAST_WORD if event.asks else "")

    def confide(self, event: Event, who: People = (), whom: People = (), *, to: str = "", behind: str = "") -> None:
        """Say what has happened in secret, for the Director's Cut and perhaps for one player."""
        lines = self._narrator.tell(self.about(event, who, whom), secret=True)
        self._add(lines, secret=True, to=self._state.identify(to).seat if to else "", behind=behind)

    def stock_line(self, key: str) -> str:
        """Give the next of the lines that a bot has for one mood."""
        return self._narrator.next_wording(key)

    @property
    def mid_conversation(self) -> bool:
        """Whether this move may be the answer to a line that was typed, so that no heading should come between."""
        return not self.lines and self._script is not None and self._script.ends_in_talk()

    @property
    def since_the_last_line(self) -> list[Line]:
        """The marks and the bookkeeping that have come since anything was printed for the whole table."""
        latest = self._script.latest_public(LINES_OF_A_MOMENT) if self._script else []
        return list(takewhile(lambda line: line.kind not in PRINTED, reversed(latest)))

    def quote(self, cue: str, text: str, aside: str = "", **more: Any) -> None:
        """Write someone's own words, as dialogue or, with no cue, as action."""
        if cue:
            speech = Speech.by(self._state.speaker(cue))
            self.write("dialogue", text, speech, speaker=cue, aside=aside, typed=True, **more)
        else:
            self.write("action", text, aside=aside, typed=True, **more)

    def note(self, text: str, about: str = "", *, typed: bool = False) -> None:
        """Keep a note for the Director alone. An empty one is passed over."""
        if text:
            self.write("note", text, about=about, secret=True, typed=typed)

    def keep(self, media: NewMedia) -> str:
        """Have the save keep a picture or some music, outside the State, and give the hash that it is known by."""
        self.media.append(media)
        return sha256(media.data).hexdigest()

    def give(self, look: NewLook) -> None:
        """Have the save keep someone's look, outside the State."""
        self.looks.append(look)

    def write(self, kind: Kind, text: str, event: Event | None = None, **more: Any) -> None:
        """Write a line as it stands. A title, a heading, a transition or a credit is its own event by default."""
        if event is None and kind in _THEIR_OWN_EVENTS:
            event = _THEIR_OWN_EVENTS[kind]()
        if kind == "heading":
            Memory(self._state.memory, self._state.reel).forget(REMARKED)
        self.lines.append(
            Line(kind=kind, text=text, event=event, reel=self._state.reel, night=self._state.night, **more)
        )

    @cached_property
    def _narrator(self) -> Narrator:
        return Narrator(self._game, self._seed, self._state, self._own_wordings)

    def _add(self, lines: list[Line], **more: Any) -> None:
        place = {"reel": self._state.reel, "night": self._state.night}
        self.lines += [line.model_copy(update=place | more) for line in lines]

    def _people(self, people: People) -> tuple[Person, ...]:
        several = [people] if isinstance(people, str | Person) else people
        return tuple(one if isinstance(one, Person) else self._state.identify(one) for one in several if one)

    def _next_random(self, pile: str) -> Random:
        draws = self._state.draws.get(pile, 0)
        self._state.draws[pile] = draws + 1
        return seeded(self._seed, pile, draws)


class SilentTake(Take):
    """A Take for games between bots. Nobody will read their script, so it spends no time on one."""

    def about(self, event: E, who: People = (), whom: People = ()) -> E:
        return event

    def report(self, *what: Any, **more: Any) -> None:
        """Tell nothing."""

    write = confide = report

    def stock_line(self, key: str) -> str:
        """Give no words."""
        return ""
