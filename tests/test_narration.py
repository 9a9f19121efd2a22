"""The narration files match the code: each key is told, and each wording has words for all of its placeholders."""

from collections import defaultdict
from functools import cache, partial
from itertools import chain
from string import Formatter

import pytest

import cinecore
from cinecore.basics.chance import Random
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.narrator import _Pen
from cinecore.core.simulation import bot_names
from cinecore.core.table import set_up
from cinecore.core.take import Take
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games import cinemania, cineplexity, hidden_roles, studio13
from cinecore.games.cinemania.rules.entrances import Enter, Exit
from cinecore.games.cinemania.rules.goals import MeetGoal, TellGoal, TellObstacle
from cinecore.games.cinemania.rules.handouts import ShowHandout
from cinecore.games.cinemania.rules.improvising import AddGoal, AddHandout, AddObstacle
from cinecore.games.hidden_roles.rules.worlds import WORLDS, find_world
from cinecore.script.events import Event
from cinecore.script.narrator.wordings import WordingsFile, wordings
from tests.games.cinemania.stage import on_set
from tests.games.hidden_roles.stage import act, challenge, dealt, declare, let_be, smite, with_real_cards
from tests.games.studio13.stage import chronicle, roll

LOCAL = {"hidden-roles": lambda: [find_world(one).colour(1) for one in WORLDS]}


def every_wording(game):
    """Ours, with those of every world."""
    found = defaultdict(list)
    for source in (wordings(game), *LOCAL.get(game, tuple)()):
        for key, choices in source.items():
            found[key] += choices
    return dict(found)


@pytest.fixture
def told(monkeypatch):
    """The keys and the events told so far. Telling a key checks every one of its wordings, in every world."""

    def check(game, key, words):
        keys.add(key)
        for wording in known(game)[key]:
            for _, placeholder, _, _ in Formatter().parse(wording):
                if placeholder in words:
                    assert words[placeholder] not in (None, "", ()), (key, wording)
                elif placeholder is not None:
                    assert placeholder in known(game), (key, wording)
                    check(game, placeholder, words)

    def check_and_take(pen, key):
        check(pen._narrator._game, key, pen.words)
        return take_wording(pen, key)

    def note_event(event, **fields):
        events.add(type(event))
        make_event(event, **fields)

    keys, events, known = set(), set(), cache(every_wording)
    note_event.__pydantic_base_init__ = True
    take_wording, make_event = _Pen._wording, Event.__init__
    monkeypatch.setattr(_Pen, "_wording", check_and_take)
    monkeypatch.setattr(Event, "__init__", note_event)
    return keys, events


def bots_play(name):
    game = find_game(name)
    for seed in range(12):
        state, opening = set_up(game, bot_names(5), {})
        rng, look = Random(seed), partial(game.view, state)
        bots = (game.bot(look, rng) for _ in range(400))
        for move in chain(opening, bots):
            move.apply(state, Take(name, seed, state, move.answers))
            if state.ending and name != "cinemania":
                break


def play(table, *moves):
    for move in moves:
        table.play(move)


def rare_in_cinemania():
    c, rats = cinemania, "Plague rats"
    table = on_set(rewrite_star_power="contested")
    play(table, c.Act(by="Ana", extra=rats, doing="run", card="9S"), c.Stunt(by="Ana", card="9S"))
    play(table, c.Act(by="Bo", extra=rats, doing="run", ability="Fire poker", card="9S"))
    play(table, Exit(name=rats), Enter(name=rats), Exit(name=rats), AddGoal(goal="Run"), AddHandout(text="Run"))
    play(table, MeetGoal(goal="Run"), MeetGoal(goal="Run", met=False), ShowHandout(handout={"text": "Run"}, to=["Bo"]))
    play(table, c.Act(by="Ana", outright="bought"), c.Act(by="Ana", outright="granted"))
    play(table, c.Stunt(by="Bo", card="2S", double=True), c.AskRewrite(by="Bo", change="retake"), c.GrantRewrite())
    play(table, c.StartExtended(by="Ana", goal="hold on"), *[c.Act(by="Ana", card="2S", extended=True)] * 2)
    play(table, c.Oppose(by="Ana", rival="Bo", doing="get past"), c.Deadlock(), c.StartFight(), c.EndFight())
    play(table, c.Chips(to="Cy", red=4), c.Defend(by="Cy", extra=rats), c.Attack(by="Ana", rival="Cy"))
    play(table, c.Soliloquy(by="Cy", pleases=True), c.EndMovie())
    table.undo()
    play(table, c.Chips(to="Ana", red=6), c.Chips(to="Bo", red=6), c.EndMovie(), c.PayExperience())
    play(table, c.Override(name="Bo", number="star_power", value=19), c.Override(name="Bo", number="bank", value=19))
    play(table, c.Buy(by="Bo", what="star_power"))
    table = on_set()
    play(table, c.GoElsewhere(name="Ana"), c.Arrive(names=["Ana"]), c.Act(by="Ana", outright="allowed"))
    play(table, c.CutTo(scene={"heading": "Away"}, actors=["Bo"]), c.Meanwhile(), c.ChangeSide(name=rats, side="ally"))
    play(table, c.StartFight(extras={rats: 1}), *(c.ChangeSide(name=rats, side=side) for side in ("foe", "ally")))
    vague_in_cinemania()


