"""A film on a board: its picture, its controls and a table read's prompts. scripts/projector.js keeps the time."""

import json
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.boom import listen_button
from cinecore.app.board.canvas import classes
from cinecore.app.server.film_routes import address_of_recording, address_of_still
from cinecore.app.server.pictures import address_of_cue
from cinecore.app.server.screenings import Screening
from cinecore.basics.words import joined, shortened
from cinecore.core.state import DIRECTOR
from cinecore.media.film.shots import Shot
from cinecore.media.film.voices import NARRATOR, speakable, voice_called
from cinecore.media.sound.score import UNDER_SPEECH
from cinecore.script.people import whose_face

LONGEST_PROMPT = 240  # letters under the picture. The reader's phone has them all


def projector(board: Board, screening: Screening) -> None:
    """Play a film over the whole of this screen."""
    with board.for_anyone(), board.box(classes("projector", held=screening.paused or screening.waits), "The film"):
        board.signal("Shot ended", screening.shot_ended)
        screen(board, screening, plays=True)
        board.text("Click anywhere for sound", "ask-for-sound")
        with board.box("row projection-booth"):
            controls(board, screening)
            board.own_button("Full screen", "full screen")


def screen(board: Board, screening: Screening, *, plays: bool) -> None:
    """Draw the shot in hand, and out of sight the next, so that it has loaded. One that `plays` makes the sound."""
    shots, now = screening.film.shots, screening.place
    timing = _timing(board, screening) if plays else {}
    with board.box("picture", data_timing=json.dumps(timing) if plays else None, data_shot=now):
        for place, shot in enumerate(shots[now : now + 2], now):
            starts_a_scene = place == 0 or shots[place - 1].scene != shot.scene
            moves = {"rolls": shot.frame.framing == "roll", "reveals": shot.frame.reveals, "talks": shot.speaker}
            style = classes("film-shot", now=place == now, fades_in=starts_a_scene, **moves)
            with board.box(style, keyed=f"{screening.name} {place}", css=f"--seconds:{shot.seconds:.2f}s"):
                for still in range(len(shot.stills)):
                    board.image(address_of_still(screening, place, still), _description(shot) if not still else "")
        _caption(board, screening)


def _timing(board: Board, screening: Screening) -> dict[str, object]:
    shot = screening.shot
    voice = voice_called(screening.voices[whose_face(shot.speaker or NARRATOR)])
    narrator = voice_called(screening.voices[whose_face(NARRATOR)])
    language = board.view.settings.language if shot.speaker and board.view.settings.language != "auto" else "en"
    return {
        "film": screening.name,
        "cue": screening.cue,
        "paused": screening.paused,
        "waits": screening.waits,
        "speed": screening.speed,
        "seconds": shot.seconds,
        "shortest": shot.shortest,
        "effect": shot.frame.effect,
        "music": address_of_cue(shot.music) if shot.music and screening.has_music else None,
        "underSpeech": UNDER_SPEECH,
        "recording": address_of_recording(screening) if shot.sound_from is not None else None,
        "from": shot.sound_from,
        "words": speakable(shot.caption, language),
        "language": language,
        "voice": int(voice.model != narrator.model),  # the browser's first voice is the narrator's
        "pitch": voice.pitch,
    }


def _description(shot: Shot) -> str:
    frame = shot.frame
    return joined(". ", frame.tag, *frame.words)


def _caption(board: Board, screening: Screening) -> None:
    shot = screening.shot
    words = shortened(shot.line.text, LONGEST_PROMPT) if screening.waits and shot.line else shot.caption
    colour = screening.film.wardrobe.caption_colour(shot.speaker)
    style = classes("caption", narrated=not shot.speaker, long=len(words) > len(shot.caption))
    with board.box(style, css=f"--own:{colour}", role="status"), board.box("words"):
        if shot.speaker:
            board.text(shot.speaker.cue + " reads:" * screening.waits, "speaker")
        board.text(words)


def controls(board: Board, screening: Screening) -> None:
    """Draw the buttons that work a film. They are the same on the big screen and at the laptop."""
    with board.box("row"):  # a box of their own, so that the focus stays on its button as these come and go
        if screening.waits:
            board.button("Next line", partial(screening.line_read, screening.cue), style="primary", key="enter")
        elif screening.next_to_read is not None:
            board.button("Skip to a line", screening.skip_to_a_line)
        if screening.readings:
            board.button("Read it again", screening.read_again)
    board.button("‹ Scene", screening.previous_scene, name="Back a Scene", key="arrowleft", repeats=True)
    pause = partial(screening.pause, not screening.paused)
    board.button("Go on" if screening.paused else "Pause", pause, style="pause", key="space")
    board.button("Scene ›", screening.next_scene, name="Skip a Scene", key="arrowright", repeats=True)
    board.button(f"{screening.speed:g}×", screening.change_speed, name="Speed", key="s", repeats=True)
    board.button("Stop", screening.stop, name="Stop the film", key="escape")
    board.text(_where(screening))
    if screening.table_read and board.viewer is DIRECTOR:
        # scripts/boom.js holds on to the sound while a line is awaited, and sends that of each one that has been read.
        readings = json.dumps([reading._asdict() for reading in screening.readings])
        with board.box("boom", data_awaited=screening.cue if screening.waits else None, data_readings=readings):
            listen_button(board)


def _where(screening: Screening) -> str:
    scene, last = screening.shot.scene, screening.film.shots[-1].scene
    return f"Scene {scene} of {last}" if scene else "The titles"


def prompter(board: Board, screening: Screening) -> None:
    """Show a table read's line to whoever is to read it: a player on their phone, or the Director."""
    speaker, line = screening.shot.speaker, screening.shot.line
    if not screening.table_read:
        return
    own = board.viewer is DIRECTOR or (speaker and speaker.seat == board.person(board.seat or "").seat)
    if not (screening.waits and speaker and line and own):
        board.text("A table read is on. Your lines will come up here." if board.seat else "", "soft")
        return
    with board.box("prompter", "Your line" if board.seat else "The line", keyed=str(screening.cue)):
        board.heading(speaker.cue)
        board.text(f"({line.aside})" if line.aside else "", "soft")
        board.text(line.text, "speech")
        if board.seat:
            board.button("I have read it", partial(screening.line_read, screening.cue), style="primary large")
