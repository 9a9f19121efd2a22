"""What each viewer may know. Everyone sees the same, but for the GMs' notes."""

from cinecore.core import state as core
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.settings import Settings
from cinecore.games.studio13.rules.state import Chronicle, State


class View(Chronicle, core.View):
    """A chronicle, as its players and GMs see it."""

    at_a_glance = ("night", "scene", "ending")

    players: list[Character]
    settings: Settings
    night: int
    turns: int
    ending: str | None
    seats: dict[str, str]  # only of those whose seat is not their name, since every click copies it

    def seat_of(self, name: str) -> str:
        """Give the word that a character is known by whatever they are called."""
        return self.seats.get(name, name)


def view_for(state: State, viewer: core.Viewer) -> View:
    """Build what a viewer may know."""
    return View(
        players=_as_seen(state.players, viewer),
        npcs=_as_seen(state.npcs, viewer),
        settings=state.settings,
        scene=state.scene,
        results=state.results,
        round_result=state.round_result,
        round=state.round,
        loans=state.loans,
        began=state.began,
        awarded=state.awarded,
        night=state.night,
        turns=state.turns,
        ending=state.ending,
        seats=state.seats,
    )


def _as_seen(characters: list[Character], viewer: core.Viewer) -> list[Character]:
    if viewer is core.DIRECTOR:
        return characters
    return [one.but(notes=None) for one in characters]
