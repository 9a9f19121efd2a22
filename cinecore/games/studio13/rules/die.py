"""The die, and its exact odds."""

from fractions import Fraction

from cinecore.core.take import Take
from cinecore.files import build
from cinecore.games.studio13.rules.settings import FACES, Settings


def roll(take: Take, settings: Settings, who: str, real: bool | None) -> int:
    """Roll the die, or ask what a real one shows. `real` overrules the setting."""
    if real is None:
        real = settings.real_die
    if real:
        faces: dict[str, int] = {face: FACES[face] for face in FACES if face in settings.die}
        return faces[take.ask(f"What did {who} roll?", list(faces), about=who)]
    return FACES[take.roll("die", settings.die)]


def succeeds(total: int, against: int, settings: Settings) -> bool:
    """Say whether a total is enough."""
    return total > against or (total == against and settings.tie_succeeds)


def odds(stat: int, against: int, settings: Settings | None = None) -> Fraction:
    """Give the chance that a stat and a roll succeed against a number that is not rolled."""
    settings = settings or build(Settings, {})
    return Fraction(sum(succeeds(stat + FACES[face], against, settings) for face in settings.die), len(settings.die))


def contest_odds(stat: int, against: int, settings: Settings) -> Fraction:
    """Give the chance of the higher total when both roll."""
    wins = [stat + FACES[mine] > against + FACES[theirs] for mine in settings.die for theirs in settings.die]
    return Fraction(sum(wins), len(wins))
