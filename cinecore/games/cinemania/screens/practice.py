"""The practice card of How to play. It has a deck of its own, and is in no save."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from cinecore.app.board import Board
from cinecore.app.board.moments import MOST_IN_A_ROW, words
from cinecore.app.board.people import standing
from cinecore.app.server.lessons import Lesson
from cinecore.basics.cards import DECK, Suit, rank_of, suit_of
from cinecore.basics.chance import seeded
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.totals import FACES, card_terms, total
from cinecore.games.cinemania.rules.view import View
from cinecore.script.picture import Mood

DIFFICULTY, TRUMP = 7, Suit.DIAMONDS
TASK = (
    f"You try to leap a gap, with the Ability {TRUMP.symbol}\xa0Athletics. The difficulty is {DIFFICULTY}. "
    "Tap a card on your phone, or tell the Director which."
)


class Practised(NamedTuple):
    """How someone's practice went."""

    cards: list[str]
    total: int

    @property
    def verdict(self) -> str:
        """The total against the difficulty, in a few words."""
        return f"{self.total} against {DIFFICULTY}: it {'works' if self.total >= DIFFICULTY else 'fails'}"


def draw(board: Board[View]) -> None:
    """Draw a phone's own hand, or on a larger screen everyone's."""
    lesson = board.room.lesson
    assert lesson
    if board.seat:
        _hand_or_result(board, lesson, board.seat)
        return
    with board.box("lineup practice"):
        for actor in board.view.present[:MOST_IN_A_ROW]:
            done = lesson.practised.get(board.person(actor.name).seat)
            mood: Mood = "determined" if done is None else "delighted" if done.total >= DIFFICULTY else "hurt"
            with standing(board, board.person(actor.name), mood):
                words(board, actor.name, "name")
                _hand_or_result(board, lesson, actor.name)


def _hand_or_result(board: Board[View], lesson: Lesson, name: str) -> None:
    seat = board.person(name).seat
    done: Practised | None = lesson.practised.get(seat)
    with board.box("row nowrap practice-cards", f"{name}'s practice"):
        if done:
            for card in done.cards:
                board.card(card)
        else:
            for card in _hand(_deck(lesson, seat)):
                play = partial(_play, lesson, seat, card, board.view.settings) if board.viewer else None
                board.card(card, play, name=f"{name} practises {card}")
    if done and board.seat:
        board.text(_why(done.cards))
    board.text(done.verdict if done else "Pick a card", "strong verdict")


def _deck(lesson: Lesson, seat: str) -> list[str]:
    return seeded(lesson.seed, f"practice of {seat}", 0).sample(DECK, len(DECK))


def _why(cards: list[str]) -> str:
    """Say what each card did, in the order in which they came up."""
    played, *drawn = cards
    if not drawn:
        return f"You played {played}. It is not your Trump Suit, so it counts for its own number."
    steps = [f"You played {played}."]
    for card, next_card in pairwise(cards):
        if rank_of(card) in FACES:
            adds = "Two faces make 0." if rank_of(next_card) in FACES else f"The {card} adds {FACES[rank_of(card)]}."
            steps.append(f"{card} is a face card, so it drew {next_card}. {adds}")
        else:
            steps.append(f"That is your Trump Suit, so it drew {next_card}, which is added.")
    return " ".join(steps)


def _hand(deck: list[str]) -> list[str]:
    """One card of each kind, so that there is something to choose between."""
    numbers = [card for card in deck if rank_of(card) not in FACES]
    trump = next(card for card in numbers if suit_of(card) == TRUMP)
    plain = next(card for card in numbers if suit_of(card) != TRUMP)
    return [trump, plain, next(card for card in deck if rank_of(card) in FACES)]


def _play(lesson: Lesson, seat: str, card: str, settings: Settings) -> None:
    deck, cards = _deck(lesson, seat), [card]
    rest = [other for other in deck if other not in _hand(deck)]
    if rank_of(card) not in FACES:  # a face that a trump draws is a rule too many for a first card
        rest = [other for other in rest if rank_of(other) not in FACES]

    def turn_up(_: str) -> str:
        cards.append(rest.pop())
        return cards[-1]

    terms = card_terms(card, TRUMP, turn_up, settings)
    lesson.practised.setdefault(seat, Practised(cards, total(terms)))
