"""The sound of each shot: its recording or a voice, with its effect. It needs the studio extra."""

import json
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import av
import numpy
import onnxruntime
from onnxruntime.capi.onnxruntime_pybind11_state import InvalidProtobuf
from piper import PiperConfig, PiperVoice, SynthesisConfig

from cinecore.basics import garbage
from cinecore.basics.errors import CinecoreError, Refused
from cinecore.basics.words import one_line
from cinecore.media.film.shots import REVEALED_AFTER, Shot
from cinecore.media.film.voices import NARRATOR, Voice, speakable
from cinecore.media.sound.effects import RATE, samples_of
from cinecore.media.sound.sounds import decoded
from cinecore.script.people import whose_face

if TYPE_CHECKING:
    from cinecore.media.sound.effects import Samples

LOUDNESS = 0.1  # of every voice while it speaks, as the root of the mean square
MOST_GAIN = 40  # so that a recording of an empty room is not made into a roar
BREATH = 0.2  # seconds before a voice, and between its sentences
AFTER = 0.35
_MOMENT = RATE // 50
_PIPERS_EXTRAS = {"japanese": "ja", "pinyin": "zh", "thai": "th"}  # by the kind of phonemes that a voice takes


class Soundtrack:
    """Makes the sound of one shot after another. `voices` are by `whose_face`, and `recordings` by the line's id."""

    def __init__(self, voices: Mapping[tuple[str, str], Voice], folder: Path, recordings: Mapping[int, bytes]) -> None:
        self._voices, self._folder, self._recordings = voices, folder, recordings

    def speech(self, shot: Shot) -> "Samples":
        """Give what is said in a shot, with the silence around it. The shot lasts as long as this does."""
        if shot.line and shot.sound_from is not None and shot.line.id in self._recordings:
            whole = _decoded(self._recordings[shot.line.id])
            part = whole[round(shot.sound_from * RATE) :][: round(shot.seconds * RATE)]
            goes_on = round((shot.sound_from + shot.seconds + AFTER) * RATE) < len(whole)
            return _lasting(part, shot.seconds if goes_on else max(shot.seconds + AFTER, shot.shortest))
        voice = self._voices.get(whose_face(shot.speaker or NARRATOR))
        words = speakable(shot.caption, voice.language) if voice else ""
        if not (voice and words):
            return _silence(shot.seconds)
        said = spoken(words, voice, self._folder)
        is_all_said = len(words) > 0.8 * len(shot.caption)  # the rest is left to the caption, which takes time to read
        return _lasting(said, max(len(said) / RATE + AFTER - BREATH, shot.shortest if is_all_said else shot.seconds))


def spoken(words: str, voice: Voice, folder: Path) -> "Samples":
    """Have a voice say some words. It is made higher by having it speak slowly, and playing that fast."""
    piper = _loaded(folder / f"{voice.model}.onnx")
    manner = SynthesisConfig(length_scale=voice.pitch / voice.pace)
    sentences = [_silence(0)]
    for sentence in piper.synthesize(words, manner):
        frame = av.AudioFrame.from_ndarray(sentence.audio_float_array[None], format="flt", layout="mono")
        frame.sample_rate = round(sentence.sample_rate * voice.pitch)
        sentences += [_resampled([frame]), _silence(BREATH)]
    return numpy.concatenate([_silence(BREATH), _levelled(numpy.concatenate(sentences))])


def with_effect(speech: "Samples", shot: Shot) -> "Samples":
    """Add a shot's effect to what is said in it."""
    if not shot.frame.effect:
        return speech
    start = round(len(speech) * REVEALED_AFTER) if shot.frame.reveals else 0
    effect = samples_of(shot.frame.effect)[: len(speech) - start]
    mixed = speech.copy()
    mixed[start : start + len(effect)] += 0.5 * effect
    return mixed.clip(-1, 1)


def _levelled(sound: "Samples") -> "Samples":
    """Make a voice as loud as every other. Its pauses do not count, and its peaks are rounded off."""
    moments = sound[: len(sound) // _MOMENT * _MOMENT].reshape(-1, _MOMENT)
    power = (moments**2).mean(axis=1)
    if not power.any():
        return sound
    speaking = power[power >= numpy.quantile(power, 0.95) / 100]
    gain = min(LOUDNESS / float(numpy.sqrt(speaking.mean())), MOST_GAIN)
    levelled: Samples = numpy.tanh(sound * gain)
    return levelled


@lru_cache(maxsize=1)
def _decoded(recording: bytes) -> "Samples":
    try:
        return _levelled(_resampled(decoded(recording, "flt", RATE)))
    except Refused:  # one damaged recording is no reason to have no film
        return _silence(0)


@lru_cache(maxsize=4)
def _loaded(model: Path) -> PiperVoice:
    options = _sharing_memory()
    try:
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except (json.JSONDecodeError, UnicodeDecodeError, KeyError, InvalidProtobuf) as error:
        raise CinecoreError(f"The voice {model} is damaged. Delete it, and download it again.") from error
    except Exception as error:  # ONNX Runtime's errors have no common class
        raise CinecoreError(f"The voice {model} cannot be loaded: {one_line(str(error))}") from error
    piper = PiperVoice(session, config, download_dir=model.parent)
    if extra := _PIPERS_EXTRAS.get(config.phoneme_type):
        try:
            piper.phonemize("1")
        except ImportError as error:
            remedy = f'pip install "piper-tts[{extra}]"'
            raise CinecoreError(f"The voice {model.stem} needs more of Piper. Install that with: {remedy}") from error
    return piper


@cache
def _sharing_memory() -> onnxruntime.SessionOptions:
    """Left to itself, each voice would keep the memory that its longest sentence took."""
    pool = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR
    memory = onnxruntime.OrtMemoryInfo("Cpu", pool, 0, onnxruntime.OrtMemType.DEFAULT)
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg({}))
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.enable_mem_pattern = False
    return options


def _resampled(frames: Iterable[av.AudioFrame]) -> "Samples":
    garbage.collect()  # or the sound of the earlier resamplers would pile up
    resampler = av.AudioResampler("flt", "mono", RATE)
    parts = [part.to_ndarray()[0] for frame in (*frames, None) for part in resampler.resample(frame)]
    return numpy.concatenate([_silence(0), *parts], dtype=numpy.float32)


def _silence(seconds: float) -> "Samples":
    return numpy.zeros(max(0, round(seconds * RATE)), numpy.float32)


def _lasting(sound: "Samples", seconds: float) -> "Samples":
    return numpy.concatenate([sound, _silence(seconds - len(sound) / RATE)])
