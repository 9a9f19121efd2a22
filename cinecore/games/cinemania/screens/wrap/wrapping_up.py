"""The Wrap: ratings, ballots, Experience and what it buys."""

from typing import Any

from cinecore.app.board import Board, live_screen, next_game_link, premiere_link, step_link, top_bar
from cinecore.app.board.people import on_set, portrait
from cinecore.basics.words import counted
from cinecore.core.state import DIRECTOR
from cinecore.games.cinemania import Bribe, Buy, CloseBallot, EndMovie, OpenBallot, PayExperience, Rate, Vote
from cinecore.games.cinemania.rules.careers import price
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.rules.wrap import RATINGS, earnings
from cinecore.games.cinemania.screens import people
from cinecore.games.cinemania.screens.on_set.actions import reminders
from cinecore.games.cinemania.screens.wrap.keeping import inventions
from cinecore.games.cinemania.screens.wrap.revealing import truths
from cinecore.media.art.tokens import trophy

MOST_ON_STAGE = 10


def draw(board: Board[View]) -> None:
    """Draw the Director's screen for the wrap, and for the time between Movies."""
    view = board.view
    title = view.movie.title if view.phase != "troupe" and view.movie else "Between Movies"
    with top_bar(board, title, secrets=False):
        if view.has_wrapped:
            premiere_link(board)
        if view.phase == "wrap":
            board.button("Ballot for Best Actor", OpenBallot())
            board.button("Pay Experience", PayExperience(), style="primary")
        elif view.phase == "troupe":
            step_link(board, "The next Movie", "Auditions")
            next_game_link(board)
    with live_screen(board):
        if view.phase in ("auditions", "shooting"):
            with on_set(board, people.THEATRE, "idle"):
                is_on_set = view.phase == "shooting"
                board.heading("The Movie is still being shot." if is_on_set else "The auditions are still on.")
                step = "On set" if is_on_set else "Auditions"
                step_link(board, f"Back to {step}", step, "primary large")
                if is_on_set:
                    board.button("Or end it here: that's a wrap", EndMovie())
            return
        _curtain_call(board)
        inventions(board)
        if view.movie:
            truths(board)
        with board.box("seats"):
            for actor in view.players:
                card(board, actor)
        if view.ballot:
            with board.box("row"):
                board.button("Count the votes", CloseBallot(), style="primary large")
        elif view.phase == "troupe":
            _ceremony(board)


def _curtain_call(board: Board[View]) -> None:
    view = board.view
    with on_set(board, people.THEATRE, "curtain-call"):
        if view.ballot:
            board.heading(f"Secret ballot: {view.ballot.category}")
        with board.box("lineup"):
            for actor in view.present[:MOST_ON_STAGE]:
                with board.box("place"):
                    if actor.best_actor:
                        board.art("trophy", "", trophy)
                    portrait(board, board.person(actor.name), "delighted" if actor.best_actor else "", "bust")


def card(board: Board[View], actor: ActorView) -> None:
    """Draw an Actor at the wrap, with their ballot, their rating or what they can buy."""
    view = board.view
    with board.box("seat wrapped", actor.name):
        with board.box("row"):
            portrait(board, people.in_role(board, actor) if view.phase == "wrap" else board.person(actor.name))
            board.text(actor.billing, "display", tip=actor.reputation)
            board.text(f"as {actor.cue}" if actor.role and view.phase == "wrap" else "", "soft grow")
            if actor.away:
                board.text("away", "tag bad")
            if actor.best_actor:
                board.text("Best Actor", "tag good")
            if actor.superstar:
                board.text("★ Superstar", "tag good")
        numbers = f"Screen Presence {actor.screen_presence} · Star Power {actor.star_power}"
        board.text(f"{numbers} · {counted(actor.white + actor.bank, 'chip')}")
        if view.ballot:
            _ballot(board, actor)
        elif view.phase == "troupe":
            _shop(board, actor)
        elif actor.role:
            _rating(board, actor)


def _rating(board: Board[View], actor: ActorView) -> None:
    if board.viewer is not DIRECTOR:  # who may still be making up their mind
        board.text(f"Paid {actor.paid} for the Role. How well it was played decides what that earns.", "soft")
        return
    with board.box("row"):
        for rating in RATINGS:
            name, move = f"{actor.name} played {rating}", Rate(name=actor.name, rating=rating)
            board.button(rating, move, name=name, pressed=actor.rating == rating, style="tiny")
    terms = "".join(f", {trait.amount:+} {trait.name}" for trait in actor.traits("experience") if trait.amount)
    doubled = ", doubled" if actor.best_actor else ""
    earns = f"earns {counted(earnings(actor), 'chip')}"
    board.text(f"Paid {actor.paid} for the Role, played {actor.rating}{terms}{doubled}: {earns}", "good")
    reminders(board, [actor], "experience")


def _ballot(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.ballot
    with board.box("row"):
        board.text("✉ Voted" if actor.has_voted else "Votes for", "soft")
        if not actor.has_voted:
            for name in view.ballot.nominees:
                board.button(name, Vote(by=actor.name, choice=name), name=f"{actor.name} votes for {name}")
    with board.box("row"):
        board.text("Bribes with a chip", "soft")
        for other in view.players:
            if other is not actor:
                bribe, name = Bribe(by=actor.name, to=other.name), f"{actor.name} bribes {other.name}"
                board.button(other.name, bribe, name=name, style="tiny", repeats=True)


def _shop(board: Board[View], actor: ActorView) -> None:
    def offer(words: str, what: Any, trait: str = "") -> None:
        move = Buy(by=actor.name, what=what, trait=trait)
        board.button(f"{words} ({price(actor, what)})", move, name=f"{actor.name}: {words}")

    with board.box("row"):
        offer("+1 Screen Presence", "screen_presence")
        offer("+2 Star Power", "star_power")
    held = [trait.name for trait in actor.advantages]
    advantages = {t.name: f"{t.name}: {t.description}" for t in board.view.traits.advantages if t.name not in held}
    flaws = {flaw.name: flaw.title for flaw in actor.flaws} if board.viewer is DIRECTOR else {}
    for words, what, traits in (("Buy", "advantage", advantages), ("Lose", "flaw", flaws)):
        if traits:
            with board.box("row nowrap shop"):
                offer(words, what, board.select("", traits, name=f"{actor.name}'s {what}"))


def _ceremony(board: Board[View]) -> None:
    with board.box("panel"):
        board.heading("Awards ceremony")
        with board.box("row bottom"):
            board.name("Category", offers=["Best Death", "Best Stunt", "Best Line", "Best Villain"])
            prize = board.number("Prize", 3)
            board.submit("Open the ballot", "Category", lambda category: OpenBallot(category=category, prize=prize))
