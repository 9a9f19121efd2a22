"""The narrator: what it remembers, how much room it gives, and that anything typed sits well in a sentence."""

import re
from collections import Counter

import pytest

import cinecore
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.moves import ShortName
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games import cineplexity, studio13
from cinecore.games.cinemania import Act, Attack, Deadlock, EndMovie, Movie, NextScene, Oppose, PlayFaceDown
from cinecore.games.cinemania.rules.goals import TellGoal
from cinecore.games.cinemania.screens.on_set import whole_set as on_set_page
from cinecore.script.narrator import Beat, Memory
from cinecore.script.narrator.aims import aim_of
from cinecore.script.narrator.memory import MOST_FACTS
from cinecore.script.narrator.patterns import patterns_in
from cinecore.script.narrator.wordings import wordings
from cinecore.script.people import Person
from cinecore.script.short_names import short_name
from tests.boards import Screen
from tests.games.cinemania.stage import at_the_inn, on_set
from tests.games.studio13.stage import chronicle

A, B, C = (Person(name, name=name) for name in "ABC")
WIN, LOSE = Beat("try", A), Beat("try", A, success=False)
AT_THE_DOOR = Beat("try", A, success=False, at="Open the door")
CLAIM, CAUGHT, HONEST = Beat("claim", A, at="Thief"), Beat("answer", A, B, success=False), Beat("answer", A, B)

# Each pattern, with the least that leads up to it.
STORIES = {
    "second_failure": [AT_THE_DOOR] * 2,
    "losing_streak": [LOSE] * 3,
    "last_chip_wins": [WIN._replace(all_in=True)],
    "last_chip_lost": [LOSE._replace(all_in=True)],
    "revenge": [Beat("blow", B, A), Beat("blow", A, B)],
    "a_third_story": [CLAIM._replace(at=trade) for trade in ("Thief", "Singer", "Doctor")],
    "caught_again": [CAUGHT, CAUGHT._replace(whom=C)],
    "nemesis": [CAUGHT, CAUGHT],
    "tables_turned": [Beat("answer", B, A, success=False), CAUGHT],
    "wrong_again": [HONEST, HONEST._replace(who=C)],
    "winning_streak": [Beat("score", A)] * 3,
}


@pytest.mark.parametrize("pattern", STORIES)
def test_each_pattern_is_found_when_its_story_is_complete_and_not_before(pattern):
    facts, story = {}, STORIES[pattern]
    found = [patterns_in(beat, memory) if beat else [] for beat in story for memory in [Memory(facts, 1)]]
    assert found[-1][0] == pattern
    assert not any(pattern in earlier for earlier in found[:-1])
    allowed = {"who", "whom"} if story[-1].whom else {"who"}
    assert set(re.findall(r"\{(\w+)\}", "".join(wordings("hidden-roles")[pattern]))) <= allowed


def test_the_memory_never_grows_past_its_limit_and_a_new_reel_wipes_it():
    facts = {}
    for number in range(2 * MOST_FACTS):
        Memory(facts, 1).note("tried", str(number))
    memory = Memory(facts, 1)
    assert len(facts) == MOST_FACTS
    assert (memory.count("tried", "0"), memory.count("tried", str(2 * MOST_FACTS - 1))) == (0, 1)
    assert Memory(facts, 2).recall("tried") == []


def strike(table, by, rival):
    for move in (
        Attack(by=by, rival=rival, damage=1),
        PlayFaceDown(by=by, card="9S"),
        PlayFaceDown(by=rival, card="2S"),
    ):
        table.play(move)
    return table.latest_lines()[-1]


def test_revenge_is_told_through_a_rename_and_an_undo_takes_the_memory_back():
    table = on_set()
    strike(table, "Ana", "Bo")
    table.play(cinecore.Rename(name="Ana", to="Anna"))
    assert strike(table, "Bo", "Anna").event.details["pattern"] == "revenge"
    for _ in range(7):
        table.undo()
    assert "pattern" not in strike(table, "Bo", "Ana").event.details


def test_one_pattern_in_a_scene_is_plenty():
    def fail():
        table.play(Act(by="Ana", card="2S", doing="open the door"))
        return table.latest_lines()[-1].text.removeprefix("Ellen tries to open the door, and fails.")

    table = on_set()
    assert [fail() for _ in range(3)] == ["", " Ellen has now failed at it twice.", ""]
    table.play(NextScene())
    strike(table, "Ana", "Bo")
    assert strike(table, "Bo", "Ana").text == "Thomas hits Ellen. Ellen struck Thomas first."


@pytest.mark.parametrize(
    ("name", "others", "short"),
    [
        ("Inspector Lestrade", [], "Lestrade"),
        ("Sir Henry Baskerville", [], "Sir Henry"),
        ("Mrs Hudson", [], "Mrs Hudson"),
        ("Dr Watson", [], "Watson"),
        ("Gerald the lion", [], "Gerald"),
        ("Ellen Hutter", ["Thomas Hutter"], "Ellen"),
        *((name, [], name) for name in ("The Hound", "Joan of Arc", "Old woman", "Agent 7", "王小明", "R2 D2")),
    ],
)
def test_a_short_name_is_worked_out_only_where_that_is_plain(name, others, short):
    assert short_name(name, others) == short


