"""The Stats: how the night went, where everyone stands, and their numbers over time."""

from collections.abc import Mapping

import streamlit as st

from cinecore.app.common.call_sheet import STANDINGS, standings_html
from cinecore.app.screens import screens
from cinecore.app.widgets.basics import panel, plain
from cinecore.app.widgets.charts import line_chart
from cinecore.app.widgets.pictures import Headshot, headshots, people
from cinecore.core.catalogue import find_game
from cinecore.core.table import Table
from cinecore.files.html_tables import table_html
from cinecore.script import figures

MOST_LINES = 10


def the_night(table: Table) -> None:
    """Draw what stood out on the latest night, the game's own tables of it, and where everyone stands."""
    night, faces = table.save.record().latest_night(), headshots(table)
    if found := [one for one in figures.highlights(night) if one.name in faces]:
        with panel("highlights"):
            st.header("How the night went", anchor=False)
            st.html(people((faces[one.name], f"{one.title}: {one.name}", one.words) for one in found))
    for title, rows in screens(table.game).figures(night).items():
        _side_by_side(table, {title: rows})
    with panel("standings"):
        st.header(STANDINGS, anchor=False)
        st.html(standings_html(table))


def all_time(table: Table) -> None:
    """Draw the chart and the tables of the whole save."""
    game, view, own = find_game(table.game), table.view(), screens(table.game).secret_figures
    titles = {number: game.score_title(view.settings, number) for number in game.scores}
    with panel("over time"):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            number = st.segmented_control(
                "Over time", game.scores, default=game.scores[0], required=True, format_func=lambda n: plain(titles[n])
            )
            shown = table.players
            if len(shown) > MOST_LINES:
                shown = st.multiselect("Whose", shown, shown[:MOST_LINES], max_selections=MOST_LINES)
            secrets = own is not None and st.toggle(own.switch, bool(view.ending))
        points = [point for point in figures.over_time(table.history(number)) if point["Player"] in shown]
        colours = {name: face.colour for name, face in headshots(table).items() if name in shown}
        line_chart(points, "Move", "Value", "Player", colours, steps=True, height=270, y_title=titles[number])
    record = table.save.record(secrets=secrets)
    tables = {
        "Success against the odds": figures.against_the_odds(record),
        "Lines spoken": figures.lines_spoken(record),
    }
    _side_by_side(table, tables | ({own.title: own.rows(record)} if own else {}))


def _side_by_side(table: Table, tables: Mapping[str, figures.Rows]) -> None:
    filled = [(title, rows) for title, rows in tables.items() if rows]
    state = table.save.state
    faces, looks = headshots(table), table.save.looks(*map(state.movie_title, range(1, state.reel + 1)))
    for column, (title, rows) in zip(st.columns(len(filled) or 1), filled, strict=False):
        names = [row.get("Player") or row.get("Speaker") for row in rows]
        pictures = {name: (faces.get(name) or Headshot.of(table, looks.of(role=name))).html() for name in names if name}
        with column, panel(title):
            st.header(title, anchor=False)
            st.html(table_html(rows[0], (row.values() for row in rows), faces=pictures))
