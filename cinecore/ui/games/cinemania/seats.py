"""The seats on set: chips, cards and Abilities."""

from cinecore.game import DIRECTOR
from cinecore.games.cinemania import Chips, Condition, Heal
from cinecore.games.cinemania.view import ActorView, View
from cinecore.ui.board import Board, classes
from cinecore.ui.board.people import portrait
from cinecore.ui.games.cinemania.hands import DECLARED
from cinecore.ui.games.cinemania.people import in_role, mood

MOST_BACKS = 8  # more cannot be counted at a glance


def seats(board: Board[View]) -> None:
    """Draw the seat of every Actor, and of the Feature Roles that this viewer may know of."""
    with board.box("seats"):
        for actor in seated(board):
            seat(board, actor)


def seated(board: Board[View]) -> list[ActorView]:
    """List the Actors, and the Feature Roles that this viewer may know of."""
    view, directs = board.view, board.viewer is DIRECTOR
    return [*view.players, *(one for one in view.features if not one.away and (directs or _has_appeared(view, one)))]


def _has_appeared(view: View, feature: ActorView) -> bool:
    """The big screen must not give the villain away."""
    contending = view.contest.sides if view.contest else ()
    return bool(feature.red) or feature.name in (*view.turn_order, *contending)


def seat(board: Board[View], actor: ActorView) -> None:
    """Draw one seat: its chips and cards, and for the Director its Abilities."""
    view = board.view
    directs, featured = board.viewer is DIRECTOR, actor.featured
    up = actor.name == (board.choices.get("actor") or view.up)
    with board.box(classes("seat", up=up, out=not actor.can_act, featured=featured), actor.name):
        with board.box("row nowrap"):
            portrait(board, in_role(board, actor), mood(actor))
            with board.box("row grow names"):
                board.text(actor.cue, "display role", tip=actor.role.description if actor.role else "")
                if actor.role:  # without one, the cue is their name already
                    board.text("Feature Role" if featured else actor.name, "soft player")
            with board.box("row condition"):  # of one size, so that a wound moves no button from under the pointer
                board.text(_state(actor), "small soft state" if actor.can_act else "tag bad state")
        with board.box("row nowrap"):
            with board.box("stacks"):
                if not featured:
                    _stack(board, actor, "white", actor.star_power)
                _stack(board, actor, "red", 2 * actor.screen_presence)
            _hand(board, actor)
        if task := actor.task:
            progress = "■" * task.successes + "□" * (task.needed - task.successes)
            warning = " One more failure is a catastrophe." if task.slipping else ""
            board.text(f"{progress} {task.goal}.{warning}", "small bad" if task.slipping else "small")
        if directs and actor.role:
            _abilities(board, actor)


def _state(actor: ActorView) -> str:
    if actor.away:
        return "away"
    return actor.condition if actor.role else "no Role"


def _hand(board: Board[View], actor: ActorView) -> None:
    with board.box("hand"):
        if actor.hand and board.uncovered:
            for card in actor.hand:
                board.card(card, style="mini")
        elif actor.cards > MOST_BACKS:
            board.card(None, style="mini")
            board.text(f"×{actor.cards}", "small soft count")
        else:
            for _ in range(actor.cards):
                board.card(None, style="mini")


def _stack(board: Board[View], actor: ActorView, colour: str, room: int) -> None:
    settings = board.view.settings
    name, count = (settings.white_name, actor.white) if colour == "white" else (settings.red_name, actor.red)
    with board.box("row nowrap"):
        if board.viewer is DIRECTOR:
            for sign, step, verb in (("−", -1, "drops"), ("+", 1, "takes")):
                move = Chips(to=actor.name, white=step) if colour == "white" else Chips(to=actor.name, red=step)
                board.button(sign, move, name=f"{actor.name} {verb} a {name} chip", style="tiny", repeats=True)
        mark = actor.screen_presence if colour == "red" else 0
        board.chips(count, colour, room=room, mark=mark, label=f"{actor.name}: {count} {name}")
        if colour == "white" and count == room and actor.bank:
            board.text(f"+{actor.bank}", "small soft banked", tip="In the bank, where chips over Star Power go")
        healable = count and not actor.featured and actor.condition is not Condition.DEAD
        if colour == "red" and healable and board.viewer is DIRECTOR:
            tip, heal = "Spend a chip to lose a wound (house rule)", Heal(by=actor.name)
            board.button("Heal", heal, name=f"{actor.name} heals", style="tiny heal", tip=tip, repeats=True)


def _abilities(board: Board[View], actor: ActorView) -> None:
    contest, movie = board.view.contest, board.view.movie
    assert movie
    contending = contest and actor.name in contest.sides and not actor.has_played
    with board.box("row abilities"):
        for ability in (*actor.abilities, None):
            name = ability.name if ability else ""
            choice = {f"{actor.name}: Ability": name} if contending else {"actor": actor.name, "ability": name}
            board.choose(
                str(ability) if ability else "Other",
                {**choice, "Panel": "Action"},
                name=f"{actor.name}: {ability.name if ability else 'no Ability'}",
                tip=movie.details(ability) if ability else "An Action with no Ability",
                style="tiny",
                forget=(*DECLARED, "Against", "As") if board.choices.get("actor") not in (None, actor.name) else (),
            )
