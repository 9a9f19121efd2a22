"""The Auditions: the Roles on offer, and whatever step is due."""

from cinecore.app.board import Board, boom_mic, classes, top_bar
from cinecore.app.board.people import on_set, portrait
from cinecore.basics.words import counted, listed, named, shortened
from cinecore.core.state import DIRECTOR
from cinecore.games.cinemania import (
    BackOff,
    Bid,
    BreakTie,
    Cast,
    DropOut,
    GoToAuction,
    OpenAuditions,
    Raise,
    RevealBids,
    Role,
    StartShooting,
    TopUp,
)
from cinecore.games.cinemania.rules.auditions import typecast_warnings
from cinecore.games.cinemania.rules.people import PickAdvantage
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens import desk, people
from cinecore.games.cinemania.screens.library import MOVIES, OFFERED_AT_FIRST, captions, simplest_first
from cinecore.games.cinemania.screens.on_set.actions import reminders


def draw(board: Board[View]) -> None:
    """Draw the Director's screen for the auditions."""
    view = board.view
    if view.phase == "troupe":
        top_bar(board, "Choose a Movie", secrets=False)
        if not view.present:
            desk.people(board)
        _choose_movie(board)
        return
    assert view.movie
    with top_bar(board, view.movie.title, peeks=["changing"]):
        people.casting_button(board)
        boom_mic(board)
    if view.phase != "auditions":
        board.text("Every Role has been cast.")
    with board.box("casting"):
        with board.box("column"):
            if view.phase == "auditions":
                _step(board)
            billboard(board)

        roles(board)


def _choose_movie(board: Board[View]) -> None:
    shelf = MOVIES.read().good
    movies = {str(path): movie for path, movie in shelf.items()}
    names = {str(path): words for path, words in captions(shelf).items()}
    with board.box("panel"):
        with board.box("row bottom"):
            movie = movies[board.select("Movie", names)]
            board.button("Open the auditions", OpenAuditions(movie=movie), style="primary", forget=["More"])
        board.text(movie.pitch)
        for warning in typecast_warnings(movie, board.view.present):
            board.text(warning, "bad")
    with board.box("posters"):
        for path, other in movies.items():
            with board.choose("", {"Movie": path}, name=f"Choose {names[path]}"):
                people.poster(board, other)


def roles(board: Board[View]) -> None:
    """Draw the Movie's Roles as cards."""
    view = board.view
    assert view.movie
    with board.box("seats role-cards"):
        for role in view.movie.roles:
            actor = next((a for a in view.players if a.role and a.role.name == role.name), None)
            with board.box(classes("seat", up=actor), role.name), board.box("with-face"):
                portrait(board, people.in_role(board, actor) if actor else people.uncast(role))
                with board.box("column"):
                    with board.box("row"):
                        board.text(role.name, "display grow")
                        tag = classes("tag wraps", good=actor, soft=not actor)
                        board.text(actor.name if actor else role.kind.title(), tag)
                    board.text(role.description, "small")
                    board.text(" · ".join(str(one).replace(" ", "\xa0", 1) for one in role.abilities), "small strong")
                    if role.types:
                        board.text(f"Type: {listed(role.types, 'or')}", "small soft")


def billboard(board: Board[View]) -> None:
    """Draw the Movie's poster, with its pitch."""
    movie = board.view.movie
    assert movie
    with on_set(board, people.THEATRE, "billboard"), board.box("with-face"):
        people.poster(board, movie)
        with board.box("column"):
            board.heading(movie.title)
            board.text(movie.pitch)
            if board.uncovered and movie.notes:
                board.text(shortened(movie.notes, 600), "note small")


