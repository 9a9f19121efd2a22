from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games import cineplexity as game
from cinecore.games.cineplexity.rules.cards import Deck
from cinecore.games.cineplexity.screens import score

TABLES = [{}, {"pause": True}, {"score_only": True}]
CHANGES = {
    "pause": [True, False],
    "score_only": [True, False],
    "target": [0, 3, 7],
    "leave_out": [[], ["actors", "props"]],
    "timer": [0, 30],
}
HOUSE_DECK = load(Deck, shipped("cineplexity", "decks", "house.yaml"))


def screens(view):
    return [score.draw]


def invariants(state):
    assert len(state.cards) == len(set(state.cards)) == 315
    assert all(len(player.cards) <= player.points for player in state.players)
    if state.ending:
        assert not state.buzzes
        return
    assert state.leaders[0].points < state.target
    assert len(state.table) in table_sizes(state)
    callers = {player.name for player in state.present} - {state.director}
    assert len(callers) == len(state.present) - 1
    assert set(state.buzzes) <= callers


def table_sizes(state):
    if state.settings.score_only:
        return [0]
    return [1] if state.paused else [2, 3]


def points_without_cards(state):
    return sum(player.points - len(player.cards) for player in state.players)


def check_change(before, move, after):
    # Until someone steps in, each point is a card, and a game ends just when the target is reached.
    stepped_in = isinstance(move, game.Override | game.UseDecks) or points_without_cards(before)
    if not (stepped_in or after.settings.score_only):
        assert not points_without_cards(after)
    if not before.ending:
        assert not after.player(after.director).away
    if after.ending and not before.ending and not isinstance(move, game.CallItANight):
        beyond = after.leaders[0].points - after.target
        may_overshoot = isinstance(move, game.Override) or after.target < before.target
        assert beyond >= 0 if may_overshoot else beyond == 0


def reshuffle(state, viewer, rng):
    """Cards that are left out stay where they are: the table saw which were discarded, and so can count the rest."""
    left_out = state.settings.leave_out
    unseen = [card for card in state.deck + state.discards if card.category not in left_out]
    rng.shuffle(unseen)
    for pile in (state.deck, state.discards):
        pile[:] = [card if card.category in left_out else unseen.pop() for card in pile]


def steer(state, rng):
    return None


def candidates(state, rng):
    name = rng.choice(state.players).name
    yield game.Start()
    yield game.NextCard()
    yield game.ClearBuzzers()
    yield game.Buzz(by=name, turn=state.turns)
    yield game.ThirdCard(by=name)
    yield game.Discard()
    yield game.ChangeDecision(to=rng.choice([name, ""]), title=rng.choice(["", "Metropolis"]))
    yield game.Direct(name=name)
    yield game.Override(name=name, points=rng.randint(0, 7))
    yield game.Leave(name=name)
    yield game.Return(name=name)
    yield game.Join(name=f"Latecomer {rng.randrange(3)}")
    yield game.UseDecks(decks=(HOUSE_DECK,))
    if rng.random() < 0.1:
        yield game.CallItANight()
