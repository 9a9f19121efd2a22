"""What the big screen shows, and what it says that the table is waiting for."""

from itertools import islice

import pytest

import cinecore
from cinecore.app.board.people import Waiting
from cinecore.app.server import keys, rooms, tables
from cinecore.app.server.pictures import address
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, rehearse
from cinecore.games import cineplexity, hidden_roles
from cinecore.games.cinemania.screens.on_set import whole_set
from cinecore.games.hidden_roles.art import id_back, id_card
from cinecore.media.art.cards import playing_card
from tests.boards import Screen, guest
from tests.games.cinemania import stage as cinemania
from tests.games.hidden_roles.stage import dealt, declare


def moments(table):
    return guest(table).board.styled("moment")


def words(element):
    return [one.text for one in element.styled("text")]


def pictures(element):
    return [one.attributes["src"] for one in element if one.tag == "img"]


@pytest.mark.parametrize("name", NAMES)
def test_it_always_says_what_the_table_is_waiting_for(name):
    game, names = find_game(name), bot_names(5)
    table, said = cinecore.new(name, names, seed=3), set()
    wall = guest(table)
    for move in islice(rehearse(game, names, 3, {}).moves, 120):
        table.play(move)
        [awaited] = wall.board.styled("awaited")
        said.add(awaited.text)
    assert "" not in said
    assert len(said) > 3


def test_many_long_names_are_counted():
    assert str(Waiting("to vote", ["Ana", "Bo", "Cy", "Di"])) == "Waiting for Ana, Bo, Cy and Di to vote"
    assert str(Waiting("to vote", ["A" * 30, "B" * 30, "Cy"])) == f"Waiting for {'A' * 30} and 2 others to vote"
    assert str(Waiting("to deal")) == "Waiting for the Director to deal"


def test_cards_are_turned_over_one_by_one_before_the_total_and_an_undo_takes_the_moment_away():
    table = cinemania.on_set()
    before = len(moments(table))
    cinemania.act(table, "Ana", "Q♦", "6♣", difficulty=7)
    steps = moments(table)[-1].styled("later")
    assert [pictures(step) for step in steps[:2]] == [[address(playing_card, "Q♦")], [address(playing_card, "6♣")]]
    assert words(steps[2]) == ["9", "v 7"]
    assert steps[3].text.startswith("It works.")
    times = [float(step.attributes["style"].removeprefix("--steps:")) for step in steps]
    assert times == sorted(set(times))
    table.undo()
    assert len(moments(table)) == before


def test_a_conceded_card_is_not_turned_even_if_it_was_the_one_claimed():
    table = dealt()
    claimer = next(one for one in table.view(cinecore.DIRECTOR).players if one.name == "Ana")
    action = next(name for name, rule in hidden_roles.cards.ACTIONS.items() if rule.claims == claimer.hidden_id)
    declare(table, "Ana", action, *(["Bo"] if hidden_roles.cards.ACTIONS[action].aimed else []), coins=15)
    table.play(hidden_roles.Challenge(by="Cy"))
    table.play(hidden_roles.Concede(by="Ana"))
    [answer] = [moment for moment in moments(table) if "concedes" in moment.text]
    assert address(id_back) in pictures(answer)
    assert address(id_card, claimer.hidden_id) not in pictures(answer)


def test_who_called_which_title_and_match_point():
    table = cinecore.new("cineplexity", bot_names(4), target=2)
    table.play(cineplexity.Point(to="Cy", title="Alien"))
    assert words(moments(table)[-1]) == ["Cy calls", "“Alien”", "1 point", "Match point"]


def test_a_phone_says_when_it_is_its_go():
    table = dealt()
    assert words(guest(table, "Ana").board.styled("go")[0]) == ["Your go", "to choose an action"]
    assert guest(table, "Bo").board.styled("go")[0].text == "Waiting for Ana to choose an action"


def test_codes_are_shown_only_when_asked_for_and_each_goes_when_it_is_used(data, monkeypatch):
    table = dealt(path=data / "a.cinecore")
    wall = guest(table)

    def shown():
        codes = wall.board.styled("code")
        return ["joined" if code.styled("joined") else code.attributes["aria-label"] for code in codes]

    assert shown() == []
    seats = [keys.Seat("a.cinecore", name) for name in ("Bo", "Cy")]
    monkeypatch.setattr(keys, "_heard", {})
    rooms.room_of(table).invite({seat.player: keys.token_for(seat) for seat in seats})
    assert shown() == ["Bo", "Cy"]
    assert guest(table, "Ana").board.styled("code") == []
    keys.seat_for(keys.token_for(seats[0]))
    assert shown() == ["joined", "Cy"]  # Cy's code has not moved under Bo's camera
    keys._heard.clear()  # Bo's phone has gone to sleep
    assert shown() == ["joined", "Cy"]
    monkeypatch.setattr(rooms.time, "monotonic", lambda: float("inf"))
    assert shown() == []


def test_a_phone_at_a_deleted_save_is_not_at_a_later_one_of_the_same_name():
    def friday():
        return tables.keep(cinecore.new("cinemania", ["Ana", "Bo"], name="Friday"))

    first, seat = friday(), keys.Seat("friday.cinecore", "Bo")
    keys.seat_for(keys.token_for(seat))
    assert keys.connected(seat, keys.TONIGHT)
    tables.delete(first.path)
    assert friday().path.name == seat.save
    assert not keys.connected(seat, keys.TONIGHT)


def test_an_open_question_is_what_the_table_is_waiting_for():
    table = cinemania.on_set(real_cards=True)
    Screen(table, whole_set.draw).press("Ana: no Ability", "Ana plays Q♦")
    assert guest(table).board.styled("awaited")[0].text == "Waiting for the Director: Q♦ draws a card. Which came up?"
