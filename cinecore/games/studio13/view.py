"""What each viewer may know. A chronicle has no secrets, so everyone sees the same."""

from cinecore import game
from cinecore.games.studio13.character import Character
from cinecore.games.studio13.settings import Settings
from cinecore.games.studio13.state import Chronicle, State


class View(Chronicle, game.View):
    """A chronicle, as its players and GMs see it."""

    players: list[Character]
    settings: Settings
    night: int
    turns: int
    ending: str | None
    seats: dict[str, str]  # only of those whose seat is not their name, since every click copies it

    def seat_of(self, name: str) -> str:
        """Give the word that a character is known by whatever they are called."""
        return self.seats.get(name, name)


def view_for(state: State, viewer: game.Viewer) -> View:
    """Build what a viewer may know."""
    return View(
        players=state.players,
        npcs=state.npcs,
        settings=state.settings,
        scene=state.scene,
        results=state.results,
        round=state.round,
        loans=state.loans,
        began=state.began,
        awarded=state.awarded,
        night=state.night,
        turns=state.turns,
        ending=state.ending,
        seats=state.seats,
    )
