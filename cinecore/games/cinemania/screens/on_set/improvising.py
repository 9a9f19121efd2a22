"""The panel for improvising. Anything that can be prepared can be made up here, and needs only a name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cinecore.app.board import Board
from cinecore.basics.chance import Random, new_seed
from cinecore.basics.errors import Refused, require
from cinecore.basics.words import joined
from cinecore.core.game import Move
from cinecore.core.moves import Note
from cinecore.files.genres import kind_of
from cinecore.files.models import build_from_form
from cinecore.files.photos import fitted
from cinecore.games.cinemania import AddExtra, AddFeatureRole, Extra, FeatureRole, Scene
from cinecore.games.cinemania.movies.movie import TrumpSuits
from cinecore.games.cinemania.movies.notes.marks import Kind
from cinecore.games.cinemania.movies.notes.typed import read_aims, read_card, read_for_the_table
from cinecore.games.cinemania.movies.shorthand import read_ability
from cinecore.games.cinemania.movies.suggestions import suggest
from cinecore.games.cinemania.rules.improvising import AddClue, AddGoal, AddHandout, AddObstacle, AddScene
from cinecore.games.cinemania.rules.scenes import CutTo
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set.scene_list import who_goes

IMPROVISE = "Make something up"
_NEW = "Made-up "  # starts the name of each field, so that they can all be emptied
_SEEN, _UNTOLD, _YOURS = "for the table", "yours until told", "Notes, yours alone"
_NO_NAME = "It needs a name first."
_AIMS: dict[Kind, str] = {
    "goal": "Get out unseen",
    "obstacle": "A locked door (6)",
    "clue": "The ash is still warm (5)",
}
USUAL_PRESENCE = 3


def improvise(board: Board[View]) -> None:
    """Draw the panel."""
    forms: dict[str, Callable[[Board[View]], None]] = {
        "Feature Role": _feature,
        "Extras": _extras,
        "Scene": _scene,
        "Goal": partial(_aim, "goal", lambda words: AddGoal(goal=words)),
        "Obstacle": partial(_aim, "obstacle", lambda words: AddObstacle(obstacle=words)),
        "Clue": partial(_aim, "clue", lambda words: AddClue(clue=words)),
        "Handout": _handout,
    }
    forms[board.pills("Make up", list(forms), style="pills slim")](board)


def _feature(board: Board[View]) -> None:
    movie = board.view.movie
    assert movie

    def move() -> Move:
        card = require(read_card("feature_role", name, movie.trump_suits).content.feature_roles, _NO_NAME)[0]
        abilities = [*card.abilities, *(read_ability(line, movie.trump_suits) for line in lines)]
        seen, secret = read_for_the_table(description)
        fields: dict[str, Any] = {"short": short, "description": seen, "side": "ally" if is_an_ally else card.side}
        fields["notes"] = joined("\n\n", card.notes, secret, notes)
        number = presence if card.screen_presence == USUAL_PRESENCE else card.screen_presence
        return AddFeatureRole(
            feature=FeatureRole(name=card.name, screen_presence=number, abilities=abilities, **fields)
        )

    with board.box("row bottom"):
        name = _named(board, f"Name, {_SEEN}", "Feature Role", "names", enter="Bring them in")
        short = board.field(f"Short name, {_SEEN}", name=f"{_NEW}short name")
        presence = board.number("Screen Presence", USUAL_PRESENCE, 1, name=f"{_NEW}Screen Presence")
        is_an_ally = board.toggle("Ally", name=f"{_NEW}ally")
    with board.box("row bottom"):
        description = board.paragraph(f"Description, {_SEEN}", name=f"{_NEW}description")
        hint = "Cutlass ♦ 3\nSmooth talk: hearts"
        typed = board.paragraph("Abilities, seen when used", name=f"{_NEW}abilities", hint=hint)
        lines = [line for line in typed.splitlines() if line.strip()]
        notes = board.paragraph(_YOURS, name=f"{_NEW}notes")
        _submit(board, "Bring them in", name, move)


def _extras(board: Board[View]) -> None:
    def move() -> Move:
        card = require(read_card("extras", name, TrumpSuits()).content.extras, _NO_NAME)[0]
        in_the_name = card.model_dump(exclude_defaults=True)
        fields = {"count": count, "screen_presence": presence, "side": "ally" if is_an_ally else "foe"}
        return AddExtra(extra=build_from_form(Extra, fields | in_the_name))

    with board.box("row bottom"):
        name = _named(board, f"Name, {_SEEN}", "Extras", "extras", enter="Bring them in")
        count = board.number("How many", 3, 1, name=f"{_NEW}headcount")
        presence = board.number("Screen Presence", USUAL_PRESENCE, 1, name=f"{_NEW}Screen Presence")
        is_an_ally = board.toggle("Ally", name=f"{_NEW}ally")
        _submit(board, "Bring them in", name, move)


def _scene(board: Board[View]) -> None:
    view = board.view

    def scene() -> Scene:
        card = require(read_card("scene", heading, TrumpSuits()).content.scenes, _NO_NAME)[0]
        seen, secret = read_for_the_table(situation)
        aims = {f"{kind}s": read_aims(kind, lines) for kind, lines in typed.items()}
        kept = joined("\n\n", card.notes, secret, notes, *(remarks for _, remarks in aims.values()))
        lists: dict[str, Any] = {field: lines for field, (lines, _) in aims.items()}
        return Scene(heading=card.heading, description=seen, notes=kept, cast=cast, **lists)

    with board.box("row bottom"):
        heading = _named(board, f"Heading, {_SEEN}", "Scene", "scenes", enter="Cut to it", hint="INT. CELLAR - NIGHT")
        situation = board.paragraph(f"Situation, {_SEEN}", name=f"{_NEW}situation")
    with board.box("row top"):
        typed = {kind: board.paragraph(f"{kind.title()}s, {_UNTOLD}", name=f"{_NEW}{kind}s") for kind in _AIMS}
        notes = board.paragraph(_YOURS, name=f"{_NEW}Scene's notes")
    with board.box("row"):
        people = dict.fromkeys([*(feature.cue for feature in view.features), *(extra.name for extra in view.extras)])
        cast = [name for name in people if board.toggle(name, name=f"{_NEW}cast: {name}", style="toggle tiny")]
    with board.box("row"):
        going = who_goes(board)
        _submit(board, "Shoot it next", heading, lambda: AddScene(scene=scene()), style="")
        _submit(board, "Cut to it", heading, lambda: CutTo(scene=scene(), actors=going))


def _aim(kind: Kind, add: Callable[[str], Move], board: Board[View]) -> None:
    """Draw the form for a goal, an obstacle or a clue. A remark in its line is kept as a note about the Scene."""
    assert board.view.scene
    heading, what = board.view.scene.heading, kind.title()
    field: dict[str, Any] = {"hint": _AIMS[kind], "enter": "Add it"}

    def keep_the_remark() -> None:
        if remark:
            board.table.play(Note(text=remark.removeprefix("- "), about=heading))

    with board.box("row bottom"):
        if kind == "obstacle":
            typed = _named(board, f"{what}, {_UNTOLD}", what, "complications", **field)
        else:
            typed = board.field(f"{what}, {_UNTOLD}", name=f"{_NEW}{what}", focus=True, **field)
        aims, remark = read_aims(kind, typed)
        _submit(board, "Add it", typed, lambda: add("".join(aims)), after=keep_the_remark)


def _handout(board: Board[View]) -> None:
    def add_picture(data: bytes) -> None:
        board.table.play(AddHandout(title=title, text=text, jpeg=fitted(data)))
        board.forget("Panel", *_fields(board))

    with board.box("row bottom"):
        title = board.field("Title, yours until shown", name=f"{_NEW}Handout", hint="The telegram", focus=True)
        text = board.paragraph("Its words, yours until shown", name=f"{_NEW}words")
        _submit(board, "Add it", text, lambda: AddHandout(title=title, text=text))
        board.file_picker("Add it with a picture", add_picture)


def _named(board: Board[View], label: str, what: str, ideas: str, **field: Any) -> str:
    """Draw the one field that must be filled in, with a button that suggests something for it."""
    view = board.view
    assert view.movie and view.scene
    genre, obstacles = view.movie.genre, view.scene.obstacles

    def fill_in() -> None:
        offered = board.choices.setdefault("suggested", [])
        in_use = [*(actor.cue for actor in view.actors), *(extra.name for extra in view.extras), *obstacles]
        offered.append(suggest(ideas, kind_of(genre), [*in_use, *offered], Random(new_seed())))
        board.choices[f"{_NEW}{what}"] = offered[-1]

    typed = board.field(label, name=f"{_NEW}{what}", focus=True, **field)
    board.button("Suggest", fill_in, tip=f"Something that suits this {genre or 'Movie'}", repeats=True)
    return typed


def _submit(board: Board[View], label: str, name: str, make: Callable[[], Move], **button: Any) -> None:
    """Draw the button for a form. While what is typed makes no move, it is greyed out with the reason."""
    button = {"style": "primary"} | button
    try:
        move = make()
    except Refused as refused:
        board.button(label, lambda: None, why_not=str(refused) if name else _NO_NAME, **button)
    else:
        board.button(label, move, forget=["Panel", *_fields(board)], **button)


def _fields(board: Board[View]) -> list[str]:
    """Name the fields of the form that is drawn, so that a half-filled one of another kind is left alone."""
    return [name for name in board.controls if name.startswith(_NEW)]
