"""The step of the turn that is due. The host may answer for anyone, and a phone only for its player."""

from typing import NamedTuple

from cinecore.app.board import Board
from cinecore.app.board.people import Waiting, face
from cinecore.basics.words import listed
from cinecore.games.hidden_roles import (
    Act,
    Block,
    Challenge,
    ComeBack,
    Concede,
    EndSong,
    NoBlock,
    NoChallenge,
    Pass,
    Show,
    StayOut,
    TakeBack,
)
from cinecore.games.hidden_roles.art import id_card
from cinecore.games.hidden_roles.cards import ACTIONS, IDENTITIES, WINNERS, ActionName
from cinecore.games.hidden_roles.events.actions import SongBegun
from cinecore.games.hidden_roles.rules.turns import declared
from cinecore.games.hidden_roles.rules.view import View
from cinecore.media.art.tokens import coin

KEYS = dict(zip(ACTIONS, "isxbgtapvr", strict=True))


def prompt(view: View) -> str:
    """Say in a sentence what the table is waiting for."""
    turn, claim = view.turn, view.turn.claim
    if view.ending:
        winners = listed(player.name for player in view.players if player.role in WINNERS[view.ending])
        side = {"happy end": "the Leading Actor's side", "bad end": "the Villains"}.get(view.ending, "the Reversal")
        return f"The {view.ending.capitalize()}: a win for {winners if view.unmasked else side}"
    action = declared(turn.action, turn.target, turn.guess) if turn.action else ""
    if claim and claim.challenger:
        return f"{claim.challenger} challenges. Does {claim.by} show the {claim.identity}?"
    if claim:
        purpose = f": {action}" if claim.to == "act" else f", to {claim.to}"
        return f"{claim.by} claims the {claim.identity}{purpose}. Who challenges?"
    return {
        "deal": "Deal the cards",
        "action": f"{turn.by}'s turn",
        "block": f"{turn.by}: {action}. Who blocks?",
        "song": f"{turn.by} sings",
        "comeback": f"{turn.fallen} is down. Is there a Doctor?",
    }[turn.step]


def awaited(view: View) -> Waiting | str:
    """Say whose word the table is waiting for."""
    turn = view.turn
    if view.ending:
        return "The game is over" if view.unmasked else Waiting("to turn the Roles up")
    what = {
        "deal": "to deal the cards",
        "action": "to choose an action",
        "challenge": "to challenge or pass",
        "answer": "to show the card or concede",
        "block": "to block or pass",
        "song": "to sing",
        "comeback": "to come back or stay out",
    }
    return Waiting(what[turn.step], turn.waiting)


def step(board: Board[View]) -> None:
    """Draw the controls of the step that is due, for a viewer who has a say in it."""
    turn = board.view.turn
    if board.seat and board.view.player(board.seat).bot:
        board.button("Take your seat back from the bot", TakeBack(by=board.seat), style="large")
    elif turn.step in ("challenge", "block"):
        if board.seat:
            _own_word(board)
        else:
            _poll(board)
    elif turn.waiting and board.view.player(turn.waiting[0]).bot:
        board.text("The bot is making up its mind.", "soft")
    elif turn.waiting and board.seat in (None, turn.waiting[0]):
        steps = {"action": _action, "answer": _answer, "song": _song, "comeback": _comeback}
        steps[turn.step](board, turn.waiting[0])


def waiting_for(board: Board[View]) -> None:
    """Draw who has yet to answer, or the clock of a song."""
    turn = board.view.turn
    if turn.step in ("challenge", "block"):
        board.text(f"Waiting for {listed(turn.waiting)}", "soft")
    elif turn.step == "song":
        board.timer(board.view.settings.song_seconds, since=SongBegun)


class Aim(NamedTuple):
    """An action that has been picked, and waits for its target. It holds only for that player's turn."""

    by: str
    turns: int
    action: ActionName


