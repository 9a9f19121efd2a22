"""Hidden Roles on the big screen."""

from cinecore.app.board import Board
from cinecore.app.board.big_screen import showing, subtitle
from cinecore.app.board.moments import later, words
from cinecore.app.board.people import standing
from cinecore.games.hidden_roles.cards import WINNERS
from cinecore.games.hidden_roles.events.actions import SongBegun
from cinecore.games.hidden_roles.rules.public import Player
from cinecore.games.hidden_roles.rules.turns import declared
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.rules.worlds import find_world
from cinecore.games.hidden_roles.screens.seats import absence, coins, has_the_floor, id_card, mood, role_card
from cinecore.games.hidden_roles.screens.steps import awaited, prompt
from cinecore.media.art.backdrops import BACKSTAGE

STEPS_A_ROLE = 1.5


def first_heading(view: View) -> str:
    """Give the heading of the place where the cast gathers. Before the deal there is no world yet."""
    if view.turn.step == "deal":
        return BACKSTAGE
    return find_world(view.world).places[0].heading


def scene_heading(board: Board[View]) -> str:
    """Give the heading of the scene that is being played."""
    return board.table.save.latest_heading() or first_heading(board.view)


def draw(board: Board[View]) -> None:
    """Draw what is being claimed or waited for, over the whole company."""
    view = board.view
    with showing(board, scene_heading(board), awaited(view)):
        with board.box("centred hr-billing"):
            headline, strapline = _headlines(view)
            # The table has had its say, so the strapline must not go on asking for it.
            if asked := board.questions:
                strapline = str(asked[0].question)
            words(board, headline, "headline one-line")
            if view.turn.step == "song":
                board.timer(view.settings.song_seconds, since=SongBegun)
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
        words(board, f"🤖 {player.name}" if player.bot else player.name, "name")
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
