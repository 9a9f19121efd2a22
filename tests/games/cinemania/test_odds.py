from fractions import Fraction
from itertools import permutations

import pytest

import cinecore
from cinecore.basics.cards import DECK
from cinecore.games.cinemania import Act, PlayFaceDown, Stunt, odds
from tests.games.cinemania.stage import actor, on_set
from tests.support import rigged


def by_the_book(card, trump, first, second, faces_count=True):
    """The rules written out a second time, for one order of the deck."""
    pips = {"A": 1, **{str(n): n for n in range(2, 11)}}

    def worth(card, top):
        if card[:-1] in pips:
            return pips[card[:-1]]
        return pips[top[:-1]] + {"J": 1, "Q": 3, "K": 5}[card[:-1]] if top[:-1] in pips else 0

    bonus = card[:-1] in pips and card[-1] == trump and (faces_count or first[:-1] in pips)
    return worth(card, first) + (worth(first, second) if bonus else 0)


def share(totals, difficulty):
    return Fraction(sum(total >= difficulty for total in totals), len(totals))


def test_the_worked_examples():
    assert [odds(card, 7) for card in ("JS", "qd", "K♦")] == [Fraction(20, 51), Fraction(28, 51), Fraction(36, 51)]
    with pytest.raises(cinecore.CinecoreError, match="no suit"):
        odds("AS", 7, trump="cups")


@pytest.mark.parametrize("trump", [None, "♦", "♠", "♥", "♣"])
def test_the_odds_equal_a_brute_force_count(trump):
    for card in DECK:
        totals = [by_the_book(card, trump, *top) for top in permutations([c for c in DECK if c != card], 2)]
        assert [odds(card, level, trump) for level in range(1, 26)] == [share(totals, level) for level in range(1, 26)]


@pytest.mark.parametrize("face_on_trump", ["resolved", "nothing"])
@pytest.mark.parametrize("deck", [0, 1, 9])
def test_at_the_table_they_count_only_what_the_viewer_has_not_seen(deck, face_on_trump):
    table = on_set(real_cards=False, face_on_trump=face_on_trump)
    with rigged(table) as state:
        state.deck, state.discards = state.deck[:deck], state.deck[deck:]
    hand = actor(table, "Bo").hand
    hidden = [card for card in DECK if card not in hand + state.discards]
    tops = {
        0: list(permutations(state.discards, 2)),
        1: [(first, second) for first in hidden for second in state.discards],
        9: list(permutations(hidden, 2)),
    }[deck]
    for card in ("3♦", "K♠"):
        totals = [by_the_book(card, "♦", *top, face_on_trump == "resolved") + 1 for top in tops]
        act = Act(by="Bo", ability="Fire poker", difficulty=11, chips=1)
        assert act.chance(card, table.view("Bo"), hand) == share(totals, 11)


def test_a_stunt_double_shows_in_the_odds():
    view = on_set().view()
    assert Stunt(by="Bo", difficulty=9, double=True).chance("J♠", view, []) == odds("JS", 7)


def test_a_face_down_play_has_its_chance_of_a_total():
    play = PlayFaceDown(by="Bo", ability="Fire poker", chips=1)
    assert play.reaches(12, "7♦", on_set().view(), []) == odds("7D", 11, "diamonds")
