"""The narrator, who turns what happened into prose.

The rules report an event. A game's Voice says which wordings tell of it, and what it amounts to as a Beat of the story.
The Narrator fills those wordings in, adds what it remembers, and gives the event as much room as it deserves.
"""

from cinecore.script.narrator.memory import Memory
from cinecore.script.narrator.patterns import Beat
from cinecore.script.narrator.telling import Key, Style, Telling, Voice

__all__ = ["Beat", "Key", "Memory", "Style", "Telling", "Voice"]
