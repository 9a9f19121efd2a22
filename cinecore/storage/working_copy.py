"""The one way to copy a State or a View."""

from copy import copy
from typing import Any, Generic

from cinecore.files import build
from cinecore.files.models import M


class WorkingCopy(Generic[M]):
    """A copy of a model that shares its frozen parts, such as a Movie, which need no copying and no checking."""

    def __init__(self, original: M) -> None:
        self._shared: dict[int, object] = {}
        self.copy: M = self._copied(original)

    def finished(self) -> M:
        """Give the copy as a move has left it. All that is new is checked, so that the save will open again."""
        return build(type(self.copy), self._opened(self.copy))

    def _copied(self, value: Any) -> Any:
        kind = type(value)
        if kind is list:
            return [item if type(item) is str else self._copied(item) for item in value]
        if kind is dict:
            return {key: self._copied(item) for key, item in value.items()}
        if not hasattr(kind, "model_config"):
            return value
        if kind.model_config.get("frozen"):
            self._shared[id(value)] = value
            return value
        model = copy(value)
        model.__dict__.update(self._copied(value.__dict__))
        return model

    def _opened(self, value: Any) -> Any:
        kind = type(value)
        if kind is list:
            return [item if type(item) is str else self._opened(item) for item in value]
        if kind is dict:
            return {key: self._opened(item) for key, item in value.items()}
        if id(value) in self._shared or not hasattr(kind, "model_config"):
            return value
        return self._opened(value.__dict__)
