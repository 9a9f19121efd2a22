"""Models as a person would want to see them, in a notebook or printed."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from pydantic import BaseModel

from cinecore.files.html_tables import table_html
from cinecore.files.models import key_in_words


class Listing(NamedTuple):
    """Some rows of text under their column names."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]

    def html(self, caption: str = "", faces: Mapping[str, str] | None = None) -> str:
        """Write it as a table. A row that starts with a name in `faces` gets that picture."""
        return table_html(self.head, self.rows, caption, faces) if self.head else ""

    def __str__(self) -> str:
        rows = [self.head, *self.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def listing(models: Sequence[object], fields: Sequence[str]) -> Listing:
    """List some models, with a column for each of these fields that holds something for any of them."""
    columns = {field: [in_a_few_words(getattr(model, field)) for model in models] for field in fields}
    filled = {field: cells for field, cells in columns.items() if set(cells) - {"", "0"}}
    return Listing(list(map(key_in_words, filled)), list(zip(*filled.values(), strict=True)))


def in_a_few_words(value: Any) -> str:
    """Put any value of a model into words. A model goes by its name, if it has one."""
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, str | Enum):
        return str(getattr(value, "value", value))
    if isinstance(value, BaseModel):
        for field in ("name", "title", "heading"):
            if field in type(value).model_fields:
                return str(value) if field == "name" and _has_own_words(value) else str(getattr(value, field))
        return str(value) if _has_own_words(value) else in_a_few_words(value.model_dump(exclude_defaults=True))
    if isinstance(value, Mapping):
        return ", ".join(f"{str(key).replace('_', ' ')}: {in_a_few_words(one)}" for key, one in value.items())
    if type(value) in (list, tuple):
        return ", ".join(map(in_a_few_words, value))
    return str(value)


def _has_own_words(model: BaseModel) -> bool:
    return type(model).__str__ is not BaseModel.__str__
