"""One running game, as a program sees it."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self

from pydantic import TypeAdapter, ValidationError

from cinecore.basics.chance import new_seed
from cinecore.basics.errors import CinecoreError, Refused, require
from cinecore.basics.words import MAX_NAME, listed, named, one_line
from cinecore.core.catalogue import find_game
from cinecore.core.editing import Editor
from cinecore.core.game import Game, Move, S, V
from cinecore.core.moves import Jot, Mark, Note, Say
from cinecore.core.save import Save
from cinecore.core.state import DIRECTOR, MAX_PLAYERS, Viewer
from cinecore.files import build
from cinecore.files.paths import journal_of
from cinecore.script.export import Script
from cinecore.script.figures import Record
from cinecore.script.lines import Line
from cinecore.script.screenplay import CutOptions
from cinecore.storage.journal.file import SaveFile
from cinecore.storage.journal.moves import players_by_seat
from cinecore.storage.working_copy import WorkingCopy

if TYPE_CHECKING:
    import pandas

MOST_BOT_MOVES = 10_000


class Table(Generic[V]):
    """A game in play, and its save. Get one from `cinecore.new` or `cinecore.open`. `V` is the game's View."""

    def __init__(self, file: SaveFile) -> None:
        self.save = Save(file)  # for Cinecore's own use. None of it is promised

    @property
    def game(self) -> str:
        """The name of the game, as `cinecore.new` takes it."""
        return self.save.game.name

    @property
    def id(self) -> str:
        """A word that tells this save from every other, whatever it is called."""
        return self.save.id

    @property
    def path(self) -> Path | None:
        """The save's file, or None for a table in memory."""
        return self.save.file.path

    @property
    def name(self) -> str:
        """What the lobby calls the save."""
        return self.save.header.name

    @property
    def revision(self) -> int:
        """A number that rises with every change, an undo too."""
        return self.save.header.revision

    @property
    def players(self) -> list[str]:
        """The players' names, in seating order."""
        return [player.name for player in self.save.state.players]

    @property
    def seats(self) -> dict[str, str]:
        """Each player's name, with a word for their seat that stays the same when they are renamed."""
        return self.save.seats

    def view(self, viewer: Viewer = None) -> V:
        """Give the game's View for a player, for `cinecore.DIRECTOR`, or for the whole table."""
        state = self.save.state
        if viewer is not None and viewer is not DIRECTOR:
            named(state.players, str(viewer))
        # A copy, so that nothing done to a View can reach the State.
        view: V = WorkingCopy(self.save.game.view(state, viewer)).copy
        return view

    def why_not(self, move: Move, *, seat: str | None = None) -> str | None:
        """Give the sentence with which `play` would refuse a move, or None if it would not."""
        try:
            self.save.require_allowed(move, seat)
            move.check(self.save.state)
        except Refused as refused:
            return str(refused)
        return None

    def play(self, move: Move, *, seen: int | None = None, seat: str | None = None) -> None:
        """Make a move and save it, or raise Refused and change nothing.

        `seen` is the revision on the sender's screen, and `seat` the player whose phone sent it.
        """
        self.save.play(move, seen, seat)

    def play_bots(self) -> None:
        """Have the bots move, until the game ends or waits only for people."""
        for _ in range(MOST_BOT_MOVES):
            if not self.save.play_a_bot():
                return
        raise CinecoreError(f"The bots have made {MOST_BOT_MOVES:,} moves, and with these settings may never finish.")

    def say(self, speaker: str, text: str, aside: str = "") -> int:
        """Write a line of dialogue, or of action if the speaker is empty, and give the line's id."""
        [line] = self.save.play(Say(by=speaker, text=text, aside=aside))
        return line

    def jot(self, text: str, answer: str | None = None, *, last_word: bool = False) -> None:
        """Write a line or a note as typed at the table. An unclear speaker raises a Question; `answer` settles it.

        A `last_word` goes where the latest fight or story ended.
        """
        with self.save.lock:
            guests, heading = tuple(self.save.lines.speakers()), self.save.lines.latest_heading()
            answers = (answer,) if answer else ()
            self.play(Jot(text=text, guests=guests, heading=heading, last_word=last_word, answers=answers))

    def note(self, text: str) -> int:
        """Keep a note that is the Director's alone, and give its id. It is in no cut, export or log."""
        [line] = self.save.play(Note(text=text))
        return line

    def record(self, speaker: str, sound: str | PathLike[str] | bytes) -> int:
        """Keep a sound file, or its bytes, as someone's spoken line, and give the line's id. Its words come later."""
        from cinecore.core.boom import Boom
        from cinecore.media.sound.sounds import read_sound

        try:
            data = sound if isinstance(sound, bytes) else Path(sound).read_bytes()
        except OSError as error:
            raise CinecoreError(f"Cannot read {error.filename}: {error.strerror}.") from error
        return Boom(self.save).keep_whole(speaker, read_sound(data))

    def mark(self) -> None:
        """Mark this moment in the script, to be written up later."""
        self.play(Mark())

    def undo(self, *, seen: int | None = None) -> str:
        """Take back the last move that a person made, and say what it was. Typed lines stay."""
        return self.save.step(seen, backwards=True)

    def redo(self, *, seen: int | None = None) -> str:
        """Make the move that was last undone again, and say what it was."""
        return self.save.step(seen, backwards=False)

    @property
    def next_undo(self) -> str | None:
        """The name of the move that `undo` would take back, if there is one."""
        with self.save.lock:
            return self.save.moves.next_label(backwards=True)

    @property
    def next_redo(self) -> str | None:
        """The name of the move that `redo` would make, if there is one."""
        with self.save.lock:
            return self.save.moves.next_label(backwards=False)

    def script(
        self,
        cut: str = "theatrical",
        *,
        length: str = "full",
        reel: int | None = None,
        night: int | None = None,
        totals: bool = False,
        bloopers: bool = False,
        banter: bool = True,
    ) -> Script:
        """Give the screenplay so far: all of it, or one reel (a Movie, a game) or one night.

        Its `length` is "full", "highlights" or "trailer". Without `banter` it has none of the players' own talk.
        """
        return self.save.script(CutOptions(cut, length, reel, night, totals, bloopers, banter))

    def events(self, cut: str = "theatrical") -> "pandas.DataFrame":
        """Give what has happened as a DataFrame, with a row for each event. The "directors" cut has the secret ones."""
        from cinecore.script.event_table import event_table

        everyone = Record((), self.seats, self.save.state.former_names())
        return event_table(self.script(cut).log, everyone.name_now)

    def latest_lines(self, viewer: Viewer = None, count: int = 30) -> list[Line]:
        """Give the end of the script as a viewer may read it. This is quick however long the script is."""
        with self.save.lock:
            secrets = viewer is DIRECTOR and not self.save.state.is_sealed
            return self.save.lines.latest(count, self.save.seat_of(viewer), secrets=secrets)

    def history(self, number: str) -> list[dict[str, int]]:
        """Give one of the players' public numbers, such as "white" or "coins", at the start and after each move."""
        require(number in self.save.game.scores, f"This game's numbers are {listed(self.save.game.scores)}.")
        history = []
        with self.save.lock:
            names = {seat: name for name, seat in self.seats.items()}
            try:
                for state in self.save.moves.rewind():
                    then = players_by_seat(state)
                    history.append({names.get(seat, one["name"]): int(one[number]) for seat, one in then.items()})
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise self.save.file.damaged() from error
        return history[::-1]

    @property
    def editor(self) -> Editor:
        """The Editor of this table's script."""
        return Editor(self.save)

    def rename(self, name: str) -> None:
        """Change the save's name in the lobby. Its file stays where it is."""
        with self.save.change():
            self.save.file.rename(_save_name(name))

    def to_bytes(self) -> bytes:
        """Give a whole copy of the save. Play goes on while it is made."""
        return self.save.to_bytes()

    def close(self) -> None:
        """Let go of the file. Every move is in it already."""
        with self.save.lock:
            self.save.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Table of {self.game} at {self.path or 'no file'}>"

    def __str__(self) -> str:
        return f"{self._caption}\n\n{self.view()}"

    def _repr_html_(self) -> str:
        from cinecore.media.art.inline import faces_html

        def photo(content_hash: str) -> bytes | None:
            found = self.save.media_for(content_hash, None)
            return found.data if found else None

        looks = self.save.looks()
        faces = faces_html({name: looks.of(seat) for name, seat in self.seats.items()}, photo)
        return self.view().as_html(faces, self._caption)

    @property
    def _caption(self) -> str:
        title = self.save.game.title
        return self.name if title in self.name else f"{self.name} ({title})"


