"""A sound as a save keeps it, and reading one from a file."""

import wave
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from cinecore.basics.errors import Refused, require
from cinecore.media.sound import opus
from cinecore.media.sound.studio import HOW_TO_INSTALL, has_studio

if TYPE_CHECKING:
    from av import AudioFrame

LONGEST = 600  # seconds
TOO_LONG = f"A recording can be {LONGEST // 60} minutes long at most."
# FFmpeg also reads lists of other files and addresses, which a recording must never be.
_FORMATS = "wav,ogg,flac,mp3,aac,aiff,caf,mov,matroska"
_WAV_RATE = 24_000
_NO_SOUND = "That is not a sound, or it is damaged."
_UNKNOWN_LENGTH = 0x7FFF0000  # a WAV file that was written to a pipe claims at least this


class Playable(NamedTuple):
    """A sound as a file."""

    extension: Literal["ogg", "wav"]
    data: bytes

    @property
    def media_type(self) -> str:
        """What a browser is told that it is."""
        return f"audio/{self.extension}"

    def as_wav(self) -> "Playable":
        """Give it in the one form that every browser plays. From Ogg, that needs the `studio` extra."""
        if self.extension == "wav":
            return self
        frames = (bytes(one.planes[0])[: 2 * one.samples] for one in decoded(self.data, "s16", _WAV_RATE))
        return Playable("wav", _Wav(1, 2, _WAV_RATE, b"").holding(b"".join(frames)))


class Sound(NamedTuple):
    """Opus packets, or a WAV file that there was no means to make smaller."""

    kind: Literal["opus", "wav"]
    data: bytes

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        if self.kind == "opus":
            return len(opus.unpacked(self.data)) / opus.PACKETS_A_SECOND
        wav = _Wav.read(self.data)
        return len(wav.frames) / wav.frame_size / wav.rate

    def part(self, start: float = 0, end: float = LONGEST) -> Playable:
        """Give what lies between two times, as a file that has nothing else in it."""
        if self.kind == "opus":
            return Playable("ogg", opus.as_ogg(opus.unpacked(self.data)[_between(start, end, opus.PACKETS_A_SECOND)]))
        wav = _Wav.read(self.data)
        return Playable("wav", wav.holding(wav.frames[_between(start, end, wav.rate, wav.frame_size)]))

    def silenced(self, start: float, end: float) -> "Sound":
        """Give the same sound with silence in place of what lies between two times."""
        if self.kind == "opus":
            packets, gone = opus.unpacked(self.data), _between(start, end, opus.PACKETS_A_SECOND)
            packets[gone] = [opus.SILENCE] * len(packets[gone])
            return Sound("opus", opus.packed(packets))
        wav = _Wav.read(self.data)
        frames, gone = bytearray(wav.frames), _between(start, end, wav.rate, wav.frame_size)
        silence = b"\x80" if wav.width == 1 else b"\0"  # samples of 8 bits have no sign
        frames[gone] = silence * len(frames[gone])
        return Sound("wav", wav.holding(bytes(frames)))


def _between(start: float, end: float, rate: int, size: int = 1) -> slice:
    return slice(max(0, round(start * rate)) * size, max(0, round(end * rate)) * size)


class _Wav(NamedTuple):
    channels: int
    width: int
    rate: int
    frames: bytes

    @classmethod
    def read(cls, data: bytes) -> "_Wav":
        try:
            with wave.open(BytesIO(data)) as file:
                wav = cls(file.getnchannels(), file.getsampwidth(), file.getframerate(), file.readframes(len(data)))
        except (wave.Error, EOFError, RuntimeError) as error:
            raise Refused(
                f"That sound is damaged, or is not a plain WAV file. For other kinds: {HOW_TO_INSTALL}"
            ) from error
        require(wav.rate, opus.DAMAGED)
        return wav

    @property
    def frame_size(self) -> int:
        return self.channels * self.width

    def holding(self, frames: bytes) -> bytes:
        written = BytesIO()
        with wave.open(written, "wb") as file:
            file.setparams((self.channels, self.width, self.rate, 0, "NONE", ""))
            file.writeframes(frames)
        return written.getvalue()


def read_sound(data: bytes) -> Sound:
    """Read a sound file, or say why it will not do. Without the `studio` extra it must be a WAV file."""
    require(data, "That sound is empty.")
    if data.startswith(b"RIFF"):  # both readers would pass over a missing end
        claimed = int.from_bytes(data[4:8], "little")
        require(claimed <= len(data) or claimed >= _UNKNOWN_LENGTH, "That sound is damaged: it has been cut short.")
    sound = _as_opus(data) if has_studio() else Sound("wav", data)
    seconds = sound.seconds
    require(seconds, "That sound is empty.")
    require(seconds <= LONGEST, TOO_LONG)
    return sound


def decoded(data: bytes, format: str, rate: int) -> Iterator["AudioFrame"]:
    """Give a file's sound in one channel, in one of FFmpeg's sample formats, or refuse. It needs the `studio` extra."""
    import av

    # Before version 19, which has no such option, av would stop at a tag that is not in UTF-8.
    lenient: dict[str, Any] = {"metadata_errors": "ignore"} if int(av.__version__.partition(".")[0]) < 19 else {}
    try:
        with av.open(BytesIO(data), "r", options={"format_whitelist": _FORMATS}, **lenient) as file:
            require(file.streams.audio, "That file has no sound in it.")
            require(file.streams.audio[0].codec_context, _NO_SOUND)
            # Files that have been joined end to end change their kind of samples on the way.
            for _, run in groupby(file.decode(audio=0), lambda one: (one.format.name, one.layout.name, one.rate)):
                resampler = av.AudioResampler(format, "mono", rate)
                for frame in chain(run, [None]):
                    yield from resampler.resample(frame)
    except av.FFmpegError as error:
        raise Refused(_NO_SOUND) from error


def _as_opus(data: bytes) -> Sound:
    import av

    encoder = av.CodecContext.create("libopus", "w")
    assert isinstance(encoder, av.AudioCodecContext)
    encoder.sample_rate, encoder.layout, encoder.format = opus.RATE, "mono", "s16"
    encoder.bit_rate, encoder.options = opus.BITS_A_SECOND, {"vbr": "constrained"}
    packets: list[bytes] = []
    for frame in decoded(data, "s16", opus.RATE):
        frame.pts = None
        packets += map(bytes, encoder.encode(frame))
        require(len(packets) <= LONGEST * opus.PACKETS_A_SECOND, TOO_LONG)
    if encoder.is_open:
        packets += map(bytes, encoder.encode(None))
    return Sound("opus", opus.packed(packets[: LONGEST * opus.PACKETS_A_SECOND]))
