"""A photo or a picture as someone brought it, made fit to keep and to show."""

import io
import re
import warnings
from typing import TYPE_CHECKING

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import one_line

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

MAX_PHOTO_BYTES = 25_000_000
MAX_PIXELS = 50_000_000
MAX_SIDE = 20_000
SIDE = 512
WHOLE_SIDE = 1600
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_HEIC = re.compile(rb"....ftyp(?:he[iv][cxms]|m[is]f1)", re.S)
_TOO_LARGE = f"That picture is too large: it can have {MAX_PIXELS // 10**6} megapixels, and {MAX_SIDE:,} on a side."


def headshot(data: bytes) -> bytes:
    """Make a small square JPEG of a photo, the right way up and with none of its metadata, or refuse."""
    from PIL import ImageOps

    # A face is seldom in the lower half.
    return _jpeg(ImageOps.fit(_opened(data, SIDE), (SIDE, SIDE), centering=(0.5, 0.35)))


def fitted(data: bytes) -> bytes:
    """Make a JPEG of a whole picture, no larger than a screen and with none of its metadata, or refuse."""
    picture = _opened(data, WHOLE_SIDE)
    picture.thumbnail((WHOLE_SIDE, WHOLE_SIDE))
    return _jpeg(picture)


def _opened(data: bytes, side: int) -> "Picture":
    from PIL import Image, ImageOps, UnidentifiedImageError

    if re.match(rb"\W*<.{0,2000}?svg", data, re.S):
        raise Refused("An SVG file can hold a program, so it cannot be shown. Use a JPEG, a PNG or a WebP.")
    formats: tuple[str, ...] = _FORMATS
    if _HEIC.match(data):
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats = ("HEIF",)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=formats) as photo:
            require(max(photo.size) <= MAX_SIDE, _TOO_LARGE)
            photo.draft("RGB", (side, side))  # a camera's JPEG is then never unpacked in full
            require(photo.width * photo.height <= MAX_PIXELS, _TOO_LARGE)
            return ImageOps.exif_transpose(photo).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise Refused(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise Refused("That file is not a picture that we can read. Use a JPEG, a PNG or a WebP.") from error
    except (OSError, EOFError, RuntimeError, SyntaxError, ValueError) as error:
        # Pillow raises the same errors for a damaged file as for a sound one that it has no means to read.
        if re.search(r"truncated|broken|corrupt|end of file", str(error), re.I):
            raise Refused("That picture is damaged.") from error
        raise Refused(f"That picture could not be read: {one_line(str(error)).rstrip('.')}.") from error


def _jpeg(picture: "Picture") -> bytes:
    from PIL import Image

    clean = Image.new("RGB", picture.size, "white")  # a new image, which has no metadata to pass on
    clean.paste(picture, mask=picture)
    clean.save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
