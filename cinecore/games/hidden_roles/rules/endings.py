"""The three endings, and the credits."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations

from cinecore.basics.errors import require
from cinecore.basics.words import counted, listed, plural
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import ROLES, WINNERS, Ending, Identity, Role, line_up, with_article
from cinecore.games.hidden_roles.events.story import BestLiar, Decided, SharpestChallenger, TheEnd, Unmasked, Winners
from cinecore.games.hidden_roles.rules.lies import look_back
from cinecore.games.hidden_roles.rules.public import Turn
from cinecore.games.hidden_roles.rules.settings import Settings
from cinecore.games.hidden_roles.rules.state import Hand, State, require_copies


def ending(still_in: Collection[Role], settings: Settings) -> Ending | None:
    """Give the ending that has come with these Roles still in, or None if play goes on."""
    if "Leading Actor" in still_in:
        return None if "Villain" in still_in or "Reversal" in still_in else "happy end"
    if set(still_in) == {"Reversal"}:
        return "reversal end"
    if "Villain" in still_in or settings.bad_end == "at once":
        return "bad end"
    # With only Supporting Actors left, nobody could stop them from bringing the Leading Actor back.
    return None if "Reversal" in still_in else "happy end"


def unseen_roles(state: State) -> list[Role]:
    """List the Roles that have not been turned up."""
    seen = Counter(player.role for player in state.players if player.role)
    return list((Counter(line_up(len(state.dealt_in))) - seen).elements())


def end_if_over(state: State, take: Take) -> None:
    """If the game has reached one of its endings, end it and roll the credits."""
    if state.real_cards:
        state.ending = _ask_ending(state, take)
    else:
        state.ending = ending([state.hands[p.name].role for p in state.players if not p.out], state.settings)
    if not state.ending:
        return
    state.turn = Turn(step="over")
    lead = next(player for player in state.players if player.role == "Leading Actor")
    take.report(Decided(ending=state.ending), state.others_in(""), lead.name)
    take.write("transition", "FADE OUT.")
    take.report(TheEnd(ending=state.ending))
    _credit_the_sharpest(state, take)
    if not state.real_cards:
        _roll_secret_credits(state, take)


def _credit_the_sharpest(state: State, take: Take) -> None:
    records = {p.name: (p.challenges_won, p.challenges_lost) for p in state.players if p.challenges_won}
    if not records:
        return
    won, lost = max(records.values(), key=lambda record: (record[0] - record[1], record[0]))
    sharpest = [name for name, record in records.items() if record == (won, lost)]
    each = "each " if len(sharpest) > 1 else ""
    credit = (
        f"Sharpest challenger: {listed(sharpest)}, who {each}won {counted(won, 'challenge')} and lost {lost or 'none'}"
    )
    take.write("credit", credit, take.about(SharpestChallenger(won=won, lost=lost), sharpest))


def _possible_endings(state: State) -> set[Ending | None]:
    """All that the Roles which the table has turned up leave open."""
    roles = [player.role for player in state.players if not player.out]
    known = [role for role in roles if role]
    guesses = combinations(unseen_roles(state), roles.count(None))
    return {ending([*known, *guess], state.settings) for guess in guesses}


def _ask_ending(state: State, take: Take) -> Ending | None:
    """The table is asked only if there is more than one answer."""
    possible = _possible_endings(state)
    if len(possible) == 1:
        return possible.pop()
    answers = {f"Yes: the {end.capitalize()}" if end else "No, play on": end for end in possible}
    return answers[take.ask("Is the game over?", sorted(answers))]


def _roll_secret_credits(state: State, take: Take) -> None:
    hands = state.hands
    cast = []
    for name, hand in hands.items():
        secretly = f", and secretly the {hand.hidden_id}" if hand.hidden_id else ""
        cast.append(f"{name} was {with_article(hand.role)}{secretly}")
    roles = tuple(hand.role for hand in hands.values())
    identities = tuple(hand.hidden_id or "" for hand in hands.values())
    unmasked = take.about(Unmasked(roles=roles, identities=identities), list(hands))
    take.write("credit", "\n".join(cast), unmasked, secret=True)

    winners = [name for name, hand in hands.items() if hand.role in WINNERS[state.ending or ""]]
    credit = f"{listed(winners)} {plural(len(winners), 'wins', 'win')}"
    take.write("credit", credit, take.about(Winners(), winners), secret=True)

    most = max(hand.lies for hand in hands.values())
    liars = [name for name, hand in hands.items() if most and hand.lies == most]
    if liars:
        each = " each" if len(liars) > 1 else ""
        credit = f"Best liar: {listed(liars)}, who got away with {counted(most, 'lie')}{each}"
    else:
        credit = "Best liar: nobody is known to have got away with one"
    take.write("credit", credit, take.about(BestLiar(lies=most), liars), secret=True)


class Unmask(Move[State]):
    """When the game is over, every card is turned up for the whole table."""

    label = "The Roles are turned up"

    def check(self, state: State) -> None:
        require(state.ending, "The Roles are turned up when the game is over.")
        require(state.hands, "With real cards, the table must say who was who.")
        require(not state.unmasked, "The cards are face up already.")

    def apply(self, state: State, take: Take) -> None:
        state.unmasked = True
        for player in state.dealt_in:
            player.role, player.hidden_id = state.hands[player.name].role, state.hands[player.name].hidden_id


def _require_the_same_ending(state: State, hands: dict[str, Hand]) -> None:
    if state.ending not in _possible_endings(state):  # the settings have changed since, and no Roles would fit
        return
    theirs = ending([hands[name].role for name in state.others_in("")], state.settings)
    outcome = f"it would be the {theirs.capitalize()}" if theirs else "the game would not be over"
    require(theirs == state.ending, f"With those Roles {outcome}. Correct them, or undo the ending.")


class Reveal(Move[State]):
    """After a game with real cards, say who was who, for the Director's Cut. Hidden IDs may be left out."""

    label = "The Roles are turned up"

    roles: dict[str, Role]
    hidden_ids: dict[str, Identity] = {}

    def check(self, state: State) -> None:
        require(state.ending, "The Roles are turned up when the game is over.")
        require(not state.hands, "The Director's Cut has the Roles already.")
        for name in (*self.roles, *self.hidden_ids):
            require(state.player(name).shown_id, f"{name} was not in this game.")
        hands = self._hands(state)
        for player in state.dealt_in:
            require(player.name in hands, f"{player.name}'s Role is missing.")
            hand = hands[player.name]
            require(player.role in (None, hand.role), f"The table saw that {player.name} was the {player.role}.")
            seen = player.hidden_id in (None, hand.hidden_id)
            require(seen, f"The table saw that {player.name} held the {player.hidden_id}.")
            possible = hand.hidden_id not in player.missed
            require(possible, f"The table saw that {player.name} did not hold the {hand.hidden_id}.")
        dealt = Counter(line_up(len(hands)))
        fits = Counter(hand.role for hand in hands.values()) == dealt
        require(fits, f"This game had {listed(counted(dealt[role], role) for role in ROLES)}.")
        require_copies([card for p in state.dealt_in for card in (p.shown_id, hands[p.name].hidden_id)])
        _require_the_same_ending(state, hands)

    def apply(self, state: State, take: Take) -> None:
        """Mark the lies that now come to light, and turn everything up."""
        state.hands = self._hands(state)
        for player in state.dealt_in:
            hand = state.hands[player.name]
            if hand.hidden_id:
                look_back(state, take, player, hand.hidden_id)
            hand.lies = state.exposed.get(player.name, 0)
        _roll_secret_credits(state, take)
        Unmask().apply(state, take)

    def _hands(self, state: State) -> dict[str, Hand]:
        return {
            player.name: Hand(role=role, hidden_id=self.hidden_ids.get(player.name, player.hidden_id))
            for player in state.dealt_in
            if (role := self.roles.get(player.name, player.role))
        }
