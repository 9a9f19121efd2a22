"""The Troupe page: making Actors, and the lists of Advantages and Flaws."""

from collections.abc import Iterable
from typing import Any, get_args

from cinecore.app.board import Board, top_bar
from cinecore.app.widgets.files import Change, upload_yaml
from cinecore.basics.cards import Suit
from cinecore.basics.errors import CinecoreError, Refused, require
from cinecore.basics.words import counted, in_words
from cinecore.core.table import Table
from cinecore.files import build
from cinecore.files.models import build_from_form
from cinecore.games.cinemania import AddTraits, Career, Join, NewActor, RemakeActor, Trait, Traits
from cinecore.games.cinemania.rules.actor import ActorSheet
from cinecore.games.cinemania.rules.traits import Occasion, Opposition, why_idle
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.casting import headshot_cards
from cinecore.games.cinemania.screens.library import OFFERED_AT_FIRST, keep_traits, own_traits, simplest_first
from cinecore.games.cinemania.screens.people import A_REPUTATION

_NEW = "Actor's "  # starts the name of each field, so that they can all be emptied
_LISTS = {"advantages": "Advantage", "flaws": "Flaw", "superstar": "Superstar benefit"}


def draw(board: Board[View]) -> None:
    """Draw the Actors, beside the forms."""
    with top_bar(board, "The troupe", secrets=False):
        board.link("On with the game", "common/play")
    with board.box("troupe"):
        headshot_cards.draw(board)
        with board.box("panel"):
            forms = {"Make an Actor": _actor_form, "Advantages and Flaws": _trait_form}
            forms[board.pills("Form", list(forms), style="tabs")](board)


def _actor_form(board: Board[View]) -> None:
    """Draw the form that makes an Actor, or remakes one whose career has not begun."""
    view = board.view
    board.text("A name is enough. One Advantage is free, and each Flaw buys another, or a better number.", "soft")
    fresh = {"": "Someone new"} | {a.name: f"{a.name}, again" for a in view.players if not a.films and not a.role}
    with board.box("row bottom"):
        again = board.select("Who", fresh)
        was = view.actor(again) if again else ActorSheet(name="Someone new")
        board.lasting("the Actor", (again, was.stage_name, was.reputation, was.advantages, was.flaws), _fields(board))
        name = again or board.name("Name", name=f"{_NEW}name", hint="The player's own")
    with board.box("row bottom"):
        choices: dict[str, Any] = {
            "stage_name": board.name(
                "Stage name", name=f"{_NEW}stage name", default=was.stage_name, hint="Rex Valentine"
            ),
            "reputation": board.field(
                "Reputation", name=f"{_NEW}reputation", default=was.reputation, hint=A_REPUTATION
            ),
        }
    first, rest = board.box("column", "Advantages"), board.box("column")
    with rest:
        is_unfolded = board.toggle("More Advantages, and Flaws", bool(was.flaws), name=f"{_NEW}other choices")
    with first:
        choices["advantages"] = _pick(
            board, simplest_first(view.traits.advantages), was.advantages, None if is_unfolded else OFFERED_AT_FIRST
        )
    with board.box("column", "Flaws"):
        choices["flaws"] = _pick(board, view.traits.flaws, was.flaws, None if is_unfolded else 0)
    if choices["flaws"]:
        choices |= _what_flaws_buy(board, was)
    _make_actor(board, again, name, choices)


def _what_flaws_buy(board: Board[View], was: ActorSheet) -> dict[str, Any]:
    presence, power = max(0, was.screen_presence - 3), max(0, was.star_power - 6) // 2
    kind = max([flaw.type for flaw in was.flaws] or [""])
    with board.box("row bottom"):
        return {
            "more_presence": board.number("+1 Screen Presence", presence, 0, 200, name=f"{_NEW}Screen Presence"),
            "more_power": board.number("+2 Star Power", power, 0, 200, name=f"{_NEW}Star Power"),
            "type": board.field("Typecast as", name=f"{_NEW}type", default=kind, hint="hero"),
        }


def _make_actor(board: Board[View], again: str, name: str, choices: dict[str, Any]) -> None:
    label = "Remake Actor" if again else "Add Actor"
    try:
        require(name, "It needs a name first.")
        move = build(RemakeActor if again else NewActor, {"name": name, **choices})
    except Refused as refused:
        board.button(label, lambda: None, style="primary", why_not=str(refused))
        return
    if (unspent := len(move.flaws) - move.bought) > 0:
        board.text(f"There is still something to be had for {counted(unspent, 'Flaw')}.", "soft")
    if again and board.view.actor(again).has_bid:
        board.text(f"If this makes the sealed bid illegal, {again} must bid again.", "soft")
    board.button(label, move, style="primary", forget=["Who", *_fields(board)])


def _fields(board: Board[View]) -> list[str]:
    return [name for name in board.choices if name.startswith(_NEW)]


def _pick(board: Board[View], traits: list[Trait], held: list[Trait], shown: int | None) -> tuple[str, ...]:
    """Draw so many traits to be ticked, with any others that are ticked already, and name those that are."""
    picked, names = [], [trait.name for trait in held]
    for trait in traits:
        name, default = f"{_NEW}{trait.name}", trait.name in names
        is_offered = trait in traits[:shown] or board.choices.get(name, default)
        if is_offered and board.toggle(f"{trait.name}: {trait.description}", default, name=name, style="toggle trait"):
            picked.append(trait.name)
    return tuple(picked)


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


def _trait_form(board: Board[View]) -> None:
    """Draw the form that adds an Advantage, a Flaw or a Superstar's benefit."""
    view = board.view

    def add() -> None:
        trait = build_from_form(Trait, {field: value for field, value in fields.items() if value != ""})
        require(trait.description, "Say what it does.")
        if idle := why_idle(trait):
            raise Refused(idle)
        more = build_from_form(Traits, {kind: [trait]})
        keep_traits(more)
        board.table.play(AddTraits(traits=more))

    board.text("House rules. What you add here is kept for new games too. A name already in use is replaced.", "soft")
    for _, traits in view.traits:
        for reason in filter(None, map(why_idle, traits)):
            board.text(f"{reason} It is shown as a reminder instead.", "bad")
    with board.box("row bottom"):
        kind = board.select("Kind", _LISTS)
        fields: dict[str, object] = {"name": board.field("Its name")}
    with board.box("row bottom"):
        fields |= {
            "applies_to": board.select("Applies to", get_args(Occasion)),
            "amount": board.number("Amount (0 only reminds)", 1, -20, 20, name="Amount"),
            "suit": board.select("Only with an Ability in", _or("any suit", [suit.value for suit in Suit])),
            "against": board.select("Only against", _or("anything", get_args(Opposition))),
            "role_kind": board.select("Only in a Role that is", _or("either", ["leading", "supporting"])),
        }
    with board.box("row bottom"):
        fields["description"] = board.field("What it does")
    board.button("Add to the list", add, style="primary", forget=["Its name", "What it does"])
    try:
        own = own_traits()
    except CinecoreError:  # the page says what is wrong with the file
        return
    if dict(view.traits.plus(own)) != dict(view.traits):
        board.button("Bring in what is new in traits.yaml", AddTraits(traits=own))


def _or(nothing: str, options: Iterable[str]) -> dict[str, str]:
    return {"": nothing} | {option: option for option in options}
