"""The troupe's Actors as headshot cards, each with its career."""

from collections.abc import Mapping
from html import escape

import streamlit as st

from cinecore.art.looks import Looks
from cinecore.art.palette import PEOPLE
from cinecore.content import dump
from cinecore.content.paths import slug
from cinecore.games.cinemania import Career, Movie
from cinecore.games.cinemania.actor import Film
from cinecore.games.cinemania.view import ActorView, View
from cinecore.table import Table
from cinecore.ui.games.cinemania.library import MOVIES, poster_address
from cinecore.ui.server.pictures import looks_of
from cinecore.ui.widgets.banner import notice
from cinecore.ui.widgets.basics import panel, plain
from cinecore.ui.widgets.charts import line_chart
from cinecore.ui.widgets.pictures import Headshot, headshots, image
from cinecore.words import joined

NUMBERS = {"Screen Presence": "screen_presence", "Star Power": "star_power"}


def draw(table: Table[View], view: View) -> None:
    """Draw every Actor's face, numbers, Advantages, Flaws and filmography."""
    faces, movies = headshots(table), {movie.title: movie for movie in MOVIES.read().good.values()}
    looks = looks_of(table)
    if not view.players:
        notice("Nobody is in the troupe yet.")
    with st.container(key="actors"):
        for actor in view.players:
            with panel(f"actor {actor.name}"):
                st.html(_headshot(actor, faces[actor.name]))
                if traits := _traits(actor):
                    st.markdown(traits)
                if actor.films:
                    st.html(f'<div class="films">{"".join(_film(film, movies, looks) for film in actor.films)}</div>')
                    _chart(actor)
                file, key, icon = f"{slug(actor.name)}.yaml", f"export {actor.name}", ":material/download:"
                st.download_button("Export", dump(Career.of(actor)), file, key=key, type="tertiary", icon=icon)


def _headshot(actor: ActorView, face: Headshot) -> str:
    title = joined(" ", actor.name, "★ Superstar" if actor.superstar else "", "(away)" if actor.away else "")
    numbers = "".join(
        f'<div><dt>{words}</dt><dd class="lettered">{getattr(actor, number)}</dd></div>'
        for words, number in (NUMBERS | {"Bank": "bank"}).items()
    )
    return (
        f'<div class="actor">{face.html()}<div><h2 class="lettered">{escape(title)}</h2><dl>{numbers}</dl></div></div>'
    )


def _traits(actor: ActorView) -> str:
    signed = (("＋", actor.advantages), ("－", actor.flaws), ("★", actor.perks))
    return "  \n".join(
        f"{sign} **{plain(trait.title)}** {plain(trait.description)}" for sign, traits in signed for trait in traits
    )


def _film(film: Film, movies: Mapping[str, Movie], looks: Looks) -> str:
    """A Movie that is not on this shelf gets a poster of its title alone."""
    poster = poster_address(movies.get(film.title) or Movie(title=film.title), looks)
    verdict = joined(" · ", f"Played {film.rating}", f"{film.experience} experience", *(f"★ {a}" for a in film.awards))
    words = f"<b>{escape(film.title)}</b>, as {escape(film.role)}<br>{escape(verdict)}"
    return f"<figure>{image(poster, 'one-sheet')}<figcaption>{words}</figcaption></figure>"


def _chart(actor: ActorView) -> None:
    stages: list[tuple[str, object]] = [*((str(n), film) for n, film in enumerate(actor.films, 1)), ("now", actor)]
    points = [
        {"Movie": stage, "Number": words, "Value": getattr(then, number)}
        for stage, then in stages
        for words, number in NUMBERS.items()
    ]
    if len({(point["Number"], point["Value"]) for point in points}) == len(NUMBERS):
        return  # two flat lines would say nothing
    colours = dict(zip(NUMBERS, (PEOPLE["rose"], PEOPLE["blue"]), strict=True))
    line_chart(points, "Movie", "Value", "Number", colours, steps=False, height=190)
