"""The first scene of a game, and its last."""

from cinecore.basics.errors import require
from cinecore.basics.words import counted, fold, listed
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cineplexity.events import CalledANight, NewTarget, Opening, Scores, Sequel, WatchList, Won
from cinecore.games.cineplexity.rules import dealing
from cinecore.games.cineplexity.rules.cards import Card, Deck
from cinecore.games.cineplexity.rules.settings import Settings
from cinecore.games.cineplexity.rules.state import State, points_to_win
from cinecore.games.cineplexity.rules.titles import same_title

FIRST_HEADING = "INT. THE SCREENING ROOM - NIGHT"
_TOP = "top of the game"  # the anchor that the watch list goes behind, since it is what a reader wants first
LONGEST_WATCH_LIST = 60  # more than any game to the usual target can reach


def note_title(state: State, take: Take, title: str) -> bool:
    """Put a title on the watch list, and say whether it is new there."""
    if not title or any(same_title(title, seen) for seen in state.watch_list):
        return False
    if len(state.watch_list) == LONGEST_WATCH_LIST:  # so that a marathon's State does not grow
        _credit_the_watch_list(state, take)
        state.watch_list.clear()
    state.watch_list.append(title)
    return True


def look_for_a_winner(state: State, take: Take) -> None:
    """End the game if someone has reached the target."""
    if not state.ending and state.leaders[0].points >= state.target:
        _roll_credits(state, take, "target reached")


def after_new_settings(state: State, old: Settings, take: Take) -> None:
    """End the game if a lower target is reached, and deal again if the cards on the table no longer fit."""
    if state.director and not state.ending and state.target != (old.target or state.usual_target):
        take.report(NewTarget(target=state.target))
    look_for_a_winner(state, take)
    if state.ending:
        return
    if state.settings.score_only:
        fitting = not state.table
    else:
        fitting = bool(state.table) and all(card.category not in state.settings.leave_out for card in state.table)
    if not fitting:
        dealing.deal_afresh(state, take)


def _roll_credits(state: State, take: Take, ending: str) -> None:
    state.ending, state.paused, state.buzzes = ending, False, []
    winners, points = [player.name for player in state.leaders], state.leaders[0].points
    second = max((player.points for player in state.players if player.name not in winners), default=0)
    runners_up = [player.name for player in state.players if 0 < player.points == second]
    take.report(Won(outcome="success", ending=ending, points=points, second=second), winners, runners_up)
    take.write("transition", "FADE OUT.")
    take.write("credit", "THE END")
    ranked = sorted(state.players, key=lambda player: -player.points)
    scores = take.about(Scores(points=tuple(player.points for player in ranked)), [player.name for player in ranked])
    take.write("credit", "\n".join(f"{player.name}, {counted(player.points, 'point')}" for player in ranked), scores)
    if state.watch_list:
        _credit_the_watch_list(state, take)


def _credit_the_watch_list(state: State, take: Take) -> None:
    titles = tuple(state.watch_list)
    text = "\n".join(["THE WATCH LIST", *titles])
    take.write("credit", text, WatchList(titles=titles), behind=_TOP, anchor=_TOP)  # a marathon's next part follows


class UseDecks(Move[State]):
    """Play with these decks, shuffled together. Points stay as they are."""

    decks: tuple[Deck, ...]

    def check(self, state: State) -> None:
        state.require_enough(self._cards(), state.settings)

    def apply(self, state: State, take: Take) -> None:
        """Make them the deck, and turn up new cards if a game is on."""
        state.decks = [deck.name for deck in self.decks]
        state.deck_fingerprints = [deck.fingerprint for deck in self.decks]
        dealing.gather(state, self._cards())
        state.decision = None
        if state.director and not state.ending:
            dealing.turn_up(state, take)

    def named_in(self, state: State) -> str:
        return f"Decks: {listed(deck.name for deck in self.decks) or 'none'}"

    def _cards(self) -> list[Card]:
        return list({(card.category, fold(card.text)): card for deck in self.decks for card in deck.cards}.values())


class Start(Move[State]):
    """Start the first game, or a rematch."""

    def check(self, state: State) -> None:
        require(state.ending or not state.director, "This game is not over yet.")
        points_to_win(len(state.present))

    def apply(self, state: State, take: Take) -> None:
        """Clear the score, open the script and turn up two cards."""
        if state.ending:
            state.reel += 1
        state.director = state.next_to(state.director or state.players[-1].name)
        state.usual_target = points_to_win(len(state.present))
        state.ending, state.turns, state.decision, state.last_title = None, 0, None, ""
        for player in state.players:
            player.points = 0
        dealing.gather(state, state.cards)
        if state.reel == 1:
            take.write("title", "Cineplexity")
        else:
            take.report(Sequel(number=state.reel))
        take.write("log", "The game starts", anchor=_TOP)
        take.write("transition", "FADE IN:")
        take.write("heading", FIRST_HEADING)
        take.report(Opening(target=state.target), [player.name for player in state.present], state.director)
        dealing.turn_up(state, take)

    def named_in(self, state: State) -> str:
        return "Rematch" if state.ending else "The game starts"


class CallItANight(Move[State]):
    """Stop short of the target. Whoever is ahead wins."""

    label = "Call it a night"

    def check(self, state: State) -> None:
        state.require_playing()
        require(state.leaders[0].points, "Nobody has scored yet.")

    def apply(self, state: State, take: Take) -> None:
        take.report(CalledANight())
        _roll_credits(state, take, "called a night")
