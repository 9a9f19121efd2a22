"""Hidden Roles on paper, at this table's prices."""

from functools import partial

from cinecore.core.table import Table
from cinecore.games.hidden_roles.art import id_card, role_card
from cinecore.games.hidden_roles.cards import ACTIONS, COPIES, IDENTITIES, LINE_UPS, WINNERS, ActionName, line_up
from cinecore.games.hidden_roles.rules.sentences import sentences
from cinecore.games.hidden_roles.rules.settings import Settings
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.screens.seats import AIMS, PASSIVES
from cinecore.media.art.tokens import coin
from cinecore.script.paper.printout import Printout, Slip


def printouts(table: Table[View]) -> list[Printout]:
    """Give the Role and ID cards, and a price list for each player."""
    view = table.view()
    settings, players = view.settings, min(max(len(view.players), min(LINE_UPS)), max(LINE_UPS))
    aims = {role: AIMS[side[0]] for side in WINNERS.values() for role in side}
    roles = [Slip(role, "Role", [aims[role]], pictures=[partial(role_card, role)]) for role in line_up(players)]
    ids = []
    for identity in IDENTITIES:
        rows = [f"Hidden: {_price(settings, name)}." for name, action in ACTIONS.items() if action.claims == identity]
        if settings.passives and identity in PASSIVES:
            rows.append(f"{'Shown or hidden' if settings.hidden_passives else 'Shown'}: {PASSIVES[identity]}.")
        ids += [Slip(identity, "ID", rows, pictures=[partial(id_card, identity)])] * COPIES
    prices = [f"{_price(settings, name)} · {action.claims or 'no claim'}" for name, action in ACTIONS.items()]
    rules = {about: sentence.format(**dict(settings)) for about, sentence in sentences(settings).items()}
    prices += [" ".join(rules[about] for about in ("conceding", "wrong challenger", "no coins")), rules["forced smite"]]
    return [
        Printout("Role and ID cards", [*roles, *ids], 3, 3, 10, centred=True, picture_size=13.5),
        Printout(
            "Price lists", [Slip("Price list", "Hidden Roles", prices, pictures=[coin])] * players, 2, 3, picture_size=3
        ),
    ]


def _price(settings: Settings, name: ActionName) -> str:
    action = ACTIONS[name]
    price = f"pay {settings.cost(name)}" if action.cost else f"take {settings.gain(name)}"
    return f"{action.title}, {price}"
