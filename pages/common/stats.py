"""The Stats page."""

import streamlit as st

from cinecore.content.notebook import table_html
from cinecore.games import find_game
from cinecore.script import figures
from cinecore.ui.widgets.basics import plain
from cinecore.ui.widgets.charts import line_chart
from cinecore.ui.widgets.current import current_table

MOST_LINES = 10

table = current_table()
scores, over = find_game(table.game).scores, bool(table.view().ending)

st.title(plain(f"Stats of {table.name}"), anchor=False)
with st.container(horizontal=True, vertical_alignment="bottom"):
    number = st.segmented_control("Over time", scores, default=scores[0], required=True, format_func=str.title)
    shown = table.players
    if len(shown) > MOST_LINES:
        shown = st.multiselect("Whose", shown, shown[:MOST_LINES], max_selections=MOST_LINES)
    secrets = table.game == "hidden-roles" and st.toggle("Show bluffs, which are secret until the end", over)
changes = figures.over_time(table.history(number))
points = [point | {number.title(): point["Value"]} for point in changes if point["Player"] in shown]
line_chart(points, "Move", number.title(), "Player", steps=True, height=280)

script = table.script("directors" if secrets else "theatrical")
tables = {
    "Success against the odds": figures.against_the_odds(script, table.seats),
    "Lines spoken": figures.lines_spoken(script, table.seats),
    "Bluffs caught": figures.bluffs(script, table.seats),
}
filled = [(title, rows) for title, rows in tables.items() if rows]
for column, (title, rows) in zip(st.columns(3, gap="large"), filled, strict=False):
    column.header(title, anchor=False)
    column.html(table_html(rows[0], (row.values() for row in rows)))
