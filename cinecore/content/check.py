"""Reading a content file without being told what kind it is."""

from collections.abc import Iterator

from pydantic import BaseModel

from cinecore.content import Content, Source
from cinecore.content.files import from_tree
from cinecore.content.spreadsheet import Sheet, find_header, is_spreadsheet, load_sheet
from cinecore.content.tree import read_tree
from cinecore.errors import BadFile
from cinecore.games import NAMES, find_game
from cinecore.script.narration import Narration


def understand(source: Source) -> BaseModel:
    if is_spreadsheet(source):
        return load_sheet(_likeliest_sheet(source), source)
    tree = read_tree(source)
    keys = [key for key in tree.data if key][:50] if isinstance(tree.data, dict) else []
    return from_tree(_list_of_rows(tree.data) or _likeliest(keys), tree, source.name)


def _list_of_rows(data: object) -> type[Sheet] | None:
    """A roster's `characters` are keys with values, and a deck's are text."""
    if isinstance(data, dict) and len(data) == 1:
        [(key, rows)] = data.items()
        if any(isinstance(row, dict) for row in (rows if isinstance(rows, list) else [rows])):
            return next((kind for kind in _kinds() if issubclass(kind, Sheet) and kind.field_for(key)), None)
    return None


def _likeliest(keys: list[str]) -> type[Content]:
    """The first kind that these keys fit, or else the one that knows most of them."""
    known: dict[type[Content], int] = {}
    for kind in _kinds():
        fields = {kind.field_for(key) for key in keys}
        required = {name for name, field in kind.model_fields.items() if field.is_required()}
        if None not in fields and required <= fields:
            return kind if keys else next(_kinds())
        known[kind] = len(fields - {None})
    return max(known, key=known.__getitem__)


def _likeliest_sheet(source: Source) -> type[Sheet]:
    """The kind that knows most of its columns."""
    sheets = [kind for kind in _kinds() if issubclass(kind, Sheet)]
    known = {kind: header.known for kind in sheets if (header := find_header(kind.row, source))}
    if not known:
        raise BadFile(source.name, (1, 'no header row has a "title" column for films, or a "name" for characters'))
    return max(known, key=known.__getitem__)


def _kinds() -> Iterator[type[Content]]:
    for game in map(find_game, NAMES):
        yield from (*game.files, game.settings)
    yield Narration
