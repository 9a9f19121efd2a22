"""A player's phone, and the big screen."""

from cinecore.games.cinemania import Act, Condition, Declare, Heal, Soliloquy
from cinecore.games.cinemania.view import ActorView, View
from cinecore.ui.board import Board
from cinecore.ui.games.cinemania import actions, auditions, fights, rewrites, seats, wrap
from cinecore.ui.games.cinemania.contests import face_down
from cinecore.ui.games.cinemania.moments import forget_the_past
from cinecore.ui.games.cinemania.odds import card_odds


def seat(board: Board[View]) -> None:
    """Draw a player's phone, for whichever stage the Movie is at."""
    view = board.view
    actor = view.actor(board.seat or "")
    if view.phase == "auditions":
        with board.box("panel"):
            board.heading(auditions.step_title(view))
            auditions.bidders(board)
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
    board.text(view.scene.heading, "soft")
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


def big_screen(board: Board[View]) -> None:
    """Draw the big screen, for whichever stage the Movie is at."""
    view = board.view
    if view.phase == "auditions":
        board.heading(auditions.step_title(view), "huge")
        with board.box("panel big"):
            auditions.bidders(board)
        auditions.roles(board)
    elif view.phase == "shooting" and view.scene:
        board.heading(view.scene.heading, "huge")
        board.text(view.scene.description, "big soft")
        seats.seats(board)
        fights.turn_order(board)
        with board.box("big"):
            actions.result(board)
            rewrites.ruling(board)
    else:
        board.heading(f"Ballot: {view.ballot.category}" if view.ballot else "That's a wrap", "huge")
        for actor in view.players:
            notes = [actor.name, f"{actor.white + actor.bank} chips"]
            if actor.best_actor:
                notes.append("Best Actor")
            if actor.has_voted:
                notes.append("has voted")
            board.text(" · ".join(notes), "big")
