"""An Action in one sentence, and the Actions that are waiting for a player's card."""

from cinecore.app.board import Board
from cinecore.basics.words import joined
from cinecore.games.cinemania import Act
from cinecore.games.cinemania.events.actions import deed
from cinecore.games.cinemania.rules.actor import extras_person
from cinecore.games.cinemania.rules.calls import PlayCard, action_of
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.odds import playable_hand
from cinecore.games.cinemania.screens.on_set.hands import FACE_CARDS, hand_size, trump_reminder


def sentence(view: View, act: Act) -> tuple[str, str]:
    """Give who tries what, and then with which Ability and against which number."""
    actor = view.actor(act.by)
    ability = actor.ability(act.ability)
    terms = joined(
        " · ", str(ability or ""), f"against {act.target(view.extras)}", "extended try" if act.extended else ""
    )
    extras = [extras_person(act.extra)] if act.extra else []
    return f"{actor.called} {deed(act.event.kind(), act.doing, extras, actor.named)}", terms


def say(board: Board[View], what: str, terms: str) -> None:
    """Draw an Action's sentence."""
    with board.box("sentence", role="heading", aria_level="2"):
        board.text(what)
        board.text(f" · {terms}" if terms else "", "soft")


def own_card(board: Board[View], actor: ActorView, *, is_uncovered: bool = False) -> None:
    """Draw the Action that has been set for a player, with their hand, which is covered until they ask."""
    view, call = board.view, board.view.calls[actor.name]
    chosen = ("Chips", "plays here")
    act = action_of(actor.name, call)
    with board.box("panel called", "Your Action"):
        say(board, *sentence(view, act))
        about = [call.obstacle, f"+{call.bonus} for narration" if call.bonus else ""]
        board.text(joined(" · ", *about, f"−{call.penalty} penalty" if call.penalty else ""), "soft")
        needed = (
            f"The difficulty is {act.target(view.extras)}: you need that or more. Add any chips, and then tap a card."
        )
        board.text(joined(" ", needed, FACE_CARDS, trump_reminder(view, actor, act.ability)))
        if view.settings.real_cards:
            board.text("Play a card, and tell the Director.")
            return
        with board.box("row bottom"):
            label = f"{view.settings.white_name.capitalize()} chips to add (+{view.settings.chip_bonus} each)"
            chips = board.number(label, 0, 0, min(99, actor.white), name="Chips")
            if act.against == "movie":
                label, buy = "Or skip the card: pay 1 chip to succeed", PlayCard(by=actor.name, bought=True)
                board.button(label, buy, name="Buy it for 1 chip", forget=chosen)
        if is_uncovered or board.choices.get("plays here"):
            act, play = act.model_copy(update={"chips": chips}), PlayCard(by=actor.name, chips=chips)
            board.text(hand_size(actor), "label")
            playable_hand(board, act, act.target(view.extras), chosen, sent_as=play)
        else:
            board.choose("See my cards", {"plays here": True}, name="Show my hand", style="primary large")
