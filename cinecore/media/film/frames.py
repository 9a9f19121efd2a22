"""One frame of a film, as data: an event's Picture, or a title, put on a set."""

from typing import Literal, NamedTuple

from cinecore.script.picture import Effect, Picture, Words

EMPTY_SET = Picture("title")


class Frame(NamedTuple):
    """One picture on the screen.

    While it is `veiled`, whatever its picture holds back is yet to come, and its speaker's mouth is shut.
    """

    picture: Picture = EMPTY_SET
    # A "wide" one shows all of the set, an "insert" a handout, and a "roll" the credits.
    view: Literal["", "wide", "insert", "roll"] = ""
    photo: str = ""  # the hash of the handout
    reveals: bool = False  # it is first shown veiled
    veiled: bool = False
    # Where it comes in the film decides these.
    effect: Effect | None = None
    reel: int = 0
    heading: str = ""
    genre: str = ""
    tag: str = ""  # such as "Director's Cut"
    secret: bool = False
    flipped: bool = False  # its first figure is on the right

    @property
    def framing(self) -> str:
        """How it is laid out."""
        return self.view or self.picture.framing

    @property
    def words(self) -> list[str]:
        """All that is lettered on it, row by row."""
        things = self.picture.things
        return [thing.text for thing in things if isinstance(thing, Words) and thing.size != "deed" and thing.text]


def frame_of(picture: Picture) -> Frame:
    """Frame a picture. A film has one sound for it: that of its start, or else that of the first thing to turn up."""
    props = [thing for thing in picture.things if not isinstance(thing, Words)]
    is_turned = any(prop.at for prop in props) or any(figure.props for figure in picture.figures)
    sounds = [thing.sound for thing in picture.things if isinstance(thing, Words) and thing.sound]
    effect = picture.sound or ("card" if is_turned else next(iter(sounds), None))
    return Frame(picture, reveals=picture.reveals, effect=effect)


def title_frame(headline: str, strapline: str = "", kicker: str = "", sound: Effect | None = None) -> Frame:
    """Frame some words alone."""
    rows = Words(kicker, "kicker"), Words(headline), Words(strapline, "strapline")
    return frame_of(Picture("title", rows=rows, sound=sound))
