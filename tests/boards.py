"""A board with no browser: it is drawn and pressed through the same Connection, in a few milliseconds."""

import json
import secrets
from functools import cached_property

from pydantic_core import to_json

from cinecore import DIRECTOR
from cinecore.app.board.connection import Connection, PlainConnection
from cinecore.app.common import guests
from cinecore.app.server import downloads
from cinecore.app.server.access import Visit
from cinecore.app.server.clicks import Click


class Element:
    def __init__(self, tag, attributes, children):
        self.tag, self.attributes = tag, attributes
        self.children = [child if isinstance(child, str) else Element(*child) for child in children]

    def __iter__(self):
        """Every element inside this one."""
        for child in self.children:
            if not isinstance(child, str):
                yield child
                yield from child

    @property
    def text(self):
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def pressed_as(self):
        """A button's name. Those that send a value share their control, and differ in their labels."""
        return self.attributes.get("aria-label" if "data-sends" in self.attributes else "data-press")

    @property
    def filled_as(self):
        """A field's names: its control's, and the one that a screen reader hears."""
        control = self.attributes.get("data-input") or self.attributes.get("data-entry")
        return (control, self.attributes["aria-label"]) if control else ()

    def styled(self, style):
        return [element for element in self if style in element.attributes.get("class", "").split()]

    def labelled(self, label):
        return next(element for element in self if element.attributes.get("aria-label") == label)


class Screen:
    """One tab. Like a browser's, it catches up with the game before it is looked at or pressed."""

    def __init__(self, table, draw, viewer=DIRECTOR):
        self.connection = Connection(lambda: Visit(table, viewer), draw)
        self.connection.tab.limited = False  # a test is quicker than any thumb
        self.clicks = 0

    def nodes(self):
        """The board as a browser would get it."""
        self.drawing = json.loads(to_json(self.connection.drawing()))
        return self.drawing["nodes"]

    def is_stale(self):
        """Whether the server would push a new drawing."""
        return self.connection.version() != self.connection.drawn_version

    def restarted(self):
        """Give this screen a new connection, as a restart of the server does. What it shows stays as it was."""
        self.connection = Connection(self.connection._admit, self.connection._draw)
        self.connection.drawing()

    def reloaded(self, viewer=None):
        """The screen that takes this one's place in its tab."""
        table, own = self.connection._admit()
        self.nodes()
        screen = Screen(table, self.connection._draw, viewer or own)
        screen.connection.carry_on_from(self.connection)
        return screen

    @property
    def board(self):
        return Element("div", {}, self.nodes())

    def button(self, name):
        found = [element for element in self.board if element.pressed_as == name]
        assert found, f"There is no {name!r} among {self.buttons()}"
        return found[0]

    def buttons(self, start=""):
        names = (element.pressed_as for element in self.board)
        return [name for name in names if name and name.startswith(start)]

    def press(self, *names):
        for name in names:
            assert "aria-disabled" not in self.button(name).attributes, self.button(name).attributes["title"]
            self.select("", name)

    def select(self, words, name):
        """Press a button while some words of its passage are selected."""
        button = self.button(name).attributes
        self._send(button["data-press"], f"{button['data-sends']}\n{words}" if "data-sends" in button else "")

    def fill(self, name, value):
        """Set a field, or choose from a menu by the words that it shows."""
        field = self._field(name)
        name = field.attributes.get("data-input", name)
        if field.tag == "select":
            [value] = [option.attributes["value"] for option in field if option.text == value]
        self._send(name, str(value))

    def enter(self, text, name="Dialogue line"):
        field = self._field(name)
        self._send(name, text)
        if button := field.attributes.get("data-enter"):
            self.press(button)

    def _field(self, name):
        [field] = [e for e in self.board if name in e.filled_as]
        return field

    def click(self, control, value=""):
        """A click on the drawing that was last looked at, which the game may have left behind."""
        self.clicks += 1
        on_screen = {name: self.drawing[name] for name in ("connection", "stamp", "meanings")}
        on_screen |= {"drawing": self.drawing["number"], "seen": self.drawing["revision"]}
        return Click(sender=self.sender, number=self.clicks, control=control, value=value, **on_screen)

    @cached_property
    def sender(self):
        return secrets.token_hex(4)

    def download(self, name):
        """Press a button, and give the file that it has made."""
        self.press(name)
        file = downloads._waiting.pop(self.connection.tab.download[0].removeprefix("download/"))
        return file if isinstance(file, bytes) else file.read_bytes()

    def _send(self, control, value=""):
        self.connection.answer(self.click(control, value))
        assert not self.connection.tab.notice


class PlainScreen(Screen):
    """One tab of a board that belongs to no game."""

    def __init__(self, draw, version):
        self.connection = PlainConnection(draw, version, "")
        self.clicks = 0


def guest(table, name=None):
    """A player's phone, or with no name the big screen."""
    return Screen(table, guests.phone if name else guests.big_screen, name)
