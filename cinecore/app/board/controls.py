"""The plainest things on a board that can be pressed. They need no game, so a board that has none is made of them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cinecore.app.board.canvas import Box, Canvas
from cinecore.app.board.tab import Tab
from cinecore.app.server import downloads
from cinecore.app.server.clicks import Click, Control, Handler
from cinecore.core.game import Move

Action = Move | Callable[[], object]


class Controls(Canvas):
    """A canvas that also collects what each of its controls does."""

    def __init__(self, tab: Tab, held: Collection[str] = ()) -> None:
        super().__init__(held)
        self.tab, self.choices = tab, tab.choices
        self.controls: dict[str, Control] = {}
        self.takes_file: Callable[[bytes], object] | None = None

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
        after: Callable[[], object] | None = None,
    ) -> Box:
        """Play a move or call a function; if that works, call `after` and `forget` those choices.

        A move that the rules refuse is greyed out, with their reason. A double click counts once unless it `repeats`.
        What is drawn in the Box that it gives is part of the button.
        """

        def press(click: Click) -> None:
            if isinstance(action, Move):
                self.play(action, click)
            else:
                action()
            if after:
                after()
            self.forget(*forget)

        move = action if isinstance(action, Move) else None
        if move and not why_not:
            why_not = self.why_not(move)
        return self.control(label, press, name, style, key, tip, why_not, pressed=pressed, repeats=repeats, move=move)

    def choose(self, label: str, choices: Mapping[str, Any], **button: Any) -> Box:
        """Draw a button that sets some choices, and looks pressed while they hold."""
        pressed = all(self.choices.get(name) == value for name, value in choices.items())
        return self.button(label, lambda: self.choices.update(choices), pressed=pressed, repeats=True, **button)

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
        move: Move | None = None,
    ) -> Box:
        """Draw a button whose handler needs the click itself. With `why_not` it is greyed out, and says that."""

        def refuse(_: Click) -> None:
            self.tab.notice = why_not or ""

        if key:
            tip = f"{tip} (key: {key.upper()})".strip()
        attributes = {
            "class": style,
            "data-press": self._register(name or label, refuse if why_not else handler, move),
            "data-key": key or None,
            "data-repeats": repeats,
            "aria-label": name or None,
            "aria-keyshortcuts": key or None,
            # Not `disabled`, so that a key or a finger can still get at the reason.
            "aria-disabled": "true" if why_not else None,
            "aria-pressed": None if pressed is None else str(pressed).lower(),
            "title": why_not or tip or None,
        }
        return Box(self._open, self._add("button", attributes, label))

    def link(self, label: str, page: str, style: str = "primary", name: str = "") -> None:
        """Draw a button that goes to another page."""

        def leave(_: Click) -> None:
            self.tab.next_page = page

        self.control(label, leave, name, style)

    def download(
        self, label: str, make: Callable[[], tuple[bytes | Path, str]], *, name: str = "", style: str = ""
    ) -> None:
        """Draw a button that has a file made, with its name, and downloads it. It holds all that was typed before."""

        def send(_: Click) -> None:
            file, file_name = make()
            self.tab.download = (downloads.offer(file), file_name)

        self.control(label, send, name, style)

    def file_picker(self, label: str, take: Callable[[bytes], object], accepts: str = "image/*") -> None:
        """Draw a button that takes a photo or picks a file. Only the first on a screen works: it floats on top."""
        self.takes_file = self.takes_file or take
        with Box(self._open, self._add("label", {"class": "picker"}, label)):
            self._add("input", {"type": "file", "accept": accepts, "data-photo": True})

    def signal(self, name: str, handler: Callable[[str], object]) -> None:
        """Listen for something that the browser's own script sends, with a value and with no button."""
        self._register(name, lambda click: handler(click.value))

    @contextmanager
    def folded(self, is_folded: bool) -> Iterator[None]:
        """Leave out what is drawn in the `with` block if it is folded away. Its fields still give their values."""
        if not is_folded:
            yield
            return
        shown = self.controls.copy()
        with Box(self._open, []):
            yield
        self.controls = shown

    def forget(self, *names: str) -> None:
        """Drop these choices, so that their controls go back to their defaults."""
        for name in names:
            self.choices.pop(name, None)

    def play(self, move: Move, click: Click) -> None:
        """Play a button's move. Only the Board of a game can."""
        raise TypeError(f"There is no game here to play {move!r} in.")

    def why_not(self, move: Move) -> str | None:
        """Say why a button's move cannot be made just now, if it cannot."""
        return "There is no game here."

    def _register(self, name: str, handler: Handler, move: Move | None = None, *, takes_text: bool = False) -> str:
        while name in self.controls:
            name += "'"
        self.controls[name] = Control(handler, move, takes_text)
        return name
