"""How to play Cineplexity, as this table plays it: the slides, and a phone's crib."""

from cinecore.app.board.slides import Piece, Slide, piece
from cinecore.app.board.terms import Terms
from cinecore.basics.words import counted
from cinecore.games.cineplexity.rules.view import View

_ISLAND, _HELICOPTER = "set on an island", "featuring a helicopter"


def _stuck(view: View) -> str:
    when = f"in {counted(view.settings.timer, 'second')}" if view.settings.timer else "in a fair time"
    return f"If nobody has an answer {when}, the director adds a third card. A movie that fits any two then wins."


def slides(view: View) -> list[Slide]:
    """Give the slides of How to play."""
    cards = [piece("note", _ISLAND), Piece("+"), piece("note", _HELICOPTER)]
    return [
        Slide(
            "Name a movie that fits both",
            "Two cards lie face up. Call out any movie that fits them both. Wrong calls cost nothing.",
            [*cards, Piece("="), piece("note", "Jurassic Park!", "One point")],
        ),
        Slide(
            "One of you directs",
            "The director reads the cards, judges the calls and cannot score. Argue your case! "
            "After each point, the next player directs.",
            [piece("note", "Raiders!", "No: say the whole title"), piece("note", "Raiders of the Lost Ark!", "Yes")],
        ),
        Slide("If you are all stuck", _stuck(view), [*cards, Piece("+"), piece("note", "with a wedding", "Any two")]),
        Slide(
            f"First to {counted(view.target, 'point')} wins",
            "One card stays for the next round, and a new one joins it. "
            "The movie that has just won cannot win the next point, and nor can its sequels.",
            [
                piece("note", "Jurassic Park", "Won the last point"),
                piece("note", "Jurassic World", "A sequel: not this round"),
                piece("note", "King Kong", "Allowed"),
            ],
        ),
    ]


def terms(view: View) -> Terms:
    """Give a phone's crib."""
    return {
        "Name a movie": "Call out any movie that fits both cards. Wrong calls cost nothing.",
        "direct": "Whoever directs reads the cards and judges the calls, and cannot score. It goes round the table.",
        "Buzz": "Shows who was first when several call at once. You still have to say the title.",
        "third card": _stuck(view),
        "sequel": "The movie that won the last point cannot win this one, and nor can its sequels.",
        "point": f"The first title that is accepted takes one. The first player to {view.target} wins.",
    }
