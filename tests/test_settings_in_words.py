"""Whatever a table has set, the Rules page, the print-outs and the Stats say so."""

import re
from typing import Literal, get_args, get_origin

import pytest
from streamlit.testing.v1 import AppTest

import cinecore
from cinecore.app.common.rule_book import sections
from cinecore.app.screens import screens
from cinecore.basics.words import in_words
from cinecore.core.catalogue import NAMES, find_game
from cinecore.files.paths import app_folder
from cinecore.games.cinemania import Chips
from tests.games.cinemania.stage import on_set
from tests.support import refused

PLAYERS = ["Ana", "Bo", "Cy", "Di"]
SAMPLES = {
    "white_name": ["gold", "{who} *1*"],
    "red_name": ["blood"],
    "language": ["de"],
    "leave_out": [["Genre", "Props"]],
    "die": [["-", "-", "blank", "+", "+", "++"]],
    "world": ["hotel", "court"],
}


def values_of(key, field):
    """Every choice, both ends of a number's range and a number that no rule has, or else our samples."""
    if key in SAMPLES:
        return SAMPLES[key]
    if field.annotation is bool:
        return [True, False]
    if get_origin(field.annotation) is Literal:
        return get_args(field.annotation)
    assert field.annotation is int, f"{key} needs samples"
    low, high = (next(getattr(one, end) for one in field.metadata if hasattr(one, end)) for end in ("ge", "le"))
    return [low, min(37, high - 1), high]


def rules(name, **settings):
    book = " ".join(sections(name, find_game(name).settings(**settings)))
    return " ".join(re.sub(r":orange-background|(?<!\\)[][*]|\\", "", book).split())


def paper(name, **settings):
    slips = [slip for one in screens(name).printouts(cinecore.new(name, PLAYERS, **settings)) for slip in one.slips]
    return " ".join(dict.fromkeys(row for slip in slips for row in (*slip.rows, *slip.boxes)))


@pytest.mark.parametrize("name", NAMES)
def test_the_rules_state_every_value_of_every_setting_and_swap_every_sentence(name):
    game = find_game(name)
    usual = game.sentences(game.settings())
    for key, field in game.settings.model_fields.items():
        for value in values_of(key, field):
            settings, book = game.settings(**{key: value}), rules(name, **{key: value})
            assert in_words(getattr(settings, key)) in book, (key, value)
            assert (book == rules(name)) == (settings == game.settings()), (key, value)
            assert "(`" not in book.replace("(`=`)", "").replace("(`-`)", "").replace("(`+`)", "").replace("(`++`)", "")
            assert game.sentences(settings).keys() == usual.keys()
            for about, sentence in game.sentences(settings).items():
                said, default = (one.format(**dict(settings)) for one in (sentence, usual[about]))
                assert said in book and (default in said or default not in book), (key, value, about)


@pytest.mark.parametrize(
    ("name", "settings", "true", "false"),
    [
        ("cinemania", {}, "When an Extra attacks you", "hits anyone who fails"),
        ("cinemania", {"spare_chips": "lost"}, "over that limit are lost", "spare white chips are saved"),
        ("cinemania", {"chip_healing": 0}, "Only with medical aid", "by spending white chips"),
        ("hidden-roles", {"passives": False}, "nobody can block it", "a Businessman can block it"),
        ("hidden-roles", {"passives": False}, "You cannot come straight back", "you may use the Doctor's passive"),
        ("hidden-roles", {"bad_end": "at once"}, "until everyone else is out", "until every Villain is out"),
        ("hidden-roles", {"known_id": "kept"}, "becomes known is kept", "To replace a card"),
        ("studio13", {"tie_succeeds": True}, "at least as high", "A total that is higher"),
    ],
)
def test_no_other_sentence_of_the_rules_contradicts_a_setting(name, settings, true, false):
    book = rules(name, **settings)
    assert true in book and false not in book


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({}, "A challenger who was wrong pays the same penalty."),
        ({"wrong_challenger": "out"}, "A challenger who was wrong is out."),
        ({"penalty": 7}, "A claimant who concedes pays a penalty of 7,"),
        ({}, "start your turn with 20 or more coins, you must Smite"),
        ({"smite_cost": 25}, "start your turn with 25 or more coins, you must Smite"),
        ({"smite_cost": 25, "must_smite_at": 30}, "start your turn with 30 or more coins, you must Smite"),
    ],
)
def test_the_price_list_and_the_rules_say_the_same(settings, sentence):
    assert sentence in paper("hidden-roles", **settings)
    assert sentence in rules("hidden-roles", **settings)


@pytest.mark.parametrize(
    ("key", "field"), find_game("hidden-roles").settings.model_fields.items(), ids=lambda one: str(one)[:16]
)
def test_the_price_list_follows_every_value_of_every_setting(key, field):
    priced = key.endswith(("_cost", "_gain")) or key in ("income", "stock", "theft", "penalty")
    for value in values_of(key, field):
        settings, words = find_game("hidden-roles").settings(**{key: value}), paper("hidden-roles", **{key: value})
        forced = int(re.search(r"with (\d+) or more coins, you must Smite", words)[1])
        assert settings.forces_smite(forced) and not settings.forces_smite(forced - 1)
        assert not priced or re.search(rf"(pay|take|penalty of) {value}\b", words)
        assert ("wrong is out" in words) == (settings.wrong_challenger == "out")
        assert ("blocks being robbed" in words) == settings.passives
        assert ("Shown or hidden:" in words) == (settings.passives and settings.hidden_passives)


def test_nametags_have_the_tables_pools():
    table = cinecore.new("studio13", ["Ana"], determination=8, drama=0)
    assert screens("studio13").printouts(table)[0].slips[0].boxes == {"Determination": 8}


def test_renamed_chips_have_their_names_on_paper_in_the_stats_and_at_the_table(data):
    names = {"white_name": "St. Elmo", "red_name": "blood"}
    assert "St. Elmo chips Blood chips" in paper("cinemania", **names)
    with on_set(path=data / "a.cinecore", **names) as table:
        refused(table, Chips(to="Count Orlok", white=1), "hold no St. Elmo chips")
        table.play(Chips(to="Ana", red=3))
        assert table.latest_lines()[-1].note == "3 blood against Screen Presence 3"
    page = AppTest.from_file(app_folder() / "pages" / "common" / "stats.py", default_timeout=30)
    page.query_params["save"] = "a.cinecore"
    page.run()
    assert not page.exception
    shown = " ".join(str(one.proto) for kind in ("button_group", "html") for one in page.get(kind))
    assert "3 St. Elmo, 3 blood" in shown and "Blood chips" in shown and "white" not in shown.lower()


def test_a_setting_that_is_refused_is_named_as_the_settings_page_names_it():
    table = cinecore.new("cineplexity", PLAYERS)
    refused(table, cinecore.ChangeSettings(changes={"leave_out": ["zork"]}), '^"Categories left out" must be')
