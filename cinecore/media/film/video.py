"""Writing a film as an MP4: H.264 and AAC at 720p, with subtitles. It needs the studio extra."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from math import ceil
from mmap import mmap
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, NamedTuple

import av
import numpy

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import joined, with_its_direction
from cinecore.media.film.accompaniment import Accompanist
from cinecore.media.film.drawing import HEIGHT, WIDTH
from cinecore.media.film.footage import FRAMES_A_SECOND, SAMPLES_A_FRAME, footage
from cinecore.media.film.order import Order
from cinecore.media.film.soundtrack import Soundtrack, with_effect
from cinecore.media.sound.effects import RATE
from cinecore.media.sound.score import LAST_CHORD

if TYPE_CHECKING:
    from cinecore.media.sound.effects import Samples

_BT709 = 1
# Stills gain nothing from looking ahead, which takes time and memory.
_X264 = {"preset": "veryfast", "crf": "25", "x264-params": "keyint=60:bframes=0:rc-lookahead=0:sync-lookahead=0"}
_A_FRAME = Fraction(1, FRAMES_A_SECOND)
_MARKUP = re.compile(r"[\\{}]|<(?=/?[A-Za-z])")
_TO_WIDE = ord("＜") - ord("<")


class _Subtitle(NamedTuple):
    words: str
    start: int  # in frames
    frames: int


def write_video(order: Order, draft: Path) -> Iterator[float]:
    """Make the video, and tell how much of it is done, from 0 to 1.

    Until the last moment it is in a file with no name, so that nothing is left however this process ends.
    """
    subtitles: list[_Subtitle] = []
    try:
        with TemporaryFile(dir=draft.parent) as rushes:
            for subtitle in _shoot(order, rushes):
                subtitles.append(subtitle)
                yield len(subtitles) / (len(order.film.shots) + 1)
            rushes.seek(0)
            _print(rushes, draft, order.film.name, subtitles)
        _switch_the_subtitles_off(draft)
    except (OSError, av.FFmpegError) as error:
        # A file that could not be written cannot be closed either, and av's error for that hides the cause.
        cause: BaseException | None = error
        while cause and not isinstance(cause, OSError):
            cause = cause.__context__
        if not isinstance(cause, OSError):
            raise
        raise CinecoreError(f"The video could not be written in {draft.parent}: {cause.strerror}.") from error


def _shoot(order: Order, rushes: IO[bytes]) -> Iterator[_Subtitle]:
    """Write the sound and the picture of each shot, and give its subtitle."""
    film, soundtrack = order.film, Soundtrack(order.voices, order.voices_folder, order.recordings)
    with av.open(rushes, "w", "mp4") as file:
        picture = file.add_stream("libx264", FRAMES_A_SECOND, options=_X264)
        picture.width, picture.height, picture.pix_fmt = WIDTH, HEIGHT, "yuv420p"
        picture.thread_type = "FRAME"  # the usual slices of one frame keep waiting for each other
        colours = picture.codec_context
        colours.colorspace = colours.color_primaries = colours.color_trc = _BT709
        sound = file.add_stream("aac", RATE, layout="mono", bit_rate=80_000)
        start, scene, accompanist = 0, 0, Accompanist(order.own_music) if order.has_music else None
        for number, shot in enumerate(film.shots, 1):
            speech, is_last = soundtrack.speech(shot), number == len(film.shots)
            # Each shot's sound fills a whole number of frames, so that the two can never drift apart.
            frames = len(speech) // SAMPLES_A_FRAME + 1
            if accompanist and is_last:
                frames += ceil(LAST_CHORD * FRAMES_A_SECOND)
            speech = numpy.pad(speech, (0, frames * SAMPLES_A_FRAME - len(speech)))
            mixed = with_effect(speech, shot)
            if accompanist:
                mixed = (mixed + accompanist.under(shot, speech, is_last=is_last)).clip(-1, 1)
            file.mux(sound.encode(_as_frame(mixed, start)))
            for place, frame in footage(shot, speech, film.wardrobe, fades_in=shot.scene != scene):
                frame.pts, frame.time_base = start + place, _A_FRAME
                file.mux(picture.encode(frame))
            speaker = shot.speaker.cue if shot.speaker and shot.caption else ""
            yield _Subtitle(_as_subtitle(speaker, shot.caption), start, frames)
            start, scene = start + frames, shot.scene
        file.mux(sound.encode(None))
        file.mux(picture.encode(None))


def _as_subtitle(speaker: str, caption: str) -> str:
    """Players share no way to escape their markup, so a sign that would start some gives way to its wide form."""
    words = joined(": ", speaker, with_its_direction(caption))
    return _MARKUP.sub(lambda sign: chr(ord(sign[0]) + _TO_WIDE), words)


def _as_frame(samples: "Samples", frames_before: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(samples[None], format="fltp", layout="mono")
    frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), frames_before * SAMPLES_A_FRAME
    return frame


def _print(rushes: IO[bytes], draft: Path, title: str, subtitles: list[_Subtitle]) -> None:
    """Copy the film with its subtitles, and its index first, so that a chat app can play it while it is arriving."""
    with av.open(rushes, "r") as made, av.open(draft, "w", "mp4", options={"movflags": "faststart"}) as copy:
        copy.metadata["title"] = title
        streams = [copy.add_stream_from_template(stream) for stream in made.streams]
        track = copy.add_stream("mov_text")
        track.time_base = track.codec_context.time_base = _A_FRAME
        track.codec_context.subtitle_header = b"[Script Info]\n"  # it will not open without one
        for words, start, frames in (subtitle for subtitle in subtitles if subtitle.words):
            text = words.encode()
            subtitle = av.Packet(len(text).to_bytes(2, "big") + text)
            subtitle.stream, subtitle.time_base, subtitle.is_keyframe = track, _A_FRAME, True
            subtitle.pts, subtitle.dts, subtitle.duration = start, start, frames
            copy.mux(subtitle)
        for packet in made.demux():
            if packet.size:
                packet.stream = streams[packet.stream.index]
                copy.mux(packet)


def _switch_the_subtitles_off(video: Path) -> None:
    """The captions are in the picture, so a player should show the track only when asked. FFmpeg cannot say so."""
    with video.open("r+b") as file, mmap(file.fileno(), 0) as data:
        headers = re.finditer(rb"\x00\x00\x00\x5ctkhd\x00\x00\x00", data)  # of each track, up to its flags
        places = [header.end() for header in islice(headers, 3)]
        del headers  # or the map could not be closed
        for flags in places[2:]:
            data[flags] &= ~1
        data.flush()
