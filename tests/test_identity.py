"""A save, a line and a move are each known by what they are, and never by what they are called."""

import shutil

import pytest

import cinecore
from cinecore.app.server import keys, tables
from cinecore.games import cinemania, hidden_roles
from cinecore.games.cinemania import Chips
from cinecore.script.events import Entrance
from tests.games.cinemania.stage import act, actor, on_set
from tests.games.hidden_roles.stage import act as take_a_turn
from tests.games.hidden_roles.stage import dealt
from tests.support import refused, rigged, state_of


def test_a_lines_id_reaches_the_script_and_is_never_given_again():
    table = on_set()
    inserted = table.editor.insert(0, "A false start.")
    table.editor.undo()
    said = table.say("Ana", "Hello.")
    assert said != inserted
    assert table.script().lines[-1].id == table.latest_lines()[-1].id == table.editor.lines()[-1].number == said
    with pytest.raises(cinecore.Refused, match="no longer in the script"):
        table.editor.strike(inserted)


def test_no_gap_between_ids_shows_where_a_secret_was_written():
    table = dealt()
    take_a_turn(table, "Bo", "business")  # a lie
    assert any(line.event.what == "lie" for line in table.script("directors"))
    ids = [entry.id for entry in table.script().log]
    assert ids == list(range(1, len(ids) + 1))


def test_an_event_says_who_did_what_to_whom_and_how_it_came_out():
    table = on_set()
    table.play(cinecore.Rename(name="Ana", to="Anna"))
    act(table, "Anna", "JS", "9C", extra="Plague rats", doing="clear the hold")
    event = table.latest_lines()[-1].event
    assert (event.what, event.outcome, event.weight) == ("action", "success", 1)
    assert (event.who, event.whom) == (
        (("Ana", "Ellen Hutter", "Anna", "Ellen"),),
        (("", "Plague rats", "Plague rats", "The plague rats"),),
    )
    assert event.details == {
        "doing": "clear the hold",
        "cards": ("J♠", "9♣"),
        "total": 10,
        "target": 3,
        "several": True,
    }


def test_a_line_given_to_another_speaker_is_theirs_in_its_event_too():
    table = on_set()
    number = table.say("Ana", "Hello.")
    table.editor.reword(number, "Hello.", speaker="bo")
    assert table.latest_lines()[-1].event.who[0][:2] == ("Bo", "Thomas Hutter")
    table.editor.reword(number, "A door shuts.", speaker="")
    assert table.latest_lines()[-1].event is None


def test_the_chance_in_a_public_event_tells_nothing_of_the_hand():
    chances = set()
    for rest in (["2♣", "3♣"], ["9♣", "10♣"]):
        table = on_set(real_cards=False)
        with rigged(table) as state:
            state.holder("Ana").hand = ["J♠", *rest]
        table.play(cinemania.Act(by="Ana", card="JS", difficulty=7))
        chances.add(table.latest_lines()[-1].event.chance)
    assert chances == {round(20 / 51, 3)}


def test_a_new_save_of_the_same_name_is_not_mistaken_for_the_old_one(data):
    path = data / "friday.cinecore"
    old = on_set(path=path)
    token = keys.token_for(keys.Seat(path.name, "Ana"))
    path.unlink()
    on_set(path=path).close()
    before = path.read_bytes()
    with pytest.raises(cinecore.CinecoreError, match="Another save has taken the place of friday"):
        old.play(Chips(to="Ana", white=1))
    with pytest.raises(cinecore.CinecoreError, match="no longer here"):
        tables.find(tables.reference(old))
    assert (tables.find(path.name).id != old.id, keys.seat_for(token), path.read_bytes()) == (True, None, before)
    assert keys.token_for(keys.Seat(path.name, "Ana")) != token


@pytest.mark.parametrize("put", [shutil.copyfile, shutil.move])
def test_a_copy_put_in_a_saves_place_is_played_on_even_at_the_same_revision(tmp_path, put):
    path, copy = tmp_path / "friday.cinecore", tmp_path / "copy.cinecore"
    with on_set(path=path) as table:
        shutil.copyfile(path, copy)
        table.play(Chips(to="Ana", white=1))
        with cinecore.open(copy) as other:
            other.play(Chips(to="Bo", white=2))
        put(copy, path)
        table.play(Chips(to="Cy", white=3))
    with cinecore.open(path) as table:
        assert [actor(table, name).white for name in table.players] == [3, 5, 6]


def test_another_games_move_is_refused_and_a_programs_own_is_played():
    class OwnJoin(hidden_roles.Join):
        pass

    class Tip(cinecore.Move):
        def apply(self, state, take):
            state.player("Ana").white += 1

        label = "A tip"

    table = on_set()
    for move in (hidden_roles.Join(name="Di"), OwnJoin(name="Di")):
        refused(table, move, "not a move of Cinemania!")
    table.play(Tip())
    assert (table.next_undo, actor(table, "Ana").white) == ("A tip", 4)


def test_a_move_that_only_writes_cannot_change_the_live_state():
    class Meddling(cinecore.Move):
        script_only = True

        def check(self, state):
            state.night += 1

        def apply(self, state, take):
            state.player("Ana").white = 0
            state.movie.roles.clear()
            take.report(Entrance(), "Ana")

    table = on_set()
    before = state_of(table).model_dump()
    table.play(Meddling())
    assert state_of(table).model_dump() == before
    assert table.latest_lines()[-1].text == "Enter Ellen."
