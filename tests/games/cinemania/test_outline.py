"""A Movie as a Markdown outline, in the ways that people keep one."""

import base64
import re
from random import Random

import pytest
from cinecore.games.cinemania.outline import read_outline

from cinecore.content import Source
from cinecore.content.paths import shipped
from cinecore.errors import BadFile
from cinecore.games.cinemania.movie import Handout, Movie, pictures_of
from tests.support import DATA

ISLAND = (DATA / "treasure-island.md").read_text(encoding="utf-8")


def reading(text, name="outline.md"):
    return read_outline(Source.of(name, text.encode()))


def movie_of(text):
    read = reading(text)
    assert [str(doubt) for doubt in read.doubts] == []
    return read.content


def test_treasure_island():
    movie = Movie.load(DATA / "treasure-island.md")
    assert (movie.title, movie.genre) == ("Treasure Island", "Adventure")
    assert (movie.pitch[:18], movie.notes) == ("An innkeeper's boy", "Silver must be likeable until the apple barrel.")
    assert [(role.name, role.short, role.kind, len(role.abilities)) for role in movie.roles] == [
        ("Jim Hawkins", "Jim", "leading", 4),
        ("Captain Smollett", "", "leading", 3),
        ("Dr. Livesey", "", "supporting", 2),
    ]
    assert [ability.suit for ability in movie.roles[0].abilities] == ["diamonds", "clubs", "spades", "hearts"]
    silver, pew = movie.feature_roles
    assert (silver.screen_presence, silver.description, pew.name) == (5, "The best cook in Bristol.", "Blind Pew")
    assert (silver.notes, silver.abilities[1].damage) == ("Wants the map, and will spare Jim if he can.", 2)
    assert [tuple(dict(one).values()) for one in movie.extras] == [("Mutineers", 4, 6), ("Revenue men", 3, 1)]
    inn, deck = movie.scenes
    assert (inn.cast, inn.obstacles[1]) == (["Blind Pew", "Revenue men"], "Pew hears everything (7)")
    assert (deck.cast, deck.goals) == (["Silver", "Mutineers"], ["Stay silent in the barrel"])


def changed(*pairs):
    text = ISLAND
    for pattern, new in pairs:
        text = re.sub(pattern, new, text, flags=re.M)
    return text


BARE, BULLETS, TIGHT = ("^#+ ", ""), (r"^[-*] ", "•\t"), (r"\n\n+", "\n")
HABITS = {
    "crlf": [("\n", "\r\n")],
    "one level": [("^#+", "##")],
    "deeper": [("^#", "###")],
    "no space": [("^(#+) ", r"\1")],
    "bold": [("^#+ (.*)", r"**\1**")],
    "bold in headings": [("^(#+) (.*)", r"\1 **\2** {#anchor}")],
    "underlined": [("^## (.*)", r"\1\n-----"), ("^# (.*)", r"\1\n=====")],
    "bare": [BARE],
    "pasted": [BARE, BULLETS, TIGHT],
    "tight": [TIGHT],
    "loose": [("\n", "\n\n")],
    "capitals": [("^## (.*)", lambda found: f"{found[1].upper()}:")],
    "emoji": [("^## ", "## 🎬 ")],
    "numbered": [(r"^[-*] ", "1) "), ("^### (INT|EXT)", r"### Scene 1: \1")],
    "tasks": [(r"^[-*] ", "- [ ] ")],
    "indented": [(r"^([-*] )", r"    \1")],
    "wiki links": [("Cast: Silver", "Cast: [[People/Long John Silver|Silver]]"), ("(Blind Pew)", r"[[\1]]")],
    "callouts": [("^> ", "> [!warning]-\n> ")],
    "comments": [("^> (.*)", r"%% \1 %%")],
    "html comments": [("^> (.*)", r"<!--\n\1\n-->")],
    "slashes": [("^> ", "// ")],
    "labelled notes": [("^> ", "**GM note:** ")],
    "escapes": [(r"(?<=\w )([-(])", r"\\\1"), (r"^1\.", r"1\\."), ("^>", r"\\>"), (r"(\w)$", r"\1  ")],
    "bold labels": [(r"^(\w+):", r"**\1:**")],
    "bold before the colon": [(r"^(\w+):", r"**\1**:")],
    "label headings": [(r"^(Goals|Obstacles):", r"#### \1")],
    "front matter": [(r"\A# (.*)\n\nGenre: (.*)", r"---\ntitle: \1\ngenre: \2\n---")],
    "fenced": [(r"\A", "```markdown\n"), (r"\Z", "```\n")],
    "rules": [("^## ", "---\n## ")],
    "wrapped": [
        ("map, and the", "map,\nand the"),
        ("round the dead", "round\n  the dead"),
        ("likeable ", "likeable\n"),
    ],
}