def test_a_short_name_can_be_changed_and_lines_already_written_stay():
    table = on_set()
    table.say("Ana", "Before.")
    table.play(Act(by="Ana", outright="granted"))
    screen = Screen(table, on_set_page.draw)
    screen.press("Read up on Ellen Hutter")
    screen.fill("Short name of Ellen Hutter", "Nell")
    table.jot("nell: After.")
    table.play(Act(by="Ana", outright="granted"))
    told = " ".join(str(table.script()).split())
    assert "ELLEN Before. Ellen succeeds. NELL (CONT'D) After. Nell succeeds." in told
    assert table.why_not(ShortName(name="Knock", short="nell")) == '"nell" is what the script calls Ellen Hutter.'
    assert "nobody called" in table.why_not(ShortName(name="Nobody", short="No"))


def test_a_players_own_words_stay_in_their_mouth():
    table = on_set()
    table.play(Act(by="Ana", card="9S", doing="I bar the door with my shoe"))
    assert [line.on_one_row for line in table.latest_lines(count=2)] == [
        "ELLEN HUTTER: I bar the door with my shoe.",
        "It works.",
    ]
    table.undo()
    assert "shoe" not in str(table.script())


def test_someone_is_introduced_once_in_capitals_and_then_has_a_short_name():
    table = at_the_inn()
    for move in (Oppose(by="Ana", rival="Long John Silver"), Deadlock(), NextScene()):
        table.play(move)
    text = " ".join(line.text for line in table.script())
    assert [text.count(name) for name in ("JIM HAWKINS", "BLIND PEW", "LONG JOHN SILVER")] == [1, 1, 1]
    assert text.count("LONG JOHN SILVER, the best cook in Bristol.") == 1
    assert "Hawkins" not in text and "Long John" not in text and "Silver" in text


@pytest.mark.parametrize(
    ("typed", "aim"),
    [
        ("Open the sea chest.", "open the sea chest"),
        ("picks the lock", "pick the lock"),
        ("Picking the lock", "pick the lock"),
        ("Jim kicks the door down", "kick the door down"),
        ("he carries Silver", "carry Silver"),
        ("quietly open the door", "quietly open the door"),
        ("Stay silent in the barrel", "stay silent in the barrel"),
        ("vault the bar", "vault the bar"),
        ("Unseal the door", "unseal the door"),
        ("to defenestrate Pew", "defenestrate Pew"),
        ("Run", "run"),
        # The player's to say.
        ("I try to pick the lock", "I try to pick the lock."),
        ("handcuff him to myself", "I try to handcuff him to myself."),
        ("work out why they are staring at us", "I try to work out why they are staring at us."),
        ("get him to follow me", "I try to get him to follow me."),
        ("Get behind me!", "Get behind me!"),
        ("we all hide", "We all hide."),
        ("my hat flies off!", "My hat flies off!"),
        # Quoted, since none can follow "to".
        *((typed, f"“{typed}”") for typed in ("the key", "Escape route", "Light in the window", "Locked door", "Fire")),
        *((typed, f"“{typed}”") for typed in ("The guards are asleep", "picks the lock and runs")),
        *((typed, f"“{typed}”") for typed in ("Die Tür öffnen", "Открыть сундук", "宝箱を開ける", "To the lighthouse")),
        *((typed, f"“{typed}”") for typed in ("Who has the map?", "Don't wake Pew", "Guards at the gate", "{who}")),
    ],
)
def test_an_aim_follows_to_only_where_that_is_plainly_right(typed, aim):
    assert aim_of(typed, Person("Ana", "Jim Hawkins", "Ana", "Jim")).words == aim


def test_every_goal_that_we_ship_can_follow_to():
    paths = [*shipped("cinemania", "movies").glob("*.yaml"), *shipped("cinemania", "genres").glob("*.yaml")]
    goals = [goal for path in paths for scene in load(Movie, path).scenes for goal in scene.goals]
    assert len(goals) > 50
    assert [goal for goal in goals if aim_of(goal).form != "to"] == []


def test_an_ability_is_left_to_the_log():
    table = on_set()
    table.play(Act(by="Bo", ability="Fire poker", card="9S"))
    assert table.latest_lines()[-1].text == "Thomas succeeds."
    assert table.events().iloc[-1].to_json().count("Fire poker")


def test_a_name_with_an_article_or_a_stop_sits_well():
    roles = [{"name": "Jim Hawkins", "short": "The Kid"}, {"name": "Captain Smollett", "short": "Smollett Jr."}]
    table = at_the_inn(Movie(title="T", roles=roles))
    for _ in range(12):
        for by, rival in (("Ana", "Bo"), ("Bo", "Ana")):
            table.play(Oppose(by=by, rival=rival))
            table.play(Deadlock())
    table.play(Act(by="Ana", outright="granted"))
    text = "\n".join(line.text for line in table.script())
    assert "the Kid" in text and "The Kid" in text and "Jr." in text
    assert not re.search(r"[a-z,] The Kid|(^|[a-qs-z]\. )the Kid|\.\.", text, re.M)


