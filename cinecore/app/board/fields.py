"""The things on a board that are filled in. Each returns its value, which the tab keeps until it is forgotten."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Any, Literal, TypeVar

from cinecore.app.board.canvas import Node, Nodes
from cinecore.app.board.controls import Controls
from cinecore.app.server.clicks import Click, Handler
from cinecore.basics.words import MAX_NAME, MAX_TEXT, one_line, tidy

K = TypeVar("K")
T = TypeVar("T")
Options = Sequence[str] | Mapping[str, str]  # values, or values with their labels


class Form(Controls):
    """A board with fields. It needs no game."""

    def toggle(
        self, label: str, default: bool = False, *, name: str = "", style: str = "toggle", tip: str = ""
    ) -> bool:
        """Draw a tick box."""
        name = name or label
        on = bool(self.choices.get(name, default))
        self.control(label, self._choosing(name, not on), name, style, tip=tip, pressed=on, repeats=True)
        return on

    def pills(
        self,
        name: str,
        options: Options,
        default: str | None = None,
        *,
        style: str = "pills",
        tips: Mapping[str, str] = {},
    ) -> str:
        """Draw a row of buttons, of which one is chosen."""
        labels = _labelled(options)
        value = self._one_of(name, labels, default)
        with self.box(style, name):
            for option, label in labels.items():
                pick = self._choosing(name, option)
                self.control(
                    label, pick, f"{name}: {label}", tip=tips.get(option, ""), pressed=option == value, repeats=True
                )
        return value

    def select(self, label: str, options: Options, default: str | None = None, *, name: str = "") -> str:
        """Draw a menu."""
        labels = _labelled(options)
        value = self._one_of(name or label, labels, default)
        with self._field(label):
            menu = self._input("select", name or label, value, {})
            menu += [Node("option", {"value": option}, [words]) for option, words in labels.items()]
        return value

    def menu(self, label: str, options: Sequence[str], chosen: Callable[[str], object], *, name: str) -> None:
        """Draw a menu that does something with what is picked, and then shows its label again."""
        control = self._register(name, lambda click: click.value in options and chosen(click.value))
        menu = self._add("select", {"aria-label": name, "data-input": control, "data-value": ""})
        menu += [Node("option", {"value": option}, [option or label]) for option in ("", *options)]

    def number(self, label: str, default: int, low: int = 0, high: int = 99, *, name: str = "") -> int:
        """Draw a whole number, with buttons to step it."""
        name = name or label
        try:
            value = int(self.choices.get(name, default))
        except ValueError:
            value = default
        value = max(low, min(high, value))
        with self._field(label), self.box("stepper"):
            step = {"tabindex": -1}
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
        focus: bool = False,
        kind: Literal["date"] | None = None,
    ) -> str:
        """Draw a line of text. It reports every pause in typing, and Enter presses the button named `enter`.

        With `focus` it takes the keyboard when it first appears.
        """
        name = name or label
        value = str(self.choices.get(name, default))
        offered = f"offers-{len(self.controls)}" if offers else None
        with self._field(label, "grow"):
            attributes: dict[str, Any] = {
                "placeholder": hint,
                "list": offered,
                "data-enter": enter or None,
                "data-live": True,
            }
            attributes |= {"maxlength": 500, "autocomplete": "off", "data-focus": focus, "type": kind}
            self._input("input", name, value, attributes)
            if offers:
                self._add("datalist", {"id": offered}).extend(Node("option", {"value": offer}, []) for offer in offers)
        return one_line(value)[:500]

    def paragraph(self, label: str, *, name: str = "", default: str = "", hint: str = "", enter: str = "") -> str:
        """Draw a box for several lines. If Enter presses the button named `enter`, a new line takes Shift too."""
        name = name or label
        value = str(self.choices.get(name, default))
        with self._field(label, "grow"):
            attributes = {"maxlength": MAX_TEXT, "placeholder": hint, "data-enter": enter or None, "data-live": True}
            self._input("textarea", name, value, attributes)
        return tidy(value)[:MAX_TEXT]

    def name(self, label: str, **field: Any) -> str:
        """Draw a field for a name, which any move will accept unless it is empty."""
        return self.field(label, **field)[:MAX_NAME].strip()

    def saved_field(
        self,
        label: str,
        value: object,
        keep: Callable[[str], object],
        *,
        name: str = "",
        spoken: str = "",
        hint: str = "",
        options: Sequence[str] = (),
        rows: int = 0,
    ) -> None:
        """Draw a value that is kept elsewhere, and `keep` a new one as soon as the field is left. So it is never stale.

        It is a menu if it has `options`, and holds several lines if it has `rows`. Screen readers hear `spoken`.
        Text that is refused stays in the field to be mended, until the value changes.
        """
        name, now = name or label, str(value)

        def change(click: Click) -> None:
            self.choices[name] = (now, click.value)
            if click.value != now:
                keep(click.value)
            self.forget(name)

        was, refused = self.choices.get(name, (None, ""))
        attributes = {
            "aria-label": spoken or name,
            "aria-invalid": "true" if was == now else None,
            "rows": rows or None,
        }
        attributes |= {"maxlength": MAX_TEXT, "autocomplete": "off", "placeholder": hint or None}
        tag = "select" if options else "textarea" if rows else "input"
        with self._field(label, "grow"):
            menu = self._input(tag, name, refused if was == now else now, attributes, change)
            menu += [Node("option", {"value": option}, [option]) for option in options]

    def one_page_of(self, items: Sequence[T], size: int, name: str = "Page") -> Sequence[T]:
        """Give the items on the chosen page, and draw the way to the others if there are any."""
        pages = ceil(len(items) / size)
        if pages < 2:
            return items
        with self.box("row nowrap pager"):
            page = self.number("", 1, 1, pages, name=name)
            self.text(f"of {pages} pages", "soft")
        return items[(page - 1) * size : page * size]

    def remembered(self, name: str, source: K, make: Callable[[K], T]) -> T:
        """Give what is slow to make from a source, and make it again only when that changes."""
        made: tuple[K, T] | None = self.choices.get(f"made {name}")
        if made is None or (made[0] is not source and made[0] != source):
            made = self.choices[f"made {name}"] = (source, make(source))
        return made[1]

    def lasting(self, what: str, occasion: object, names: Iterable[str]) -> None:
        """Let these choices last for one occasion of `what`, whichever screen ends it, by a move or by an undo."""
        key = f"occasion of {what}"
        if self.choices.get(key, occasion) != occasion:
            self.forget(*names)
        self.choices[key] = occasion

    @contextmanager
    def _field(self, label: str, style: str = "") -> Iterator[None]:
        with self.box(f"field {style}"):
            if label:
                self.text(label, "label")
            yield

    def _input(self, tag: str, name: str, value: str, attributes: dict[str, Any], take: Handler | None = None) -> Nodes:
        def choose(click: Click) -> None:
            self.choices[name] = click.value

        control = self._register(name, take or choose, takes_text=True)
        return self._add(tag, {"aria-label": name, **attributes, "data-input": control, "data-value": value})

    def _choosing(self, name: str, value: object) -> Handler:
        return lambda _: self.choices.update({name: value})

    def _one_of(self, name: str, labels: Mapping[str, str], default: str | None) -> str:
        return str(next((value for value in (self.choices.get(name), default, *labels) if value in labels), ""))


def _labelled(options: Options) -> Mapping[str, str]:
    return options if isinstance(options, Mapping) else {option: option for option in options}
