"""The narrator: what it remembers, how much room it gives, and that anything typed sits well in a sentence."""

import re
from collections import Counter

import pytest

import cinecore
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games import cineplexity, studio13
from cinecore.games.cinemania import Act, Attack, Chips, Deadlock, EndMovie, Movie, NextScene, Oppose, PlayFaceDown
from cinecore.games.cinemania.rules.genre_colour import colours
from cinecore.games.cinemania.rules.goals import MeetGoal, TellGoal
from cinecore.script.events import kinds_in
from cinecore.script.narrator import Beat, Memory
from cinecore.script.narrator.aims import aim_of
from cinecore.script.narrator.memory import MOST_FACTS
from cinecore.script.narrator.patterns import patterns_in
from cinecore.script.narrator.wordings import WordingsFile
from cinecore.script.people import Person
from tests.games.cinemania.stage import at_the_inn, on_set
from tests.games.studio13.stage import chronicle
from tests.support import DATA

A, B, C, D = (Person(name, name=name) for name in "ABCD")
WIN, LOSE = Beat("try", A), Beat("try", A, success=False)
AT_THE_DOOR = Beat("try", A, success=False, at="Open the door")
CLAIM, CAUGHT, HONEST = Beat("claim", A, at="Thief"), Beat("answer", A, B, success=False), Beat("answer", A, B)
WAIT = [None] * 60

# Each pattern, with the least that leads up to it.
STORIES = {
    "second_failure": [AT_THE_DOOR] * 2,
    "failure_upon_failure": [AT_THE_DOOR] * 3,
    "at_last": [AT_THE_DOOR, Beat("try", A, at="open the DOOR")],
    "where_another_failed": [AT_THE_DOOR, Beat("try", B, at="Open the door")],
    "last_chip_wins": [WIN._replace(all_in=True)],
    "last_chip_lost": [LOSE._replace(all_in=True)],
    "long_shot": [WIN._replace(chance=0.2)],
    "sure_thing": [LOSE._replace(chance=0.9)],
    "winning_streak": [WIN] * 3,
    "losing_streak": [LOSE] * 3,
    "luck_turns": [LOSE] * 3 + [WIN],
    "luck_runs_out": [WIN] * 3 + [LOSE],
    "the_silent_one": [WIN._replace(silent=True)],
    "the_quiet_one": [*WAIT, Beat("blow", A, B)],
    "revenge": [Beat("blow", B, A), Beat("blow", A, B)],
    "feud": [Beat("blow", A, B), Beat("blow", B, A), Beat("blow", A, B)],
    "same_victim": [Beat("blow", A, B)] * 2,
    "everyones_target": [Beat("blow", one, D) for one in (A, B, C)],
    "foiled_again": [Beat("blow", A, B, success=False)] * 2,
    "ingratitude": [Beat("rescue", B, A), Beat("blow", A, B)],
    "change_of_heart": [Beat("blow", A, B), Beat("rescue", A, B)],
    "back_with_a_vengeance": [Beat("return", A), Beat("blow", A, B)],
    "a_third_story": [CLAIM._replace(at=trade) for trade in ("Thief", "Singer", "Doctor")],
    "all_in": [CLAIM._replace(all_in=True)],
    "caught_at_last": [CLAIM, CLAIM, CLAIM, CAUGHT],
    "caught_again": [CAUGHT, CAUGHT._replace(whom=C)],
    "nemesis": [CAUGHT, CAUGHT],
    "tables_turned": [Beat("answer", B, A, success=False), CAUGHT],
    "wrong_again": [HONEST, HONEST._replace(who=C)],
    "honest_for_once": [CAUGHT, HONEST],
    "from_behind": [Beat("score", A, lead=-3), Beat("score", A, lead=0)],
    "drought_ends": [Beat("score", A), *WAIT, Beat("score", A)],
    "first_to_fall": [Beat("fall", A)],
    "down_again": [Beat("fall", A)] * 2,
    "hard_to_kill": [Beat("return", A)] * 2,
}
SHARED = load(WordingsFile, shipped("narration.yaml")).narration


