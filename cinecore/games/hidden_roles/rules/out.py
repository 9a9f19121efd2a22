"""Out, and back."""

from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import Role
from cinecore.games.hidden_roles.events.claims import CardReplaced
from cinecore.games.hidden_roles.events.fates import CouldNotPay, PlayGoesOn, WentOut
from cinecore.games.hidden_roles.events.story import DrewAnId
from cinecore.games.hidden_roles.rules.endings import end_if_over, unseen_roles
from cinecore.games.hidden_roles.rules.lies import look_back
from cinecore.games.hidden_roles.rules.public import Player
from cinecore.games.hidden_roles.rules.scenes import close_after_this_round
from cinecore.games.hidden_roles.rules.state import State


def fall(state: State, player: Player) -> None:
    """Put a player down. They keep their coins and their secrets until the Doctor's passive is settled."""
    player.out, state.turn.fallen = True, player.name
    close_after_this_round(state)


def stay_out(state: State, take: Take, player: Player) -> None:
    """Put a player out for good, turn their Role up if the table plays so, and see whether that ends the game."""
    player.out, player.coins, state.turn.fallen = True, 0, ""
    known = bool(player.role)
    if not known and state.settings.role_when_out == "revealed":
        player.role = _ask_role(state, take, player) if state.real_cards else state.hands[player.name].role
    take.report(WentOut(role=player.role, known=known, left=player.away), player.name)
    end_if_over(state, take)
    if player.role == "Leading Actor" and not state.ending:
        take.report(PlayGoesOn(), player.name)


def _ask_role(state: State, take: Take, player: Player) -> Role:
    roles = {str(role): role for role in unseen_roles(state)}
    if len(roles) == 1:
        return next(iter(roles.values()))
    return roles[take.ask(f"What was {player.name}'s Role?", list(roles), about=player.name)]


def bring_back(state: State, take: Take, player: Player) -> None:
    """Put a player who was out back in."""
    player.out = False
    replace_known_id(state, take, player)


def replace_known_id(state: State, take: Take, player: Player) -> None:
    """Swap a hidden ID that the table has seen for the deck's top card, if the table plays so."""
    if not player.hidden_id or state.settings.known_id == "kept":
        return
    take.report(CardReplaced(), player.name)
    if state.real_cards:
        look_back(state, take, player, player.hidden_id)
    else:
        state.deck.append(player.hidden_id)
        state.hands[player.name].hidden_id = drawn = state.deck.pop(0)
        take.confide(DrewAnId(identity=drawn, same=drawn == player.hidden_id), player.name)
    player.hidden_id, player.claimed, player.missed = None, (), ()


def lose_challenge(state: State, take: Take, player: Player) -> None:
    """Take the penalty for a lost challenge. A player with no coin to lose falls."""
    if not player.coins:
        take.report(CouldNotPay(), player.name)
        fall(state, player)
    else:
        player.coins -= min(player.coins, state.settings.penalty)
