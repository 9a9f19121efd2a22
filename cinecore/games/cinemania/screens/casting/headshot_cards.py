"""The troupe's Actors as headshot cards, each with its career."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from cinecore.app.board import Board
from cinecore.app.board.people import portrait
from cinecore.app.widgets.basics import plain
from cinecore.app.widgets.charts import line_chart
from cinecore.basics.words import joined
from cinecore.files import dump
from cinecore.files.models import build_from_form
from cinecore.files.paths import slug
from cinecore.games.cinemania import Career, Movie
from cinecore.games.cinemania.rules.actor import FilmCredit
from cinecore.games.cinemania.rules.people import Publicise
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.library import MOVIES, poster_address
from cinecore.games.cinemania.screens.people import A_REPUTATION
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.kept import Looks

NUMBERS = {"Screen Presence": "screen_presence", "Star Power": "star_power"}


def draw(board: Board[View]) -> None:
    """Draw every Actor's face, numbers, Advantages, Flaws and filmography."""
    movies = {movie.title: movie for movie in MOVIES.read().good.values()}
    titles = {film.title for actor in board.view.players for film in actor.films}
    looks = {title: board.table.save.looks(title) for title in titles}
    with board.box("actors"):
        if not board.view.players:
            board.heading("Nobody is in the troupe yet.")
        for actor in board.view.players:
            seat = board.person(actor.name).seat
            with board.box("panel", actor.name, keyed=seat):
                _headshot(board, actor)
                for sign, traits in (("＋", actor.advantages), ("－", actor.flaws), ("★", actor.perks)):
                    for trait in traits:
                        with board.box("trait"):
                            board.text(f"{sign} {trait.title} ", "strong")
                            board.text(trait.description)
                for film in actor.films:
                    _film(board, film, movies, looks)
                with board.box("row"):
                    is_renaming = board.toggle("Stage name", name=f"{actor.name}'s publicity", style="toggle tiny")
                    export = partial(_export, board, actor.name)
                    board.download("Export", export, name=f"Export {actor.name}", style="tiny")
                if is_renaming:
                    _publicity(board, actor)


def _export(board: Board[View], name: str) -> tuple[bytes, str]:
    return dump(Career.of(board.table.view().actor(name))).encode(), f"{slug(name)}.yaml"


def _publicity(board: Board[View], actor: ActorView) -> None:
    def keep(field: str, words: str) -> None:
        now = board.table.view().actor(actor.name)
        fields = {"by": now.name, "stage_name": now.stage_name, "reputation": now.reputation, field: words}
        board.table.play(build_from_form(Publicise, fields))

    for field, label, hint in (
        ("stage_name", "Stage name", "Rex Valentine"),
        ("reputation", "Reputation", A_REPUTATION),
    ):
        with board.box("row"):
            name = f"{actor.name}'s {label.lower()}"
            board.saved_field(label, getattr(actor, field), partial(keep, field), name=name, hint=hint)


def _headshot(board: Board[View], actor: ActorView) -> None:
    marks = ("★ Superstar" if actor.superstar else "", "(away)" if actor.away else "")
    with board.box("with-face actor"):
        portrait(board, board.person(actor.name))
        with board.box("column"):
            board.heading(joined(" ", actor.stage_name or actor.name, *marks))
            board.text(joined(" · ", f"Played by {actor.name}" if actor.stage_name else "", actor.reputation), "soft")
            with board.box("row nowrap numbers"):
                for words, number in (NUMBERS | {"Bank": "bank"}).items():
                    with board.box("column"):
                        board.text(getattr(actor, number), "display")
                        board.text(words, "label")


def _film(board: Board[View], film: FilmCredit, movies: Mapping[str, Movie], looks: Mapping[str, Looks]) -> None:
    """A Movie that is not on this shelf gets a poster of its title alone."""
    verdict = joined(" · ", f"Played {film.rating}", f"{film.experience} experience", *(f"★ {a}" for a in film.awards))
    with board.box("row nowrap credit"):
        movie = movies.get(film.title) or Movie(title=film.title)
        board.image(poster_address(movie, looks[film.title]), "", "poster")
        with board.box("column"):
            board.text(f"{film.title}, as {film.role}", "strong")
            board.text(verdict, "small")


def careers(view: View) -> None:
    """Draw a chart for each Actor whose numbers have changed. Two flat lines would say nothing."""
    colours = dict(zip(NUMBERS, (PEOPLE["rose"], PEOPLE["blue"]), strict=True))
    with st.container(horizontal=True):
        for actor in view.players:
            stages: list[tuple[str, object]] = [
                *((str(n), film) for n, film in enumerate(actor.films, 1)),
                ("now", actor),
            ]
            points = [
                {"Movie": stage, "Number": words, "Value": getattr(then, number)}
                for stage, then in stages
                for words, number in NUMBERS.items()
            ]
            if len({(point["Number"], point["Value"]) for point in points}) > len(NUMBERS):
                with st.container(width=340):
                    st.header(plain(f"{actor.name}'s career"), anchor=False)
                    line_chart(points, "Movie", "Value", "Number", colours, steps=False, height=190)
