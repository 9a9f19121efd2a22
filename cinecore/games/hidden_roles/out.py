"""Out, and back."""

from cinecore.game import Take
from cinecore.games.hidden_roles.cards import Role, with_article, wording_of
from cinecore.games.hidden_roles.endings import end_if_over, unseen_roles
from cinecore.games.hidden_roles.lies import look_back
from cinecore.games.hidden_roles.public import Player
from cinecore.games.hidden_roles.state import State


def fall(state: State, player: Player) -> None:
    """Put a player down. They keep their coins and their secrets until the Doctor's passive is settled."""
    player.out, state.turn.fallen = True, player.name


def stay_out(state: State, take: Take, player: Player) -> None:
    """Put a player out for good, turn their Role up if the table plays so, and see whether that ends the game."""
    player.out, player.coins, state.turn.fallen = True, 0, ""
    if not player.role and state.settings.role_when_out == "revealed":
        player.role = _ask_role(state, take, player) if state.real_cards else state.hands[player.name].role
        out = take.event("out", player.name, role=player.role)
        take.tell(out, f"was_{wording_of(player.role)}", role=with_article(player.role))
    elif not player.role:
        take.tell(take.event("out", player.name), "was_unknown")
    else:  # the story has nothing to add about a Role that everyone knows
        take.write("log", f"{player.name} is out", take.event("out", player.name, role=player.role))
    end_if_over(state, take)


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
    take.narrate("card_replaced", player.name)
    if state.real_cards:
        look_back(state, take, player, player.hidden_id)
    else:
        state.deck.append(player.hidden_id)
        state.hands[player.name].hidden_id = drawn = state.deck.pop(0)
        wording = "same_id" if drawn == player.hidden_id else "new_id"
        take.whisper(take.event("new_id", player.name, identity=drawn), wording)
    player.hidden_id, player.claimed, player.missed = None, (), ()


def lose_challenge(state: State, take: Take, player: Player) -> None:
    """Take the penalty for a lost challenge. A player with no coin to lose falls."""
    if not player.coins:
        take.narrate("cannot_pay", player.name)
        fall(state, player)
    else:
        player.coins -= min(player.coins, state.settings.penalty)
