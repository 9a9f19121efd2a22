"""The colours of the house."""

INK = "#17110e"
CREAM = "#f7efdd"
GOLD = "#e8b44c"
RED = "#b8352b"
NAVY = "#152a3a"
GREEN = "#28483c"


def mixed(colour: str, other: str, share: float) -> str:
    """Mix a share of another colour, from 0 to 1, into a colour. Both are written as #rrggbb."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in channels).hex()
