"""The moments of Cinemania on the big screen, each drawn from one line's event."""

from itertools import groupby
from typing import Any

from cinecore.app.board import Board
from cinecore.app.board.big_screen import (
    LINES_LOOKED_AT,
    MOST_IN_A_ROW,
    STEP,
    Moment,
    close_up,
    group,
    later,
    moment,
    star,
    title_card,
    words,
)
from cinecore.app.board.people import look_of, portrait, standing
from cinecore.basics.cards import rank_of
from cinecore.basics.words import counted, joined, listed
from cinecore.core.backstage import public_lines
from cinecore.games.cinemania.rules.totals import FACES
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set.calls import deed
from cinecore.games.cinemania.screens.people import star_name
from cinecore.media.art.faces import Mood
from cinecore.media.art.tokens import envelope, trophy
from cinecore.script.events import Event
from cinecore.script.lines import Line

HELD = 2.6  # seconds for which a result stays up
_WOUNDS = {"unconscious": "is out cold", "dying": "is dying", "dead": "is dead"}

_STORY = {"goal": "The goal", "obstacle": "In the way", "clue": "A clue", "goal_met": "☑ Done"}


def _action(board: Board[View], line: Line, event: Event) -> None:
    details: dict[str, Any] = event.details
    who, cards, success = event.who[0], details.get("cards", ()), event.outcome == "success"
    verdict_at = len(cards) + 1.5 if cards else 1
    tried = deed(event.what, details.get("doing", ""), listed(person.cue for person in event.whom))
    with moment(board, line, verdict_at * STEP + HELD):
        star(board, who, "determined", then="delighted" if success else "hurt", after=verdict_at)
        with board.box("copy"):
            words(board, details.get("ability"), "kicker")
            words(board, f"{who.called} {tried}", "strapline")
            if cards:
                with board.box("spread"):
                    _turned_over(board, cards, 0.5)
                    with later(board, len(cards) + 0.6, "spread"):
                        board.text(details["total"], "figure")
                        board.text(f"v {details['target']}", "figure small")
            with later(board, verdict_at, sound="fanfare" if success else "thud"):
                trump = "Trump!" if success and cards[1:] and rank_of(cards[0]) not in FACES else ""
                words(board, joined(" ", trump, "It works." if success else "It fails."), "headline one-line gold")
                words(board, line.note, "prose sum")


def _turned_over(board: Board[View], cards: tuple[str, ...], first_at: float) -> None:
    for place, card in enumerate(cards):
        with later(board, first_at + place, "turned", "card"):
            board.card(card)


def _showdown(board: Board[View], line: Line, event: Event) -> None:
    details: dict[str, Any] = event.details
    ours, theirs = event.who[0], event.whom[0]
    verdict_at = len(details["cards"]) + len(details["rival_cards"]) + 1.5
    winner = {"success": ours, "failure": theirs}.get(event.outcome or "")
    with moment(board, line, verdict_at * STEP + HELD, style="duel"):
        star(
            board, ours, "determined", then="delighted" if winner is ours else "shocked", after=verdict_at, style="slim"
        )
        with board.box("copy centred"):
            with board.box("spread sides"):
                for prefix, person, first_at in (("", ours, 0.5), ("rival_", theirs, len(details["cards"]) + 0.5)):
                    with board.box("copy"):
                        words(board, person.cue, "name")
                        with board.box("spread"):
                            _turned_over(board, details[f"{prefix}cards"], first_at)
                        with later(board, verdict_at - 0.8):
                            board.text(details[f"{prefix}total"], "figure")
            with later(board, verdict_at, sound="fanfare" if winner else "sting"):
                words(board, f"{winner.cue} wins" if winner else "A tie", "headline one-line gold")
                words(board, line.note, "prose sum")
        reaction: Mood = "delighted" if winner is theirs else "shocked"
        star(board, theirs, "determined", then=reaction, after=verdict_at, style="slim flipped")


def _hit(board: Board[View], line: Line, event: Event) -> None:
    chips = int(str(event.details["chips"]))
    with moment(board, line, 2, "thud"):
        star(board, event.whom[0], "hurt")
        with board.box("copy"):
            words(board, f"{event.whom[0].cue} is hit")
            with later(board, 0.5, "wounds"):
                board.chips(chips, "red")


def _wound(board: Board[View], line: Line, event: Event) -> None:
    with moment(board, line, 4.5 if event.what == "dead" else 3, "sting", "grave"):
        star(board, event.who[0], "hurt", then="hurt" if event.what == "dying" else "out", after=1, style="fallen")
        with board.box("copy"):
            words(board, f"{event.who[0].cue} {_WOUNDS[event.what]}")
            words(board, line.text, "prose long")


