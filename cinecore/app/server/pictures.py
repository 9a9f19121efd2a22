"""The routes that serve our own art and sounds.

A page names a picture by an address, which the browser fetches once. The address is a keyed hash of how the picture is
drawn. Nobody can work out the address of a card that they were not shown, or ask whether anyone else was. The key is
new with each run, so no browser keeps an older release's art.
"""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from hashlib import blake2s
from typing import TypeVarTuple

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from cinecore.app.server.media import address_of_figure, sound_response
from cinecore.core.table import Table
from cinecore.media.art.figures import figure, figure_with_photo
from cinecore.media.art.lettering import FONT_FILE
from cinecore.media.sound.effects import EFFECTS, as_wav, wav_of
from cinecore.media.sound.score import Cue, samples_of_cue, the_score
from cinecore.media.sound.sounds import Playable
from cinecore.script.looks.appearance import Look
from cinecore.script.picture import Mood

Arguments = TypeVarTuple("Arguments")

MOST_KEPT = 20_000
FONT = "art/display.ttf"
_HEADERS = {
    "cache-control": "private, max-age=31536000, immutable",
    "x-content-type-options": "nosniff",
}
_KEY = secrets.token_bytes(16)
_named: OrderedDict[str, Callable[[], str]] = OrderedDict()  # the one that was named last comes last


def address(draw: Callable[[*Arguments], str], *arguments: *Arguments) -> str:
    """Give where a page finds the picture that an art function draws. It is drawn only when it is fetched."""
    name = _name(draw, arguments)
    _named[name] = partial(draw, *arguments)
    _named.move_to_end(name)
    if len(_named) > MOST_KEPT:
        _named.popitem(last=False)
    return f"art/{name}.svg"


def face_address(look: Look, mood: Mood = "") -> str:
    """Give where a face is. A photo's address needs the viewer's token, or the save's name, added to it."""
    return address_of_figure(look) if look.photo else address(figure, look, mood)


def portrait(table: Table, look: Look) -> str:
    """Draw a face, or its photo, as a picture that stands alone."""
    photo = table.save.media_for(look.photo, None) if look.photo else None
    return figure_with_photo(look, photo.data if photo else None)


@lru_cache(maxsize=4096)
def _name(draw: Callable[..., str], arguments: Hashable) -> str:
    recipe = f"{draw.__module__}.{draw.__name__}{arguments!r}"
    return blake2s(recipe.encode(errors="backslashreplace"), key=_KEY, digest_size=10).hexdigest()


def serve_picture(request: Request) -> Response:
    """Draw a picture that a page has named."""
    if draw := _named.get(request.path_params["name"]):
        return Response(draw(), headers=_HEADERS, media_type="image/svg+xml")
    return PlainTextResponse("There is no such picture.", 404)


def serve_font(request: Request) -> Response:
    """Send the display face."""
    return FileResponse(FONT_FILE, media_type="font/ttf", headers={"cache-control": "max-age=86400"})


def serve_effect(request: Request) -> Response:
    """Send a sound effect."""
    if (effect := request.path_params["effect"]) in EFFECTS:
        return Response(as_wav(effect), media_type="audio/wav", headers={"cache-control": "max-age=86400"})
    return PlainTextResponse("There is no such sound.", 404)


def address_of_cue(cue: Cue) -> str:
    """Give where a page finds a piece of the score."""
    return f"art/score/{cue.genre}/{cue.mood}.wav"


def serve_cue(request: Request) -> Response:
    """Send a piece of the score."""
    cue, score = Cue(request.path_params["mood"], request.path_params["genre"]), the_score()
    if cue.mood in score.pieces and cue.genre in score.genres:
        return sound_response(request, Playable("wav", wav_of(samples_of_cue(cue))))
    return PlainTextResponse("There is no such sound.", 404)


ROUTES = [
    Route("/{base_url:path}art/score/{genre}/{mood}.wav", serve_cue),
    Route("/{base_url:path}" + FONT, serve_font),
    Route("/{base_url:path}art/{name}.svg", serve_picture),
    Route("/{base_url:path}art/{effect}.wav", serve_effect),
]
