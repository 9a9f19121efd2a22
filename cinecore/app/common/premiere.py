"""The Premiere page: choosing a film and starting it, and working it while the big screen has it."""

from collections.abc import Callable
from functools import partial

from cinecore.app.board import Board
from cinecore.app.board.boom import listen_button
from cinecore.app.board.people import CASTING_IN, CHANGING_FACES
from cinecore.app.board.projector import controls, projector, prompter, screen
from cinecore.app.common.keepsake_panel import keepsake_panel
from cinecore.app.common.take_home import MUSIC, take_home
from cinecore.app.common.trailer_strip import trailer_strip
from cinecore.app.screens import screens
from cinecore.app.server import keys
from cinecore.app.server.screenings import Screening
from cinecore.app.server.tables import big_screen_address, file_name
from cinecore.basics.errors import require
from cinecore.basics.words import counted
from cinecore.core.filming import film_of, opening_of
from cinecore.core.table import Table
from cinecore.media.film.film import Film
from cinecore.media.film.poster import poster_of
from cinecore.script.parts import Part
from cinecore.script.screenplay import CUTS, LENGTHS, CutOptions

LONGEST_SITTING = 15 * 60  # seconds. A longer film is offered as its highlights
WARNED = "warned of the Director's Cut"
_CUTS_HAVE = {"theatrical": "What the table saw.", "directors": "With any secrets told, and any lies exposed."}


def draw(board: Board) -> None:
    """Draw the foyer, or the film that is on."""
    screening = board.screening
    if screening is None:
        _foyer(board)
    elif screening.on_the_big_screen:
        _booth(board, screening)
    else:
        projector(board, screening)


def _foyer(board: Board) -> None:
    with board.box("foyer"):
        poster = board.box("bill")
        with board.box("column"):
            with board.box("panel"):
                board.heading("The Premiere", "grand")
                options = _choose(board)
                _play_buttons(board, options)
            keepsake_panel(board, options)
            take_home(board, options, partial(_film, board, make=film_of))
        with poster:
            whole = _film(board, options._replace(length="full"))
            drawing = board.remembered("poster", whole, poster_of)
            board.art("one-sheet", f"The poster of {whole.script.title}", str, drawing)
    if options.length == "trailer":
        trailer_strip(board, _film(board, options))


def _choose(board: Board) -> CutOptions:
    ended = board.table.save.has_ended
    board.lasting("the game", (ended, board.table.save.last_finished), ["Cut", "Part", WARNED])
    cut = _choose_cut(board)
    lengths = board.box("row")
    with board.box("row"):
        bloopers, banter = board.toggle("Bloopers", ended), board.toggle("Table banter", True)
        table_read = board.toggle(
            "Table read", tip="The film waits at each spoken line, while its player reads it aloud"
        )
        board.toggle(MUSIC, True, tip="A piano, here and in the video")
    with lengths:
        parts = board.remembered("parts", board.table.save.header.stamp, lambda _: board.table.save.parts())
        part = parts[board.select("", list(parts), _usual(board, parts), name="Part")] if len(parts) > 1 else Part()
        whole = CutOptions(cut, "full", part.reel, part.night, bloopers=bloopers, banter=banter)
        is_short = table_read or _film(board, whole).seconds <= LONGEST_SITTING
        return whole._replace(length=board.pills("Length", LENGTHS, "full" if is_short else "highlights"))


def _choose_cut(board: Board) -> str:
    save = board.table.save
    with board.box("row"):
        if not save.has_secrets():
            board.text(f"{CUTS['theatrical']}. The script holds no secret for a Director's Cut to add.", "soft")
            return "theatrical"
        has_more_to_tell = save.has_ended and save.has_secrets(save.last_finished)
        cut = board.pills("Cut", CUTS, "directors" if has_more_to_tell else "theatrical")
        board.text(_CUTS_HAVE[cut], "soft")
        return cut


def _usual(board: Board, parts: dict[str, Part]) -> str | None:
    """Name the last story that was finished. A game that has no Movies goes by its nights."""
    finished = [name for name, part in parts.items() if part.reel == board.table.save.last_finished]
    has_movies = screens(board.table.game).showing(board.view).title
    nights = [name for name, part in parts.items() if part.night and not has_movies]
    return next(iter(finished + nights[-1:]), None)


def _film(board: Board, options: CutOptions, make: Callable[[Table, CutOptions], Film] = opening_of) -> Film:
    source = (board.table.save.edition, options)
    return board.remembered(f"{make.__name__} {options.length}", source, lambda _: make(board.table, options))


def _spoils_the_game(table: Table, film: Film, options: CutOptions) -> bool:
    """Say whether a film has secrets of the game in hand. An earlier game of the same save has none."""
    if options.cut != "directors" or table.save.has_ended:
        return False
    is_all_of_it = options.reel is None and options.night is None
    return is_all_of_it or any(line.reel > table.save.last_finished for line in film.script)


def _play_buttons(board: Board, options: CutOptions) -> None:
    table_read = bool(board.choices.get("Table read"))
    film = _film(board, options, film_of if table_read else opening_of)

    def start(on_the_big_screen: bool, *, warned: bool = False) -> None:
        # The game is looked at now, since it may have come back to life after this button was drawn.
        if (on_the_big_screen or table_read) and not warned and _spoils_the_game(board.table, film, options):
            board.choices[WARNED] = on_the_big_screen
        else:
            board.forget(WARNED)
            board.room.screening = Screening(
                board.table,
                options,
                film,
                on_the_big_screen=on_the_big_screen,
                table_read=table_read,
                has_music=board.choices.get(MUSIC, True),
            )

    with board.box("row"):
        board.button("Play on the big screen", partial(start, True), style="primary large")
        board.button("Play here", partial(start, False), style="large")
        board.button("Casting", partial(_open_the_casting, board, film), tip="Choose its faces and costumes")
        board.text(f"About {counted(max(1, round(film.seconds / 60)), 'minute')}", "soft")
    if table_read:
        _about_the_table_read(board, film)
    if WARNED in board.choices:
        with board.box("question", "Warning", role="alertdialog"):
            board.heading("The game is not over, and the Director's Cut gives its secrets away.")
            with board.box("row"):
                board.button("Show it anyway", partial(start, board.choices[WARNED], warned=True))
                board.button("Cancel", partial(board.forget, WARNED), style="primary", key="escape")


def _open_the_casting(board: Board, film: Film) -> None:
    require(len(film.movies) < 2, "Each Movie has its own casting, so choose one as the part first.")
    board.choices[CHANGING_FACES] = require(film.people, "Nobody is in this film yet.")
    board.choices[CASTING_IN] = "".join(film.movies)


def _about_the_table_read(board: Board, film: Film) -> None:
    unread = {shot.line.id for shot in film.shots if shot.speaker and shot.line and shot.sound_from is None}
    with board.box("boom"):
        if not unread:
            board.text("This film has no dialogue left to read. Try a longer one, or type some lines.", "soft")
            return
        board.text(f"{counted(len(unread), 'line')} to read. With the boom mic on, each is kept as it is read.", "soft")
        listen_button(board, "tiny")


def _booth(board: Board, screening: Screening) -> None:
    save = file_name(board.table)
    with board.box("bar"):
        board.heading(f"Now showing: {screening.film.name}", "clip grow")
        style = "" if keys.connected(keys.Seat(save, None)) else "primary"
        board.own_button("Open the big screen", "big screen", style, address=big_screen_address(board.table))
    with board.box("booth"):
        screen(board, screening, plays=False)
        with board.box("row"):
            controls(board, screening)
        prompter(board, screening)
