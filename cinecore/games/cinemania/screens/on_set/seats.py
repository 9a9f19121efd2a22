"""The seats on set: the Actors with their chips and Abilities, and whoever of the Director's is in the Scene."""

from functools import partial

from cinecore.app.board import Board, classes
from cinecore.app.board.people import portrait
from cinecore.basics.words import joined
from cinecore.core.state import DIRECTOR
from cinecore.games.cinemania import Arrive, Chips, Condition, GoElsewhere, Heal, Meanwhile
from cinecore.games.cinemania.rules.actor import extras_person
from cinecore.games.cinemania.rules.entrances import Enter, Exit
from cinecore.games.cinemania.rules.rewrites import headcount
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.on_set.fights import side_button
from cinecore.games.cinemania.screens.on_set.hands import DECLARED, LOOKING
from cinecore.games.cinemania.screens.on_set.reading import read_button
from cinecore.games.cinemania.screens.on_set.scene_list import ask_where_they_are
from cinecore.games.cinemania.screens.people import in_role, mood

ROOMY = 4  # so many players have two columns, and larger faces


def seats(board: Board[View]) -> None:
    """Draw the Director's view of everyone who is in the Scene, and a way in for those who are not."""
    view = board.view
    here = [actor for actor in view.players if actor not in view.elsewhere]
    with board.box(classes("seats", roomy=len(view.players) in (1, 2, ROOMY))):
        for actor in here:
            seat(board, actor)
        if view.elsewhere:
            _elsewhere(board)
    with board.box("company"):
        for feature in view.features_here:
            seat(board, feature)
        _extras_and_wings(board)


def _elsewhere(board: Board[View]) -> None:
    view = board.view
    assert view.desk
    places = {name: shot.scene.heading for shot in view.desk.shot for name in shot.actors}
    with board.box("seat out elsewhere", "Elsewhere"):
        with board.box("row"):
            board.text("Elsewhere", "soft")
            for actor in view.elsewhere:
                tip = joined(". ", places.get(actor.name), "Click to bring them here")
                board.button(
                    actor.called, Arrive(names=(actor.name,)), name=f"{actor.name} arrives", tip=tip, style="tiny"
                )
        with board.box("row"):
            if any(actor.name in places for actor in view.elsewhere):
                board.button("Meanwhile…", Meanwhile(), tip="Cut to them, and leave this Scene as it is")
            else:
                board.button(
                    "Meanwhile…", partial(ask_where_they_are, board), tip="Say where they are, and cut to them"
                )
            if len(view.elsewhere) > 1:
                board.button("They arrive", Arrive(names=tuple(actor.name for actor in view.elsewhere)))


def _extras_and_wings(board: Board[View]) -> None:
    view = board.view
    with board.box("row wings", "Extras, and those off set"):
        for extra in view.extras_here:
            with board.box("row nowrap crowd"):
                count = headcount(extra, view.fight, view.progress)
                portrait(board, extras_person(extra.name))
                read_button(board, extra.name, f"extra:{extra.name}", "display role")
                numbers = joined(" · ", f"×{count}" if count != 1 else "", f"difficulty {extra.screen_presence}")
                board.text(numbers if count else "all down", "small soft state")
                side_button(board, extra.name)
                _exit(board, extra.name)
        here = [*(feature.cue for feature in view.features_here), *(extra.name for extra in view.extras_here)]
        everyone = [*(feature.cue for feature in view.features), *(extra.name for extra in view.extras)]
        for name in dict.fromkeys(everyone):
            if name not in here:
                board.button(f"Enter {name}", Enter(name=name), style="tiny offstage")


def _exit(board: Board[View], name: str) -> None:
    board.button("exit", Exit(name=name), name=f"Exit {name}", tip="Out of this Scene", style="tiny exit")


def on_stage(view: View) -> list[ActorView]:
    """List the cast that the table knows to be in the Scene. The big screen must not give the villain away."""
    contending = view.contest.sides if view.contest else ()
    known = [one for one in view.features_here if one.red or one.cue in view.progress.entered or one.name in contending]
    return [*(actor for actor in view.present if actor.is_here), *known]


