"""Lies, marked for the Director's Cut where they were told."""

from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import Identity
from cinecore.games.hidden_roles.events.claims import Believed, Lied
from cinecore.games.hidden_roles.rules.public import Player
from cinecore.games.hidden_roles.rules.state import State


def believe(state: State, take: Take, player: Player, claimed: Identity) -> None:
    """Note a claim that nobody has challenged, and mark it if it was a lie."""
    if state.real_cards:
        anchor = _anchor(state, player, len(player.claimed))
        believed = take.about(Believed(identity=claimed), player.name)
        take.write("log", f"Nobody challenges {player.name}'s claim to the {claimed}", believed, anchor=anchor)
    elif (hand := state.hands[player.name]).hidden_id != claimed:
        hand.lies += 1
        take.confide(Lied(outcome="success", identity=claimed, truth=hand.hidden_id), player.name)
    player.claimed += (claimed,)


def look_back(state: State, take: Take, player: Player, truth: Identity) -> None:
    """Mark the lies told about a real card that has just been turned up. Only now do they come to light."""
    for number, claimed in enumerate(player.claimed):
        if claimed != truth:
            state.exposed[player.name] = state.exposed.get(player.name, 0) + 1
            anchor = _anchor(state, player, number)
            take.confide(Lied(outcome="success", identity=claimed, truth=truth), player.name, behind=anchor)


def _anchor(state: State, player: Player, number: int) -> str:
    return f"claim {number} of {state.seat_of(player.name)}"
