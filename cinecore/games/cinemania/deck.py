"""Dealing and drawing. With real cards the app holds none, and asks."""

from math import ceil

from cinecore.cards import DECK, read_card
from cinecore.game import Take
from cinecore.games.cinemania.actor import Actor
from cinecore.games.cinemania.settings import Settings
from cinecore.games.cinemania.state import State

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


def draw(state: State, take: Take, question: str = "") -> str:
    """Draw a card, shuffling the discards in if need be. With real cards, ask the table this question."""
    if state.settings.real_cards:
        return take.ask(question, DECK, read=read_card)
    if not state.deck:
        state.deck, state.discards = state.discards, []
    if not state.deck:  # every card is in someone's hand
        state.deck, state.decks = list(DECK), state.decks + 1
    return take.draw("deck", state.deck)


def hand_back(state: State, actor: Actor, keep: int = 0) -> None:
    """Return all but `keep` cards of a hand to the deck. They do not join the discards, which are face up."""
    state.deck += actor.hand[keep:]
    del actor.hand[keep:]
