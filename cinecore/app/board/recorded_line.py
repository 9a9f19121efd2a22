"""A recorded line in the live script: playing it, and moving the places where it is cut."""

from collections.abc import Sequence
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.boom import THE_DIRECTOR
from cinecore.app.board.canvas import classes
from cinecore.app.board.edits import edit_button, make_edit
from cinecore.app.server.media import address_of_sound
from cinecore.basics.words import shortened
from cinecore.core.boom import Boom, within
from cinecore.core.state import DIRECTOR
from cinecore.media.sound.sentences import Sentence
from cinecore.script.lines import Clip, Line

NEIGHBOURS = 2  # sentences on each side of a line that are offered with it
_ERASING = "erasing"  # the choice that holds the id of the line whose sound is about to go


def stand_in(line: Line) -> str:
    """Give what a screen shows for a recorded line that has no words."""
    return "…" if line.clip and line.clip.awaited else "(no words made out)"


def player(board: Board, line: Line, clip: Clip, *, latest: bool) -> None:
    """Draw a line's play button. The `latest` that was kept can be cut without opening it."""
    directs = board.viewer is DIRECTOR
    if clip.uncut and not directs:
        return
    with board.box("row clip-row", keyed=f"sound {line.id}"):
        name = f"Play: {shortened(line.text or line.speaker, 30)}"
        label = f"▶ {max(1, round(clip.end - clip.start))} s"
        board.own_button(label, "play", "tiny", address=address_of_sound(line.id), name=name)
        if directs and latest:
            _more_or_less(board, line, clip)


def _more_or_less(board: Board, line: Line, clip: Clip) -> None:
    boom = Boom(board.table.save)
    sentences = boom.sentences(clip)
    own = within(clip, sentences)
    earlier = [one for one in sentences if one.end <= clip.end and one not in own]
    if earlier:
        more = partial(boom.trim, line.id, earlier[-1], (own or earlier)[-1])
        edit_button(board, "+ More", more, name="Take the sentence before it too", tip=earlier[-1].text)
    if len(own) > 1:
        less = partial(boom.trim, line.id, own[1], own[-1])
        edit_button(board, "− Less", less, name="Leave out its first sentence", tip=own[0].text)


def cutting(board: Board, line: Line, clip: Clip) -> None:
    """Draw the sentences in and around an open line, each to be taken, left or given away, and a way to erase it."""
    sentences = Boom(board.table.save).sentences(clip)
    own = [] if clip.uncut else within(clip, sentences)
    before = [one for one in sentences if one not in own and one.start < clip.start]
    after = [one for one in sentences if one not in own and one.start >= clip.start]
    offered = sentences if clip.uncut else (*before[-NEIGHBOURS:], *own, *after[:NEIGHBOURS])
    with board.box("sentences", "What was said", tabindex=0):
        for sentence in offered:
            _sentence(board, line, sentence, own)
    _erasing(board, line)


def _sentence(board: Board, line: Line, sentence: Sentence, own: Sequence[Sentence]) -> None:
    boom = Boom(board.table.save)
    words = sentence.text or f"({sentence.end - sentence.start:.1f} seconds of sound)"
    where = f"at {sentence.start:.1f} s"
    inside = sentence in own[1:-1]
    wanted = sorted({*own} ^ {sentence})
    why_not = None
    if inside or not wanted:
        why_not = "A line is cut at its ends." if inside else "A line needs one sentence."

    def cut() -> None:
        make_edit(board, partial(boom.trim, line.id, wanted[0], wanted[-1]))

    def give(speaker: str) -> None:
        make_edit(board, partial(boom.give, line.id, sentence, speaker))

    with board.box(classes("row nowrap sentence", taken=sentence in own)):
        name = f"{shortened(words, 40)} {where}"
        board.button(words, cut, name=name, style="toggle grow", why_not=why_not, pressed=sentence in own)
        if not inside:
            board.menu("Give to…", [*board.table.players, THE_DIRECTOR], give, name=f"Give the sentence {where} to")


def _erasing(board: Board, line: Line) -> None:
    if board.choices.get(_ERASING) != line.id:
        board.choose("Delete its sound…", {_ERASING: line.id}, style="tiny erase")
        return
    with board.box("row"):
        board.text("This cannot be undone, and it deletes any video that has this sound.", "small")
        board.button("Delete for good", partial(Boom(board.table.save).erase, line.id), style="tiny", forget=[_ERASING])
        board.button("Keep it", partial(board.forget, _ERASING), name="Keep its sound", style="tiny")
