import pytest

import cinecore
from cinecore.games.cinemania import (
    BackOff,
    Bid,
    BreakTie,
    Cast,
    DropOut,
    GoToAuction,
    Raise,
    RemakeActor,
    RevealBids,
    StartShooting,
    TopUp,
)
from cinecore.games.cinemania.rules.bots.casting import _highest_bidder
from tests.games.cinemania.stage import actor, auditions, give, on_set
from tests.support import NOSFERATU, refused

ELLEN, THOMAS, KNOCK, CAPTAIN = "Ellen Hutter", "Thomas Hutter", "Knock", "The Captain"


def reveal(table, **bids):
    for name, (role, chips) in bids.items():
        table.play(Bid(by=name, role=role, chips=chips))
    table.play(RevealBids())
    return table


def contested(table=None, ana=4, bo=3):
    return reveal(table or auditions(), Ana=(ELLEN, ana), Bo=(ELLEN, bo), Cy=(KNOCK, 1))


def standing(table, name):
    return actor(table, name).cue, actor(table, name).white


def test_everyone_starts_with_their_star_power_in_white_chips():
    assert [(a.white, a.red) for a in auditions().view().players] == [(6, 0)] * 3


@pytest.mark.parametrize(
    ("role", "chips", "words"),
    [(ELLEN, 1, "at least 2"), (KNOCK, 0, "at least 1"), (KNOCK, 7, "only 6"), ("Dracula", 3, "no Role called")],
)
def test_the_limits_of_a_bid(role, chips, words):
    refused(auditions(), Bid(by="Ana", role=role, chips=chips), words)


def test_bids_stay_sealed_until_all_are_revealed_together():
    table = auditions()
    table.play(Bid(by="Ana", role=ELLEN, chips=4))
    assert [table.view(viewer).players[0].bid is None for viewer in (None, "Bo", "Ana")] == [True, True, False]
    assert ELLEN not in table.next_undo + str(table.script().log)
    refused(table, RevealBids(), "waiting for Bo and Cy")
    assert contested(table).view("Bo").players[0].bid.chips == 4


def test_the_only_bidder_pays_and_has_the_role():
    table = contested()
    assert [standing(table, name) for name in ("Cy", "Ana")] == [(KNOCK, 5), ("Ana", 6)]


@pytest.mark.parametrize(("chips", "left"), [(None, 3), (2, 4)])
def test_a_rival_may_move_with_the_same_bid_or_a_new_one(chips, left):
    table = contested()
    refused(table, BackOff(by="Bo", role=KNOCK), "not open")
    table.play(BackOff(by="Bo", role=THOMAS, chips=chips))
    assert [standing(table, "Ana"), standing(table, "Bo")] == [(ELLEN, 2), (THOMAS, left)]


def test_the_auction_forgets_sealed_bids_and_only_the_winner_pays():
    table = contested()
    table.play(GoToAuction())
    refused(table, Raise(by="Bo", chips=2), "Ana's turn")
    refused(table, DropOut(by="Ana"), "must open")
    table.play(Raise(by="Ana", chips=2))
    refused(table, Raise(by="Bo", chips=2), "bid to beat is 2")
    table.play(Raise(by="Bo", chips=3))
    table.play(DropOut(by="Ana"))
    assert [standing(table, "Ana"), standing(table, "Bo")] == [("Ana", 6), (ELLEN, 3)]
    refused(table, Bid(by="Ana", role=ELLEN, chips=5), "has been cast")
    assert standing(reveal(table, Ana=(THOMAS, 2)), "Ana") == (THOMAS, 4)


def test_the_director_chooses_who_opens_after_a_tie():
    table = contested(ana=3)
    with pytest.raises(cinecore.Question) as asked:
        table.play(GoToAuction())
    assert asked.value.options == ["Ana", "Bo"]
    table.play(GoToAuction().answered("Bo"))
    assert table.view().auction.waiting == ["Bo", "Ana"]


def test_a_rival_who_cannot_raise_may_match_with_every_chip():
    table = contested()
    for move in (GoToAuction(), Raise(by="Ana", chips=6), Raise(by="Bo", chips=6), BreakTie(winner="Bo")):
        table.play(move)
    assert standing(table, "Bo") == (ELLEN, 0)


def test_bids_are_compared_by_worth_and_paid_in_chips():
    table = auditions()
    table.play(RemakeActor(name="Ana", flaws=["Typecasting"], type="hero"))
    refused(table, Bid(by="Ana", role=ELLEN, chips=3), "worth only 1")
    contested(table, ana=4, bo=3).play(GoToAuction())
    table.play(Raise(by="Ana", chips=4))
    assert table.view().auction_bids("Bo") == [3, 4, 5, 6]
    table.play(Raise(by="Bo", chips=3))
    assert table.view().auction_bids("Ana") == [6]
    table.play(Raise(by="Ana", chips=6))
    table.play(DropOut(by="Bo"))
    assert (actor(table, "Ana").paid, actor(table, "Ana").white) == (6, 0)


def test_chips_paid_must_reach_the_minimum_too():
    table = auditions()
    table.play(RemakeActor(name="Ana", advantages=["Matinee Idol"]))
    refused(table, Bid(by="Ana", role=ELLEN, chips=1), "at least 2")


def test_auditions_need_a_role_for_everyone():
    with pytest.raises(cinecore.Refused, match="5 Roles for 6 Actors"):
        cinecore.new("cinemania", list("ABCDEF"), movie=NOSFERATU)
    refused(contested(), StartShooting(), "Ana and Bo still need a Role")


def test_the_director_casts_whoever_cannot_bid_and_may_keep_a_role_left_over():
    table = auditions()
    give(table, "Cy", white=0)
    reveal(table, Ana=(ELLEN, 2), Bo=(THOMAS, 2))
    table.play(Cast(name="Cy", role=KNOCK))
    table.play(StartShooting(featured=[CAPTAIN]))
    assert [feature.name for feature in table.view().features] == ["Count Orlok", CAPTAIN]


def test_topping_up_stops_at_star_power_and_when_shooting_starts():
    table = contested()
    give(table, "Cy", bank=4)
    table.play(TopUp(by="Cy"))
    assert (actor(table, "Cy").white, actor(table, "Cy").bank) == (6, 3)
    refused(table, TopUp(by="Cy"), "up to Star Power")
    refused(on_set(), TopUp(by="Cy"), "bank is open only")


def test_the_most_chips_open_the_auction_whatever_they_are_worth():
    table = auditions()
    table.play(RemakeActor(name="Ana", advantages=["Matinee Idol"]))
    contested(table, ana=3, bo=4)
    assert _highest_bidder(table.view()) == "Bo"
    table.play(GoToAuction())
    assert table.view().auction.waiting == ["Bo", "Ana"]
