"""Bots who have seen a few classics, and a bot director who believes whatever they say."""

from cinecore.basics.chance import Random
from cinecore.core.game import Look, Move
from cinecore.games.cineplexity.rules.cards import MOST_ON_THE_TABLE
from cinecore.games.cineplexity.rules.referee import warning
from cinecore.games.cineplexity.rules.rounds import Buzz, ChangeDecision, Discard, NextCard, Point, ThirdCard
from cinecore.games.cineplexity.rules.state import State
from cinecore.games.cineplexity.rules.view import View
from cinecore.script.narrator.wordings import wordings


def bot(look: Look[View], rng: Random) -> Move[State]:
    """Choose the table's next move: mostly a point, now and then a buzz, a third card or a dispute."""
    view = look(None)
    titles = wordings("cineplexity")["bot_titles"]
    roll, title = rng.random(), rng.choice([title for title in titles if title not in view.watch_list] or [""])
    if view.decision and roll < 0.04:
        others = [
            player.name for player in view.present if player.name not in (view.decision.to, view.decision.director)
        ]
        return ChangeDecision(to=rng.choice([*others, ""]), title=title)
    if view.paused:
        return NextCard()
    if view.table and not view.buzzes and roll > 0.85:
        return Discard() if len(view.table) == MOST_ON_THE_TABLE else ThirdCard()
    caller = rng.choice(view.buzzes or [player.name for player in view.present if player.name != view.director])
    if not view.buzzes and roll < 0.15:
        return Buzz(by=caller)
    return Point(to=caller, title="" if warning(title, view.last_title) else title)
