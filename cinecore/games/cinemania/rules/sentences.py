"""The words that depend on the settings, for the Rules page, the Stats and the Actor sheets."""

from cinecore.games.cinemania.rules.settings import Settings


def sentences(settings: Settings) -> dict[str, str]:
    """Give each rule whose very words depend on the settings, as a table plays it."""
    heals = "Only by spending white chips, or with medical aid"
    return {"dying": heals if settings.chip_healing else "Only with medical aid"}


def score_title(settings: Settings, number: str) -> str:
    """Name an Actor's white chips, red chips or bank as this table does."""
    title = {"white": f"{settings.white_name} chips", "red": f"{settings.red_name} chips"}.get(number, number)
    return title[0].upper() + title[1:]
