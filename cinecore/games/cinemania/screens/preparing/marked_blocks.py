"""Each block of the notes with what it was taken for, and the menu that says what it is."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cinecore.app.board.canvas import classes
from cinecore.app.board.controls import Controls
from cinecore.app.board.markdown import draw_block
from cinecore.basics.errors import require
from cinecore.basics.words import MAX_TEXT, one_line, shortened
from cinecore.files.markdown import TEXT
from cinecore.games.cinemania.movies.notes.making import Taken
from cinecore.games.cinemania.movies.notes.marks import PEOPLE, Kind, Marks, Selection
from cinecore.games.cinemania.movies.notes.shape import Shape
from cinecore.games.cinemania.screens.preparing.markups import Markup

PICKED, MARKED = "picked", "just marked"  # choices
IN_A_PART = 30  # blocks
NAMES: dict[Kind, str] = {
    "pitch": "Pitch",
    "aloud": "Read aloud",
    "scene": "Scene",
    "role": "Role",
    "feature_role": "Feature Role",
    "extras": "Extras",
    "ability": "Ability",
    "goal": "Goal",
    "obstacle": "Obstacle",
    "clue": "Clue",
    "handout": "Handout",
    "picture": "Picture",
    "title": "Title",
    "note": "Only for me",
}
_TAGS: dict[Kind, str] = NAMES | {"later": "To tell later", "field": "Detail", "label": "Label"}
_PUBLIC = (
    "title",
    "pitch",
    "aloud",
    "scene",
    "role",
    "ability",
    "picture",
    "field",
)  # with no more asked of the Director
_WAITING = ("feature_role", "extras", "goal", "obstacle", "clue", "handout", "later")
_IN_LISTS = ("scene", *PEOPLE, "ability", "goal", "obstacle", "clue", "handout")


class Picked(NamedTuple):
    """The block whose menu is open, and any of its words that were selected."""

    place: int
    words: str


def blocks(board: Controls, markup: Markup) -> None:
    """Draw all the blocks. Only the part that has the open menu is sent with every click."""
    taken = markup.marked.taken

    def pick(sent: str) -> None:
        place, _, words = sent.partition("\n")
        picked = Picked(int(place), one_line(words)[:MAX_TEXT])
        was = board.choices.get(PICKED)
        board.forget(PICKED, MARKED)
        if picked != was:
            board.choices[PICKED] = picked

    def draw(places: range) -> None:
        for place in places:
            _block(board, markup, place, taken[place])

    board.signal("Pick", pick)
    busy = [board.choices[name][0] for name in (PICKED, MARKED) if name in board.choices]
    for first in range(0, len(taken), IN_A_PART):
        places = range(first, min(first + IN_A_PART, len(taken)))
        if any(place in places for place in busy):
            with board.box("part", keyed=f"blocks {first}"):
                draw(places)
        else:
            board.part(f"blocks {first}", (markup.id, *taken[places.start : places.stop]), partial(draw, places))


def _block(board: Controls, markup: Markup, place: int, taken: Taken) -> None:
    block, picked = markup.document.shape.blocks[place], board.choices.get(PICKED)
    is_picked = picked is not None and picked.place == place
    if block.shape == "rule":
        return
    style = classes("passage pickable", _audience(taken.kind), picked=is_picked, apart=block.apart)
    with board.box("marked", keyed=str(place)):
        with board.box(style):
            tag = _tag(taken.kind, taken)
            name = f"{tag}: {shortened(one_line(block.words or block.source), 40)}"
            board.sender(f"{tag} ▾", "Pick", place, name=name, style="kind")
            draw_block(board, block)
        for kind, words in taken.parts:
            board.text(f"{_tag(kind, taken)}: {words}", f"selection {_audience(kind)}")
        if picked and is_picked:
            _menu(board, markup, picked, taken)
        elif board.choices.get(MARKED, (None,))[0] == place:
            _its_siblings(board, markup, *board.choices[MARKED])


def _tag(kind: Kind, taken: Taken) -> str:
    return "Description" if kind == "aloud" and taken.within in PEOPLE else _TAGS[kind]


def _audience(kind: Kind) -> str:
    if kind in _PUBLIC:
        return "public"
    return "waiting-for-you" if kind in _WAITING else "yours"


def _offered(markup: Markup, picked: Picked, taken: Taken) -> list[Kind]:
    """Give the kinds that make sense where a block stands."""
    is_in_a_part = taken.within in ("role", "feature_role")
    starts_its_card = taken.kind in ("scene", *PEOPLE) and not picked.words
    needless = {
        "pitch": taken.within != "title",
        "title": taken.within != "title" and not starts_its_card,
        "aloud": starts_its_card or not (is_in_a_part or taken.within == "scene"),
        "ability": starts_its_card or not is_in_a_part,
        "picture": bool(picked.words) or not markup.document.shape.blocks[picked.place].pictures,
    }
    return [kind for kind in NAMES if not needless.get(kind)]


def _menu(board: Controls, markup: Markup, picked: Picked, taken: Taken) -> None:
    def say(kind: Kind) -> None:
        markup.mark(NAMES[kind], partial(_with_mark, picked, kind))
        board.forget(PICKED)
        if not picked.words:
            board.choices[MARKED] = (picked.place, kind)
            is_used = kind == "note" or markup.marked.taken[picked.place].kind != "note"
            require(is_used, f"That cannot be used as “{NAMES[kind]}” there, so it stays in your notes.")

    with board.box("row kinds", "What is it?"):
        if picked.words:
            board.text(f"“{shortened(picked.words, 60)}” is", "strong")
        for kind in _offered(markup, picked, taken):
            label = _tag(kind, taken)
            is_so = kind == taken.kind and not picked.words
            board.button(label, partial(say, kind), name=f"Mark as {label}", style="tiny", pressed=is_so)
        board.button("×", lambda: board.forget(PICKED), name="Close the menu", style="tiny", key="escape")


def _with_mark(picked: Picked, kind: Kind, marks: Marks) -> Marks:
    """Mark a selection, in the place of any that it overlaps, or a whole block, in the place of all within it."""

    def overlaps(other: Selection) -> bool:
        return other.block == picked.place and (picked.words in other.words or other.words in picked.words)

    kept = tuple(other for other in marks.selections if not overlaps(other))
    if not picked.words:
        return marks.model_copy(update={"blocks": marks.blocks | {picked.place: kind}, "selections": kept})
    return marks.model_copy(
        update={"selections": (*kept, Selection(block=picked.place, words=picked.words, kind=kind))}
    )


def _siblings(shape: Shape, place: int) -> Iterator[int]:
    """Give the other items of a list or lines of a run, or the other headings of a rank under one heading."""
    rank, blocks = shape.ranks[place], shape.blocks
    for others in (range(place - 1, -1, -1), range(place + 1, len(blocks))):
        for other in others:
            lower_of_the_two = blocks[other if other > place else other + 1]
            if shape.ranks[other] < rank or (rank == TEXT and lower_of_the_two.apart):
                break
            if shape.ranks[other] == rank and blocks[other].shape == blocks[place].shape:
                yield other


def _its_siblings(board: Controls, markup: Markup, place: int, kind: Kind) -> None:
    """After one item of a list or one heading has been marked, offer to do the same to the rest."""
    taken, shape = markup.marked.taken, markup.document.shape
    others = [other for other in _siblings(shape, place) if taken[other].kind == "note" and not shape.labels[other]]
    if not (others and kind in _IN_LISTS and taken[place].kind == kind):
        return

    def mark_them() -> None:
        same: dict[int, Kind] = dict.fromkeys(others, kind)
        markup.mark(
            f"{NAMES[kind]} × {len(others)}", lambda marks: marks.model_copy(update={"blocks": marks.blocks | same})
        )

    with board.box("row kinds"):
        tip = shortened(" · ".join(shortened(shape.blocks[other].words, 30) for other in others), 400)
        board.button(
            f"The same for the other {len(others)} like it", mark_them, name="Mark the others", style="tiny", tip=tip
        )
