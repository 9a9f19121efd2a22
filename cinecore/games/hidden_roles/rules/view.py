"""What each viewer may know. Secret are Roles, hidden IDs, the deck and what Detectives have seen."""

from cinecore.basics.words import named
from cinecore.core import state as core
from cinecore.games.hidden_roles.cards import Identity
from cinecore.games.hidden_roles.rules.public import Player, Turn
from cinecore.games.hidden_roles.rules.settings import Settings
from cinecore.games.hidden_roles.rules.state import Hand, State
from cinecore.games.hidden_roles.rules.worlds import World, WorldName


class View(core.View):
    """A game of Hidden Roles, as one viewer knows it."""

    at_a_glance = ("round", "ending")

    players: list[Player]
    settings: Settings
    turn: Turn
    reel: int
    round: int
    turns: int
    ending: str | None
    real_cards: bool
    unmasked: bool
    world: WorldName | World  # one of ours by name, or the table's own
    peeked: tuple[Identity, ...] | None = None  # what this player last saw on top of the deck
    investigated: tuple[str, ...] | None = None  # whose Roles this player has paid to see

    def player(self, name: str) -> Player:
        """Find a player, or refuse."""
        return named(self.players, name)


def view_for(state: State, viewer: core.Viewer) -> View:
    """Build what a viewer may know: all that is public, and the secrets that are theirs."""
    own = state.hands.get(viewer) if isinstance(viewer, str) else None
    players = state.players
    if viewer is core.DIRECTOR and not state.is_sealed:
        players = [_with_cards(player, state.hands.get(player.name)) for player in players]
    elif own:
        players = players.copy()
        for seat, player in enumerate(players):
            if player.name == viewer:
                players[seat] = _with_cards(player, own)
            elif player.name in own.investigated:
                players[seat] = player.model_copy(update={"role": state.hands[player.name].role})
    return View(
        players=players,
        settings=state.settings,
        turn=state.turn,
        reel=state.reel,
        round=state.round,
        turns=state.turns,
        ending=state.ending,
        real_cards=state.real_cards,
        unmasked=state.unmasked,
        world=state.story_world,
        peeked=own.peeked if own else None,
        investigated=own.investigated if own else None,
    )


def _with_cards(player: Player, hand: Hand | None) -> Player:
    if hand is None:
        return player
    return player.model_copy(update={"role": hand.role, "hidden_id": hand.hidden_id})
