import cinecore
from cinecore.games.cinemania import Chips
from cinecore.script import figures
from tests.games.cinemania.stage import act, on_set


def test_chips_over_time_follow_a_renamed_player_and_skip_what_was_undone():
    table = on_set()
    table.play(Chips(to="Ana", white=2))
    table.play(cinecore.Rename(name="Ana", to="Anna"))
    table.play(Chips(to="Anna", white=1))
    table.undo()
    assert [row["Value"] for row in figures.over_time(table.history("white")) if row["Player"] == "Anna"] == [
        6,
        3,
        5,
        5,
    ]


def test_success_against_the_odds_and_lines_spoken():
    table = on_set()
    act(table, "Ana", "JS", "9C", difficulty=7)
    act(table, "Ana", "2S")
    table.say("Bo", "Well done, dear.")
    script = table.script()
    assert figures.against_the_odds(script, table.seats) == [
        {"Player": "Ana", "Tries": 2, "Successes": 1, "Expected": 0.4, "Luck": 0.6}
    ]
    assert figures.lines_spoken(script) == [{"Speaker": "Thomas Hutter", "Lines": 1, "Words": 3}]
    assert script.dataframe().iloc[-1]["text"] == "Well done, dear."


def test_a_renamed_player_is_one_person_and_a_namesake_another():
    table = on_set()
    act(table, "Ana", "9S")
    table.play(cinecore.Rename(name="Ana", to="Anna"))
    table.play(cinecore.Rename(name="Bo", to="Ana"))
    act(table, "Anna", "9S")
    act(table, "Ana", "2S")
    rows = figures.against_the_odds(table.script(), table.seats)
    assert {row["Player"]: (row["Tries"], row["Successes"]) for row in rows} == {"Anna": (2, 2), "Ana": (1, 0)}
