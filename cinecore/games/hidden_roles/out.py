"""Out, and back."""

from cinecore.game import Take
from cinecore.games.hidden_roles.cards import with_article
from cinecore.games.hidden_roles.endings import end_if_over, unseen_roles
from cinecore.games.hidden_roles.lies import look_back
from cinecore.games.hidden_roles.public import Player
from cinecore.games.hidden_roles.state import State


def fall(state: State, player: Player) -> None:
    """They keep their coins and their secrets until the Doctor's passive is settled."""
    player.out, state.turn.fallen = True, player.name


def stay_out(state: State, take: Take, player: Player) -> None:
    player.out, player.coins, state.turn.fallen = True, 0, ""
    if not player.role and state.settings.role_when_out == "revealed":
        if state.real_cards:
            roles = {str(role): role for role in unseen_roles(state)}
            question = f"What was {player.name}'s Role?"
            player.role = roles[take.ask(question, list(roles)) if len(roles) > 1 else next(iter(roles))]
        else:
            player.role = state.hands[player.name].role
        take.narrate(f"was_{player.role.split()[0].lower()}", who=player.name, role=with_article(player.role))
    elif not player.role:
        take.narrate("was_unknown", who=player.name)
    end_if_over(state, take)


def bring_back(state: State, take: Take, player: Player) -> None:
    player.out = False
    replace_known_id(state, take, player)


def replace_known_id(state: State, take: Take, player: Player) -> None:
    if not player.hidden_id or state.settings.known_id == "kept":
        return
    take.narrate("card_replaced", who=player.name)
    if state.real_cards:
        look_back(state, take, player, player.hidden_id)
    else:
        state.deck.append(player.hidden_id)
        state.hands[player.name].hidden_id = drawn = state.deck.pop(0)
        take.whisper("same_id" if drawn == player.hidden_id else "new_id", who=player.name, identity=drawn)
    player.hidden_id, player.claimed, player.missed = None, (), ()


def lose_challenge(state: State, take: Take, player: Player) -> None:
    if not player.coins:
        take.narrate("cannot_pay", who=player.name)
        fall(state, player)
    else:
        player.coins -= min(player.coins, state.settings.penalty)
