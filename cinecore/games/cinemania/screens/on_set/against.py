"""The one question that an Action asks: what is it against?"""

import re
from functools import partial
from typing import NamedTuple

from cinecore.app.board import Board
from cinecore.basics.words import fold
from cinecore.games.cinemania import Condition
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.odds import hardness
from cinecore.games.cinemania.screens.on_set.hands import DIFFICULTIES, USUAL_DIFFICULTY

THE_MOVIE = "movie:"
WAYS = {
    "movie": ["Action", "Stunt", "Stunt Double"],
    "extra": ["Action", "Attack", "Defence"],
    "rival": ["Contest", "Attack"],
}
# The way in which each kind of failure is retaken.
RETAKEN_AS = {
    "action": "Action",
    "stunt": "Stunt",
    "stunt_double": "Stunt Double",
    "attack_extra": "Attack",
    "defence": "Defence",
    "contest": "Contest",
    "attack": "Attack",
}


class Against(NamedTuple):
    """What an Action is against, and in what way."""

    kind: str  # one of the keys of WAYS
    name: str  # of the Extras or the rival
    way: str
    difficulty: int


def choose_among_all(board: Board[View], actor: ActorView) -> Against:
    """Draw the menus that offer every opponent and way. For a retake or in a fight, the likeliest are chosen."""
    view = board.view
    retake = actor.last_try if actor.retaking else None
    usual, way = _likeliest(view, actor)
    menu = {THE_MOVIE: "The Movie"} | _opponents(view, actor)
    kind, _, name = board.select("Against", menu, usual).partition(":")
    if view.fight and (name in view.fight.extras_up if kind == "extra" else name in view.opponents(actor.name)):
        way = way or "Attack"  # out of turn it is refused, which is better than a blow that does no harm
    way = board.select("As", WAYS[kind], way)
    difficulty = (retake and retake.difficulty) or USUAL_DIFFICULTY
    return Against(kind, name, way, board.number("Difficulty", difficulty, 1) if kind == "movie" else difficulty)


def choose_among_the_likely(board: Board[View], actor: ActorView, chosen: Against) -> None:
    """Draw a button for each usual difficulty, and for each opponent who is on the other side."""
    view = board.view
    labels = {number: f"{word} {number}" for word, number in DIFFICULTIES.items()}
    if chosen.kind == "movie":
        labels.setdefault(chosen.difficulty, str(chosen.difficulty))
    board.text("Against", "soft")
    for number, label in labels.items():
        pick = partial(board.choices.update, {"Against": THE_MOVIE, "Difficulty": number})
        is_chosen = chosen.kind == "movie" and chosen.difficulty == number
        board.button(label, pick, name=f"Against: {label}", pressed=is_chosen, tip=hardness(view, number))
    for key, label in _opponents(view, actor).items():
        is_chosen = key == f"{chosen.kind}:{chosen.name}"
        if is_chosen or _is_a_friend(view, key) != view.is_a_friend(actor.name):
            pick = partial(board.choices.update, {"Against": key})
            board.button(label, pick, name=f"Against: {label}", pressed=is_chosen)


def intent(view: View, actor: ActorView) -> str:
    """Give what someone has said that they will try: from their phone, or as they declared it in a fight."""
    proposal = view.proposals.get(actor.name)
    if proposal and not proposal.refused:
        return proposal.doing
    return view.fight.intents.get(actor.name, "") if view.fight else ""


def _opponents(view: View, actor: ActorView) -> dict[str, str]:
    rivals = [one for one in (*view.features_here, *view.present) if one.is_here and one is not actor]
    return {
        **{f"extra:{one.name}": f"{one.name} ({one.screen_presence})" for one in view.extras_standing},
        **{f"rival:{one.name}": one.cue for one in rivals if one.condition is not Condition.DEAD},
    }


def _is_a_friend(view: View, key: str) -> bool:
    kind, _, name = key.partition(":")
    return name in view.allies if kind == "extra" else view.is_a_friend(name)


def _likeliest(view: View, actor: ActorView) -> tuple[str | None, str | None]:
    if actor.retaking and (retake := actor.last_try):
        usual = f"rival:{retake.rival}" if retake.rival else f"extra:{retake.extra}" if retake.extra else THE_MOVIE
        return usual, RETAKEN_AS[retake.kind]
    opponents = view.opponents(actor.name)
    if view.up in opponents and (attackers := view.group(view.up)):
        return f"extra:{attackers}", "Defence"
    if view.up != actor.name:
        return None, None
    fighting = [f"extra:{view.group(name)}" if view.group(name) else f"rival:{name}" for name in opponents]
    in_reach = {key: label for key, label in _opponents(view, actor).items() if key in fighting}
    said = _words(intent(view, actor))
    # The one whose name has the most words in common with what they said, or else the first.
    return max(in_reach, key=lambda key: len(said & _words(in_reach[key])), default=None), "Attack"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text))) - {"the", "a", "an", "of"}