@pytest.mark.parametrize("pattern", [key for key in SHARED if key not in kinds_in("no game")])
def test_each_pattern_is_found_when_its_story_is_complete_and_not_before(pattern):
    facts, story = {}, STORIES[pattern]
    found = [patterns_in(beat, memory) if beat else [] for beat in story for memory in [Memory(facts, 1)]]
    assert found[-1][0] == pattern
    assert not any(pattern in earlier for earlier in found[:-1])
    allowed = {"who", "whom"} if story[-1].whom else {"who"}
    assert set(re.findall(r"\{(\w+)\}", "".join(SHARED[pattern]))) <= allowed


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


def test_the_one_who_has_said_nothing_is_noticed_only_among_talkers():
    table = on_set()
    for name in ("Ana", "Bo", "Count Orlok"):
        table.say(name, "Well?")
    table.play(Act(by="Ana", outright="granted"))
    table.play(Act(by="Cy", outright="granted"))
    assert [line.event.details.get("pattern") for line in table.latest_lines(count=2)] == [None, "the_silent_one"]


def test_someone_is_introduced_once_in_capitals_and_then_has_a_short_name():
    table = at_the_inn()
    for move in (Oppose(by="Ana", rival="Long John Silver"), Deadlock(), NextScene()):
        table.play(move)
    text = " ".join(line.text for line in table.script())
    assert [text.count(name) for name in ("JIM HAWKINS", "BLIND PEW", "LONG JOHN SILVER")] == [1, 1, 1]
    assert text.count("The best cook in Bristol.") == 1
    assert "Hawkins" not in text and "Long John" not in text and "Silver" in text


