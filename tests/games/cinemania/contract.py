from collections import Counter
from functools import partial

from cinecore import DIRECTOR
from cinecore.basics.cards import DECK
from cinecore.games import cinemania as game
from cinecore.games.cinemania.rules import turns
from cinecore.games.cinemania.rules.auction import legal_bids
from cinecore.games.cinemania.rules.rewrites import STAR_POWER
from cinecore.games.cinemania.rules.wrap import RATINGS
from cinecore.games.cinemania.screens.casting import auditions
from cinecore.games.cinemania.screens.on_set import whole_set
from cinecore.games.cinemania.screens.wrap import wrapping_up

LAST_TURN = 24
MOST_ACTORS = 8  # the Movies that the bots make have no more Roles
TABLES = [{}, {"real_cards": True}]
CHANGES = {
    "real_cards": [True, False],
    "decks": [0, 1, 3],
    "face_on_trump": ["resolved", "nothing"],
    "spare_chips": ["banked", "lost"],
    "chip_healing": [0, 2],
    "fight_order": ["seating", "presence"],
    "show_odds": [True, False],
    "reverse_each": ["never", "turn", "fight", "scene"],
    "rewrite_star_power": ["any", "contested"],
}


def screens(view):
    return [{"auditions": auditions, "shooting": whole_set}.get(view.phase, wrapping_up).draw]


