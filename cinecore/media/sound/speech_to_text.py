"""Hearing the words in a sound, with faster-whisper."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean, median
from typing import TYPE_CHECKING, Any

from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.words import one_line
from cinecore.media.sound.sentences import PAUSE, Sentence
from cinecore.media.sound.sounds import Sound, decoded
from cinecore.media.sound.studio import configure_the_studio

if TYPE_CHECKING:
    from faster_whisper import WhisperModel
    from faster_whisper.transcribe import Segment, Word

# One try, with the likeliest word each time: more is slower, and on noise it only invents more.
OPTIONS: dict[str, Any] = {
    "beam_size": 1,
    "temperature": 0,
    "vad_filter": True,
    "word_timestamps": True,
    "condition_on_previous_text": False,
}
MOST_NAMES = 30
_RATE = 16_000  # Whisper's
_LEAST_LIKELY = -1.0  # Whisper's own marks of a failure: a mean log probability below this,
_MOST_REPETITIVE = 2.4  # or words that compress better than this
_QUICKEST_WORD = 0.1  # seconds, for the middling word of a sentence
_MOST_LETTERS_A_SECOND = 60  # three times as many as a fast talker says
_SURE_ENOUGH = 0.3
_STOP = re.compile(r"(?<!\b[DM]r)(?<!\bMrs)(?<!\bMs)(?<!\bSt)[.!?…。！？؟।][\"”]?$")
_LAUGH_OR_HUM = r"(?!hi\b)(?:a?(?:h+[aeiou]+)+h*|h?m+|[aou]+h+)\b"
_NOT_WORDS = re.compile(rf"\W*|[\[(*♪].*|(?!he\W*$)(?:\W*{_LAUGH_OR_HUM})+\W*", re.I)


@cache
def load(folder: Path) -> "WhisperModel":
    """Load the model in a folder, once."""
    configure_the_studio()
    from faster_whisper import WhisperModel

    try:
        return WhisperModel(str(folder), device="cpu", compute_type="int8", local_files_only=True)
    except Exception as error:  # its parts raise many kinds, and the tokenizer a bare one
        raise CinecoreError(f"The speech model in {folder} cannot be loaded: {one_line(str(error))}") from error


def warm_up(folder: Path) -> None:
    """Load a model and the voice detector, so that the first line does not wait for them."""
    load(folder)
    from faster_whisper.vad import get_vad_model

    get_vad_model()


def hear(folder: Path, sound: Sound, names: Sequence[str], language: str) -> list[Sentence]:
    """Give the sentences in a sound. Silence, noise and laughter have none."""
    import numpy

    model = load(folder)
    known = language == "auto" or language in model.supported_languages
    require(known, f'This speech model knows no language with the code "{language}".')
    # Given a file, faster-whisper would decode it in a way that av 19 refuses.
    samples = [frame.to_ndarray()[0] for frame in decoded(sound.part().data, "flt", _RATE)]
    if not samples:
        return []
    segments, _ = model.transcribe(
        numpy.concatenate(samples),
        language=None if language == "auto" else language,
        hotwords=", ".join(names[:MOST_NAMES]) + "." if names else None,
        **OPTIONS,
    )
    sentences = []
    for segment in segments:
        for words in _by_sentence(segment.words or []):
            text = one_line("".join(word.word for word in words))
            if not _NOT_WORDS.fullmatch(text) and _was_said(words, segment):
                sentences.append(Sentence(float(words[0].start), float(words[-1].end), text))
    return sentences


def _was_said(words: Sequence["Word"], segment: "Segment") -> bool:
    """People repeat themselves too, but that takes them time. When the model is stuck, its words take next to none."""
    lengths = [word.end - word.start for word in words]
    letters = sum(len(word.word) for word in words)  # it can be stuck inside one word, too
    is_too_quick = median(lengths) < _QUICKEST_WORD or letters > _MOST_LETTERS_A_SECOND * sum(lengths)
    is_stuck = segment.compression_ratio > _MOST_REPETITIVE and is_too_quick
    is_likely = segment.avg_logprob >= _LEAST_LIKELY and fmean(word.probability for word in words) >= _SURE_ENOUGH
    return bool(is_likely and not is_stuck)


def _by_sentence(words: Sequence["Word"]) -> Iterator[Sequence["Word"]]:
    first = 0
    for place, word in enumerate(words, 1):
        if place == len(words) or _STOP.search(word.word) or words[place].start - word.end >= PAUSE:
            yield words[first:place]
            first = place
