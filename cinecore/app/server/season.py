"""The season: the results of every save, and what they add up to for each member.

A save is read only when it has changed. What was read is kept in a file, which can be deleted at any time.
"""

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

import cinecore
from cinecore.basics.errors import CinecoreError
from cinecore.core import table
from cinecore.core.results import Played, Quote, Results, results_of
from cinecore.files import Model
from cinecore.files.paths import stamp_of, write_whole
from cinecore.storage.club import Club, Member, club_file, read_club
from cinecore.storage.folder import data_folder, save_files

_lock = Lock()


class _Read(Model):
    """A save's results, or else why it has none."""

    stamp: str
    results: Results | None = None
    trouble: str = ""


_CACHE = TypeAdapter(dict[str, _Read])


class Game(NamedTuple):
    """One game of the season."""

    file: str
    save: Results
    played: Played

    @property
    def night(self) -> date:
        """The last night on which it was played."""
        return self.played.nights[-1]


@dataclass
class Career:
    """What one member has done."""

    member: Member
    games: int = 0
    wins: list[date] = field(default_factory=list)
    awards: Counter[str] = field(default_factory=Counter)
    roles: list[str] = field(default_factory=list)  # the latest first


class Season(NamedTuple):
    """All that the Club has played."""

    club: Club
    saves: dict[str, Results]  # by their files' names, the one played last first
    games: list[Game]  # the latest first
    careers: list[Career]  # the one with most wins first
    troubles: list[str]

    def member_at(self, game: Game, seat: str) -> Member | None:
        """Give the member who had a seat, if one did."""
        member_id = self.club.at(game.save.id, seat)
        return next((member for member in self.club.members if member.id == member_id), None)

    def name_at(self, game: Game, seat: str) -> str:
        """Give what whoever had a seat is called today."""
        member = self.member_at(game, seat)
        return member.name if member else game.save.people.get(seat) or game.played.players.get(seat, seat)

    def favourite_lines(self, count: int) -> list[tuple[Game, Quote]]:
        """Give the lines that most people marked, and among equals the latest."""
        quotes = [(game, quote) for game in self.games for quote in game.played.quotes]
        return sorted(quotes, key=lambda pair: -pair[1].marks)[:count]


def version() -> Hashable:
    """Give something that changes with any save, with the Club and with its links. All are in the data folder."""
    return stamp_of(data_folder()), stamp_of(club_file())


def the_season() -> Season:
    """Work the season out from the saves. A demo is no part of it, and of two copies of a save the later counts."""
    read = _read_all()
    troubles = [one.trouble for one in read.values() if one.trouble]
    try:
        club = read_club()
    except CinecoreError as error:
        club, troubles = Club(), [str(error), *troubles]
    latest: dict[str, tuple[str, Results]] = {}
    for name, one in read.items():
        if one.results and one.results.people:
            latest.setdefault(one.results.id, (name, one.results))
    saves = dict(latest.values())
    games = [Game(name, save, played) for name, save in saves.items() for played in reversed(save.games)]
    games.sort(key=lambda game: game.night, reverse=True)
    return Season(club, saves, games, _careers(club, games), troubles)


def _careers(club: Club, games: list[Game]) -> list[Career]:
    careers = {member.id: Career(member) for member in club.regulars}
    for game in games:
        played = game.played
        for seat, member_id in club.seats.get(game.save.id, {}).items():
            if seat in played.players and (career := careers.get(member_id)):
                career.games += 1
                career.wins += [game.night] if seat in played.winners else []
                career.roles += [played.roles[seat]] if seat in played.roles else []
                for title, winner in played.awards:
                    career.awards[title] += winner == seat
    for career in careers.values():
        career.awards = +career.awards
    return sorted(careers.values(), key=lambda career: (-len(career.wins), -career.awards.total(), -career.games))


def _read_all() -> dict[str, _Read]:
    path = data_folder() / "cache" / "season.json"
    with _lock:
        known = _remembered(path)
        now = {file.name: _read(file, known.get(file.name)) for file in save_files()}
        if len(now) != len(known) or any(known.get(name) is not one for name, one in now.items()):
            known.clear()
            known.update(now)
            with suppress(CinecoreError):  # it only saves time
                write_whole(path, _CACHE.dump_json({name: one for name, one in now.items() if one.results}))
        return now


@lru_cache(maxsize=1)
def _remembered(path: Path) -> dict[str, _Read]:
    with suppress(OSError, ValidationError):
        return _CACHE.validate_json(path.read_bytes())
    return {}


def _read(file: Path, known: _Read | None) -> _Read:
    stamp = f"{cinecore.__version__} {stamp_of(file)}"
    if known and known.stamp == stamp:
        return known
    try:
        with table.open(file) as opened:
            return _Read(stamp=stamp, results=results_of(opened.save))
    except CinecoreError as error:
        return _Read(stamp=stamp, trouble=str(error))
