import pytest

import cinecore
from cinecore.files import Source, load
from cinecore.files.paths import shipped
from cinecore.games.cinemania import (
    Act,
    AddTraits,
    Attack,
    Bid,
    Cast,
    Leave,
    Movie,
    NewActor,
    Override,
    RemakeActor,
    Return,
    Role,
    Trait,
    Traits,
)
from cinecore.games.cinemania.rules.auditions import typecast_warnings
from cinecore.games.cinemania.rules.traits import shipped_traits, why_idle
from tests.games.cinemania.stage import actor, auditions, on_set
from tests.support import NOSFERATU, refused


@pytest.fixture
def table():
    return cinecore.new("cinemania", ["Ana"])


def test_a_name_alone_makes_a_default_actor(table):
    ana = actor(table, "Ana")
    assert (ana.screen_presence, ana.star_power, ana.bank, ana.advantages, ana.abilities) == (3, 6, 0, [], [])
    refused(table, NewActor(name=" ANA "), "already someone called")


def test_one_advantage_is_free_and_each_flaw_buys_one_thing(table):
    table.play(NewActor(name="Bo", advantages=["Hot Agent"]))
    refused(table, NewActor(name="Cy", advantages=["Hot Agent", "Upstager"]), "takes 1 Flaw, and Cy has 0")
    flaws = ["Diva", "Wooden", "Glass Jaw"]
    table.play(NewActor(name="Cy", advantages=["Hot Agent", "Upstager"], flaws=flaws, more_presence=1, more_power=1))
    assert (actor(table, "Cy").screen_presence, actor(table, "Cy").star_power) == (4, 8)


def test_the_number_of_flaws_is_a_setting(table):
    greedy = NewActor(name="Bo", flaws=["Diva", "Wooden", "Glass Jaw", "Catchphrase"])
    refused(table, greedy, "3 Flaws at most")
    table.play(cinecore.ChangeSettings(changes={"max_flaws": 4}))
    table.play(greedy)
    assert len(actor(table, "Bo").flaws) == 4


def test_flaws_are_taken_at_creation_only():
    refused(on_set(), RemakeActor(name="Ana", flaws=["Diva"]), "at creation only")


def test_we_ship_a_dozen_of_each_and_a_table_adds_its_own(table):
    assert min(len(shipped_traits().advantages), len(shipped_traits().flaws)) >= 12
    table.play(AddTraits(traits=Traits(advantages=[Trait(name="Dimples", applies_to="bids", amount=3)])))
    table.play(NewActor(name="Bo", advantages=["Dimples"]))
    assert actor(table, "Bo").worth(Role(name="Anyone"), 1) == 4


def test_typecasting_costs_two_outside_the_type_and_warns_of_a_movie_without_it(table):
    refused(table, NewActor(name="Bo", flaws=["Typecasting"]), "needs a type")
    table.play(NewActor(name="Bo", flaws=["Typecasting"], type="Hero"))
    table.play(NewActor(name="Cy", flaws=["Typecasting"], type="cowboy"))
    movie = load(Movie, NOSFERATU)
    assert [actor(table, "Bo").worth(role, 3) for role in movie.roles[:2]] == [1, 3]
    assert typecast_warnings(movie, table.view().players) == [
        "Cy is typecast as cowboy, and Nosferatu has no such Role."
    ]


def test_an_unusual_number_of_abilities_is_only_a_hint():
    movie = Movie(title="Short", roles=[Role(name="Solo", kind="leading", abilities=["Needs no air"])])
    assert movie.hints()[0] == "4 or 5 Abilities are usual for a Leading Role; Solo has 1."
    assert movie.suit_spread() == {"Solo": {None: 1}}
    assert list(dict(movie.trump_suits).values()) == ["Physical", "Mental", "Emotional", "Spiritual"]


def test_the_shipped_movies_need_no_preparation():
    movies = [load(Movie, path) for path in shipped("cinemania", "movies").glob("*.yaml")]
    assert len({movie.genre for movie in movies}) == 4
    assert all(len(movie.roles) >= 7 and len(movie.scenes) >= 5 and not movie.hints() for movie in movies)


def test_a_latecomer_gets_chips_a_role_and_a_hand():
    table = on_set(real_cards=False)
    table.play(NewActor(name="Di"))
    refused(table, Cast(name="Di", role="knock"), "has been cast")
    table.play(Cast(name="Di", role="The Innkeeper"))
    di = actor(table, "Di")
    assert (di.white, di.cue, len(di.hand)) == (6, "The Innkeeper", 3)


