"""The Director's notes on set, beside the controls: this Scene's, or all of them, or those that a search finds."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from cinecore.app.board import Board, classes
from cinecore.app.board.markdown import draw_block
from cinecore.basics.errors import MOVED_ON, require
from cinecore.basics.words import counted, fold, shortened
from cinecore.files.markdown import Block, read_blocks
from cinecore.games.cinemania import Extra, Tell
from cinecore.games.cinemania.movies.movie import Part
from cinecore.games.cinemania.movies.notes.telling import words_to_tell
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set import story
from cinecore.games.cinemania.screens.on_set.story import COVERED

ALL, SEARCH = "All the notes", "Search the Movie's notes"
IN_A_PART = 60  # passages
NEAR = 120  # passages, of one subject
MOST_FOUND = 60


class Passage(NamedTuple):
    """A block of the notes, with what telling it would say and what a search looks through."""

    block: Block
    words: str
    folded: str


class Subject(NamedTuple):
    """The Movie, a Scene or a person, with their notes."""

    name: str
    notes: str


def notes_pane(board: Board[View]) -> None:
    """Draw the Scene with its goals and clues, and under them the notes."""
    view = board.view
    assert view.scene
    board.lasting("the notes", (view.reel, view.scene_number), [ALL, SEARCH])
    with board.box("notes-pane", "This Scene"):
        story.slate(board)
        if board.choices.get(COVERED):
            board.button("Show my notes", partial(board.forget, COVERED), style="large")
            return
        wanted, shows_all = str(board.choices.get(SEARCH, "")).strip(), bool(board.choices.get(ALL))
        page = f"{view.scene_number} {shows_all} {bool(wanted)}"  # a new page starts at its top
        with board.box("column reading-notes", "The Movie's notes", keyed=page, tabindex=0):
            if wanted:
                _found(board, wanted)
            elif shows_all:
                for number, subject in enumerate(_everything(view)):
                    _subject(board, number, subject)
            else:
                story.aims(board)
                for number, subject in enumerate(_at_hand(view)):
                    _subject(board, number, subject)
        with board.box("row nowrap"):
            board.field("", name=SEARCH, hint="Search")
            board.toggle("All", name=ALL, tip="All the notes of this Movie")
            cover = partial(board.choices.update, {COVERED: True})
            board.button("Cover", cover, name="Cover the Movie's notes", key="h")


def notes_on(board: Board[View], notes: str) -> None:
    """Draw the notes of someone, or of a Scene, that the Director is reading up on."""
    if not board.choices.get(COVERED):
        _subject(board, -1, Subject("", notes))


def notes_on_person(board: Board[View], name: str) -> None:
    """Draw the notes of whoever has this name in the Movie."""
    notes_on(board, next((one.notes for one in _people(board.view) if one.name == name), ""))


def _people(view: View) -> list[Part | Extra]:
    assert view.movie and view.desk
    made_up = [made.feature for made in view.desk.invented if made.feature]
    return [*view.movie.feature_roles, *made_up, *view.extras, *view.movie.roles]


def _at_hand(view: View) -> Iterator[Subject]:
    """Give the Scene's notes, and those of whoever is on stage. A Movie with no Scenes is one page of notes."""
    assert view.scene and view.movie
    yield Subject("", view.scene.notes)
    if not any(scene.notes for scene in (view.scene, *view.movie.scenes)):
        yield Subject(view.movie.title, view.movie.notes)
    here = {
        *(one.cue for one in (*view.features_here, *view.present) if one.is_here),
        *(one.name for one in view.extras_here),
    }
    yield from (Subject(one.name, one.notes) for one in _people(view) if one.name in here)


def _everything(view: View) -> Iterator[Subject]:
    assert view.movie and view.desk
    yield Subject(view.movie.title, view.movie.notes)
    made_up = [made.scene for made in view.desk.invented if made.scene]
    yield from (Subject(scene.heading, scene.notes) for scene in (*view.movie.scenes, *made_up))
    yield from (Subject(one.name, one.notes) for one in _people(view))


@lru_cache(maxsize=1024)
def _passages(notes: str) -> list[Passage]:
    return [Passage(block, words_to_tell(block), fold(block.source)) for block in read_blocks(notes)]


def _found(board: Board[View], wanted: str) -> None:
    """Draw each passage that has all the words, in itself or in the name of its subject."""
    typed = [Subject(note.about or "Typed tonight", note.text) for note in board.table.save.notes() if note.typed]
    words, count = fold(wanted).split(), 0
    for number, subject in enumerate((*_everything(board.view), *typed)):
        missing = [word for word in words if word not in fold(subject.name)]
        passages = enumerate(_passages(subject.notes))
        places = [place for place, passage in passages if all(word in passage.folded for word in missing)]
        if shown := places[: max(0, MOST_FOUND - count)]:
            _subject(board, number, subject, tuple(shown))
        count += len(places)
    if count > MOST_FOUND:
        board.text(f"Add a word to find the other {counted(count - MOST_FOUND, 'passage')}.", "small soft")
    elif not count:
        board.text("No note has those words.", "small soft")


def _subject(board: Board[View], number: int, subject: Subject, only: tuple[int, ...] | None = None) -> None:
    """Draw someone's notes, or `only` some passages of them. All share one control, so a book costs a click nothing."""
    passages, told = _passages(subject.notes), board.view.progress.notes_told
    if not passages:
        return
    signal = f"Tell from {hash(subject.notes):x}"

    def tell(sent: str) -> None:
        place, _, selected = sent.partition("\n")
        require(place.isdecimal() and int(place) < len(passages), MOVED_ON)
        board.table.play(Tell(words=" ".join(selected.split()) or passages[int(place)].words))

    def draw(places: tuple[int, ...] | range) -> None:
        for place in places:
            _passage(board, passages[place], signal, place, is_told=passages[place].words in told)

    board.signal(signal, tell)
    if subject.name:
        board.text(subject.name, "display subject", keyed=f"subject {number}")
    places = range(len(passages)) if only is None else only
    for first in range(0, len(places), IN_A_PART):
        some = places[first : first + IN_A_PART]
        ticks = tuple(place for place in some if passages[place].words in told) if told else ()
        board.part(f"notes {number} {first}", (subject.notes, some, ticks), partial(draw, some), far=first >= NEAR)


def _passage(board: Board[View], passage: Passage, signal: str, place: int, *, is_told: bool) -> None:
    with board.box(classes("passage", is_told=is_told)):
        draw_block(board, passage.block)
        if is_told:
            board.text("told", "told")
        elif passage.words:
            tip = f"Tell the table this, or the words that you have selected in it: {shortened(passage.words, 200)}"
            board.sender("Tell", signal, place, name=f"Tell: {shortened(passage.words, 40)}", style="tiny", tip=tip)
