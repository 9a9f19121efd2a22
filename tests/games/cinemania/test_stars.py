"""Actors as people: a stage name, a reputation, and the Advantage that is free."""

import cinecore
from cinecore.files import Source, dump, load
from cinecore.games.cinemania import Bid, Career, EndMovie, Join, RemakeActor
from cinecore.games.cinemania.rules.people import PickAdvantage, Publicise
from cinecore.games.cinemania.screens.casting import auditions as auditions_page
from tests.boards import Screen, guest
from tests.games.cinemania.stage import actor, auditions, on_set
from tests.support import refused

REX = Publicise(by="Ana", stage_name="Rex Valentine", reputation="Never learns the lines")


def test_a_stage_name_is_billed_with_the_player_whose_seat_and_lines_stay_their_own():
    table = on_set(REX)
    table.jot("ana: Who is there?")
    table.play(EndMovie())
    script = table.script()
    assert script.cast[:2] == ["Rex Valentine (Ana) as Ellen Hutter", "Bo as Thomas Hutter"]
    assert script.lines[-1].text.startswith("Rex Valentine (Ana) as Ellen Hutter\n")
    assert (table.players[0], [line.speaker for line in script if line.speaker]) == ("Ana", ["Ellen Hutter"])
    assert "Rex Valentine" in guest(table).board.styled("credits")[0].text


def test_a_star_keeps_name_and_reputation_when_remade_and_in_another_troupe():
    table = auditions()
    table.play(REX)
    table.play(RemakeActor(name="Ana"))
    file = Source.of("rex.yaml", dump(Career.of(actor(table, "Ana"))).encode())
    other = cinecore.new("cinemania")
    other.play(Join(career=load(Career, file)))
    assert (actor(other, "Ana").stage_name, actor(other, "Ana").reputation) == (REX.stage_name, REX.reputation)


def test_a_player_names_their_own_star_from_the_phone():
    table = auditions()
    phone = guest(table, "Bo")
    phone.fill("Reputation", "Difficult")
    phone.enter("Dolores Del Mar", "Stage name")
    assert (actor(table, "Bo").billing, actor(table, "Bo").reputation) == ("Dolores Del Mar (Bo)", "Difficult")
    assert table.why_not(REX, seat="Bo") == "Only the Director can do that."


def test_a_new_game_offers_each_actor_the_free_advantage_once():
    table = auditions()
    first, director, phone = table.view().traits.advantages[0], Screen(table, auditions_page.draw), guest(table, "Bo")
    assert phone.buttons("Take") == ["Take Hot Agent", "Take Stage Combat", "Take Only a Flesh Wound"]
    phone.press("All the Advantages")
    assert len(phone.buttons("Take")) == len(table.view().traits.advantages)
    phone.press("Take Hot Agent")
    director.press("Take Hot Agent", "Take Hot Agent")
    assert [one.advantages for one in table.view().players] == [[first]] * 3
    assert director.buttons("Take") == phone.buttons("Take") == []
    refused(table, PickAdvantage(by="Bo", advantage=first.name), "has had the free Advantage")


def test_it_cannot_be_picked_to_change_what_a_bid_is_worth():
    table = auditions()
    table.play(Bid(by="Bo", role="Knock", chips=2))
    refused(table, PickAdvantage(by="Bo", advantage=table.view().traits.advantages[0].name), "bid must be settled")
