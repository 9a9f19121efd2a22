"""Choosing what the pianist plays under each shot. The Premiere and the video both go by this."""

from collections.abc import Sequence

from cinecore.media.film.shots import Shot
from cinecore.media.sound.score import cue_for

SHORTEST_CUE = 7  # seconds, so that a run of small turns is not a run of false starts
_MOODS = {"sting": "danger", "fanfare": "triumph", "thud": "uneasy"}


def scored(shots: Sequence[Shot]) -> list[Shot]:
    """Give each shot its cue. The music changes with the Scene, and at a turn of fortune."""
    with_music: list[Shot] = []
    cue, scene, due, played = None, None, "", 0.0
    for shot in shots:
        frame = shot.frame
        turn = "sad" if frame.picture.grave else _MOODS.get(frame.effect or "", "") if shot.line else ""
        if turn or shot.scene != scene:
            due = turn or "opening"
        if due and (cue is None or played >= SHORTEST_CUE or turn == "sad"):
            wanted = cue_for("" if due == "opening" else due, frame.genre)
            cue, due, played = wanted, "", played if wanted == cue else 0
        elif due != "opening":  # a turn that came too soon has passed, but a Scene goes on
            due = ""
        with_music.append(shot._replace(music=cue))
        scene, played = shot.scene, played + shot.seconds
    return with_music
