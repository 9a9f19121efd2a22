"""Following a player through a change of name, wherever a model mentions them."""

from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel

NAMES_A_PLAYER = "names a player"
# The type of every field of a State that holds a player's name. It may stand in a list, a tuple or a dict.
PlayerName = Annotated[str, NAMES_A_PLAYER]


def renamed_fields(model: BaseModel, old: str, new: str) -> dict[str, Any]:
    """Give those fields of a model that mention a player, as they are under the player's new name."""
    changed = {}
    for field, annotation in _annotations(type(model)).items():
        value = getattr(model, field)
        renamed = _renamed(value, annotation, old, new)
        if renamed is not value and renamed != value:
            changed[field] = renamed
    return changed


def _renamed(value: Any, annotation: Any, old: str, new: str) -> Any:
    if value is None:
        return None
    if isinstance(value, BaseModel):
        changed = renamed_fields(value, old, new)
        return value.model_copy(update=changed) if changed else value
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated and NAMES_A_PLAYER in arguments:
        return new if value == old else value
    if origin in (Annotated, Union, UnionType):
        return _renamed(value, arguments[0], old, new)
    if origin is dict:
        keys, items = arguments
        return {_renamed(key, keys, old, new): _renamed(item, items, old, new) for key, item in value.items()}
    if origin in (list, tuple):
        return origin(_renamed(item, arguments[0], old, new) for item in value)
    return value


@cache
def _annotations(kind: type[BaseModel]) -> dict[str, Any]:
    return {name: field.rebuild_annotation() for name, field in kind.model_fields.items()}
