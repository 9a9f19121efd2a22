"""Reading a content file without being told what kind it is."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from cinecore.basics.errors import BadFile
from cinecore.files.models import Content
from cinecore.files.source import Source
from cinecore.files.spreadsheet import Spreadsheet, is_spreadsheet, lay_out, read_rows
from cinecore.files.tree import read_tree
from cinecore.files.yaml_file import Reading, from_tree

KEYS_LOOKED_AT = 50
Kinds = Callable[[], Iterator[type[Content]]]  # gives the kinds that a file may be, the likeliest first


def understand(source: Source, kinds: Kinds) -> Reading[Any]:
    """Read a file as the kind that it looks most like."""
    if is_spreadsheet(source):
        return _read_as_likeliest_sheet(source, kinds)
    tree = read_tree(source)
    keys = [key for key in tree.data if key] if isinstance(tree.data, dict) else []
    kind = _list_of_rows(tree.data, kinds) or _likeliest(keys[:KEYS_LOOKED_AT], kinds)
    return from_tree(kind, tree, source.name)


def is_laid_out_as_a_sheet(source: Source, kinds: Kinds) -> bool:
    """Tell a text file that is a spreadsheet or a plain list from one that is prose."""
    if re.search(r"^#+ |^\|? *:?-{3,}:? *\|", source.text, re.M):  # a heading or a table of Markdown
        return False
    if any(lay_out(kind.row, source).known > 1 for kind in kinds() if issubclass(kind, Spreadsheet)):
        return True
    if re.search(r"^(?:\t|scene \d+ ?[:–-])", source.text, re.M | re.I):  # an outline
        return False
    lines = [line.strip() for line in source.text.strip().split("\n")]
    return all(lines) and 4 * sum(line.endswith((".", ":")) for line in lines) < len(lines)


def _list_of_rows(data: object, kinds: Kinds) -> type[Spreadsheet] | None:
    """Tell a roster from a deck: a roster's `characters` are keys with values, and a deck's are text."""
    if not isinstance(data, dict) or len(data) != 1:
        return None
    [(key, value)] = data.items()
    rows = value if isinstance(value, list) else [value]
    if not any(isinstance(row, dict) for row in rows):
        return None
    return next((kind for kind in kinds() if issubclass(kind, Spreadsheet) and kind.field_for(key)), None)


def _likeliest(keys: list[str], kinds: Kinds) -> type[Content]:
    """Give the first kind that these keys fit, or else the one that knows most of them."""
    if not keys:
        return next(kinds())
    known: dict[type[Content], int] = {}
    for kind in kinds():
        fields = {kind.field_for(key) for key in keys}
        required = {name for name, field in kind.model_fields.items() if field.is_required()}
        if None not in fields and required <= fields:
            return kind
        known[kind] = len(fields - {None})
    return max(known, key=known.__getitem__)


def _read_as_likeliest_sheet(source: Source, kinds: Kinds) -> Reading[Any]:
    """Read it as the kind that knows most of its columns."""
    layouts = {kind: lay_out(kind.row, source) for kind in kinds() if issubclass(kind, Spreadsheet)}
    kind = max(layouts, key=lambda kind: (layouts[kind].known, layouts[kind].names_its_rows))
    if not layouts[kind].names_its_rows:
        raise BadFile(source.name, (1, 'no header row has a "title" column for films, or a "name" for characters'))
    return read_rows(kind, layouts[kind])
