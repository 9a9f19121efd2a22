"""Bots who have seen a few classics, and a bot director who believes whatever they say."""

from cinecore.chance import Random
from cinecore.game import Look, Move
from cinecore.games.cineplexity.cards import MOST_ON_THE_TABLE
from cinecore.games.cineplexity.referee import warning
from cinecore.games.cineplexity.rounds import Buzz, ChangeDecision, Discard, NextCard, Point, ThirdCard
from cinecore.games.cineplexity.state import View
from cinecore.script.narration import wordings


def bot(look: Look, whim: Random) -> Move:
    view: View = look(None)
    roll, title = whim.random(), whim.choice(wordings("cineplexity")["bot_titles"])
    if view.decision and roll < 0.04:
        others = [
            player.name for player in view.present if player.name not in (view.decision.to, view.decision.director)
        ]
        return ChangeDecision(to=whim.choice([*others, ""]), title=title)
    if view.paused:
        return NextCard()
    if view.table and not view.buzzes and roll > 0.85:
        return Discard() if len(view.table) == MOST_ON_THE_TABLE else ThirdCard()
    caller = whim.choice(view.buzzes or [player.name for player in view.present if player.name != view.director])
    if not view.buzzes and roll < 0.15:
        return Buzz(by=caller)
    return Point(to=caller, title="" if warning(title, view.last_title) else title)
