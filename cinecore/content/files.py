"""Between a YAML file and its model."""

import re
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
    source = file if isinstance(file, Source) else Source.at(file)
    return from_tree(model, read_tree(source), source.name)


def from_tree(model: type[M], tree: Tree, name: str) -> M:
    if tree.data is None:
        raise BadFile(name, (1, "the file is empty"))
    try:
        return model.model_validate(tree.data, context={})
    except ValidationError as error:
        found = sorted({(tree.line(place), cause) for place, cause in faults(error)})
        raise BadFile(name, *found[:MAX_FAULTS]) from error


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_text(self, text: str) -> yaml.Node:
        # The reader forgives curly quotes and odd spaces, so real ones must be quoted.
        odd = re.search("^[“„‘]|[\u202f\u200b\t]", text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if odd else "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump(model: BaseModel | dict[str, Any]) -> str:
    """YAML for a person to edit. A model's defaults are left out."""
    data = model if isinstance(model, dict) else model.model_dump(mode="json", exclude_defaults=True)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
    return text.replace("\u202f", r"\u202F").replace("\u200b", r"\u200B")
