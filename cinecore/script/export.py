"""The Script that a table gives: a screenplay that can write itself in any format."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cinecore.errors import CinecoreError
from cinecore.script.formats import fdx, fountain, html, log, markdown, pdf, text
from cinecore.script.screenplay import Screenplay
from cinecore.words import did_you_mean

if TYPE_CHECKING:
    import pandas

# Each format's writer. It is given the screenplay and the size of paper.
FORMATS: dict[str, Callable[[Screenplay, str], bytes]] = {
    "fountain": lambda script, paper: fountain.write(script).encode(),
    "pdf": pdf.write,
    "fdx": lambda script, paper: fdx.write(script).encode(),
    "md": lambda script, paper: markdown.write(script).encode(),
    "txt": lambda script, paper: text.write(script).encode(),
    "csv": lambda script, paper: log.as_csv(script),
    "json": lambda script, paper: log.as_json(script).encode(),
}


class Script(Screenplay):
    """One cut of a table's screenplay. Iterate over its lines, print it, or export it."""

    def export(self, format: str = "fountain", *, paper: str = "letter") -> bytes:
        """Write it as fountain, pdf, fdx, md or txt, or its log as csv or json. `paper` is "letter" or "a4"."""
        if format not in FORMATS:
            raise CinecoreError(f'There is no format "{format}"; {did_you_mean(format, FORMATS)}')
        return FORMATS[format](self, paper)

    def dataframe(self) -> "pandas.DataFrame":
        """Give the log as a DataFrame, with a row for each line."""
        import pandas

        return pandas.DataFrame(log.rows(self), columns=list(log.COLUMNS)).astype({"time": "datetime64[s]"})

    def __str__(self) -> str:
        return text.write(self)

    def _repr_html_(self) -> str:
        return html.write(self)
