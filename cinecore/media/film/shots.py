"""Turning a script into timed shots. The Premiere and the video both play this one list."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cinecore.media.art.backdrops import BACKSTAGE
from cinecore.media.film.captions import captions_of, seconds_to_read
from cinecore.media.film.frames import Frame, frame_of, title_frame
from cinecore.media.film.titles import (
    cast_of,
    credit_frames,
    group_by_group,
    opening_titles,
    rolling_credits,
    seconds_of,
)
from cinecore.media.sound.score import Cue
from cinecore.script.cuts import is_blooper_heading
from cinecore.script.elements import title_card_rows
from cinecore.script.events import Departure, Description, Ending, Speech
from cinecore.script.lines import Line
from cinecore.script.people import Person
from cinecore.script.picture import MOST_IN_A_GROUP, Figure, Picture, close_up, in_a_mood
from cinecore.script.screenplay import Screenplay

SHORTEST = 1.6  # seconds
SHORTEST_REVEAL = 3
REVEALED_AFTER = 0.5  # of a shot, as in app/board/premiere.css
_ONLY_A_CUT = re.compile(r"FADE (IN|OUT)\W*|(\w+ )?(FADE|CUT|DISSOLVE)( TO (BLACK|WHITE))?\W*|.*TO:")


class Shot(NamedTuple):
    """One frame, with its caption, for so long. A voice that reads the caption may take more time, or less."""

    frame: Frame
    seconds: float
    scene: int  # from 0, which is the titles
    caption: str = ""
    line: Line | None = None
    speaker: Person | None = None  # without one, the caption is the narrator's
    sound_from: float | None = None  # how far into its line's recording it starts, if there is one
    music: Cue | None = None

    @property
    def shortest(self) -> float:
        """How long it lasts however quickly its caption is read."""
        return _shortest(self.frame)

    @property
    def stills(self) -> tuple[Frame, ...]:
        """Its pictures. A reveal or a speech has two, of which the first is veiled."""
        return (self.frame._replace(veiled=True), self.frame) if self.frame.reveals or self.speaker else (self.frame,)


def shots_of(script: Screenplay, genres: Mapping[int, str]) -> list[Shot]:
    """Shoot a script in full, or its highlights. `genres` has each reel's, which chooses among the sets."""
    lines = list(script.lines)
    bloopers = next((place for place, line in enumerate(lines) if is_blooper_heading(line)), len(lines))
    headings = [line for line in lines[:bloopers] if line.kind == "heading"]
    camera = Camera(genres, cast_of(script))
    if headings:
        camera.move_to(headings[0])
    camera.hold(opening_titles(script))
    for line in lines[:bloopers]:
        camera.shoot(line)
    camera.scene += 1
    camera.hold(rolling_credits(script))
    camera.tag = "Blooper"
    for line in lines[bloopers:]:
        camera.shoot(line)
    return camera.shots


