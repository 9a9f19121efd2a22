"""Dealing and drawing. With real cards the app holds none, and asks."""

from collections.abc import Sequence
from math import ceil

from cinecore.basics.cards import DECK, read_card
from cinecore.basics.errors import require
from cinecore.core.take import Take
from cinecore.games.cinemania.rules.actor import Actor
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.state import State

SPARE_CARDS = 26


def gather(state: State) -> None:
    """Take in every card."""
    for actor in (*state.players, *state.features):
        actor.hand = []
    state.decks, state.deck, state.discards = 0, [], []


def deal(state: State, take: Take) -> None:
    """Shuffle enough decks together, and deal a hand to everyone on set."""
    gather(state)
    dealt = sum(actor.screen_presence for actor in state.on_set)
    state.decks = state.settings.decks or ceil((dealt + SPARE_CARDS) / len(DECK))
    if not state.settings.real_cards:
        state.deck = list(DECK) * state.decks
    for actor in state.on_set:
        refill(state, take, actor)


def after_new_settings(state: State, old: Settings, take: Take) -> None:
    """Deal again if the Movie is being shot, and the new settings call for other cards."""
    if state.phase == "shooting" and not state.settings.same_cards(old):
        deal(state, take)


def refill(state: State, take: Take, actor: Actor) -> None:
    """Fill a hand up if it has fallen to half."""
    if not state.settings.real_cards and len(actor.hand) <= actor.screen_presence // 2:
        actor.hand += [draw(state, take) for _ in range(actor.screen_presence - len(actor.hand))]


def draw(state: State, take: Take, question: str = "", on_table: Sequence[str] = ()) -> str:
    """Draw a card, shuffling the discards in if need be. With real cards, ask which of those not on the table it is."""
    if state.settings.real_cards:
        possible = [card for card in DECK if on_table.count(card) < state.decks]
        return take.ask(question, possible, read=lambda answer: require_in_deck(state, read_card(answer), on_table))
    if not state.deck:
        state.deck, state.discards = state.discards, []
    if not state.deck:  # every card is in someone's hand
        state.deck, state.decks = list(DECK), state.decks + 1
    return take.draw("deck", state.deck)


def require_in_deck(state: State, card: str, on_table: Sequence[str]) -> str:
    """Give a card back, or refuse it if every copy of it is on the table."""
    require(on_table.count(card) < state.decks, f"{card} is on the table already.")
    return card


def discard(state: State, take: Take, actor: Actor, cards: Sequence[str]) -> None:
    """Clear away the card that someone played and those that it drew, and refill their hand."""
    if not state.settings.real_cards:
        actor.hand.remove(cards[0])
        state.discards += cards
        refill(state, take, actor)


def hand_back(state: State, actor: Actor, keep: int = 0) -> None:
    """Return all but `keep` cards of a hand to the deck. They do not join the discards, which are face up."""
    state.deck += actor.hand[keep:]
    del actor.hand[keep:]