def seat(board: Board[View], actor: ActorView) -> None:
    """Draw one seat: its chips, and for the Director its Abilities."""
    view = board.view
    directs, featured = board.viewer is DIRECTOR, actor.featured
    up = actor.name == (board.choices.get("actor") or view.up)
    with board.box(classes("seat on-set", up=up, out=not actor.can_act, featured=featured), actor.name):
        portrait(board, in_role(board, actor), mood(actor))
        with board.box("row nowrap top"):
            with board.box("row grow names"):
                if directs:
                    read_button(board, actor.cue, f"actor:{actor.name}", "display role")
                else:
                    board.text(actor.cue, "display role")
                if actor.role and not featured:  # without one, the cue is their name already
                    board.text(actor.name, "soft player")
            _condition(board, actor)
            if featured:
                _stack(board, actor, "red", actor.screen_presence)
                side_button(board, actor.cue)
                _exit(board, actor.cue)
        if not featured:
            with board.box("stacks"):
                _stack(board, actor, "white", actor.star_power)
                _stack(board, actor, "red", actor.screen_presence)
        if task := actor.task:
            progress = "■" * task.successes + "□" * (task.needed - task.successes)
            warning = " One more failure is a catastrophe." if task.slipping else ""
            board.text(f"{progress} {task.goal or 'A long job'}.{warning}", classes("task small", bad=task.slipping))
        if directs and actor.role:
            _abilities(board, actor)


def _look_and_send_off(board: Board[View], actor: ActorView) -> None:
    if not board.view.settings.real_cards:
        look, tip = partial(board.choices.update, {LOOKING: actor.name}), "Shows their hand, and hides all the rest"
        board.button("Look", look, name=f"{actor.name} looks", tip=tip, style="tiny exit")
    tip = "They are not in this Scene"
    board.button("exit", GoElsewhere(name=actor.name), name=f"Send {actor.name} off", tip=tip, style="tiny exit")


def _condition(board: Board[View], actor: ActorView) -> None:
    with board.box("row nowrap condition"):  # of one size, so that a wound moves no button from under the pointer
        if not actor.can_act:
            board.text(_trouble(actor), "tag bad state")
        elif board.viewer is DIRECTOR and not actor.featured:
            _look_and_send_off(board, actor)


def _hand(board: Board[View], actor: ActorView) -> None:
    if actor.hand and board.uncovered:
        board.text(" ".join(actor.hand), "small strong hand")


def _trouble(actor: ActorView) -> str:
    if actor.away:
        return "away"
    if actor.elsewhere:
        return "elsewhere"
    return actor.condition if actor.role else "no Role"


def _stack(board: Board[View], actor: ActorView, colour: str, room: int) -> None:
    settings = board.view.settings
    name, count = (settings.white_name, actor.white) if colour == "white" else (settings.red_name, actor.red)
    with board.box("row nowrap stack"):
        if board.viewer is DIRECTOR:
            for sign, step, verb in (("−", -1, "drops"), ("+", 1, "takes")):
                move = Chips(to=actor.name, white=step) if colour == "white" else Chips(to=actor.name, red=step)
                board.button(sign, move, name=f"{actor.name} {verb} a {name} chip", style="tiny", repeats=True)
        mark = room if colour == "red" and count > room else 0
        board.chips(count, colour, room=room, mark=mark, label=f"{actor.name}: {count} {name}")
        if board.seat:
            board.text(f"{name} chips", "small soft state")
        if colour == "white" and count == room and actor.bank:
            board.text(f"+{actor.bank}", "small soft banked", tip="In the bank")
        healable = count and not actor.featured and actor.condition is not Condition.DEAD
        if colour == "red" and healable and board.viewer is DIRECTOR:
            tip, heal = "Heal: spend a chip to lose a wound (house rule)", Heal(by=actor.name)
            board.button("✚", heal, name=f"{actor.name} heals", style="tiny heal", tip=tip, repeats=True)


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
                {**choice, "Panel": ""},
                name=f"{actor.name}: {ability.name if ability else 'no Ability'}",
                tip=movie.details(ability) if ability else "An Action with no Ability",
                style="tiny",
                forget=(*DECLARED, "Against", "As") if board.choices.get("actor") not in (None, actor.name) else (),
            )
        _hand(board, actor)
