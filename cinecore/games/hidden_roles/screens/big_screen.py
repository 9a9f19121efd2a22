"""Hidden Roles on the big screen."""

from typing import Any

from cinecore.app.board import Board
from cinecore.app.board.big_screen import Moment, close_up, later, moment, showing, star, subtitle, title_card, words
from cinecore.app.board.people import standing
from cinecore.app.server import questions
from cinecore.basics.words import counted
from cinecore.core.backstage import heading_of
from cinecore.games.hidden_roles.cards import WINNERS, with_article
from cinecore.games.hidden_roles.rules.public import Player
from cinecore.games.hidden_roles.rules.turns import declared
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.rules.worlds import find_world
from cinecore.games.hidden_roles.screens.seats import absence, coins, has_the_floor, id_card, mood, role_card
from cinecore.games.hidden_roles.screens.steps import awaited, prompt
from cinecore.media.art.backdrops import BACKSTAGE
from cinecore.script.events import Event
from cinecore.script.lines import Line

STEPS_A_ROLE = 1.5


def first_heading(view: View) -> str:
    """Give the heading of the place where the cast gathers. Before the deal there is no world yet."""
    if view.turn.step == "deal":
        return BACKSTAGE
    return find_world(view.world).places[0].heading


def scene_heading(board: Board[View]) -> str:
    """Give the heading of the scene that is being played."""
    return heading_of(board.table) or first_heading(board.view)


def draw(board: Board[View]) -> None:
    """Draw what is being claimed or waited for, over the whole company."""
    view = board.view
    with showing(board, scene_heading(board), awaited(view), SHOTS):
        with board.box("centred hr-billing"):
            headline, strapline = _headlines(view)
            # The table has had its say, so the strapline must not go on asking for it.
            if asked := questions.waiting(board.table):
                strapline = str(asked[0].question)
            words(board, headline, "headline one-line")
            if view.turn.step == "song":
                board.timer(view.settings.song_seconds, since="song_starts")
            elif view.unmasked:
                with later(board, STEPS_A_ROLE * len(view.players), sound="fanfare"):
                    words(board, strapline, "strapline one-line gold")
            elif strapline:
                words(board, strapline, "strapline one-line gold")
            else:
                subtitle(board)
        with board.box("lineup", keyed="unmasked" if view.unmasked else "playing"):
            for place, player in enumerate(view.players):
                _seat(board, player, place)


def _headlines(view: View) -> tuple[str, str]:
    turn, claim = view.turn, view.turn.claim
    if view.ending:
        ending, _, winners = prompt(view).partition(": ")
        return ending, winners
    action = declared(turn.action, turn.target, turn.guess) if turn.action else ""
    if claim and claim.challenger:
        return f"{claim.challenger} challenges", f"Can {claim.by} show the {claim.identity}?"
    if claim:
        purpose = action if claim.to == "act" else f"To {claim.to}"
        return f"{claim.by} claims to be the {claim.identity}", f"{purpose}. Does anyone challenge?"
    if turn.step == "block":
        return f"{turn.by}: {action}", "Does anyone block?"
    if turn.step == "comeback":
        return f"{turn.fallen} is down", "Is there a Doctor in the house?"
    if turn.step == "deal":
        return "Hidden Roles", "Nobody here is who they seem"
    return prompt(view), ""


def _seat(board: Board[View], player: Player, place: int) -> None:
    view = board.view
    # While the Roles are turned up one by one, no face may give the later ones away.
    expression = mood(view, player) if not view.unmasked else "out" if player.out else "wary"
    out = absence(player) in ("out", "left") and not view.unmasked
    with standing(board, board.person(player.name), expression, up=has_the_floor(view, player), out=out):
        words(board, player.name, "name")
        with board.box("row nowrap hr-status"):
            if view.unmasked:
                with later(board, STEPS_A_ROLE * len(view.players)):
                    board.text("wins" if player.role in WINNERS[view.ending or ""] else "", "display gold")
            else:
                coins(board, player)
                board.text(absence(player) or ("★ Lead" if player.role == "Leading Actor" else ""), "display gold")
        with board.box("row nowrap hr-cards"):
            if view.unmasked and player.shown_id:
                with later(board, STEPS_A_ROLE * place + 0.5, "turned", "card"):
                    role_card(board, player.role)
            elif out and player.role:
                role_card(board, player.role)
            elif player.shown_id:
                id_card(board, player.shown_id)
            if player.shown_id:
                id_card(board, player.hidden_id)


