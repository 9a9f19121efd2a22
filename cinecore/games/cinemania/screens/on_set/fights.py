"""Starting a fight or an extended Action, and whose go it is."""

from cinecore.app.board import Board
from cinecore.basics.words import joined
from cinecore.core.state import DIRECTOR
from cinecore.games.cinemania import (
    ChangeSide,
    Declare,
    EndFight,
    GiveUp,
    Pass,
    Regroup,
    ReverseOrder,
    StartExtended,
    StartFight,
)
from cinecore.games.cinemania.rules.state import Fight
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set.hands import FINISHED


def turn_order(board: Board[View]) -> None:
    """Draw a fight's order, with whose go it is."""
    view = board.view
    if not view.fight:
        return
    with board.box("row", "Turn order"):
        board.text(f"Turn {view.fight.turn}", "strong")
        with board.box("row grow order"):
            for name in view.turn_order:
                extra = view.group(name)
                words = f"{name} ×{view.fight.extras[extra]}" if extra else name
                is_an_ally = view.is_a_friend(name) and (extra or view.actor(name).featured)
                if is_an_ally and board.viewer is not DIRECTOR:  # the Director's seats show the sides
                    words += " (ally)"
                words = joined(": ", words, view.fight.intents.get(name))
                if name == view.up:
                    board.text(f"▶ {words}", "tag wraps bad")
                elif name in view.fight.gone:
                    board.text(f"✓ {words}", "tag wraps soft")
                else:
                    board.text(words, "tag wraps")
        if board.viewer is DIRECTOR:
            board.button("Pass", Pass(), style="tiny", key="p", forget=FINISHED)
            board.button("Reverse", ReverseOrder(), style="tiny")
            board.button("End the fight", EndFight(), style="tiny")


def side_button(board: Board[View], name: str) -> None:
    """Draw which side a Feature Role or some Extras are on, as a button that changes it."""
    is_an_ally = name in board.view.allies
    side, other = ("ally", "foe") if is_an_ally else ("foe", "ally")
    move = ChangeSide(name=name, side="foe" if is_an_ally else "ally")
    tip = f"Click to make them {'a foe' if is_an_ally else 'an ally'}. The table learns a side only in a fight"
    board.button(side, move, name=f"{name}: to {other}", tip=tip, style=f"tiny side {side}")


def fight(board: Board[View]) -> None:
    """Draw the panel for starting a fight, or for declaring and changing who is in one."""
    view = board.view
    if view.fight:
        board.text("House rule: everyone declares, then acts in order. Writing it down is optional.", "soft")
        with board.box("row bottom"):
            silent = next((name for name in view.turn_order if name not in view.fight.intents), None)
            board.lasting("declaring", (view.fight.turn, view.fight.intents), ["Who declares"])
            who = board.select("Who", view.turn_order, silent, name="Who declares")
            with board.box("field grow"):
                board.entry("Intent", lambda intent: Declare(by=who, intent=intent), hint="means to… (Enter)")
    _sides(board)


def _sides(board: Board[View]) -> None:
    view = board.view
    known = view.progress.entered  # the likeliest to fight
    features = [feature.name for feature in view.features_here if feature.cue in known and feature.can_act]
    here, extras_here = view.features_here, view.extras_here
    if not (here or extras_here):  # notes seldom say who is in a Scene, so anyone may come on fighting
        here, extras_here = [one for one in view.features if one.can_act], view.extras
    left = {extra.name: view.progress.standing(extra) for extra in extras_here}
    now = view.fight or Fight(features=features, extras={name: left[name] for name in left if name in known})
    sides = [*(f"Fight {actor.name}" for actor in here), *left]
    board.lasting("the sides", (view.reel, view.scene_number, now.features, now.extras), sides)
    fighting, extras = [], {}
    with board.box("row top"):
        for title, allied in (("Against the Actors", False), ("With them", True)):
            with board.box("column grow", title):
                board.text(title, "label")
                with board.box("row bottom"):
                    for one in (one for one in here if (one.cue in view.allies) == allied):
                        if board.toggle(one.cue, one.name in now.features, name=f"Fight {one.name}"):
                            fighting.append(one.name)
                    for name in (name for name in left if (name in view.allies) == allied):
                        if count := board.number(f"{name} (of {left[name]})", now.extras.get(name, 0), name=name):
                            extras[name] = count
    with board.box("row"):
        label, move = ("Change the fighters", Regroup) if view.fight else ("Start the fight", StartFight)
        chosen = [*sides, "Panel", *FINISHED]
        board.button(label, move(features=tuple(fighting), extras=extras), style="primary", forget=chosen)
        if fighting or extras:
            board.text("To move someone across, click “foe” or “ally” on their seat.", "small soft")
        else:
            board.text("With none of these, the Actors fight among themselves.", "soft")


def extended(board: Board[View]) -> None:
    """Draw the panel for beginning an extended Action, or giving one up."""
    view = board.view
    assert view.scene
    with board.box("row bottom"):
        who = board.select(
            "Who", [a.name for a in (*view.players, *view.features_here) if a.is_here], board.choices.get("actor")
        )
        board.name("Sets out to", hint="defuse the bomb", offers=view.progress.goals_told, enter="Begin")
        needed = board.number("Successes", 3, 1)
        board.submit(
            "Begin",
            "Sets out to",
            lambda goal: StartExtended(by=who, goal=goal, successes=needed),
            ["Panel"],
            style="primary",
        )
        board.button("Give up", GiveUp(by=who))
    board.text("Each try is an Action or a contest. One failure delays it; two running are a catastrophe.", "soft")
