"""The Role cards, the ID cards, and what a turn can be spent on."""

from typing import Literal, NamedTuple, get_args

Role = Literal["Leading Actor", "Supporting Actor", "Villain", "Reversal"]
Identity = Literal["Businessman", "Detective", "Killer", "Thief", "Doctor", "Singer"]
Ending = Literal["happy end", "bad end", "reversal end"]
ActionName = Literal["income", "stock", "smite", "business", "peek", "investigate", "kill", "steal", "revive", "sing"]

ROLES: tuple[Role, ...] = get_args(Role)
IDENTITIES: tuple[Identity, ...] = get_args(Identity)
COPIES = 3

# Supporting Actors and Villains, by the number of players. All but the line-up for five are house rules.
LINE_UPS = {4: (1, 1), 5: (1, 2), 6: (2, 2), 7: (2, 3), 8: (3, 3)}
WINNERS: dict[str, tuple[Role, ...]] = {
    "happy end": ("Leading Actor", "Supporting Actor"),
    "bad end": ("Villain",),
    "reversal end": ("Reversal",),
}


class Action(NamedTuple):
    """Something that a turn can be spent on."""

    title: str
    claims: Identity | None = None
    cost: str = ""  # the setting that holds its price
    gain: str = ""  # and its payout
    aimed: bool = False
    blocked_by: Identity | None = None


ACTIONS: dict[ActionName, Action] = {
    "income": Action("Income", gain="income"),
    "stock": Action("Stock", gain="stock", blocked_by="Businessman"),
    "smite": Action("Smite", cost="smite_cost", aimed=True),
    "business": Action("Do business", "Businessman", gain="business_gain"),
    "sing": Action("Sing", "Singer", gain="song_gain"),
    "steal": Action("Steal", "Thief", gain="theft", aimed=True, blocked_by="Thief"),
    "kill": Action("Assassinate", "Killer", cost="kill_cost", aimed=True, blocked_by="Detective"),
    "peek": Action("Peek at the deck", "Detective", cost="peek_cost"),
    "investigate": Action("Investigate", "Detective", cost="investigate_cost", aimed=True),
    "revive": Action("Bring back", "Doctor", cost="revive_cost", aimed=True),
}


def line_up(players: int) -> list[Role]:
    """List the Roles that are dealt to so many players."""
    supporting, villains = LINE_UPS[players]
    counts = zip(ROLES, (1, supporting, villains, 1), strict=True)
    return [role for role, count in counts for _ in range(count)]


def on_one_side(first: Role, second: Role) -> bool:
    """Say whether two Roles win together."""
    return any(first in side and second in side for side in WINNERS.values())


def with_article(role: Role) -> str:
    """Give a Role as a sentence has it: "a Villain", "the Reversal"."""
    article = "a" if role in ("Supporting Actor", "Villain") else "the"
    return f"{article} {role}"


def wording_of(role: Role) -> str:
    """Give the word that stands for a Role in the keys of the narration."""
    return role.split()[0].lower()
