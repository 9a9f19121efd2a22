"""A chronicle, as it is saved. Nothing in it is secret."""

from collections.abc import Callable
from datetime import date
from typing import Any, Literal

from cinecore import game
from cinecore.content import Model
from cinecore.errors import require
from cinecore.games.studio13.character import ROWS, Character, Record, Stat
from cinecore.games.studio13.settings import Settings
from cinecore.words import fold, named

RESULTS_KEPT = 8  # so that one GM's result is still there when others have rolled since
INTENTS, DEFENCES, NPC_RESULTS, TOTALS, PLAYER_RESULTS = PHASES = range(1, 6)


class Deed(Record):
    """One roll or total, and how it came out."""

    by: str
    target: str = ""
    stat: Stat
    power: str = ""  # the one that the story mentions
    doing: str = ""
    attack: bool = False
    sum: str
    to_beat: int = 0
    chance: float
    success: bool


class Result(Record):
    number: int
    who: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    sums: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # what to write on whose nametag


class Intent(Record):
    by: str
    targets: tuple[str, ...]
    stat: Stat
    worth: int
    sum: str
    power: str = ""
    doing: str = ""
    attack: bool = True


class Round(Model):
    """The round of a big event that is being played."""

    number: int = 1
    phase: int = INTENTS
    down: list[str] = []  # when it began. Whoever falls during it still acts
    intents: list[Intent] = []
    defences: dict[str, int] = {}
    passed: list[str] = []
    deeds: list[Deed] = []
    told: int = 0  # how many of the deeds are in the script


class Loan(Record):
    prop: str
    to: str
    fate: Literal["out", "lost", "damaged"] = "out"


class Chronicle(Model):
    players: list[Character]
    npcs: list[Character] = []
    settings: Settings
    scene: str = ""
    results: list[Result] = []  # a ring: the oldest is written over
    round: Round | None = None
    loans: list[Loan] = []
    began: date | None = None
    awarded: date | None = None  # the day of the latest award of experience

    @property
    def characters(self) -> list[Character]:
        return [*self.players, *self.npcs]

    def character(self, name: str) -> Character:
        return named(self.characters, name, "character")

    def latest_result(self, name: str = "") -> Result | None:
        theirs = (result for result in self.results if not name or name in result.who)
        return max(theirs, key=lambda result: result.number, default=None)

    def acting(self, *, npcs: bool = False) -> list[Character]:
        """Who takes part in this round of a big event, or would in a new one: Support, then Melee, then Range."""
        pool = self.npcs if npcs else self.players
        down = set(self.round.down) if self.round else {one.name for one in pool if one.absence}
        here = [one for one in pool if one.row and not (one.dead or one.away or one.name in down)]
        return [one for row in ROWS for one in here if one.row == row]

    def waiting(self) -> list[Character]:
        """Who has not gone in this phase, starting with whoever's go it is."""
        if not self.round or self.round.phase not in (DEFENCES, TOTALS):
            return []
        if self.round.phase == TOTALS:
            gone = {*self.round.passed, *(deed.by for deed in self.round.deeds)}
            return [one for one in self.acting() if one.name not in gone]
        targets = {name for intent in self.round.intents for name in intent.targets}
        asked = [one for one in self.acting() if one.name in targets or not targets]
        return [one for one in asked if one.name not in self.round.defences]

    def damage_due(self) -> dict[str, int]:
        """What this round's attacks will cost, and whom, when it ends."""
        due: dict[str, int] = {}
        for deed in self.round.deeds if self.round and self.settings.damage else ():
            if deed.attack and deed.success and deed.target:
                due[deed.target] = due.get(deed.target, 0) + self.settings.damage
        return due


class View(Chronicle, game.View):
    players: list[Character]
    settings: Settings
    night: int
    turns: int
    ending: str | None


class State(Chronicle, game.State):
    players: list[Character]
    settings: Settings
    shot: Literal["black", "fresh", "used"] = "black"  # before a night's first heading, just after one, or neither

    def change(self, name: str, /, **changes: Any) -> Character:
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
        (self.npcs if character.npc else self.players).append(character)

    def keep(self, **result: Any) -> None:
        latest = self.latest_result()
        number = latest.number + 1 if latest else 0
        place = number % RESULTS_KEPT
        self.results[place : place + 1] = [Result(number=number, **result)]

    def require_able(self, name: str) -> Character:
        character = self.character(name)
        require(not character.absence, f"{name} is {character.absence}.")
        return character

    def require_round(self) -> Round:
        return require(self.round, "There is no big event under way.")

    def require_free_name(self, name: str, besides: str = "") -> None:
        taken = [fold(one.name) for one in self.characters if one.name != besides]
        require(len(taken) < game.MAX_PLAYERS, f"A chronicle holds at most {game.MAX_PLAYERS} characters.")
        require(fold(name) not in taken, f'There is already someone called "{name}".')

    def view(self, viewer: game.Viewer) -> View:
        return View.model_construct(**{field: getattr(self, field) for field in View.model_fields})

    def voices(self) -> dict[str, str]:
        players = {one.player: one.name for one in self.players if one.player}
        return players | {one.name: one.name for one in self.characters}

    def cast(self, reel: int) -> list[str]:
        return [f"{one.player} as {one.name}" if one.player else one.name for one in self.players]

    def swap_names(self, swap: Callable[[str], str]) -> None:
        def swapped(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(map(swap, names))

        self.players = [one.but(name=swap(one.name)) for one in self.players]
        self.npcs = [one.but(name=swap(one.name)) for one in self.npcs]
        self.loans = [loan.but(to=swap(loan.to)) for loan in self.loans]
        self.results = [result.but(who=swapped(result.who), failed=swapped(result.failed)) for result in self.results]
        if now := self.round:
            now.down, now.passed = list(map(swap, now.down)), list(map(swap, now.passed))
            now.defences = {swap(name): total for name, total in now.defences.items()}
            now.intents = [intent.but(by=swap(intent.by), targets=swapped(intent.targets)) for intent in now.intents]
            now.deeds = [deed.but(by=swap(deed.by), target=swap(deed.target)) for deed in now.deeds]
