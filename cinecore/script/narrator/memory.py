"""What the narrator remembers. It lies in the State, so an undo takes it back, and it never grows past a limit."""

from cinecore.script.people import Person

MOST_FACTS = 300

Facts = dict[str, tuple[int, int]]  # how often each was noted, and at which event it last was
About = str | Person


class Memory:
    """Tallies of what has happened in one reel. A fact is a few words and people, such as ("struck", ana, bo)."""

    def __init__(self, facts: Facts, reel: int) -> None:
        self._facts = facts
        was_reel, self._now = facts.get("", (0, 0))
        if was_reel != reel:
            facts.clear()
            self._now = 0
        self._now += 1
        facts[""] = (reel, self._now)

    def count(self, *fact: About) -> int:
        """Say how often a fact has been noted."""
        return self._facts.get(_key(fact), (0, 0))[0]

    def since(self, *fact: About) -> int:
        """Say how many events ago a fact was last noted. One that never was goes back to the start of the reel."""
        return self._now - self._facts.get(_key(fact), (0, 0))[1]

    def note(self, *fact: About) -> int:
        """Note a fact, and say how often it has now been noted. To make room, the stalest is forgotten."""
        count = self.count(*fact) + 1
        self._facts[_key(fact)] = (count, self._now)
        if len(self._facts) > MOST_FACTS:
            del self._facts[min(self._facts, key=lambda key: (self._facts[key][1], key))]
        return count

    def forget(self, *fact: About) -> None:
        """Forget a fact."""
        self._facts.pop(_key(fact), None)

    def recall(self, *start: About) -> list[str]:
        """Give the rest of each fact that starts so, the oldest first."""
        prefix = _key((*start, ""))
        found = sorted((when, key) for key, (_, when) in self._facts.items() if key.startswith(prefix))
        return [key.removeprefix(prefix) for _, key in found]


def has_met(facts: Facts, reel: int, person: Person) -> bool:
    """Say whether the narration of this reel has named someone yet."""
    return Memory(dict(facts), reel).count("met", person) > 0


def _key(fact: tuple[About, ...]) -> str:
    """A player goes by their seat, which outlasts a new name."""
    return "|".join(part if isinstance(part, str) else part.seat or f"~{part.cue}" for part in fact)
