"""Between a YAML file and its model."""

import json
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic

import yaml
from pydantic import BaseModel, ValidationError

from cinecore.basics.errors import BadFile, Doubt
from cinecore.basics.garbage import nothing_to_collect
from cinecore.files.models import Content, M, faults
from cinecore.files.source import MAX_BYTES, Source
from cinecore.files.tree import MAX_VALUES, Place, Tree, read_tree
from cinecore.files.typos import DUMP_WIDTH, keys_with_no_colon, typos

MAX_FAULTS = 20
MAX_DOUBTS = 40
YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Reading(Generic[M]):
    """What a file was understood to hold, and what is doubtful about that."""

    content: M
    doubts: tuple[Doubt, ...]

    def accept(self) -> M:
        """Give the content to a program, and the doubts as Python warnings."""
        for doubt in self.doubts:
            warnings.warn(doubt, stacklevel=3)
        return self.content


@dataclass(frozen=True)
class Filing(Generic[M]):
    """How content that is more than one YAML file is found, read and written."""

    suffixes: tuple[str, ...]
    read: Callable[[Path], Reading[M]]
    write: Callable[[Path, M], None]


def read(model: type[M], source: Source) -> Reading[M]:
    """Read a YAML file as a model, or raise BadFile with each fault and its line."""
    with nothing_to_collect():
        return from_tree(model, read_tree(source), source.name)


def load(model: type[M], file: str | Path | Source) -> M:
    """Read a YAML file as a model, or raise BadFile. Whatever is doubtful in it is a Python warning."""
    return read(model, file if isinstance(file, Source) else Source.at(file)).accept()


def read_cached(model: type[M], path: Path) -> Reading[M]:
    """Read a YAML file that is wanted again and again. Its text is parsed only when it has changed."""
    return _read_source(model, Source.at(path))


@lru_cache(maxsize=64)
def _read_source(model: type[BaseModel], source: Source) -> Reading[Any]:
    return read(model, source)


def from_tree(model: type[M], tree: Tree, name: str) -> Reading[M]:
    """Make a model from YAML that has been parsed. `name` is the file's, for the errors."""
    if tree.data is None:
        raise BadFile(name, (1, "the file is empty"))
    try:
        content = model.model_validate(tree.data, context={"file": name})
    except ValidationError as error:
        cut = {tree.line(place): cause for place, cause in keys_with_no_colon(tree).items()}
        causes = ((tree.line(place), cause) for place, cause in faults(error))
        found = sorted({(line, cut.get(line, cause) if "unknown key" in cause else cause) for line, cause in causes})
        raise BadFile(name, *found[:MAX_FAULTS]) from error
    doubts = [Doubt(name, tree.line(place), cause) for place, cause in _doubts_within(content, tree.data, ())]
    doubts += [Doubt(name, line, cause) for line, cause in typos(tree, content)]
    return Reading(content, in_order([*tree.doubts, *doubts]))


def _doubts_within(value: object, typed: Any, place: Place) -> Iterator[tuple[Place, str]]:
    """Ask a model, and every model inside it, what it doubts."""
    if isinstance(value, list | tuple):
        items = typed if isinstance(typed, list) else [typed]
        for index, (item, typed_item) in enumerate(zip(value, items, strict=False)):
            yield from _doubts_within(item, typed_item, (*place, index) if items is typed else place)
    elif isinstance(value, Content):
        pairs = value.spelled_out(typed) if isinstance(typed, dict) else {value.bare or "": typed}
        keys = {field: key for key in pairs if (field := value.field_for(key)) and pairs[key] is not None}
        for doubt in value.doubts({field: pairs[key] for field, key in keys.items()}):
            yield (
                (*place, *(keys.get(step, step) if isinstance(step, str) else step for step in doubt.place)),
                str(doubt),
            )
        for field, key in keys.items():
            yield from _doubts_within(getattr(value, field), pairs[key], (*place, key))


def in_order(doubts: Iterable[Doubt]) -> tuple[Doubt, ...]:
    """Sort doubts by line, each once. Past the first few dozen, one more says how many are left."""
    found = sorted({doubt.args: doubt for doubt in doubts}.values(), key=lambda doubt: doubt.line)
    if len(found) <= MAX_DOUBTS + 1:
        return tuple(found)
    file, line, _ = found[MAX_DOUBTS].args
    return (*found[:MAX_DOUBTS], Doubt(file, line, f"there are {len(found) - MAX_DOUBTS:,} more warnings from here on"))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, as people do."""
        super().increase_indent(flow, False)

    def represent_text(self, text: str) -> yaml.Node:
        """Write text so that it reads back the same, and several lines as a block."""
        style = None
        # The reader forgives curly quotes and odd spaces, so real ones must be quoted.
        if re.search("^[“„‘]|[\u202f\u200b\t]", text):
            style = '"'
        elif "\n" in text:
            style = "|"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def why_too_large(model: BaseModel) -> str | None:
    """Name the limit that a model's YAML could pass, so that nothing is written which cannot be read again."""
    data = model.model_dump(mode="json", exclude_defaults=True)
    values = _values_in(data)
    if values > MAX_VALUES:
        return f"more than {MAX_VALUES:,} values"
    # Writing YAML is slow. JSON's escapes are as long as its own, and each of its rows has at most this indent.
    text = json.dumps(data)
    rows = values + text.count("\\n") + len(text) // (DUMP_WIDTH // 2)
    return f"more than {MAX_BYTES // 10**6} MB" if len(text) + 12 * rows > MAX_BYTES else None


def _values_in(data: object) -> int:
    inside = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return 1 + sum(map(_values_in, inside))


def dump(model: BaseModel | dict[str, Any]) -> str:
    """Write a model as YAML for a person to edit. Its defaults are left out."""
    data = model if isinstance(model, dict) else model.model_dump(mode="json", exclude_defaults=True)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=DUMP_WIDTH)
    return text.replace("\u202f", r"\u202F").replace("\u200b", r"\u200B")