def _action(board: Board[View], name: str) -> None:
    view = board.view
    aim: Aim | None = board.choices.get("aim")
    if aim and (aim.by, aim.turns) == (name, view.turns):
        _targets(board, name, aim.action)
        return
    with board.box("hr-actions"):
        for action, rule in ACTIONS.items():
            price = f"pay {view.settings.cost(action)}" if rule.cost else f"+{view.settings.gain(action)}"
            label, key = f"{rule.title}\n{rule.claims or 'No claim'} · {price}", KEYS[action]
            if rule.aimed:
                # If nobody can be its target, the first refusal says why.
                reasons = [board.table.why_not(each) for each in _aimed(view, name, action)]
                nobody = reasons[0] if all(reasons) else None
                aim = Aim(name, view.turns, action)
                button = board.choose(label, {"aim": aim}, name=rule.title, key=key, why_not=nobody)
            else:
                button = board.button(label, Act(by=name, action=action), name=rule.title, key=key)
            with button:
                if rule.claims:
                    board.art("", "", id_card, rule.claims)
                else:
                    board.art("", "", coin)


def _aimed(view: View, name: str, action: ActionName) -> list[Act]:
    guess = IDENTITIES[0] if action == "kill" else None
    return [Act(by=name, action=action, target=p.name, guess=guess) for p in view.players if p.name != name]


def _targets(board: Board[View], name: str, action: ActionName) -> None:
    view = board.view
    with board.box("row"):
        board.button("Back", lambda: board.forget("aim"), key="escape")
        question = "whom, and as what?" if action == "kill" else "whom?"
        board.text(f"{ACTIONS[action].title}: {question}", "strong")
    if action != "kill":
        with board.box("row hr-answers"):
            for seat, player in enumerate(view.players, 1):
                move, words = Act(by=name, action=action, target=player.name), declared(action, player.name, None)
                with board.button(player.name, move, name=words, style="hr-player", key=str(seat), forget=["aim"]):
                    face(board, board.person(player.name))
        return
    for target in (player.name for player in view.players if not player.out and player.name != name):
        with board.box("hr-guesses"):
            board.text(target, "strong clip")
            for guess in IDENTITIES:
                move = Act(by=name, action=action, target=target, guess=guess)
                board.button(guess, move, name=declared(action, target, guess), style="tiny", forget=["aim"])


def _poll(board: Board[View]) -> None:
    view = board.view
    word, challenging = view.turn.step, view.turn.step == "challenge"
    with board.box("row hr-answers"):
        nobody = NoChallenge() if challenging else NoBlock()
        board.button(f"No {word}", nobody, style="large primary hr-first", key="n")
        for seat, player in enumerate(view.players, 1):
            move = Challenge(by=player.name) if challenging else Block(by=player.name)
            name, why_not = f"{player.name} {word}s", "A bot decides for itself." if player.bot else None
            with board.button(player.name, move, name=name, style="hr-player", key=str(seat), why_not=why_not):
                face(board, board.person(player.name))
    waiting_for(board)


def _own_word(board: Board[View]) -> None:
    view = board.view
    turn, name = view.turn, board.seat or ""
    if name in turn.waiting:
        with board.box("row hr-answers"):
            # A click is known by its button's name, so this one's name must not do for the next claim.
            passing = f"Pass. Turn {view.turns}: {prompt(view)}"
            board.button("Pass", Pass(by=name, pause=turn.pause), name=passing, style="large primary")
            if turn.step == "challenge":
                board.button("Challenge", Challenge(by=name), style="large")
            elif turn.action:
                board.button(f"Block as the {ACTIONS[turn.action].blocked_by}", Block(by=name), style="large")


def _answer(board: Board[View], name: str) -> None:
    with board.box("row hr-answers"):
        board.button("Show the card", Show(by=name), style="large primary hr-first", key="s")
        board.button("Concede", Concede(by=name), style="large", key="c")
    if not board.view.real_cards:
        board.text("Whoever cannot show the card concedes.", "soft")
    elif board.view.settings.known_id == "replaced":
        board.text("A card that is shown goes under the deck, and is replaced from the top.", "soft")


def _song(board: Board[View], name: str) -> None:
    with board.box("row hr-answers"):
        waiting_for(board)
        if board.seat:  # the table judges a song, not its singer
            return
        song = board.field("", name="Song", hint="Which song?", enter="Applause")
        board.button("Applause", EndSong(by=name, song=song), style="large primary", key="n", forget=["Song"])
        board.button("Too short", EndSong(by=name, song=song, long_enough=False), style="large", forget=["Song"])


def _comeback(board: Board[View], name: str) -> None:
    with board.box("row hr-answers"):
        board.button("Stay out", StayOut(by=name), style="large primary hr-first", key="n")
        board.button("Come back as the Doctor", ComeBack(by=name), style="large", key="d")