def _bids(board: Board[View], line: Line, event: Event) -> None:
    """Bids are turned up together, so the last of them draws them all."""
    lines = public_lines(board.table, LINES_LOOKED_AT)
    runs = (list(run) for _, run in groupby(lines, key=lambda one: one.event and one.event.what))
    bids = next(([one.event for one in run if one.event] for run in runs if run[-1].id == line.id), [])
    if not bids:
        return
    with moment(board, line, STEP * len(bids) + HELD, style="ensemble"):
        words(board, "The bids are in", "headline one-line")
        with board.box("lineup"):
            for place, bid in enumerate(bids[-MOST_IN_A_ROW:]):
                with standing(board, bid.who[0]._replace(role=""), "determined"):
                    words(board, bid.who[0].name, "name")
                    with later(board, place + 0.5, "turned", "card"):
                        board.text(bid.details["chips"], "figure bid gold")
                        words(board, bid.details["role"], "name")


def _cast(board: Board[View], line: Line, event: Event) -> None:
    who = event.who[0]
    with moment(board, line, 2, "clapper"):
        star(board, who._replace(role=""), "delighted", style="slim")
        with board.box("copy centred"):
            words(board, star_name(board.view, who.name), "strapline gold")
            words(board, f"is {who.role}")
            words(board, f"for {counted(int(str(event.details['chips'])), 'chip')}", "strapline")
        has_photo = look_of(board, who).photo  # it would stand for the Role too, and so be here twice
        star(board, who._replace(seat="") if has_photo else who, style="slim flipped")


def _fight(board: Board[View], line: Line, event: Event) -> None:
    with moment(board, line, 3, "sting", "ensemble"):
        words(board, "A fight against", "headline one-line")
        group(board, event.whom, "angry")


def _rewrite(board: Board[View], line: Line, event: Event) -> None:
    made = event.outcome == "success"
    headline, wish = "Rewritten!" if made else "The script stands", str(event.details.get("wish", ""))
    close_up(board, line, event.who[0], "delighted" if made else "sad", headline, wish, "clapper")


def _story(board: Board[View], line: Line, event: Event) -> None:
    with moment(board, line, 3.5, "fanfare" if event.what == "goal_met" else "sting", "title-card"), board.box("copy"):
        words(board, _STORY[event.what], "strapline gold")
        words(board, event.details.get("goal") or event.details.get("obstacle") or event.details.get("clue"))


def _make_way(board: Board[View], line: Line, event: Event) -> None:
    """A handout, or what is told, is the standing picture. Its empty moment hurries the earlier ones off."""
    moment(board, line, 0.1)


def _entrance(board: Board[View], line: Line, event: Event) -> None:
    """The Actors come on together, with the first Scene, so only the Director's characters have a moment."""
    if not event.who[0].seat:
        close_up(board, line, event.who[0], "determined", f"Enter {event.who[0].cue}", sound="sting")


def _credits(board: Board[View], line: Line, event: Event) -> None:
    seconds = 6 + 1.5 * len(event.who)
    with moment(board, line, seconds, "fanfare", "credits"), board.box("roll", css=f"--seconds:{seconds}s"):
        words(board, "The End", "headline grand centred")
        for person in event.who:
            with board.box("member"):
                portrait(board, person, "out" if person in event.whom else "happy")
                with board.box("column"):
                    words(board, person.role, "name")
                    words(board, star_name(board.view, person.name) if person.seat else "The Director", "name gold")


def _award(board: Board[View], line: Line, event: Event) -> None:
    winner, category = event.who[0]._replace(role=""), event.details["category"]
    with moment(board, line, 8, "sting", "award"):
        with later(board, 4, "", "fanfare"):
            star(board, winner, "delighted")
        with board.box("copy centred"):
            words(board, category, "strapline gold")
            with board.box("prize"):
                board.art("sealed", "", envelope)
                with later(board, 4):
                    board.art("", "", trophy)
            with later(board, 4):
                words(board, star_name(board.view, winner.name), "headline grand one-line")
                words(board, f"with {counted(int(str(event.details['votes'])), 'vote')}", "strapline")


def _superstar(board: Board[View], line: Line, event: Event) -> None:
    who = event.who[0]._replace(role="")
    close_up(board, line, who, "delighted", star_name(board.view, who.name), "is a Superstar", "fanfare")


SHOTS: dict[str, Moment] = {
    "heading": title_card,
    "bid": _bids,
    "cast": _cast,
    **dict.fromkeys(("action", "stunt", "stunt_double", "attack_extra", "defence"), _action),
    "showdown": _showdown,
    "fight": _fight,
    "hit": _hit,
    **dict.fromkeys(_WOUNDS, _wound),
    "rewrite": _rewrite,
    **dict.fromkeys(_STORY, _story),
    "entrance": _entrance,
    "handout": _make_way,
    "told": _make_way,
    "fates": _credits,
    "award": _award,
    "superstar": _superstar,
}
