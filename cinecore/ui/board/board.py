"""What a page can put on a board. Every string is shown as text, never as markup."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from cinecore.cards import Suit, rank_of, suit_of
from cinecore.game import DIRECTOR, Move, Viewer
from cinecore.moves import Rename
from cinecore.table import Table
from cinecore.ui.board.tab import Click, Handler, Tab
from cinecore.words import MAX_NAME, one_line

Nodes = list["str | tuple[str, dict[str, Any], Nodes]"]  # each is text, or a tag, its attributes and its children
Action = Move | Callable[[], object]
Options = Sequence[str] | Mapping[str, str]  # values, or values with their labels


class Box:
    def __init__(self, open_boxes: list[Nodes], children: Nodes) -> None:
        self._open, self._children = open_boxes, children

    def __enter__(self) -> None:
        self._open.append(self._children)

    def __exit__(self, *problem: object) -> None:
        self._open.pop()


class Board:
    """A control is known by its `name`, which is its label unless given. Screen readers and tests hear it too."""

    def __init__(self, table: Table, viewer: Viewer, tab: Tab) -> None:
        self.table, self.viewer, self.tab = table, viewer, tab
        self.revision = table.revision  # read first: a View that is newer only causes another drawing
        self.view = table.view(viewer)
        self.seat = viewer if isinstance(viewer, str) else None
        self.choices = tab.choices
        self.handlers: dict[str, Handler] = {}
        self.nodes: Nodes = []
        self._open = [self.nodes]

    @property
    def uncovered(self) -> bool:
        """Whether the Director has asked for the secrets. Until then, draw none."""
        return self.viewer is DIRECTOR and bool(self.choices.get("uncovered"))

    # Things to look at

    def box(self, style: str = "row", label: str = "", **attributes: Any) -> Box:
        """Whatever is drawn in a `with` block on it goes inside it."""
        named = {"role": "group", "aria-label": label} if label else {}
        return Box(self._open, self._add("div", {"class": style, **named, **attributes}))

    def text(self, text: object, style: str = "", *, tip: str = "") -> None:
        self._add("span", {"class": f"text {style}", "title": tip or None, "dir": "auto"}, str(text))

    def heading(self, text: str, style: str = "") -> None:
        self._add("h2", {"class": f"heading {style}"}, text)

    def chips(self, count: int, colour: str, *, room: int = 0, mark: int = 0, label: str = "") -> None:
        """A row of white, red or gold chips, with empty places up to `room` and a line after `mark` of them."""
        places = max(count, room)
        with self.box(f"chips {colour}", role="img", **{"aria-label": label or f"{count} {colour}"}):
            self.text(count, "count")
            # Past a dozen, one chip stands for the pile.
            for place in range(1, places + 1 if places <= 12 else 2):
                self._add("i", {"class": f"chip{' empty' * (place > count)}{' mark' * (place == mark)}"})

    def timer(self, seconds: int, started: object) -> None:
        """Counts down in the browser, and starts again whenever `started` changes."""
        self._add("output", {"class": "timer", "data-seconds": seconds, "data-started": str(started)})

    # Things to press

    def button(
        self,
        label: str,
        action: Action,
        *,
        name: str = "",
        style: str = "",
        key: str = "",
        tip: str = "",
        why_not: str | None = None,
        pressed: bool | None = None,
        repeats: bool = False,
        forget: Iterable[str] = (),
        then: str = "",
    ) -> None:
        """Play a move or call a function; after that, `forget` those choices and go to the page `then`.

        A move that the rules refuse is greyed out, with their reason. A double click counts once unless it `repeats`.
        """

        def press(click: Click) -> None:
            self.play(action, click) if isinstance(action, Move) else action()
            self.forget(*forget)
            self.tab.next_page = then

        why_not = why_not or (self.table.why_not(action, seat=self.seat) if isinstance(action, Move) else None)
        self.control(label, press, name, style, key, tip, why_not, pressed=pressed, repeats=repeats)

    def card(self, card: str | None, action: Action | None = None, *, style: str = "", **button: Any) -> None:
        """A playing card, or its back. With an action it is a button."""
        colour = "back" if card is None else "red" if suit_of(card) in (Suit.HEARTS, Suit.DIAMONDS) else "black"
        face = f"{rank_of(card)}{suit_of(card).symbol}" if card else ""
        if action:
            self.button(face, action, style=f"card {colour} {style}", **button)
        else:
            self.text(face, f"card {colour} {style}")

    def link(self, label: str, page: str, style: str = "primary") -> None:
        self.button(label, lambda: None, style=style, then=page)

    def choose(self, label: str, choices: Mapping[str, Any], **button: Any) -> None:
        """A button that sets some choices, and looks pressed while they hold."""
        pressed = all(self.choices.get(name) == value for name, value in choices.items())
        self.button(label, lambda: self.choices.update(choices), pressed=pressed, repeats=True, **button)

    # Things to fill in. Each returns its value, which the tab keeps until it is forgotten.

    def toggle(self, label: str, default: bool = False, *, name: str = "", **button: Any) -> bool:
        name = name or label
        on = bool(self.choices.get(name, default))
        flip = lambda: self.choices.update({name: not on})  # noqa: E731
        self.button(label, flip, name=name, pressed=on, repeats=True, **{"style": "toggle", **button})
        return on

    def pills(self, name: str, options: Options, default: str | None = None, *, style: str = "pills") -> str:
        labels = _labelled(options)
        value = self._one_of(name, labels, default)
        with self.box(style, name):
            for option, label in labels.items():
                pick = lambda option=option: self.choices.update({name: option})  # noqa: E731
                self.button(label, pick, name=f"{name}: {label}", pressed=option == value, repeats=True)
        return value

    def select(self, label: str, options: Options, default: str | None = None, *, name: str = "") -> str:
        labels = _labelled(options)
        value = self._one_of(name or label, labels, default)
        with self._field(label):
            menu = self._input("select", name or label, value, {})
            menu += [("option", {"value": option}, [words]) for option, words in labels.items()]
        return value

    def number(self, label: str, default: int, low: int = 0, high: int = 99, *, name: str = "") -> int:
        name = name or label
        try:
            value = int(self.choices.get(name, default))
        except ValueError:
            value = default
        value = max(low, min(high, value))
        with self._field(label), self.box("stepper"):
            step = {"type": "button", "tabindex": -1}
            self._add("button", {**step, "data-step": -1, "aria-label": f"{name}: less"}, "−")
            self._input("input", name, str(value), {"type": "number", "min": low, "max": high})
            self._add("button", {**step, "data-step": 1, "aria-label": f"{name}: more"}, "+")
        return value

    def field(
        self,
        label: str,
        *,
        name: str = "",
        default: str = "",
        hint: str = "",
        offers: Sequence[str] = (),
        enter: str = "",
        live: bool = False,
    ) -> str:
        """A line of text. Enter presses the button named `enter`; a `live` one reports every pause in the typing."""
        name = name or label
        value = str(self.choices.get(name, default))
        offered = f"offers-{len(self.handlers)}" if offers else None
        with self._field(label, "grow"):
            attributes = {"placeholder": hint, "list": offered, "data-enter": enter or None, "data-live": live}
            self._input("input", name, value, {"maxlength": 500, "autocomplete": "off", **attributes})
            if offers:
                self._add("datalist", {"id": offered}).extend(("option", {"value": offer}, []) for offer in offers)
        return one_line(value)[:500]

    def name(self, label: str, **field: Any) -> str:
        """A field for a name, which any move will accept unless it is empty."""
        return self.field(label, live=True, **field)[:MAX_NAME].strip()

    def submit(
        self, label: str, field: str, make: Callable[[str], Action], forget: Iterable[str] = (), **button: Any
    ) -> None:
        """A button for the move made from the name in a field. It waits for one, and empties the field afterwards."""
        name = one_line(str(self.choices.get(field, "")))[:MAX_NAME].strip()
        waiting = None if name else f"Fill in “{field}” first."
        self.button(label, make(name) if name else lambda: None, why_not=waiting, forget=[field, *forget], **button)

    def entry(self, name: str, send: Callable[[str], Move] | None = None, **ask: str) -> None:
        """Type, press Enter, and go on typing. Text that is refused comes back. Without `send` it is dialogue."""

        def enter(click: Click) -> None:
            self.play(send(click.value), click) if send else self.table.jot(click.value, *click.answers)

        self.ask(name, enter, **ask)

    def forget(self, *names: str) -> None:
        for name in names:
            self.choices.pop(name, None)

    # What those are made of

    def play(self, move: Move, click: Click) -> None:
        for answer in click.answers:
            move = move.answered(answer)
        self.table.play(move, seen=click.seen, seat=self.seat)
        if isinstance(move, Rename):  # or a menu that had them chosen would fall back to someone else
            self.choices.update({name: move.to for name, value in self.choices.items() if value == move.name})

    def ask(self, name: str, handler: Handler, hint: str = "", key: str = "", about: str = "") -> None:
        """If another screen changes whom it is `about` while a number is being typed, that name is put before it."""
        attributes = {"class": "entry", "aria-label": name, "placeholder": hint, "autocomplete": "off"}
        data = {"data-entry": self._register(name, handler), "data-key": key or None, "data-about": about or None}
        self._add("input", attributes | data)

    def control(
        self,
        label: str,
        handler: Handler,
        name: str = "",
        style: str = "",
        key: str = "",
        tip: str = "",
        why_not: str | None = None,
        *,
        pressed: bool | None = None,
        repeats: bool = False,
    ) -> None:
        def refuse(_: Click) -> None:
            self.tab.notice = why_not or ""

        attributes = {
            "type": "button",
            "class": style,
            "data-press": self._register(name or label, refuse if why_not else handler),
            "data-key": key or None,
            "data-repeats": repeats,
            "aria-label": name or None,
            "aria-keyshortcuts": key or None,
            # Not `disabled`, so that a key or a finger can still get at the reason.
            "aria-disabled": "true" if why_not else None,
            "aria-pressed": None if pressed is None else str(pressed).lower(),
            "title": why_not or f"{tip} {f'(key: {key.upper()})' if key else ''}".strip() or None,
        }
        self._add("button", attributes, label)

    @contextmanager
    def _field(self, label: str, style: str = "") -> Iterator[None]:
        with self.box(f"field {style}"):
            if label:
                self.text(label, "label")
            yield

    def _input(self, tag: str, name: str, value: str, attributes: dict[str, Any]) -> Nodes:
        control = self._register(name, lambda click: self.choices.update({name: click.value}))
        return self._add(tag, {**attributes, "aria-label": name, "data-input": control, "data-value": value})

    def _one_of(self, name: str, labels: Mapping[str, str], default: str | None) -> str:
        return str(next((value for value in (self.choices.get(name), default, *labels) if value in labels), ""))

    def _register(self, name: str, handler: Handler) -> str:
        while name in self.handlers:
            name += "'"
        self.handlers[name] = handler
        return name

    def _add(self, tag: str, attributes: dict[str, Any], text: str = "") -> Nodes:
        given = {name: value for name, value in attributes.items() if value is not None and value is not False}
        children: Nodes = [text] if text else []
        self._open[-1].append((tag, given, children))
        return children


def _labelled(options: Options) -> Mapping[str, str]:
    return options if isinstance(options, Mapping) else {option: option for option in options}
