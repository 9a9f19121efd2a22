from collections import Counter

from cinecore import DIRECTOR
from cinecore.basics.cards import DECK
from cinecore.games.cinemania.rules import turns
from cinecore.games.cinemania.screens.casting import auditions
from cinecore.games.cinemania.screens.on_set import whole_set
from cinecore.games.cinemania.screens.wrap import wrapping_up


def screens(view):
    return [{"auditions": auditions, "shooting": whole_set}.get(view.phase, wrapping_up).draw]


def invariants(state):
    holders = [*state.players, *state.features]
    cards = Counter(state.deck + state.discards + [card for actor in holders for card in actor.hand])
    assert cards == Counter(DECK * state.decks)
    for actor in holders:
        assert 0 <= actor.red <= 2 * actor.screen_presence
        assert 0 <= actor.white <= actor.star_power
        assert actor.bank >= 0
    if state.phase == "shooting":
        assert all(a.screen_presence // 2 < len(a.hand) <= a.screen_presence for a in state.on_set)
    assert turns.up(state) or not turns.turn_order(state)
    roles = [actor.role.name for actor in holders if actor.role]
    assert len(roles) == len(set(roles))


def reshuffle(state, viewer, rng):
    """With the secrets covered, the Director's screen still has the story: the Scenes, and the Movie's notes."""
    others = [actor for actor in (*state.players, *state.features) if actor.name != viewer]
    unseen = state.deck + [card for actor in others for card in actor.hand]
    rng.shuffle(unseen)
    for actor in others:
        actor.hand = [unseen.pop() for _ in actor.hand]
        if actor.name in state.face_down:
            state.face_down[actor.name].card = actor.hand[0]
        if actor.bid and state.offered is None:
            actor.bid.role, actor.bid.chips = rng.choice(state.open_roles).name, rng.randint(2, 6)
    state.deck = unseen
    state.votes = {voter: rng.choice(state.ballot.nominees) for voter in state.votes}
    if viewer is not DIRECTOR:
        if state.movie:
            roles = [role.model_copy(update={"notes": "A ghost"}) for role in state.movie.roles]
            state.movie = state.movie.model_copy(update={"notes": "All a dream", "roles": roles})
        state.extras = [extra.model_copy(update={"notes": "Paid by the hour"}) for extra in state.extras]
        state.finds, state.stakes = [], None
        state.calls = {name: call.model_copy(update={"clue": ""}) for name, call in state.calls.items()}
        state.scenes, state.overcome, state.invented, state.pictures = state.scenes[1:], [], [], {}
        for feature in state.features:
            if feature.cue in state.absent:
                feature.role = feature.role.model_copy(update={"description": "In disguise"})
        if state.scene:
            prepared = {"goals": ["Get away"], "obstacles": ["A wall of lies (9)"], "clues": ["A hair (4)"]}
            state.scene = state.scene.model_copy(update=prepared | {"handouts": [], "notes": "A trap"})
