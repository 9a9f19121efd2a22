"""The figures that Hidden Roles adds to the Stats."""

from collections import Counter

from cinecore.games.hidden_roles.events.claims import Lied
from cinecore.script.figures import Record, Rows


def bluffs(record: Record) -> Rows:
    """Count each player's lies, and those that were caught. Only a Record with the secrets knows of them."""
    lies = [event for event in record.events if isinstance(event, Lied)]
    told = Counter(record.name_now(lie.who[0]) for lie in lies)
    caught = Counter(record.name_now(lie.who[0]) for lie in lies if not lie.succeeded)
    return [{"Player": name, "Bluffs": count, "Caught": caught[name]} for name, count in told.most_common()]