def test_an_action_with_no_aim_is_not_said_to_be_for_a_goal():
    table = at_the_inn()
    table.play(TellGoal(goal="Get out unseen"))
    table.play(Act(by="Ana", outright="granted"))
    assert "unseen" not in table.latest_lines()[-1].text


def test_a_movie_ends_with_no_verdict():
    table = at_the_inn()
    table.play(TellGoal(goal="Get out unseen"))
    before = table.script().lines
    table.play(EndMovie())
    assert [line.text for line in table.script().lines[len(before) :]][:2] == ["FADE OUT.", "THE END"]


@pytest.mark.parametrize("name", NAMES)
def test_narration_can_be_kept_to_bare_facts_or_turned_off_and_the_game_is_the_same(name):
    game = find_game(name)
    tables = [
        played_by_bots(game, bot_names(game.usual_players), 1, {"narrator": style})
        for style in ("full", "bare facts", "off")
    ]
    full, bare, off = ([line for line in table.script() if line.kind == "action"] for table in tables)
    share = len(str([line.text for line in bare])) / len(str([line.text for line in full]))
    assert share < 0.9 if name == "hidden-roles" else share <= 1  # the others have only their memory to lose
    assert {line.event.what for line in off} <= {"description", "handout"}
    assert len({repr(table.view().players) for table in tables}) == 1
    happened = [Counter(e.line.event.what for e in table.script().log if e.line.event) for table in tables]
    assert happened[0]["ending"] == happened[2]["ending"] == 1


def test_a_heading_never_parts_a_typed_line_from_the_move_that_answers_it():
    def headings(*, talk):
        table = chronicle(studio13.Agree(who=("Ana",), what="Ana goes first"))
        if talk:
            table.say("Bo", "Shall we?")
        table.play(studio13.Agree(who=("Bo", "Cy"), what="They follow"))
        return sum(line.kind == "heading" for line in table.script())

    assert (headings(talk=False), headings(talk=True)) == (2, 1)


def test_the_talk_in_a_pause_stays_with_its_point():
    table = cinecore.new("cineplexity", bot_names(3), seed=1, pause=True)
    for _ in range(6):
        if table.view().paused:
            table.play(cineplexity.NextCard())
        table.play(cineplexity.Point(to=next(one for one in table.players if one != table.view().director)))
    table.say("Ana", "Robbery!")
    table.play(cineplexity.NextCard())
    assert [line.kind for line in table.script()][-5:-2] == ["action", "dialogue", "heading"]


def test_hidden_roles_tells_a_turn_in_few_words_and_each_lie_once():
    words = turns = 0
    for seed in range(4):
        table = played_by_bots(find_game("hidden-roles"), bot_names(5), seed, {})
        script = table.script("directors")
        words += sum(len(line.text.split()) for line in script)
        turns += table.view().turns
        lies = [entry.line for entry in script.log if entry.line.event and entry.line.event.what == "lie"]
        assert lies and all(len(line.text.split()) <= 16 for line in lies)
    assert words / turns < 32


def test_a_new_name_is_announced_once_the_script_has_used_the_old_one():
    table = cinecore.new("cineplexity", ["Anan", "Bo", "Cy"], seed=1)
    table.play(cinecore.Rename(name="Anan", to="Ana"))
    while not (view := table.view()).ending:
        table.play(cineplexity.Point(to="Cy" if view.director == "Ana" else "Ana"))
    table.play(cinecore.Rename(name="Bo", to="Beau"))  # too late for the story
    for length in ("full", "highlights"):
        [line] = [line for line in table.script(length=length) if "Anan" in line.text]
        assert re.search(r"Anan\b.*\bAna\b", line.text)
    assert not [line for line in table.script() if "Beau" in line.text]


def test_a_new_name_is_not_announced_for_someone_who_goes_by_their_role_or_is_yet_to_appear():
    for table in (on_set(), chronicle()):
        before = list(table.script())
        table.play(cinecore.Rename(name="Ana", to="Anna"))
        assert list(table.script()) == before


def test_a_renamed_players_old_name_is_still_theirs_on_the_dialogue_line():
    table = cinecore.new("cineplexity", ["Joe", "Bo", "Cy"], seed=1)
    table.jot("joe: Hello.")
    table.play(cinecore.Rename(name="Joe", to="Big Joseph"))
    table.jot("joe: Call me Joseph.")
    assert table.latest_lines()[-1].speaker == "Big Joseph"


def test_a_new_target_is_told_and_other_settings_are_not():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], seed=1)
    for changes in ({"timer": 30}, {"target": 10}, {"target": 3}):
        table.play(cinecore.ChangeSettings(changes=changes))
    [line] = [line for line in table.script() if line.event and line.event.what == "new_target"]
    assert "3" in line.text
