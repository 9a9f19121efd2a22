"""A player's phone."""

from functools import partial

from cinecore.app.board import Board
from cinecore.app.board.people import go_sign
from cinecore.basics.words import counted
from cinecore.games.cinemania import Condition, Heal, Soliloquy
from cinecore.games.cinemania.rules.people import Publicise
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens import people
from cinecore.games.cinemania.screens.casting import auditions
from cinecore.games.cinemania.screens.on_set import actions, calls, fights, proposals, rewrites, seats, story
from cinecore.games.cinemania.screens.on_set.contests import own_side
from cinecore.games.cinemania.screens.on_set.handouts import paper
from cinecore.games.cinemania.screens.on_set.hands import hand_size
from cinecore.games.cinemania.screens.on_set.role_card import role_card
from cinecore.games.cinemania.screens.on_set.stale_choices import forget_the_past
from cinecore.games.cinemania.screens.wrap import wrapping_up


def seat(board: Board[View]) -> None:
    """Draw a player's phone, for whichever stage the Movie is at."""
    view = board.view
    actor = view.actor(board.seat or "")
    go_sign(board, f"{actor.called} is elsewhere for now" if actor.elsewhere else people.awaited(view))
    if view.phase == "auditions":
        auditions.free_advantages(board, [actor])
        _traits(board, actor)
        with board.box("panel"):
            board.heading(auditions.step_title(view))
            auditions.bidders(board)
        auditions.billboard(board)
        auditions.roles(board)
    elif view.phase == "shooting":
        _on_set(board, actor)
    else:
        if view.ballot:
            board.heading(f"Secret ballot: {view.ballot.category}")
        wrapping_up.card(board, actor)
    if view.phase != "shooting" and not view.ballot:
        _publicity(board, actor)


def _on_set(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.scene
    forget_the_past(board)
    contending = view.contest and actor.name in view.contest.sides
    # Whatever is waiting for this player comes first, so that they need not scroll for it.
    if contending:
        own_side(board, actor)
    elif actor.name in view.calls:
        calls.own_card(board, actor)
    is_idle = not (contending or actor.name in view.calls)
    actions.result(board)
    _wounds(board, actor)
    fights.turn_order(board)
    if is_idle and actor.can_act:
        proposals.form(board, actor)
    if is_idle and actor.hand:
        board.text(hand_size(actor), "label")
        with board.box("hold row", "Your hand", tabindex=0):
            for card in actor.hand:
                board.card(card)
    _handouts(board)
    role_card(board, actor)
    seats.seat(board, actor)
    _traits(board, actor)
    story.as_told(board)
    rewrites.ruling(board)
    with board.box("row"):
        rewriting = board.toggle("Pay chips to change the story", name="Script Rewrite")
    if rewriting and not (view.rewrite and view.rewrite.stage != "made"):
        rewrites.ask(board)


def _wounds(board: Board[View], actor: ActorView) -> None:
    if actor.condition is Condition.DEAD:
        if not actor.soliloquy:
            hint = "Your Dying Soliloquy"
            board.entry("Last words", lambda words: Soliloquy(by=actor.name, words=words), hint=hint)
    elif actor.red:
        has = counted(actor.red, f"{board.view.settings.red_name} chip")
        means = f"It takes {actor.screen_presence} to knock you out."
        if actor.condition is not Condition.STANDING:
            means = f"You are {actor.condition}."
        with board.box("row nowrap"):
            board.text(f"You have {has}. {means}", "grow bad")
            board.button("Spend a chip to heal", Heal(by=actor.name), style="tiny heal")


def _traits(board: Board[View], actor: ActorView) -> None:
    for kind, traits in (("Advantage", (*actor.advantages, *actor.perks)), ("Flaw", actor.flaws)):
        for trait in traits:
            board.text(f"Your {kind} is {trait.title}. {trait.description}", "small soft")


def _handouts(board: Board[View]) -> None:
    """Draw a button for each handout that the player has. One that is on the big screen is open already."""
    shown = board.view.handouts
    board.lasting("the handouts", [(one.handout, one.on_screen) for one in shown], ["handout"])
    on_screen = next((one.handout for one in shown if one.on_screen), None)
    opened = board.choices.get("handout", on_screen)
    if shown:
        with board.box("row", "Your handouts"):
            for one in shown:
                label = f"✉ For you alone: {one.handout.title}" if one.to else f"▣ {one.handout.title}"
                flip = partial(board.choices.update, {"handout": None if one.handout == opened else one.handout})
                board.button(label, flip, pressed=one.handout == opened, style="private" if one.to else "")
    if opened:
        paper(board, opened)


def _publicity(board: Board[View], actor: ActorView) -> None:
    with board.box("panel"):
        board.heading("The star that you play")
        board.lasting("the star", (actor.stage_name, actor.reputation), ["Stage name", "Reputation"])
        name = board.name("Stage name", default=actor.stage_name, hint="Rex Valentine", enter="Keep these")
        reputation = board.field("Reputation", default=actor.reputation, hint=people.A_REPUTATION, enter="Keep these")
        board.button("Keep these", Publicise(by=actor.name, stage_name=name, reputation=reputation))