@pytest.mark.parametrize("habit", HABITS)
def test_habits_change_nothing(habit):
    assert movie_of(changed(*HABITS[habit])).model_dump() == movie_of(ISLAND).model_dump()


def test_everything_as_nested_lists():
    movie = movie_of(
        "# Ferry\n## Roles\n- **Purser** (lead): Counts heads.\n  - Boathook: Muscle\n  - Types: hero, veteran\n"
        "- Cook - Stirs.\n  - Ladle ♦\n## NPCs\n- Stranger (SP 6)\n## Scenes\n1. The deck: Fog.\n   - Cast: nobody\n"
        "   - Goals\n     - Row\n   - Obstacles:\n     - Rocks (5)\n2. The hold\n## Suits\n- ♦ Muscle\n- Clubs: Fate\n"
        "## Notes\nIt sinks.\n\nTwice."
    )
    purser, cook = movie.roles
    assert (purser.kind, purser.description, purser.types) == ("leading", "Counts heads.", ["hero", "veteran"])
    assert (purser.abilities[0].suit, cook.description, movie.trump_suits.clubs) == ("diamonds", "Stirs.", "Fate")
    assert [(one.heading, one.cast, one.goals, one.obstacles) for one in movie.scenes] == [
        ("The deck", [], ["Row"], ["Rocks (5)"]),
        ("The hold", None, [], []),
    ]
    assert (movie.feature_roles[0].screen_presence, movie.notes) == (6, "It sinks.\nTwice.")


@pytest.mark.parametrize("under", ["", "## Roles\n### Jim\n", "## Scenes\n### INT. INN\n", "## Extras\n- Men\n"])
@pytest.mark.parametrize(
    "secret",
    [
        "note: POISON",
        "NOTE:POISON",
        "Note - POISON",
        "Fine. Note: POISON",
        "Fine (secret: POISON).",
        "Fine. (note: one) Fine. (note: POISON)",
        "Fine. // POISON",
        "Fine. %%POISON%%",
        "%% never closed\n\nPOISON",
        "Fine. <!-- POISON -->",
        "Fine. ||POISON||",
        "[[The soup is POISON.]]",
        "> One\nPOISON",
        "> [!secret] POISON",
        "- note: POISON",
        "- note: one\n  - two\n  - POISON",
        "Notes: one.\n\nIt is POISON.",
        "Director's notes:\n- POISON",
        "#### Secrets\nIt is POISON.",
        "#### What is going on\nIt is POISON.",
        "If they fail: POISON.",
        "*(GM only: POISON)*",
        "<details><summary>Spoiler</summary>\nIt is POISON.\n</details>",
    ],
)
def test_what_looks_secret_goes_only_to_notes(under, secret):
    movie = reading(f"# Soup\n{under}\n{secret}\n").content
    holders = [movie, *movie.roles, *movie.scenes]
    assert any("POISON" in holder.notes for holder in holders)
    assert movie.model_dump_json().count("POISON") == 1


def test_pictures_and_handouts():
    movie = movie_of(
        "# X\n![](poster.png)\n## Roles\n### Jim\nPicture: jim.jpg\n## Scenes\n### Inn\n![[the inn.png|300]]\n"
        "Handouts:\n- The spot: You have till ten.\n- ![The map](art/old map.png)\n- A chart: ![[chart.png]]\n"
        "- Run.\n\n**A letter**\nDear Jim,\n\nCome at once.\n"
    )
    assert (movie.picture, movie.roles[0].picture, movie.scenes[0].picture) == ("poster.png", "jim.jpg", "the inn.png")
    assert movie.scenes[0].handouts == [
        Handout(title="The spot", text="You have till ten."),
        Handout(title="The map", picture="art/old map.png"),
        Handout(title="A chart", picture="chart.png"),
        Handout(text="Run."),
        Handout(title="A letter", text="Dear Jim,\nCome at once."),
    ]


