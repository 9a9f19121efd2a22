"""Cinemania on the big screen: the auditions, the Movie and the wrap."""

from math import ceil

from cinecore.app.board import Board, classes
from cinecore.app.board.big_screen import cast_strip, showing, subtitle
from cinecore.app.board.moments import MOST_IN_A_ROW, later, star, words
from cinecore.app.board.people import portrait, standing
from cinecore.basics.words import counted, joined, named, shortened
from cinecore.games.cinemania import Act, Condition
from cinecore.games.cinemania.events.story import NotesTold
from cinecore.games.cinemania.rules.actor import extras_person
from cinecore.games.cinemania.rules.calls import action_of
from cinecore.games.cinemania.rules.state import Auction
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens import people
from cinecore.games.cinemania.screens.ceremonies import CEREMONIES
from cinecore.games.cinemania.screens.music import play_music
from cinecore.games.cinemania.screens.on_set import seats, story
from cinecore.games.cinemania.screens.on_set.calls import sentence
from cinecore.games.cinemania.screens.on_set.handouts import paper
from cinecore.games.cinemania.screens.on_set.rewrites import CHANGES
from cinecore.media.art.tokens import envelope

MOST_ROLES = 8
LONGEST_SUBTITLE = 300


def draw(board: Board[View]) -> None:
    """Draw the big screen, for whichever stage the Movie is at."""
    view = board.view
    waiting = people.awaited(view)
    if view.phase == "shooting" and view.scene and view.movie:
        with showing(board, view.scene.heading, waiting, CEREMONIES, genre=view.movie.genre):
            _scene(board)
            _open_hands(board)
        _cast(board)
        play_music(board)
    elif view.phase == "auditions" and view.movie:
        with showing(board, people.THEATRE, waiting, CEREMONIES, title=f"Auditions · {view.movie.title}"):
            if view.auction:
                _auction(board, view.auction)
            elif view.offered is None:
                _on_offer(board)
            else:
                _bids(board)
        if view.offered is None and not view.auction:
            _bidders(board)
    else:
        title = view.movie.title if view.phase == "wrap" and view.movie else board.table.name
        with showing(board, people.THEATRE, waiting, CEREMONIES, title=title):
            _wrap(board)


def _on_offer(board: Board[View]) -> None:
    view = board.view
    assert view.movie
    players = {actor.role.name: actor for actor in view.players if actor.role}
    shown = view.movie.roles
    if len(shown) > MOST_ROLES:  # those that are cast make way
        shown = sorted(shown, key=lambda role: role.name in players)[:MOST_ROLES]
    is_over = all(actor.role for actor in view.present)
    with board.box("spread pitch"):
        people.poster(board, view.movie)
        words(board, shortened(view.movie.pitch, 400), "prose on-black")
    with board.box("roles", css=f"--across:{len(shown) if len(shown) <= 3 else ceil(len(shown) / 2)}"):
        for role in shown:
            actor = players.get(role.name)
            with board.box(classes("on-offer", taken=actor), role.name):
                with board.box("member"):
                    portrait(board, people.uncast(role))
                    with board.box("column"):
                        words(board, role.name, "name")
                        terms = "Left over" if is_over else f"{role.kind.title()} · bid {role.minimum_bid}+"
                        board.text(actor.name if actor else terms, "gold clip")
                words(board, shortened(role.description, 200), "about")
                words(board, " · ".join(str(one).replace(" ", "\xa0", 1) for one in role.abilities), "about strong")


def _bidders(board: Board[View]) -> None:
    with cast_strip(board, len(board.view.present)):
        for actor in board.view.present[:MOST_IN_A_ROW]:
            with board.box("member", actor.name):
                portrait(board, board.person(actor.name), "happy" if actor.has_bid or actor.role else "")
                with board.box("column"):
                    words(board, actor.name, "name")
                    board.text("cast" if actor.role else "✉ sealed" if actor.has_bid else "thinking…", "byline clip")
                    board.chips(actor.white, "white")


def _bids(board: Board[View]) -> None:
    view = board.view
    words(board, "Rivals may move to an open Role", "headline one-line centred")
    with board.box("lineup"):
        for actor in view.present[:MOST_IN_A_ROW]:
            with standing(board, board.person(actor.name), "happy" if actor.role else "determined"):
                words(board, actor.name, "name")
                if actor.role:
                    _bid(board, actor.paid, f"★ {actor.role.name}")
                elif actor.bid:
                    _bid(board, actor.bid.chips, actor.bid.role)
                else:
                    _bid(board, None, "bids later")


