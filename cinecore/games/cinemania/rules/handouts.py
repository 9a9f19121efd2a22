"""A Movie's pictures, and showing a handout to the table or to some of it."""

from collections.abc import Mapping

from cinecore.basics.errors import require
from cinecore.basics.words import joined
from cinecore.core.game import Move
from cinecore.core.take import NewMedia, Take
from cinecore.games.cinemania.events.story import HandoutShown
from cinecore.games.cinemania.movies.movie import Handout, Movie, media_of
from cinecore.games.cinemania.rules.progress import Shown
from cinecore.games.cinemania.rules.state import State
from cinecore.script.lines import Attachment


def keep_media(state: State, take: Take, movie: Movie) -> None:
    """Give the save a Movie's pictures and music. What is missing is passed over."""
    media = media_of(movie)
    if movie.picture in media:
        take.keep(NewMedia("poster", movie.title, media[movie.picture]))
    for part in (*movie.roles, *movie.feature_roles):
        if part.picture in media:
            take.keep(NewMedia("role", part.name, media[part.picture]))
    state.pictures = {}
    for scene in movie.scenes:
        if scene.picture in media:
            take.keep(NewMedia("place", scene.heading, media[scene.picture]))
        if scene.music in media:
            take.keep(NewMedia("music", scene.music, media[scene.music]))
        for name in (handout.picture for handout in scene.handouts if handout.picture in media):
            state.pictures[name] = take.keep(NewMedia("handout", name, media[name]))


def as_shown(handout: Handout, pictures: Mapping[str, str]) -> Handout:
    """Give a handout as the table gets it: with its picture's hash, since a file's name could give something away."""
    title = handout.title or ("A picture" if handout.picture else "A handout")
    picture = pictures.get(handout.picture, "")
    stand_in = "" if picture else "Its picture is missing."
    return Handout(title=title, text=handout.text or stand_in, picture=picture)


def clear_the_screen(state: State) -> None:
    """Take any handout off the big screen."""
    for shown in state.shown:
        shown.on_screen = False


class ShowHandout(Move[State]):
    """Show one of the Scene's handouts: on the big screen and every phone, or only to the players named."""

    any_order = True

    handout: Handout
    to: tuple[str, ...] = ()

    def check(self, state: State) -> None:
        require(self.handout in state.require_scene().handouts, "This Scene has no such handout.")
        for name in self.to:
            state.player(name)
        if shown := self._earlier(state):
            require(self.to or not shown.on_screen, "That is on the big screen already.")
            require(not self.to or (shown.to and set(self.to) - set(shown.to)), "They have that already.")

    def apply(self, state: State, take: Take) -> None:
        """Hand it out, and put it in the script if the whole table sees it. Otherwise it waits for the wrap."""
        shown = self._earlier(state)
        if shown is None:
            shown = Shown(handout=as_shown(self.handout, state.pictures))
            state.shown.append(shown)
        elif not shown.to and not self.to:  # the script has it already
            clear_the_screen(state)
            shown.on_screen = True
            return
        handout = shown.handout
        pictures = (Attachment(handout.picture, "image/jpeg"),) if handout.picture else ()
        insert = joined("\n", f"INSERT - {handout.title.upper()}", self.handout.text)
        for name in (name for name in dict.fromkeys(self.to) if name not in shown.to):
            shown.to.append(name)
            event = take.about(HandoutShown(prepared=True), whom=name)
            take.write("log", insert, event, secret=True, to=state.seat_of(name), attachments=pictures)
        if not self.to:
            clear_the_screen(state)
            shown.to, shown.on_screen = [], True
            take.write("action", insert, HandoutShown(prepared=True), attachments=pictures)

    def named_in(self, state: State) -> str:
        return "A handout is passed" if self.to else "A handout is shown"

    def _earlier(self, state: State) -> Shown | None:
        handout = as_shown(self.handout, state.pictures)
        return next((shown for shown in state.shown if shown.handout == handout), None)


class TakeDown(Move[State]):
    """Take the handout off the big screen. The phones keep it."""

    label = "The handout is taken down"
    any_order = True

    def check(self, state: State) -> None:
        require(any(shown.on_screen for shown in state.shown), "No handout is on the big screen.")

    def apply(self, state: State, take: Take) -> None:
        clear_the_screen(state)
