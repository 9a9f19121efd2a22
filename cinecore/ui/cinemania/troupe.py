"""The Troupe page: making Actors, and their sheets."""

import streamlit as st

from cinecore.games.cinemania import NewActor, RemakeActor, Trait
from cinecore.games.cinemania.view import ActorView, View
from cinecore.table import Table
from cinecore.ui.widgets import done, plain, plain_errors


def actor_form(table: Table, view: View) -> None:
    st.subheader("Make an Actor", anchor=False)
    st.caption("A name is enough. One Advantage is free, and each Flaw buys another, or a better number.")
    fresh = {"": "Someone new"} | {a.name: f"{a.name}, again" for a in view.players if not a.films and not a.role}
    again = st.selectbox("Who", list(fresh), format_func=fresh.__getitem__)
    with st.form(f"actor {again} {len(view.players)}", border=False), plain_errors():
        was = view.actor(again) if again else None
        name = again or st.text_input("Name")
        advantages = _pick("Advantages (house rules)", view.traits.advantages, was.advantages if was else [])
        flaws = _pick("Flaws (house rules)", view.traits.flaws, was.flaws if was else [])
        presence, power, kind = st.columns(3)
        more_presence = presence.number_input("+1 Screen Presence", 0, 20)
        more_power = power.number_input("+2 Star Power", 0, 20)
        type_ = kind.text_input("Typecast as", placeholder="hero")
        if st.form_submit_button("Remake Actor" if again else "Add Actor", type="primary"):
            move = RemakeActor if again else NewActor
            table.play(
                move(
                    name=name,
                    advantages=advantages,
                    flaws=flaws,
                    more_presence=more_presence,
                    more_power=more_power,
                    type=type_,
                )
            )
            done(f"{name} is in the troupe.")


def _pick(label: str, traits: list[Trait], held: list[Trait]) -> tuple[str, ...]:
    words = {trait.name: f"{trait.name}: {trait.description}" for trait in traits}
    default = [trait.name for trait in held if trait.name in words]
    return tuple(st.multiselect(label, list(words), default, format_func=words.__getitem__, select_all=False))


def actor_sheet(actor: ActorView) -> None:
    with st.container(border=True, gap="xsmall"):
        st.subheader(plain(actor.name + " ★ Superstar" * actor.superstar + " (away)" * actor.away), anchor=False)
        st.markdown(
            f"Screen Presence **{actor.screen_presence}** · Star Power **{actor.star_power}** · Bank **{actor.bank}**"
        )
        for sign, traits in (("＋", actor.advantages), ("－", actor.flaws), ("★", actor.perks)):
            for trait in traits:
                st.markdown(f"{sign} **{plain(trait.title)}** {plain(trait.description)}")