def _auction(board: Board[View], auction: Auction) -> None:
    with board.box("spread centred lot"):
        portrait(board, people.uncast(named(board.view.open_roles, auction.role)))
        with board.box("column"):
            words(board, "Up for auction", "kicker")
            words(board, auction.role, "headline one-line")
    with board.box("lineup"):
        for name in auction.rivals[:MOST_IN_A_ROW]:
            leads, up = name in auction.leaders, auction.waiting[:1] == [name]
            with standing(board, board.person(name), "delighted" if leads else "determined", up=up):
                words(board, name, "name")
                with later(board, 0, sound="card", keyed=str(auction.chips.get(name))):
                    _bid(board, auction.chips.get(name), "leads" if leads else "is still in")


def _bid(board: Board[View], chips: int | None, caption: str) -> None:
    board.text("–" if chips is None else chips, "figure bid gold")
    words(board, caption, "name")


def _scene(board: Board[View]) -> None:
    view = board.view
    assert view.scene
    [latest] = board.table.save.public_lines(1)
    if isinstance(latest.event, NotesTold) and not latest.struck:
        _read_aloud(board, latest.text)
    elif handout := next((shown.handout for shown in view.handouts if shown.on_screen), None):
        with later(board, 0, "on-show", "card", keyed=handout.title):
            paper(board, handout)
    elif view.contest:
        _contest(board)
    elif view.calls:
        _called(board, action_of(*next(iter(view.calls.items()))))
    elif view.rewrite and view.rewrite.stage == "asked":
        with board.box("spread shot"):
            star(board, people.in_role(board, view.actor(view.rewrite.by)), "talking")
            with board.box("copy"):
                words(board, f"{view.rewrite.by} asks for a Script Rewrite", "kicker")
                words(board, joined(": ", CHANGES[view.rewrite.change], view.rewrite.what))
    else:
        _tableau(board)


def _open_hands(board: Board[View]) -> None:
    holders = [actor for actor in board.view.present if actor.open_hand and actor.is_here and actor.hand]
    if holders:
        with board.box("open-hands"):
            for actor in holders:
                with board.box("spread", f"{actor.name}'s hand"):
                    board.text(actor.name, "strong clip")
                    for card in actor.hand or ():
                        board.card(card)


def _read_aloud(board: Board[View], text: str) -> None:
    with later(board, 0, "read-aloud", keyed=text):
        words(board, text, "prose")


def _called(board: Board[View], act: Act) -> None:
    what, terms = sentence(board.view, act)
    with board.box("spread shot"):
        star(board, people.in_role(board, board.view.actor(act.by)), "determined")
        with board.box("copy"):
            words(board, act.obstacle, "kicker")
            words(board, what)
            words(board, terms, "strapline gold")


def _tableau(board: Board[View]) -> None:
    """The Scene with everyone in it. A Scene's own words stand until something has happened in it."""
    view = board.view
    assert view.scene
    if view.fight:
        crowds = [
            f"{'with' if name in view.allies else 'against'} {name} ×{count}"
            for name, count in view.fight.extras_up.items()
        ]
        words(board, joined(" · ", f"A fight · turn {view.fight.turn}", *crowds), "strapline one-line centred gold")
    has_spoken = any(line.typed for line in board.table.latest_lines(None, 1))
    if (
        view.turns == view.scene_began
        and view.scene.description
        and not (has_spoken or view.fight or view.progress.notes_told or view.progress.is_revisit)
    ):
        if len(view.scene.description) > LONGEST_SUBTITLE:
            _read_aloud(board, view.scene.description)
            return
        with board.box("subtitle"):
            words(board, view.scene.description, "prose")
    else:
        subtitle(board)
    story.as_told(board)
    with board.box("lineup tableau"):
        foes, on_stage = _foes(view), _on_stage(board)
        crowds = _crowds(view)[: MOST_IN_A_ROW - len(on_stage)]
        against = [name for name in crowds if view.fight and name not in view.allies]
        friends = [actor for actor in on_stage if actor not in foes]
        _side(board, friends, [name for name in crowds if name not in against], is_foe=False)
        if foes or against:
            board.text("v", "figure small gold versus")
        _side(board, [actor for actor in on_stage if actor in foes], against, is_foe=True)


