"""Whose go it is in a fight."""

from cinecore.basics.errors import require
from cinecore.games.cinemania.rules.actor import Actor
from cinecore.games.cinemania.rules.state import Fight, State


def running(state: State) -> Fight:
    """Give the fight that is on, or refuse."""
    return require(state.fight, "No fight is on.")


def group_name(state: State, extra: str) -> str:
    """Give the name that some Extras have in the turn order."""
    groups = state.fight.groups([*state.players, *state.features]) if state.fight else {}
    return next((name for name in groups if groups[name] == extra), extra)


def turn_order(state: State) -> list[str]:
    """List everyone who can still fight. The Director's side sits after the last player."""
    if state.fight is None:
        return []
    features = [feature for feature in state.features if feature.name in state.fight.features]
    presence = {actor.name: actor.screen_presence for actor in (*state.players, *features) if actor.can_act}
    for extra in state.extras:
        if state.fight.extras.get(extra.name):
            presence[group_name(state, extra.name)] = extra.screen_presence
    names = list(presence) if state.clockwise else list(reversed(presence))
    return sorted(names, key=lambda name: -presence[name]) if state.settings.fight_order == "presence" else names


def up(state: State) -> str | None:
    """Name whoever's go it is."""
    return next((name for name in turn_order(state) if name not in running(state).gone), None)


def require_go(state: State, name: str) -> None:
    """In a fight, refuse unless it is their go or they have a retake."""
    retaking = any(actor.name == name and actor.retaking for actor in state.players)
    if state.fight and not retaking:
        require(up(state) == name, f"It is {up(state)}'s go." if up(state) else "This turn is over.")


def acted(state: State, actor: Actor) -> None:
    """End an Actor's go. A retake costs none, and neither does an Action out of turn, which is a reaction."""
    if up(state) == actor.name and not actor.retaking:
        end_go(state, actor.name)
    actor.retaking = False
    carry_on(state)


def carry_on(state: State) -> None:
    """Begin a new turn if nobody is left to go in this one. Any move that changes who can fight ends with this."""
    state.calls = {name: call for name, call in state.calls.items() if state.player(name).can_act}
    if up(state) is None and turn_order(state):
        end_go(state, None)


def end_go(state: State, name: str | None) -> None:
    """Count someone as having gone, and begin a new turn if they were the last."""
    if fight := state.fight:
        if name and name not in fight.gone:
            fight.gone.append(name)
        fight.attacks = 0
        state.calls = {who: call for who, call in state.calls.items() if not call.takes_a_go}
        if up(state) is None:
            fight.turn, fight.gone, fight.intents = fight.turn + 1, [], {}
            reverse_at(state, "turn")


def lose_extras(state: State, extra: str, count: int) -> None:
    """Take some of a group out of any fight. If it is their go, it ends once the rest have had their attacks."""
    fight, group = state.fight, group_name(state, extra)
    if fight and extra in fight.extras_up:
        was_up = up(state) == group
        fight.extras[extra] -= count
        if was_up and fight.attacks >= fight.extras[extra]:
            end_go(state, group)


def reverse_at(state: State, moment: str) -> None:
    """Reverse the order if the table does so at this moment: each turn, fight or scene."""
    if state.settings.reverse_each == moment:
        state.clockwise = not state.clockwise
