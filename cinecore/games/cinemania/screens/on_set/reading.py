"""Reading up without leaving the set: on anyone in the Movie."""

from functools import partial

from cinecore.app.board import Board
from cinecore.app.board.notebook import notes_about
from cinecore.app.board.parts import short_name_field
from cinecore.app.board.people import portrait
from cinecore.basics.words import joined
from cinecore.games.cinemania import Extra
from cinecore.games.cinemania.rules.entrances import Enter, Exit
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.on_set.notes_pane import notes_on, notes_on_person
from cinecore.games.cinemania.screens.people import casting_button, in_role

READING = "Read up on"


def read_button(board: Board[View], label: str, key: str, style: str) -> None:
    """Draw someone's name as a button that opens their page. `key` is as in `_everyone`."""
    opening = partial(board.choices.update, {"Panel": "Cast", READING: key})
    board.button(label, opening, name=f"{READING} {label}", style=f"line {style}")


def cast(board: Board[View]) -> None:
    """Draw the Cast panel: one person's description, numbers and notes."""
    everyone = _everyone(board.view)
    with board.box("reading"):
        with board.box("column"):
            labels = {key: one.name if isinstance(one, Extra) else one.cue for key, one in everyone.items()}
            one = everyone[board.pills(READING, labels, style="pills slim")]
            casting_button(board)
        if isinstance(one, Extra):
            _extras(board, one)
        else:
            _actor(board, one)


def _everyone(view: View) -> dict[str, ActorView | Extra]:
    holders: dict[str, ActorView | Extra] = {f"actor:{actor.name}": actor for actor in (*view.features, *view.players)}
    return holders | {f"extra:{extra.name}": extra for extra in view.extras}


def _actor(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.movie
    numbers = f"Screen Presence {actor.screen_presence}"
    with board.box("column page-of"):
        with board.box("with-face"):
            portrait(board, in_role(board, actor))
            with board.box("column"):
                with board.box("row"):
                    board.text(actor.cue, "display")
                    if actor.featured:
                        board.text(numbers, "soft small")
                        _enter_or_exit(board, actor.cue, here=actor in view.features_here)
                    else:
                        board.text(f"{actor.billing} · {numbers} · Star Power {actor.star_power}", "soft small")
                board.text(actor.role.description if actor.role else "")
        board.text(" · ".join(f"{ability} ({view.movie.details(ability)})" for ability in actor.abilities), "small")
        traits = (f"{trait.title}: {trait.description}" for trait in (*actor.advantages, *actor.flaws, *actor.perks))
        board.text(joined(" · ", actor.reputation, *traits), "small soft")
        if actor.role:
            with board.box("row"):
                short_name_field(board, in_role(board, actor)._replace(short=actor.role.short))
        notes_on_person(board, actor.cue)
    notes_about(board, actor.cue)


def _extras(board: Board[View], extra: Extra) -> None:
    with board.box("column page-of"):
        with board.box("row"):
            board.text(extra.name, "display")
            left = board.view.progress.standing(extra)
            count = f"{left} of them" if left >= extra.count else f"{left} of {extra.count} standing"
            board.text(f"{count}, each with Screen Presence {extra.screen_presence}", "soft small")
            _enter_or_exit(board, extra.name, here=extra in board.view.extras_here)
        notes_on(board, extra.notes)
    notes_about(board, extra.name)


def _enter_or_exit(board: Board[View], name: str, *, here: bool) -> None:
    label, move = ("Leaves the Scene", Exit) if here else ("Enters", Enter)
    board.button(label, move(name=name), style="tiny")
