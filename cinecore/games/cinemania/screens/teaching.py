"""How to play Cinemania, as this troupe plays it: the slides, and a phone's crib."""

from cinecore.app.board.slides import Piece, Slide, piece
from cinecore.app.board.terms import Terms
from cinecore.basics.words import counted, joined
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens import practice


def _spending(settings: Settings) -> str:
    bonus = f"Add {settings.white_name} chips before you play, for +{settings.chip_bonus} each."
    return joined(" ", bonus if settings.chip_bonus else "", "Succeed with no chips spent, and you earn one.")


def _healing(settings: Settings) -> str:
    if not settings.chip_healing:
        return "Only rest and medical aid take them away."
    return f"One {settings.white_name} chip heals {counted(settings.chip_healing, 'wound')}."


def _faces_on_trumps(settings: Settings) -> str:
    return " If it is a face card, it adds nothing." if settings.face_on_trump == "nothing" else ""


def slides(view: View) -> list[Slide]:
    """Give the slides of How to play."""
    settings = view.settings
    white, red, bonus = settings.white_name, settings.red_name, settings.chip_bonus
    chip = [Piece("+"), piece("white", 1, f"One chip: +{bonus}")] if bonus else []
    return [
        Slide(
            "Bid for a Role",
            f"You are film stars, making up a Movie together. Each has 6 {white} chips. In secret, offer some for the "
            "Role that you want. If nobody else wants it, you pay and have it. If somebody does, it goes to auction.",
            [
                piece("note", "The Hero", "The Role that you want"),
                piece("white", 6, "You have"),
                Piece("−"),
                piece("white", 2, "Your bid"),
                Piece("="),
                piece("white", 4, "Left for the Movie"),
            ],
        ),
        Slide(
            "Say what you try",
            "If it could fail, play one of your 3 cards, to reach the Director's difficulty or beat a rival's card. "
            f"{_spending(settings)} You get new cards only when you are down to one.",
            [
                piece("card", "6♣", "Your card"),
                *chip,
                Piece("="),
                Piece(6 + bonus, "Your total"),
                piece("note", f"Difficulty {6 + bonus}", "Reached, so it works"),
            ],
        ),
        Slide(
            "A Trump Suit adds a card",
            "Your Role has Abilities, and the suit beside each is its Trump Suit. Use the Ability, and play a number "
            f"card of that suit: one more card is drawn from the deck and added.{_faces_on_trumps(settings)}",
            [
                piece("note", "♦ Fencing", "Your Ability"),
                piece("card", "7♦", "You play its suit"),
                Piece("+"),
                piece("card", "4♣", "Drawn, of any suit"),
                Piece("="),
                Piece(11, "Your total"),
            ],
        ),
        Slide(
            "A face card is a gamble",
            "It draws the top card of the deck. A Jack adds 1 to that, a Queen 3 and a King 5. "
            "If another face comes up, you get 0. A face card is never a trump, and an Ace is 1.",
            [
                piece("card", "Q♠", "A Queen: +3"),
                Piece("+"),
                piece("card", "6♣", "Drawn"),
                Piece("="),
                Piece(9, "Your total"),
            ],
        ),
        Slide(
            f"{red.capitalize()} chips are wounds",
            f"A hit gives you a {red} chip or two. It takes 3 to knock a new star out. {_healing(settings)} "
            "If you die, you are back in the next Movie.",
            [
                piece("red", 2, "Still standing"),
                piece("red", 3, "Out cold"),
                piece("red", 4, "Dying"),
                piece("red", 6, "Dead"),
            ],
        ),
        Slide("Try it. It counts for nothing", practice.TASK, practice=practice.draw),
    ]


def terms(view: View) -> Terms:
    """Give a phone's crib."""
    settings = view.settings
    white, red = settings.white_name, settings.red_name
    return {
        "bid": f"The {white} chips that you offer for a Role, in secret. If others want it too, there is an auction, "
        "and only its winner pays.",
        "difficulty": "The number that your card must reach. An Ace is 1.",
        "Ability": "Something that your Role is good at. Name it when it fits what you try.",
        "Trump Suit": "The suit beside an Ability. A number card of that suit draws one more card, and adds it."
        + _faces_on_trumps(settings),
        "face card": "It draws a card and adds to it: Jack 1, Queen 3, King 5. Another face makes 0.",
        f"{white} chip": f"{_spending(settings)} Or pay one for a sure success, unless someone opposes you.",
        f"{red} chip": "A wound. As many as your Screen Presence knock you out, and twice that kills. "
        + _healing(settings),
        "Screen Presence": "How many cards you hold, and how many wounds knock you out.",
        "Star Power": f"The most {white} chips that you can hold.",
        "Rewrite": "Pay 2 chips or more to change the story, if the Director agrees.",
    }
