"""Recorded lines: keeping them, drafting their words, cutting them and erasing them."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple

from cinecore.basics.errors import CannotWrite, Refused, require
from cinecore.basics.words import MAX_TEXT, Name, shortened
from cinecore.core.save import Save
from cinecore.core.state import DIRECTOR, Viewer
from cinecore.files import Model, build
from cinecore.media.sound.recordings import How, Recording
from cinecore.media.sound.sentences import MARGIN, Sentence, just_said, span_of
from cinecore.media.sound.sounds import Playable, Sound
from cinecore.script.events import Speech
from cinecore.script.lines import LAST_WORD, MARKED, Clip, Line
from cinecore.storage.erasing import erase_sound_from_copies
from cinecore.storage.films import delete_videos_with, sounds_of
from cinecore.storage.journal.recordings import RecordingStore

DRAMATIC_PAUSE = 3  # seconds
SLOWEST_READING = 6  # letters a second
SAME_LINE = 4  # seconds within which two taps for one speaker are at one line
_GONE = "That line has no recording any more."


class _Speaker(Model):
    speaker: Name


class ToHear(NamedTuple):
    """A recording whose words are awaited, with what helps a model to hear them."""

    recording: Recording
    names: list[str]
    language: str


class Boom:
    """Looks after the recorded lines of one table. None of this is a move, so the game's undo leaves them alone."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._lines, self._recordings = save.lines, RecordingStore(save.file)

    # Keeping

    def keep_whole(self, speaker: str, sound: Sound) -> int:
        """Add all of a sound as someone's line, at the end of the script, and give the line's id."""
        seconds = sound.seconds
        recording = Recording(secrets.token_hex(8), sound, seconds, None, [Sentence(0, seconds)])
        with self._save.change():
            state, clip = self._save.state, Clip(recording=recording.id, start=0, end=seconds)
            self._recordings.add(recording)
            return self._lines.add(self._spoken(speaker, clip, state.reel, state.night))

    def keep(
        self,
        recording: Recording,
        how: How,
        speaker: str = "",
        pressed_at: float = 0,
        *,
        kept_by: str = "",
        last_word: bool = False,
    ) -> None:
        """Add what the boom mic heard, where it was said, or as a `last_word`. One that is sent twice is kept once.

        It is `kept_by` a player if they tapped for it on their phone.
        """
        with self._save.change():
            if self._recordings.get(recording.id):
                return
            start, end = recording.first_guess(how, pressed_at, self._kept_until(recording))
            clip = Clip(recording=recording.id, start=start, end=end, guessed=how == "tap", uncut=how == "mark")
            said = _when(recording, end if how == "mark" else start)
            beside = self._lines.written_before(said) or self._save.state
            if how == "mark":
                line = Line(kind="mark", text=MARKED, typed=True, clip=clip, reel=beside.reel, night=beside.night)
            else:
                line = self._spoken(speaker, clip, beside.reel, beside.night, "singing" if how == "song" else "")
                line = line.model_copy(update={"kept_by": kept_by})
            if how == "tap" and self._is_kept_already(recording, line):
                return
            self._recordings.add(recording)
            if last_word:
                self._lines.add(line.model_copy(update={"aside": "V.O.", "behind": LAST_WORD}))
            else:
                self._lines.place_at(self._lines.add(line), said)

    def _is_kept_already(self, recording: Recording, line: Line) -> bool:
        """Say whether a tap is at the same line as another person's. The Director alone may tap twice on purpose."""
        assert recording.began is not None
        ended, kept_until = recording.began + recording.seconds, 0.0
        just_now = self._recordings.ids_during(ended - SAME_LINE, ended + SAME_LINE)
        for name, began in self._recordings.latest_before(ended + SAME_LINE, count=3).items():
            for other in self._lines.recorded(recording=name):
                if other.clip and other.kind == "dialogue" and (other.kept_by or line.kept_by):
                    if name in just_now and other.speaker == line.speaker:
                        return True
                    kept_until = max(kept_until, began + other.clip.end - recording.began)
        return all(sentence.lies_in(0, kept_until) for sentence in recording.sentences)

    def dub(self, recording: Recording, number: int, began: float, ended: float) -> None:
        """Give a line of the script the sound of its being read aloud, between two times by the clock."""
        with self._save.lock:
            line = self._lines.find(number, None, directs=True)
            if line is None or self._recordings.get(recording.id):
                return
            # The room may have chatted while the line waited, and its reader says so as soon as they have finished.
            longest = DRAMATIC_PAUSE + len(line.text) / SLOWEST_READING
            start, end = recording.said_between(began, ended, longest)
            if line.clip:  # this is another take
                self._erase(number)
            with self._save.change():
                self._recordings.add(recording)
                clip = Clip(recording=recording.id, start=start, end=end, awaited=False, draft=False)
                self._lines.edit("record a line", number, self._lines.get(number).model_copy(update={"clip": clip}))

    def _kept_until(self, recording: Recording) -> float:
        """Say how far into a recording the lines reach that were kept just before it."""
        assert recording.began is not None
        earlier = self._recordings.latest_before(recording.began + recording.seconds, count=2)  # one may be a mark's
        reach = [began + end for name, began in earlier.items() for _, end in self._spans_kept(name)]
        return max([recording.began, *reach]) - recording.began

    def _spans_kept(self, name: str) -> list[tuple[float, float]]:
        """Give the parts of a recording that are somebody's lines."""
        lines = self._lines.recorded(recording=name)
        return sorted((line.clip.start, line.clip.end) for line in lines if line.clip and not line.clip.uncut)

    def _spoken(self, speaker: str, clip: Clip, reel: int, night: int, aside: str = "") -> Line:
        name = build(_Speaker, {"speaker": speaker}).speaker
        person = self._save.speaker_in(reel, name)
        said: dict[str, Any] = {"speaker": person.cue, "aside": aside, "event": Speech.by(person)}
        return Line(kind="dialogue", text="", typed=True, clip=clip, reel=reel, night=night, **said)

    # Reading

    def lines(self) -> list[Line]:
        """Give every line that has a recording, in the script's order."""
        with self._save.lock:
            return self._lines.recorded()

    def has_sound(self) -> bool:
        """Say whether the save holds any recording. One that no line uses is kept, so that its edit can be redone."""
        with self._save.lock:
            return bool(self._recordings.ids())

    def sound_of(self, number: int, viewer: Viewer) -> Playable | None:
        """Give a line's own part of its recording: None if there is none, or if this viewer may not have it."""
        directs = viewer is DIRECTOR
        with self._save.lock:
            line = self._lines.find(number, self._save.seat_of(viewer), directs=directs)
            if line is None or line.clip is None or (line.clip.uncut and not directs):
                return None
            recording = self._recordings.get(line.clip.recording)
        return recording.sound.part(line.clip.start, line.clip.end) if recording else None

    def sentences(self, clip: Clip) -> list[Sentence]:
        """Give all the sentences of a line's recording."""
        with self._save.lock:
            return self._recordings.sentences(clip.recording)

    # Words

    def awaited(self) -> list[str]:
        """Give the id of each recording whose words some line is waiting for."""
        with self._save.lock:
            clips = [line.clip for line in self._lines.recorded(awaited=True) if line.clip]
        return list(dict.fromkeys(clip.recording for clip in clips))

    def listen_again(self) -> None:
        """Await the words of the lines in which none were made out, for another model or language to try."""
        with self._save.lock:
            for line in self._lines.recorded():
                if line.clip and not line.text and not line.clip.awaited:
                    with self._save.change():
                        line, clip, recording = self._recorded(line.id)
                        self._recordings.put(recording._replace(heard=False))
                        self._lines.rewrite(line.model_copy(update={"clip": clip.model_copy(update={"awaited": True})}))

    def write_words(self, name: str, hear: Callable[[ToHear], Sequence[Sentence]]) -> None:
        """Have a recording heard, unless it has been, and draft its lines. Play goes on while `hear` works."""
        with self._save.lock:
            recording, state = self._recordings.get(name), self._save.state
        sentences = None
        if recording and not recording.heard:
            names = list(dict.fromkeys([*state.voices().values(), *state.voices()]))
            sentences = hear(ToHear(recording, names, dict(state.settings)["language"]))
        with self._save.change():
            now = self._recordings.get(name)
            if recording and now and sentences is not None:
                if now.sound != recording.sound:  # a part was erased meanwhile, and its words must not come back
                    return
                now = now.with_words(sentences)
                self._recordings.put(now)
            for line in self._lines.recorded(recording=name, awaited=True):
                if line.clip:
                    self._draft(line, line.clip, now)

    def _draft(self, line: Line, clip: Clip, recording: Recording | None) -> None:
        sentences = recording.sentences if recording else []
        clip = clip.model_copy(update={"awaited": False})
        line = _with_clip(line, clip, sentences)
        if recording and clip.guessed and any(one.text for one in sentences):
            clip = _around(just_said(sentences, recording.seconds, self._kept_until(recording)), clip, recording)
            line = _with_clip(line, clip, sentences)
            self._lines.rewrite(line)
            if not line.behind:
                self._lines.place_at(line.id, _when(recording, clip.start))
        else:
            self._lines.rewrite(line)

    # Cutting. These are edits, which the Editor can undo.

    def trim(self, number: int, first: Sentence, last: Sentence) -> None:
        """Make a line run from one sentence of its recording to another. Words that someone has typed stay."""
        with self._save.change():
            line, clip, recording = self._recorded(number)
            require(
                {first, last} <= set(recording.sentences), "The words of that line have only just come. Look again."
            )
            line = _with_clip(line, _around([first, last], clip, recording), recording.sentences)
            self._lines.edit("cut a recorded line", number, line)

    def give(self, number: int, sentence: Sentence, speaker: str) -> None:
        """Make a sentence of a line's recording someone's line. If the line starts or ends with it, it loses it."""
        with self._save.change():
            line, clip, recording = self._recorded(number)
            require(sentence in recording.sentences, "The words of that line have only just come. Look again.")
            own = [] if clip.uncut else within(clip, recording.sentences)
            require(sentence not in own[1:-1], "Only the first or the last sentence of a line can be given away.")
            part = _around([sentence], Clip(recording=clip.recording, awaited=not recording.heard), recording)
            given = _with_clip(self._spoken(speaker, part, line.reel, line.night), part, recording.sentences)
            given = given.model_copy(update={"secret": line.secret, "to": line.to})
            label = f"give a sentence to {shortened(given.speaker, 24)}"
            rest = [one for one in own if one != sentence]
            if own and not rest:
                self._lines.edit(
                    label, number, line.model_copy(update={"speaker": given.speaker, "event": given.event})
                )
                return
            comes_first = clip.uncut or sentence.start < (rest[0].start if rest else clip.start)
            self._lines.edit(label, None, given, self._lines.before(number) if comes_first else number)
            if rest != own:
                self._lines.edit("", number, _with_clip(line, _around(rest, clip, recording), recording.sentences))

    def _recorded(self, number: int) -> tuple[Line, Clip, Recording]:
        line = self._lines.get(number)
        clip = require(line.clip, _GONE)
        return line, clip, require(self._recordings.get(clip.recording), _GONE)

    # Erasing, which nothing can undo

    def erase(self, number: int) -> None:
        """Erase a line's sound, also from the recordings that overheard it. Its words stay, and so do other lines."""
        with self._save.lock:
            delete_videos_with(sounds_of([self._lines.get(number)]))
            self._erase(number)

    def _erase(self, number: int) -> None:
        with self._erasing():
            line, clip, recording = self._recorded(number)
            self._lines.forget_sound(line.id)
            touched = self._erase_overheard(recording, clip)
            if self._lines.recorded(recording=recording.id):
                self._silence(recording, clip.start, clip.end)
            else:
                self._recordings.delete([recording.id])
            erase_sound_from_copies(
                self._save.file, {name: self._recordings.get(name) for name in (recording.id, *touched)}
            )

    def erase_all(self) -> None:
        """Erase every recording. The lines keep their words."""
        with self._erasing():
            self._forget_the_sound_of(self._lines.recorded())
            self._recordings.delete(self._recordings.ids())
            erase_sound_from_copies(self._save.file, None)

    def erase_voice_of(self, seat: str) -> None:
        """Erase the sound of a player's lines, and all that is not another's line, since they may be heard in it."""
        if not self.has_sound():
            return
        with self._erasing():
            self._forget_the_sound_of([line for line in self._lines.recorded() if _may_be_of(seat, line)])
            names = self._recordings.ids()
            for recording in filter(None, map(self._recordings.get, names)):
                if self._spans_kept(recording.id):
                    self._silence(recording, 0, recording.seconds)
                else:
                    self._recordings.delete([recording.id])
            erase_sound_from_copies(self._save.file, {name: self._recordings.get(name) for name in names})

    def _forget_the_sound_of(self, lines: Sequence[Line]) -> None:
        delete_videos_with(sounds_of(lines))
        for line in lines:
            self._lines.forget_sound(line.id)

    @contextmanager
    def _erasing(self) -> Iterator[None]:
        try:
            with self._save.lock, self._save.file.erasing(), self._save.change():
                yield
        except CannotWrite as error:
            raise Refused(f"The sound is still there, because {error.cause}. Delete it again later.") from error

    def _erase_overheard(self, recording: Recording, clip: Clip) -> list[str]:
        if recording.began is None:
            return []
        start, end = recording.began + clip.start - MARGIN, recording.began + clip.end + MARGIN
        names = [name for name in self._recordings.ids_during(start, end) if name != recording.id]
        for other in map(self._recordings.get, names):
            assert other and other.began is not None
            self._silence(other, start - other.began, end - other.began)
        return names

    def _silence(self, recording: Recording, start: float, end: float) -> None:
        for kept_from, kept_to in (*self._spans_kept(recording.id), (end, end)):
            if start < min(kept_from, end):
                recording = recording.without(start, min(kept_from, end))
            start = max(start, kept_to)
        self._recordings.put(recording)


def within(clip: Clip, sentences: Sequence[Sentence]) -> list[Sentence]:
    """Give those of a recording's sentences that are part of a line."""
    return [one for one in sentences if one.lies_in(clip.start, clip.end)]


def _may_be_of(seat: str, line: Line) -> bool:
    is_theirs = line.event is not None and any(one.seat == seat for one in line.event.who)
    return is_theirs or line.kind != "dialogue"


def _around(chosen: Sequence[Sentence], clip: Clip, recording: Recording) -> Clip:
    start, end = span_of(chosen, recording.sentences, recording.seconds)
    return clip.model_copy(update={"start": start, "end": end, "guessed": False, "uncut": False})


def _with_clip(line: Line, clip: Clip, sentences: Sequence[Sentence]) -> Line:
    if not clip.draft or line.kind == "mark":
        return line.model_copy(update={"clip": clip})
    words = " ".join(one.text for one in within(clip, sentences) if one.text)
    return line.model_copy(update={"clip": clip, "text": shortened(words, MAX_TEXT)})


def _when(recording: Recording, seconds: float) -> datetime:
    assert recording.began is not None
    return datetime.fromtimestamp(recording.began + seconds)