def _step(board: Board[View]) -> None:
    view = board.view
    assert view.movie
    for warning in typecast_warnings(view.movie, view.present):
        board.text(warning, "bad")
    free_advantages(board, view.present)
    with board.box("panel"):
        board.heading(step_title(view))
        bidders(board)
        with board.box("row"):
            _next(board)
    reminders(board, view.present, "bids")
    with board.box("row"):
        more = board.toggle("Newcomers, casting and overrides", name="More")
    if more:
        with board.box("panel"):
            desk.people(board)
            desk.override(board)
        if not any(actor.role for actor in view.players):
            _choose_movie(board)


def free_advantages(board: Board[View], actors: list[ActorView]) -> None:
    """Offer the free Advantage to those of these Actors who have yet to pick it."""
    due = [actor.name for actor in actors if actor.has_an_advantage_due]
    if not (due and board.view.traits.advantages):
        return
    advantages = simplest_first(board.view.traits.advantages)
    with board.box("panel free", "The free Advantage"):
        with board.box("row"):
            name = board.seat or board.select("", due, name="Who picks")
            board.text(
                "Pick one Advantage. It stays with your star." if board.seat else "picks one Advantage, free",
                "strong grow",
            )
            is_unfolded = board.toggle("Show all", name="All the Advantages", style="toggle tiny")
            if not board.seat:
                board.link("Flaws, stage names…", "cinemania/troupe", style="tiny")
        with board.box("advantages"):
            for trait in advantages if is_unfolded else advantages[:OFFERED_AT_FIRST]:
                pick, label = PickAdvantage(by=name, advantage=trait.name), f"Take {trait.name}"
                with board.button("", pick, name=label, style="trait", forget=["All the Advantages"]):
                    board.text(f"{trait.name} ", "strong")
                    board.text(trait.description, "small")


def bidders(board: Board[View]) -> None:
    """Draw a row for each Actor, with what they have bid and can do now. A phone's own player comes first."""
    view = board.view
    bids = [f"{actor.name}'s {field}" for actor in view.players for field in ("Role", "bid")]
    board.lasting("the bids", (view.reel, view.offered, bool(view.auction)), [*bids, "changing"])
    for actor in sorted(view.present, key=lambda actor: actor.name != board.seat):
        with board.box("row bidder", actor.name):
            portrait(board, board.person(actor.name), "delighted" if actor.role else "")
            board.text(actor.name, "display who", tip=actor.reputation)
            if actor.stage_name:
                board.text(actor.stage_name, "small soft")
            board.chips(actor.white, "white", label=f"{actor.name}: {actor.white} {view.settings.white_name}")
            _bidder(board, actor)
    if away := [actor.name for actor in view.players if actor.away]:
        board.text(f"Away, and not auditioning: {listed(away)}.", "soft")


def step_title(view: View) -> str:
    """Name the step that the auditions are at."""
    if view.auction:
        return f"Auction for {view.auction.role}"
    if view.offered is not None:
        return "Rivals may move to an open Role"
    return "The cast is complete" if all(actor.role for actor in view.present) else "Sealed bids"


def _next(board: Board[View]) -> None:
    view = board.view
    if view.auction:
        if not view.auction.waiting:
            for name in view.auction.leaders:
                board.button(f"Cast {name}", BreakTie(winner=name), style="primary")
    elif view.offered is not None:
        board.button("Go to auction", GoToAuction(), style="primary large")
    elif not all(actor.role for actor in view.present):
        board.button("Reveal the bids", RevealBids(), style="primary large")
    else:
        if view.open_roles:
            board.text("Keep as Feature Roles:", "soft")
        featured = [role.name for role in view.open_roles if board.toggle(role.name, name=f"Feature {role.name}")]
        start = StartShooting(featured=tuple(featured))
        board.button("Start shooting", start, style="primary large")


