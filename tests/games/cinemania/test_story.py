"""Running the story: who is in a Scene, its goals and obstacles, the Movie's notes, and handouts."""

import io

import pytest
from PIL import Image

import cinecore
from cinecore import DIRECTOR
from cinecore.games.cinemania import Act, Chips, EndMovie, Movie, NextScene, Oppose, Pass, StartFight
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules.entrances import Enter, Exit
from cinecore.games.cinemania.rules.goals import MeetGoal, RewardGoal, TellGoal
from cinecore.games.cinemania.rules.handouts import ShowHandout
from cinecore.games.cinemania.screens.on_set.whole_set import draw
from cinecore.games.cinemania.truths import reveal, untold
from cinecore.script.export import FORMATS
from tests.boards import Screen, guest
from tests.games.cinemania.stage import actor, at_the_inn, on_set
from tests.support import DATA, refused, state_of

SILVER, CHEST, PEW = "Long John Silver", "Open the sea chest", "Pew hears everything"


def here(table):
    view = table.view(DIRECTOR)
    return [one.name for one in (*view.features_here, *view.extras_here)]


def seen_by_the_table(table):
    screens = [str(guest(table, name).nodes()) for name in (None, *table.players)]
    views = [table.view(name).model_dump_json() for name in (None, *table.players)]
    return "\n".join([*screens, *views, table.script(bloopers=True).export("json").decode()])


def changed(**scene):
    movie = Movie.load(DATA / "treasure-island.md").model_dump()
    movie["scenes"][0] |= scene
    return Movie(**movie)


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Pew hears everything (7)", (PEW, 7)),
        ("Pew hears everything [12].", (PEW, 12)),
        ("Pew hears everything (difficulty 7)", (PEW, 7)),
        ("Guards (2) at the gate", ("Guards (2) at the gate", None)),
        ("The wreck (1759)", ("The wreck (1759)", None)),
        ("(7)", ("(7)", None)),
    ],
)
def test_a_number_in_brackets_at_its_end_is_an_obstacles_difficulty(line, read):
    assert read_rated(line) == read


def test_only_the_scenes_cast_is_seated_and_the_table_knows_of_nobody_else():
    table = at_the_inn()
    assert here(table) == ["Blind Pew", "Revenue men"]
    assert "Silver" not in seen_by_the_table(table) and "Mutineers" not in seen_by_the_table(table)
    assert "Blind Pew" in guest(table).board.text
    table.play(NextScene())
    assert here(table) == [SILVER, "Mutineers"]


def test_a_scene_with_no_cast_has_everyone_and_the_big_screen_still_keeps_the_villain_back():
    table = on_set()
    assert {"Count Orlok", "Plague rats"} <= set(here(table))
    assert not guest(table).board.styled("cast")[0].text.count("Orlok")


def test_a_cast_that_names_an_actors_role_does_not_seat_a_namesake():
    movie = changed(cast=["Jim"]).model_dump()
    movie["feature_roles"].append({"name": "Jim's mother"})
    assert here(at_the_inn(Movie(**movie))) == []


def test_someone_enters_with_a_click_and_the_script_tells_of_it():
    table = at_the_inn()
    Screen(table, draw).press(f"Enter {SILVER}", "Exit Blind Pew")
    assert here(table) == [SILVER, "Revenue men"]
    assert [(line.event.what, line.event.who[0].cue) for line in table.latest_lines(count=2)] == [
        ("entrance", SILVER),
        ("exit", "Blind Pew"),
    ]
    refused(table, Enter(name=SILVER), "is in the Scene")
    refused(table, Enter(name="Ben Gunn"), "not in this Movie")


@pytest.mark.parametrize(
    ("move", "name"),
    [
        (Oppose(by="Ana", rival=SILVER), SILVER),
        (StartFight(features=[SILVER]), SILVER),
        (Act(by="Ana", extra="Mutineers", card="9C"), "Mutineers"),
    ],
)
def test_a_move_that_needs_someone_brings_them_on(move, name):
    table = at_the_inn(real_cards=True)
    table.play(move)
    assert name in here(table)
    assert name in guest(table).board.text or name in table.view().progress.entered


