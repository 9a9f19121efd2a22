"""The colours of the house."""

INK = "#17110e"
CREAM = "#f7efdd"
GOLD = "#e8b44c"
RED = "#b8352b"
NAVY = "#152a3a"
GREEN = "#28483c"

# What people wear, and are known by. Neighbours in this order differ most.
PEOPLE = {
    "orange": "#e08a2e",
    "teal": "#4aa394",
    "rose": "#cf5470",
    "blue": "#6f8bd0",
    "olive": "#9aa144",
    "violet": "#9c6fc4",
    "yellow": "#ecc94f",
    "red": "#cd4a38",
    "sky": "#77c1e0",
    "green": "#4f9a52",
    "pink": "#eb9fc0",
    "grey": "#8d8a86",
}


def mixed(colour: str, other: str, share: float) -> str:
    """Mix a share of another colour, from 0 to 1, into a colour. Both are written as #rrggbb."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in channels).hex()
