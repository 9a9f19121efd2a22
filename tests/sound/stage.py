"""Recordings as the browser would send them. Each packet names its moment, so a test can look for it in a file."""

import time
from itertools import count
from math import ceil

from cinecore.core.boom import Boom
from cinecore.media.sound import opus
from cinecore.media.sound.recordings import from_the_boom
from cinecore.media.sound.sentences import Sentence

TALK = [Sentence(20, 22, "Who is there?"), Sentence(22.2, 25, "Only me."), Sentence(25.2, 29, "Then come in.")]
_ids = count()


def packet_at(moment):
    return b"\xf8" + f"<{round(moment * 50):012}>".encode()


def sent(loud=((20, 29),), ended=None, seconds=30):
    """The body of a request, and when its sound began. It is loud between each pair of times."""
    began = ceil(((ended or time.time()) - seconds) * 50) / 50  # up, or it might end before the table's last line
    moments = [packet / 50 for packet in range(seconds * 50)]
    levels = bytes(75 if any(start <= moment < end for start, end in loud) else 40 for moment in moments)
    return levels + opus.packed([packet_at(began + moment) for moment in moments]), began


def overheard(loud=((20, 29),), ended=None, seconds=30):
    data, began = sent(loud, ended, seconds)
    return from_the_boom(f"{next(_ids):016x}", data, seconds * 50, began + seconds)


def keep(table, speaker, recording=None, how="tap", pressed_at=0, heard=TALK):
    """Keep a line, have a model hear these sentences in it unless they are None, and give the line's id."""
    boom, recording = Boom(table.save), recording or overheard()
    boom.keep(recording, how, speaker, pressed_at)
    if heard is not None:
        boom.write_words(recording.id, lambda job: heard)
    return max(line.id for line in boom.lines())


def speeches(table, cut="theatrical"):
    return [line.on_one_row for line in table.script(cut) if line.kind == "dialogue"]
