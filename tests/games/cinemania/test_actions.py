import pytest

import cinecore
from cinecore.basics.cards import DECK
from cinecore.games.cinemania import (
    Act,
    AttackExtra,
    Deadlock,
    Defend,
    EndMovie,
    NextScene,
    Oppose,
    Override,
    PlayFaceDown,
    ReplayTie,
)
from tests.games.cinemania.contract import invariants
from tests.games.cinemania.stage import act, actor, give, on_set
from tests.support import refused, rigged, state_of

DIAMONDS, HEARTS = "Rides all night", "Salesman's charm"


@pytest.mark.parametrize(
    ("cards", "declared", "written"),
    [
        ("7D 4D", {"ability": DIAMONDS}, "7♦ + 4♦ (trump) = 11"),
        ("QD 6C", {"ability": DIAMONDS}, "9 (Q♦, which drew 6♣) = 9"),
        ("KS JH", {"chips": 1}, "0 (K♠, which drew J♥) + 1 chip = 1"),
        ("5H KC 2S", {"ability": HEARTS}, "5♥ + 7 (trump K♣, which drew 2♠) = 12"),
        ("JS AH", {}, "2 (J♠, which drew A♥) = 2"),
        ("7D", {"ability": HEARTS}, "7♦ = 7"),
        ("7D", {"penalty": 2, "bonus": 1}, "7♦ + 1 narration − 2 penalty = 6"),
        ("AD", {"penalty": 3}, "A♦ − 3 penalty = −2"),
    ],
)
def test_totals(cards, declared, written):
    assert act(on_set(), "Bo", *cards.split(), **declared).startswith(f"{written} against")


def test_a_face_card_drawn_for_a_trump_can_be_set_to_add_nothing():
    assert act(on_set(face_on_trump="nothing"), "Bo", "5H", "KC", ability=HEARTS).startswith("5♥ + 0 (trump K♣) = 5")


def test_real_cards_are_asked_for_one_by_one():
    table, move = on_set(), Act(by="Bo", ability=HEARTS)
    for question, answer in [("did Bo play", "5h"), ("5♥ is a trump", "KC"), ("K♣ draws a card", "2♠")]:
        refused(table, move, question)
        move = move.answered(answer)
    table.play(move)
    assert "= 12" in table.view().result.sums[0]
    refused(table, Act(by="Bo").answered("11H"), "is no card")


def test_success_is_at_or_above_the_difficulty():
    table = on_set()
    assert [act(table, "Ana", card, difficulty=7).split()[-1] for card in ("6S", "7S")] == ["failure", "success"]


def test_an_extras_screen_presence_is_the_difficulty():
    assert act(on_set(), "Ana", "6S", extra="Frightened mob") == "6♠ = 6 against 7: failure"


def test_good_narration_can_be_granted_success_for_free():
    table = on_set()
    table.play(Act(by="Ana", outright="granted", difficulty=20))
    assert (table.view().result.success, actor(table, "Ana").white) == (True, 4)


@pytest.mark.parametrize(("presence", "sizes"), [(3, [2, 3, 2]), (4, [3, 4, 3])])
def test_a_hand_is_refilled_when_it_falls_to_half(presence, sizes):
    table = on_set(Override(name="Ana", number="screen_presence", value=presence), real_cards=False)
    held = []
    for _ in sizes:
        act(table, "Ana", actor(table, "Ana").hand[0])
        held.append(len(actor(table, "Ana").hand))
    assert held == sizes


def test_only_a_card_in_the_hand_can_be_played_and_only_its_holder_sees_it():
    table = on_set(real_cards=False)
    refused(table, Act(by="Ana", card=actor(table, "Bo").hand[0]), "does not hold")
    assert [player.hand is None for player in table.view("Bo").players] == [True, False, True]


def test_the_discards_are_reshuffled_when_the_deck_runs_out():
    table = on_set(real_cards=False)
    with rigged(table) as state:
        state.deck, state.discards = [], state.deck
    for _ in range(2):
        act(table, "Ana", actor(table, "Ana").hand[0])
    invariants(state_of(table))
    assert (state_of(table).decks, table.view().deck > 25) == (1, True)


@pytest.mark.parametrize(("presence", "setting", "decks"), [(14, 0, 1), (15, 0, 2), (3, 3, 3)])
def test_there_are_enough_decks_to_leave_26_cards(presence, setting, decks):
    table = on_set(Override(name="Ana", number="screen_presence", value=presence), real_cards=False, decks=setting)
    assert state_of(table).decks == decks


def test_undo_and_retry_draws_the_same_cards():
    table = on_set(real_cards=False)
    act(table, "Ana", actor(table, "Ana").hand[0])
    tries = []
    for _ in range(2):
        tries.append((act(table, "Ana", actor(table, "Ana").hand[0]), actor(table, "Ana").hand))
        table.undo()
    assert tries[0] == tries[1]


def contest(table, ana, rival, *drawn, name="Bo", **declared):
    table.play(PlayFaceDown(by="Ana", card=ana))
    table.play(PlayFaceDown(by=name, card=rival, answers=drawn, **declared))
    return table.view().result.sums


