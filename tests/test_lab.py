import json
import os
import subprocess
import sys
from collections import Counter

import psutil
import pytest
from click.testing import CliRunner

import cinecore
from cinecore.basics.chance import Random
from cinecore.basics.worker import cores, in_parallel
from cinecore.cli import main
from cinecore.core import simulation
from cinecore.core.simulation import Trial, bot_names, rehearse
from cinecore.games.hidden_roles import GAME, Act, Challenge, lab
from cinecore.games.hidden_roles.cards import ACTIONS

EARLY = "Smite at 9, no passives"


def test_the_lab_on_every_core_and_the_command_on_one_give_the_same_figures():
    results = lab.compare(games=simulation.FEW - 35, seed=7, bots="bluffing")
    command = f"simulate hidden-roles --games {results.games} --seed 7 --bots bluffing --json"
    figures = json.loads(CliRunner().invoke(main, f"{command} --set smite_cost=9 --set passives=false").stdout)

    def early(table, row, count):
        return {each[row]: each[count] for each in table.to_dict("records") if each["rules"] == EARLY and each[count]}

    assert list(results.length.rules) == ["Our defaults", EARLY]
    assert early(results.endings, "ending", "games") == figures["endings"]
    assert early(results.wins, "role", "games") == figures["wins"]
    assert early(results.uses, "ability", "uses") == figures["uses"]
    assert early(results.length, "rules", "mean_turns") == {EARLY: figures["mean_turns"]}
    assert figures["wins"]["Villain"] == figures["endings"]["bad end"]
    assert "Come back" not in figures["uses"]
    assert (results.endings.low <= results.endings.share).all() and (results.endings.share < results.endings.high).all()


@pytest.mark.parametrize(("count", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_confidence_intervals(count, games, interval):
    assert lab.wilson(count, games) == pytest.approx(interval, abs=1e-4)


def test_rules_under_which_nothing_can_happen_are_reported_as_unfinished():
    broke = dict.fromkeys(("theft", "income", "stock", "business_gain", "song_gain", "penalty"), 0)
    results = lab.compare({"Broke": broke | {"starting_coins": 1}}, games=2, seed=1)
    assert results.endings.set_index("ending").games["unfinished"] == 2
    assert results.length.mean_turns[0] == simulation.MAX_TURNS


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"rules": {"A": {"smite_kost": 9}}}, 'did you mean "smite_cost"'),
        ({"rules": {"A": {"smite_cost": -1}}}, "at least 0"),
        ({"rules": {"A": {"real_cards": True}}}, "Bots play with the app's cards"),
        ({"rules": {"smite_cost": 9}}, "Give each set of rules a name"),
        ({"players": 9}, "4 to 8"),
        ({"games": 0}, "1 or more"),
        ({"bots": "honset"}, 'did you mean "honest"'),
    ],
)
def test_bad_input(arguments, words):
    with pytest.raises(cinecore.CinecoreError, match=words):
        lab.compare(**arguments)


def test_workers_have_low_priority_and_end_when_the_run_is_stopped():
    before = set(psutil.Process().children())
    running = lab.progress(lab.PRESETS, 1_000_000, 5, 1, "mixed")
    assert next(running).games == simulation.BATCH
    started = set(psutil.Process().children()) - before
    assert len(started) == cores()
    low = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(psutil.Process().nice() + 10, 19))
    assert {worker.nice() for worker in started} == {low}
    running.close()
    assert not any(worker.is_running() for worker in started)


def test_a_workers_refusal_reaches_the_user():
    trial = Trial("hidden-roles", 20, 9, 1, {})
    with pytest.raises(cinecore.CinecoreError, match="4 to 8"):
        list(in_parallel("plays", trial.play, range(2)))


def test_a_plain_script_may_use_the_lab_and_pandas_waits_for_a_table(tmp_path):
    script = tmp_path / "trial.py"
    script.write_text(
        "import sys\nfrom cinecore import lab\nprint(lab.compare(games=51).games, 'pandas' in sys.modules)",
        encoding="utf-8",
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, script], env=environment, text=True) == "51 False\n"


def test_a_bot_looks_only_at_the_table_and_at_its_own_cards():
    state, moves = rehearse(GAME, bot_names(5), 1, {})
    for _ in moves:
        if not state.ending:
            viewers = []
            move = GAME.bot(lambda viewer, seen=viewers: seen.append(viewer) or GAME.view(state, viewer), Random(1))
            assert set(viewers) <= {None, move.by}


def habits(bots):
    counts = Counter()
    for seed in range(15):
        state, moves = rehearse(Trial("hidden-roles", 1, 5, 1, {}, bots).rules(), bot_names(5), seed, {})
        for move in moves:
            hand = state.hands[move.by]
            counts["challenges"] += isinstance(move, Challenge)
            if isinstance(move, Act) and (claims := ACTIONS[move.action].claims):
                counts["claims"] += 1
                counts["lies"] += claims != hand.hidden_id
            if isinstance(move, Act) and move.action in ("smite", "kill", "steal"):
                counts[hand.role, state.hands[move.target].role == "Leading Actor"] += 1
    return counts


def test_bots_play_for_their_side_each_in_their_own_way():
    honest, bluffing, suspicious = map(habits, ("honest", "bluffing", "suspicious"))
    assert 0 == honest["lies"] < suspicious["lies"] / suspicious["claims"] < bluffing["lies"] / bluffing["claims"]
    assert suspicious["challenges"] / suspicious["claims"] > bluffing["challenges"] / bluffing["claims"]
    everyone = honest + bluffing + suspicious
    assert everyone["Villain", True] and not everyone["Villain", False]
    assert everyone["Supporting Actor", False] and not everyone["Supporting Actor", True]