class Camera:
    """Goes through a script, and remembers where it is and whom it last looked at."""

    def __init__(self, genres: Mapping[int, str], cast: Sequence[Person]) -> None:
        self.shots: list[Shot] = []
        self.scene, self.tag = 0, ""
        self._genres = genres
        self._heading, self._reel = BACKSTAGE, 0
        self._subject: Person | None = None
        self._listener: Person | None = None
        self._flipped = False
        self._by_name = {_spaced(name): one for one in cast for name in (one.name, one.cue) if name}

    def move_to(self, heading: Line) -> None:
        """Go to the set of a heading."""
        self._heading = BACKSTAGE if is_blooper_heading(heading) else heading.text
        self._reel = heading.reel
        self._subject = self._listener = None

    def hold(self, frames: Iterable[Frame], line: Line | None = None) -> None:
        """Show some frames that have no captions."""
        self.shots += [Shot(self._placed(frame, line), seconds_of(frame), self.scene, line=line) for frame in frames]

    def shoot(self, line: Line) -> None:
        """Add the shots of one line."""
        if line.kind == "heading":
            self.scene += 1
            self.move_to(line)
            place, time = title_card_rows(line.text)
            self.hold([title_frame(place, time, sound="clapper")._replace(view="wide")], line)
        elif line.kind == "transition":
            if not _ONLY_A_CUT.fullmatch(line.text.upper()):
                self.hold([title_frame(line.text)], line)
        elif line.kind == "credit":
            picture = line.event.picture() if line.event else None
            self.hold(group_by_group(picture) if picture else credit_frames(line.text), line)
        elif line.kind == "dialogue":
            speaker = self._speaker(line)
            self._caption(line, self._talking(speaker, line), speaker)
        else:
            self._caption(line, self._action(line), None)
            if isinstance(line.event, Departure):  # or the next speaker would be seen over their shoulder
                self._subject = self._listener = None

    def _action(self, line: Line) -> Frame:
        event = line.event
        if line.attachments:
            return Frame(view="insert", photo=line.attachments[0].hash, effect="card")
        if event and not isinstance(event, Speech | Description):
            picture = event.picture() or event.plain_picture()
            return frame_of(picture) if picture else Frame(view="wide")
        words = _spaced(line.text)
        named = list(dict.fromkeys(one for name, one in self._by_name.items() if name in words))
        if len(named) == 1:
            return Frame(close_up(named[0]))
        return Frame(Picture("group", in_a_mood(named[:MOST_IN_A_GROUP])), "wide")

    def _speaker(self, line: Line) -> Person:
        # A narrated line that was given to someone to say still has the event of whoever it was about.
        if line.event and line.event.who and line.event.who[0].cue == line.speaker:
            speaker = line.event.who[0]
        else:
            speaker = self._by_name.get(_spaced(line.speaker), Person(name=line.speaker))
        return Person(speaker.seat, name=speaker.name) if line.banter and speaker.seat else speaker

    def _talking(self, speaker: Person, line: Line) -> Frame:
        """Look at a speaker over the shoulder of whoever the camera has just left."""
        talker = Figure(speaker, "talking")
        picture = line.event.picture() if line.event else None
        if picture and picture.framing == "close":
            return frame_of(picture._replace(figures=[talker]))
        listener = self._listener if self._subject and self._subject.cue == speaker.cue else self._subject
        return Frame(Picture("close", [talker, Figure(listener)] if listener else [talker]))

    def _caption(self, line: Line, frame: Frame, speaker: Person | None) -> None:
        captions = captions_of(line.text) or [""]
        recorded = line.clip.end - line.clip.start if line.clip and not line.clip.uncut else None
        reading = [seconds_to_read(caption) for caption in captions]
        gone = 0.0
        for place, caption in enumerate(captions):
            shown = self._placed(_going_on(frame, line, caption, speaker) if place else frame, line)
            if recorded is None:
                seconds = max(reading[place], _shortest(shown))
                self.shots.append(Shot(shown, seconds, self.scene, caption, line, speaker))
            else:
                seconds = recorded * reading[place] / sum(reading)
                self.shots.append(Shot(shown, seconds, self.scene, caption, line, speaker, gone))
                gone += seconds

    def _placed(self, frame: Frame, line: Line | None) -> Frame:
        """Put a frame on the set. Each new face is on the other side from the last, so that they seem to meet."""
        if frame.framing in ("close", "two"):
            subject = frame.picture.figures[0].person
            if self._subject and self._subject.cue != subject.cue:
                self._listener, self._flipped = self._subject, not self._flipped
            self._subject = subject
            if frame.framing == "two":
                self._listener = frame.picture.figures[1].person
        secret, tag = bool(line and line.secret), self.tag
        if secret:
            tag = "Director's Cut"
        elif line and line.banter:
            tag = "At the table"
        flipped = self._flipped and frame.framing in ("close", "two")
        frame = frame._replace(reel=line.reel if line and line.id else self._reel, heading=self._heading)
        return frame._replace(genre=self._genres.get(self._reel, ""), tag=tag, secret=secret, flipped=flipped)


def _shortest(frame: Frame) -> float:
    return SHORTEST_REVEAL if frame.reveals else SHORTEST


def _going_on(frame: Frame, line: Line, caption: str, speaker: Person | None) -> Frame:
    """Frame a line's later caption. The camera moves in on whichever of its people the narrator names."""
    # Those whom an ending leaves out of its frame may be dead.
    others = in_a_mood(line.event.whom if line.event and not isinstance(line.event, Ending) else ())
    figures = {figure.person: figure for figure in (*others, *frame.picture.figures)}
    words = _spaced(caption)
    named = [figure for person, figure in figures.items() if _spaced(person.called) in words]
    if (
        speaker
        or frame.picture.grave
        or not named
        or {one.person for one in named} == {one.person for one in frame.picture.figures}
    ):
        return frame._replace(reveals=False, effect=None)
    in_their_moods = [Figure(one.person, one.mood) for one in named]
    return Frame(Picture("close" if len(named) == 1 else "group", in_their_moods))


def _spaced(text: str) -> str:
    """Give bare words with a space on either side of each, so that a name is found only whole."""
    words = re.findall(r"\w+", text.casefold()) or [text]
    return f" {' '.join(words)} "
