"""A chronicle, as it is saved. Only the GMs' notes are secret."""

from datetime import date
from typing import Any, Literal

from cinecore.basics.errors import require
from cinecore.basics.words import fold, named
from cinecore.core import state as core
from cinecore.core.renaming import PlayerName
from cinecore.files import Model
from cinecore.games.studio13.rules.character import ROWS, Character, Record
from cinecore.games.studio13.rules.settings import Settings
from cinecore.games.studio13.terms import Stat
from cinecore.script.screenplay import CastMember

RESULTS_KEPT = 8  # so that one GM's result is still there when others have rolled since
Fate = Literal["out", "lost", "damaged"]
INTENTS, DEFENCES, NPC_RESULTS, TOTALS, PLAYER_RESULTS = PHASES = range(1, 6)


class Deed(Record):
    """One roll or total, and how it came out."""

    by: PlayerName
    target: PlayerName = ""
    stat: Stat
    power: str = ""  # the one that the story mentions
    doing: str = ""
    attack: bool = False
    sum: str
    to_beat: int = 0
    face: int | None = None  # of the die, if the app knows it
    total: int | None = None
    chance: float
    success: bool


class Result(Record):
    """What a conflict came to, for the screens."""

    number: int
    who: tuple[PlayerName, ...] = ()
    failed: tuple[PlayerName, ...] = ()
    sums: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # what to write on whose nametag


class Intent(Record):
    """What an NPC means to do in this round."""

    by: PlayerName
    targets: tuple[PlayerName, ...]
    stat: Stat
    worth: int
    sum: str
    power: str = ""
    doing: str = ""
    attack: bool = True
    drama: bool = False  # whether Drama was spent on it


class Round(Model):
    """The round of a big event that is being played."""

    number: int = 1
    phase: int = INTENTS
    down: list[PlayerName] = []  # when it began. Whoever falls during it still acts
    intents: list[Intent] = []
    defences: dict[PlayerName, int] = {}
    passed: list[PlayerName] = []
    pure_defenders: list[PlayerName] = []  # they are among those who have passed
    drama: dict[PlayerName, int] = {}  # spent in this round, to be marked when it ends
    deeds: list[Deed] = []
    told: int = 0  # how many of the deeds are in the script


class Loan(Record):
    """A prop that is out, or that someone has yet to answer for."""

    prop: str
    to: PlayerName
    fate: Fate = "out"


class Chronicle(Model):
    """The characters and what they are doing. The State and the View both build on it."""

    players: list[Character]
    npcs: list[Character] = []
    settings: Settings
    scene: str = ""
    results: list[Result] = []  # a ring: the oldest is written over
    round_result: Result | None = None  # the last round's, until the next gets under way. No other takes its place
    round: Round | None = None
    loans: list[Loan] = []
    began: date | None = None
    awarded: date | None = None  # the day of the latest award of experience

    @property
    def characters(self) -> list[Character]:
        """The players' characters, and then the NPCs."""
        return [*self.players, *self.npcs]

    def character(self, name: str) -> Character:
        """Find a character, or refuse."""
        return named(self.characters, name, "character")

    def latest_result(self, name: str = "") -> Result | None:
        """Give the last result, or the last that this character had a part in."""
        theirs = (result for result in self.results if not name or name in result.who)
        return max(theirs, key=lambda result: result.number, default=None)

    def results_after(self, result: Result | None) -> list[Result]:
        """List the results that are newer than this one, the oldest first."""
        newer = [other for other in self.results if result is None or other.number > result.number]
        return sorted(newer, key=lambda other: other.number)

    def acting(self, *, npcs: bool = False) -> list[Character]:
        """List who takes part in this round of a big event, or would in a new one: Support, Melee, then Range."""
        pool = self.npcs if npcs else self.players
        down = set(self.round.down) if self.round else {one.name for one in pool if one.absence}
        here = [one for one in pool if one.row and not (one.dead or one.away or one.name in down)]
        return [one for row in ROWS for one in here if one.row == row]

    def waiting(self) -> list[Character]:
        """List who has not gone in this phase, starting with whoever's go it is."""
        if not self.round or self.round.phase not in (DEFENCES, TOTALS):
            return []
        if self.round.phase == TOTALS:
            gone = {*self.round.passed, *(deed.by for deed in self.round.deeds)}
            return [one for one in self.acting() if one.name not in gone]
        targets = {name for intent in self.round.intents for name in intent.targets}
        asked = [one for one in self.acting() if one.name in targets or not targets]
        return [one for one in asked if one.name not in self.round.defences]

    def damage_due(self) -> dict[str, int]:
        """Give what this round's attacks will cost, and whom, when it ends."""
        due: dict[str, int] = {}
        if not (self.round and self.settings.damage):
            return due
        for deed in self.round.deeds:
            if deed.attack and deed.success and deed.target:
                due[deed.target] = due.get(deed.target, 0) + self.settings.damage
        return due


class State(Chronicle, core.State):
    """A chronicle of Studio 13."""

    has_characters = True

    players: list[Character]
    settings: Settings
    shot: Literal["black", "fresh", "used"] = "black"  # before a night's first heading, just after one, or neither

    def anyone(self, name: str) -> Character:
        """Find a player's character or an NPC."""
        return self.character(name)

    def set_away(self, name: str, away: bool) -> None:
        """Note that a character is away, or is back."""
        self.change(name, away=away)

    def change(self, name: str, /, **changes: Any) -> Character:
        """Replace a character with a changed copy, and give that."""
        old = self.character(name)
        new = old.but(**changes)
        home = self.npcs if old.npc else self.players
        place = [one.name for one in home].index(name)
        if new.npc == old.npc:
            home[place] = new
        else:
            del home[place]
            self.add(new)
        return new

    def add(self, character: Character) -> None:
        """Put a character on the roster."""
        (self.npcs if character.npc else self.players).append(character)

    def keep(self, **result: Any) -> None:
        """Keep a Result with these fields, in the place of the oldest."""
        latest = self.latest_result()
        number = latest.number + 1 if latest else 0
        place = number % RESULTS_KEPT
        self.results[place : place + 1] = [Result(number=number, **result)]

    def require_able(self, name: str) -> Character:
        """Find a character who can act, or refuse."""
        character = self.character(name)
        require(not character.absence, f"{name} is {character.absence}.")
        return character

    def require_round(self) -> Round:
        """Give the round that is being played, or refuse."""
        return require(self.round, "There is no big event under way.")

    def require_free_name(self, name: str, besides: str = "") -> None:
        """Refuse a name that any character has but `besides`, or one more in a full chronicle."""
        taken = [fold(one.name) for one in self.characters if one.name != besides]
        require(len(taken) < core.MAX_PLAYERS, f"A chronicle holds at most {core.MAX_PLAYERS} characters.")
        require(fold(name) not in taken, f'There is already someone called "{name}".')

    def voices(self) -> dict[str, str]:
        """Give every character's name, and their player's, with the character as the cue."""
        players = {one.player: one.name for one in self.players if one.player}
        names = {one.name: one.name for one in self.characters}
        return {short: name for name, short in self.short_names.items() if name in names} | players | names

    def logline(self) -> str:
        """Say only what the game is, since the story is the table's."""
        return "A live role-playing game, as it was played."

    def cast(self, reel: int) -> list[CastMember]:
        """List the players' characters, with who plays each."""
        return [CastMember(seat=self.seat_of(one.name), player=one.player, role=one.name) for one in self.players]