@pytest.mark.parametrize(
    ("typed", "aim"),
    [
        ("Open the sea chest.", "open the sea chest"),
        ("picks the lock", "pick the lock"),
        ("Picking the lock", "pick the lock"),
        ("I try to pick the lock", "pick the lock"),
        ("Jim kicks the door down", "kick the door down"),
        ("he carries Silver", "carry Silver"),
        ("quietly open the door", "quietly open the door"),
        ("Stay silent in the barrel", "stay silent in the barrel"),
        ("vault the bar", "vault the bar"),
        ("Unseal the door", "unseal the door"),
        ("to defenestrate Pew", "defenestrate Pew"),
        ("Run", "run"),
        # Quoted, since none can follow "to".
        *((typed, f"“{typed}”") for typed in ("the key", "Escape route", "Light in the window", "Locked door", "Fire")),
        *((typed, f"“{typed}”") for typed in ("The guards are asleep", "pick my lock", "picks the lock and runs")),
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


@pytest.mark.parametrize(
    ("ability", "told"),
    [
        ("Hears everything", "“Hears everything”"),
        ("Needs no air", "“Needs no air”"),
        ("Shows kindness", "“Shows kindness”"),
        ("Brave", "“Brave”"),
        ("The dog bites", "“The dog bites”"),
        ("Ловкость", "“Ловкость”"),
        ("A steel casing", "a steel casing"),
        ("The keys of the city", "the keys of the city"),
        ("Seamanship", "seamanship"),
        ("Temporal physics", "temporal physics"),
    ],
)
def test_an_ability_is_quoted_unless_it_plainly_names_a_thing(ability, told):
    movie = Movie(
        title="T", roles=[{"name": name, "abilities": [ability]} for name in ("Jim Hawkins", "Captain Smollett")]
    )
    table = at_the_inn(movie)
    for doing in ("", "the key", "get out") * 4:
        table.play(Act(by="Ana", ability=ability, doing=doing, outright="granted"))
    text = " ".join(line.text for line in table.script())
    assert set(re.findall(f"“?{ability}”?", text, re.I)) == {told}


def test_a_name_with_an_article_or_a_stop_sits_well():
    roles = [{"name": "Jim Hawkins", "short": "The Kid"}, {"name": "Captain Smollett", "short": "Smollett Jr."}]
    table = at_the_inn(Movie(title="T", roles=roles))
    for _ in range(12):
        for by, rival in (("Ana", "Bo"), ("Bo", "Ana")):
            table.play(Oppose(by=by, rival=rival))
            table.play(Deadlock())
    text = "\n".join(line.text for line in table.script())
    assert "the Kid" in text and "The Kid" in text and "Jr." in text
    assert not re.search(r"[a-z,] The Kid|(^|[a-qs-z]\. )the Kid|\.\.", text, re.M)


def test_an_action_with_no_aim_is_not_said_to_be_for_a_goal():
    table = at_the_inn()
    table.play(TellGoal(goal="Get out unseen"))
    table.play(Act(by="Ana", outright="granted"))
    assert "unseen" not in table.latest_lines()[-1].text


def test_a_movie_ends_with_what_was_won_and_lost_and_who_is_left():
    table = at_the_inn()
    for move in (
        TellGoal(goal="Open the sea chest"),
        MeetGoal(goal="Open the sea chest"),
        TellGoal(goal="Get out unseen"),
        Chips(to="Bo", red=6),
        EndMovie(),
    ):
        table.play(move)
    [ending] = [line.text for line in table.script() if line.event and line.event.what == "ending"]
    order = [ending.index(words) for words in ("to open the sea chest", "to get out unseen", "Smollett", "Jim")]
    assert order == sorted(order)
    assert "barrel" not in ending


def test_a_killing_has_more_room_than_a_scratch():
    table = on_set()
    table.play(Chips(to="Bo", red=3))
    table.play(Attack(by="Ana", rival="Bo", damage=3))
    out_cold, _, dead = table.script().lines[-3:]
    assert dead.event.what == "dead" and "Ellen Hutter" in dead.text
    assert dead.text.count(". ") >= 2 and len(dead.text) > len(out_cold.text)


def test_a_genre_lends_its_colour_and_no_other_does():
    table = at_the_inn(Movie.load(DATA / "treasure-island.md").model_copy(update={"genre": "A spaghetti western"}))
    for _ in range(12):
        table.play(Act(by="Ana", card=table.view("Ana").players[0].hand[0], bonus=20, difficulty=1))
    told = str(table.script().lines)
    assert [kind for kind, own in colours().items() if own["triumph"][0] in told] == ["western"]


@pytest.mark.parametrize("name", NAMES)
def test_narration_can_be_kept_to_bare_facts_or_turned_off_and_the_game_is_the_same(name):
    game = find_game(name)
    tables = [
        played_by_bots(game, bot_names(game.usual_players), 1, {"narrator": style})
        for style in ("full", "bare facts", "off")
    ]
    full, bare, off = ([line for line in table.script() if line.kind == "action"] for table in tables)
    assert len(str([line.text for line in bare])) < 0.75 * len(str([line.text for line in full]))
    assert {line.event.what for line in off} <= {"description", "handout"}
    assert len({repr(table.view().players) for table in tables}) == 1
    happened = [Counter(e.line.event.what for e in table.script().log if e.line.event) for table in tables]
    assert happened[0]["ending"] == happened[2]["ending"] == 1


def test_a_heading_never_parts_a_typed_line_from_the_move_that_answers_it():
    def headings(*, talk):
        table = chronicle(studio13.Agree(who=("Ana",)))
        if talk:
            table.say("Bo", "Shall we?")
        table.play(studio13.Agree(who=("Bo", "Cy")))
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


def repeats(table):
    """How many of a script's sentences of four or more words come twice, names aside, and how many there are."""
    script = table.script()
    people = {one for entry in script.log if (event := entry.line.event) for one in (*event.who, *event.whom)}
    names = sorted({name for one in people for name in (one.cue, one.called, one.name) if name}, key=len, reverse=True)
    a_name = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b", re.I)
    prose = [a_name.sub("N", line.text) for line in script if line.kind in ("action", "dialogue")]
    sentences = Counter(one for text in prose for one in re.split(r"(?<=[.!?])\s+", text) if len(one.split()) >= 4)
    return sum(times for times in sentences.values() if times > 1), sentences.total()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_over_twenty_games_at_most_a_tenth_of_the_sentences_come_twice(name):
    game = find_game(name)
    counts = [repeats(played_by_bots(game, bot_names(game.usual_players + seed % 3), seed, {})) for seed in range(20)]
    twice, in_all = map(sum, zip(*counts, strict=True))
    assert in_all > 1000
    assert twice <= in_all / 10


def test_the_count_of_repeats_would_notice_them():
    twice, in_all = repeats(played_by_bots(find_game("studio13"), bot_names(6), 1, {"narrator": "bare facts"}))
    assert twice > in_all / 10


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
