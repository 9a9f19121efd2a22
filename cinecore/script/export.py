"""The Script that a table gives: a screenplay that can write itself in any format.

The writers are imported when they are first used, since they would slow every `import cinecore` by a tenth.
"""

from typing import TYPE_CHECKING, Any

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import did_you_mean
from cinecore.script.screenplay import Screenplay

if TYPE_CHECKING:
    import pandas

FORMATS = ("fountain", "pdf", "fdx", "md", "txt", "csv", "json")


class Script(Screenplay):
    """One cut of a table's screenplay. Iterate over its lines, print it, or export it."""

    def export(self, format: str = "fountain", *, paper: str = "letter") -> bytes:
        """Write it as fountain, pdf, fdx, md or txt, or its log as csv or json. `paper` is "letter" or "a4"."""
        from cinecore.script.formats import fdx, fountain, log, markdown, pdf, text

        if format not in FORMATS:
            raise CinecoreError(f'There is no format "{format}"; {did_you_mean(format, FORMATS)}')
        if format == "pdf":
            return pdf.write(self, paper)
        if format == "csv":
            return log.as_csv(self)
        writers = {
            "fountain": fountain.write,
            "fdx": fdx.write,
            "md": markdown.write,
            "txt": text.write,
            "json": log.as_json,
        }
        return writers[format](self).encode()

    def dataframe(self) -> "pandas.DataFrame":
        """Give the log as a DataFrame, with a row for each line."""
        import pandas

        from cinecore.script.formats import log

        return pandas.DataFrame(log.rows(self), columns=list(log.COLUMNS)).astype({"time": "datetime64[s]"})

    def __str__(self) -> str:
        return self.export("txt").decode()

    def _repr_pretty_(self, printer: Any, is_a_cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        from cinecore.script.formats import html

        return html.write(self)
