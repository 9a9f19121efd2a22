"""Which decks of the shelf are the ones in play."""

import cinecore
from cinecore.games.cineplexity import Deck
from cinecore.games.cineplexity.screens.library import DECKS, decks_in_play, keep_deck
from cinecore.storage import trash


def deck(size):
    return Deck(name="Ours", props=[f"Prop {number}" for number in range(size)])


def test_a_replaced_deck_that_is_restored_is_not_taken_for_the_one_in_play():
    old, new = deck(40), deck(50)
    keep_deck(old)
    keep_deck(new)
    trash.restore(*trash.discarded())
    for played in (old, new):
        view = cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], decks=played).view()
        assert [DECKS.read().good[path] for path in decks_in_play(view)] == [played]
    assert decks_in_play(view.model_copy(update={"deck_fingerprints": []})) == []
