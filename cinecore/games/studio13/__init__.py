"""Studio 13, a light live-action RPG about struggling actors."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from cinecore.core.game import Game, Move, moves_among
from cinecore.files import Source
from cinecore.files.spreadsheet import load_sheet
from cinecore.games.studio13.rules.big_event import EndEvent, NextPhase, Overrule, Stand, StartEvent
from cinecore.games.studio13.rules.bots import bot
from cinecore.games.studio13.rules.calls import Defend, Go, Intend, Pass, RemoveIntent
from cinecore.games.studio13.rules.conflicts import Agree, CollateralDamage, Contest, Crossed, Plain, Race
from cinecore.games.studio13.rules.die import odds
from cinecore.games.studio13.rules.experience import AwardExperience, DateChronicle, SpendExperience
from cinecore.games.studio13.rules.nametags import MarkDamage, SpendDrama, Wipe
from cinecore.games.studio13.rules.people import Comeback, Death, Join, Leave, Override, Remove, Return
from cinecore.games.studio13.rules.props import HandBack, Lend, Settle
from cinecore.games.studio13.rules.roster import Roster
from cinecore.games.studio13.rules.scenes import Begin, NewNight, NewScene
from cinecore.games.studio13.rules.sentences import score_title, sentences
from cinecore.games.studio13.rules.settings import Settings
from cinecore.games.studio13.rules.sheets import EditSheets, ImportRoster
from cinecore.games.studio13.rules.sides import Attempt, Side
from cinecore.games.studio13.rules.state import State
from cinecore.games.studio13.rules.view import View, view_for
from cinecore.script.events import kinds_in

__all__ = [
    "Agree",
    "Attempt",
    "AwardExperience",
    "Begin",
    "CollateralDamage",
    "Comeback",
    "Contest",
    "Crossed",
    "DateChronicle",
    "Death",
    "Defend",
    "EditSheets",
    "EndEvent",
    "Go",
    "HandBack",
    "ImportRoster",
    "Intend",
    "Join",
    "Leave",
    "Lend",
    "MarkDamage",
    "NewNight",
    "NewScene",
    "NextPhase",
    "Override",
    "Overrule",
    "Pass",
    "Plain",
    "Race",
    "Remove",
    "RemoveIntent",
    "Return",
    "Roster",
    "Settle",
    "Side",
    "SpendDrama",
    "SpendExperience",
    "Stand",
    "StartEvent",
    "Wipe",
    "odds",
]


def _opening(
    names: Sequence[str], roster: Roster | str | Path | None = None, began: date | None = None
) -> list[Move[State]]:
    moves: list[Move[State]] = [Join(name=name) for name in names]
    if roster is not None:
        if not isinstance(roster, Roster):
            roster = load_sheet(Roster, Source.at(roster))
        moves.append(ImportRoster(roster=roster))
    if began is not None:
        moves.append(DateChronicle(began=began))
    return [*moves, Begin()]


GAME: Game[State, View] = Game(
    name="studio13",
    title="Studio 13",
    blurb="A light live-action RPG about struggling actors, for dozens of players and several GMs.",
    state=State,
    settings=Settings,
    view=view_for,
    moves=moves_among(globals(), __all__),
    events=kinds_in(__name__),
    opening=_opening,
    options=("roster", "began"),
    files=(Roster,),
    bot=bot,
    usual_players=6,
    demo_moves=14,
    scores=("damage", "spent", "experience"),
    score_title=score_title,
    sentences=sentences,
)
