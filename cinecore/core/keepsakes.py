"""Gathering a keepsake out of a save."""

from collections.abc import Sequence

from cinecore.core.filming import film_of
from cinecore.core.results import honours_in
from cinecore.core.table import Table
from cinecore.media.film.keepsake import LONGEST_LINE, MOST_LINES, Keepsake
from cinecore.script.events import Ending, Entrance
from cinecore.script.lengths import QUOTABLE, is_a_reply
from cinecore.script.lines import LAST_WORD, STORY, Line
from cinecore.script.screenplay import CutOptions

FEWEST_LINES = 3


def keepsake_of(table: Table, options: CutOptions) -> Keepsake:
    """Choose what is on the keepsake of one story: that of `options`, or else the last that was finished."""
    save = table.save
    reel = options.reel or (None if options.night else max(save.last_finished, 1))
    film = film_of(table, CutOptions(options.cut, reel=reel, night=options.night, banter=options.banter))
    story = [line for line in film.script if line.kind in STORY and line.text]
    ending = _ending(story)
    chosen = {line.id for line in _best(film.script.best, ending)}
    all_lines = film.script.lines
    set_ups = {line.id: _set_up(all_lines, place, chosen) for place, line in enumerate(all_lines) if line.id in chosen}
    honours = honours_in(save, reel or save.state.reel, secrets=options.cut == "directors")
    lines = [line for line in story if line.id in chosen]
    return Keepsake(film, lines, set_ups, ending.text if ending else "", honours)


def swap(table: Table, line: Line, other: Line) -> None:
    """Put another line in the place of one, by pinning that one out and the other in. It is undone as one edit."""
    lines = table.save.lines
    with table.save.change():
        lines.edit("swap a line of the keepsake", line.id, lines.get(line.id).model_copy(update={"pin": "out"}))
        lines.edit("", other.id, lines.get(other.id).model_copy(update={"pin": "in"}))


def _best(ranked: Sequence[Line], ending: Line | None) -> list[Line]:
    """A secret needs a pin, since a keepsake is sent round. The narrator only makes up a night's fewest lines."""
    best: list[Line] = []
    for line in ranked:
        if not line.text or line.pin == "out" or (ending and line.id == ending.id):
            continue
        if line.secret and line.pin != "in":
            continue
        is_the_tables = line.typed or line.reworded or line.pin == "in"
        if len(best) < (MOST_LINES if is_the_tables else FEWEST_LINES):
            best.append(line)
    return best


def _set_up(lines: Sequence[Line], place: int, shown: set[int]) -> list[Line]:
    """Give what leads up to a speech: a short event, or the speech that it answers and what that one asks about."""
    line, before = lines[place], [one for one in lines[max(place - 2, 0) : place] if one.id not in shown]
    before = [one for one in before if not one.secret]
    if line.kind != "dialogue" or not before or before[-1] is not lines[place - 1]:
        return []
    if is_a_reply(line, before[-1]):
        asks_about_it = before[1:] and before[1].text.endswith("?") and is_a_reply(before[1], before[0])
        return before if asks_about_it else before[-1:]
    is_scenery = before[-1].prepared or isinstance(before[-1].event, Entrance)
    if before[-1].kind != "action" or is_scenery or len(before[-1].text) > QUOTABLE[1]:
        return []
    return before if before[-1].answers else before[-1:]  # "It fails." means nothing alone


def _ending(story: list[Line]) -> Line | None:
    """A fight's last word is no ending, so a last word counts only at the very end."""
    if story and story[-1].behind == LAST_WORD:
        return story[-1]
    ending = next((line for line in reversed(story) if isinstance(line.event, Ending)), None)
    return ending if ending and len(ending.text) <= LONGEST_LINE else None
