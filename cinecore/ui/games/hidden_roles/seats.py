"""The seats: coins, cards and who is out."""

from cinecore.game import DIRECTOR
from cinecore.games.hidden_roles import Coins
from cinecore.games.hidden_roles.cards import WINNERS, Identity
from cinecore.games.hidden_roles.public import Player
from cinecore.games.hidden_roles.view import View
from cinecore.ui.board import Board, classes
from cinecore.words import counted, listed

PASSIVES: dict[Identity, str] = {
    "Businessman": "blocks anyone's Stock",
    "Detective": "blocks being assassinated, once a game",
    "Thief": "blocks being robbed",
    "Doctor": "comes back, once a game",
}
AIMS = {
    "Leading Actor": "Keep the Leading Actor in. Put the Villains and the Reversal out.",
    "Villain": "Put the Leading Actor out.",
    "Reversal": "Be the last one in.",
}


def absence(player: Player) -> str:
    """Say why a player is not in the game, if they are not."""
    if player.away:
        return "left"
    if not player.out:
        return ""
    return "out" if player.shown_id else "waiting"


def seats(board: Board[View], view: View) -> None:
    """Draw every seat, as this View has it."""
    with board.box(f"seats hr-seats hr-{len(view.players)}"):
        for player in view.players:
            _seat(board, view, player)


def id_card(board: Board[View], identity: Identity | None, style: str = "") -> None:
    """Draw an ID card, or the back of one."""
    if identity:
        board.text(identity, f"hr-card hr-{identity.lower()} {style}", tip=f"Passive: {PASSIVES.get(identity, 'none')}")
    else:
        board.text("hidden", "hr-card hr-back")


def secrets(board: Board[View], view: View, name: str) -> None:
    """Draw all that only this player knows, from their own View."""
    me = view.player(name)
    side = next(roles for roles in WINNERS.values() if me.role in roles)
    with board.box("row nowrap hr-own"):
        board.text(me.role, "big strong grow")
        id_card(board, me.hidden_id, "hr-secret")
    board.text(AIMS[side[0]], "hr-aim")
    if view.peeked:
        board.text(f"On top of the deck, when you looked: {listed(view.peeked, 'and then')}.", "strong")
    for suspect in dict.fromkeys(view.investigated or ()):
        board.text(f"{suspect}'s Role: {view.player(suspect).role}.", "strong")


def _seat(board: Board[View], view: View, player: Player) -> None:
    up = view.turn.by == player.name
    with board.box(classes("seat", up=up, out=player.out), player.name):
        board.text(player.name, "strong hr-name", tip=player.name)
        with board.box("row nowrap hr-standing"):
            board.text(player.role or "", f"small hr-role {'strong' if player.role == 'Leading Actor' else 'soft'}")
            if view.unmasked and player.role in WINNERS[view.ending or ""]:
                board.text("wins", "tag hr-state good")
            elif absence(player) or up:
                board.text(absence(player) or "turn", classes("tag hr-state", bad=player.out))
        with board.box("row nowrap hr-cards"):
            if player.shown_id:
                id_card(board, player.shown_id)
                id_card(board, player.hidden_id, "hr-secret")
        _purse(board, view, player)
        record = _record(player)
        board.text(record, "small soft clip hr-record", tip=record)


def _purse(board: Board[View], view: View, player: Player) -> None:
    name, hosts = player.name, board.viewer is DIRECTOR
    with board.box("row nowrap hr-purse"):
        if hosts:
            for sign, change, verb in (("−", -1, "drops"), ("+", 1, "takes")):
                move = Coins(to=name, change=change)
                board.button(sign, move, name=f"{name} {verb} a coin", style="tiny", tip="An override", repeats=True)
        with board.box("grow"):
            board.chips(player.coins, "gold", label=f"{name}: {counted(player.coins, 'coin')}")
        if hosts and player.shown_id and not view.real_cards:
            tip = "At their own cards, and at what they have found out as a Detective"
            board.choose("Look", {"looking": name}, name=f"{name} looks", style="tiny", tip=tip)


def _record(player: Player) -> str:
    """What the table would otherwise have to remember."""
    notes = []
    if player.spent:
        notes.append(f"used up {listed(player.spent)}")
    if player.missed:
        notes.append(f"not {listed(player.missed, 'or')}")
    if player.claimed:
        notes.append(f"claimed {', '.join(dict.fromkeys(reversed(player.claimed)))}")
    return " · ".join(notes)
