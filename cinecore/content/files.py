"""Between a YAML file and its model."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from cinecore.content.models import M, faults
from cinecore.content.source import Source
from cinecore.content.tree import Tree, read_tree
from cinecore.errors import BadFile

MAX_FAULTS = 20


def load(model: type[M], file: str | Path | Source) -> M:
    """Read a YAML file as a model, or raise BadFile with each fault and its line."""
    source = file if isinstance(file, Source) else Source.at(file)
    return from_tree(model, read_tree(source), source.name)


def load_cached(model: type[M], path: Path) -> M:
    """Read a YAML file that is wanted again and again. Its text is parsed only when it has changed."""
    content = _load_source(model, Source.at(path))
    assert isinstance(content, model)
    return content


@lru_cache(maxsize=64)
def _load_source(model: type[BaseModel], source: Source) -> BaseModel:
    return load(model, source)


def from_tree(model: type[M], tree: Tree, name: str) -> M:
    """Make a model from YAML that has been parsed. `name` is the file's, for the errors."""
    if tree.data is None:
        raise BadFile(name, (1, "the file is empty"))
    try:
        return model.model_validate(tree.data, context={})
    except ValidationError as error:
        found = sorted({(tree.line(place), cause) for place, cause in faults(error)})
        raise BadFile(name, *found[:MAX_FAULTS]) from error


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


def dump(model: BaseModel | dict[str, Any]) -> str:
    """Write a model as YAML for a person to edit. Its defaults are left out."""
    data = model if isinstance(model, dict) else model.model_dump(mode="json", exclude_defaults=True)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
    return text.replace("\u202f", r"\u202F").replace("\u200b", r"\u200B")
