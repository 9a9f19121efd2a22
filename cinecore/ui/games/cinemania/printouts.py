"""Cinemania on paper."""

from cinecore.games.cinemania import Ability, Movie
from cinecore.games.cinemania.view import ActorView, View
from cinecore.script.paper.slips import Printout, Slip


def printouts(view: View) -> list[Printout]:
    """Give the Role cards, Actor sheets, bid slips and ballots."""
    names = [actor.name for actor in view.players]
    bids = [Slip("Sealed bid", name, boxes={"Role": 0, "Chips": 0}) for name in names]
    ballot = Slip("Secret ballot", boxes={"Award": 0, "My vote": 0})
    return [
        *([role_cards(view.movie)] if view.movie else []),
        Printout("Actor sheets", [_sheet(view, actor) for actor in view.players], 2, 2),
        Printout("Bid slips", bids * 3, 3, 6),
        Printout("Ballots", [ballot] * 18, 3, 6),
    ]


def role_cards(movie: Movie) -> Printout:
    """Give a card for each Role of a Movie."""

    def words(ability: Ability) -> str:
        # U+FE0E asks for the suit as a letter, not as an emoji.
        symbol = f"{ability.suit.symbol}\ufe0e" if ability.suit else "•"
        return f"{symbol} {ability.name} ({movie.details(ability)})"

    cards = [
        Slip(role.name, f"{movie.title} · {role.kind}", [role.description, *map(words, role.abilities)])
        for role in movie.roles
    ]
    return Printout("Role cards", cards)


def _sheet(view: View, actor: ActorView) -> Slip:
    traits = (*actor.advantages, *actor.flaws, *actor.perks)
    rows = [
        f"Screen Presence {actor.screen_presence} · Star Power {actor.star_power} · Bank {actor.bank}",
        *(f"{trait.title}: {trait.description}" for trait in traits),
        *(f"{film.title}, as {film.role}: {', '.join([film.rating, *film.awards])}" for film in actor.films),
    ]
    chips = {view.settings.white_name: actor.star_power, view.settings.red_name: 2 * actor.screen_presence}
    boxes = {"Role": 0} | {f"{colour.capitalize()} chips": count for colour, count in chips.items()}
    return Slip(actor.name, "Superstar" if actor.superstar else "Actor", rows, boxes)
