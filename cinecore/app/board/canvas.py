"""The things on a board that are only looked at. Every string is shown as text, never as markup."""

from collections.abc import Callable, Collection, Hashable
from typing import Any, NamedTuple

from cinecore.app.server.pictures import Arguments, address
from cinecore.basics.cards import Suit, suit_of
from cinecore.media.art.tokens import chip, coin

MOST_CHIPS = 12  # past that, one chip stands for the pile


class Node(NamedTuple):
    """One element for the browser to draw."""

    tag: str
    attributes: dict[str, Any]
    children: "Nodes"


Nodes = list[str | Node]


def classes(*always: str, **sometimes: object) -> str:
    """Join CSS classes: those that always apply, and those whose keyword is true. An underscore is a hyphen."""
    chosen = [name.replace("_", "-") for name, applies in sometimes.items() if applies]
    return " ".join([*always, *chosen])


def card_colour(card: str) -> str:
    """Give the class of a playing card's colour."""
    return "red" if suit_of(card) in (Suit.HEARTS, Suit.DIAMONDS) else "black"


class Box:
    """An element that holds whatever is drawn in a `with` block on it."""

    def __init__(self, open_boxes: list[Nodes], children: Nodes) -> None:
        self._open, self._children = open_boxes, children

    def __enter__(self) -> None:
        self._open.append(self._children)

    def __exit__(self, *problem: object) -> None:
        self._open.pop()


class Canvas:
    """Collects what is drawn, as plain `nodes` for the browser."""

    def __init__(self, held: Collection[str] = ()) -> None:
        self.nodes: Nodes = []
        self.parts: set[str] = set()
        self._held = held  # the parts that the browser has already
        self._open = [self.nodes]

    def box(
        self, style: str = "row", label: str = "", *, keyed: str | None = None, css: str = "", **attributes: Any
    ) -> Box:
        """Draw a box. The browser reuses its element for the next one like it, unless it is `keyed` by another word.

        `css` sets variables for the stylesheet, and never holds anyone's text. An attribute's underscore is a hyphen.
        """
        named = {"role": "group", "aria-label": label} if label else {}
        more = {name.replace("_", "-"): value for name, value in attributes.items()}
        return Box(
            self._open, self._add("div", {"class": style, "data-keyed": keyed, "style": css or None, **named, **more})
        )

    def part(self, place: str, content: Hashable, draw: Callable[[], object], *, far: bool = False) -> None:
        """Draw something long that seldom changes. It is drawn and sent only if the browser lacks this `content`.

        So `draw` must add no controls, though it may draw a `sender` for a signal that is listened for outside it.
        The browser builds a part that is `far` down only when it is scrolled to, since every element slows a click.
        """
        key = f"{hash((place, content)):x}"
        self.parts.add(key)
        with self.box("part", keyed=place, data_part=key, data_far=far):
            if key not in self._held:
                draw()

    def element(self, tag: str, style: str = "", text: str = "", tip: str = "") -> Box:
        """Draw an element of our own choosing, such as a table's cell, as a Box for what is in it."""
        return Box(self._open, self._add(tag, {"class": style or None, "title": tip or None}, text))

    def sender(self, label: str, signal: str, value: int, *, name: str, style: str = "", tip: str = "") -> None:
        """Draw a button that sends a signal with a value, and on a new line any selected words of its "passage"."""
        data = {"data-press": signal, "data-sends": str(value)}
        self._add("button", {"class": style, "aria-label": name, "title": tip or None, **data}, label)

    def text(self, text: object, style: str = "", *, tip: str = "", keyed: str | None = None) -> None:
        """Draw some text. If it is `keyed`, its element goes with it when what is before it comes or goes."""
        self._add("span", {"class": f"text {style}", "title": tip or None, "data-keyed": keyed}, str(text))

    def heading(self, text: str, style: str = "") -> None:
        """Draw a heading."""
        self._add("h2", {"class": f"heading {style}"}, text)

    def image(self, address: str, description: str, style: str = "") -> None:
        """Draw a picture from our own server. Its element is never reused for another picture."""
        self._add("img", {"class": style or None, "src": address, "alt": description, "data-keyed": address})

    def art(self, style: str, description: str, draw: Callable[[*Arguments], str], *arguments: *Arguments) -> None:
        """Draw the picture that an art function makes. It crosses the wire once, and never with a click."""
        self._add("img", {"class": style or None, "src": address(draw, *arguments), "alt": description})

    def pictured_card(self, name: str, style: str, draw: Callable[[*Arguments], str], *arguments: *Arguments) -> None:
        """Draw a card. Its name lies under its picture, for screen readers and until that has come."""
        with Box(self._open, self._add("span", {"class": f"card {style}"}, name)):
            self.art("", "", draw, *arguments)

    def own_button(self, label: str, job: str, style: str = "", *, address: str | None = None, name: str = "") -> None:
        """Draw a button that the browser looks after by itself. `job` is one of those in scripts/board.js."""
        data = {"data-job": job, "data-address": address}
        self._add("button", {"class": style, "aria-label": name or label, **data}, label)

    def speaker_key(self, name: str, key: str) -> None:
        """Draw the button that keeps what the boom mic has just heard as someone's line."""
        data = {"data-speaker": name, "data-speaker-key": key or None}
        self._add("button", {"class": "tiny", "aria-label": f"Keep a line for {name}", **data}, name)

    def last_word_key(self, speaker: str) -> None:
        """Draw the button that is held down while a last word is spoken into the boom mic."""
        self._add("button", {"class": "tiny", "data-speaker": speaker, "data-last-word": True}, "🎙 Hold, and say it")

    def chips(self, count: int, colour: str, *, room: int = 0, mark: int = 0, label: str = "") -> None:
        """Draw a row of white, red or gold chips, with empty places up to `room` and a line after `mark` of them."""
        places = max(count, room)
        if places > MOST_CHIPS:
            places = 1
        piece = address(coin) if colour == "gold" else address(chip, "red" if colour == "red" else "white")
        with self.box(f"chips {colour}", label or f"{count} {colour}", role="img", css=f"--piece:url({piece})"):
            self.text(count, "count")
            for place in range(1, places + 1):
                self._add("i", {"class": classes("chip", empty=place > count, mark=place == mark)})

    def _add(self, tag: str, attributes: dict[str, Any], text: str = "") -> Nodes:
        given = {name: value for name, value in attributes.items() if value is not None and value is not False}
        children: Nodes = [text] if text else []
        self._open[-1].append(Node(tag, given, children))
        return children
