"""Cinemania on paper."""

from collections.abc import Callable
from functools import partial

from cinecore.app.widgets.paper import portrait_of
from cinecore.core.table import Table
from cinecore.games.cinemania import Ability, Movie, Role
from cinecore.games.cinemania.movies.casting import looks_of
from cinecore.games.cinemania.movies.movie import media_of
from cinecore.games.cinemania.rules.sentences import score_title
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.media.art.figures import figure_with_photo
from cinecore.media.art.tokens import trophy
from cinecore.script.paper.printout import Printout, Slip


def printouts(table: Table[View]) -> list[Printout]:
    """Give the Role cards, Actor sheets, bid slips and ballots."""
    view, faces = table.view(), {name: portrait_of(table, seat) for name, seat in table.seats.items()}
    bids = [Slip("Sealed bid", name, boxes={"Role": 0, "Chips": 0}, pictures=[faces[name]]) for name in faces]
    ballot = Slip("Secret ballot", boxes={"Award": 0, "My vote": 0}, pictures=[trophy])
    sheets = [_sheet(view, actor, faces[actor.name]) for actor in view.players]
    return [
        *([role_cards(view.movie, table)] if view.movie else []),
        Printout("Actor sheets", sheets, 2, 2, picture_size=8),
        Printout("Bid slips", bids * 3, 3, 6, picture_size=3),
        Printout("Ballots", [ballot] * 18, 3, 6, picture_size=3),
    ]


def role_cards(movie: Movie, table: Table | None = None) -> Printout:
    """Give a card for each Role of a Movie, with the faces that a table has chosen if there is one."""

    def words(ability: Ability) -> str:
        # U+FE0E asks for the suit as a letter, not as an emoji.
        symbol = f"{ability.suit.symbol}\ufe0e" if ability.suit else "•"
        return f"{symbol} {ability.name} ({movie.details(ability)})"

    def likeness(role: Role) -> Callable[[], str]:
        if table:
            return portrait_of(table, role=role.name)
        return partial(figure_with_photo, looks.of(role=role.name), media_of(movie).get(role.picture))

    looks = looks_of(movie)
    cards = [
        Slip(
            role.name,
            f"{movie.title} · {role.kind}",
            [role.description, *map(words, role.abilities)],
            pictures=[likeness(role)],
        )
        for role in movie.roles
    ]
    return Printout("Role cards", cards, picture_size=5)


def _sheet(view: View, actor: ActorView, headshot: Callable[[], str]) -> Slip:
    traits = (*actor.advantages, *actor.flaws, *actor.perks)
    rows = [
        *([actor.reputation] if actor.reputation else []),
        f"Screen Presence {actor.screen_presence} · Star Power {actor.star_power} · Bank {actor.bank}",
        *(f"{trait.title}: {trait.description}" for trait in traits),
        *(f"{film.title}, as {film.role}: {', '.join([film.rating, *film.awards])}" for film in actor.films),
    ]
    chips = {"white": actor.star_power, "red": 2 * actor.screen_presence}
    boxes = {"Role": 0} | {score_title(view.settings, colour): count for colour, count in chips.items()}
    return Slip(actor.billing, "Superstar" if actor.superstar else "Actor", rows, boxes, [headshot])
