"""The board on which notes are marked up, and where that leaves them."""

from functools import partial

import pytest

from cinecore.files.markdown import read_blocks
from cinecore.files.paths import shipped
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie_files import movie_file_at, uploaded_file
from cinecore.games.cinemania.movies.notes.telling import words_to_tell
from cinecore.games.cinemania.screens.library import MOVIES, captions
from cinecore.games.cinemania.screens.preparing import mark_up, markups
from cinecore.games.cinemania.screens.preparing.markups import Markup, find_markup, unfinished
from tests.boards import PlainScreen
from tests.games.cinemania.notes import sample
from tests.support import DATA


def tab(markup):
    return PlainScreen(partial(mark_up.draw, markup, lambda path: None), markup.version)


def pasted(text):
    markup = Markup.of_notes(uploaded_file("Untitled.txt", text.encode()))
    return markup, tab(markup)


def mark(screen, start, kind, selected=""):
    [line] = [name for name in screen.buttons() if name.partition(": ")[2].startswith(start)][:1]
    screen.select(selected, line)
    screen.press(f"Mark as {kind}")


def preview(screen):
    return screen.board.labelled("What the table will see").text


def test_notes_with_no_title_are_given_one():
    markup, screen = pasted("## Roles\n- Knock\n\n## Scene 1\nFog.")
    screen.fill("Title of the Movie", "The Chickening")
    assert "On the posterThe Chickening" in preview(screen)
    assert markup.shelve().name == "the-chickening.yaml"


def test_front_matter_that_has_given_up_its_title_is_still_nothing_to_tell():
    markup, _ = pasted("---\ntitle: Rats\ntoc: false\n---\n## Scene 1\nFog.")
    movie = markup.movie()
    assert (movie.title, "toc: false" in movie.notes) == ("Rats", True)
    assert not any(map(words_to_tell, read_blocks(movie.notes)))


def test_a_fenced_block_can_be_handed_out_and_told_but_only_when_asked():
    markup, screen = pasted("# Riddles\n\n## Scene 1\n\n```\nWhat has keys\nand no locks?\n```\n")
    assert "keys" not in preview(screen)
    [block] = read_blocks(markup.movie().scenes[0].notes)
    assert words_to_tell(block) == "What has keys\nand no locks?"
    screen.select("", next(name for name in screen.buttons() if "What has" in name))
    screen.press("Mark as Handout")
    assert [handout.text for handout in markup.movie().scenes[0].handouts] == ["What has keys\nand no locks?"]


def test_every_block_is_there_word_for_word_beside_what_the_table_will_see():
    _, screen = pasted(sample("hound.md"))
    notes = screen.board.labelled("Your notes")
    assert "Stapleton (SP 5) - butterfly collector, too friendly. THE VILLAIN." in notes.text
    assert [box.attributes["data-marker"] for box in notes.styled("as-item")][-2:] == ["☐", "☐"]
    assert "Baker Street · Rain on the glass." in preview(screen)
    assert [words for words in ("Dartmoor", "Insufferable", "VILLAIN", "sent it") if words in preview(screen)] == []

    screen.press("Each Role's first sentence is its description")
    mark(screen, "Dartmoor", "Pitch")
    assert "Dartmoor, 1889." in preview(screen) and "Insufferable, usually right." in preview(screen)
    screen.press("Undo")
    assert "Dartmoor" not in preview(screen) and "Insufferable" in preview(screen)


def test_one_click_has_the_quotations_read_aloud_but_no_sidebar_or_later_one():
    more = "\n\n> The archer shoots.\n\n### The hut\n> #### Tactics\n> He hides.\n\n> [!gm]\n> He lies."
    markup, screen = pasted(sample("quotation.md") + more)
    screen.press("My quotations are read aloud")
    bridge, hut = markup.movie().scenes
    assert (bridge.description, hut.description) == ("A lantern swings over the gate. Somebody inside is humming.", "")
    assert "> The archer shoots." in bridge.notes
    assert screen.buttons("To tell later") == ["To tell later: The archer shoots."]


def test_some_selected_words_are_marked_and_their_paragraph_stays_whole():
    markup, screen = pasted(sample("hound.md"))
    mark(screen, "Stapleton and Beryl", "Clue", "Hugo has Stapleton's face (diff 7)")
    mark(screen, "Stapleton and Beryl", "Read aloud", "Barrymore serves.")
    mark(screen, "Rain on the glass", "Only for me", "with one boot")
    mark(screen, "Cab following", "Feature Role", "passenger")
    street, dinner, _ = markup.movie().scenes
    assert (dinner.clues, dinner.description) == (["Hugo has Stapleton's face (7)"], "Barrymore serves.")
    assert dinner.notes.startswith("Stapleton and Beryl come to dine. Barrymore serves. If they")
    assert ("one boot" in street.description, "one boot" in street.notes) == (False, True)
    assert markup.movie().feature_roles[-1].name == "passenger"


def test_a_page_with_no_headings_gets_scenes_that_give_nothing_away_and_borrowed_roles():
    markup, screen = pasted(sample("no-headings.md"))
    assert "no Roles" in screen.button("Shelve it and play").attributes["title"]
    mark(screen, "If the party", "Scene")
    screen.press("Mystery", "Shelve it and play")
    movie = Movie.load(markup.shelved)
    assert (movie.title, len(movie.roles), movie.scenes[0].heading) == ("The Bell of Harrow Fen", 5, "Scene 1")
    assert movie.scenes[0].notes.startswith("If the party") and movie.scenes[0].notes.endswith("touched.")
    assert screen.connection.tab.next_page == f"common/lobby?new=cinemania&movie={markup.shelved.name}"