def test_a_contest_is_played_face_down_and_the_higher_total_wins():
    table = on_set()
    table.play(Oppose(by="Ana", rival="Bo"))
    table.play(PlayFaceDown(by="Ana", card="9S"))
    assert (table.view("Bo").players[0].face_down, table.view("Bo").players[0].has_played) == (None, True)
    table.play(PlayFaceDown(by="Bo", card="4S", chips=2))
    assert table.view().result.sums == ["Ellen Hutter: 9♠ = 9", "Thomas Hutter: 4♠ + 2 chips = 6", "Ellen Hutter wins."]
    assert [a.white for a in table.view().players] == [4, 1, 3]


def test_a_tie_is_replayed_or_called_a_deadlock():
    table = on_set()
    table.play(Oppose(by="Ana", rival="Bo"))
    assert contest(table, "5S", "5C")[-1] == "A tie."
    refused(table, PlayFaceDown(by="Ana", card="2S"), "settle the tie")
    table.play(ReplayTie())
    contest(table, "6S", "6C")
    table.play(Deadlock())
    assert (table.view().contest, actor(table, "Ana").white) == (None, 3)


@pytest.mark.parametrize(("trumps", "total"), [(True, "2♦ + 9♣ (trump) = 11"), (False, "2♦ = 2")])
def test_the_director_decides_whether_feature_roles_get_trump_suits(trumps, total):
    table = on_set(feature_trumps=trumps)
    table.play(Oppose(by="Ana", rival="Count Orlok"))
    assert contest(table, "5S", "2D", "9C", name="Count Orlok", ability="Bite")[1] == f"Count Orlok: {total}"


def test_scenes_come_as_prepared_or_as_the_director_calls_them():
    table = on_set()
    for heading in ("int. ellen's bedroom - before dawn", "EXT. GRAVEYARD - DAY", ""):
        table.play(NextScene(heading=heading))
    refused(table, NextScene(), "last prepared Scene")
    headings = [line.text.split()[1] for line in table.script() if line.kind == "heading"]
    assert headings == ["CARPATHIAN", "ELLEN'S", "GRAVEYARD", "SCHOONER"]


def test_the_credits_give_the_result():
    table = on_set()
    give(table, "Cy", red=6)
    table.play(EndMovie())
    assert "FADE OUT." in str(table.script())
    assert "Cy as Knock, who did not survive" in str(table.script())


def test_a_move_with_nonsense_in_it_is_refused_in_plain_words():
    with pytest.raises(cinecore.Refused, match='"chips" must be at least 0'):
        Act(by="Ana", chips=-1)


@pytest.mark.parametrize("outright", ["bought", "granted"])
@pytest.mark.parametrize("kind", [Act, AttackExtra, Defend])
def test_success_is_never_bought_or_granted_against_an_extra(kind, outright):
    refused(on_set(), kind(by="Ana", extra="Plague rats", outright=outright), "only against the Movie")


def offered(table, move):
    with pytest.raises(cinecore.Question) as asked:
        table.play(move)
    return set(asked.value.options)


def test_a_real_card_that_is_on_the_table_cannot_come_up():
    table, five = on_set(), Act(by="Ana", card="5C", ability="Pure of heart")
    assert set(DECK) - offered(table, five) == {"5♣"}
    assert set(DECK) - offered(table, five.answered("KS")) == {"5♣", "K♠"}
    refused(table, five.answered("5c"), "5♣ is on the table already")


def test_with_two_real_decks_a_card_can_come_up_twice_but_not_three_times():
    table = on_set(decks=2)
    assert "= 10" in act(table, "Ana", "5C", "5C", ability="Pure of heart")
    table.play(Oppose(by="Ana", rival="Bo"))
    table.play(PlayFaceDown(by="Ana", card="KS"))
    assert set(DECK) - offered(table, PlayFaceDown(by="Bo", card="KS")) == {"K♠"}


def test_both_sides_of_a_contest_share_the_real_deck():
    table = on_set()
    table.play(Oppose(by="Ana", rival="Bo"))
    table.play(PlayFaceDown(by="Ana", card="KS"))
    assert set(DECK) - offered(table, PlayFaceDown(by="Bo", card="2H")) == {"K♠", "2♥"}
    assert set(DECK) - offered(table, PlayFaceDown(by="Bo", answers=["3D", "QH"])) == {"K♠", "3♦", "Q♥"}
    refused(table, PlayFaceDown(by="Bo", card="KS"), "K♠ is on the table already")


def test_a_reshuffle_in_a_contest_leaves_out_the_cards_on_the_table():
    table = on_set(real_cards=False)
    with rigged(table) as state:
        state.holder("Ana").hand, state.holder("Bo").hand = ["5♠", "2♠", "3♠"], ["K♥", "2♥", "3♥"]
        state.deck, state.discards = [], ["9♣"]
    table.play(Oppose(by="Ana", rival="Bo"))
    assert contest(table, "5S", "KH")[1] == "Thomas Hutter: 14 (K♥, which drew 9♣) = 14"
    assert table.view().discards == ["5♠", "K♥", "9♣"]
