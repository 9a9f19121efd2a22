"""The first scene of a game, and its last."""

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cineplexity import dealing
from cinecore.games.cineplexity.cards import Card, Deck
from cinecore.games.cineplexity.state import State, points_to_win
from cinecore.games.cineplexity.titles import same_title
from cinecore.words import counted, fold, listed

LONGEST_WATCH_LIST = 60  # more than any game to the usual target can reach


def note_title(state: State, take: Take, title: str) -> bool:
    """Put a title on the watch list, and say whether it is new there."""
    if not title or any(same_title(title, seen) for seen in state.watch_list):
        return False
    if len(state.watch_list) == LONGEST_WATCH_LIST:  # so that a marathon's State does not grow
        take.write("credit", "\n".join(["INTERMISSION", "The watch list so far:", *state.watch_list]))
        state.watch_list.clear()
    state.watch_list.append(title)
    return True


def look_for_a_winner(state: State, take: Take) -> None:
    if not state.ending and state.leaders[0].points >= state.target:
        _roll_credits(state, take, "target reached")


def _roll_credits(state: State, take: Take, ending: str) -> None:
    state.ending, state.paused, state.buzzes = ending, False, []
    winners = state.leaders
    who, points = listed(player.name for player in winners), counted(winners[0].points, "point")
    take.narrate("win" if len(winners) == 1 else "shared_win", who=who, points=points)
    take.write("transition", "FADE OUT.")
    take.write("credit", "THE END")
    ranked = sorted(state.players, key=lambda player: -player.points)
    take.write("credit", "\n".join(f"{player.name}, {counted(player.points, 'point')}" for player in ranked))
    if state.watch_list:
        take.write("credit", "\n".join(["THE WATCH LIST", *state.watch_list]))


class UseDecks(Move):
    """Play with these decks, shuffled together. Points stay as they are."""

    decks: tuple[Deck, ...]

    def check(self, state: State) -> None:
        state.require_enough(self._cards(), state.settings)

    def apply(self, state: State, take: Take) -> None:
        state.decks = [deck.name for deck in self.decks]
        dealing.gather(state, self._cards())
        state.decision = None
        if state.director and not state.ending:
            dealing.turn_up(state, take)

    def label(self, state: State) -> str:
        return f"Decks: {listed(deck.name for deck in self.decks) or 'none'}"

    def _cards(self) -> list[Card]:
        return list({(card.category, fold(card.text)): card for deck in self.decks for card in deck.cards}.values())


class Start(Move):
    """The first game, or a rematch."""

    def check(self, state: State) -> None:
        require(state.ending or not state.director, "This game is not over yet.")
        points_to_win(len(state.present))

    def apply(self, state: State, take: Take) -> None:
        if state.ending:
            state.reel += 1
        state.director = state.next_to(state.director or state.players[-1].name)
        state.usual_target = points_to_win(len(state.present))
        state.ending, state.turns, state.decision, state.last_title = None, 0, None, ""
        for player in state.players:
            player.points = 0
        dealing.gather(state, state.cards)
        take.write("title", "Cineplexity" if state.reel == 1 else f"Cineplexity {state.reel}: {take.phrase('sequel')}")
        take.write("transition", "FADE IN:")
        take.write("heading", "INT. THE SCREENING ROOM - NIGHT")
        everyone = listed(player.name.upper() for player in state.present)
        take.narrate("opening", "stakes", who=everyone, director=state.director, target=state.target)
        dealing.turn_up(state, take)

    def label(self, state: State) -> str:
        return "Rematch" if state.ending else "The game starts"


class CallItANight(Move):
    """Stop short of the target. Whoever is ahead wins."""

    def check(self, state: State) -> None:
        state.require_playing()
        require(state.leaders[0].points, "Nobody has scored yet.")

    def apply(self, state: State, take: Take) -> None:
        take.narrate("called_a_night")
        _roll_credits(state, take, "called a night")

    def label(self, state: State) -> str:
        return "Call it a night"
