"""How to play, while a table is being shown it. Nothing of it is saved."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from cinecore.basics.chance import new_seed


@dataclass
class Lesson:
    """Which slide is up, and what came of anything that the players have practised."""

    slide: int = 0
    seed: int = field(default_factory=new_seed)
    practised: dict[str, Any] = field(default_factory=dict)  # by seat

    @property
    def version(self) -> Hashable:
        """Something that changes whenever a screen would show it differently."""
        return self.seed, self.slide, len(self.practised)
