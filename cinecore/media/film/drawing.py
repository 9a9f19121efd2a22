"""Drawing a frame, with the big screen's own art. It is 1280 by 720, with a black bar below for the caption."""

from cinecore.media.art.backdrops import backdrop
from cinecore.media.art.billing import fitted
from cinecore.media.art.figures import standing
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import CREAM, GOLD, INK
from cinecore.media.art.shapes import box, faint
from cinecore.media.art.svg import data_address, element, picture, placed
from cinecore.media.film.film import Wardrobe
from cinecore.media.film.frames import Frame
from cinecore.media.film.overlay import overlay, rows_of, side_by_side
from cinecore.media.film.titles import ROWS_ON_SCREEN
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.kept import key_of_place
from cinecore.script.picture import MOST_IN_A_GROUP, Figure, Words

WIDTH, HEIGHT = 1280, 720
TOP, TALL = 36, 568  # of the picture between the bars
ROW = HEIGHT // ROWS_ON_SCREEN  # of rolling credits
_MIDDLE = WIDTH / 2
_ZOOMS = {"close": 1.4, "two": 1.15}


def draw(frame: Frame, wardrobe: Wardrobe) -> str:
    """Draw a frame. Rolling credits are taller than the screen, which moves down them."""
    if frame.framing == "roll":
        return _roll(frame)
    wardrobe = wardrobe.of_reel(frame.reel)
    scene = _set(frame, wardrobe) + _FRAMINGS[frame.framing](frame, wardrobe)
    tag = lettering(frame.tag, 28, 27, 26, GOLD, anchor="start", room=WIDTH - 56) if frame.tag else ""
    window = element("svg", scene, y=TOP, width=WIDTH, height=TALL)
    return picture(WIDTH, HEIGHT, box(0, 0, WIDTH, HEIGHT, "#000"), window, tag)


def height_of(frame: Frame) -> int:
    """Give the height of a frame's picture."""
    return ROW * len(frame.picture.rows) + HEIGHT * 3 // 2 if frame.framing == "roll" else HEIGHT


def _set(frame: Frame, wardrobe: Wardrobe) -> str:
    """The nearer the camera, the less of the set it sees. A reverse shot sees the other end."""
    zoom = _ZOOMS.get(frame.framing, 1)
    width, height = WIDTH * zoom, HEIGHT * zoom
    share = 0.5 if frame.framing != "close" else float(frame.flipped)
    place = ((WIDTH - width) * share, (TALL - height) * 0.3, width, height)
    if jpeg := wardrobe.photos.get(wardrobe.looks.picture(key_of_place(frame.heading))):
        scenery = _photo(jpeg, *place, fit="slice")
    else:
        scenery = placed(backdrop(wardrobe.setting(frame.heading, frame.genre)), *place, fill=True)
    if frame.secret:
        return scenery + _wash("#4a0507", 0.8)
    if frame.picture.grave:
        return scenery + _wash("#12080a", 0.82)
    has_overlay = rows_of(frame) or frame.photo
    return scenery + (_wash(INK, 0.58) if has_overlay and frame.framing != "wide" else "")


def _wash(colour: str, opacity: float) -> str:
    return faint(opacity, box(0, 0, WIDTH, TALL, colour))


def _photo(jpeg: bytes, x: float, y: float, width: float, height: float, fit: str) -> str:
    address = data_address(jpeg, "image/jpeg")
    return element("image", href=address, x=x, y=y, width=width, height=height, preserveAspectRatio=f"xMidYMid {fit}")


def _figure(frame: Frame, wardrobe: Wardrobe, figure: Figure, x: float, base: float, size: float) -> str:
    """Everyone faces the middle."""
    look = wardrobe.look(figure.person)
    changes = figure.before or figure.mood == "talking"  # a speaker's mouth is shut in the veiled frame
    mood = figure.before if frame.veiled and changes else figure.mood
    return standing(look, x, base, size, mood, jpeg=wardrobe.photos.get(look.photo), facing_left=x > _MIDDLE)


