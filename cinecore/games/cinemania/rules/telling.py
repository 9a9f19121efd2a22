"""Releasing what was the Director's alone: some words of the notes, or a clue."""

from cinecore.basics.errors import require
from cinecore.basics.words import Text
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.story import ClueRevealed, NotesTold
from cinecore.games.cinemania.movies.movie import Handout
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules.handouts import clear_the_screen
from cinecore.games.cinemania.rules.progress import Shown
from cinecore.games.cinemania.rules.state import State


class Tell(Move[State]):
    """Put some words, such as a paragraph of the notes, on the big screen and in the script. Undo takes them back."""

    label = "The Director tells the table"
    any_order = True

    words: Text

    def check(self, state: State) -> None:
        state.require_scene()
        require(self.words, "There are no words to tell.")
        require(self.words not in state.progress.notes_told, "The table has been told.")

    def apply(self, state: State, take: Take) -> None:
        clear_the_screen(state)
        state.progress.notes_told.append(self.words)
        take.write("action", self.words, NotesTold(prepared=True))


def _as_passed(clue: str) -> Handout:
    """Give a clue as a player's phone keeps it, once it has been revealed to them alone."""
    return Handout(title="A clue", text=read_rated(clue).words)


class RevealClue(Move[State]):
    """Reveal one of the Scene's clues, without its difficulty: to the whole table, or `to` one player alone."""

    any_order = True

    clue: str
    to: str = ""

    def check(self, state: State) -> None:
        require(self.clue in state.require_scene().clues, "This Scene has no such clue.")
        require(read_rated(self.clue).words not in state.progress.clues_told, "The table has been told.")
        if self.to:
            state.player(self.to)
            passed = self._passed(state)
            require(not (passed and self.to in passed.to), f"{self.to} has that already.")

    def apply(self, state: State, take: Take) -> None:
        """Tell it. What only one player learns is in neither cut, until the Director reveals it at the wrap."""
        words = read_rated(self.clue).words
        if not self.to:
            clear_the_screen(state)
            state.progress.clues_told.append(words)
            take.report(ClueRevealed(clue=words, prepared=True))
            return
        if passed := self._passed(state):
            passed.to.append(self.to)
        else:
            state.shown.append(Shown(handout=_as_passed(self.clue), to=[self.to]))
        event = take.about(ClueRevealed(clue=words, prepared=True), whom=self.to)
        take.write("log", words, event, secret=True, to=state.seat_of(self.to))

    def named_in(self, state: State) -> str:
        return "A note is passed" if self.to else "A clue is revealed"

    def _passed(self, state: State) -> Shown | None:
        return next((shown for shown in state.shown if shown.to and shown.handout == _as_passed(self.clue)), None)
