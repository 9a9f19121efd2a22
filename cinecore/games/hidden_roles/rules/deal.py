"""Sitting down, dealing, and dealing again."""

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Name
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.hidden_roles.cards import COPIES, IDENTITIES, LINE_UPS, Identity, line_up
from cinecore.games.hidden_roles.events.story import Dealt, Introduced, NewPlace, StakesSet, Titled
from cinecore.games.hidden_roles.rules.public import Player, Turn
from cinecore.games.hidden_roles.rules.scenes import cut_to
from cinecore.games.hidden_roles.rules.stand_ins import seat_a_bot
from cinecore.games.hidden_roles.rules.state import NO_HANDS, Hand, State, require_copies
from cinecore.games.hidden_roles.rules.turns import begin_turn
from cinecore.games.hidden_roles.rules.worlds import WORLDS, World, WorldChoice


def require_line_up(players: int) -> None:
    """Refuse a number of players for which there is no line-up of Roles."""
    require(players in LINE_UPS, f"Hidden Roles is for {min(LINE_UPS)} to {max(LINE_UPS)} players, not {players}.")


class SitDown(Move[State]):
    """Open a table. The app deals at once; real cards wait for a Deal."""

    label = "The players sit down"

    names: tuple[Name, ...]
    bots: int = Field(0, ge=0, le=max(LINE_UPS))
    world: WorldChoice | None = None  # in place of the setting
    own_world: World | None = None

    def check(self, state: State) -> None:
        require(not state.players, "Everyone is sitting already.")
        require_line_up(len(self.names) + self.bots)
        require(not (self.bots and state.settings.real_cards), NO_HANDS)
        wants_own = (self.world or state.settings.world) == "own"
        require(self.own_world or not wants_own, "For a world of your own, give its file.")

    def apply(self, state: State, take: Take) -> None:
        state.own_world = self.own_world
        if self.world:
            state.settings = state.settings.model_copy(update={"world": self.world})
        for name in self.names:
            state.require_free_name(name)
            state.players.append(Player(name=name))
        for _ in range(self.bots):
            seat_a_bot(state, take)
        if not state.settings.real_cards:
            Deal().apply(state, take)


class Deal(Move[State]):
    """Deal a game. With real cards, the table says what is face up: the Leading Actor and each shown ID."""

    label = "The deal"

    lead: str = ""
    shown_ids: dict[str, Identity] = {}

    def check(self, state: State) -> None:
        require(state.turn.step == "deal", "The cards have been dealt.")
        require_line_up(len(state.players))
        require(state.settings.real_cards or not (self.lead or self.shown_ids), "At this table the app deals.")
        for name in filter(None, (self.lead, *self.shown_ids)):
            state.player(name)
        require_copies(list(self.shown_ids.values()))

    def apply(self, state: State, take: Take) -> None:
        """Hand out the cards and coins, and open the script."""
        state.real_cards, state.round = state.settings.real_cards, 1
        lead = self._read(state, take) if state.real_cards else _deal(state, take)
        lead.role = "Leading Actor"
        for player in state.players:
            player.coins, player.out = state.settings.starting_coins, False
        state.casts.append([player.name for player in state.players])
        begin_turn(state, lead.name)
        _choose_world(state, take)
        _introduce(state, take, lead)

    def _read(self, state: State, take: Take) -> Player:
        lead = self.lead or take.ask("Who is the Leading Actor?", [player.name for player in state.players])
        for player in state.players:
            shown = self.shown_ids.get(player.name) or take.ask(f"What is {player.name}'s shown ID?", IDENTITIES)
            player.shown_id = next(identity for identity in IDENTITIES if identity == shown)
        require_copies([player.shown_id for player in state.players])
        return state.player(lead)


class Rematch(Move[State]):
    """Start another game in the same save, for everyone now at the table. A game in play is abandoned."""

    def check(self, state: State) -> None:
        require(state.turn.step != "deal", "The cards come first.")
        require_line_up(sum(not player.away for player in state.players))

    def apply(self, state: State, take: Take) -> None:
        if not state.ending:
            take.write("transition", "CUT TO BLACK.")
        state.players = [Player(name=player.name, bot=player.bot) for player in state.players if not player.away]
        state.hands, state.deck, state.turn, state.ending, state.own_scenes = {}, [], Turn(), None, False
        state.reel, state.turns, state.round, state.scene = state.reel + 1, 0, 0, 0
        state.exposed, state.conceded, state.unmasked = {}, {}, False
        if not state.settings.real_cards:
            Deal().apply(state, take)

    def named_in(self, state: State) -> str:
        return f"Game {state.reel + 1}"


def _deal(state: State, take: Take) -> Player:
    roles, state.deck = line_up(len(state.players)), list(IDENTITIES * COPIES)
    take.shuffle("roles", roles)
    take.shuffle("ids", state.deck)
    for player, role in zip(state.players, roles, strict=True):
        player.shown_id = state.deck.pop()
        state.hands[player.name] = Hand(role=role, hidden_id=state.deck.pop())
    return state.players[roles.index("Leading Actor")]


def _choose_world(state: State, take: Take) -> None:
    if state.settings.world != "random":
        state.world = state.settings.world
        return
    last = state.world if state.reel > 1 else None
    state.world = take.roll("worlds", [world for world in WORLDS if world != last])


def _introduce(state: State, take: Take, lead: Player) -> None:
    take.report(Titled())
    take.write("transition", "FADE IN:")
    take.report(NewPlace(shot="opening"))
    cut_to(state, take, shot="gathering")
    seat = state.players.index(lead)
    for player in state.players[seat:] + state.players[:seat]:
        take.report(Introduced(identity=player.shown_id or "", role=player.role), player.name)
        if hand := state.hands.get(player.name):
            take.confide(Dealt(role=hand.role, identity=hand.hidden_id or ""), player.name, lead.name)
    take.report(StakesSet(doubt_kills=state.settings.wrong_challenger == "out"), whom=lead.name)