def test_whoever_leaves_the_scene_leaves_the_fight_and_the_dead_do_not_come_back():
    table = at_the_inn(changed(cast=["Silver", "Revenue men"]))
    for move in (StartFight(features=[SILVER], extras={"Revenue men": 1}), Pass(), Pass(), Exit(name=SILVER)):
        table.play(move)
    assert (table.view().turn_order, table.view().up) == (["Ana", "Bo", "Revenue men"], "Revenue men")
    table.play(Chips(to=SILVER, red=10))
    table.play(NextScene())
    assert here(table) == ["Mutineers"]


def test_the_narration_uses_a_short_name_after_the_entrance_and_the_dialogue_line_knows_it():
    table = at_the_inn()
    table.play(Act(by="Ana", outright="granted", doing=CHEST))
    assert "JIM HAWKINS" in str(table.script())
    assert "Jim" in table.latest_lines()[-1].text and "Hawkins" not in table.latest_lines()[-1].text
    table.jot("silver: Evening.")
    assert table.latest_lines()[-1].speaker == SILVER


def test_an_obstacle_and_a_goal_set_one_action_and_never_the_next():
    table = at_the_inn(real_cards=True)
    screen = Screen(table, draw)
    screen.press(f"Against: {PEW}", "Bo: Seamanship", f"Try to: {CHEST}", "Ana: Dumb luck")
    assert screen.board.styled("sentence")[0].text == "Jim tries to open the sea chest · ♣ Dumb luck · against 7"
    assert CHEST in screen.board.labelled("Goals").text
    screen.press("Ana plays 9♥", "Ana: Dumb luck")
    assert table.view().result.sums == ["Jim Hawkins: 9♥ = 9 against 7: success"]
    assert screen.button(f"Against: {PEW}").text == f"✓ {PEW} · 7"
    assert screen.board.styled("sentence")[0].text == "Jim acts · ♣ Dumb luck · against 5"
    screen.press("More terms")
    screen.fill("Difficulty", 9)
    screen.press("Ana plays 2♥", "Bo: no Ability")
    assert screen.board.styled("sentence")[0].text.endswith("against 5")
    assert PEW not in seen_by_the_table(table)


def test_goals_and_obstacles_are_told_one_by_one_and_never_their_difficulty():
    table = at_the_inn()
    assert CHEST not in seen_by_the_table(table)
    Screen(table, draw).press(f"Tell the table: {CHEST}", f"Tell the table: {PEW}")
    scene = table.view("Bo").scene
    assert (scene.goals, scene.obstacles) == ([CHEST], [PEW])
    for screen in (guest(table), guest(table, "Bo")):
        assert screen.board.styled("told-aims")[0].text == f"☐ {CHEST}⚠\ufe0e {PEW}"
    assert PEW in str(table.script())
    for words in ("(7)", "Get out unseen", "dead man's neck"):
        assert words not in seen_by_the_table(table)
    table.undo()
    assert PEW not in str(table.script(bloopers=True))


def test_ticking_a_told_goal_tells_the_script_and_offers_one_chip():
    table = at_the_inn()
    table.play(TellGoal(goal=CHEST))
    table.play(Act(by="Bo", outright="bought"))
    screen = Screen(table, draw)
    screen.press(f"Tick: {CHEST}")
    assert "open the sea chest" in table.latest_lines()[-1].text
    assert [button for button in screen.buttons() if "earns" in button] == ["Bo earns the chip", "Ana earns the chip"]
    screen.press("Bo earns the chip")
    assert actor(table, "Bo").white == 3
    refused(table, RewardGoal(to="Bo"), "No goal has just been met")
    refused(table, MeetGoal(goal=CHEST), "met already")
    screen.press(f"Untick: {CHEST}")
    assert table.view().progress.met == []