def _claim(board: Board[View], line: Line, event: Event) -> None:
    identity: Any = event.details["identity"]
    with moment(board, line, 2.2, "card"):
        star(board, event.who[0], "talking")
        with board.box("copy"):
            words(board, f"{event.who[0].name} says", "kicker")
            with board.box("spread"):
                id_card(board, identity, "hr-claimed")
                with board.box("copy"):
                    words(board, f"“I am the {identity}.”")


def _challenge(board: Board[View], line: Line, event: Event) -> None:
    with moment(board, line, 2.4, "sting"):
        star(board, event.who[0], "angry", style="slim")
        with board.box("copy centred"):
            words(board, event.who[0].name, "strapline gold")
            words(board, "Prove it!", "headline grand")
            words(board, f"to {event.whom[0].name}", "strapline")
        star(board, event.whom[0], "determined", style="slim flipped")


def _answer(board: Board[View], line: Line, event: Event) -> None:
    shown, name = event.outcome == "success", event.who[0].name
    identity: Any = event.details["identity"]
    with moment(board, line, 4):
        star(board, event.who[0], "determined", then="delighted" if shown else "sad", after=1, style="slim")
        with board.box("copy centred"):
            with board.box("spread"), later(board, 1, "turned", "card"):
                id_card(board, identity if shown else None)
            with later(board, 1.5, sound="fanfare" if shown else "thud"):
                # A concession may hide the very card that was claimed, so it is not called a lie.
                words(board, f"The {identity}!" if shown else "No card")
                words(board, f"{name} {'shows it' if shown else 'concedes'}", "strapline gold")
        star(board, event.whom[0], "wary", then="shocked" if shown else "delighted", after=1, style="slim flipped")


def _song(board: Board[View], line: Line, event: Event) -> None:
    name, song = event.who[0].name, event.details.get("song")
    if event.outcome == "success":
        takings = f"{name} takes {counted(int(str(event.details['coins'])), 'coin')}"
        close_up(board, line, event.who[0], "delighted", f"♪ {song or 'Bravo!'}", takings, "fanfare")
    else:
        close_up(board, line, event.who[0], "sad", "Too short", f"Nothing for {name}", "thud")


def _song_starts(board: Board[View], line: Line, event: Event) -> None:
    close_up(board, line, event.who[0], "talking", f"♪ {event.who[0].name} sings ♪", "Quiet, please", "clapper")


def _blow(board: Board[View], line: Line, event: Event) -> None:
    hit, name = event.outcome == "success", event.who[0].name
    with moment(board, line, 2.6, "thud" if hit else "card"):
        star(board, event.who[0], "angry" if hit else "shocked", style="slim")
        with board.box("copy centred"):
            words(
                board,
                f"{name} {'smites' if event.what == 'smite' else 'takes aim at'} {event.whom[0].name}",
                "strapline",
            )
            words(board, "A hit" if hit else "A miss", "headline grand gold")
        star(board, event.whom[0], "hurt" if hit else "happy", style="slim flipped")


def _out(board: Board[View], line: Line, event: Event) -> None:
    role: Any = event.details.get("role")
    with moment(board, line, 4, "sting", "grave"):
        star(board, event.who[0], "shocked", then="out", after=1, style="fallen")
        with board.box("copy"):
            words(board, f"{event.who[0].name} is out")
            with board.box("spread"), later(board, 1.5, "turned spread", "card"):
                role_card(board, role)
                words(board, f"and was {with_article(role)}" if role else "and the Role stays hidden", "strapline gold")


def _back(board: Board[View], line: Line, event: Event) -> None:
    person = (event.whom if event.what == "revive" else event.who)[0]
    close_up(board, line, person, "delighted", f"{person.name} is back", "Thanks to the Doctor", "fanfare")


def _ending(board: Board[View], line: Line, event: Event) -> None:
    with moment(board, line, 5, "sting", "title-card"), board.box("copy"):
        words(board, f"The {event.details['ending']}", "headline grand")
        words(board, line.text, "prose long on-black")


SHOTS: dict[str, Moment] = {
    "heading": title_card,
    "claim": _claim,
    "challenge": _challenge,
    "answer": _answer,
    "song_starts": _song_starts,
    "sing": _song,
    "kill": _blow,
    "smite": _blow,
    "out": _out,
    "back": _back,
    "revive": _back,
    "ending": _ending,
}
