"""The few things that every picture is built with."""

from base64 import b64encode
from html import escape

from cinecore.basics.words import one_line


def element(tag: str, *inside: str, **attributes: object) -> str:
    """Write an element round some others. An underscore in an attribute's name is a hyphen, and None leaves it out."""
    given = "".join(
        f' {name.replace("_", "-")}="{escape(f"{value:.5g}" if isinstance(value, float) else str(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{given}>{''.join(inside)}</{tag}>" if inside else f"<{tag}{given}/>"


def as_text(words: str) -> str:
    """Make anyone's words safe to stand inside an element."""
    return escape(one_line(words))


def picture(width: int, height: int, *parts: str) -> str:
    """Make a whole SVG file of some elements."""
    return element("svg", *parts, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")


def placed(svg: str, x: float, y: float, width: float, height: float, *, fill: bool = False) -> str:
    """Put one picture inside another. It fits the space, or with `fill` covers it and is cropped."""
    fit = "xMidYMid slice" if fill else "xMidYMid meet"
    return f'<svg x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" preserveAspectRatio="{fit}"{svg[4:]}'


def icon(name: str, x: float, y: float, size: float, colour: str) -> str:
    """Draw one of Font Awesome's solid icons, centred on a point, to fit a square of this size."""
    import faicons

    shape = faicons.metadata()[name]["svg"]["solid"]  # type: ignore[no-untyped-call]
    scale = size / max(shape["width"], shape["height"])
    corner = f"{x - shape['width'] * scale / 2:g} {y - shape['height'] * scale / 2:g}"
    return element("path", d=shape["path"], fill=colour, transform=f"translate({corner}) scale({scale:.5f})")


def data_address(data: bytes, media_type: str = "image/svg+xml") -> str:
    """Give an address that holds a picture itself, for a file that must stand alone."""
    return f"data:{media_type};base64,{b64encode(data).decode()}"
