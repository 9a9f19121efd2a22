"""How to play Hidden Roles, as this table plays it: the slides, and a phone's crib."""

from cinecore.app.board.slides import Piece, Slide, piece
from cinecore.app.board.terms import Terms
from cinecore.basics.words import counted, joined
from cinecore.games.hidden_roles.rules.settings import Settings
from cinecore.games.hidden_roles.rules.view import View
from cinecore.script.picture import Prop


def _coins(count: int) -> str:
    return counted(count, "coin")


def _challenge(settings: Settings) -> str:
    wrong = "is out" if settings.wrong_challenger == "out" else "pays that instead"
    return (
        f"Anyone may challenge a claim. A liar pays {_coins(settings.penalty)}, or is out if they have none. "
        f"If the claim is shown to be true, the challenger {wrong}."
    )


def _passives(settings: Settings) -> str:
    if not settings.passives:
        return "At this table the ID that you show does nothing."
    claimed = " You may claim your hidden ID's protection too." if settings.hidden_passives else ""
    return f"The one that you show may protect you, as a Thief blocks a theft.{claimed}"


def slides(view: View) -> list[Slide]:
    """Give the slides of How to play."""
    settings = view.settings
    return [
        Slide(
            "Your Role is your side",
            "Everyone knows the Leading Actor. All the other Roles are secret, even from their friends. "
            "You win by putting your enemies out of the game.",
            [
                piece("role", "Leading Actor", "Must stay in"),
                piece("role", "Supporting Actor", "Protects the Lead"),
                piece("role", "Villain", "Wants the Lead out"),
                piece("role", "Reversal", "Wants to be last in"),
            ],
        ),
        Slide(
            "Your IDs are your powers",
            f"You have two IDs. The hidden one gives you an action for your turn. {_passives(settings)}",
            [piece("id", "Thief", "Shown to all"), piece("id", "", "Hidden from all")],
        ),
        Slide(
            "On your turn, do one thing",
            f"You start with {_coins(settings.starting_coins)}. Take more, or claim an ID and use its power. "
            "Your phone's crib and the host's screen list them all.",
            [
                piece("gold", settings.income, "Income"),
                Piece("or"),
                piece("gold", settings.stock, "Stock"),
                Piece("or"),
                Piece([Prop("id", "Businessman", claimed=True)], f"Claim this, for {settings.business_gain}"),
            ],
        ),
        Slide(
            "You may lie",
            "Claim any ID, whether you hold it or not. If nobody challenges you, it works.",
            [
                piece("id", "Doctor", "What you hold"),
                Piece([Prop("id", "Singer", claimed=True)], "What you claim"),
                Piece("="),
                piece("gold", settings.song_gain, "Yours, for a song"),
            ],
        ),
        Slide(
            "Call a bluff",
            _challenge(settings),
            [
                Piece([Prop("id", "Singer", claimed=True)], "Claimed, and challenged"),
                piece("id", "Doctor", "Not the Singer"),
                Piece("−"),
                piece("gold", settings.penalty, "The liar pays"),
            ],
        ),
        Slide(
            "Put your enemies out",
            f"A Smite costs {_coins(settings.smite_cost)}, and nobody can block it. "
            f"The Killer pays only {settings.kill_cost}, but must guess the victim's hidden ID.",
            [
                piece("gold", settings.smite_cost, "A Smite"),
                Piece("or"),
                piece("id", "Killer", "Claim this"),
                piece("gold", settings.kill_cost, "Pay"),
                piece("id", "", "Guess right"),
            ],
        ),
    ]


def terms(view: View) -> Terms:
    """Give a phone's crib."""
    settings = view.settings

    def with_passive(active: str, passive: str) -> str:
        return joined(" ", active, f"If shown: {passive}" if settings.passives else "")

    return {
        "Role": "Your side. Supporting Actors protect the Lead, Villains want the Lead out, "
        "and the Reversal wants to be the last one in.",
        "claim": "To use an ID's power, say that it is your hidden ID. You may lie.",
        "challenge": _challenge(settings),
        "Smite": f"Pay {settings.smite_cost} to put anyone out.",
        "Businessman": with_passive(f"Gain {settings.business_gain}.", "blocks anyone's Stock."),
        "Detective": with_passive(
            f"Pay {settings.peek_cost} to see the top of the deck, or {settings.investigate_cost} to see a Role.",
            "blocks one Killer.",
        ),
        "Killer": f"Pay {settings.kill_cost} and guess someone's hidden ID. If you are right, they are out.",
        "Thief": with_passive(f"Take {settings.theft} from someone.", "blocks a theft."),
        "Doctor": with_passive(f"Pay {settings.revive_cost} to bring someone back.", "comes back once."),
        "Singer": f"Sing for {counted(settings.song_seconds, 'second')}, and gain {settings.song_gain}.",
    }
