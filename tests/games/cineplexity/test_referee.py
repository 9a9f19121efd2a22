import pytest
from hypothesis import given
from hypothesis import strategies as st

from cinecore.basics.errors import BadFile
from cinecore.core.catalogue import kinds_of_file
from cinecore.files import Source, load
from cinecore.files.check import understand
from cinecore.files.paths import shipped
from cinecore.games.cineplexity import Deck, same_series, same_title, warning
from cinecore.games.cineplexity.rules.cards import LEAD_INS
from cinecore.games.cineplexity.rules.films import FilmList
from cinecore.games.cineplexity.rules.series import SeriesList, shipped_series

FILMS = FilmList(films=["Jurassic Park III", "Jurassic Park", "Alien", "Alien Nation", "Ocean's Eleven", "Gorky Park"])


def pairs(text):
    return [tuple(line.strip().split(" | ")) for line in text.strip().splitlines()]


SAME = """
    The Matrix | matrix, the
    Amélie | AMELIE (2001)
    Thelma & Louise | Thelma and Louise
    Rocky II | Rocky 2
    Ocean's Eleven | Oceans 11
    The Godfather Part II | Godfather two
    Spider-Man | Spiderman
    E.T. | ET
    A.I. | AI
    One Hundred and One Dalmatians | 101 Dalmatians
    20,000 Leagues Under the Sea | Twenty Thousand Leagues Under the Sea
    Nineteen Eighty-Four | 1984
    The Third Man | The 3rd Man
    La Strada | Strada, La
    七人の侍 | 七人の侍
"""
SEQUELS = """
    Rocky II | Rocky 4
    Rocky | Rocky Balboa
    Rocky IV | Creed II
    Alien | Aliens
    Aliens | Alien³
    Toy Story 3 | Toy Story Two
    The Terminator | Terminator 2 Judgment Day
    Mad Max | Mad Max: Fury Road
    Kill Bill: Vol. 1 | Kill Bill: Vol. 2
    The Matrix | The Matrix Reloaded
    Frankenstein | Bride of Frankenstein
    Goldfinger | Skyfall
    Star Wars | The Empire Strikes Back
    Return of the Jedi | Star Wars: Episode I – The Phantom Menace
    Raiders of the Lost Ark | Indiana Jones and the Last Crusade
    Harry Potter and the Goblet of Fire | Harry Potter and the Deathly Hallows – Part 1
    Jurassic Park | Jurassic World: Fallen Kingdom
    Ocean's 11 | Ocean's Twelve
    Mission: Impossible | Mission: Impossible – Fallout
    Mission Impossible | Mission Impossible Fallout
    Top Gun | Top Gun Maverick
    Avatar | Avatar the way of water
"""
FINE = """
    Apollo 13 | Apollo 18
    Jaws | Up
    Up | Up Close and Personal
    Top Gun Maverick | Top Gun
    Kill Bill | Kill Bill: Vol. 1
    Rocky II | Rocky
    Aliens | Alien
    Skyfall | Dr. No
    Kill Bill: Vol. 2 | Kill Bill: Vol. 1
    The Empire Strikes Back | Star Wars: Episode IV – A New Hope
    The Two Towers | The Lord of the Rings: The Fellowship of the Ring
    Superman II | Superman: The Movie
    Rocky | The Rocky Horror Picture Show
    American Pie | American Beauty
    The Magnificent Ambersons | The Magnificent Seven
    The Big Red One | The Big Red
    Mission: Impossible 2 | The Mission
    The Mission | Mission: Impossible 2
    七人の侍 | 羅生門
    ? | !
"""


@pytest.mark.parametrize(("a", "b"), pairs(SAME))
def test_spelling_does_not_make_another_title(a, b):
    assert same_title(a, b)
    assert "same title" in warning(a, after=b)


@pytest.mark.parametrize(("before", "title"), pairs(SEQUELS))
def test_a_sequel_straight_after_its_series_gets_a_warning(before, title):
    assert same_series(before, title)
    assert "same series" in warning(title, after=before)


@pytest.mark.parametrize(("before", "title"), pairs(FINE))
def test_other_films_and_originals_get_none(before, title):
    assert warning(title, after=before) is None


@given(st.text(), st.text())
def test_any_text_can_be_judged(a, b):
    assert same_title(a, b) == same_title(b, a)
    assert not same_series(a, a)
    assert warning(a, after="") is None
    assert set(FILMS.complete(b)) <= set(FILMS.films)


def test_a_table_can_add_its_own_series():
    series = shipped_series().plus(SeriesList(series={"Cornetto": ["Shaun of the Dead", "Hot Fuzz"]}))
    assert warning("Hot Fuzz", after="Shaun of the Dead", series=series)
    assert not warning("Hot Fuzz", after="Shaun of the Dead")


def test_a_film_list_shows_a_title_to_be_cut_short():
    assert warning("jurassic", after="", films=FILMS) == "That looks cut short. Is it “Jurassic Park”?"
    assert [warning(title, after="", films=FILMS) for title in ("Alien", "Jurassic Park 3", "Ran")] == [None] * 3


@pytest.mark.parametrize(
    ("typed", "titles"),
    [
        ("the jur", ["Jurassic Park", "Jurassic Park III"]),
        ("park", ["Gorky Park", "Jurassic Park", "Jurassic Park III"]),
        ("oceans ele", ["Ocean's Eleven"]),
        ("oceans 11", ["Ocean's Eleven"]),
        ("", []),
    ],
)
def test_titles_complete_as_they_are_typed(typed, titles):
    assert [film.title for film in FILMS.complete(typed)] == titles


def test_what_starts_just_as_typed_comes_first_and_a_title_comes_once():
    remakes = [{"title": "Back to Back", "year": year} for year in (1989, 1996)]
    films = FilmList(films=[*remakes, "Back to the Future", "7500", "Seven Samurai"])
    assert list(map(str, films.complete("back to the"))) == ["Back to the Future", "Back to Back (1996)"]
    assert (films.cut_short("back to the").title, films.complete("seven")[0].title) == (
        "Back to the Future",
        "Seven Samurai",
    )


def test_a_film_list_reads_the_same_however_it_was_saved():
    clean = understand(Source.of("films.csv", "title,year\nAmélie,2001\n1917,\n".encode()), kinds_of_file).content
    saved = "My films;;\r\n\r\nSeen;Name;YEAR\r\nx;Amélie;25.04.2001\r\n;1917;n/a\r\n".encode("cp1252")
    assert understand(Source.of("films.csv", saved), kinds_of_file).content == clean
    assert list(map(str, clean.films)) == ["Amélie (2001)", "1917"]


def test_our_deck_has_315_different_cards_in_nine_categories():
    deck = load(Deck, shipped("cineplexity", "decks", "house.yaml"))
    assert len({card.text for card in deck.cards}) == 315
    assert [len(getattr(deck, category)) for category in LEAD_INS] == [35] * 9
    assert "a map or a compass" in deck.props


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("props: [a, b, c]\nsmells: [d]", ':2: unknown key "smells"'),
        ("name: Tiny\nprops: [a, b]", ":1: a deck needs at least 3 cards, not 2"),
        ("props:\n- a\n- b\n- A", ':4: the card "A" appears twice'),
    ],
)
def test_a_bad_deck_is_refused_with_its_line(text, fault):
    with pytest.raises(BadFile, match=fault):
        understand(Source("deck.yaml", text), kinds_of_file)