def test_the_director_picks_which_headings_are_the_scenes():
    text = "# T\n## Town\n### Inn\nAle.\n### Mill\nFlour.\n## Moor\nIt is wide and wet, and it goes on for many miles."
    markup, screen = pasted(text)
    assert [scene.heading for scene in markup.movie().scenes] == ["Town", "Moor"]
    screen.press("Inn, Mill (2)")
    assert [scene.heading for scene in markup.movie().scenes] == ["Inn", "Mill"]
    screen.press("Inn, Mill (2)")
    assert markup.movie().scenes == []


def test_the_rest_of_a_list_is_marked_like_its_first_item():
    markup, screen = pasted("# T\n## Who is about\n- Ann: lies\n  - to everyone\n- Bob: steals\n- Cy\n\nA word.")
    mark(screen, "Ann", "Feature Role")
    screen.press("Mark the others")
    assert [(one.name, one.notes) for one in markup.movie().feature_roles] == [
        ("Ann", "lies\n  - to everyone"),
        ("Bob", "steals"),
        ("Cy", ""),
    ]


def test_a_scene_that_is_one_no_longer_takes_its_read_aloud_off_the_preview():
    _, screen = pasted(sample("hound.md"))
    mark(screen, "1. Baker Street", "Only for me")
    assert "Rain on the glass" not in preview(screen)


def test_marks_and_dismissed_warnings_are_the_same_in_every_tab_and_after_a_restart():
    markup, one = pasted(sample("hound.md") + "\n## Scene 4: Home\nCast: Moriarty")
    other = tab(markup)
    [warning] = one.buttons("Dismiss: ")
    mark(one, "Dartmoor", "Pitch")
    other.nodes()
    stale_undo = other.click("Undo")
    mark(one, "Cab following", "Clue")
    other.connection.answer(stale_undo)
    assert "nothing was undone" in other.connection.tab.notice
    assert one.buttons("Dismiss: ") == [warning]
    one.press(warning)

    markups._markups.clear()
    [again] = unfinished()
    assert (again.id, again.movie(), again.warnings()) == (markup.id, markup.movie(), [])
    tab(again).press("Undo", "Undo")
    assert find_markup(markup.id).movie().pitch == ""


def test_notes_are_shelved_once_and_another_tab_is_told():
    markup, one = pasted(sample("hound.md"))
    other = tab(markup)
    other.nodes()
    one.press("Put it on the shelf")
    other.connection.answer(other.click("Put it on the shelf"))
    assert (MOVIES.own_files(), unfinished()) == ([markup.shelved], [])
    assert "on the shelf now" in other.board.text


def test_an_outline_of_an_earlier_release_is_marked_up_in_four_clicks_and_left_as_it_is():
    MOVIES.own.mkdir(parents=True)
    text = (DATA / "format-2" / "treasure-island.md").read_text(encoding="utf-8")
    (path := MOVIES.own / "island.md").write_text(text, encoding="utf-8")
    markup = Markup.of_notes(movie_file_at(path))
    screen = tab(markup)
    screen.press("Each Scene's first paragraph is read aloud", "Each Role's first sentence is its description")
    mark(screen, "An innkeeper", "Pitch")
    movie, marked = Movie.load(markup.shelve()), Movie.load(DATA / "treasure-island.md")
    assert (movie.pitch, movie.roles, movie.scenes) == (marked.pitch, marked.roles, marked.scenes)
    assert path.read_text(encoding="utf-8") == text


@pytest.mark.parametrize("path", sorted(shipped("cinemania", "movies").glob("*.yaml")), ids=lambda path: path.stem)
def test_any_movie_on_the_shelf_can_be_marked_up_and_only_what_is_marked_changes(path):
    before = Movie.load(path)
    markup = Markup.of_movie(path, before)
    assert markup.movie() == before
    mark(tab(markup), before.pitch[:20], "Only for me")
    after = Movie.load(markup.shelve())
    assert markup.shelved == MOVIES.own / path.name
    assert (after.pitch, after.notes.startswith(before.pitch), after.roles) == ("", True, before.roles)
    assert [scene.clues for scene in after.scenes] == [scene.clues for scene in before.scenes]


def test_two_movies_of_one_title_are_told_apart_in_a_menu():
    paths = [MOVIES.add("Mine", Movie(title="Mine", roles=["Jim"])) for _ in range(2)]
    names = captions(MOVIES.read().good)
    assert [names[path] for path in paths] == ["Mine (1 Role) · mine.yaml", "Mine (1 Role) · mine-2.yaml"]


def test_a_movie_that_has_changed_meanwhile_is_not_written_over():
    path = MOVIES.add("Mine", Movie(title="Mine", notes="Fog."))
    markup = Markup.of_movie(path, Movie.load(path))
    mark(tab(markup), "Fog", "Pitch")
    Movie(title="Mine", notes="Rain.").save(path)
    assert (Movie.load(markup.shelve()).pitch, Movie.load(path).notes) == ("Fog.", "Rain.")
