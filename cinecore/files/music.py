"""The Director's own music, which a browser plays as it is."""

import re

from cinecore.basics.errors import Refused, require

MUSIC_ENDINGS = (".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac", ".wav", ".webm")
MAX_MUSIC_MEGABYTES = 20
USUAL_KINDS = "MP3, M4A, Ogg, FLAC or WAV"
# By how a file starts.
MUSIC_TYPES = {
    "audio/mpeg": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/mp4": rb"....ftyp",
    "audio/ogg": rb"OggS",
    "audio/flac": rb"fLaC",
    "audio/wav": rb"RIFF....WAVE",
    "audio/webm": rb"\x1a\x45\xdf\xa3",
}
_NOT_FOR_BROWSERS = {"MIDI": rb"MThd", "AIFF": rb"FORM....AIF", "Windows Media": rb"\x30\x26\xb2\x75"}


def type_of_music(data: bytes) -> str:
    """Give a sound file's media type, or say why it cannot be a Scene's music."""
    require(len(data) <= MAX_MUSIC_MEGABYTES * 10**6, f"It is larger than {MAX_MUSIC_MEGABYTES} MB.")
    for media_type, start in MUSIC_TYPES.items():
        if re.match(start, data, re.S):
            return media_type
    for name, start in _NOT_FOR_BROWSERS.items():
        require(not re.match(start, data, re.S), f"Browsers cannot play {name}. Save it as {USUAL_KINDS}.")
    raise Refused(f"It is not a sound, or it is damaged. Use {USUAL_KINDS}.")


def is_music(name: str) -> bool:
    """Say whether a file is named as a sound that browsers play."""
    return name.lower().endswith(MUSIC_ENDINGS)
