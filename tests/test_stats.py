import shutil

import cinecore
from cinecore.app.screens import screens
from cinecore.games.cinemania import Attack, Chips, EndMovie, NewNight, NextScene, Oppose, PayExperience, PlayFaceDown
from cinecore.script import figures
from tests.games.cinemania.stage import act, on_set
from tests.support import DATA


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
    assert figures.against_the_odds(table.save.record()) == [
        {"Player": "Ana", "Tries": 2, "Successes": 1, "Expected": 0.4, "Luck": 0.6}
    ]
    assert figures.lines_spoken(table.save.record()) == [{"Speaker": "Thomas Hutter", "Lines": 1, "Words": 3}]
    assert script.dataframe().iloc[-1]["text"] == "Well done, dear."


def test_a_renamed_player_is_one_person_and_a_namesake_another():
    table = on_set()
    act(table, "Ana", "9S")
    table.play(cinecore.Rename(name="Ana", to="Anna"))
    table.play(cinecore.Rename(name="Bo", to="Ana"))
    act(table, "Anna", "9S")
    act(table, "Ana", "2S")
    rows = figures.against_the_odds(table.save.record())
    assert {row["Player"]: (row["Tries"], row["Successes"]) for row in rows} == {"Anna": (2, 2), "Ana": (1, 0)}


def test_striking_a_line_changes_no_figure_and_leaves_it_only_in_the_directors_log():
    def all_figures():
        return [count(table.save.record()) for count in (figures.against_the_odds, figures.lines_spoken)]

    table = on_set()
    act(table, "Ana", "2S")
    table.say("Bo", "Oh dear.")
    before = all_figures()
    for line in table.latest_lines(count=2):
        table.editor.strike(line.id)
    assert all_figures() == before and all(before)
    assert "Oh dear." not in str(table.script(bloopers=True))
    assert [kind for kind in ("csv", "json") if b"Oh dear" in table.script().export(kind)] == []
    assert table.script("directors").dataframe().iloc[-1][["text", "struck"]].tolist() == ["Oh dear.", True]


def test_a_contest_has_no_odds_and_so_shows_no_luck():
    table = on_set()
    for move in (Oppose(by="Ana", rival="Bo"), PlayFaceDown(by="Ana", card="2S"), PlayFaceDown(by="Bo", card="9S")):
        table.play(move)
    assert figures.against_the_odds(table.save.record()) == []
    assert [(one.title, one.name) for one in figures.highlights(table.save.record())] == [("The most successes", "Bo")]


def test_a_renamed_speaker_is_one_person():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], score_only=True)
    table.say("Bo", "One.")
    table.play(cinecore.Rename(name="Bo", to="Beau"))
    table.say("Beau", "Two three.")
    assert figures.lines_spoken(table.save.record()) == [{"Speaker": "Beau", "Lines": 2, "Words": 3}]


def test_a_line_that_is_given_to_any_earlier_name_is_the_renamed_players():
    table = cinecore.new("studio13", ["Ana", "Bo", "Cy"])
    for old, new in (("Ana", "Anna"), ("Anna", "Annie"), ("Annie", "Nan")):
        table.say(old, "Hello.")
        table.play(cinecore.Rename(name=old, to=new))
    for old in ("Ana", "anna", "Annie"):
        table.editor.reword(table.say("Bo", "Mine."), "Mine.", speaker=old)
        assert table.latest_lines()[-1].speaker == "Nan"
    assert figures.lines_spoken(table.save.record()) == [{"Speaker": "Nan", "Lines": 6, "Words": 6}]


def test_a_player_of_a_format_1_save_is_one_speaker_after_a_new_name(tmp_path):
    with cinecore.open(shutil.copy(DATA / "format-1" / "cineplexity.cinecore", tmp_path)) as table:
        spoken = {row["Speaker"]: row["Lines"] for row in figures.lines_spoken(table.save.record())}
        name = next(name for name in table.players if name in spoken)
        table.play(cinecore.Rename(name=name, to="Zed"))
        table.say("Zed", "Still me.")
        after = {row["Speaker"]: row["Lines"] for row in figures.lines_spoken(table.save.record())}
    assert (after["Zed"], name in after) == (spoken[name] + 1, False)


def test_a_night_is_told_by_its_players_and_not_by_the_directors_characters():
    table = on_set()
    act(table, "Ana", "JS", "9C", difficulty=7, doing="bar the door")
    act(table, "Count Orlok", "JS", "9C", difficulty=9)
    for move in (
        Attack(by="Bo", rival="Cy", damage=6),
        PlayFaceDown(by="Bo", card="9S"),
        PlayFaceDown(by="Cy", card="2S"),
    ):
        table.play(move)
    for move in (NextScene(heading="The dawn"), EndMovie(), PayExperience(), NewNight()):
        table.play(move)
    night = table.save.record().latest_night()
    [shot] = [one for one in figures.highlights(night) if one.title == "The longest shot"]
    assert shot.name == "Ana" and shot.words.startswith("It had a 39% chance.") and "bar the door" in shot.words
    assert "The most successes" not in [one.title for one in figures.highlights(night)]  # Ana and Bo have one each
    assert "Count Orlok" not in [row["Player"] for row in figures.against_the_odds(night)]
    cast, scenes = screens("cinemania").figures(night).values()
    assert [list(row.values()) for row in cast] == [
        ["Ana", "Ellen Hutter", "1 of 1", 0, 0, 0, "lived"],
        ["Bo", "Thomas Hutter", "1 of 1", 1, 0, 0, "lived"],
        ["Cy", "Knock", "0 of 1", 0, 6, 0, "died"],
    ]
    assert [row["Successes"] for row in scenes] == ["2 of 3", "0 of 0"]
    standing = screens("cinemania").standing(table.view(), "Ana")
    assert standing == "Ellen Hutter, played adequately; earned 3 chips, and has 7 banked"
