"""Every click lands where it was meant, and every question goes to the right person."""

import shutil
from datetime import datetime, timedelta

import pytest

import cinecore
from cinecore.app.board import top_bar
from cinecore.app.common import guests
from cinecore.basics.chance import Random
from cinecore.basics.errors import MOVED_ON
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.games import cineplexity, hidden_roles
from cinecore.games.cinemania import Chips, NextScene
from cinecore.games.cinemania.screens.on_set import whole_set as on_set_page
from cinecore.games.cineplexity.screens import score
from cinecore.games.hidden_roles.screens import host
from cinecore.games.hidden_roles.screens import host as hidden_roles_host
from cinecore.games.studio13 import NextPhase, Pass, StartEvent
from cinecore.games.studio13.screens import big_event, conflicts
from cinecore.storage.journal import receipts
from tests.boards import Element, Screen, guest
from tests.games.cinemania.stage import actor, on_set
from tests.games.hidden_roles.stage import act, dealt, declare, with_real_cards
from tests.games.studio13.stage import chronicle
from tests.support import NOSFERATU
from tests.test_contract import hooks

REAL = {"cinemania": {"real_cards": True}, "studio13": {"real_die": True}, "cineplexity": {"pause": True}}


class Presser:
    """Someone at a screen that is often behind. It notes for itself what each button was drawn to do."""

    def __init__(self, table, viewer):
        def draw(board):
            if viewer is cinecore.DIRECTOR:
                hooks(table.game).screens(board.view)[0](board)
            else:
                guests.phone(board)
            self.drawn = {name: control.move for name, control in board.controls.items()}

        self.viewer, self.screen = viewer, Screen(table, draw, viewer)
        self.look()

    def look(self):
        board = Element("div", {}, self.screen.nodes())
        pressable = [
            e.attributes for e in board if "data-press" in e.attributes and "aria-disabled" not in e.attributes
        ]
        self.shown = {button["data-press"]: self.drawn[button["data-press"]] for button in pressable}
        self.shown.pop("Leaves", None)  # their phone would be left with no seat to draw
        self.asked = any(element.attributes.get("aria-label") == "Question" for element in board)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_what_is_played_is_what_the_pressers_screen_showed(name, seed, monkeypatch):
    game, rng = find_game(name), Random(seed)
    table = played_by_bots(game, bot_names(4), seed, {}, game.demo_moves)
    if seed and name == "hidden-roles":
        table = with_real_cards(starting_coins=9)
    elif seed and not table.why_not(real := cinecore.ChangeSettings(changes=REAL[name])):
        table.play(real)
    pressers = [Presser(table, viewer) for viewer in (cinecore.DIRECTOR, cinecore.DIRECTOR, *table.players)]
    played, undone, pressed, play, undo = [], [], [], table.play, table.undo
    monkeypatch.setattr(table, "play", lambda move, **sent: (play(move, **sent), played.append(move)))
    monkeypatch.setattr(table, "undo", lambda **sent: undone.append(undo(**sent)))
    counted = 0
    for _ in range(150):
        rng.choice(pressers).look()
        rng.choice(pressers).screen.connection.drawing()  # an answer that is still on its way to the screen
        presser = rng.choice([each for each in pressers if each.shown])
        moves = [control for control, move in presser.shown.items() if move or control.startswith("Undo")]
        control = rng.choice(moves if moves and rng.random() < 0.6 else list(presser.shown))
        meant = presser.shown[control]
        pressed.append(meant)
        presser.screen.connection.answer(presser.screen.click(control))
        for move in played:
            counted += 1
            if move.answers:
                assert presser.asked and move.answers[-1] == control
                assert move.model_copy(update={"answers": ()}) in pressed
            else:
                assert move == meant
        assert [f"Undo: {label}" for label in undone] in ([], [control])
        played.clear()
        undone.clear()
        presser.look()
    assert counted > 15


def test_an_undo_that_names_one_move_never_takes_back_another():
    table = on_set()
    table.play(NextScene())
    screen = Screen(table, on_set_page.draw)
    screen.nodes()
    table.play(Chips(to="Ana", white=1))
    screen.connection.answer(screen.click("Undo: Scene 2"))
    assert ("moved on" in screen.connection.tab.notice, table.next_undo) == (True, "Ana takes 1 white")


