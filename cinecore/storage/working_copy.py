"""The copy of a State that a move is applied to."""

from typing import Any, Generic

from pydantic import BaseModel

from cinecore.files import build
from cinecore.files.models import M


class WorkingCopy(Generic[M]):
    """A copy of a State that shares its frozen parts, such as a Movie, which need no copying and no checking."""

    def __init__(self, original: M) -> None:
        self._shared: dict[int, BaseModel] = {}
        self.state = build(type(original), self._opened(original, sharing=True))

    def finished(self) -> M:
        """Give the State as the move has left it. All that is new is checked, so that the save will open again."""
        return build(type(self.state), self._opened(self.state, sharing=False))

    def _opened(self, value: Any, sharing: bool) -> Any:
        kind = type(value)
        if kind is list:
            return [item if type(item) is str else self._opened(item, sharing) for item in value]
        if kind is dict:
            return {key: self._opened(item, sharing) for key, item in value.items()}
        if id(value) in self._shared or not hasattr(kind, "model_config"):
            return value
        if sharing and kind.model_config.get("frozen"):
            self._shared[id(value)] = value
            return value
        return self._opened(value.__dict__, sharing)