def invariants(state):
    holders = [*state.players, *state.features]
    cards = Counter(state.deck + state.discards + [card for actor in holders for card in actor.hand])
    assert cards == Counter([] if state.settings.real_cards else DECK * state.decks)
    for actor in holders:
        assert 0 <= actor.red <= 2 * actor.screen_presence
        assert 0 <= actor.white <= actor.star_power
        assert actor.bank >= 0
    if state.phase == "shooting" and not state.settings.real_cards:
        assert all(a.screen_presence // 2 < len(a.hand) <= a.screen_presence for a in state.on_set)
    waiting = [name for shot in state.shot for name in shot.actors]
    assert len(waiting) == len(set(waiting))
    if state.phase == "shooting":
        assert all(state.player(name).elsewhere for name in waiting)
        numbers = sorted([state.scene_number, *(shot.number for shot in state.shot)])
        assert numbers == list(range(1, len(numbers) + 1))
    assert turns.up(state) or not turns.turn_order(state)
    roles = [actor.role.name for actor in holders if actor.role]
    assert len(roles) == len(set(roles))


def check_change(before, move, after):
    if not isinstance(move, game.PayExperience | game.Join):  # nothing else adds to a career, or takes from it
        assert sum(len(actor.films) for actor in after.players) == sum(len(actor.films) for actor in before.players)


def reshuffle(state, viewer, rng):
    """With the secrets covered, the Director's screen still has the story: the Scenes, and the Movie's notes."""
    others = [actor for actor in (*state.players, *state.features) if actor.name != viewer and not actor.open_hand]
    unseen = state.deck + [card for actor in others for card in actor.hand]
    rng.shuffle(unseen)
    for actor in others:
        actor.hand = [unseen.pop() for _ in actor.hand]
        if actor.name in state.face_down:
            state.face_down[actor.name].card = rng.choice(DECK) if state.settings.real_cards else actor.hand[0]
        if actor.bid and state.offered is None:
            actor.bid.role, actor.bid.chips = rng.choice(state.open_roles).name, rng.randint(2, 6)
    state.deck = unseen
    state.votes = {voter: rng.choice(state.ballot.nominees) for voter in state.votes}
    if viewer is not DIRECTOR:
        if state.movie:
            roles = [role.model_copy(update={"notes": "A ghost"}) for role in state.movie.roles]
            state.movie = state.movie.model_copy(update={"notes": "All a dream", "roles": roles})
        state.extras = [extra.model_copy(update={"notes": "Paid by the hour"}) for extra in state.extras]
        state.finds, state.stakes, state.shot = [], None, ()
        state.allies = [name for name in state.company if (name in state.allies) == (name in state.fighting)]
        state.extras = [extra.model_copy(update={"side": "ally"}) for extra in state.extras]
        state.proposals = {name: one for name, one in state.proposals.items() if name == viewer}
        state.calls = {name: call.model_copy(update={"clue": ""}) for name, call in state.calls.items()}
        state.scenes, state.overcome, state.invented, state.pictures = state.scenes[1:], [], [], {}
        for feature in state.features:
            if feature.cue in state.absent:
                feature.role = feature.role.model_copy(update={"description": "In disguise"})
        if state.scene:
            prepared = {"goals": ["Get away"], "obstacles": ["A wall of lies (9)"], "clues": ["A hair (4)"]}
            state.scene = state.scene.model_copy(update=prepared | {"handouts": [], "notes": "A trap"})


def steer(state, rng):
    if state.phase == "auditions" and state.open_roles == state.movie.roles:
        return _towards_a_tie(state)
    if state.phase == "shooting" and not state.contest:
        return _towards_a_short_and_bloody_movie(state)
    return None


def _towards_a_short_and_bloody_movie(state):
    if state.rewrite and state.rewrite.stage == "asked" and state.player(state.rewrite.by).star_power < STAR_POWER:
        return game.Override(name=state.rewrite.by, number="star_power", value=STAR_POWER)  # so that they may contest
    if state.turns >= LAST_TURN:
        return game.CallOff(name=next(iter(state.calls))) if state.calls else game.EndMovie()
    standing = [actor for actor in state.players if actor.can_act]
    anyone_dead = any(actor.condition is game.Condition.DEAD for actor in state.players)
    if state.turns >= LAST_TURN // 2 and standing and not anyone_dead:
        return game.Chips(to=standing[0].name, red=99)
    return None


def _towards_a_tie(state):
    """Bots seldom tie in an auction. Actors who want the same Role and go all in mostly do."""
    role = state.open_roles[0]
    for actor in state.present:
        if state.offered is None and not (actor.role or actor.bid) and (chips := actor.lowest_bid(role)):
            return game.Bid(by=actor.name, role=role.name, chips=chips)
    for name in state.auction.waiting[:1] if state.auction else ():
        if bids := legal_bids(state.auction, state.players, state.open_roles, name):
            return game.Raise(by=name, chips=bids[-1])
    return None


def candidates(state, rng):
    actor, other = rng.sample(state.players, 2)
    yield from _people(state, actor.name, rng)
    if state.phase == "auditions":
        yield from _auditions(state, actor, rng)
    elif state.phase == "shooting":
        yield from _improvising(state, actor.name, rng)
        yield from _chips(state, actor, rng)
        yield from _actions(state, actor, other, rng)
        yield from _fights(state, actor, rng)
        yield from _off_the_rails(state, actor, other, rng)
    else:
        yield game.Bribe(by=actor.name, to=other.name)
        yield game.Rate(name=actor.name, rating=rng.choice(list(RATINGS)))
    if state.ending:
        yield game.Buy(by=actor.name, what=rng.choice(["star_power", "screen_presence"]))
        yield game.OpenBallot(category="Best Death", prize=2)
        yield game.bot(partial(game.view_for, state), rng)


def _people(state, name, rng):
    advantage = rng.choice(state.traits.advantages).name
    yield game.AddTraits(traits=game.Traits(advantages=[game.Trait(name="Dimples", applies_to="bids", amount=1)]))
    if len(state.players) < MOST_ACTORS:
        yield game.NewActor(name="Latecomer")
        yield game.Join(career=game.Career(name="Old hand", bank=3))
    yield game.PickAdvantage(by=name, advantage=advantage)
    yield game.RemakeActor(name=name, flaws=(rng.choice(state.traits.flaws).name,), more_presence=1, type="hero")
    yield game.Publicise(by=name, stage_name=rng.choice(["", "Rex Marlowe"]), reputation="Never late")
    holder = rng.choice([*state.players, *state.features]).name
    number = rng.choice(["white", "red", "bank", "screen_presence", "star_power", "paid"])
    yield game.Override(name=holder, number=number, value=rng.randint(0, 8))
    yield game.Leave(name=holder)
    for one in (*state.players, *state.features):
        yield game.Return(name=one.name)
    yield game.NewNight()


def _auditions(state, actor, rng):
    yield game.TopUp(by=actor.name)
    for role in state.offered or ():
        yield game.BackOff(by=actor.name, role=role)
    if rng.random() < 0.2:
        yield game.Cast(name=actor.name, role="The understudy")
    if auction := state.auction:
        yield game.BreakTie(winner=rng.choice(auction.rivals))
        if len(auction.rivals) > 2:  # two are left to tie
            yield game.DropOut(by=actor.name)


def _improvising(state, name, rng):
    scene = game.Scene(heading=f"INT. CELLAR {rng.randint(1, 2)} - NIGHT", goals=["Find the way out"], cast=[])
    yield game.AddScene(scene=scene)
    if rng.random() < 0.1:
        yield game.CutTo(scene=scene)
    yield game.AddFeatureRole(feature=game.FeatureRole(name="The lodger"))
    yield game.AddExtra(extra=game.Extra(name="Passers-by", count=3))
    yield game.AddGoal(goal="Get the key")
    yield game.AddObstacle(obstacle="A rusty lock (7)")
    yield game.AddClue(clue="A wet footprint (4)")
    yield game.AddHandout(title="The letter", text="Come at midnight.")
    yield game.Tell(words="Somewhere a clock strikes.")
    yield game.TakeDown()
    for handout in state.scene.handouts[-1:]:
        yield game.ShowHandout(handout=handout, to=rng.choice([(), (name,)]))
    for clue in state.scene.clues[-1:]:
        yield game.RevealClue(clue=clue, to=rng.choice(["", name]))
    for goal in state.scene.goals[-1:]:
        yield game.MeetGoal(goal=goal, met=goal not in state.progress.met)
    theirs = [*(feature.cue for feature in state.features), *(extra.name for extra in state.extras)]
    for cue in rng.sample(theirs, min(1, len(theirs))):
        yield game.Enter(name=cue)
        yield game.Exit(name=cue)


def _chips(state, actor, rng):
    yield game.Cast(name=actor.name, role=f"{actor.name}'s double")
    yield game.Chips(to=actor.name, white=rng.randint(-1, 2), red=rng.choice([-1, 0, 1, 3, 9]))
    yield game.Heal(by=actor.name)
    yield game.Soliloquy(by=actor.name, words="Tell them I tried.", pleases=rng.random() < 0.3)
    yield game.PraiseSoliloquy(to=actor.name)
    yield game.AskRewrite(by=actor.name, change=rng.choice(["prop", "retake"]), what="a lantern")
    yield from (game.GrantRewrite(), game.RefuseRewrite(), game.ContestRewrite(), game.Applaud())


def _actions(state, actor, other, rng):
    card = actor.hand[0] if actor.hand else None
    yield game.Stunt(by=actor.name, card=card, difficulty=7, double=rng.random() < 0.5)
    yield game.SetAction(action=game.Act(by=actor.name, doing="climb the wall"))
    yield game.StartExtended(by=actor.name, goal="dig a tunnel", successes=2)
    yield game.GiveUp(by=actor.name)
    yield game.Oppose(by=actor.name, rival=other.name, doing="get there first")
    yield game.ReplayTie()
    yield game.Deadlock()
    for name in state.calls:
        yield game.PlayCard(by=name, bought=True)
        yield game.CallOff(name=name)


def _fights(state, actor, rng):
    features = tuple(feature.name for feature in state.features if rng.random() < 0.5)
    extras = {extra.name: rng.randint(1, 2) for extra in state.extras if rng.random() < 0.5}
    yield game.StartFight(features=features, extras=extras)
    yield game.Regroup(features=features, extras=extras)
    yield game.Declare(by=actor.name, intent="Go for the nearest")
    yield game.ReverseOrder()
    yield game.Pass()
    yield game.EndFight()
    yield game.Attack(by=turns.up(state) or actor.name, rival=actor.name)
    for extra in extras:
        card = actor.hand[0] if actor.hand else None
        yield game.AttackExtra(by=actor.name, card=card, extra=extra)
        yield game.Defend(by=actor.name, card=card, extra=extra)


def _off_the_rails(state, actor, other, rng):
    yield game.GoElsewhere(name=actor.name)
    yield game.Arrive(names=(actor.name,))
    yield game.Meanwhile()
    yield game.ShowHand(by=actor.name, shown=not actor.open_hand)
    yield game.Propose(by=actor.name, doing="try the window")
    for name in state.proposals:
        yield from (game.Withdraw(by=name), game.TurnDown(name=name), game.Act(by=name, outright="allowed"))
    for shot in state.shot[-1:]:
        yield game.ReturnTo(number=shot.number, actors=rng.choice([None, (other.name,)]))
    for name in rng.sample(state.company, min(1, len(state.company))):
        yield game.ChangeSide(name=name, side="foe" if name in state.allies else "ally")
