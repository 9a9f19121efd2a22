"""What a model made of one place in its file. The same text is a slip in a list of names, and sound in a pitch."""

from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, StringConstraints

from cinecore.basics.words import MAX_NAME
from cinecore.files.models import Content, key_of
from cinecore.files.tree import Place


class Expected(NamedTuple):
    """What is wanted at one place in a file."""

    value: Any = None  # what the model has there
    room: int = 0  # how long its text may be; 0 for a number, a yes or no, or a choice
    whole_list: bool = False
    item: bool = False

    @property
    def name(self) -> bool:
        """Whether its text is a name, and not prose."""
        return 0 < self.room <= MAX_NAME


class Expectations:
    """What a model wanted at each place of the file that it was made from."""

    def __init__(self, content: BaseModel) -> None:
        self._content = content
        self._by_key: dict[int, dict[str, Any]] = {}  # so that a long dict is gone through only once

    def at(self, place: Place) -> Expected:
        """Follow a place through the model."""
        value: Any = self._content
        room = 0
        for step in place:
            if isinstance(step, int):
                # A blank at the end was dropped, and so has no item.
                value = value[step] if isinstance(value, list) and step < len(value) else None
                continue
            if isinstance(value, list) and value:  # one item stood for the list
                value = value[0]
            if isinstance(value, dict):
                if id(value) not in self._by_key:
                    self._by_key[id(value)] = {key_of(key): one for key, one in value.items()}
                value = self._by_key[id(value)].get(step)
            elif isinstance(value, Content) and (name := value.field_for(step)):
                field = type(value).model_fields[name]
                value, room = getattr(value, name), max(map(_room, (field.annotation, *field.metadata)))
            else:
                return Expected()
        item = bool(place) and isinstance(place[-1], int)
        return Expected(value, room, whole_list=isinstance(value, list) and not item, item=item)


def _room(annotation: Any) -> int:
    if isinstance(annotation, StringConstraints):
        return annotation.max_length or 0
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return MAX_NAME  # text in the place of a model is its name
    return max(map(_room, get_args(annotation)), default=0)
