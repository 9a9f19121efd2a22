"""The Stats page."""

import streamlit as st

from cinecore.app.common.save_banner import save_banner
from cinecore.app.screens import screens
from cinecore.app.widgets.basics import panel, plain
from cinecore.app.widgets.charts import line_chart
from cinecore.app.widgets.current import current_table
from cinecore.app.widgets.pictures import Headshot, headshots, people
from cinecore.core.catalogue import find_game
from cinecore.files.html_tables import table_html
from cinecore.script import figures

MOST_LINES = 10

table = current_table()
game, view = find_game(table.game), table.view()
scores, over = {number: game.score_title(view.settings, number) for number in game.scores}, bool(view.ending)

faces, own = headshots(table), screens(table.game).secret_figures

save_banner(table, f"Stats of {table.name}")
chart, standings = st.columns([3, 1])
with chart:
    over_time = panel("over time")
with over_time, st.container(horizontal=True, vertical_alignment="bottom"):
    number = st.segmented_control(
        "Over time", game.scores, default=game.scores[0], required=True, format_func=lambda one: plain(scores[one])
    )
    shown = table.players
    if len(shown) > MOST_LINES:
        shown = st.multiselect("Whose", shown, shown[:MOST_LINES], max_selections=MOST_LINES)
    secrets = own is not None and st.toggle(own.switch, over)
history = table.history(number)
changes = figures.over_time(history)
points = [point for point in changes if point["Player"] in shown]
with over_time:
    colours = {name: faces[name].colour for name in shown}
    line_chart(points, "Move", "Value", "Player", colours, steps=True, height=270, y_title=scores[number])
with standings, panel("standings"):
    st.header("As it stands", anchor=False)
    now = {name: history[-1].get(name, 0) for name in shown}
    ranked = sorted(shown, key=now.__getitem__, reverse=True)
    st.html(people((faces[name], name, f"{scores[number]}: {now[name]}") for name in ranked))

record = table.save.record(secrets=secrets)
tables = {
    "Success against the odds": figures.against_the_odds(record),
    "Lines spoken": figures.lines_spoken(record),
}
if own:
    tables[own.title] = own.rows(record)
filled = [(title, rows) for title, rows in tables.items() if rows]
looks, names = table.save.looks(), {str(next(iter(row.values()))) for _, rows in filled for row in rows}
pictures = {name: (faces.get(name) or Headshot.of(table, looks.face(role=name))).html() for name in names}
for column, (title, rows) in zip(st.columns(len(filled) or 1), filled, strict=False):
    with column, panel(title):
        st.header(title, anchor=False)
        st.html(table_html(rows[0], (row.values() for row in rows), faces=pictures))
