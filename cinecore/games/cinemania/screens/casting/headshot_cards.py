"""The troupe's Actors as headshot cards, each with its career."""

from collections.abc import Mapping
from html import escape

import streamlit as st

from cinecore.app.board.change_look import wear_photo
from cinecore.app.widgets.banner import notice
from cinecore.app.widgets.basics import done, panel, plain, plain_errors
from cinecore.app.widgets.charts import line_chart
from cinecore.app.widgets.pictures import Headshot, headshots, image
from cinecore.basics.words import MAX_NAME, joined
from cinecore.core.table import Table
from cinecore.files import dump
from cinecore.files.paths import slug
from cinecore.files.photos import MAX_PHOTO_BYTES
from cinecore.games.cinemania import Career, Movie
from cinecore.games.cinemania.rules.actor import FilmCredit
from cinecore.games.cinemania.rules.people import Publicise
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.library import MOVIES, poster_address
from cinecore.games.cinemania.screens.people import A_REPUTATION
from cinecore.media.art.looks import Looks, key_of_face
from cinecore.media.art.palette import PEOPLE

NUMBERS = {"Screen Presence": "screen_presence", "Star Power": "star_power"}


def draw(table: Table[View], view: View) -> None:
    """Draw every Actor's face, numbers, Advantages, Flaws and filmography."""
    faces, movies = headshots(table), {movie.title: movie for movie in MOVIES.read().good.values()}
    looks = table.save.looks()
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
                with st.container(horizontal=True, vertical_alignment="center"):
                    _publicity(table, actor)
                    file, key, icon = f"{slug(actor.name)}.yaml", f"export {actor.name}", ":material/download:"
                    st.download_button("Export", dump(Career.of(actor)), file, key=key, type="tertiary", icon=icon)


def _publicity(table: Table[View], actor: ActorView) -> None:
    seat = table.seats[actor.name]
    # A change gives it a new key, which closes it.
    key = f"publicity {seat} {actor.stage_name} {actor.reputation} {table.save.looks().face(seat).photo}"
    popover = st.popover("Name and headshot", icon=":material/photo_camera:", key=f"popover {key}", type="tertiary")
    with popover, st.form(key, border=False), plain_errors():
        name = st.text_input("Stage name", actor.stage_name, max_chars=MAX_NAME, placeholder="Rex Valentine")
        reputation = st.text_input("Reputation", actor.reputation, placeholder=A_REPUTATION)
        photo = st.file_uploader("Headshot", max_upload_size=MAX_PHOTO_BYTES // 10**6)
        if st.form_submit_button("Keep these", type="primary"):
            move = Publicise(by=actor.name, stage_name=name, reputation=reputation)
            if photo:
                wear_photo(table, key_of_face(seat), table.save.looks().face(seat), photo.getvalue())
            if not (photo and table.why_not(move)):  # a photo alone is enough
                table.play(move)
            done(f"{move.stage_name or actor.name} is ready for the cameras.")


def _headshot(actor: ActorView, face: Headshot) -> str:
    marks = ("★ Superstar" if actor.superstar else "", "(away)" if actor.away else "")
    title = joined(" ", actor.stage_name or actor.name, *marks)
    about = joined(" · ", f"Played by {actor.name}" if actor.stage_name else "", actor.reputation)
    numbers = "".join(
        f'<div><dt>{words}</dt><dd class="lettered">{getattr(actor, number)}</dd></div>'
        for words, number in (NUMBERS | {"Bank": "bank"}).items()
    )
    words = f'<h2 class="lettered">{escape(title)}</h2><div><i>{escape(about)}</i></div><dl>{numbers}</dl>'
    return f'<div class="actor">{face.html()}<div>{words}</div></div>'


def _traits(actor: ActorView) -> str:
    signed = (("＋", actor.advantages), ("－", actor.flaws), ("★", actor.perks))
    return "  \n".join(
        f"{sign} **{plain(trait.title)}** {plain(trait.description)}" for sign, traits in signed for trait in traits
    )


def _film(film: FilmCredit, movies: Mapping[str, Movie], looks: Looks) -> str:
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
