"""A Director's notes, in the ways that people keep them."""

import base64
import re

import pytest
from click.testing import CliRunner

from cinecore.basics.errors import BadFile, CinecoreError
from cinecore.cli import main
from cinecore.files import Source
from cinecore.files.paths import shipped
from cinecore.games.cinemania.movies.movie import Handout, Movie, media_of
from cinecore.games.cinemania.movies.movie_files import uploaded_file
from cinecore.games.cinemania.movies.notes import read_notes
from tests.games.cinemania.notes import NOTES, movie_of, public, reading, sample
from tests.support import DATA

ISLAND = (DATA / "treasure-island.md").read_text(encoding="utf-8")
LABELS = {"scene", "scenes", "roles", "feature", "extras", "characters", "villains", "npcs", "read", "aloud", "title"}
LABELS |= {"goal", "goals", "obstacle", "obstacles", "cast", "handout", "lead", "supporting", "diff", "potential"}
LABELS |= {"genre", "short", "descriptive", "style", "page", "color", "darkred"}


def lost(text, movie):
    kept = movie.model_dump_json().lower()
    return sorted({word for word in re.findall("[a-z]{4,}", text.lower()) if word not in kept} - LABELS)


@pytest.mark.parametrize(
    ("name", "roles", "features", "extras", "scenes", "private"),
    [
        ("hound.md", 5, 4, 1, ["Baker Street", "Dinner at Baskerville Hall", "The Grimpen Mire"], "VILLAIN|sent it"),
        ("one-line-roles.md", 4, 0, 0, ["Main street", "The mine"], "ghost,|mayor"),
        ("dashes.md", 4, 1, 0, ["The airlock", "Reactor room"], "killed|meltdown|turret|4471|polite"),
        ("plain-text.md", 4, 1, 1, ["The crossing", "The lamp room"], "dead|reef|saved|mattress"),
        ("no-headings.md", 0, 0, 0, [], "sexton|reeve"),
        ("summary.md", 0, 0, 0, ["EXT. ORCHARD - DAY"], "foreman|pickers"),
        ("quotation.md", 0, 0, 0, ["The bridge"], "archer|lantern"),
        ("prep-checklist.md", 0, 2, 0, ["The far bank", "The mill"], "rope|flour"),
        ("stat-block.md", 0, 0, 0, ["The paddock", "The auction tent"], "INT"),
        ("homebrewery.md", 0, 0, 0, ["The throne room"], "pawned|style"),
        ("appendix.md", 0, 1, 0, ["The quay", "The lighthouse"], "Maps|nets"),
        ("motivations.md", 0, 0, 0, [], "Motivations|duke"),
        ("long.md", 0, 0, 0, [], "heir"),
        ("screenplay.fountain", 0, 0, 0, ["EXT. PORCH - NIGHT", "INT. KITCHEN - NIGHT"], "has the key|NELL"),
    ],
)
def test_notes_as_people_keep_them(name, roles, features, extras, scenes, private):
    movie = Movie.load(NOTES / name)
    assert [len(movie.roles), len(movie.feature_roles), len(movie.extras)] == [roles, features, extras]
    assert [scene.heading for scene in movie.scenes] == scenes
    assert not re.search(private, public(movie))
    assert lost(sample(name), movie) == []


def test_the_hound():
    movie = Movie.load(NOTES / "hound.md")
    assert [(role.kind, len(role.abilities)) for role in movie.roles] == [
        *[("leading", 4)] * 2,
        *[("supporting", count) for count in (2, 3, 2)],
    ]
    assert dict(movie.roles[1].abilities[0]) == {
        "name": "Service revolver",
        "suit": "diamonds",
        "damage": 3,
        "armor": 0,
    }
    assert (movie.extras[0].count, movie.extras[0].screen_presence, movie.feature_roles[3].screen_presence) == (3, 4, 6)
    street = movie.scenes[0]
    assert (movie.pitch, street.description[:18]) == ("", "Rain on the glass.")
    assert (street.clues, len(street.handouts)) == (["letter smells of white jasmine (6)"], 1)
    assert "- [ ] print map" in movie.notes and "**The truth:**" in movie.notes