def test_a_movies_notes_are_the_directors_alone_and_come_up_for_whoever_is_read_up_on():
    movie = changed(notes="The chest is a decoy.").model_dump()
    movie["roles"][0]["notes"] = "Jim is the heir."
    movie["roles"][2]["notes"] = "Livesey is a spy."
    table = at_the_inn(Movie(**movie))
    secrets = ["likeable", "spare Jim", "learn about the mutiny", "a decoy", "the heir", "a spy"]
    screen = Screen(table, draw)
    screen.press("More panels", "Panel: Cast", f"Read up on: {SILVER}")
    assert "The best cook in Bristol." in screen.board.text
    exports = [table.script("directors").export(format).decode() for format in FORMATS if format != "pdf"]
    assert "spare Jim" in screen.board.styled("page-of")[0].text
    screen.press("All the notes")
    assert all(secret in screen.board.labelled("The Movie's notes").text for secret in secrets)
    screen.press("Cover the Movie's notes")
    for text in (seen_by_the_table(table), str(screen.nodes()), *exports):
        assert [secret for secret in secrets if secret in text] == []

    screen.enter("Has the parrot.", "Add a note")
    screen.press("Show the notes")
    assert screen.board.labelled(f"Notes about {SILVER}").text == "Has the parrot."


def test_any_scene_to_come_can_be_read_and_cut_to_even_among_namesakes():
    movie = changed().model_dump()
    heading = movie["scenes"][0]["heading"]
    movie["scenes"] += [{"heading": heading, "description": words, "notes": f"{words}?"} for words in ("Cold", "Ashes")]
    table = at_the_inn(Movie(**movie))
    screen = Screen(table, draw)
    screen.press("Panel: Scenes")
    assert "Someone fancies an apple (6)" in screen.board.styled("page-of")[0].text
    screen.press(screen.buttons(f"Read: {heading}")[-1])
    assert [note.text for note in screen.board.styled("page-of")[0].styled("written")] == ["Ashes?"]
    screen.press("Cut to it")
    assert table.view().scene.description == "Ashes"
    assert [scene.description for scene in table.view(DIRECTOR).scenes_left][1:] == ["Cold"]


@pytest.fixture
def pictured(tmp_path):
    for name, colour in {"traitor.png": "red", "inn.png": "green", "pew.png": "blue", "poster.png": "black"}.items():
        Image.new("RGB", (300, 200), colour).save(tmp_path / name)
    movie = changed(picture="inn.png", handouts=["traitor.png", {"The black spot": "You have till ten."}]).model_dump()
    movie["feature_roles"][1]["picture"], movie["picture"] = "pew.png", "poster.png"
    Movie(**movie).save(tmp_path / "island.yaml")
    return at_the_inn(tmp_path / "island.yaml")


def pictures_on(screen):
    addresses = (one.attributes.get("src", "") for one in screen.board)
    return [address.split("/")[1] for address in addresses if address.startswith("stored/")]


def colour_of(table, picture, viewer=None):
    red, green, blue = Image.open(io.BytesIO(table.save.media_for(picture, viewer).data)).getpixel((9, 9))
    return "red" if red > 100 else "green" if green > 100 else "blue" if blue > 100 else "black"


def test_a_movies_pictures_are_kept_in_the_save_and_stand_for_its_backdrops_and_faces(pictured):
    assert {colour_of(pictured, picture) for picture in pictures_on(guest(pictured))} == {"green", "blue"}
    assert pictured.save.file.run("SELECT sum(length(data)) FROM state")[0][0] < 30_000


