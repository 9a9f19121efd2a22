"""The Troupe page: making Actors, and the lists of Advantages and Flaws."""

from typing import Any, get_args

import streamlit as st

from cinecore.app.widgets.basics import done, plain, plain_errors
from cinecore.app.widgets.files import Change, upload_yaml, warn_of
from cinecore.basics.cards import Suit
from cinecore.basics.errors import Refused, require
from cinecore.basics.words import MAX_NAME, counted, in_words
from cinecore.core.table import Table
from cinecore.files.models import build_from_form
from cinecore.games.cinemania import AddTraits, Career, Join, NewActor, RemakeActor, Trait, Traits
from cinecore.games.cinemania.rules.actor import ActorSheet
from cinecore.games.cinemania.rules.traits import Occasion, Opposition, why_idle
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.library import keep_traits, own_traits
from cinecore.games.cinemania.screens.people import A_REPUTATION
from cinecore.storage.shelf import own_file


def actor_form(table: Table[View], view: View) -> None:
    """Draw the form that makes an Actor, or remakes one whose career has not begun."""
    st.caption("A name is enough. One Advantage is free, and each Flaw buys another, or a better number.")
    fresh = {"": "Someone new"} | {a.name: f"{a.name}, again" for a in view.players if not a.films and not a.role}
    again = st.selectbox("Who", list(fresh), format_func=fresh.__getitem__)
    with st.form(f"actor {again} {len(view.players)}", border=False), plain_errors():
        was = view.actor(again) if again else ActorSheet(name="Someone new")
        choices: dict[str, Any] = {
            "name": again or st.text_input("Name", placeholder="The player's own"),
            "stage_name": st.text_input("Stage name", was.stage_name, max_chars=MAX_NAME, placeholder="Rex Valentine"),
            "reputation": st.text_input("Reputation", was.reputation, placeholder=A_REPUTATION),
            "advantages": _pick("Advantages (house rules)", view.traits.advantages, was.advantages),
            "flaws": _pick("Flaws (house rules)", view.traits.flaws, was.flaws),
        }
        presence, power, kind = st.columns(3)
        choices |= {
            "more_presence": presence.number_input("+1 Screen Presence", 0, 200, max(0, was.screen_presence - 3)),
            "more_power": power.number_input("+2 Star Power", 0, 200, max(0, was.star_power - 6) // 2),
            "type": kind.text_input("Typecast as", max([flaw.type for flaw in was.flaws] or [""]), placeholder="hero"),
        }
        if st.form_submit_button("Remake Actor" if again else "Add Actor", type="primary"):
            move = RemakeActor(**choices) if again else NewActor(**choices)
            table.play(move)
            unspent = len(move.flaws) - move.bought
            spare = f" There is still something to be had for {counted(unspent, 'Flaw')}." if unspent else ""
            voided = again and view.actor(again).has_bid and not table.view().actor(again).has_bid
            bid = f" The sealed bid is no longer legal, so {again} must bid again." if voided else ""
            done(f"{move.name} is in the troupe.{bid}{spare}")


def _pick(label: str, traits: list[Trait], held: list[Trait]) -> tuple[str, ...]:
    words = {trait.name: f"{trait.name}: {trait.description}" for trait in traits}
    default = [trait.name for trait in held if trait.name in words]
    return tuple(st.multiselect(label, list(words), default, format_func=words.__getitem__, select_all=False))


def join_form(table: Table[View]) -> None:
    """Draw the upload for an Actor from another troupe."""

    def changes(career: Career) -> list[Change]:
        namesake = next((actor for actor in table.view().players if actor.name == career.name), None)
        if namesake is None or table.why_not(Join(career=career)):
            return []
        before, after = _in_brief(Career.of(namesake)), _in_brief(career)
        differences = [what for what in before if before[what] != after[what]]
        return [Change(f"{career.name}'s {what}", before[what], after[what]) for what in differences]

    def take(career: Career) -> str:
        table.play(Join(career=career))
        return f"{career.name} is in the troupe."

    upload_yaml("An Actor from another troupe, as YAML", Career, take, changes, save=table.id)


def _in_brief(career: Career) -> dict[str, object]:
    return {
        "stage name": career.stage_name or "none",
        "reputation": career.reputation or "none",
        "Screen Presence": career.screen_presence,
        "Star Power": career.star_power,
        "bank": career.bank,
        "Advantages": in_words([trait.title for trait in career.advantages]),
        "Flaws": in_words([trait.title for trait in career.flaws]),
        "films": in_words([film.title for film in career.films]),
    }


def trait_form(table: Table[View], view: View) -> None:
    """Draw the form that adds an Advantage, a Flaw or a Superstar's benefit."""
    st.caption("House rules. What you add here is kept for new games too. A name already in use is replaced.")
    for _, traits in view.traits:
        for reason in filter(None, map(why_idle, traits)):
            st.warning(plain(f"{reason} It is shown as a reminder instead."))
    with st.form("trait", border=False), plain_errors():
        lists = {"advantages": "Advantage", "flaws": "Flaw", "superstar": "Superstar benefit"}
        left, right = st.columns(2)
        kind = left.selectbox("Kind", list(lists), format_func=lists.__getitem__)
        fields = {
            "name": right.text_input("Its name"),
            "applies_to": left.selectbox("Applies to", get_args(Occasion)),
            "amount": right.number_input("Amount", -20, 20, 1, help="With 0 it is only a reminder."),
            "suit": left.selectbox("Only with an Ability in", list(Suit), None, placeholder="any suit"),
            "against": right.selectbox("Only against", get_args(Opposition), None, placeholder="anything"),
            "role_kind": left.selectbox(
                "Only in a Role that is", ["leading", "supporting"], None, placeholder="either"
            ),
            "description": st.text_input("What it does"),
        }
        if st.form_submit_button("Add to the list", type="primary"):
            trait = build_from_form(Trait, fields)
            require(trait.description, "Say what it does.")
            if idle := why_idle(trait):
                raise Refused(idle)
            more = build_from_form(Traits, {kind: [trait]})
            keep_traits(more)
            table.play(AddTraits(traits=more))
            done(f"{trait.name} is on the list.")
    with plain_errors():
        own = own_traits()
        warn_of(Traits, own_file("cinemania", "traits"))
        if dict(view.traits.plus(own)) != dict(view.traits) and st.button("Bring in what is new in traits.yaml"):
            table.play(AddTraits(traits=own))
            done("The lists are up to date.")
