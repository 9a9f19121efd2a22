"""The truth behind the story: what the table was never told, which the Director may put into their own cut."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from cinecore.basics.words import MAX_TEXT, listed, shortened
from cinecore.core import state as core
from cinecore.core.save import Save
from cinecore.files.markdown import read_blocks
from cinecore.games.cinemania.events.story import ClueRevealed, HandoutShown, MovieOver
from cinecore.games.cinemania.movies.movie import Extra, Part, Scene
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules.progress import Progress
from cinecore.games.cinemania.rules.scenes import anchor_of_scene
from cinecore.games.cinemania.rules.state import State
from cinecore.script.events import Revealed
from cinecore.script.lines import Line


class Truth(NamedTuple):
    """Something that the table was never told."""

    about: str  # the Movie's title, a Scene's heading or someone's name
    words: str
    scene: int = 0  # the number of the Scene that it belongs to, if that is known
    is_a_clue: bool = False
    line_id: int = 0  # of the note that was typed on the night, or of the line that logs what was passed
    was_passed: bool = False  # to some players' phones

    @property
    def source(self) -> str:
        """The word by which its line in the script is known."""
        return sha256(repr(self).encode()).hexdigest()[:12]


def untold(save: Save) -> list[Truth]:
    """List what could be revealed of the Movie that has wrapped: its notes, each Scene's, each person's, the typed."""
    state = save.state
    assert isinstance(state, State) and state.movie
    shot = {one.number: (one.scene, one.progress) for one in state.shot}
    if state.scene:
        shot[state.scene_number] = (state.scene, state.progress)
    shot = dict(sorted(shot.items()))
    told = {words for _, progress in shot.values() for words in (*progress.notes_told, *progress.clues_told)}

    passed = list(_passed(save))
    told |= {truth.words for truth in passed}

    truths = list(_in_notes(state.movie.title, state.movie.notes, min(shot, default=0)))
    for number, (scene, _) in shot.items():
        truths += _in_a_scene(scene, number)
    for scene in state.movie.scenes:
        if all(scene.heading != other.heading for other, _ in shot.values()):
            truths += _in_a_scene(scene, 0)
    people: list[Part | Extra] = [*state.movie.roles, *state.movie.feature_roles, *state.movie.extras]
    for one in people:
        truths += _in_notes(one.name, one.notes, _first_scene_of(one.name, shot))
    for note in save.notes():
        if note.typed and note.reel == state.reel:
            truths.append(Truth(note.about or "Typed tonight", note.text, line_id=note.id))
    return passed + [truth for truth in dict.fromkeys(truths) if truth.words not in told]


def _passed(save: Save) -> Iterator[Truth]:
    """Give each clue and handout that went to some phones, and never to the whole table."""
    with save.lock:
        lines = [entry.line for entry in save.lines.all(save.state.reel) if not entry.undone]
    givings: dict[tuple[object, ...], list[Line]] = {}
    for line in lines:
        if isinstance(line.event, ClueRevealed | HandoutShown):
            words = line.event.clue if isinstance(line.event, ClueRevealed) else line.text
            givings.setdefault((words, line.attachments), []).append(line)
    for same in givings.values():
        if all(line.secret for line in same):
            who = listed(one.called for line in same if line.event for one in line.event.whom)
            yield Truth(f"Passed to {who}", same[0].text, line_id=same[0].id, was_passed=True)


def _in_notes(about: str, notes: str, scene: int) -> Iterator[Truth]:
    for block in read_blocks(notes):
        if block.words and block.shape not in ("heading", "property") and not block.words.endswith(":"):
            yield Truth(about, shortened(block.words, MAX_TEXT), scene)


def _in_a_scene(scene: Scene, number: int) -> Iterator[Truth]:
    yield from _in_notes(scene.heading, scene.notes, number)
    for clue in filter(None, scene.clues):
        yield Truth(scene.heading, read_rated(clue).words, number, is_a_clue=True)


def _first_scene_of(name: str, shot: dict[int, tuple[Scene, Progress]]) -> int:
    """Give the Scene in which someone came on. The Actors are in the first."""
    return next((number for number, (_, progress) in shot.items() if name in progress.entered), min(shot, default=0))


def revealed(save: Save) -> dict[str, Line]:
    """Give the lines that reveal something of the Movie in hand, by their `source`."""
    with save.lock:
        lines = [entry.line for entry in save.lines.all(save.state.reel)]
    return {line.event.source: line for line in lines if isinstance(line.event, Revealed)}


def reveal(save: Save, truth: Truth, *, shown: bool = True) -> None:
    """Put a truth into the Director's Cut, or with `shown=False` take it out again and leave no trace of it."""
    with save.change():
        if earlier := revealed(save).get(truth.source):
            save.lines.remove(earlier.id)
        if not shown:
            return
        state = save.state
        lines = [entry.line for entry in save.lines.all(state.reel) if not entry.undone]
        after = save.lines.get(truth.line_id) if truth.line_id else _end_of_its_scene(truth, lines)
        text, event = _as_told(truth, state), Revealed(source=truth.source)
        line = Line(kind="action", text=text, event=event, secret=True, typed=True, reel=state.reel, night=after.night)
        if truth.was_passed:
            line = line.model_copy(update={"attachments": after.attachments})
        save.lines.insert(line, after.id)


def _as_told(truth: Truth, state: core.State) -> str:
    if truth.was_passed:
        return f"{truth.words}\n{truth.about} alone."
    if truth.is_a_clue:
        return f"A clue that was never revealed: {truth.words}"
    is_about_someone = truth.about in state.voices().values()
    return f"{truth.about}: {truth.words}" if is_about_someone and truth.about not in truth.words else truth.words


def _end_of_its_scene(truth: Truth, lines: Sequence[Line]) -> Line:
    """Give the last line of a truth's Scene. One that has no Scene goes to the end, before the last word."""
    story = [line for line in lines if line.kind not in ("title", "byline", "logline")]
    headings = [place for place, line in enumerate(story) if line.kind == "heading"]
    own = [place for place in headings if story[place].anchor == anchor_of_scene(truth.scene)]
    own = own or [place for place in headings if story[place].text == truth.about]
    end = max((place for place, line in enumerate(story) if isinstance(line.event, MovieOver)), default=len(story))
    if own:
        end = min((place for place in headings if place > own[0]), default=end)
    return story[end - 1]
