"""Cutting a trailer: the best line, the title, the cast, the story as it builds, and a last line."""

from collections.abc import Mapping, Sequence

from cinecore.basics.words import joined
from cinecore.media.film.shots import Camera, Shot
from cinecore.media.film.titles import MADE_WITH, cast_of, opening_titles
from cinecore.script.elements import place_and_time
from cinecore.script.lengths import is_a_reply
from cinecore.script.lines import STORY, Line
from cinecore.script.screenplay import Screenplay

LONGEST_SET_UP = 2.8  # seconds, so that the best line starts within three
QUICK_TO_READ = 40  # letters in that time


def trailer_shots(script: Screenplay, genres: Mapping[int, str]) -> list[Shot]:
    """Shoot the lines that were chosen for a trailer. A Scene has no title card, and is named over its first shot."""
    headings = _headings_of(script.lines)
    story = [line for line in script if line.kind in STORY]
    opening, rest = _cold_opening(story, script.best)
    camera = Camera(genres, cast_of(script))

    def shoot(lines: Sequence[Line], *, names_the_scenes: bool) -> None:
        at: Line | None = None
        for line in lines:
            heading, first = headings.get(line.id, at), len(camera.shots)
            if heading and heading is not at:
                camera.scene += names_the_scenes
                camera.move_to(heading)
            camera.shoot(line)
            if names_the_scenes and heading and heading is not at:
                _tag(camera.shots, first, place_and_time(heading.text))
            at = heading

    if not opening and headings:
        camera.move_to(next(iter(headings.values())))
    shoot(opening, names_the_scenes=False)
    if opening[1:]:
        camera.shots[0] = camera.shots[0]._replace(seconds=min(camera.shots[0].seconds, LONGEST_SET_UP))
    title, *cast = opening_titles(script)
    camera.hold([title, *cast[:1]])
    credits = [line for line in script if line.kind == "credit" and line.id]
    ending = _start_of_the_last_exchange(rest)
    shoot([*rest[:ending], *credits, *rest[ending:]], names_the_scenes=True)
    _tag(camera.shots, len(camera.shots) - 1, " · ".join(MADE_WITH))
    return camera.shots


def _headings_of(lines: Sequence[Line]) -> dict[int, Line]:
    """Give the heading that each line of the story is under, by the line's id."""
    found, heading = {}, None
    for line in lines:
        if line.kind == "heading":
            heading = line
        elif heading and line.kind in STORY:
            found[line.id] = heading
    return found


def _cold_opening(story: list[Line], best: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """Part the best line from the rest. It brings a quick set-up along, and is heard again after a slow one.

    The last line is kept for the end.
    """
    places = {line.id: place for place, line in enumerate(story[:-1])}
    place = next((places[line.id] for line in best if line.id in places), None)
    if place is None:
        return [], story
    set_up = story[place - 1] if place and story[place - 1].kind == "dialogue" else None
    is_answered = story[place + 1].answers
    if (set_up and not _is_quick(set_up)) or is_answered or story[place].answers:
        return [story[place]], story
    first = place - 1 if set_up else place
    opening = story[first : place + 1]
    if set_up and first and set_up.text.endswith("?") and is_a_reply(set_up, story[first - 1]):
        return opening, story  # or what the question was about would be left hanging
    return opening, story[:first] + story[place + 1 :]


def _is_quick(line: Line) -> bool:
    if line.clip:
        return line.clip.end - line.clip.start + 0.4 <= LONGEST_SET_UP
    return len(line.text) <= QUICK_TO_READ


def _start_of_the_last_exchange(story: Sequence[Line]) -> int:
    """Give the place before which the credits can come, without parting the last line from what leads up to it."""
    place = max(len(story) - 1, 0)
    while place and story[place].kind == story[place - 1].kind == "dialogue":
        place -= 1
    return place


def _tag(shots: list[Shot], place: int, words: str) -> None:
    if place < len(shots):
        frame = shots[place].frame
        shots[place] = shots[place]._replace(frame=frame._replace(tag=joined(" · ", frame.tag, words)))
