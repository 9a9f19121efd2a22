"""Turning cards up, and reading them out."""

from cinecore.core.take import Take
from cinecore.games.cineplexity.events import CardsRead
from cinecore.games.cineplexity.rules.cards import Card
from cinecore.games.cineplexity.rules.state import State


def turn_up(state: State, take: Take, cards: int = 2) -> None:
    """Fill the table to this many cards, and have the director read them."""
    state.paused, state.buzzes = False, []
    if state.settings.score_only:
        take.write("log", f"{state.director} reads the cards", take.about(CardsRead(), state.director))
        return
    while len(state.table) < cards:
        state.table.append(_draw(state, take))
    words = state.sentence if cards == 2 else f"Or one {state.table[-1]}. Any two count."
    categories, texts = zip(*state.table, strict=True)
    read_out = take.about(CardsRead(cards=texts, categories=categories), state.director)
    take.write("dialogue", words, read_out, speaker=state.director, answers=cards > 2)


def deal_afresh(state: State, take: Take) -> None:
    """Discard what is on the table, and turn up two new cards."""
    state.discards += state.table
    state.table, state.decision = [], None
    turn_up(state, take)


def gather(state: State, cards: list[Card]) -> None:
    """Start again with these as the deck."""
    for pile in state.piles:
        pile.clear()
    state.deck = cards


def _draw(state: State, take: Take) -> Card:
    """An empty deck is rebuilt from the discards; failing those, from the cards won, whose points still count."""
    spare = iter(state.piles[1:-1])
    while not (wanted := [card for card in state.deck if card.category not in state.settings.leave_out]):
        pile = next(spare)
        state.deck += pile
        pile.clear()
    # Two of one category often have no answer: no movie came out in both the 1970s and the 1990s.
    showing = {card.category for card in state.table}
    card = take.draw("deck", [card for card in wanted if card.category not in showing] or wanted)
    state.deck.remove(card)
    return card
