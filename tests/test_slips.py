"""YAML that opens, but may not say what was meant, gets a warning. YAML that is sound gets none."""

import time

import pytest

from cinecore.basics.errors import BadFile
from cinecore.core.catalogue import kinds_of_file
from cinecore.files import Source, dump, yaml_file
from cinecore.files.check import understand
from cinecore.files.paths import shipped
from cinecore.games.cinemania import Movie
from tests.support import DATA

ROLES = "title: X\nroles:"
ROLE = f"{ROLES}\n  - name: Agent\n    "
SCENE = "title: X\nscenes:\n  - heading: INT. VAULT\n    "
DECK = "name: D\ntheme: [love, war, cheese]\n"
LONG = "Find the map that the old captain hid beneath the floor of the inn before"


def read(text):
    return understand(Source("f.yaml", text), kinds_of_file)


@pytest.mark.parametrize(
    ("name", "line", "cause", "as_before"),
    [
        ("no-dashes", 3, 'start each item with "- "', "Agent Butler"),
        ("bullets", 3, 'start each item with "- "', "• Agent • Butler"),
        ("over-indented", 4, "all indented alike", "Agent - Butler"),
        ("hash", 1, '"#B" is left out', "Murder in Room"),
        ("ampersand", 1, '"&Juliet" is left out', "returns"),
        ("money", 4, "a comma splits a number", 'Find the $1","000","000'),
        ("two-advantages", 2, "is read as one item", "Hot Agent, Personal Trainer"),
    ],
)
def test_an_everyday_slip_opens_as_it_did_with_a_warning(name, line, cause, as_before):
    reading = understand(Source.at(DATA / "everyday" / f"{name}.yaml"), kinds_of_file)
    assert {doubt.line for doubt in reading.doubts} == {line}
    assert cause in str(reading.doubts[-1])
    assert f'"{as_before}"' in reading.content.model_dump_json()


SLIPS = [
    (f"{ROLES}\n  - Agent\n    Butler", 4, "read as one"),
    (f"{ROLES}\n  -Agent\n  -Butler", 3, "read as one"),
    (f"{ROLES}\n  – Agent\n\n  – Butler", 3, "read as one"),
    (f"{ROLES}\n  1. Agent\n  2. Butler", 3, "read as one"),
    (f"{ROLES} Agent\n  Butler", 3, "read as one"),
    (f"{ROLES} |\n  Agent\n  Butler", 2, "drop the |"),
    (f"{ROLES} [Agent\n  Butler]", 3, "put a comma"),
    (f"{ROLES}\n  -Agent", 3, "with its bullet"),
    (f"{ROLES}\n  - name:Agent", 3, "a space after its colon"),
    (f"{ROLES} Agent, Butler", 2, "read as one item"),
    (f"{ROLES} Agent; Butler", 2, "read as one item"),
    (f"{ROLES} none", 2, "leave it blank"),
    (f"{ROLES} [Agent, null]", 2, "left out of the list"),
    (f"{ROLES}\n  - ~\n  - Agent", 3, "left out of the list"),
    (f"{ROLES}\n  - Agent\n  - #Hashtag", 4, "as a comment"),
    (f"{ROLES}\n  - Guard # 2", 3, "as a comment"),
    (f"{ROLES}\n  - &Co", 3, "an anchor"),
    (f"{ROLES}\n  - {{name: Agent, description: Strong, kind}}", 3, '"kind" is read as a key'),
    (f"{ROLE}  - Butler", 4, "all indented alike"),
    (f"{ROLE}description: Tall.\n      - Butler", 5, "all indented alike"),
    (f"{ROLE}description: Presses the # key", 4, "as a comment"),
    (f"{ROLE}description: #blessed", 4, "as a comment"),
    (f"{ROLE}description: He is her\n      #1 fan", 5, "as a comment"),
    (f"{ROLE}types:\n      hero\n      villain", 5, "read as one"),
    (f"{ROLE}abilities:\n      -Pistol: diamonds", 5, "with its bullet"),
    (f"{ROLE}abilities: [Pistol:diamonds]", 4, "a space after its colon"),
    (f"{ROLE}abilities: [Pistol (old, Rusty)]", 4, "a comma splits"),
    (f"{SCENE}  A dark room", 4, "a key of its own"),
    (f"{SCENE}goals:\n      Find the map.\n      Escape.", 5, "read as one"),
    (f"{SCENE}goals:\n      - {LONG}\n        - Escape", 6, "read as one"),
    (f"{SCENE}goals: [find the key, then open the door]", 4, "a comma splits"),
    (f"{SCENE}goals: [Find the key, quickly]", 4, "a comma splits"),
    (f"{SCENE}goals: Find the map, Escape the island", 4, "read as one item"),
    (f"{DECK}setting:\n  on a beach at the end of the summer\n  in a lighthouse", 4, "read as one"),
    (f"{DECK}props: a gun, a boat, a hat", 3, "read as one item"),
    ("series:\n  Cornetto: Shaun of the Dead, Hot Fuzz", 2, "read as one item"),
    ("series:\n  Dollars: [The Good, the Bad and the Ugly]", 2, "a comma splits"),
    ("flaws:\n  Shy\n  Vain", 2, "read as one"),
    ("name: Ana\nadvantages:\n  - Lucky Socks\n  - Hot Agnet", 4, 'did you mean "Hot Agent"?'),
    ("name: Ana\nflaws: [Diva, diva]", 2, "given twice"),
    ("name: Ana\nflaws: Typecasting", 2, "has no type"),
    ("name: Ana\nbank: 1.000", 2, "is read as 1;"),
    ("white_name: chip #A", 1, "as a comment"),
    ("narration:\n  entrance:\n    Here is {who}.\n    We find {who}.", 3, "read as one"),
    ("title: Café “Ü”\npitch: Café ♦ #B", 2, '"#B" is left out'),
    ("title: X\nroles:\n\t- Agent\n\t\t- Butler", 4, "read as one"),
]