@pytest.mark.parametrize(
    ("name", "place", "goals", "obstacles"),
    [
        ("one-line-roles.md", 0, ["find the mayor", "get a room"], ["locked hotel (4)", "a dog (3)"]),
        ("one-line-roles.md", 1, ["find the gold"], ["cave-in (6)"]),
        ("dashes.md", 1, ["stop the meltdown", "find the last crew"], ["radiation (7)", "the hidden turret (6)"]),
        ("plain-text.md", 1, ["light the lamp", "find the logbook"], ["bolted door (7)", "the keeper"]),
    ],
)
def test_goals_and_obstacles_on_one_line(name, place, goals, obstacles):
    scene = Movie.load(NOTES / name).scenes[place]
    assert (scene.goals, scene.obstacles) == (goals, obstacles)


def test_a_box_of_homebrewery_is_read_aloud_in_both_its_syntaxes():
    older = sample("homebrewery.md").replace("{{descriptive", "<div class='descriptive'>").replace("}}", "</div>", 1)
    for movie in map(movie_of, (sample("homebrewery.md"), older)):
        assert (movie.title, movie.scenes[0].description) == ("The Tin Crown", "The cushion on the throne is bare.")


def test_treasure_island():
    movie = Movie.load(DATA / "treasure-island.md")
    assert (movie.title, movie.genre) == ("Treasure Island", "Adventure")
    assert (movie.pitch[:18], movie.notes) == (
        "An innkeeper's boy",
        "> Silver must be likeable until the apple barrel.",
    )
    assert [(role.name, role.short, role.kind, len(role.abilities)) for role in movie.roles] == [
        ("Jim Hawkins", "Jim", "leading", 4),
        ("Captain Smollett", "", "leading", 3),
        ("Dr. Livesey", "", "supporting", 2),
    ]
    assert [ability.suit for ability in movie.roles[0].abilities] == ["diamonds", "clubs", "spades", "hearts"]
    silver, pew = movie.feature_roles
    assert (silver.screen_presence, silver.description, pew.name) == (5, "The best cook in Bristol.", "Blind Pew")
    assert [(one.name, one.screen_presence, one.count) for one in movie.extras] == [
        ("Mutineers", 4, 6),
        ("Revenue men", 3, 1),
    ]
    inn, deck = movie.scenes
    assert (inn.cast, inn.obstacles[1]) == (["Blind Pew", "Revenue men"], "Pew hears everything (7)")
    assert (deck.cast, deck.goals) == (["Silver", "Mutineers"], ["Stay silent in the barrel"])


def test_an_outline_of_an_earlier_release_keeps_every_word_and_shows_no_plain_paragraph():
    path = DATA / "format-2" / "treasure-island.md"
    movie = Movie.load(path)
    assert lost(path.read_text(encoding="utf-8"), movie) == []
    assert [len(movie.roles), len(movie.feature_roles), len(movie.extras), len(movie.scenes)] == [3, 2, 2, 2]
    assert not any((movie.pitch, *(one.description for one in (*movie.roles, *movie.feature_roles, *movie.scenes))))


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
    "bold labels": [(r"^(\w+|Read aloud):", r"**\1:**")],
    "bold before the colon": [(r"^(\w+|Read aloud):", r"**\1**:")],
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


