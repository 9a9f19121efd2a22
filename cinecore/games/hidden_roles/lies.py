"""Lies, marked for the Director's Cut where they were told."""

from cinecore.game import Take
from cinecore.games.hidden_roles.cards import Identity
from cinecore.games.hidden_roles.public import Player
from cinecore.games.hidden_roles.state import State
from cinecore.script.lines import Facts


def mark_lie(take: Take, event: str, who: str, claimed: Identity, truth: Identity | None, behind: str = "") -> None:
    facts: Facts = {"who": who, "bluff": True, "caught": event != "lie"}
    words = take.phrase(event, who=who, identity=claimed, truth=truth)
    take.write("action", words, secret=True, facts=facts, behind=behind)


def believe(state: State, take: Take, player: Player, claimed: Identity) -> None:
    if state.real_cards:
        anchor = _anchor(state, player, len(player.claimed))
        take.write("log", f"Nobody challenges {player.name}'s claim to the {claimed}", anchor=anchor)
    elif (hand := state.hands[player.name]).hidden_id != claimed:
        hand.lies += 1
        mark_lie(take, "lie", player.name, claimed, hand.hidden_id)
    player.claimed += (claimed,)


def look_back(state: State, take: Take, player: Player, truth: Identity) -> None:
    """With real cards, a lie that was believed comes to light only with the card that it was told about."""
    for number, claimed in enumerate(player.claimed):
        if claimed != truth:
            state.exposed[player.name] = state.exposed.get(player.name, 0) + 1
            mark_lie(take, "lie", player.name, claimed, truth, _anchor(state, player, number))


def _anchor(state: State, player: Player, number: int) -> str:
    return f"claim {number} of {state.seat_of(player.name)}"
