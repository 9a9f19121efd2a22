"""What the Playtest lab counts in a game between bots."""

from collections.abc import Iterator, Sequence

from cinecore.core.game import Move
from cinecore.games.hidden_roles.cards import ACTIONS, WINNERS
from cinecore.games.hidden_roles.rules.challenges import Block, Challenge, ComeBack
from cinecore.games.hidden_roles.rules.state import State
from cinecore.games.hidden_roles.rules.turns import Act

_ANSWERS: dict[type[Move[State]], str] = {Challenge: "Challenge", ComeBack: "Come back"}
_BLOCKS = {name: f"Block as the {action.blocked_by}" for name, action in ACTIONS.items() if action.blocked_by}
USES = (*(action.title for action in ACTIONS.values()), *_BLOCKS.values(), *_ANSWERS.values())
SMITTEN, OTHERWISE = "Smite on the Leading Actor", "anything else"


def tally(state: State, moves: Sequence[Move[State]]) -> Iterator[tuple[str, str]]:
    """Count the uses, the winners and the last turn of a game. A use is a declaration, whether or not it worked."""
    act = None
    for move in moves:
        if type(move) is Act:  # much quicker than isinstance, for a pydantic class
            act = move
            yield "uses", ACTIONS[act.action].title
        elif type(move) is Block and act:
            yield "uses", _BLOCKS[act.action]
        elif type(move) in _ANSWERS:
            yield "uses", _ANSWERS[type(move)]
    if state.ending and act:
        yield from (("wins", role) for role in WINNERS[state.ending])
        smitten = act.action == "smite" and state.player(act.target).role == "Leading Actor"
        yield "last_turns", SMITTEN if smitten else OTHERWISE
