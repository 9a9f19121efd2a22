"""Bots among people, and a host who plays."""

import pytest

import cinecore
from cinecore import DIRECTOR, ChangeSettings
from cinecore.app.common import premiere, script_room
from cinecore.app.server import bot_pace
from cinecore.games import hidden_roles as h
from cinecore.games.hidden_roles.screens import host
from cinecore.script.export import FORMATS
from tests.boards import Screen, guest
from tests.games.hidden_roles.stage import dealt, declare, smite
from tests.support import state_of


def with_bots(*people, seed=1, **settings):
    return cinecore.new("hidden-roles", people, bots=5 - len(people), seed=seed, **settings)


def plainest_move(table):
    """What a person who only wants to get on would do."""
    view = table.view()
    turn, name = view.turn, view.turn.waiting[0]
    if turn.step in ("challenge", "block"):
        return h.Pass(by=name, pause=turn.pause)
    if turn.step == "comeback":
        return h.StayOut(by=name)
    if view.settings.forces_smite(view.player(name).coins):
        return h.Act(by=name, action="smite", target=state_of(table).others_in(name)[0])
    return h.Act(by=name, action="income")


@pytest.mark.parametrize("people", [("Ana",), ("Ana", "Bo"), ("Ana", "Bo", "Cy")])
def test_bots_fill_the_table_and_never_move_for_a_person(people):
    table = with_bots(*people)
    assert [player.bot for player in table.view().players] == [name not in people for name in table.players]
    assert all(name.endswith(" Bot") for name in table.players[len(people) :])
    assert table.save.looks().of(table.players[-1]).creature == "🤖"
    table.play_bots()
    while not table.view().ending:
        assert set(table.view().turn.waiting) <= set(people)
        table.play(plainest_move(table))
        table.play_bots()
    table.play(h.Rematch())
    assert state_of(table).bots == table.players[len(people) :]


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"bots": 1}, "for 4 to 8 players, not 3"),
        ({"bots": 7}, "for 4 to 8 players, not 9"),
        ({"bots": -1}, "bots"),
        ({"bots": "many"}, "bots"),
        ({"bots": 3, "real_cards": True}, "cannot hold real cards"),
    ],
)
def test_a_table_that_bots_cannot_fill_is_refused(settings, why):
    with pytest.raises(cinecore.CinecoreError, match=why):
        cinecore.new("hidden-roles", ["Ana", "Bo"], **settings)


def test_a_bot_takes_no_name_that_a_person_has():
    assert with_bots("bolt bot", "Ana").players == ["bolt bot", "Ana", "Cog Bot", "Dial Bot", "Fuse Bot"]


def test_undo_goes_back_to_a_persons_last_decision_and_redo_brings_the_bots_moves_too(tmp_path):
    table = with_bots("Ana", path=tmp_path / "a.cinecore")
    table.play_bots()
    assert table.next_undo is None
    states, labels = [state_of(table)], []
    for _ in range(6):
        table.play(plainest_move(table))
        labels.append(table.next_undo)
        table.play_bots()
        assert table.next_undo == labels[-1]
        states.append(state_of(table))
    script = table.script().lines
    table.close()
    with cinecore.open(tmp_path / "a.cinecore") as table:
        assert [(table.undo(), state_of(table)) for _ in labels] == list(zip(labels, states[:-1], strict=True))[::-1]
        assert table.next_undo is None and table.save.next_bot_move() is None
        assert [(table.redo(), state_of(table)) for _ in labels] == list(zip(labels, states[1:], strict=True))
        assert table.script().lines == script


def test_the_host_does_not_speak_for_a_bot():
    table = dealt()
    table.play(h.HandToBot(name="Bo"))
    declare(table, "Ana", "business")
    desk = Screen(table, host.draw)
    assert desk.button("Bo challenges").attributes["title"].startswith("A bot decides for itself.")
    desk.press("No challenge")
    assert (table.view().turn.step, table.view().turn.waiting) == ("challenge", ("Bo",))
    assert table.why_not(h.NoChallenge()) == "The bots are making up their minds."


def test_a_bot_takes_over_in_the_middle_of_a_turn_and_its_player_can_come_back():
    table = dealt()
    declare(table, "Ana", "business")
    table.play(h.Challenge(by="Bo"))
    Screen(table, host.draw).press("Panel: People", "A bot takes over")
    assert table.latest_lines()[-1].text == "From here on, a bot plays for Ana."
    assert "🤖 Ana" in guest(table).board.text
    table.play_bots()
    assert table.view().turn.by == "Bo"
    guest(table, "Ana").press("Take your seat back from the bot")
    assert state_of(table).bots == []


def test_bots_take_their_time_over_news_but_not_over_passes(monkeypatch):
    def after(seconds):
        clock[0] += seconds
        before = table.revision
        bot_pace.move_when_due(table)
        return table.revision - before

    clock, table = [100.0], dealt()
    monkeypatch.setattr(bot_pace.time, "monotonic", lambda: clock[0])
    for name in ("Bo", "Cy", "Di"):
        table.play(h.HandToBot(name=name))
    declare(table, "Ana", "business")
    assert [after(0), after(2.9)] == [0, 0]
    table.say("Ana", "Any objections?")
    assert after(0.2) == 3
    assert table.view().turn.waiting == ("Ed",)
    table.play(h.NoChallenge())
    assert [after(0), after(3), after(0.5)] == [0, 1, 0]


def test_a_host_who_plays_is_shown_no_secret_until_the_game_is_over():
    table = dealt()
    table.play(h.Confide(by="Bo", text="I am the Villain."))
    desk = Screen(table, host.draw)
    desk.press("Show secrets")
    table.play(ChangeSettings(changes={"host_plays": True}))
    assert table.view(DIRECTOR) == table.view()
    assert not desk.buttons("Show secrets") and "I am the Villain" not in desk.board.text
    assert table.latest_lines(DIRECTOR) == table.latest_lines()
    assert table.script("directors").log == table.script().log
    assert not any(each.line.secret for each in table.editor.lines("directors"))
    assert not any(line.secret for line in table.save.record(secrets=True).lines)
    for page in (script_room.draw, premiere.draw):
        screen = Screen(table, page)
        screen.press("Cut: Director's Cut")
        assert "I am the Villain" not in screen.board.text
    smite(table, "Bo", "Ana")
    assert all(b"Villain." in table.script("directors").export(one) for one in FORMATS if one != "pdf")
    table.play(h.Rematch())
    assert {line.reel for line in table.script("directors") if line.secret} == {1}
