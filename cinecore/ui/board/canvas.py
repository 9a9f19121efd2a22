"""The things on a board that are only looked at. Every string is shown as text, never as markup."""

from typing import Any, NamedTuple

from cinecore.cards import Suit, suit_of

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


def card_style(card: str | None) -> str:
    """Give the classes of a playing card, or of the back of one."""
    if card is None:
        return "card back"
    return "card red" if suit_of(card) in (Suit.HEARTS, Suit.DIAMONDS) else "card black"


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

    def __init__(self) -> None:
        self.nodes: Nodes = []
        self._open = [self.nodes]

    def box(self, style: str = "row", label: str = "", *, keyed: str | None = None, **attributes: Any) -> Box:
        """Draw a box. The browser reuses its element for the next one like it, unless it is `keyed` by another word."""
        named = {"role": "group", "aria-label": label} if label else {}
        return Box(self._open, self._add("div", {"class": style, "data-keyed": keyed, **named, **attributes}))

    def text(self, text: object, style: str = "", *, tip: str = "") -> None:
        """Draw some text."""
        self._add("span", {"class": f"text {style}", "title": tip or None, "dir": "auto"}, str(text))

    def heading(self, text: str, style: str = "") -> None:
        """Draw a heading."""
        self._add("h2", {"class": f"heading {style}"}, text)

    def image(self, address: str, description: str, style: str = "") -> None:
        """Draw a picture from our own server. Its element is never reused for another picture."""
        self._add("img", {"class": style, "src": address, "alt": description, "data-keyed": address})

    def audio(self, address: str, description: str, style: str = "") -> None:
        """Draw a player for a sound from our own server. It plays on while the board around it is drawn again."""
        player = {"controls": True, "preload": "none", "aria-label": description}
        self._add("audio", {"class": style, "src": address, "data-keyed": address, **player})

    def chips(self, count: int, colour: str, *, room: int = 0, mark: int = 0, label: str = "") -> None:
        """Draw a row of white, red or gold chips, with empty places up to `room` and a line after `mark` of them."""
        places = max(count, room)
        if places > MOST_CHIPS:
            places = 1
        with self.box(f"chips {colour}", label or f"{count} {colour}", role="img"):
            self.text(count, "count")
            for place in range(1, places + 1):
                self._add("i", {"class": classes("chip", empty=place > count, mark=place == mark)})

    def _add(self, tag: str, attributes: dict[str, Any], text: str = "") -> Nodes:
        given = {name: value for name, value in attributes.items() if value is not None and value is not False}
        children: Nodes = [text] if text else []
        self._open[-1].append(Node(tag, given, children))
        return children