def _wide(frame: Frame, wardrobe: Wardrobe) -> str:
    places = _places(len(frame.picture.figures), 230)
    people = "".join(
        _figure(frame, wardrobe, one, x, TALL, 290) for one, x in zip(frame.picture.figures, places, strict=True)
    )
    if not frame.words:
        return people
    place, time = [*frame.words, ""][:2]
    band = faint(0.72, box(0, TALL - 176, WIDTH, 176, INK))
    band += lettering(place, 64, TALL - (76 if time else 52), 104, CREAM, anchor="start", room=WIDTH - 128)
    return band + lettering(time, 66, TALL - 26, 42, GOLD, anchor="start", room=WIDTH - 128)


def _close(frame: Frame, wardrobe: Wardrobe) -> str:
    def across(x: float) -> float:
        return WIDTH - x if frame.flipped else x

    subject, *listeners = frame.picture.figures
    if rows_of(frame):
        beside = overlay(frame, wardrobe.props, across(880), 660, TALL)
        return _figure(frame, wardrobe, subject, across(280), TALL + 4, 520) + beside
    nearer = "".join(_figure(frame, wardrobe, one, across(1090), TALL + 130, 640) for one in listeners)
    return _figure(frame, wardrobe, subject, across(440), TALL + 4, 545) + nearer


def _two(frame: Frame, wardrobe: Wardrobe) -> str:
    x, size = (180, 440) if rows_of(frame) else (370, 490)
    places = zip(frame.picture.figures, (WIDTH - x, x) if frame.flipped else (x, WIDTH - x), strict=True)
    people = "".join(_figure(frame, wardrobe, one, at, TALL + 4, size) for one, at in places)
    return people + overlay(frame, wardrobe.props, _MIDDLE, 540, TALL)


def _group(frame: Frame, wardrobe: Wardrobe) -> str:
    figures = frame.picture.figures[:MOST_IN_A_GROUP]
    if not figures:
        return _title(frame, wardrobe)
    room = min(300, (WIDTH - 40) / len(figures))
    below = 64 + 34 * any(one.plaque for one in figures) + 150 * any(one.props for one in figures)
    base, size = TALL - below, min(1.3 * room, TALL - below - 120)
    places = list(zip(figures, _places(len(figures), room), strict=True))
    parts = [_figure(frame, wardrobe, one, x, base, size) for one, x in places]
    parts.append(box(0, base, WIDTH, below, "#120e0c"))
    for figure, x in places:
        parts += [
            box(x - room / 2 + 6, base, room - 12, 5, PEOPLE[wardrobe.look(figure.person).colour]),
            fitted(figure.person.cue, base + 11, 46, 40, CREAM, room - 14, x),
            fitted(figure.plaque.text if figure.plaque else "", base + 60, 34, 32, GOLD, room - 14, x),
            side_by_side(figure.props, wardrobe.props, x, base + 62, min(220, room - 14), 140, veiled=frame.veiled),
        ]
    return "".join(parts) + overlay(frame, wardrobe.props, _MIDDLE, 1100, base - size + 20)


def _title(frame: Frame, wardrobe: Wardrobe) -> str:
    return overlay(frame, wardrobe.props, _MIDDLE, 1100, TALL)


def _insert(frame: Frame, wardrobe: Wardrobe) -> str:
    jpeg = wardrobe.photos.get(frame.photo)
    return _photo(jpeg, 40, 16, WIDTH - 80, TALL - 32, fit="meet") if jpeg else ""


def _roll(frame: Frame) -> str:
    height = height_of(frame)
    rows = [
        lettering(row.text, _MIDDLE, HEIGHT * 3 // 4 + ROW * (place + 0.7), 54, CREAM, room=WIDTH - 160)
        for place, row in enumerate(frame.picture.things)
        if isinstance(row, Words)
    ]
    return picture(WIDTH, height, box(0, 0, WIDTH, height, "#000"), *rows)


def _places(count: int, room: float) -> list[float]:
    room = min(room, WIDTH / max(count, 1))
    return [_MIDDLE + room * (place - (count - 1) / 2) for place in range(count)]


_FRAMINGS = {"wide": _wide, "close": _close, "two": _two, "group": _group, "title": _title, "insert": _insert}
