"""What the narrator works with: wordings, a memory, patterns of story, and how each event is to be told."""

from cinecore.script.narrator.memory import Memory
from cinecore.script.narrator.patterns import Beat
from cinecore.script.narrator.telling import Colour, Key, OwnWords, Style, Telling

__all__ = ["Beat", "Colour", "Key", "Memory", "OwnWords", "Style", "Telling"]