def test_a_click_queued_behind_a_field_takes_its_value_but_never_another_persons_turn():
    table = chronicle(StartEvent(), NextPhase(), NextPhase(), NextPhase(), real_die=False)
    screen = Screen(table, big_event.draw)
    screen.nodes()
    queued = [screen.click("Who answers with", "crime"), screen.click("Roll")]
    for click in queued:
        screen.connection.answer(click)
    assert "Rex: Crime 3" in table.view().round.deeds[0].sum
    screen.nodes()
    queued = [screen.click("Who answers with", "horror"), screen.click("Roll")]
    table.play(Pass(by="Cy"))
    for click in queued:
        screen.connection.answer(click)
    assert ("moved on" in screen.connection.tab.notice, len(table.view().round.deeds)) == (True, 1)


def test_a_screen_of_a_copy_that_has_been_replaced_plays_nothing_and_is_drawn_again(tmp_path):
    path, copy = tmp_path / "a.cinecore", tmp_path / "copy.cinecore"
    table = on_set(path=path)
    shutil.copyfile(path, copy)
    table.play(Chips(to="Ana", white=1))
    with cinecore.open(copy) as other:
        other.play(NextScene())
    screen = Screen(table, on_set_page.draw)
    screen.nodes()
    assert not screen.is_stale()
    shutil.copyfile(copy, path)
    assert screen.is_stale()
    screen.connection.answer(screen.click("Next Scene"))
    assert (table.view().scene_number, actor(table, "Ana").white) == (2, 3)


def waits(screen):
    return [strip.text for strip in screen.board.styled("waiting")]


def test_a_question_goes_to_the_director_and_whom_it_concerns_and_every_other_screen_waits():
    table = with_real_cards(passives=False)
    laptop, phones = Screen(table, host.draw), {name: guest(table, name) for name in (*table.players, None)}
    declare(table, "Ana", "kill", "Di", "Doctor", coins=5)
    for name in ("Di", "Bo", "Cy"):
        phones[name].press(*phones[name].buttons("Pass"))
    phones[None].nodes()
    phones["Ed"].press(*phones["Ed"].buttons("Pass"))
    assert phones[None].is_stale()

    question = "Is Di's hidden ID the Doctor?"
    assert [name for name, phone in phones.items() if "Yes" in phone.buttons()] == ["Di"]
    assert laptop.board.labelled("Question").text.startswith(question)
    assert waits(phones["Ed"]) == waits(phones[None]) == [f"Waiting for Di: {question}"]
    phones["Ed"].connection.answer(phones["Ed"].click("Yes"))
    assert not table.view().player("Di").out

    late = laptop.click("Yes")
    phones["Di"].press("No")
    laptop.connection.answer(late)
    assert (table.view().player("Di").missed, table.view().player("Di").out) == (("Doctor",), False)
    assert waits(phones["Ed"]) == laptop.board.styled("question") == []


def test_another_gm_can_carry_on_or_answer_and_an_undo_drops_a_question():
    table = chronicle()
    first, second = Screen(table, conflicts.draw), Screen(table, conflicts.draw)
    first.press("Pick Ana", "Roll")
    second.press("Agreed, no roll", "Answer: What did Ana roll?", "+")
    assert (table.next_undo, first.board.styled("question")) == ("Ana against difficulty 3", [])

    table = on_set()
    screen = Screen(table, on_set_page.draw)
    screen.press("Next Scene", "Bo: Fire poker", "Bo plays 7♦", "Undo: Scene 2")
    assert screen.board.styled("question") == waits(guest(table)) == []


def test_the_card_that_was_played_cannot_be_replaced_while_its_draw_is_asked_for():
    table = on_set()
    screen = Screen(table, on_set_page.draw)
    screen.press("Bo: Fire poker", "Bo plays 7♦")
    assert screen.button("Bo plays 2♠").attributes["title"] == "Answer the question first, or cancel it."
    screen.connection.answer(screen.click("Bo plays 2♠"))
    screen.press("4♦")
    assert "7♦ + 4♦" in table.view().result.sums[0]


