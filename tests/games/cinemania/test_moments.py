"""What is chosen on a board lasts only for the moment that it was chosen for."""

import pytest

import cinecore
from cinecore.games.cinemania import (
    Act,
    AskRewrite,
    AttackExtra,
    Bid,
    Chips,
    Deadlock,
    NextScene,
    Oppose,
    PlayFaceDown,
    RefuseRewrite,
    ReplayTie,
    RevealBids,
    StartFight,
)
from cinecore.games.cinemania.screens.casting import auditions as auditions_page
from cinecore.games.cinemania.screens.on_set.whole_set import draw
from tests.boards import Screen, guest
from tests.games.cinemania.stage import actor, auditions, on_set
from tests.support import state_of

CONTEST, RATS = Oppose(by="Ana", rival="Bo"), "Plague rats"


def value(screen, name):
    return screen.board.labelled(name).attributes["data-value"]


def declare(screen):
    screen.press(*screen.buttons("Ana: More terms"))
    screen.fill("Ana: Ability", "♥ Unbreakable resolve")
    screen.fill("Ana: Chips", 2)
    screen.fill("Ana: Penalty", 3)


def declared(screen):
    screen.press(*screen.buttons("Ana: More terms"))
    return [value(screen, f"Ana: {name}") for name in ("Ability", "Chips", "Penalty")]


@pytest.mark.parametrize("ending", ["Call a deadlock", "Undo: Ana takes on Bo"])
def test_what_was_declared_is_not_spent_in_the_next_contest(ending):
    table = on_set()
    screen = Screen(table, draw)
    table.play(CONTEST)
    declare(screen)
    screen.press(ending, "Ana: no Ability", "More terms")
    screen.fill("Against", "Knock")
    screen.press("Start the contest", "Ana's card is down")
    play = state_of(table).face_down["Ana"]
    assert (play.ability, play.chips, play.penalty) == (None, 0, 0)


@pytest.mark.parametrize("end", [cinecore.Table.undo, lambda table: table.play(Deadlock())], ids=["undo", "deadlock"])
def test_a_phone_that_slept_between_two_contests_starts_the_second_afresh(end):
    table = on_set()
    phone = guest(table, "Ana")
    table.play(CONTEST)
    declare(phone)
    end(table)
    table.play(CONTEST)
    assert declared(phone) == ["", "0", "0"]


def test_what_is_declared_outlasts_the_rivals_card_but_not_a_tie():
    table = on_set()
    screen = Screen(table, draw)
    table.play(CONTEST)
    declare(screen)
    table.play(PlayFaceDown(by="Bo", card="5S"))
    table.say("Bo", "Your move.")
    assert declared(screen) == ["Unbreakable resolve", "2", "3"]
    table.play(PlayFaceDown(by="Ana", card="5C"))
    table.play(ReplayTie())
    assert declared(screen) == ["", "0", "0"]


@pytest.mark.parametrize(
    ("move", "kept"), [(NextScene(), False), (Act(by="Ana", card="9S"), False), (Chips(to="Bo", red=1), True)]
)
def test_an_action_being_set_up_ends_with_its_scene_or_when_another_is_played(move, kept):
    table = on_set()
    screen = Screen(table, draw)
    screen.press("Ana: no Ability", "More terms")
    screen.fill("Chips", 2)
    table.play(move)
    screen.press("Ana: no Ability")
    screen.press(*screen.buttons("More terms"))
    assert value(screen, "Chips") == ("2" if kept else "0")


def test_the_directors_terms_are_for_one_rewrite():
    table = on_set()
    screen = Screen(table, draw)
    table.play(AskRewrite(by="Bo", change="major", what="It is a musical"))
    screen.fill("Price", 9)
    table.play(RefuseRewrite())
    table.play(AskRewrite(by="Ana", change="extras", what=RATS))
    assert (value(screen, "Price"), value(screen, "How many go")) == ("3", "1")
    screen.fill("Price", 1)
    screen.fill("How many go", 3)
    screen.press("Grant the Rewrite")
    assert (actor(table, "Ana").white, table.view().extras[0].count) == (2, 1)


def test_a_count_typed_for_the_sides_does_not_bring_fallen_extras_back():
    table = on_set()
    screen = Screen(table, draw)
    screen.press("Panel: Fight")
    screen.fill(RATS, 4)
    table.play(StartFight(extras={RATS: 4}))
    table.play(AttackExtra(by="Ana", extra=RATS, card="9S"))
    assert value(screen, RATS) == "3"


def test_a_bid_that_is_being_changed_can_be_hidden_and_lapses_at_the_reveal():
    table = auditions()
    screen = Screen(table, auditions_page.draw)
    for name in table.players:
        table.play(Bid(by=name, role="Knock", chips=2))
    screen.press("Change Ana's bid", "Hide secrets")
    assert "Knock" not in screen.board.labelled("Ana").text
    screen.press("Change Ana's bid")
    screen.fill("Ana's bid", 5)
    table.play(RevealBids())
    assert (value(screen, "Ana's bid"), screen.buttons("Hide")) == ("2", [])


def test_secrets_can_be_hidden_and_shown_with_real_cards():
    table = on_set(real_cards=False)
    table.note("Knock has sold the house twice.")
    screen = Screen(table, draw)
    screen.press("Show secrets")
    table.play(cinecore.ChangeSettings(changes={"real_cards": True}))
    screen.press("Hide secrets")
    assert "sold the house" not in screen.board.text
    screen.press("Show secrets")
    assert "sold the house" in screen.board.text


def test_switching_real_cards_off_uncovers_no_hand():
    table = on_set()
    screen = Screen(table, draw)
    screen.press("Ana: no Ability")
    table.play(cinecore.ChangeSettings(changes={"real_cards": False}))
    assert screen.buttons("Ana plays") == []
