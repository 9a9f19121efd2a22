"""How often a bot wins Hidden Roles among players who make any legal move, by its Role.

Run it as `python -m tests.bench.bots`.
"""

from collections import Counter
from functools import partial
from random import Random

from cinecore import Refused
from cinecore.core.simulation import MAX_TURNS, bot_names
from cinecore.core.table import set_up
from cinecore.core.take import SilentTake
from cinecore.games import hidden_roles as h
from cinecore.games.hidden_roles.cards import ACTIONS, IDENTITIES, ROLES, WINNERS

GAMES = 2000  # for each Role


def is_legal(move, state):
    try:
        move.check(state)
    except Refused:
        return False
    return True


def at_random(state, name, rng):
    """Each kind of legal move is as likely as any other, whatever the number of its targets."""
    if state.turn.step != "action":
        moves = [kind(by=name) for kind in (h.Challenge, h.Block, h.Show, h.Concede, h.ComeBack, h.StayOut, h.EndSong)]
        return rng.choice([move for move in (*moves, h.Pass(by=name, pause=state.turn.pause)) if is_legal(move, state)])
    for action in rng.sample(list(ACTIONS), len(ACTIONS)):
        targets = [player.name for player in state.players] if ACTIONS[action].aimed else [""]
        guess = rng.choice(IDENTITIES) if action == "kill" else None
        moves = [h.Act(by=name, action=action, target=target, guess=guess) for target in targets]
        if legal := [move for move in moves if is_legal(move, state)]:
            return rng.choice(legal)
    raise AssertionError("Income is always legal, unless a Smite is.")


def wins(role, seed, *, as_a_bot):
    state, [sit_down] = set_up(h.GAME, bot_names(5), {})
    take, rng = SilentTake(h.GAME.name, seed, state), Random(seed)
    sit_down.apply(state, take)
    next(player for player in state.players if state.hands[player.name].role == role).bot = as_a_bot
    while not state.ending and state.turns < MAX_TURNS:
        name = rng.choice(state.turn.waiting)
        move = h.GAME.seated_bots(partial(h.GAME.view, state), rng) if name in state.bots else None
        (move or at_random(state, name, rng)).apply(state, take)
    return role in WINNERS.get(state.ending, ())


if __name__ == "__main__":
    for role in ROLES:
        won = Counter(bot for seed in range(GAMES) for bot in (True, False) if wins(role, seed, as_a_bot=bot))
        print(f"{role}: a bot wins {won[True] / GAMES:.0%}, and random play in the same seat {won[False] / GAMES:.0%}")