def _bidder(board: Board[View], actor: ActorView) -> None:
    """What one Actor has done, and can do now."""
    view = board.view
    acts = board.viewer in (DIRECTOR, actor.name)
    if actor.role:
        board.text(f"{actor.role.name}, for {counted(actor.paid, 'chip')}", "good grow")
        if acts and actor.bank:
            board.button(f"Top up ({actor.bank} banked)", TopUp(by=actor.name), name=f"{actor.name} tops up")
    elif view.auction and actor.name in view.auction.rivals:
        _in_auction(board, actor, acts)
    elif view.offered is not None and actor.bid:
        board.text(_bid_words(view, actor, actor.bid.role, actor.bid.chips), "grow")
        offered = [role for role in view.open_roles if role.name in view.offered]
        if acts and offered and not view.auction:
            _bid_form(board, actor, offered, "Move")
    elif view.offered is not None:
        board.text("Bids when the contested Roles are settled.", "soft")
    else:
        _sealed(board, actor, acts)


def _sealed(board: Board[View], actor: ActorView, acts: bool) -> None:
    view = board.view
    if not any(map(actor.lowest_bid, view.open_roles)):
        board.text("Cannot reach any minimum.", "soft")
        if board.viewer is DIRECTOR and view.open_roles:
            role = board.select("", [role.name for role in view.open_roles], name=f"{actor.name}'s Role")
            board.button("Cast", Cast(name=actor.name, role=role), name=f"Cast {actor.name}")
    elif acts and (not actor.has_bid or board.choices.get("changing") == actor.name):
        _bid_form(board, actor, view.open_roles, "Seal")
    elif actor.has_bid:
        if actor.bid and (board.uncovered or board.seat):
            with board.box("hold row grow" if board.seat else "grow", tabindex=0 if board.seat else None):
                board.text(_bid_words(view, actor, actor.bid.role, actor.bid.chips))
        else:
            board.text("✉ Sealed", "grow")
        if acts:
            board.choose("Change", {"changing": actor.name}, name=f"Change {actor.name}'s bid")
    else:
        board.text("Thinking…", "soft")


def _bid_form(board: Board[View], actor: ActorView, offered: list[Role], verb: str) -> None:
    fields = (f"{actor.name}'s Role", f"{actor.name}'s bid")
    which, how_many = ("The Role that you want", "Chips") if board.seat else ("", "")
    was = actor.bid.role if actor.bid else None
    role = named(offered, board.select(which, [role.name for role in offered], was, name=fields[0]))
    chips = board.number(how_many, actor.bid.chips if actor.bid else actor.lowest_bid(role) or 1, name=fields[1])
    kind = Bid if verb == "Seal" else BackOff
    move = kind(by=actor.name, role=role.name, chips=chips)
    label, style = (f"{verb} my bid", "primary") if board.seat else (verb, "")
    board.button(label, move, name=f"{verb} {actor.name}'s bid", style=style, forget=[*fields, "changing"])
    if actor.worth(role, chips) != chips:
        why = listed(trait.title for trait in actor.traits("bids", role=role))
        board.text(f"worth {actor.worth(role, chips)}", "soft", tip=why)


def _in_auction(board: Board[View], actor: ActorView, acts: bool) -> None:
    view = board.view
    assert view.auction
    auction = view.auction
    if actor.name in auction.chips:
        leads = actor.name in auction.leaders
        board.text(_bid_words(view, actor, auction.role, auction.chips[actor.name]), "strong" if leads else "soft")
    if acts and actor.name in (auction.waiting[:1] or auction.leaders):
        role = named(view.open_roles, auction.role)
        for chips in view.auction_bids(actor.name):
            tip = f"Worth {actor.worth(role, chips)}"
            board.button(
                str(chips),
                Raise(by=actor.name, chips=chips),
                name=f"{actor.name} bids {chips}",
                style="primary",
                tip=tip,
            )
        board.button("Drop out", DropOut(by=actor.name), name=f"{actor.name} drops out")


def _bid_words(view: View, actor: ActorView, role: str, chips: int) -> str:
    worth = actor.worth(named(view.open_roles, role), chips)
    return f"{chips} for {role}" + (f", worth {worth}" if worth != chips else "")
