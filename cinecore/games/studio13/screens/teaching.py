"""How to play Studio 13, as this chronicle plays it: the slides, and a phone's crib."""

from cinecore.app.board.slides import Piece, Slide, piece
from cinecore.app.board.terms import Terms
from cinecore.games.studio13.rules.settings import FACES, Settings
from cinecore.games.studio13.rules.view import View


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _to_succeed(settings: Settings) -> str:
    return "Match or beat" if settings.tie_succeeds else "Beat"


def _die(settings: Settings) -> str:
    values = [FACES[face] for face in settings.die]
    return f"The die gives {_signed(min(values))} to {_signed(max(values))}."


def slides(view: View) -> list[Slide]:
    """Give the slides of How to play."""
    settings = view.settings
    roll = max(FACES[face] for face in settings.die)
    stats = {"Action": 3, "Crime": 2, "Horror": 1, "Romance": 4, "SciFi": 2}
    return [
        Slide(
            "You are a struggling actor",
            "Stay in character, and on your feet. Your nametag has five stats, from 1 to 5. "
            "For any deed, use the kind of movie that it belongs in.",
            [Piece(value, stat) for stat, value in stats.items()],
        ),
        Slide(
            "Ask before you roll",
            "If everyone likes an outcome, it happens. Take what you are offered, and look after the other players.",
            [
                piece("note", "Yes, and…", "Add to it"),
                piece("note", "Yes, but…", "Give it a price"),
                piece("note", "No, but…", "Offer another way"),
            ],
        ),
        Slide(
            "A conflict is one roll",
            f"When you want different things, call a GM. Add one die to your stat. {_die(settings)} "
            f"{_to_succeed(settings)} the other side's stat, or a difficulty.",
            [
                Piece(3, "Your Action"),
                Piece("+"),
                piece("die", _signed(roll), "The die"),
                Piece("="),
                Piece(3 + roll, "Your total"),
                Piece("v"),
                Piece(2 + roll, "Their stat: you win"),
            ],
        ),
        Slide(
            "Determination and Drama",
            f"A hit costs {settings.damage} Determination, and at 0 you are out of the scene. "
            f"Give a reason and spend a point of Drama to add {settings.drama_bonus} to a roll.",
            [piece("red", settings.determination, "Determination"), piece("gold", settings.drama, "Drama")],
        ),
        Slide(
            "A big event",
            "When the whole room fights, line up in three rows. The GM says what is coming, and you defend. "
            "Then each of you says what you try, and your total.",
            [piece("note", "Support", "First"), piece("note", "Melee", "Second"), piece("note", "Range", "Third")],
        ),
    ]


def terms(view: View) -> Terms:
    """Give a phone's crib."""
    settings = view.settings
    return {
        "stat": "Action, Crime, Horror, Romance or SciFi, from 1 to 5. Use the kind of movie that a deed belongs in.",
        "difficulty": f"Add one die to your stat. {_die(settings)} {_to_succeed(settings)} this number to succeed.",
        "edge": "A big advantage, such as surprise, adds 1. A big handicap takes 1 away.",
        "Determination": f"How much you can take. A hit costs {settings.damage}, and at 0 you are out of the scene.",
        "Drama": f"Give a reason and spend a point, to add {settings.drama_bonus} to a roll or to make a moment count.",
        "pure defence": "You do nothing but protect yourself, and get +1. In a big event you then have no go.",
        "big event": "The whole room against the GM's characters, in three rows and in rounds.",
        "experience": f"You gain {settings.experience} every three months, and spend it between games.",
    }
