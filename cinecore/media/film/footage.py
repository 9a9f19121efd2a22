"""The pictures of each shot, timed in 24ths of a second. It needs the studio extra."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import TYPE_CHECKING

import av
import numpy
from PIL import Image

from cinecore.media.film.drawing import HEIGHT, WIDTH, draw, height_of
from cinecore.media.film.film import Wardrobe
from cinecore.media.film.shots import REVEALED_AFTER, Shot
from cinecore.media.film.stills import Still, as_pngs
from cinecore.media.sound.effects import RATE

if TYPE_CHECKING:
    from cinecore.media.sound.effects import Samples

FRAMES_A_SECOND = 24
SAMPLES_A_FRAME = RATE // FRAMES_A_SECOND
FADE = 9  # frames
SYLLABLE = 3  # frames, for which a mouth stays open or shut
OPENS_AT = 0.06  # the mean size of the samples at which a mouth opens


def footage(
    shot: Shot, speech: "Samples", wardrobe: Wardrobe, *, fades_in: bool
) -> Iterator[tuple[int, av.VideoFrame]]:
    """Give the frames that go with a shot's speech, each with its place in the shot.

    A still is drawn once, and given once a syllable, because a repeated frame takes as long to encode as a new one.
    """
    count = len(speech) // SAMPLES_A_FRAME
    pictures = _pictures(shot, wardrobe)
    if shot.frame.framing == "roll":
        [credits] = pictures
        for place, top in enumerate(numpy.linspace(0, credits.height - HEIGHT, count).round()):
            yield place, _frame(credits.crop((0, top, WIDTH, top + HEIGHT)))
        return
    stills = [_frame(picture) for picture in pictures]
    for place, which in enumerate(_which_still(shot, speech, count)):
        if fades_in and 0 < place < FADE:  # frame 0 stays bright, since it becomes the thumbnail
            yield place, _frame(pictures[which].point(lambda level, place=place: level * place // FADE))
        elif place % SYLLABLE == 0 or place == count - 1:
            yield place, stills[which]


def _which_still(shot: Shot, speech: "Samples", count: int) -> Sequence[int]:
    if shot.frame.reveals:
        return [place >= count * REVEALED_AFTER for place in range(count)]
    if not shot.speaker:
        return [0] * count
    starts = range(0, count * SAMPLES_A_FRAME, SYLLABLE * SAMPLES_A_FRAME)
    if speech.any():
        is_open = [bool(numpy.abs(speech[start:][: SYLLABLE * SAMPLES_A_FRAME]).mean() > OPENS_AT) for start in starts]
    else:
        is_open = [place % 3 > 0 and place < len(starts) - 5 for place in range(len(starts))]
    return [is_open[place // SYLLABLE] for place in range(count)]


def _pictures(shot: Shot, wardrobe: Wardrobe) -> list[Image.Image]:
    speaker, colour = shot.speaker.cue if shot.speaker else "", wardrobe.caption_colour(shot.speaker)
    stills = [Still(draw(one, wardrobe), WIDTH, height_of(one), shot.caption, speaker, colour) for one in shot.stills]
    return [Image.open(BytesIO(png)).convert("RGB") for png in as_pngs(stills)]


def _frame(picture: Image.Image) -> av.VideoFrame:
    frame = av.VideoFrame.from_ndarray(numpy.asarray(picture), format="rgb24")
    return frame.reformat(format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG")
