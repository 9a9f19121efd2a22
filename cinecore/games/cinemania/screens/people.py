"""Actors as faces, the Movie as a poster, and whom the troupe is waiting for."""

from cinecore.app.board import Board
from cinecore.app.board.people import CHANGING_FACES, Waiting
from cinecore.app.server.media import address_of
from cinecore.games.cinemania import Condition, Movie
from cinecore.games.cinemania.movies.movie import Part, media_of
from cinecore.games.cinemania.rules.actor import extras_person
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.library import poster_address
from cinecore.script.looks.kept import Looks, key_of_poster
from cinecore.script.people import Person
from cinecore.script.picture import Mood

THEATRE = "INT. THEATRE - NIGHT"  # where auditions and awards are held
A_REPUTATION = "Does all the stunts, and mentions it"
_MOODS: dict[Condition, Mood] = {Condition.UNCONSCIOUS: "out", Condition.DYING: "hurt", Condition.DEAD: "out"}


def in_role(board: Board[View], actor: ActorView) -> Person:
    """Give an Actor as the Role that they play, or as themself until they have one."""
    seat = "" if actor.featured else board.person(actor.name).seat
    return Person(seat, actor.role.name if actor.role else "", actor.name)


def star_name(view: View, name: str) -> str:
    """Give the stage name of the player who has this name, or else that name."""
    return next((actor.stage_name for actor in view.players if actor.name == name), "") or name


def uncast(role: Part) -> Person:
    """Give a Role, whoever may play it."""
    return Person(role=role.name, name=role.name)


def casting_button(board: Board[View]) -> None:
    """Draw the way to the sheet on which everyone in the Movie is cast."""

    def open_the_sheet() -> None:
        board.choices[CHANGING_FACES] = everyone_in_it(board)

    board.button("Casting", open_the_sheet, tip="Choose everyone's faces, creatures, hats and props", style="tiny")


def everyone_in_it(board: Board[View]) -> list[Person]:
    """List the Roles, the Director's own people and then the players, each once."""
    view = board.view
    assert view.movie
    played = [in_role(board, actor) for actor in view.players if actor.role]
    parts = [*view.movie.roles, *view.movie.feature_roles, *(one.role for one in view.features if one.role)]
    extras = [extras_person(extra.name) for extra in (*view.movie.extras, *view.extras)]
    by_role = {person.role: person for person in (*map(uncast, parts), *extras, *played)}
    return [*by_role.values(), *(board.person(actor.name) for actor in view.players)]


def mood(actor: ActorView) -> Mood:
    """Give the expression that goes with an Actor's wounds."""
    last_legs = actor.red and actor.red == actor.screen_presence - 1
    return _MOODS.get(actor.condition, "worried" if last_legs else "")


def poster(board: Board[View], movie: Movie) -> None:
    """Draw a Movie's poster."""
    board.image(poster_in_play(movie, board.looks), f"The poster of {movie.title}", "poster")


def poster_in_play(movie: Movie, looks: Looks) -> str:
    """Give where a Movie's poster is. That of a Movie in play is in its save, if it came with a picture."""
    picture = looks.picture(key_of_poster(movie.title))
    if picture and not media_of(movie):
        return address_of(picture)
    return poster_address(movie, looks)


def awaited(view: View) -> Waiting | str:
    """Say whom the troupe is waiting for."""
    if view.ballot:
        voters = [actor.name for actor in view.present if not actor.has_voted]
        return Waiting(f"to vote for {view.ballot.category}", voters) if voters else Waiting("to count the votes")
    if view.phase == "auditions":
        return _at_the_auditions(view)
    if view.phase == "shooting":
        return _on_set(view)
    return Waiting("to rate the performances" if view.phase == "wrap" else "to open the next auditions")


def _at_the_auditions(view: View) -> Waiting:
    if view.auction:
        if view.auction.waiting:
            return Waiting("to bid or drop out", view.auction.waiting[:1])
        return Waiting("to break the tie")
    if view.offered is not None:
        return Waiting("to open the auction. Until then, rivals may move their bids")
    uncast = [actor for actor in view.present if not actor.role]
    bidders = [actor.name for actor in uncast if not actor.has_bid and any(map(actor.lowest_bid, view.open_roles))]
    if bidders:
        return Waiting("to seal a bid", bidders)
    return Waiting("to turn the bids up" if uncast else "to start shooting")


def _on_set(view: View) -> Waiting | str:
    players = [actor.name for actor in view.players]
    if view.rewrite and view.rewrite.stage == "asked":
        return Waiting(f"to rule on {view.rewrite.by}'s Rewrite")
    if view.contest and view.contest.tied:
        return Waiting("to rule on the tie")
    if view.contest:
        due = [name for name in view.contest.sides if name in players and not view.actor(name).has_played]
        return Waiting("to play a card face down", due)
    if view.calls:
        return Waiting("to play a card", list(view.calls))
    if view.up in view.proposals and not view.proposals[view.up].refused:
        return Waiting(f"to answer {view.up}'s idea")
    if view.up:
        return (
            Waiting("to call a move in the fight", [view.up])
            if view.up in players
            else Waiting(f"to fight as {view.up}")
        )
    return "Anyone may act: say what you try"