def test_a_picture_that_google_docs_put_in_the_file():
    png = base64.b64encode((shipped().parent / "docs/pictures/lobby.png").read_bytes()).decode()
    movie = movie_of(f"# X\n![][image1]\n## Roles\n- Jim\n\n[image1]: <data:image/png;base64,{png}>")
    assert pictures_of(movie)[movie.picture].startswith(b"\xff\xd8")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("- Cutlass (dimonds)", "no Trump Suit"),
        ("- Cutlass ♦ ♠", "only one Trump Suit"),
        ("- Hides ♠", "given above"),
        ("Kind: starring", "must be"),
        ("Goals: Live", "has no place"),
        ("Age: 14", "no label that we know"),
        ("| a | b |", "table"),
        ("~~Old idea~~", "struck through"),
        ("![](https://example.com/jim.png)", "own folder"),
        ("![[../jim.png]]", "own folder"),
        ("![[Another page]]", "no JPEG"),
        ("### jim", "name is taken"),
        ("### Ben (4)", "no screen presence"),
        ("## Soundtrack", "no heading that we know"),
    ],
)
def test_a_line_with_no_place_is_named(line, words):
    [doubt] = reading(f"# X\n## Roles\n### Jim\n- Hides ♦\n\n{line}\n").doubts
    assert (doubt.line, words in str(doubt)) == (6, True), doubt


def test_a_note_with_no_title_is_named_after_its_file():
    read = reading("---\ntags: [rpg]\n---\n## Scenes\n### Inn\nCast: Pew", "vault/The Island.md")
    assert (read.content.title, [doubt.line for doubt in read.doubts]) == ("The Island", [2, 6])


def test_acts_numbers_and_tags_are_no_scenes():
    read = reading(
        "#rpg #oneshot\n# Moon\n## Roles\n### Count\n## Scenes\n### Act One\n#### 1. The pad\nRain.\n\n"
        "Goals:\n- Board\n\nThe Count has the key.\n#### Scene 2\nINT. ROCKET - DAY\nDust."
    )
    pad, rocket = read.content.scenes
    assert (read.content.title, read.content.roles[0].name, rocket.heading) == ("Moon", "Count", "INT. ROCKET - DAY")
    assert (pad.heading, pad.description, pad.notes) == ("The pad", "Rain.", "The Count has the key.")
    assert [doubt.line for doubt in read.doubts] == [1, 6, 13]


def test_the_outline_in_the_docs_reads_with_no_warning():
    page = (shipped().parent / "docs" / "movies.md").read_text(encoding="utf-8")
    [outline] = re.findall(r"^```markdown\n(.*?)^```", page, re.S | re.M)
    assert [len(scene.handouts) for scene in movie_of(outline).scenes] == [2]


def test_an_empty_file_is_refused():
    with pytest.raises(BadFile, match="empty"):
        reading("\n \n")


def test_shuffled_lines_never_crash_and_none_is_lost_in_silence():
    chance = Random(2)
    lines = [*ISLAND.splitlines(), *changed(BARE).splitlines(), "Handouts:", "Notes:", "Suits:", "![](a.png)", "-", "#"]
    forms = ["{}", "- {}", "   - {}", "### {}", "**{}**", "> {}", "Short: {}", "{}: so", "Cast: {}", "It is {}."]
    for _ in range(150):
        text = [chance.choice(forms).format(f"Word{n}z") if n % 2 else chance.choice(lines) for n in range(1, 25)]
        read = reading("\n".join(text))
        kept, doubted = read.content.model_dump_json(), {doubt.line for doubt in read.doubts}
        if not any("with all its lines" in str(doubt) for doubt in read.doubts):
            assert [n for n in range(1, 25, 2) if f"Word{n}z" not in kept and n not in doubted] == [], "\n".join(text)


def test_a_quotation_right_under_a_handouts_name_is_its_text_and_any_other_is_a_note():
    scene = "# T\n## Scenes\n### INT. CAR\n**Handout:** Telegram\n{}> AUNT ILL\n> TRUST NOBODY\n"
    under = reading(scene.format(""))
    assert under.content.scenes[0].handouts == [Handout(title="Telegram", text="AUNT ILL\nTRUST NOBODY")]
    assert [doubt.line for doubt in under.doubts] == [5]
    assert movie_of(scene.format("\n")).scenes[0].notes == "AUNT ILL TRUST NOBODY"


def test_a_number_before_some_extras_counts_them_and_a_lone_note_has_no_dash():
    movie = movie_of(
        "# T\n> [!secret] GM only\n> A twin.\n## Roles\n### Mina\n- **Secret:** a spy\n## Extras\n- 2 waiters (4)"
    )
    assert (movie.notes, movie.roles[0].notes) == ("GM only: A twin.", "a spy")
    assert dict(movie.extras[0]) == {"name": "Waiters", "screen_presence": 4, "count": 2}
