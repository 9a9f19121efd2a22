"""A board of a game in play: its View, and the things on it that make moves."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Generic

from cinecore.app.board.canvas import card_colour
from cinecore.app.board.controls import Action
from cinecore.app.board.fields import Form
from cinecore.app.board.tab import Tab
from cinecore.app.server.clicks import Click, Control, Handler
from cinecore.app.server.questions import Asking
from cinecore.app.server.rooms import room_of
from cinecore.app.server.screenings import Screening
from cinecore.basics.words import MAX_NAME, one_line
from cinecore.core.game import Move, V
from cinecore.core.moves import Rename
from cinecore.core.state import DIRECTOR, Viewer
from cinecore.core.table import Table
from cinecore.media.art.cards import card_back, playing_card
from cinecore.script.events import Event
from cinecore.script.looks.kept import Looks
from cinecore.script.people import Person


class Board(Form, Generic[V]):
    """One drawing of one viewer's screen. `V` is the game's View.

    A control is known by its `name`, which is its label unless given. Screen readers and tests hear it too.
    """

    def __init__(self, table: Table[V], viewer: Viewer, tab: Tab, held: Collection[str] = ()) -> None:
        super().__init__(tab, held)
        self.table, self.viewer = table, viewer
        self.revision = table.revision  # read first: a View that is newer only causes another drawing
        self.view = table.view(viewer)
        self.room = room_of(table)
        self.seat = viewer if isinstance(viewer, str) else None
        self.controls_for_anyone: dict[str, Control] = {}  # the big screen can use no others
        self.steps: Sequence[str] = ()  # of the Play page, if this is it
        self.held_up = False  # by a question on this screen, so that no other move can be made from it

    @property
    def uncovered(self) -> bool:
        """Whether the Director has asked for the secrets. Until then, draw none."""
        return self.viewer is DIRECTOR and bool(self.choices.get("uncovered")) and not self.table.save.state.is_sealed

    @cached_property
    def looks(self) -> Looks:
        """The table's faces and backdrops."""
        return self.table.save.looks()

    @property
    def questions(self) -> list[Asking]:
        """The questions that the table's moves are waiting on."""
        return self.room.questions(self.table)

    @property
    def screening(self) -> Screening | None:
        """The film that the table is watching, if there is one."""
        return self.room.on_show(self.table)

    def hand_over(self, name: str) -> None:
        """Make the rest of this drawing one player's, who has the Director's laptop for the moment."""
        self.viewer = self.seat = name
        self.view = self.table.view(name)

    def person(self, name: str) -> Person:
        """Give a player as an event would, for their face to be drawn."""
        return Person(self._seats.get(name, name), name=name)

    @cached_property
    def _seats(self) -> dict[str, str]:
        return self.table.seats

    def timer(self, seconds: int, since: type[Event]) -> None:
        """Draw a clock that counts down from when an event last happened, so that every screen shows the same."""
        started = self.table.save.time_of(since)
        ends = round(1000 * (started.timestamp() + seconds)) if started else 0
        self._add("output", {"class": "timer", "data-ends": ends})

    # Things to press

    def card(self, card: str | None, action: Action | None = None, **button: Any) -> None:
        """Draw a playing card, or its back. With an action it is a button."""
        if card is None:
            self.pictured_card("", "back", card_back)
        elif action is None:
            self.pictured_card(card, card_colour(card), playing_card, card)
        else:
            with self.button(card, action, style=f"card {card_colour(card)}", **button):
                self.art("", "", playing_card, card)

    def submit(
        self, label: str, field: str, make: Callable[[str], Action], forget: Iterable[str] = (), **button: Any
    ) -> None:
        """Draw a button for the move made from the name in a field. It waits for one, and empties the field after."""
        name = one_line(str(self.choices.get(field, "")))[:MAX_NAME].strip()
        if name:
            self.button(label, make(name), forget=[field, *forget], **button)
        else:
            self.button(label, lambda: None, why_not=f"Fill in “{field}” first.", **button)

    def entry(self, name: str, send: Callable[[str], Move] | None = None, **ask: str) -> None:
        """Draw a line to type in and send with Enter. Refused text comes back. Without `send` it is dialogue."""

        def enter(click: Click) -> None:
            if send:
                self.play(send(click.value), click)
            else:
                self.table.jot(click.value, *click.answers)

        self.ask(name, enter, **ask)

    @contextmanager
    def for_anyone(self) -> Iterator[None]:
        """Let even the big screen use the controls that are drawn in the `with` block. None may play a move."""
        before = set(self.controls)
        yield
        self.controls_for_anyone |= {name: control for name, control in self.controls.items() if name not in before}

    # What those are made of

    def play(self, move: Move, click: Click) -> None:
        """Play a move as this viewer, with the answers that the click has gathered."""
        for answer in click.answers:
            move = move.answered(answer)
        self.table.play(move, seen=click.seen, seat=self.seat)
        if isinstance(move, Rename):  # or a menu that had them chosen would fall back to someone else
            self.choices.update({name: move.to for name, value in self.choices.items() if value == move.name})

    def why_not(self, move: Move) -> str | None:
        """Say why this viewer cannot make a move just now, if they cannot."""
        if self.held_up and not move.script_only:
            return "Answer the question first, or cancel it."
        return self.table.why_not(move, seat=self.seat)

    def ask(self, name: str, handler: Handler, hint: str = "", key: str = "", about: str = "") -> None:
        """Draw a line whose text goes to a handler.

        If another screen changes whom it is `about` while a number is being typed, that name is put before the number.
        """
        attributes = {
            "class": "entry",
            "aria-label": name,
            "placeholder": hint,
            "autocomplete": "off",
            "enterkeyhint": "send",
        }
        data = {
            "data-entry": self._register(name, handler, takes_text=True),
            "data-key": key or None,
            "data-about": about or None,
        }
        self._add("input", attributes | data)
