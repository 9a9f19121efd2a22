"""The seats: coins, cards and who is out."""

from cinecore.app.board import Board, classes
from cinecore.app.board.people import name_style, standing
from cinecore.basics.words import counted, listed
from cinecore.core.state import DIRECTOR
from cinecore.games.hidden_roles import Coins, art
from cinecore.games.hidden_roles.cards import WINNERS, Identity, Role
from cinecore.games.hidden_roles.rules.public import Player
from cinecore.games.hidden_roles.rules.view import View
from cinecore.media.art.tokens import coin
from cinecore.script.picture import Mood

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
    with board.box("lineup hr-seats"):
        for player in view.players:
            _seat(board, view, player)


def mood(view: View, player: Player) -> Mood:
    """Give a player's expression. It goes only by what the whole table knows, so a liar never looks like one."""
    turn, name = view.turn, player.name
    if view.unmasked and player.shown_id:
        return "delighted" if player.role in WINNERS[view.ending or ""] else "sad"
    if absence(player) in ("out", "left"):
        return "out"
    if turn.claim and turn.claim.challenger:
        moods: dict[str, Mood] = {turn.claim.challenger: "angry", turn.claim.by: "determined"}
        return moods.get(name, "")
    if name == (turn.claim.by if turn.claim else turn.by) and turn.step != "action":
        return "talking"
    if name in (turn.fallen, turn.target):
        return "worried"
    return "wary" if turn.claim and name in turn.waiting else ""


def has_the_floor(view: View, player: Player) -> bool:
    """Say whether all eyes are on this player."""
    return not view.ending and player.name == (view.turn.claim.by if view.turn.claim else view.turn.by)


def id_card(board: Board[View], identity: Identity | None, style: str = "") -> None:
    """Draw an ID card, or the back of one."""
    if identity:
        board.pictured_card(identity, style, art.id_card, identity)
    else:
        board.pictured_card("hidden", style, art.id_back)


def role_card(board: Board[View], role: Role | None) -> None:
    """Draw a Role card, or the back of one."""
    if role:
        board.pictured_card(role, "", art.role_card, role)
    else:
        board.pictured_card("unknown Role", "", art.role_back)


def secrets(board: Board[View], view: View, name: str) -> None:
    """Draw all that only this player knows, from their own View."""
    me = view.player(name)
    side = next(roles for roles in WINNERS.values() if me.role in roles)
    with board.box("row nowrap hr-own"):
        role_card(board, me.role)
        id_card(board, me.hidden_id)
        board.text(AIMS[side[0]], "grow hr-aim")
    if view.peeked:
        board.text(f"On top of the deck, when you looked: {listed(view.peeked, 'and then')}.", "strong")
    for suspect in dict.fromkeys(view.investigated or ()):
        board.text(f"{suspect}'s Role: {view.player(suspect).role}.", "strong")


def _seat(board: Board[View], view: View, player: Player) -> None:
    up = has_the_floor(view, player)
    is_out = player.out and not view.unmasked and view.turn.step != "deal"
    with standing(board, board.person(player.name), mood(view, player), up=up, out=is_out):
        board.text(player.name, name_style(player.name, "hr-name"), tip=player.name)
        with board.box("row hr-standing"):
            board.text(player.role or "", f"small hr-role {'strong' if player.role == 'Leading Actor' else 'soft'}")
            if player.bot:
                board.text("bot", "tag")
            if view.unmasked and player.role in WINNERS[view.ending or ""]:
                board.text("wins", "tag good")
            elif absence(player) or view.turn.by == player.name:
                board.text(absence(player) or "turn", classes("tag", bad=player.out))
        with board.box("row nowrap hr-cards"):
            if player.shown_id:
                id_card(board, player.shown_id)
                id_card(board, player.hidden_id, "hr-secret" if player.hidden_id else "")
        _purse(board, view, player)
        record = _record(player)
        board.text(record, "soft hr-record", tip=record)


def _purse(board: Board[View], view: View, player: Player) -> None:
    name, hosts = player.name, board.viewer is DIRECTOR

    def step(sign: str, change: int, verb: str) -> None:
        if hosts:
            move = Coins(to=name, change=change)
            board.button(sign, move, name=f"{name} {verb} a coin", style="tiny", tip="An override", repeats=True)

    with board.box("row hr-purse"):
        step("−", -1, "drops")
        coins(board, player)
        step("+", 1, "takes")
        if hosts and player.shown_id and not (view.real_cards or player.bot):
            tip = "At their own cards, and at what they have found out as a Detective"
            board.choose("Look", {"looking": name}, name=f"{name} looks", style="tiny", tip=tip)


def coins(board: Board[View], player: Player) -> None:
    """Draw how many coins a player has."""
    with board.box("hr-coins", f"{player.name}: {counted(player.coins, 'coin')}", role="img"):
        board.art("", "", coin)
        board.text(player.coins, "display count")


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