def vague_in_cinemania():
    """Aims that are missing, or that have to be quoted."""
    c, rats, vague, orlok = cinemania, "Plague rats", "A quiet word", "Count Orlok"
    table = on_set()
    play(table, c.NextScene(heading="INT. NOWHERE - DAY"), AddObstacle(obstacle="Fog"), c.Act(by="Ana", card="9S"))
    play(table, c.Act(by="Bo", card="9S", ability="Fire poker"), TellObstacle(obstacle="Fog"))
    play(table, c.Act(by="Ana", card="9S", obstacle="Fog"))
    play(table, c.Act(by="Ana", card="9S", extra=rats), c.Act(by="Ana", card="2S", doing="A long shot"))
    play(table, AddGoal(goal=vague), TellGoal(goal=vague))
    play(table, MeetGoal(goal=vague), MeetGoal(goal=vague, met=False), MeetGoal(goal=vague))
    play(table, c.StartExtended(by="Ana", goal=vague, successes=1), c.Act(by="Ana", card="9S", extended=True))
    play(table, c.StartExtended(by="Ana", goal="A prayer"), *[c.Act(by="Ana", card="2S", extended=True)] * 2)
    play(table, c.Oppose(by="Ana", rival="Bo"), c.Deadlock(), c.EndMovie())
    table = on_set()
    play(table, AddGoal(goal="Dig"), c.StartExtended(by="Ana", goal="Dig", successes=1))
    play(table, c.Act(by="Ana", card="9S", extended=True), c.StartExtended(by="Ana", goal="Dig"))
    play(table, *[c.Act(by="Ana", card="2S", extended=True)] * 2, c.Tell(words="It is cold."))
    table = on_set()
    play(table, AddGoal(goal="Run"), TellGoal(goal="Run"), MeetGoal(goal="Run"), MeetGoal(goal="Run", met=False))
    for doing, card in (("get past", "9S"), ("I trip him", "9S"), ("I trip him", "2S")):
        play(table, c.Attack(by="Ana", rival="Cy", doing=doing, damage=1), c.PlayFaceDown(by="Ana", card=card))
        play(table, c.PlayFaceDown(by="Cy", card="5S"))
    play(table, c.Chips(to="Bo", red=4), c.Chips(to="Bo", red=-1))
    play(table, c.Act(by="Ana", card="2S", doing="run"), c.EndMovie())
    table = on_set()
    play(table, c.Attack(by="Ana", rival="Bo", doing="get past"), c.Deadlock())
    play(table, c.Chips(to=orlok, red=30), c.StartFight(extras={rats: 2}))
    play(table, c.AttackExtra(by=table.view().up, extra=rats, doing="get past", card="9S"))
    play(table, *(c.Chips(to=name, red=30) for name in ("Ana", "Bo", "Cy")), c.EndFight())


