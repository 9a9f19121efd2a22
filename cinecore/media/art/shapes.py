"""The scissors: plain shapes, and ways to move and repeat them. Colour comes last, after the geometry."""

from cinecore.media.art.svg import element

WIDTH, HEIGHT = 1600, 900


def box(x: float, y: float, width: float, height: float, colour: str, corner: float | None = None) -> str:
    """Cut a rectangle, from its top left."""
    return element("rect", x=x, y=y, width=width, height=height, rx=corner, fill=colour)


def band(top: float, height: float, colour: str) -> str:
    """Cut a strip as wide as the set."""
    return box(0, top, WIDTH, height, colour)


def ground(top: float, colour: str) -> str:
    """Cover everything below a level."""
    return band(top, HEIGHT - top, colour)


def disc(x: float, y: float, radius: float, colour: str) -> str:
    """Cut a circle."""
    return element("circle", cx=x, cy=y, r=radius, fill=colour)


def ring(x: float, y: float, radius: float, colour: str, width: float, dash: str | None = None) -> str:
    """Draw the rim of a circle. A dash makes teeth or ticks of it."""
    return element(
        "circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dash
    )


def oval(x: float, y: float, across: float, down: float, colour: str) -> str:
    """Cut an ellipse, by its two radii."""
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=colour)


def arch(x: float, y: float, width: float, height: float, colour: str) -> str:
    """Cut a rectangle with a round top."""
    radius = width / 2
    return shape(f"M{x:g} {y + height:g}V{y + radius:g}a{radius:g} {radius:g} 0 0 1 {width:g} 0V{y + height:g}", colour)


def shape(path: str, colour: str) -> str:
    """Cut along a path."""
    return element("path", d=path, fill=colour)


def line(path: str, colour: str, width: float) -> str:
    """Draw along a path, with round ends."""
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, **ends)


def dashes(path: str, colour: str, width: float, dash: str) -> str:
    """Lay blocks along a path, such as planks, books or windows. It takes far fewer bytes than a box for each."""
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dash)


def dots(path: str, colour: str, size: float, step: float) -> str:
    """Lay round dots along a path, such as bulbs or rivets."""
    beads = {"stroke_dasharray": f".1 {step:g}", "stroke_linecap": "round"}
    return element("path", d=path, fill="none", stroke=colour, stroke_width=size, **beads)


def rows(x: float, y: float, length: float, count: int, step: float) -> str:
    """Give the path of some level lines, one under another."""
    return "".join(f"M{x:g} {y + row * step:g}h{length:g}" for row in range(count))


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Stand something that was drawn about the origin at a point."""
    moves = f"translate({x:g} {y:g})" + f" scale({scale:g})" * (scale != 1) + f" rotate({turn:g})" * (turn != 0)
    return element("g", *parts, transform=moves)


def flipped(*parts: str) -> str:
    """Turn something that was drawn about the origin to face the other way."""
    return element("g", *parts, transform="scale(-1 1)")


def both_sides(*parts: str) -> str:
    """Draw something, and its mirror image on the other side of the set."""
    return "".join(parts) + at(WIDTH, 0, flipped(*parts))


def faint(opacity: float, *parts: str) -> str:
    """Let what is behind show through."""
    return element("g", *parts, opacity=opacity)
