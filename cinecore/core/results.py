"""What came of the games in one save, for the season. Nothing in it is a secret that the table has yet to be told."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from cinecore.core.save import Save
from cinecore.files import Model
from cinecore.script.cuts import marks_after
from cinecore.script.events import Honour
from cinecore.script.lines import STORY, Entry, Line
from cinecore.script.looks.kept import key_of_face
from cinecore.script.title_page import titles_by_reel

MOST_QUOTES = 3  # of one game
CREDITS_LOOKED_AT = 40


class Quote(Model):
    """A line that the table marked, or that the Director pinned."""

    seat: str
    speaker: str
    text: str
    marks: int


class Played(Model):
    """One game, or one Movie. People are given by their seats."""

    reel: int
    title: str
    nights: list[date]
    is_over: bool
    players: dict[str, str]  # their names, and those of any bots
    roles: dict[str, str]
    winners: list[str]
    awards: list[tuple[str, str]]  # each with its winner
    quotes: list[Quote]


class Results(Model):
    """All the games of a save."""

    id: str
    game: str
    name: str
    people: dict[str, str]  # the name of everyone who has played, by their seat
    games: list[Played]


def people_in(save: Save) -> dict[str, str]:
    """Give the name of each real person who has played in a save, by their seat.

    Bots, a demo's players and the sample cast came with their faces, which no person does.
    """
    state, looks, seats = save.state, save.looks(), save.seats
    cast = [member for reel in range(1, state.reel + 1) for member in state.cast(reel)]
    names = {member.seat: member.player or member.role for member in cast}
    playing_a_part = {member.seat for member in cast if member.player and member.role in seats}
    names |= {seat: name for name, seat in seats.items() if seat not in playing_a_part}
    return {seat: name for seat, name in names.items() if not looks.came_with(key_of_face(seat))}


def results_of(save: Save) -> Results:
    """Read a save right through for its results."""
    entries = [entry for entry in save.entries() if not entry.undone and _is_known(entry.line, save)]
    titles = titles_by_reel([entry.line for entry in entries if not entry.line.struck])
    entries.sort(key=lambda entry: entry.line.reel)
    reels = {reel: list(own) for reel, own in groupby(entries, key=lambda entry: entry.line.reel) if reel}
    games = [_played(save, reel, titles.get(reel, save.header.name), own) for reel, own in reels.items()]
    return Results(
        id=save.id,
        game=save.game.name,
        name=save.header.name,
        people=people_in(save),
        games=[game for game in games if game.nights],
    )


def latest_winners(save: Save) -> list[str]:
    """Name who has won the game in hand, without reading more than its credits."""
    if not save.has_ended:
        return []
    with save.lock:
        lines = [line for line in save.lines.latest(CREDITS_LOOKED_AT, None, secrets=True) if _is_known(line, save)]
    names = {seat: name for name, seat in save.seats.items()}
    honours = _honours([line for line in lines if line.reel == save.state.reel])
    return list(dict.fromkeys(names.get(one.person.seat, one.person.name) for one in honours if one.is_a_win))


def honours_in(save: Save, reel: int, *, secrets: bool) -> list[Honour]:
    """Give the wins and the awards of one reel: those that the table knows of, or with `secrets` all of them."""
    lines = [entry.line for entry in save.entries(reel) if not entry.undone and entry.line.reel == reel]
    return _honours([line for line in lines if secrets or _is_known(line, save)])


def _is_known(line: Line, save: Save) -> bool:
    """Of the secrets, only the credits count, and only once they have been shown."""
    if not line.secret:
        return True
    return line.kind == "credit" and (line.reel < save.state.reel or save.state.is_told)


def _honours(lines: Sequence[Line]) -> list[Honour]:
    return [honour for line in lines if line.event for honour in line.event.honours() if honour.person.seat]


def _played(save: Save, reel: int, title: str, entries: Sequence[Entry]) -> Played:
    state, lines = save.state, [entry.line for entry in entries]
    story = [entry for entry in entries if entry.line.kind in STORY and not entry.line.typed]
    cast, honours = state.cast(reel), _honours(lines)
    return Played(
        reel=reel,
        title=title,
        nights=sorted({entry.evening for entry in story or entries}),
        is_over=reel < state.reel or state.has_ended,
        players={member.seat: member.player or member.role for member in cast},
        roles={member.seat: member.role for member in cast if member.role and member.player},
        winners=list(dict.fromkeys(one.person.seat for one in honours if one.is_a_win)),
        awards=[(one.title, one.person.seat) for one in honours if one.title],
        quotes=_quotes([line for line in lines if not (line.secret or line.struck)]),
    )


def _quotes(lines: list[Line]) -> list[Quote]:
    marks = marks_after(lines)
    quotes = []
    for line in lines:
        worth = marks[line.id] + line.marked + (line.pin == "in")
        if worth and line.kind == "dialogue" and line.text and line.pin != "out":
            seat = line.event.who[0].seat if line.event and line.event.who else ""
            quotes.append(Quote(seat=seat, speaker=line.speaker, text=line.text, marks=worth))
    return sorted(quotes, key=lambda quote: -quote.marks)[:MOST_QUOTES]
