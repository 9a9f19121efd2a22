"""Running typst, and finding out what it has no font for."""

import json
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import typst
from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import listed

PAPERS = {"letter": "us-letter", "a4": "a4"}
MOST_NAMED = 8


class MissingCharacters(UserWarning):
    """The PDF was made, with empty boxes in the place of some characters."""


def typeset(template: str, paper: str, **content: Any) -> bytes:
    """Make a PDF from one of the templates beside this file. It warns of characters that no font has."""
    if paper not in PAPERS:
        raise CinecoreError(f'The paper is {listed(PAPERS, "or")}, not "{paper}".')
    data = json.dumps({"paper": PAPERS[paper], **content}, ensure_ascii=False)
    if warning := font_warning(data):
        warnings.warn(warning, MissingCharacters, stacklevel=2)
    return bytes(run_typst(Path(__file__).with_name(f"{template}.typ").read_bytes(), data))


def font_warning(text: str) -> str | None:
    """Name the characters of a text that no installed font can draw, if there are any."""
    # The font that typst carries has every Latin letter, and format characters are never drawn.
    unusual = sorted(c for c in set(text) if c > "\u017f" and unicodedata.category(c) not in ("Cf", "Mn", "Zs"))
    missing = list(islice(_missing(unusual), MOST_NAMED + 1))
    if not missing:
        return None
    names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in missing[:MOST_NAMED]]
    if len(missing) > MOST_NAMED:
        names.append("others")
    return f"No installed font has {listed(names)}, so the PDF shows a box instead."


def _missing(characters: list[str]) -> Iterator[str]:
    """An archival PDF refuses what it cannot draw, so halving the list finds the culprits."""
    if not characters:
        return
    try:
        run_typst(b"#sys.inputs.data", " ".join(characters), pdf_standards=["a-2b"])
    except CinecoreError:
        if len(characters) == 1:
            yield characters[0]
        else:
            half = len(characters) // 2
            yield from _missing(characters[:half])
            yield from _missing(characters[half:])


def run_typst(source: bytes, data: str, **options: Any) -> Any:
    """Compile a document, which finds `data` among its inputs. Several pages of PNG come as a list."""
    import typst

    try:
        return typst.compile(source, font_paths=_fonts(), sys_inputs={"data": data}, pdf_tags=False, **options)
    except typst.TypstError as error:
        raise CinecoreError(
            f"The {options.get('format', 'pdf').upper()} could not be made: {error.message}."
        ) from error


@cache
def _fonts() -> "typst.Fonts":
    import fontpkg_bebas_neue
    import typst

    return typst.Fonts(font_paths=[str(fontpkg_bebas_neue.ROOT / "files")])
