"""Lies, marked for the Director's Cut where they were told."""

from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import Identity
from cinecore.games.hidden_roles.events.claims import Believed, Lied, ToldTheTruth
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


def concede(state: State, take: Take, player: Player, claimed: Identity, challenger: str) -> None:
    """Mark a conceded claim as a lie or as the truth. With real cards, that waits until the card is known."""
    if not state.real_cards:
        _judge(take, player, claimed, state.hands[player.name].hidden_id, challenger)
        return
    conceded = state.conceded.setdefault(player.name, [])
    take.write(
        "log", f"{player.name} concedes the {claimed}", anchor=_anchor(state, player, len(conceded), "concession")
    )
    conceded.append(claimed)


def _judge(
    take: Take, player: Player, claimed: Identity, truth: Identity | None, challenger: str = "", behind: str = ""
) -> None:
    if claimed == truth:
        take.confide(ToldTheTruth(outcome="failure", identity=claimed), player.name, challenger, behind=behind)
    else:
        take.confide(Lied(outcome="failure", identity=claimed, truth=truth), player.name, behind=behind)


def look_back(state: State, take: Take, player: Player, truth: Identity) -> None:
    """Mark the lies told about a real card that has just been turned up. Only now do they come to light."""
    for number, claimed in enumerate(player.claimed):
        if claimed != truth:
            state.exposed[player.name] = state.exposed.get(player.name, 0) + 1
            anchor = _anchor(state, player, number)
            take.confide(Lied(outcome="success", identity=claimed, truth=truth), player.name, behind=anchor)
    for number, claimed in enumerate(state.conceded.pop(player.name, [])):
        _judge(take, player, claimed, truth, behind=_anchor(state, player, number, "concession"))


def _anchor(state: State, player: Player, number: int, of: str = "claim") -> str:
    return f"{of} {number} of {state.seat_of(player.name)}"
