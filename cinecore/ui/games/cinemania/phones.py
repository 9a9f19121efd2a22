"""A player's phone."""

from cinecore.games.cinemania import Act, Condition, Declare, Heal, Soliloquy
from cinecore.games.cinemania.view import ActorView, View
from cinecore.ui.board import Board
from cinecore.ui.board.people import go_sign, on_set, portrait
from cinecore.ui.games.cinemania import actions, auditions, fights, people, rewrites, seats, wrap
from cinecore.ui.games.cinemania.contests import face_down
from cinecore.ui.games.cinemania.moments import forget_the_past
from cinecore.ui.games.cinemania.odds import card_odds


def seat(board: Board[View]) -> None:
    """Draw a player's phone, for whichever stage the Movie is at."""
    view = board.view
    actor = view.actor(board.seat or "")
    go_sign(board, people.awaited(view))
    if view.phase == "auditions":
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
        wrap.card(board, actor)


def _on_set(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.scene
    _role_card(board, actor)
    seats.seat(board, actor)
    fights.turn_order(board)
    actions.result(board)
    rewrites.ruling(board)
    forget_the_past(board)
    if view.contest and actor.name in view.contest.sides:
        with board.box("panel"):
            by, rival = view.actor(view.contest.by).cue, view.actor(view.contest.rival).cue
            board.heading(f"{by} {'attacks' if view.contest.attack else 'takes on'} {rival}. Play a card face down.")
            face_down(board, actor)
    elif actor.can_act and actor.hand:
        _hand(board, actor)
    with board.box("row"):
        if actor.condition is Condition.DEAD:
            if not actor.soliloquy:
                hint = "Your Dying Soliloquy"
                board.entry("Last words", lambda words: Soliloquy(by=actor.name, words=words), hint=hint)
        elif actor.red:
            board.button("Spend a chip to heal", Heal(by=actor.name))
        if view.fight and not view.fight.gone and actor.can_act:
            board.entry("Intent", lambda intent: Declare(by=actor.name, intent=intent), hint="This turn I mean to…")
        rewriting = board.toggle("Script Rewrite")
    if rewriting and not (view.rewrite and view.rewrite.stage != "made"):
        rewrites.ask(board)


def _role_card(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.scene and view.movie
    with on_set(board, view.scene.heading, "role-card", genre=view.movie.genre):
        board.text(view.scene.heading, "small")
        with board.box("with-face"):
            portrait(board, people.in_role(board, actor), people.mood(actor), "bust")
            with board.box("column"):
                board.heading(actor.cue)
                board.text(actor.role.description if actor.role else "", "small")
                for ability in actor.abilities:
                    board.text(ability, "strong", tip=view.movie.details(ability))


def _hand(board: Board[View], actor: ActorView) -> None:
    with board.box("panel"):
        with board.box("row bottom"):
            abilities = {ability.name: str(ability) for ability in actor.abilities} | {"": "No Ability"}
            ability = board.select("Odds with", abilities)
            act = Act(by=actor.name, ability=ability or None, difficulty=board.number("Difficulty", 5, 1))
        with board.box("hold row", "Your hand", tabindex=0):
            for card in actor.hand or ():
                with board.box("column odds"):
                    board.card(card)
                    card_odds(board, act, act.difficulty, card)
