"""The words that the Rules page and the Stats take from the game."""

from cinecore.games.studio13.rules.settings import Settings


def sentences(settings: Settings) -> dict[str, str]:
    """Give each rule whose very words depend on the settings, as a chronicle plays it."""
    enough = "at least as high as" if settings.tie_succeeds else "higher than"
    return {"success": f"A total that is {enough} the defence or the difficulty succeeds."}


def score_title(settings: Settings, number: str) -> str:
    """Name one of a character's numbers."""
    return "Drama spent" if number == "spent" else number.capitalize()