@pytest.mark.parametrize(("text", "line", "cause"), SLIPS, ids=range(len(SLIPS)))
def test_a_slip_is_named_once_with_its_line(text, line, cause):
    [doubt] = read(text).doubts
    assert doubt.line == line
    assert cause in str(doubt)


SOUND = [
    "title: Nosferatu # working title\ngenre: Horror  #for now\nscene_healing: 1 #chips\nroles: [A] #one",
    'title: "Room #B" #sic\ngenre: C# noir\npitch: “Room #B”',
    "title: X\npitch: A ferry,\n  a fog\n  And one passenger\n  - the last - with no shadow.",
    "title: X\npitch: |\n  Three things:\n  - Fog\n  - Rain\nroles: #to do",
    f"{ROLE}kind: leading #or supporting\n    #description: Tall\n    types: hero, villain",
    f"{ROLE}types: [Hero, villain]\n    abilities:\n      - Pistol: diamonds #or clubs\n      - {{Luck}}",
    f"{ROLE}description: null\n    abilities: &kit [Pistol]\n  - {{name: Butler, abilities: *kit}}\n  -",
    f"{ROLES} 'Smith, the butler'",
    f"{ROLES}\n  - Smith, the butler\n  - 'null'\n  - Agent # the lead",
    f"{ROLES}\n  -name: Agent",
    f"{SCENE}goals: Find the key, then open the door\n    obstacles: The hatch is bolted, from below.",
    f"{SCENE}goals: Go to Paris, Texas\n    obstacles: Pay $1,000,000",
    f"{SCENE}goals: {LONG}\n      Silver does",
    f"{SCENE}goals:\n      - Find the map that the captain hid\n        beneath it\n      - Go to\n        Paris",
    f"{SCENE}goals: [Find the map, Escape]\n    obstacles: [guards, dogs]",
    f"{DECK}actors: [Tom Hanks, a child]\nsetting: [in 1900, 2001, after dark]",
    "die: [-2,-1,0,0,1,2] #sides\nreal_die: no #yet",
    "die: -, =, blank, blank, +, ++",
    "narration:\n  entrance: Well, Well, Here Is {who}",
    "narration:\n  exit:\n    - A door bangs somewhere behind them.\n      {who} is gone.",
    "name: Ana\nadvantages: [hot agent, {name: Ours, description: Our own.}]\nfilms: {title: A, role: B, awards: Best}",
]


@pytest.mark.parametrize("text", SOUND, ids=range(len(SOUND)))
def test_what_is_sound_gets_no_warning(text):
    assert read(text).doubts == ()


def test_no_clean_file_gets_a_warning():
    for path in (*shipped().rglob("*.yaml"), *DATA.glob("*.yaml"), *DATA.glob("format-1/*.yaml")):
        reading = understand(Source.at(path), kinds_of_file)
        assert reading.doubts == ()
        written = dump(reading.content.model_dump(mode="json"))
        assert yaml_file.read(type(reading.content), Source("f.yaml", written)).doubts == ()


def test_a_line_that_we_wrap_may_go_on_with_anything():
    goals = [f"{'x' * length} {start} Escape" for length in range(95, 112) for start in ("-", "•", "1.", "Then")]
    assert read(dump(Movie(title="X", scenes=[{"heading": "A", "goals": goals}]))).doubts == ()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            f"{ROLES}\n  - {{name: X, description: Tall, dark}}",
            '3: "dark" is read as a key; inside { }, text holding a',
        ),
        (f"{ROLES}\n  - Agent\n  -Butler\n", "4: an item of a list starts with a dash and a space"),
        (f"{ROLES}\n  * Agent\n  * Butler", "3: an item of a list starts with a dash and a space"),
        ("title: & Sons", "1: text that starts with * or & needs quotes"),
    ],
)
def test_a_slip_that_cannot_open_is_refused_with_its_likely_cause(text, fault):
    with pytest.raises(BadFile) as refused:
        read(text)
    assert str(refused.value).startswith(f"f.yaml:{fault}")


def test_a_file_full_of_slips_is_checked_quickly_and_briefly():
    text = "series:\n" + "".join(f"  Series {number}: One, Two #B\n" for number in range(20_000))
    start = time.process_time()
    doubts = read(text).doubts
    assert time.process_time() - start < 10
    assert "39,960 more warnings" in str(doubts[-1])