def test_no_key_uncovers_secrets_and_one_always_covers_them():
    offered = [True]
    screen = Screen(dealt(), lambda board: top_bar(board, "A game", secrets=offered[0]))
    assert "data-key" not in screen.button("Show secrets").attributes
    screen.press("Show secrets")
    offered[0] = False  # as when real cards are switched on
    assert screen.button("Hide secrets").attributes["data-key"] == "h"


@pytest.mark.parametrize("score_only", [False, True])
def test_a_timer_ends_at_the_same_moment_on_every_screen_and_after_a_restart(tmp_path, monkeypatch, score_only):
    def ends(screen):
        return datetime.fromtimestamp(screen.board.styled("timer")[0].attributes["data-ends"] / 1000)

    def at(time):
        monkeypatch.setattr("cinecore.storage.journal.lines.now", lambda: str(time))

    start = datetime(2026, 3, 1, 20, 0)
    at(start)
    table = cinecore.new("cineplexity", bot_names(4), path=tmp_path / "a.cinecore", timer=30, score_only=score_only)
    at(start + timedelta(seconds=10))
    table.play(cineplexity.Buzz(by="Cy"))
    screens = Screen(table, score.draw), guest(table, "Bo"), guest(cinecore.open(table.path))
    assert {ends(screen) for screen in screens} == {start + timedelta(seconds=30)}
    table.play(cineplexity.Point(to="Cy"))
    assert {ends(screen) for screen in screens} == {start + timedelta(seconds=40)}

    table = dealt()
    act(table, "Ana", "sing")
    at(start + timedelta(seconds=15))
    table.play(hidden_roles.Coins(to="Bo", change=1))
    assert ends(guest(table)) == ends(Screen(table, host.draw)) == start + timedelta(seconds=30)


def test_a_reload_keeps_what_was_chosen_and_covers_the_secrets():
    host = Screen(dealt(), hidden_roles_host.draw)
    host.press("Panel: Scenes")
    host.fill("Next scene", "INT. CELLAR")
    covered = host.board.text
    host.press("Show secrets")
    assert host.board.text != covered
    again = host.reloaded()
    assert (again.board.text, again._field("Next scene").attributes["data-value"]) == (covered, "INT. CELLAR")

    again.press("Ana looks", "I am Ana")
    assert "I am Ana" in again.reloaded().buttons()


def test_a_reload_as_someone_else_brings_nothing_along():
    phone = guest(dealt(), "Ana")
    phone.press("Change Ana's face")
    assert [bool(phone.reloaded(name).board.styled("look-picker")) for name in ("Ana", "Bo")] == [True, False]


def test_after_a_restart_a_tap_is_played_only_if_it_means_the_same():
    table = cinecore.new("cinemania", bot_names(3), movie=NOSFERATU)
    ana, bo = guest(table, "Ana"), guest(table, "Bo")
    ana.fill("Ana's bid", 3)  # the restart forgets this
    ana.nodes(), bo.nodes()
    queued = {ana: [ana.click("Seal Ana's bid")], bo: [bo.click("Bo's bid", "2"), bo.click("Seal Bo's bid")]}
    for phone, clicks in queued.items():
        phone.restarted()
        for click in clicks:
            phone.connection.answer(click)
    assert "moved on" in ana.connection.tab.notice
    assert [one.bid and one.bid.chips for one in table.view(cinecore.DIRECTOR).players] == [None, 2, None]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_buzz_that_has_waited_behind_a_line_never_counts_in_a_later_round(restarts):
    table = cinecore.new("cineplexity", bot_names(4))
    phone = guest(table, "Cy")
    phone.nodes()
    queued = [phone.click("Dialogue line", "Hm."), phone.click("Buzz")]
    table.play(cineplexity.Point(to="Bo"))
    if restarts:
        phone.restarted()
    assert [phone.connection.answer(click)["refused"] for click in queued] == ["", MOVED_ON]
    phone.press("Buzz")


def test_a_save_remembers_the_clicks_of_its_latest_senders_only():
    table = on_set()
    for sender in range(receipts.SENDERS_KEPT + 1):
        with receipts.on_receipt(str(sender), 2):
            table.mark()
    assert [table.save.has_had(*click) for click in (("0", 2), ("1", 1), ("1", 2), ("1", 3))] == [
        False,
        True,
        True,
        False,
    ]