def without_notes(value):
    if isinstance(value, dict):
        return {key: without_notes(one) for key, one in value.items() if key != "notes"}
    return list(map(without_notes, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("habit", HABITS)
def test_habits_change_nothing_but_how_the_notes_look(habit):
    movie = movie_of(changed(*HABITS[habit]))
    assert without_notes(movie.model_dump()) == without_notes(movie_of(ISLAND).model_dump())
    assert "spare Jim" in movie.feature_roles[0].notes and "the mutiny" in movie.scenes[1].notes


def test_everything_as_nested_lists():
    movie = movie_of(
        "# Ferry\n## Roles\n- **Purser** (lead): Counts heads.\n  - Boathook: Muscle\n  - Types: hero, veteran\n"
        "- Cook - Stirs.\n  - Ladle ♦\n## NPCs\n- Stranger (SP 6)\n## Scenes\n1. The deck: Fog.\n   - Cast: nobody\n"
        "   - Goals\n     - Row\n   - Obstacles:\n     - Rocks (5)\n2. The hold\n## Suits\n- ♦ Muscle\n- Clubs: Fate\n"
        "## Notes\nIt sinks.\n\nTwice."
    )
    purser, cook = movie.roles
    assert (purser.kind, purser.notes, purser.types) == ("leading", "Counts heads.", ["hero", "veteran"])
    assert (purser.abilities[0].suit, cook.notes, movie.trump_suits.clubs) == ("diamonds", "Stirs.", "Fate")
    assert [(one.heading, one.notes, one.goals, one.obstacles) for one in movie.scenes] == [
        ("The deck", "Fog.", ["Row"], ["Rocks (5)"]),
        ("The hold", "", [], []),
    ]
    assert (movie.feature_roles[0].screen_presence, movie.notes) == (6, "## Notes\nIt sinks.\n\nTwice.")


def test_an_outline_with_tabs_or_with_the_bullets_of_word_keeps_its_levels():
    tabs = movie_of("Canyon\nRoles\n\tCole\n\t\tGun ♦ 3\n\t\tSecret\n\t\t\tRing ♠\n\tMae\nScenes\n\tSaloon\n\t\tBomb")
    assert [(role.name, len(role.abilities)) for role in tabs.roles] == [("Cole", 1), ("Mae", 0)]
    assert [(scene.heading, scene.notes) for scene in tabs.scenes] == [("Saloon", "Bomb")]
    word = movie_of("Lodge\nNPCs\n•\tOld Tom aka the Butcher\no\tHas the knife\n•\tVasili / Strahd")
    assert [one.name for one in word.feature_roles] == ["Old Tom", "Vasili"]
    assert "Has the knife" in word.feature_roles[0].notes


def test_a_second_list_under_the_roles_is_no_list_of_roles():
    movie = movie_of("# T\n## Roles\n- Jim\n- Sue\n\nOne of them is:\n- The Killer")
    assert [role.name for role in movie.roles] == ["Jim", "Sue"]


def test_front_matter_and_a_screenplays_notes_are_private():
    assert movie_of("---\ndescription: the mayor did it\n---\n# Fen\nPitch: All is quiet.").pitch == "All is quiet."
    [scene] = reading("INT. BUS - NIGHT [[all dead]]", "bus.fountain").content.scenes
    assert (scene.heading, "all dead" in scene.notes) == ("INT. BUS - NIGHT", True)


@pytest.mark.parametrize(
    "under", ["", "## Roles\n### Jim\n- Knife ♦\n", "## Scenes\n### INT. INN\n", "## Extras\n- Men\n"]
)
@pytest.mark.parametrize(
    "secret",
    [
        "It is POISON.",
        "- Knows that the soup is POISON",
        "- Secretly likes POISON",
        "Description: Fine. Note: POISON",
        "Description: Fine (secret: POISON).",
        "Description: Fine. (note: one) Fine. (GM only: POISON)",
        "Description: Fine. // POISON",
        "Description: Fine. %%POISON%%",
        "Description: Fine. %% never closed, POISON",
        "Description: Fine. <!-- POISON -->",
        "Description: Fine. ||POISON||",
        "Description: Fine. ~~POISON~~",
        "Description: Fine. [[The soup is POISON.]]",
        "Description: Fine. [[All POISON]]",
        "Description: Fine. ||never closed, POISON",
        "Description: Fine. /* POISON */",
        "Description: Fine. <del>POISON</del>",
        "Description: Fine. #POISON",
        "Description: Fine [hint at POISON] and warm.",
        "Description: Fine. **DM only** POISON",
        "Description: Fine. Keeper's note: POISON",
        "Description: Fine. Note to self: POISON",
        "Only the cook knows:\n- Makes some strong POISON ♠",
        "- Makes some strong POISON ♠ - GM only",
        "Abilities: Stirs ♦, POISON ♠ (secret)",
        "#### GM only\nPitch: POISON",
        "> [!read-aloud] If they taste it\n> POISON",
        "**On a good roll**\n> [!read-aloud]\n> POISON",
        "Description: Fine.\nIt is POISON.",
        "Description (GM only): POISON",
        "#### Description\nIt is POISON.",
        "Read aloud:\n> Fine.\nIt is POISON.",
        "Read aloud:\nFine.\n\nIt is POISON.",
        "Read aloud:\nSecret: POISON",
        "> [!read-aloud] If they taste the POISON\n> Fine.",
        "> [!read-aloud]\n> Fine.\n> > [!gm] POISON",
        "> [!read-aloud]\n> Fine.\n> [!secret]\n> POISON",
        "Read aloud: Fine.\n\nThey look about.\n\nRead aloud: POISON",
        "If they taste the soup:\nRead aloud: POISON",
        "#### The soup\nRead aloud: POISON",
        "- Secrets:\n  - Description: POISON\n  - POISON ♠".replace("POISON ♠", "Cooks ♠"),
        "%%\nRead aloud: POISON\n%%",
        "<!--\n## Scene 9 - POISON\n-->",
        "```\nRead aloud: POISON\n```",
        "<details><summary>Spoiler</summary>\nDescription: POISON\n</details>",
        "{{descriptive\nnever closed\n\nIt is POISON.",
        "{{descriptive\nFine.\n{{note\nPOISON\n}}\n}}",
        "| Description: | POISON |\n|---|---|\n| a | b |",
    ],
)
def test_what_is_not_plainly_for_the_table_is_only_in_the_notes(under, secret):
    movie = reading(f"# Soup\n{under}\n{secret}\n").content
    assert any("POISON" in holder.notes for holder in (movie, *movie.roles, *movie.extras, *movie.scenes))
    assert movie.model_dump_json().count("POISON") == 1


@pytest.mark.parametrize(
    "marked",
    [
        "Description: Rain.",
        "**Read aloud:** *Rain.*",
        "Boxed text:\n> Rain.",
        "#### Read aloud\n\nRain.",
        "> [!read-aloud]\n> Rain.",
        "> [!read-aloud] Rain.",
        "> **Read aloud:** Rain.",
        "They come at dusk.\n\n{{descriptive\nRain.\n}}",
    ],
)
def test_text_that_says_so_itself_opens_its_scene(marked):
    assert movie_of(f"# T\n## Scene 1: The inn\n{marked}\n\nThe cook did it.").scenes[0].description == "Rain."


@pytest.mark.parametrize(
    "text",
    [
        "## Characters\n- The Murderer: Bob\n- Sue",
        "## Leads\n- The library",
        "## PCs\n## What To Prepare\nDice.",
        "## Features\n- Dim light",
        "## Crime scenes\n- The alley",
    ],
)
def test_a_section_that_might_mean_something_else_is_only_notes(text):
    assert movie_of(f"# T\n{text}") == Movie(title="T", notes=text)


def test_headings_that_are_scenes_only_by_their_rank_are_not_shown_until_they_are_picked():
    text = "# T\n## Background\nOld.\n## The mayor is the ghost\nHe waves at them.\n## The mine\nIt is very dark."
    assert [(one.heading, one.notes[:11]) for one in movie_of(text).scenes] == [
        ("Scene 1", "## The mayo"),
        ("Scene 2", "## The mine"),
    ]
    assert [one.heading for one in movie_of(text, level=2).scenes] == ["The mayor is the ghost", "The mine"]
    assert movie_of(text, level=-1).scenes == []
    numbered = text.replace("The mayor is the ghost", "1. The inn (ambush)").replace("The mine", "Room 7: The mine")
    assert [one.heading for one in movie_of(numbered).scenes] == ["The inn", "Room 7: The mine"]


def test_a_picture_is_a_handout_unless_it_is_labelled():
    text = (
        "# X\nPicture: poster.png\n## Roles\n### Jim\nPicture: jim.jpg\n## Scenes\n### Inn\n![[the inn.png|300]]\n"
        "![](https://example.com/a.png) ![](../b.png)\nHandouts:\n- The spot: You have till ten.\n"
        "- ![The map](art/old map.png)\n- A chart: ![[chart.png]]\n- Run.\n\n"
        "**Handout:** A letter\n> Dear Jim,\n> Come."
    )
    asked = []
    movie = read_notes(Source("x.md", text), lambda name: asked.append(name) or b"jpeg").content
    assert (movie.picture, movie.roles[0].picture, movie.scenes[0].picture) == ("poster.png", "jim.jpg", "")
    assert asked == ["the inn.png", "art/old map.png", "chart.png"]
    assert movie.scenes[0].handouts == [
        Handout(picture="the inn.png"),
        Handout(title="The spot", text="You have till ten."),
        Handout(title="The map", picture="art/old map.png"),
        Handout(title="A chart", picture="chart.png"),
        Handout(text="Run."),
        Handout(title="A letter", text="Dear Jim,\nCome."),
    ]


def test_a_picture_that_google_docs_put_in_the_file():
    png = base64.b64encode((shipped().parent / "docs/pictures/lobby.png").read_bytes()).decode()
    movie = movie_of(f"# X\n![][image1]\n## Roles\n- Jim\n\n[image1]: <data:image/png;base64,{png}>")
    assert media_of(movie)[movie.scenes[0].handouts[0].picture].startswith(b"\xff\xd8")
    assert len(movie.notes) < 40


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("- Hides ♠", "given above"),
        ("Kind: starring", "must be"),
        ("Picture: ../jim.png", "own folder"),
        ("Picture: jim.svg", "no JPEG"),
        ("### jim", "name is taken"),
        (f"Description: {'Long. ' * 2000}", "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_that_cannot_be_used_is_named_and_kept(line, words):
    read = reading(f"# X\n## Roles\n### Jim\n- Hides ♦\n\n{line}\n")
    [doubt] = read.doubts
    assert (doubt.line, words in str(doubt)) == (6, True), doubt
    assert line.strip() in (read.content.notes, read.content.roles[0].notes)


def test_a_note_with_no_title_is_named_after_its_file():
    read = reading("---\ntags: [rpg]\n---\n## Scenes\n### Inn\nCast: Pew", "vault/The Island.md")
    assert (read.content.title, [doubt.line for doubt in read.doubts]) == ("The Island", [5])


def test_the_notes_in_the_docs_read_with_no_warning():
    page = (shipped().parent / "docs" / "movies.md").read_text(encoding="utf-8")
    [notes] = re.findall(r"^```markdown\n(.*?)^```", page, re.S | re.M)
    [scene] = movie_of(notes).scenes
    assert (scene.description, len(scene.clues), len(scene.handouts)) == ("Fog. The engine stops.", 1, 2)


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.md", b"\n \n", "empty"),
        ("a.docx", b"PK\x03\x04", "a Word file; copy its text"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "a Word file; copy its text"),
        ("a.txt", b"%PDF-1.7\n", "a PDF; copy its text"),
        ("a.md", b"{\\rtf1 Hello}", "an RTF document"),
    ],
)
def test_what_is_no_text_is_refused_by_name_by_every_way_in(name, data, words, tmp_path):
    (tmp_path / name).write_bytes(data)
    for attempt in (lambda: uploaded_file(name, data).read(), lambda: Movie.load(tmp_path / name)):
        with pytest.raises(BadFile, match=words):
            attempt()
    assert words in CliRunner().invoke(main, ["check", str(tmp_path / name)]).output


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (sample("plain-text.md"), "a good Movie file, read as a Director's notes"),
        (
            sample("no-headings.md"),
            "a Movie file, read as a Director's notes, which cannot be played yet: it has no Roles",
        ),
        ("Canyon\nRoles\n\tCole\nScenes\n\tSaloon", "a good Movie file, read as a Director's notes"),
        ("Roles\n- Cole\nScene 1: Dinner", "a good Movie file, read as a Director's notes"),
        ("title: X\nroles: [Jim]", "a good Movie file, read as YAML"),
        ("Alien\nI, Tonya\nThe Third Man", "file, read as a spreadsheet"),
        ("Title\tYear\n\nAlien\t1979", "file, read as a spreadsheet"),
    ],
    ids=range(7),
)
def test_check_says_what_it_took_plain_text_for(text, verdict, tmp_path):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    result = CliRunner().invoke(main, ["check", str(tmp_path / "a.txt")])
    assert (result.exit_code, verdict in result.output) == (0, True), result.output


def test_a_long_book_is_saved_and_opened_again_and_a_longer_one_is_refused_at_once(tmp_path):
    scene = "## Scene {}: A cellar\n" + "The cooper has chalked a *warning* on it.\t😀\n\n" * 110
    movie = movie_of("".join(map(scene.format, range(1, 221))))
    movie.save(tmp_path / "long.yaml")
    assert (tmp_path / "long.yaml").stat().st_size > 1_000_000
    assert Movie.load(tmp_path / "long.yaml") == movie
    with pytest.raises(BadFile, match="more than 10 MB; split them"):
        reading("é" * 2_000_000)
    with pytest.raises(CinecoreError, match="could not be opened again"):
        Movie(title="X", notes="é" * 6_000_000).save(tmp_path / "longer.yaml")