def new(
    game: str,
    players: Sequence[str] = (),
    *,
    path: str | PathLike[str] | None = None,
    seed: int | None = None,
    name: str | None = None,
    **settings: Any,
) -> Table:
    """Start a game. Without `path` it lives in memory; an existing file is never overwritten."""
    rules = find_game(game)
    state, opening = set_up(rules, players, settings)
    seed = new_seed() if seed is None else _read_as(int, seed, "The seed must be a whole number.")
    table = Table(SaveFile.create(game, _save_name(name or rules.title), seed, state.model_dump(mode="json")))
    for move in opening:
        table.play(move)
    table.save.moves.end_opening()
    return table if path is None else save_as(table, Path(path))


def open(path: str | PathLike[str]) -> Table:
    """Open a save. One from an earlier release is upgraded by the first change made to it, and not by reading it."""
    file = SaveFile.open(Path(path))
    try:
        return Table(file)
    except CinecoreError:
        file.close()
        raise


def set_up(game: Game[S, Any], players: Sequence[str], settings: dict[str, Any]) -> tuple[S, Sequence[Move[S]]]:
    """Give a game's empty State, and the moves that seat its players."""
    names = _read_as(list[str], players, "The players must be a list of names.")
    require(len(names) <= MAX_PLAYERS, f"A table seats at most {MAX_PLAYERS}.")
    options = {key: value for key, value in settings.items() if key in game.options}
    chosen = build(game.settings, {key: value for key, value in settings.items() if key not in options})
    return game.state(players=[], settings=chosen), game.opening(names, **options)


def save_as(table: Table, path: Path) -> Table:
    """Move a table into a new file."""
    with table:
        if journal_of(path).exists():
            raise CinecoreError(f"{journal_of(path)} is left from a crash, and would damage a new save of that name.")
        table.save.copy_to(path, replace=False)
    return open(path)


def _save_name(name: str) -> str:
    name = one_line(name)
    require(name, "A save needs a name.")
    require(len(name) <= MAX_NAME, f"A name can be {MAX_NAME} characters long at most.")
    return name


def _read_as(kind: Any, value: object, otherwise: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        raise Refused(otherwise) from error