def _side(board: Board[View], actors: list[ActorView], crowds: list[str], *, is_foe: bool) -> None:
    for actor in actors:
        with board.box(classes("place", out=not actor.can_act, foe=is_foe)):
            expression = "determined" if actor.name == board.view.up else people.mood(actor)
            portrait(board, people.in_role(board, actor), expression, "bust")
    for name in crowds:
        with board.box(classes("place", foe=is_foe), name):
            portrait(board, extras_person(name), "determined" if is_foe else "", "bust")


def _crowds(view: View) -> list[str]:
    """Name the Extras whom the table knows to be here: those in the fight, or else those who have come on."""
    if view.fight:
        return list(view.fight.extras_up)
    return [extra.name for extra in view.extras_standing if extra.name in view.progress.entered]


def _foes(view: View) -> list[ActorView]:
    fighting = view.fight.features if view.fight else ()
    return [one for one in seats.on_stage(view) if one.name in fighting and not view.is_a_friend(one.name)]


def _contest(board: Board[View]) -> None:
    view = board.view
    assert view.contest
    sides = [view.actor(name) for name in view.contest.sides]
    with board.box("spread shot"):
        star(board, people.in_role(board, sides[0]), "determined", style="slim")
        with board.box("copy centred"):
            words(
                board, f"{sides[0].cue} {'attacks' if view.contest.attack else 'takes on'} {sides[1].cue}", "strapline"
            )
            with board.box("spread"):
                for actor in sides:
                    with board.box("slot"):
                        if actor.has_played:
                            with later(board, 0, sound="card"):
                                board.card(None)
        star(board, people.in_role(board, sides[1]), "determined", style="slim flipped")


def _on_stage(board: Board[View]) -> list[ActorView]:
    foes = _foes(board.view)
    return sorted(seats.on_stage(board.view)[:MOST_IN_A_ROW], key=foes.__contains__)


def _cast(board: Board[View]) -> None:
    with cast_strip(board, len(_on_stage(board))):
        for actor in _on_stage(board):
            with board.box(classes("member", up=actor.name == board.view.up, out=not actor.can_act), actor.name):
                portrait(board, people.in_role(board, actor), people.mood(actor))
                with board.box("column"):
                    words(board, actor.cue, "name")
                    board.text(_billed_as(board.view, actor), "byline clip")
                    if not actor.can_act:
                        board.text(
                            "out cold" if actor.condition is Condition.UNCONSCIOUS else actor.condition,
                            "bad strong clip",
                        )
                    elif not actor.featured:
                        board.chips(actor.white, "white", room=actor.star_power)
                    board.chips(actor.red, "red", room=actor.screen_presence)


def _billed_as(view: View, actor: ActorView) -> str:
    """Give who plays a Role, or the side of a Feature Role who is fighting."""
    if not actor.featured:
        return actor.name
    if view.fight and actor.name in view.fight.features:
        return "ally" if view.is_a_friend(actor.name) else "foe"
    return ""


def _wrap(board: Board[View]) -> None:
    view = board.view
    with board.box("spread centred lot"):
        if view.ballot:
            board.art("sealed", "", envelope)
            with board.box("column"):
                words(board, "Secret ballot", "kicker")
                words(board, view.ballot.category, "headline one-line")
        else:
            words(board, "That's a wrap" if view.phase == "wrap" else "Between Movies", "headline one-line")
    with board.box("lineup"):
        for actor in view.present[:MOST_IN_A_ROW]:
            with standing(
                board, board.person(actor.name), "delighted" if actor.best_actor else "", up=actor.best_actor
            ):
                words(board, actor.stage_name or actor.name, "name")
                words(board, _at_the_wrap(view, actor), "name gold")


def _at_the_wrap(view: View, actor: ActorView) -> str:
    if view.ballot:
        return "✉ has voted" if actor.has_voted else "thinking…"
    if actor.best_actor:
        return "★ Best Actor"
    return actor.cue if actor.role and view.phase == "wrap" else counted(actor.white + actor.bank, "chip")