def test_a_handout_goes_to_the_big_screen_with_one_click_and_stays_on_the_phones(pictured):
    director, picture = Screen(pictured, draw), pictured.view(DIRECTOR).desk.pictures["traitor.png"]
    assert pictured.save.media_for(picture, "Ana") is None
    director.press("Show: traitor")
    assert picture in pictures_on(guest(pictured)) and picture in pictures_on(guest(pictured, "Ana"))
    assert colour_of(pictured, picture) == "red"
    assert "traitor" not in seen_by_the_table(pictured)
    director.press("Show: The black spot")
    assert "You have till ten." in guest(pictured).board.styled("handout")[0].text
    director.press("Take down: The black spot", "Show: The black spot")
    assert str(pictured.script()).count("You have till ten.") == 1
    pictured.play(Act(by="Ana", outright="granted"))
    assert guest(pictured).board.styled("handout") == []
    phone = guest(pictured, "Bo")
    phone.press("▣ The black spot")
    assert "You have till ten." in phone.board.styled("handout")[0].text


def test_a_handout_for_chosen_phones_reaches_no_other_and_an_undo_takes_it_back(pictured):
    director, picture = Screen(pictured, draw), pictured.view(DIRECTOR).desk.pictures["traitor.png"]
    director.press("Read or pass: The black spot", "Pass it to Bo", "Read or pass: traitor", "Pass it to Bo")
    phone = guest(pictured, "Bo")
    phone.press("✉ For you alone: The black spot")
    assert "You have till ten." in phone.board.text
    others = (
        str(guest(pictured, "Ana").nodes()) + str(guest(pictured).nodes()) + pictured.script().export("json").decode()
    )
    assert "black spot" not in others.lower() and picture not in others
    assert "You have till ten." not in str(pictured.script("directors"))
    assert [bool(pictured.save.media_for(picture, viewer)) for viewer in ("Bo", "Ana", None)] == [True, False, False]
    refused(pictured, ShowHandout(handout={"picture": "traitor.png"}, to=["Bo"]), "have that already")
    pictured.play(cinecore.Rename(name="Bo", to="Beau"))
    assert len(pictured.view("Beau").handouts) == 2
    pictured.undo()
    pictured.undo()
    assert pictured.save.media_for(picture, "Bo") is None


def test_a_handout_that_was_passed_is_in_the_directors_cut_only_once_it_is_ticked(pictured):
    picture = pictured.view(DIRECTOR).desk.pictures["traitor.png"]
    traitor, spot = state_of(pictured).scene.handouts
    for handout, to in ((traitor, ["Ana", "Bo"]), (spot, ["Bo"]), (spot, [])):
        pictured.play(ShowHandout(handout=handout, to=to))
    pictured.play(EndMovie())
    [truth] = [truth for truth in untold(pictured.save) if truth.was_passed]
    assert "A PICTURE" not in str(pictured.script("directors"))
    reveal(pictured.save, truth)
    [line] = [line for line in pictured.script("directors") if line.secret]
    assert line.text.splitlines() == ["INSERT - A PICTURE", "Passed to Jim and Smollett alone."]
    assert [one.hash for one in line.attachments] == [picture]
    reveal(pictured.save, truth, shown=False)
    assert not pictured.save.has_secrets()


def test_a_handout_whose_picture_is_missing_is_shown_as_a_card_with_its_title():
    table = at_the_inn(changed(handouts=[{"title": "The map", "picture": "lost.png"}]))
    Screen(table, draw).press("Show: The map")
    assert guest(table).board.styled("handout")[0].text == "THE MAP\n\nIts picture is missing."


def test_a_fight_starts_against_the_scenes_cast_and_a_blow_out_of_turn_is_refused():
    table = at_the_inn(real_cards=True)
    screen = Screen(table, draw)
    screen.press("Panel: Fight", "Start the fight", "Bo: Cutlass")
    assert table.view().turn_order == ["Ana", "Bo", "Blind Pew", "Revenue men"]
    screen.press("Against: Revenue men (3)")
    assert screen.button("Bo plays 9♠").attributes["title"] == "It is Ana's go."


def test_an_obstacle_that_the_table_was_not_told_is_not_narrated():
    table = at_the_inn()
    table.play(Act(by="Ana", outright="granted", obstacle=f"{PEW} (7)"))
    assert table.script("directors").lines[-1].text == "Jim succeeds."
    assert PEW not in seen_by_the_table(table)
