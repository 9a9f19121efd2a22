from datetime import date, timedelta

from cinecore.games import studio13 as game
from cinecore.games.studio13.rules.character import ROWS
from cinecore.games.studio13.rules.roster import sample_cast
from cinecore.games.studio13.rules.state import RESULTS_KEPT
from cinecore.games.studio13.screens import big_event, characters, conflicts

TABLES = [{}, {"real_die": True}]
# The die is not among them, so that the table with a real one keeps it all night.
CHANGES = {"tie_succeeds": [True, False], "damage": [0, 1, 3], "drama_bonus": [0, 2]}
BEGAN = date(2020, 1, 31)
# A GM may mark a nametag or settle a side conflict at any time. Only the round's own damage waits for its end.
BY_A_GM = game.MarkDamage | game.Wipe | game.Override | game.EditSheets | game.Comeback | game.Plain | game.Crossed


def screens(view):
    return [conflicts.draw, big_event.draw, characters.sheets, characters.ledger]


def invariants(state):
    names = {one.name for one in state.characters}
    assert len(names) == len(state.characters)
    assert [one.npc for one in state.characters] == [False] * len(state.players) + [True] * len(state.npcs)
    for one in state.characters:
        assert 0 <= one.damage <= one.determination
        assert 0 <= one.spent <= one.drama
    assert len(state.results) <= RESULTS_KEPT
    if now := state.round:
        assert {*now.down, *now.passed, *now.defences, *state.damage_due()} <= names
        assert {deed.by for deed in now.deeds} <= names - set(now.down)


def _fallen(state):
    return [one.name for one in state.characters if not one.determination_left]


def check_change(before, move, after):
    if not isinstance(move, game.Death):  # no amount of damage kills
        assert sum(one.dead for one in after.characters) <= sum(one.dead for one in before.characters)
    if not after.round:
        return
    if not before.round or before.round.number != after.round.number:
        assert after.round.down == _fallen(after)
    elif before.round.down == _fallen(before) and not isinstance(move, BY_A_GM):
        assert after.round.down == _fallen(after)  # nobody falls in the middle of a round


def reshuffle(state, viewer, rng):
    """Only the next roll and the GMs' notes are unknown."""
    state.draws["die"] = rng.randrange(1000)
    for one in state.characters:
        state.change(one.name, notes=rng.choice(["", "Is the killer."]))


def steer(state, rng):
    return None


def candidates(state, rng):
    name, other = (one.name for one in rng.sample(state.characters, 2))
    yield from _people(state, name, rng)
    yield from _ledgers(state, name, rng)
    yield from _nights(state, name, other, rng)


def _people(state, name, rng):
    yield game.Join(name=f"Walk-on {rng.randrange(4)}", npc=rng.random() < 0.5)
    yield game.ImportRoster(roster=game.Roster(characters=[rng.choice(sample_cast().characters)]))
    yield game.Leave(name=name)
    yield game.Death(name=name, how=rng.choice(["", "A sandbag falls"]))
    for one in state.characters:
        yield game.Return(name=one.name)
        yield game.Comeback(name=one.name)
    if len(state.players) > 4:
        yield game.Remove(name=name)
    yield game.Override(name=name, number=rng.choice(["action", "determination", "drama"]), value=rng.randint(0, 6))
    cells = [{"horror": "4"}, {"determination": "1"}, {"notes": "Owes money."}, {"name": f"Double {state.turns}"}]
    yield game.EditSheets(changes={name: rng.choice(cells)})
    yield game.MarkDamage(to=name, damage=rng.choice([-1, 1, 9]))
    yield game.SpendDrama(by=name, reason="A close-up")
    yield game.Wipe(name=rng.choice([name, ""]))


def _ledgers(state, name, rng):
    prop = rng.choice(["The lantern", "The ray gun"])
    yield game.Lend(prop=prop, to=name)
    yield game.HandBack(prop=prop, fate=rng.choice(["whole", "damaged", "lost"]))
    yield game.Settle(prop=prop)
    yield game.DateChronicle(began=BEGAN)
    yield game.AwardExperience(today=BEGAN + timedelta(days=rng.randrange(1000)))
    yield game.SpendExperience(by=name, experience=1, reason="Fencing lessons")


def _nights(state, name, other, rng):
    first, second = game.Side(by=name), game.Side(by=other)
    attack = game.Attempt(side=first, against=second, attack=True)
    yield game.Agree(who=(name, other), what="They shake hands")
    yield game.Plain(**dict(attack))
    yield game.Contest(first=first, second=second)
    yield game.Race(first=first, second=second, difficulty=3)
    yield game.Crossed(first=attack, second=game.Attempt(side=second, against=first))
    yield game.CollateralDamage(by=name, what=rng.choice(["", "A lamp falls over"]))
    yield game.Stand(name=name, row=rng.choice([*ROWS, None]))
    yield game.RemoveIntent(intent=0)
    yield game.Overrule(deed=rng.randrange(6), success=rng.random() < 0.5)
    yield game.Pass(by=name)
    yield game.NewScene(heading="INT. THE CANTEEN - DAY")
    yield game.NewNight()
    yield game.Begin()
    if state.ending:
        yield game.StartEvent()
