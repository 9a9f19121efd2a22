"""The Scenes panel: any Scene to be read, cut to or gone back to, and who goes there."""

from collections.abc import Collection

from cinecore.app.board import Board
from cinecore.app.board.notebook import notes_about
from cinecore.basics.words import counted, listed
from cinecore.games.cinemania import CutTo, EndMovie, NewNight, ReturnTo, Scene
from cinecore.games.cinemania.rules.state import ShotScene
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.music import music_buttons
from cinecore.games.cinemania.screens.on_set.notes_pane import notes_on
from cinecore.games.cinemania.screens.on_set.story import COVERED

_READ, _GOES = "Read", "Goes: "


def ask_where_they_are(board: Board[View]) -> None:
    """Open the panel with those who are elsewhere as the ones who go, at the Scene that was left last."""
    view = board.view
    assert view.desk
    board.choices["Panel"] = "Scenes"
    board.choices.update({f"{_GOES}{actor.name}": actor.elsewhere for actor in view.present})
    if view.desk.shot:
        board.choices[_READ] = f"shot {view.desk.shot[-1].number}"


def forget_who_goes(board: Board[View]) -> None:
    """Let what was chosen in the panel last only while the Scenes, and who is here, stay as they are."""
    view = board.view
    occasion = view.scene_number, [scene.heading for scene in view.scenes_left or ()], [a.name for a in view.elsewhere]
    board.lasting("the Scenes", occasion, [_READ, *(f"{_GOES}{actor.name}" for actor in view.players)])


def who_goes(board: Board[View], already_there: Collection[str] = ()) -> tuple[str, ...]:
    """Draw a tick box for each Actor, and name those who are to go to another Scene. At first, all here do."""
    going = []
    with board.box("row grow slim", "Who goes"):
        board.text("Who goes", "label", tip="Whoever is here and does not go stays in this Scene")
        for actor in (actor for actor in board.view.present if actor.role):
            if actor.name in already_there:
                board.text(f"{actor.called} is there", "small soft")
            elif board.toggle(actor.called, actor.is_here, name=f"{_GOES}{actor.name}", style="toggle tiny"):
                going.append(actor.name)
    return tuple(going)


def scenes(board: Board[View]) -> None:
    """Draw the panel."""
    view = board.view
    assert view.scene and view.desk
    shot = {f"shot {one.number}": one for one in view.desk.shot}
    to_come = {f"to come {place}": scene for place, scene in enumerate(view.scenes_left or ())}
    numbered = {one.number: (key, f"✓ {one.number} · {one.scene.heading}") for key, one in shot.items()}
    numbered[view.scene_number] = ("now", f"▶ {view.scene_number} · {view.scene.heading}")
    labels = dict(numbered[number] for number in sorted(numbered))
    labels |= {key: scene.heading for key, scene in to_come.items()}
    with board.box("reading"):
        with board.box("column"):
            key = board.pills(_READ, labels, next(iter(to_come), "now"), style="pills slim stacked")
            _endings(board)
            music_buttons(board)
        scene = shot[key].scene if key in shot else to_come.get(key, view.scene)
        with board.box("column page-of"):
            _read(board, scene, with_notes=key != "now")
        notes_about(board, scene.heading)
    if key != "now":
        _cut(board, shot.get(key) or scene)


def _endings(board: Board[View]) -> None:
    view = board.view
    with board.box("row"):
        board.button("New night", NewNight(), tip="Chips carry over; the cards are dealt afresh", style="tiny")
        board.button("That's a wrap", EndMovie(), name="End the Movie now", style="tiny")
    if not view.settings.real_cards:
        left = f"{counted(view.decks, 'deck')} in play, with {counted(view.deck, 'card')} left to draw."
        board.text(left, "small soft")


def _cut(board: Board[View], to: ShotScene | Scene) -> None:
    with board.box("row nowrap"):
        if isinstance(to, ShotScene):
            move, tip = ReturnTo(number=to.number, actors=who_goes(board, to.actors)), "It is as it was left"
            board.button("Go back to it", move, tip=tip, style="primary cut", forget=["Panel"])
        else:
            board.button("Cut to it", CutTo(scene=to, actors=who_goes(board)), style="primary cut", forget=["Panel"])


def _read(board: Board[View], scene: Scene, *, with_notes: bool) -> None:
    lists = {
        "Cast": "everyone" if scene.cast is None else listed(scene.cast) or "only the Actors",
        "Goals": " · ".join(scene.goals),
        "Obstacles": " · ".join(scene.obstacles),
        "Clues": " · ".join(scene.clues),
        "Handouts": " · ".join(handout.label for handout in scene.handouts),
    }
    board.text(scene.heading, "display")
    if board.choices.get(COVERED):
        return
    board.text(scene.description)
    for title, words in lists.items():
        if words:
            board.text(f"{title}: {words}", "small")
    if with_notes:
        notes_on(board, scene.notes)
