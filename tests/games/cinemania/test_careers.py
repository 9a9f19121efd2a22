from functools import partial

import pytest

import cinecore
from cinecore.basics.chance import Random
from cinecore.basics.errors import BadFile
from cinecore.core.simulation import bot_names, rehearse
from cinecore.core.take import SilentTake
from cinecore.files import Source, dump, load
from cinecore.games import cinemania
from cinecore.games.cinemania import (
    Bribe,
    Buy,
    Career,
    CloseBallot,
    EndMovie,
    Join,
    Movie,
    OpenAuditions,
    OpenBallot,
    PayExperience,
    Rate,
    RemakeActor,
    Role,
    Vote,
    experience,
)
from tests.games.cinemania.contract import invariants
from tests.games.cinemania.stage import actor, give, on_set
from tests.support import NOSFERATU, refused


def wrapped(*before):
    table = on_set(*before)
    table.play(EndMovie())
    return table


def between_movies(*before, bank):
    table = wrapped(*before)
    table.play(PayExperience())
    give(table, "Ana", bank=bank)
    return table


def test_experience():
    assert [experience(3, rating) for rating in ("poorly", "adequately", "very well", "outstanding")] == [2, 3, 5, 6]
    assert experience(3, "very well", best_actor=True) == 10
    with pytest.raises(cinecore.CinecoreError, match="The rating is poorly"):
        experience(3, "fine")


def test_experience_joins_the_chips_in_hand_and_the_dead_earn_it_too():
    table = wrapped(RemakeActor(name="Cy", advantages=["Critics' Darling"]))
    give(table, "Bo", red=6, bank=1)
    table.play(Rate(name="Ana", rating="very well"))
    table.play(PayExperience())
    assert [(a.bank, a.red) for a in table.view().players] == [(8, 0), (7, 0), (7, 0)]
    assert [(film.title, film.role, film.experience) for film in actor(table, "Ana").films] == [
        ("Nosferatu", "Ellen Hutter", 5)
    ]


def test_the_ballot_is_secret_allows_bribes_and_doubles_the_winners_experience():
    table = wrapped()
    for move in (
        OpenBallot(),
        Bribe(by="Ana", to="Bo", chips=2),
        Vote(by="Ana", choice="Ana"),
        Vote(by="Bo", choice="Cy"),
    ):
        table.play(move)
    assert table.next_undo == "Bo votes"
    refused(table, Vote(by="Bo", choice="Ana"), "voted already")
    refused(table, Bribe(by="Ana", to="Cy", chips=2), "Ana has 1 chip")
    refused(table, PayExperience(), "counted first")
    refused(table, CloseBallot(), "tied")
    table.play(CloseBallot().answered("Ana"))
    refused(table, OpenBallot(), "has been decided")
    table.play(PayExperience())
    assert [a.bank for a in table.view().players] == [1 + 6, 3 + 2 + 3, 3 + 3]


def test_what_improvements_cost():
    table = between_movies(RemakeActor(name="Ana", flaws=["Diva"]), bank=32)
    left = []
    for what, trait in [
        ("screen_presence", ""),
        ("screen_presence", ""),
        ("star_power", ""),
        ("advantage", "Upstager"),
        ("flaw", "Diva"),
    ]:
        table.play(Buy(by="Ana", what=what, trait=trait))
        left.append(actor(table, "Ana").bank)
    ana = actor(table, "Ana")
    assert (left, ana.screen_presence, ana.star_power, ana.flaws) == ([29, 25, 19, 13, 1], 5, 8, [])
    refused(table, Buy(by="Ana", what="star_power"), "costs 8 chips, and Ana has 1")
    refused(on_set(), Buy(by="Ana", what="star_power"), "between Movies")


def test_an_award_pays_its_prize_and_goes_into_the_filmography():
    table = between_movies(bank=0)
    for move in (OpenBallot(category="Best Scream", prize=4), Vote(by="Bo", choice="Ana"), CloseBallot()):
        table.play(move)
    assert (actor(table, "Ana").bank, actor(table, "Ana").films[0].awards) == (4, ["Best Scream"])


@pytest.mark.parametrize(("what", "nearly"), [("screen_presence", 9), ("star_power", 18)])
def test_a_superstar_has_the_benefits(what, nearly):
    table = between_movies(bank=20)
    give(table, "Ana", **{what: nearly})
    assert not actor(table, "Ana").superstar
    table.play(Buy(by="Ana", what=what))
    assert actor(table, "Ana").worth(Role(name="Anyone"), 1) == 3


def test_the_next_movie_is_a_new_reel_of_the_same_save():
    table = between_movies(bank=5)
    table.play(OpenAuditions(movie=load(Movie, NOSFERATU).model_copy(update={"title": "Nosferatu II"})))
    ana = actor(table, "Ana")
    assert (ana.white, ana.bank, ana.role) == (6, 5, None)
    assert (table.script(reel=1).cast[0], table.script(reel=2).title) == ("Ana as Ellen Hutter", "Nosferatu II")


def test_an_actor_moves_to_another_troupe_as_yaml():
    ana = actor(between_movies(RemakeActor(name="Ana", flaws=["Typecasting"], type="hero"), bank=9), "Ana")
    other = cinecore.new("cinemania", ["Zed", "Ana"])
    other.play(Join(career=load(Career, Source("ana.yaml", dump(Career.of(ana))))))
    assert Career.of(actor(other, "Ana")).model_dump() == Career.of(ana).model_dump()
    other.play(Join(career=load(Career, Source("bo.yaml", "name: Bo\nadvantages: hot agent"))))
    assert actor(other, "Bo").advantages[0].amount == 1
    with pytest.raises(BadFile, match=r'bo.yaml:2: "star_power" must be a whole number, not "lots"'):
        load(Career, Source("bo.yaml", "name: Bo\nStar Power: lots"))


@pytest.mark.slow
def test_over_200_movies_the_bots_use_every_move_and_lose_no_card_or_chip():
    used = set()
    for seed in range(40):
        state, _ = rehearse(cinemania.GAME, bot_names(2 + seed % 4), seed, {"reverse_each": "turn"})
        rng = Random(seed)
        while state.reel <= 5:
            move = cinemania.GAME.bot(partial(cinemania.GAME.view, state), rng)
            move.check(state)
            move.apply(state, SilentTake("cinemania", seed, state, move.answers))
            invariants(state)
            used.add(type(move))
    # Most of these need words, and a bot has none of its own. tests/test_contract.py plays them.
    unused = """AddClue AddGoal AddHandout AddObstacle AddScene Arrive ChangeSide CutTo Enter Exit GoElsewhere Meanwhile
        PickAdvantage Propose Publicise ReturnTo ShowHand TakeDown Tell TurnDown Withdraw"""
    assert sorted(kind.__name__ for kind in set(cinemania.GAME.moves) - used) == unused.split()


def test_two_bribes_at_once_both_count():
    table = wrapped()
    table.play(OpenBallot())
    seen = table.revision
    for name in ("Ana", "Bo"):
        table.play(Bribe(by=name, to="Cy"), seen=seen, seat=name)
    assert actor(table, "Cy").bank == 2


def test_two_purchases_at_once_both_count():
    table = between_movies(bank=3)
    seen = table.revision
    for name in ("Ana", "Bo"):
        table.play(Buy(by=name, what="screen_presence"), seen=seen, seat=name)
    assert [player.screen_presence for player in table.view().players] == [4, 4, 3]