def test_someone_who_leaves_keeps_their_place():
    table = on_set(real_cards=False)
    table.play(Leave(name="Bo"))
    assert actor(table, "Bo").hand == []
    refused(table, Act(by="Bo", outright="granted"), "has left the table")
    table.play(Return(name="Bo"))
    assert (actor(table, "Bo").white, len(actor(table, "Bo").hand)) == (3, 3)


def test_an_override_is_logged_as_one_and_kept_out_of_the_screenplay():
    table = on_set(real_cards=False)
    table.play(Override(name="Ana", number="screen_presence", value=7))
    assert len(actor(table, "Ana").hand) == 7
    assert table.script().log[-1].line.text == "Override: Ana's Screen Presence set to 7"
    assert "Override" not in str(table.script())
    refused(table, Override(name="Ana", number="white", value=7), "can be 0 to 6")


def test_players_do_not_see_the_directors_notes():
    table = auditions()
    assert table.view("Ana").movie.scenes == table.view().movie.feature_roles == []
    assert on_set().view("Ana").scene.goals == []
    assert len(table.view(cinecore.DIRECTOR).movie.scenes) == 3


def test_damage_can_be_narrowed_to_rivals():
    traits = Traits(advantages=[Trait(name="Ours", amount=2, applies_to="damage", against="rivals")])
    table = on_set(AddTraits(traits=traits), RemakeActor(name="Bo", advantages=["Ours"]))
    table.play(Override(name="Cy", number="red", value=3))
    table.play(Attack(by="Bo", rival="Cy"))
    assert table.view().result.sums[-1] == "Damage 1 + 2 Ours = 3."
    assert actor(table, "Bo").reminders("damage") == []


@pytest.mark.parametrize(
    ("occasion", "narrowed"),
    [
        ("damage", "against: extras"),
        ("damage", "against: movie"),
        ("wounds", "against: movie"),
        ("wounds", "suit: clubs"),
        ("stunts", "against: rivals"),
        ("bids", "suit: clubs"),
        ("rewrites", "against: rivals"),
        ("experience", "suit: hearts"),
    ],
)
def test_an_advantage_that_can_never_apply_still_opens_and_is_a_reminder(occasion, narrowed):
    traits = load(
        Traits, Source("t.yaml", f"advantages: [{{name: Ours, applies_to: {occasion}, amount: 1, {narrowed}}}]")
    )
    table = cinecore.new("cinemania", ["Ana"], traits=traits)
    table.play(RemakeActor(name="Ana", advantages=["Ours"]))
    [reminder] = actor(table, "Ana").reminders(occasion)
    assert why_idle(reminder).startswith("Ours can never apply")


def test_every_shipped_trait_can_apply():
    assert [trait.name for _, traits in shipped_traits() for trait in traits if why_idle(trait)] == []


def test_replacing_a_trait_reaches_those_who_have_it(table):
    table.play(NewActor(name="Bo", advantages=["Hot Agent"], flaws=["Typecasting", "Diva"], type="hero"))
    agent = Trait(name="hot agent", applies_to="bids", amount=5)
    typecasting = Trait(name="Typecasting", applies_to="bids", amount=-1, typecast=True)
    table.play(AddTraits(traits=Traits(advantages=[agent], flaws=[typecasting])))
    bo = actor(table, "Bo")
    assert [bo.worth(Role(name="Anyone", types=types), 1) for types in ("hero", "villain")] == [6, 5]
    assert [flaw.title for flaw in bo.flaws] == ["Typecasting (hero)", "Diva"]


def test_a_remade_actor_keeps_a_sealed_bid_that_is_still_legal_and_is_told_otherwise():
    table = auditions()
    table.play(Bid(by="Ana", role="Knock", chips=1))
    table.play(RemakeActor(name="Ana", advantages=["Hot Agent"]))
    assert (actor(table, "Ana").bid.chips, table.next_undo) == (1, "Ana's Advantages and Flaws")
    table.play(RemakeActor(name="Ana", flaws=["Box Office Poison"], more_power=1))
    assert actor(table, "Ana").bid is None
    assert table.script().log[-1].line.text == "Ana's Advantages and Flaws, which void the sealed bid"
    table.play(Bid(by="Ana", role="Knock", chips=8))
    table.play(RemakeActor(name="Ana"))
    assert actor(table, "Ana").bid is None


def test_leaving_says_that_it_voids_a_sealed_bid():
    table = auditions()
    table.play(Bid(by="Ana", role="Knock", chips=1))
    table.play(Leave(name="Ana"))
    assert table.next_undo == "Ana leaves, which voids the sealed bid"


def test_a_remade_actor_stays_away_and_keeps_their_bank(table):
    for move in (Override(name="Ana", number="bank", value=4), Leave(name="Ana"), RemakeActor(name="Ana")):
        table.play(move)
    assert (actor(table, "Ana").away, actor(table, "Ana").bank) == (True, 4)
