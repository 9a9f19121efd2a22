"""The poster of a night."""

from cinecore.basics.words import joined, listed
from cinecore.media.art.billing import HEIGHT, WIDTH
from cinecore.media.art.posters import night_poster
from cinecore.media.film.captions import captions_of
from cinecore.media.film.film import Film
from cinecore.media.film.stills import Still, as_pngs
from cinecore.media.film.titles import cast_of
from cinecore.script.screenplay import billed, byline_of

SHARPNESS = 2  # pixels to one of the drawing's
MOST_NAMED = 12


def poster_of(film: Film) -> str:
    """Draw a film's poster, from its title page and its first set. Neither holds a secret in any cut."""
    script, wardrobe = film.script, film.wardrobe
    title = film.shots[0].frame
    looks = [wardrobe.look(person) for person in cast_of(script)]
    names = [billed(member.player, member.stage_name) or member.role for member in script.cast_members]
    stars = names if len(names) <= MOST_NAMED else [*names[:MOST_NAMED], "many more"]
    return night_poster(
        script.title,
        title.genre,
        wardrobe.setting(title.heading, title.genre),
        [(look, wardrobe.photos.get(look.photo)) for look in looks],
        tagline=joined("", *captions_of(script.logline)[:1]),
        billing=(f"Starring {listed(stars)}" if stars else "", joined(" · ", *byline_of(script))),
    )


def poster_png(film: Film) -> bytes:
    """Make a film's poster as a PNG."""
    [png] = as_pngs([Still(poster_of(film), SHARPNESS * WIDTH, SHARPNESS * HEIGHT)])
    return png
