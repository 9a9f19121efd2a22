"""What each viewer may know. Secret are Roles, hidden IDs, the deck and what Detectives have seen."""

from typing import TYPE_CHECKING

from cinecore import game
from cinecore.games.hidden_roles.cards import Identity
from cinecore.games.hidden_roles.public import Player, Turn
from cinecore.games.hidden_roles.settings import Settings
from cinecore.words import named

if TYPE_CHECKING:
    from cinecore.games.hidden_roles.state import State


class View(game.View):
    players: list[Player]
    settings: Settings
    turn: Turn
    reel: int
    round: int
    turns: int
    ending: str | None
    real_cards: bool
    unmasked: bool
    peeked: tuple[Identity, ...] | None = None  # what this player last saw on top of the deck
    investigated: tuple[str, ...] | None = None  # whose Roles this player has paid to see

    def player(self, name: str) -> Player:
        return named(self.players, name)


def view_for(state: "State", viewer: game.Viewer) -> View:
    players, hands = state.players, state.hands
    own = hands.get(viewer) if isinstance(viewer, str) else None
    if own or viewer is game.DIRECTOR:
        players = players.copy()
        for seat, player in enumerate(players):
            name = player.name
            if name == viewer or (not own and name in hands):
                secrets = {"role": hands[name].role, "hidden_id": hands[name].hidden_id}
                players[seat] = player.model_copy(update=secrets)
            elif own and name in own.investigated:
                players[seat] = player.model_copy(update={"role": hands[name].role})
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
        peeked=own.peeked if own else None,
        investigated=own.investigated if own else None,
    )
