"""Tables that are ready for a rule to be tried."""

from collections import Counter

import pytest

import cinecore
from cinecore.games.hidden_roles import Act, Challenge, Deal, NoBlock, NoChallenge, StayOut
from cinecore.games.hidden_roles.cards import IDENTITIES
from cinecore.games.hidden_roles.rules.state import Hand
from cinecore.games.hidden_roles.rules.turns import begin_turn
from tests.support import rigged

# Role, shown ID, hidden ID
CAST = {
    "Ana": ("Leading Actor", "Singer", "Businessman"),
    "Bo": ("Villain", "Killer", "Thief"),
    "Cy": ("Supporting Actor", "Singer", "Killer"),
    "Di": ("Villain", "Doctor", "Thief"),
    "Ed": ("Reversal", "Killer", "Detective"),
}
OTHER_WAYS = {
    "passives": False,
    "hidden_passives": False,
    "wrong_challenger": "out",
    "known_id": "kept",
    "role_when_out": "hidden",
    "bad_end": "at once",
}


def each_way(*besides):
    """Run a test on the default rules, and again with each setting at its other value."""
    variants = [{}, *({key: value} for key, value in OTHER_WAYS.items() if key not in besides)]
    return pytest.mark.parametrize("rules", variants, ids=lambda rules: next(iter(rules), "defaults"))


def dealt(shown=None, **settings):
    """The CAST, with these other shown IDs. The deck is in alphabetical order."""
    table = cinecore.new("hidden-roles", list(CAST), seed=1, **settings)
    with rigged(table) as state:
        deck = Counter(IDENTITIES * 3)
        for player in state.players:
            role, shown_id, hidden_id = CAST[player.name]
            player.role = role if role == "Leading Actor" else None
            player.shown_id = (shown or {}).get(player.name, shown_id)
            state.hands[player.name] = Hand(role=role, hidden_id=hidden_id)
            deck.subtract([player.shown_id, hidden_id])
        state.deck = sorted(deck.elements())
        begin_turn(state, "Ana")
    return table


def with_real_cards(**settings):
    table = cinecore.new("hidden-roles", list(CAST), seed=1, real_cards=True, **settings)
    table.play(Deal(lead="Ana", shown_ids={name: cards[1] for name, cards in CAST.items()}))
    return table


def seat(table, name):
    return table.view(cinecore.DIRECTOR).player(name)


def give(table, **coins):
    with rigged(table) as state:
        for name, count in coins.items():
            state.player(name).coins = count


def declare(table, by, action, target="", guess=None, *, coins=None):
    """Make it this player's turn, with so many coins, and declare."""
    with rigged(table) as state:
        begin_turn(state, by)
    if coins is not None:
        give(table, **{by: coins})
    table.play(Act(by=by, action=action, target=target, guess=guess))


def let_be(table, *answers):
    """Nobody challenges, blocks or comes back. The answers are for the move that asks."""
    while (turn := table.view().turn).step in ("challenge", "block", "comeback"):
        move = {"challenge": NoChallenge(), "block": NoBlock(), "comeback": StayOut(by=turn.fallen)}[turn.step]
        table.play(move.model_copy(update={"answers": answers}))


def act(table, *declared, **coins):
    declare(table, *declared, **coins)
    let_be(table)


def smite(table, by, *targets):
    for target in targets:
        act(table, by, "smite", target, coins=15)


def challenge(table, by, answer):
    table.play(Challenge(by=by))
    table.play(answer(by=table.view().turn.claim.by))


def told(table, cut="theatrical"):
    return "\n".join(line.text for line in table.script(cut))