def rare_in_hidden_roles():
    h = hidden_roles
    table = dealt(role_when_out="hidden", wrong_challenger="out")
    act(table, "Ana", "sing")
    play(table, h.EndSong(by="Ana", song="Volare", long_enough=False))
    declare(table, "Ana", "business", coins=0)
    challenge(table, "Bo", h.Concede)
    table.undo()
    table.undo()
    challenge(table, "Cy", h.Show)
    let_be(table)
    declare(table, "Bo", "steal", "Di")
    challenge(table, "Di", h.Show)
    let_be(table)
    play(table, h.Leave(name="Bo"))
    table = dealt()
    for song, long_enough in (("Volare", True), ("", False)):
        act(table, "Ana", "sing")
        play(table, h.EndSong(by="Ana", song=song, long_enough=long_enough))
    for _ in range(6):
        act(table, "Bo", "business", coins=0)
    play(table, h.Leave(name="Bo"), h.Confide(by="Ana", text="Good riddance."))
    play(table, h.HandToBot(name="Cy"), h.TakeBack(by="Cy"))
    table = dealt()
    smite(table, "Ed", "Bo", "Cy", "Di", "Ana")
    smite(dealt(), "Cy", "Bo", "Di", "Ana", "Ed")
    table = with_real_cards()
    act(table, "Ana", "business")
    declare(table, "Bo", "business")
    challenge(table, "Ana", h.Concede)


def rare_in_cineplexity():
    x = cineplexity
    table = cinecore.new("cineplexity", bot_names(4), seed=1)
    play(table, cinecore.ChangeSettings(changes={"target": 5}))
    play(
        table, x.Leave(name="Di"), x.Return(name="Di"), x.Point(to="Cy"), x.Point(to="Di"), x.CallItANight(), x.Start()
    )


def rare_in_studio13():
    s = studio13
    ana, bo, rex = s.Side(by="Ana"), s.Side(by="Bo"), s.Side(by="Rex")
    table = chronicle(s.Agree(), s.SpendDrama(by="Ana", reason="a cue"), s.Death(name="Cy"))
    play(table, s.Comeback(name="Cy", how="It was only a faint"))
    roll(table, s.Plain(side=s.Side(by="Ana", edge=1), against=3, doing="climb"), "+")
    roll(table, s.Plain(side=s.Side(by="Ana", edge=-1), against=bo, pure_defence=True, doing="get past"), "-")
    roll(table, s.Plain(side=ana, against=3, doing="A long shot"), "+")
    roll(table, s.Plain(side=ana, against=9), "-")
    roll(table, s.Plain(side=ana, against=bo, pure_defence=True, doing="A long shot"), "+")
    play(table, s.CollateralDamage(by="Ana"), s.MarkDamage(to="Cy"), s.MarkDamage(to="Cy", damage=-1))
    roll(table, s.Race(first=ana, second=bo, difficulty=3), "+", "-")
    roll(table, s.Contest(first=ana, second=bo), "+", "+")
    for doing in ("knock them down", "A show of force"):
        play(table, s.StartEvent(), s.Intend(side=rex, targets=("Ana", "Bo"), doing=doing), s.NextPhase())
        play(table, s.Defend(side=ana, doing="ducks"))
        roll(table, s.NextPhase(), "+")
        play(table, s.EndEvent())
    play(table, s.StartEvent(), *(s.Leave(name=name) for name in table.players), s.EndEvent())


RARE = dict(zip(NAMES, (rare_in_cinemania, rare_in_cineplexity, rare_in_hidden_roles, rare_in_studio13), strict=True))


@pytest.mark.parametrize("name", NAMES)
def test_every_key_and_every_event_is_told_and_every_placeholder_filled(name, told):
    keys, events = told
    bots_play(name)
    RARE[name]()
    # The patterns that all games share have a test of their own.
    shared = load(WordingsFile, shipped("narration.yaml")).narration
    untold = [key for key in every_wording(name).keys() - keys - shared.keys() if not key.startswith("bot_")]
    assert not untold, " ".join(sorted(untold))
    own = {kind for kind in find_game(name).events.values() if kind.__module__ != Event.__module__}
    assert {kind for kind in events if kind.__module__ != Event.__module__} == own


def test_a_placeholder_that_the_code_does_not_fill_is_caught_in_any_wording(told, monkeypatch):
    monkeypatch.setitem(wordings("cineplexity"), "stakes", ["First to {target}.", "Lower, {rival}.", "Or {prize}."])
    with pytest.raises(AssertionError, match="prize"):
        cinecore.new("cineplexity", bot_names(4), seed=0)
