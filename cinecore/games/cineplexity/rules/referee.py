"""The referee warns, and never refuses."""

from cinecore.games.cineplexity.rules.films import FilmList
from cinecore.games.cineplexity.rules.series import SeriesList, shipped_series
from cinecore.games.cineplexity.rules.titles import same_title


def warning(title: str, after: str, *, series: SeriesList | None = None, films: FilmList | None = None) -> str | None:
    """Say what the director should know before this title scores straight `after` that one, if anything."""
    if same_title(after, title):
        return f"The same title twice running: “{after}” won the point before."
    if (series or shipped_series()).follows(after, title):
        return f"The same series as “{after}”, which won the point before."
    if films and (whole := films.cut_short(title)):
        return f"That looks cut short. Is it “{whole.title}”?"
    return None
