"""What each viewer may know. Everyone sees the same; only the deck and the discards are face down."""

from cinecore.core import state as core
from cinecore.games.cineplexity.rules.settings import Settings
from cinecore.games.cineplexity.rules.state import Player, Scoreboard, State


class View(Scoreboard, core.View):
    """A game of Cineplexity, as the table sees it."""

    at_a_glance = ("table", "director", "target", "ending")
    of_each_player = ("name", "points", "away")

    players: list[Player]
    settings: Settings
    reel: int
    turns: int
    ending: str | None
    deck: int  # how many cards are left to draw


def view_for(state: State, viewer: core.Viewer) -> View:
    """Build what a viewer may know."""
    return View(
        players=state.players,
        settings=state.settings,
        director=state.director,
        usual_target=state.usual_target,
        table=state.table,
        paused=state.paused,
        buzzes=state.buzzes,
        last_title=state.last_title,
        decision=state.decision,
        watch_list=state.watch_list,
        decks=state.decks,
        deck_fingerprints=state.deck_fingerprints,
        reel=state.reel,
        turns=state.turns,
        ending=state.ending,
        deck=sum(card.category not in state.settings.leave_out for card in state.deck),
    )
