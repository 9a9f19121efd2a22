"""The routes that serve a film: its stills and sounds while it is shown, and its poster and video to take home."""

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from cinecore.app.server.media import find, missing, sound_response
from cinecore.app.server.rooms import Offer, room_of
from cinecore.app.server.screenings import Screening
from cinecore.core.boom import Boom
from cinecore.core.filming import opening_of
from cinecore.core.state import DIRECTOR, Viewer
from cinecore.core.table import Table
from cinecore.files.paths import slug
from cinecore.media.film.drawing import draw
from cinecore.media.film.film import Film
from cinecore.media.film.poster import poster_png
from cinecore.media.film.shots import Shot
from cinecore.media.sound.sounds import Playable
from cinecore.script.parts import Part
from cinecore.script.screenplay import CutOptions

VIDEO = "stored/film/video"
_HEADERS = {"cache-control": "private, max-age=3600", "x-content-type-options": "nosniff"}


def address_of_still(screening: Screening, place: int, still: int) -> str:
    """Give where a board finds one of a shot's stills."""
    return f"stored/film/{screening.name}/{place}/{still}"


def address_of_recording(screening: Screening) -> str:
    """Give where a board finds the recording of the line that is on the screen. It is the same for all of its shots."""
    first = screening.place
    while screening.film.shots[first].sound_from:
        first -= 1
    return f"stored/film/{screening.name}/{first}/sound"


def address_of_poster(part: Part) -> str:
    """Give where the Director downloads the poster of a part of a save."""
    return f"stored/film/poster/{part.reel or 0}/{part.night or 0}"


def address_of_offer(offer: Offer, extension: str) -> str:
    """Give where a phone finds the keepsake ("png") or the script ("pdf") that it has been offered."""
    return f"stored/offer/{offer.name}/{extension}"


def serve_offer(request: Request) -> Response:
    """Send anyone at the table what the Director has offered."""
    offer, extension = find(request, lambda table, viewer: room_of(table).on_offer(table)), request.path_params["kind"]
    if offer is None or offer.name != request.path_params["name"] or extension not in ("png", "pdf"):
        return missing()
    file, media_type = (offer.keepsake, "image/png") if extension == "png" else (offer.script, "application/pdf")
    disposition = f"attachment; filename*=utf-8''{quote(offer.file_stem)}.{extension}"
    return Response(file, 200, {"content-disposition": disposition, "cache-control": "no-store"}, media_type)


def serve_still(request: Request) -> Response:
    """Draw a still of the film that is being shown."""

    def drawn(table: Table, viewer: Viewer) -> str | None:
        film, shot = _shown(request, table, viewer)
        stills = shot.stills[request.path_params["still"] :] if shot else ()
        return draw(stills[0], film.wardrobe) if film and stills else None

    svg = find(request, drawn)
    return Response(svg, 200, _HEADERS, "image/svg+xml") if svg else missing()


def serve_recording(request: Request) -> Response:
    """Send the recording of a shot of the film that is being shown."""

    def recording(table: Table, viewer: Viewer) -> Playable | None:
        _, shot = _shown(request, table, viewer)
        return (
            Boom(table.save).sound_of(shot.line.id, DIRECTOR)
            if shot and shot.line and shot.sound_from is not None
            else None
        )

    return sound_response(request, find(request, recording))


def _shown(request: Request, table: Table, viewer: Viewer) -> tuple[Film, Shot] | tuple[None, None]:
    """A film is for the Director, and for the big screen once it has been sent there. No phone gets it."""
    screening, place = room_of(table).on_show(table), request.path_params["place"]
    if screening is None or screening.name != request.path_params["screening"] or place >= len(screening.film.shots):
        return None, None
    if viewer is DIRECTOR or (viewer is None and screening.on_the_big_screen):
        return screening.film, screening.film.shots[place]
    return None, None


def serve_poster(request: Request) -> Response:
    """Send the Director a poster."""

    def film(table: Table, viewer: Viewer) -> Film | None:
        reel, night = request.path_params["reel"] or None, request.path_params["night"] or None
        return opening_of(table, CutOptions(reel=reel, night=night)) if viewer is DIRECTOR else None

    if found := find(request, film):
        disposition = f"attachment; filename*=utf-8''{quote(slug(found.script.title))}-poster.png"
        return Response(poster_png(found), 200, {"content-disposition": disposition}, "image/png")
    return missing()


def serve_video(request: Request) -> Response:
    """Send the Director the video that has been made."""
    video = find(request, lambda table, viewer: room_of(table).video if viewer is DIRECTOR else None)
    if video and video.is_ready:
        return FileResponse(video.path, headers={"cache-control": "no-store"}, filename=video.file_name)
    return missing()


ROUTES = [
    Route("/{base_url:path}stored/offer/{name}/{kind}", serve_offer),
    Route("/{base_url:path}" + VIDEO, serve_video),
    Route("/{base_url:path}stored/film/poster/{reel:int}/{night:int}", serve_poster),
    Route("/{base_url:path}stored/film/{screening}/{place:int}/sound", serve_recording),
    Route("/{base_url:path}stored/film/{screening}/{place:int}/{still:int}", serve_still),
]
