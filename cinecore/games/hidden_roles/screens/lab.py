"""The Playtest lab: choosing two sets of rules, running them, and the results side by side."""

import time
from contextlib import closing
from typing import Any, NamedTuple

import streamlit as st
from pandas import DataFrame

from cinecore.app.server.pictures import address
from cinecore.app.widgets.basics import panel, plain, plain_errors
from cinecore.app.widgets.current import open_table
from cinecore.app.widgets.pictures import image
from cinecore.app.widgets.settings_form import settings_form
from cinecore.basics.words import in_words
from cinecore.core.simulation import MAX_TURNS, UNFINISHED
from cinecore.files import build
from cinecore.files.models import build_from_form
from cinecore.games.hidden_roles import GAME
from cinecore.games.hidden_roles.art import id_card, role_card
from cinecore.games.hidden_roles.cards import IDENTITIES, LINE_UPS, line_up
from cinecore.games.hidden_roles.lab import PRESETS, Results, progress
from cinecore.games.hidden_roles.rules.settings import Settings

REPORT_EVERY = 0.2  # seconds; drawing after every batch would slow a live game


class Plan(NamedTuple):
    """What the bots are to play."""

    rules: dict[str, dict[str, Any]]
    games: int
    players: int
    seed: int
    bots: str


def choose() -> Plan | None:
    """Draw the form, and give the Plan once Run has been pressed."""
    starts = dict(PRESETS)
    if table := open_table(GAME):
        starts["This table's settings"] = table.view().settings.model_dump() | {"real_cards": False, "world": "random"}
    chosen = {
        side: column.selectbox(f"Rules {side} start from", list(starts), index)
        for index, (side, column) in enumerate(zip("AB", st.columns(2), strict=True))
    }
    with st.form("lab", border=False):
        values = {}
        for (side, start), column in zip(chosen.items(), st.columns(2), strict=True):
            with column.expander(f"Change rules {side}"):
                values[side] = settings_form(build(Settings, starts[start]), f"lab {side} {start}", columns=2)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            games = st.number_input("Games of each", 1, 1_000_000, 1000, step=1000)
            players = st.selectbox("Players", list(LINE_UPS), list(LINE_UPS).index(GAME.usual_players))
            bots = st.selectbox("Bots", list(GAME.temperaments))
            seed = st.number_input("Seed", 0, value=1, help="The same seed gives the same games.")
            if not st.form_submit_button("Run", type="primary"):
                return None
    with plain_errors():
        usual = build(Settings, {}).model_dump()
        rules = {side: build_from_form(Settings, settings).model_dump() for side, settings in values.items()}
        changes = {side: {key: new for key, new in rules[side].items() if new != usual[key]} for side in rules}
        return Plan(changes, games, players, seed, bots)
    return None


def play(plan: Plan) -> None:
    """Run a Plan behind a progress bar. Any click runs the page again, which ends it, so Stop need do nothing."""
    place, drawn = st.empty(), 0.0
    with place.container(horizontal=True, vertical_alignment="center"):
        bar = st.progress(0.0, "Starting")
        st.button("Stop")
    st.session_state.pop("lab results", None)
    with plain_errors(), closing(progress(*plan)) as running:
        for results in running:
            st.session_state["lab results"] = plan, results
            if time.monotonic() - drawn > REPORT_EVERY:
                bar.progress(results.games / plan.games, f"{results.games:,} of {plan.games:,} games")
                drawn = time.monotonic()
    place.empty()


def report() -> None:
    """Show the results so far, side by side."""
    if "lab results" not in st.session_state:
        cards: dict[str, str] = {role: address(role_card, role) for role in dict.fromkeys(line_up(max(LINE_UPS)))}
        cards |= {identity: address(id_card, identity) for identity in IDENTITIES}
        st.header("Who wins, and with which IDs?", anchor=False)
        st.html(f'<div class="row-of-cards">{"".join(image(card, alt=name) for name, card in cards.items())}</div>')
        st.caption("Press Run to see how long a game lasts, how it ends, and how often each Role wins.")
        return
    plan: Plan
    results: Results
    plan, results = st.session_state["lab results"]
    stopped = "Stopped after " if results.games < plan.games else ""
    st.header(f"{stopped}{results.games:,} games of each", anchor=False)
    for side, changes in plan.rules.items():
        words = "; ".join(f"{Settings.model_fields[key].title}: {in_words(value)}" for key, value in changes.items())
        st.text(f"Rules {side}. {words or 'Our defaults'}.")
    endings, length = results.endings, results.length
    if endings.games[endings.ending == UNFINISHED].any():
        st.warning(f"Some games were unfinished after {MAX_TURNS:,} turns, and count as that long.")
    left, right = st.columns(2)
    with left, panel("outcomes"):
        _side_by_side(length.assign(Length="Turns a game"), "Length", "{mean_turns:.1f} ({low:.1f} to {high:.1f})")
        share = "{share:.1%} ({low:.1%} to {high:.1%})"
        _side_by_side(endings, "ending", share)
        _side_by_side(results.wins.rename(columns={"role": "Wins by Role"}), "Wins by Role", share)
        _side_by_side(results.last_turns, "last_turn", share)
        st.caption("In brackets: the 95% confidence interval.")
    with right, panel("uses"):
        _side_by_side(results.uses.rename(columns={"ability": "Uses a game"}), "Uses a game", "{per_game:.2f}")
    st.caption("The same figures from the command line:")
    st.code("\n".join(_command(plan._replace(games=results.games), side) for side in plan.rules), None, wrap_lines=True)


def _side_by_side(table: DataFrame, row: str, cell: str) -> None:
    cells: dict[str, dict[str, str]] = {}
    for record in table.to_dict("records"):
        name = record[row][0].upper() + record[row][1:]
        cells.setdefault(name, {row.replace("_", " ").capitalize() if row.islower() else row: name})
        cells[name][record["rules"]] = plain(cell.format_map(record))
    st.table(list(cells.values()), border="horizontal", hide_index=True)


def _command(plan: Plan, side: str) -> str:
    changes = "".join(f' --set "{key}={str(value).lower()}"' for key, value in plan.rules[side].items())
    run = f"--games {plan.games} --players {plan.players} --bots {plan.bots} --seed {plan.seed}"
    return f"cinecore simulate {GAME.name} {run}{changes}"
