"""The user's decks and film lists, and the page that keeps them."""

import pytest
from streamlit.testing.v1 import AppTest

import cinecore
from cinecore.games.cineplexity import Deck, Point
from cinecore.games.cineplexity.rules.films import FilmList
from cinecore.games.cineplexity.screens import decks, library
from cinecore.games.cineplexity.screens.printouts import printouts
from cinecore.storage import trash
from tests.boards import Screen


def deck(name, cards=3):
    return Deck(name=name, props=[f"{number} hats" for number in range(cards)])


def sizes():
    return {deck.name: len(deck.cards) for deck in library.decks_told_apart().values()}


def titles():
    return sorted(film.title for film in library.own_films().films)


def page(part, *arguments):
    def script(part, arguments):
        from cinecore.games.cineplexity.screens import decks

        getattr(decks, part)(*arguments)

    return AppTest.from_function(script, args=(part, arguments), default_timeout=30).run()


def test_a_second_film_list_joins_the_first_and_either_can_be_removed_and_restored():
    library.keep_films("films.csv", FilmList(films=["Alien", "Up"]))
    library.keep_films("films.csv", FilmList(films=["Jaws", "Up"]))
    assert titles() == ["Alien", "Jaws", "Up"]
    page("film_list").button[-1].click().run()
    library.keep_films("Our shelf.csv.gz", FilmList(films=["Heat"]))
    assert titles() == ["Heat", "Jaws", "Up"]
    trash.restore(*trash.discarded())
    assert titles() == ["Alien", "Heat", "Jaws", "Up"]


def test_a_deck_replaces_the_users_own_of_that_name_and_can_be_removed():
    library.keep_deck(deck("Hats"))
    assert "The old one is in the trash" in library.keep_deck(deck("HATS", 4))
    assert sizes() == {"The house deck": 315, "HATS": 4}
    [remove] = [button for button in page("shelf").button if button.label.startswith("Remove")]
    remove.click().run()
    assert (sizes(), len(trash.discarded())) == ({"The house deck": 315}, 2)


def test_two_decks_of_one_name_are_told_apart():
    library.keep_deck(deck("The house deck"))
    assert sizes() == {"The house deck": 315, "The house deck (the-house-deck.yaml)": 3}
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"])
    assert [printout.title for printout in printouts(table)] == list(sizes())


@pytest.mark.parametrize(
    ("settings", "words"),
    [({}, "on the table"), ({"score_only": True}, "Nothing was dealt"), ({"target": 1}, "the rematch will be dealt")],
)
def test_new_decks_are_said_to_be_on_the_table_only_if_they_are(settings, words):
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], **settings)
    table.play(Point(to="Bo"))
    screen = Screen(table, decks.this_game)
    screen.press("Props", "Shuffle these in and deal")
    assert words in screen.board.text
    assert list(table.view().settings.leave_out) == ["props"]
