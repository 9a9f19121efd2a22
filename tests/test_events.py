"""Events as classes, as a save keeps them, and as data for a notebook."""

import re

import pytest

import cinecore
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.games import cinemania, cineplexity
from cinecore.games.cineplexity.events import CardsRead, Scored
from cinecore.media.film.drawing import draw
from cinecore.script.events import Event, read_event
from tests.boards import guest
from tests.film.stage import film_of, played
from tests.games.cinemania.stage import act, on_set
from tests.support import DATA


@pytest.mark.parametrize("name", NAMES)
def test_an_event_is_read_back_as_its_own_class_with_all_that_it_held(name):
    events = [entry.line.event for entry in played(name).script("directors").log if entry.line.event]
    assert Event not in map(type, events)
    assert [read_event(event.model_dump(mode="json"), find_game(name).events) for event in events] == events


@pytest.mark.parametrize(
    "stored",
    [
        {"what": "of_an_earlier_release", "details": {"size": 3}},
        {"what": "point", "who": [["Ana", "", "Ana", ""]], "details": {"points": "many"}},
        {"what": "point", "details": {"points": 1, "best_rival": 0, "forgotten": True}},
    ],
)
def test_an_event_that_todays_classes_do_not_know_loses_nothing(stored):
    assert read_event(stored, cineplexity.GAME.events).model_dump(mode="json") == stored


def test_cards_that_the_app_does_not_know_can_be_put_in_the_script_and_filmed():
    table = cinecore.new("cineplexity", bot_names(3), score_only=True)
    [line] = [line for line in table.save.public_lines(5) if isinstance(line.event, CardsRead)]
    table.editor.reword(line.id, "A heist, on a boat.")
    film = film_of(table)
    assert all(draw(shot.frame, film.wardrobe) for shot in film.shots if shot.caption == "A heist, on a boat.")
    assert "A heist, on a boat." in [shot.caption for shot in film.shots]


def test_the_big_screen_and_the_film_draw_one_picture():
    table = cinecore.new("cineplexity", bot_names(4), target=2)
    table.play(cineplexity.Point(to="Cy", title="Alien"))
    live = [one.text for one in guest(table).board.styled("moment")[-1].styled("text")]
    shot = next(shot for shot in film_of(table).shots if shot.line and isinstance(shot.line.event, Scored))
    assert shot.frame.words == live == ["Cy calls", "“Alien”", "1 point", "Match point"]


@pytest.mark.parametrize("save", sorted(DATA.glob("format-*/*.cinecore")), ids=lambda path: str(path.relative_to(DATA)))
def test_an_older_save_is_shown_filmed_and_tabulated(save):
    with cinecore.open(save) as table:
        film = film_of(table, "directors")
        assert all(draw(still, film.wardrobe) for shot in film.shots for still in shot.stills)
        assert guest(table).board.styled("still")
        assert len(table.events("directors")) == sum(
            bool(entry.line.event) and not entry.undone for entry in table.script("directors").log
        )


def test_events_are_rows_with_cards_totals_and_outcomes_and_go_by_todays_names():
    table = on_set()
    act(table, "Ana", "Q♦", "6♣", difficulty=7)
    table.play(cinecore.Rename(name="Ana", to="Anna"))
    events = table.events()
    [row] = events[events.what == "action"].itertuples()
    assert (row.who, row.cards, row.total, row.target, row.outcome) == ("Anna", ["Q♦", "6♣"], 9, 7, "success")
    assert 0 < row.chance < 1
    table.undo()
    table.undo()
    assert "action" not in set(table.events().what)


@pytest.mark.parametrize("name", NAMES)
def test_every_game_has_the_same_first_columns_even_before_anything_has_happened(name):
    for table in (cinecore.new(name, bot_names(4)), played(name)):
        assert {"what", "who", "whom", "outcome", "chance", "cards", "total", "target"} <= set(table.events())


def test_only_the_directors_cut_has_the_secret_events():
    table = played("hidden-roles")
    assert ("lie" in set(table.events().what), "lie" in set(table.events("directors").what)) == (False, True)
    assert not table.events().secret.any()


@pytest.mark.parametrize("name", NAMES)
def test_a_table_and_its_views_never_show_themselves_as_code(name):
    for moves in (0, 6, 25, None):
        table = played_by_bots(find_game(name), bot_names(5), 1, {}, moves)
        things = [table, table.view(), table.view("Ana"), table.view(cinecore.DIRECTOR)]
        if name == "cinemania":
            things.append(cinemania.Movie.load(DATA / "nosferatu.yaml"))
        for thing in things:
            html = re.sub("<[^>]*>", " ", thing._repr_html_())
            assert re.findall(r"\w+=\S+|[{}]|None|True", f"{thing} {html}") == []
            assert "Ana" in str(thing) or "Nosferatu" in str(thing)
