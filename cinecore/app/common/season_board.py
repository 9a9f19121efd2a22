"""The season as it is drawn: on the Club page, and on the big screen."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cinecore.app.board.canvas import Canvas
from cinecore.app.board.fields import Form
from cinecore.app.screens import poster_of_game
from cinecore.app.server import members, tables
from cinecore.app.server.pictures import address
from cinecore.app.server.season import Career, Game, Season
from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import counted, joined, listed, shortened
from cinecore.core.catalogue import find_game
from cinecore.core.filming import opening_of
from cinecore.media.art.svg import picture
from cinecore.media.film.poster import poster_of
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.screenplay import CutOptions
from cinecore.storage.club import Club, Member

GAMES_A_PAGE = 6
MOST_QUOTES, MOST_AWARDS, MOST_ROLES = 5, 8, 3
ON_THE_BIG_SCREEN = 8  # careers


def season_page(board: Form, season: Season) -> None:
    """Draw all of it."""
    for trouble in season.troubles:
        board.text(trouble, "bad")
    if not season.games:
        board.text("The season starts with your first game.", "soft")
        return
    with board.box("season"):
        with board.box("panel", "Careers"):
            board.heading("Careers")
            _careers(board, season, season.careers, in_full=True)
        with board.box("column"):
            _awards(board, season, MOST_AWARDS)
            _quotes(board, season, MOST_QUOTES)
    with board.box("panel", "The nights"):
        nights = board.box("nights")
        shown = board.one_page_of(season.games, GAMES_A_PAGE, "Page of nights")
        with nights:
            _nights(board, season, shown)


def season_on_the_big_screen(board: Canvas, season: Season) -> None:
    """Draw as much as a room can read."""
    with board.box("set show season-show"):
        board.heading(f"The season: {so_far(season)}")
        with board.box("season"):
            with board.box("column"):
                _careers(board, season, season.careers[:ON_THE_BIG_SCREEN], in_full=False)
            with board.box("column"):
                with board.box("nights"):
                    _nights(board, season, season.games[:3])
                _awards(board, season, 3)
                _quotes(board, season, 1)


def so_far(season: Season) -> str:
    """Count its nights and its games."""
    nights = {night for game in season.games for night in game.played.nights}
    return f"{counted(len(nights), 'night')}, {counted(len(season.games), 'game')}"


def member_portrait(board: Canvas, club: Club, member: Member) -> None:
    """Draw a member's face on their colour."""
    with board.box("portrait", css=f"--own:{PEOPLE[club.look_of(member).colour]}"):
        board.image(members.face_of(club, member), "", "face")


def _careers(board: Canvas, season: Season, careers: Sequence[Career], *, in_full: bool) -> None:
    most = max((career.games for career in careers), default=0) or 1
    if not careers:
        board.text("Members have careers. Nobody is a member yet.", "soft")
    for career in careers:
        colour, wins = PEOPLE[season.club.look_of(career.member).colour], len(career.wins)
        with board.box("career", career.member.name):
            member_portrait(board, season.club, career.member)
            with board.box("column"):
                with board.box("row nowrap"):
                    board.text(career.member.name, "display grow clip")
                    record = f"{counted(wins, 'win')} in {counted(career.games, 'game')}"
                    board.text(record if career.games else "Yet to play")
                board.box("bar-chart", css=f"--own:{colour};--won:{wins / most:.1%};--played:{career.games / most:.1%}")
                if in_full:
                    awards = (_times(title, count) for title, count in career.awards.most_common(MOST_AWARDS))
                    roles = f"Played {listed(career.roles[:MOST_ROLES])}" if career.roles else ""
                    board.text(joined(" · ", *awards, roles), "small soft")


def _times(words: str, count: int) -> str:
    return f"{words} ×{count}" if count > 1 else words


def _awards(board: Canvas, season: Season, most: int) -> None:
    """Name whoever has had each award most often."""
    winners: dict[str, Counter[str]] = {}
    for career in season.careers:
        for title, count in career.awards.items():
            winners.setdefault(title, Counter())[career.member.id] = count
    if not winners:
        return
    with board.box("panel", "Awards"):
        for title, counts in sorted(winners.items(), key=lambda award: -award[1].total())[:most]:
            best = max(counts.values())
            names = listed(season.club.member(one).name for one, count in counts.items() if count == best)
            with board.box("row nowrap"):
                board.text(title, "display grow clip")
                board.text(_times(names, best), "clip")


def _quotes(board: Canvas, season: Season, most: int) -> None:
    if quotes := season.favourite_lines(most):
        with board.box("panel", "Favourite lines"):
            for game, quote in quotes:
                with board.box("row nowrap quote"):
                    if member := season.member_at(game, quote.seat):
                        member_portrait(board, season.club, member)
                    with board.box("column"):
                        board.text(f"“{shortened(quote.text, 200)}”", "strong")
                        board.text(f"{quote.speaker}, in {game.played.title}", "small soft")


def _nights(board: Canvas, season: Season, games: Sequence[Game]) -> None:
    for game in games:
        played, night = game.played, game.night
        with board.box("column night", played.title):
            board.image(_poster_address(game), "", "one-sheet")
            board.text(f"{night.day} {night:%B %Y} · {find_game(game.save.game).title}", "small soft")
            board.text(played.title, "display clip", tip=played.title)
            if played.winners:
                board.text(f"Won by {listed(season.name_at(game, seat) for seat in played.winners)}", "strong")
            elif not played.is_over:
                board.text("To be continued", "soft")
            for title, seat in played.awards:
                board.text(f"{title}: {season.name_at(game, seat)}", "small award")


def _poster_address(game: Game) -> str:
    if not game.played.is_over:
        return poster_of_game(game.save.game)
    return address(_poster, game.file, game.save.id, game.played.reel, game.played.title)


def _poster(file: str, save_id: str, reel: int, title: str) -> str:
    """The title is only for the address, so that a new one brings a new poster."""
    with suppress(CinecoreError):
        return poster_of(opening_of(tables.find(f"{file}-{save_id}"), CutOptions(reel=reel)))
    return picture(2, 3)
