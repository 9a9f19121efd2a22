"""What the State keeps of the story: how far the Scene has got, what was handed out, and what was made up."""

from typing import Literal

from cinecore.core.renaming import PlayerName
from cinecore.files import Frozen, Model
from cinecore.games.cinemania.movies.movie import Extra, FeatureRole, Handout, Scene


class Progress(Model):
    """How far the Scene that is being shot has got. The whole table knows all of it, but for untold goals in `met`."""

    goals_told: list[str] = []
    obstacles_told: list[str] = []  # without their difficulties
    clues_told: list[str] = []  # likewise
    notes_told: list[str] = []  # the words from the Director's notes that have been told
    met: list[str] = []  # goals
    entered: list[str] = []  # the Feature Roles and Extras whom the table knows to be here
    hero: PlayerName | None = None  # the last Actor to succeed
    chip_due: int | None = None  # after how many turns a goal was met, while its chip has not been given
    extras_left: dict[str, int] = {}  # how many are standing, of each group that has fought
    is_revisit: bool = False  # the story has been elsewhere, and has come back to it

    def standing(self, extra: Extra) -> int:
        """Count those of a group who have not been downed in this Scene."""
        return self.extras_left.get(extra.name, extra.count)


class Stakes(Frozen):
    """The Scene's obstacle that a success overcomes, and its clue that a success finds. Both may be untold."""

    obstacle: str = ""
    clue: str = ""


class Find(Model):
    """A success against a clue, which the Director may now reveal."""

    clue: str
    by: PlayerName


class Shown(Model):
    """A handout that has been shown."""

    handout: Handout  # its picture is a hash
    to: list[PlayerName] = []  # with nobody named, the whole table has seen it
    on_screen: bool = False


class Call(Frozen):
    """An Action that the Director has set, all but the card and the chips."""

    kind: Literal["action", "stunt", "stunt_double", "attack_extra", "defence"]
    ability: str | None
    difficulty: int
    extra: str | None
    doing: str
    obstacle: str
    clue: str = ""
    bonus: int
    penalty: int
    extended: bool
    crucial: bool
    damage: int

    @property
    def takes_a_go(self) -> bool:
        """Whether, in a fight, it can be played only in the go that it was set for."""
        return self.extended or self.kind in ("attack_extra", "defence")


class Proposal(Frozen):
    """What a player would like to try. Only they and the Director know of it."""

    doing: str
    ability: str | None
    refused: bool = False  # it is kept so that their phone can say so


class Invention(Frozen):
    """One thing that the Director made up on set."""

    during: Scene  # no more than the heading and the situation of the one that was being shot
    scene: Scene | None = None
    feature: FeatureRole | None = None
    extra: Extra | None = None
    goal: str = ""
    obstacle: str = ""
    clue: str = ""
    handout: Handout | None = None
    enters: str = ""  # someone who came into a Scene that was itself made up
