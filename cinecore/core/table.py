"""One running game: the live copy of a save, shared by every tab and thread."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self

from pydantic import TypeAdapter, ValidationError

from cinecore.basics.chance import new_seed
from cinecore.basics.errors import MOVED_ON, CannotWrite, CinecoreError, Refused, require
from cinecore.basics.words import MAX_NAME, listed, named, one_line
from cinecore.core.catalogue import belongs_elsewhere, find_game
from cinecore.core.editing import Editor
from cinecore.core.game import DIRECTOR, MAX_PLAYERS, Game, Move, S, State, Take, V, Viewer
from cinecore.core.moves import Jot, Mark, Note, Say
from cinecore.core.take import Picture
from cinecore.files import build
from cinecore.files.html_tables import players_html
from cinecore.files.paths import drafting, journal_of
from cinecore.script.cuts import cut_script
from cinecore.script.events import Person
from cinecore.script.export import Script
from cinecore.script.lines import Line
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.file import SaveFile
from cinecore.storage.journal.lines import LineStore
from cinecore.storage.journal.media import Media, MediaStore
from cinecore.storage.journal.moves import MoveStore, players_by_seat
from cinecore.storage.narration import own_wordings
from cinecore.storage.working_copy import WorkingCopy

if TYPE_CHECKING:
    from cinecore.core.boom import Boom


class _Snapshot(NamedTuple):
    """The State as it was last read or written."""

    stamp: str
    data: dict[str, Any]
    state: State


class Table(Generic[V]):
    """A game in play, and its save. Get one from `cinecore.new` or `cinecore.open`. `V` is the game's View."""

    def __init__(self, file: SaveFile) -> None:
        header = file.header()
        self._file = file
        self._moves = MoveStore(file)
        self._lines = LineStore(file)
        self._media = MediaStore(file)
        self._lock = RLock()
        self._game: Game[Any, V] = find_game(header.game)
        self._id = header.id
        self._seed = int(header.seed)
        self._known: _Snapshot | None = None
        self._current()

    @property
    def game(self) -> str:
        """The name of the game, as `cinecore.new` takes it."""
        return self._game.name

    @property
    def id(self) -> str:
        """A word that tells this save from every other, whatever it is called."""
        return self._id

    @property
    def path(self) -> Path | None:
        """The save's file, or None for a table in memory."""
        return self._file.path

    @property
    def name(self) -> str:
        """What the lobby calls the save."""
        with self._lock:
            return self._file.header().name

    @property
    def revision(self) -> int:
        """A number that rises with every change, an undo too."""
        with self._lock:
            return self._file.header().revision

    @property
    def players(self) -> list[str]:
        """The players' names, in seating order."""
        return [player.name for player in self._state().players]

    @property
    def seats(self) -> dict[str, str]:
        """Each player's name, with a word for their seat that stays the same when they are renamed."""
        state = self._state()
        return {player.name: state.seat_of(player.name) for player in state.players}

    def view(self, viewer: Viewer = None) -> V:
        """Give the game's View for a player, for `cinecore.DIRECTOR`, or for the whole table."""
        state = self._state()
        if viewer is not None and viewer is not DIRECTOR:
            named(state.players, str(viewer))
        # A copy, so that nothing done to a View can reach the State.
        return self._game.view(state, viewer).model_copy(deep=True)

    def why_not(self, move: Move, *, seat: str | None = None) -> str | None:
        """Give the sentence with which `play` would refuse a move, or None if it would not."""
        try:
            self._require_allowed(move, seat)
            move.check(self._state())
        except Refused as refused:
            return str(refused)
        return None

    def play(self, move: Move, *, seen: int | None = None, seat: str | None = None) -> None:
        """Make a move and save it, or raise Refused and change nothing.

        `seen` is the revision on the sender's screen, and `seat` the player whose phone sent it.
        """
        self._play(move, seen, seat)

    def say(self, speaker: str, text: str, aside: str = "") -> int:
        """Write a line of dialogue, or of action if the speaker is empty, and give the line's id."""
        [line] = self._play(Say(by=speaker, text=text, aside=aside))
        return line

    def jot(self, text: str, answer: str | None = None) -> None:
        """Write a line or a note as typed at the table. An unclear speaker raises a Question; `answer` settles it."""
        with self._lock:
            guests, heading = tuple(self._lines.speakers()), self._lines.latest_heading()
            self.play(Jot(text=text, guests=guests, heading=heading, answers=(answer,) if answer else ()))

    def note(self, text: str) -> int:
        """Keep a note that is the Director's alone, and give its id. It is in no cut, export or log."""
        [line] = self._play(Note(text=text))
        return line

    def record(self, speaker: str, sound: str | PathLike[str] | bytes) -> int:
        """Keep a sound file, or its bytes, as someone's spoken line, and give the line's id. Its words come later."""
        from cinecore.media.sound.sounds import read_sound

        try:
            data = sound if isinstance(sound, bytes) else Path(sound).read_bytes()
        except OSError as error:
            raise CinecoreError(f"Cannot read {error.filename}: {error.strerror}.") from error
        return self._boom.keep_whole(speaker, read_sound(data))

    def mark(self) -> None:
        """Mark this moment in the script, to be written up later."""
        self.play(Mark())

    def undo(self, *, seen: int | None = None) -> str:
        """Take back the last move and say what it was. Typed lines stay."""
        return self._step(seen, backwards=True)

    def redo(self, *, seen: int | None = None) -> str:
        """Make the move that was last undone again, and say what it was."""
        return self._step(seen, backwards=False)

    @property
    def next_undo(self) -> str | None:
        """The name of the move that `undo` would take back, if there is one."""
        with self._lock:
            return self._moves.next_label(backwards=True)

    @property
    def next_redo(self) -> str | None:
        """The name of the move that `redo` would make, if there is one."""
        with self._lock:
            return self._moves.next_label(backwards=False)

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
        with self._lock:
            entries, name, state = self._lines.all(), self.name, self._state()
        return cut_script(
            entries, name, state, cut, reel, night, length=length, totals=totals, bloopers=bloopers, banter=banter
        )

    def latest_lines(self, viewer: Viewer = None, count: int = 30) -> list[Line]:
        """Give the end of the script as a viewer may read it. This is quick however long the script is."""
        with self._lock:
            return self._lines.latest(count, self._seat_of(viewer), secrets=viewer is DIRECTOR)

    def history(self, number: str) -> list[dict[str, int]]:
        """Give one of the players' public numbers, such as "white" or "coins", at the start and after each move."""
        require(number in self._game.scores, f"This game's numbers are {listed(self._game.scores)}.")
        history = []
        with self._lock:
            names = {seat: name for name, seat in self.seats.items()}
            try:
                for state in self._moves.rewind():
                    then = players_by_seat(state)
                    history.append({names.get(seat, one["name"]): int(one[number]) for seat, one in then.items()})
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise self._file.damaged() from error
        return history[::-1]

    @property
    def editor(self) -> Editor:
        """The Editor of this table's script."""
        return Editor(self._lines, self._lock, self._change, self._speaker_in)

    def rename(self, name: str) -> None:
        """Change the save's name in the lobby. Its file stays where it is."""
        with self._change():
            self._file.rename(_save_name(name))

    def to_bytes(self) -> bytes:
        """Give a whole copy of the save. Play goes on while it is made."""
        with closing(Database()) as copy:
            with self._lock:
                self._file.copy_into(copy, between_steps=self._give_way)
            return copy.to_bytes()

    def close(self) -> None:
        """Let go of the file. Every move is in it already."""
        with self._lock:
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Table of {self.game} at {self.path or 'no file'}>"

    def _repr_html_(self) -> str:
        from cinecore.media.art.inline import faces_html
        from cinecore.media.art.looks import Looks

        def photo(content_hash: str) -> bytes | None:
            found = self._media.fetch(content_hash, None, secrets=False)
            return found.data if found else None

        with self._lock:
            looks = Looks(self._media.looks(), self.seats.values())
            faces = faces_html({name: looks.face(seat) for name, seat in self.seats.items()}, photo)
        return players_html(self.view(), faces, f"{self.name} ({self._game.title})")

    @property
    def _boom(self) -> "Boom":
        from cinecore.core.boom import Boom

        return Boom(self._file, self._lock, self._change, self._state)

    def _play(self, move: Move, seen: int | None = None, seat: str | None = None) -> list[int]:
        """Play a move, and give the ids of the lines that it wrote."""
        self._require_allowed(move, seat)
        with self._lock:
            with self._change(seen, settles=not move.any_order) as stamp:
                before = after = self._current()
                if move.script_only:
                    lines = self._write_only(move, before)
                else:
                    after, lines = self._record(move, before)
            self._known = after._replace(stamp=stamp)
            return lines

    def _require_allowed(self, move: Move, seat: str | None) -> None:
        require(isinstance(move, Move), "That is not a move.")
        if belongs_elsewhere(move, self._game):
            raise Refused(f"That is not a move of {self._game.title}.")
        require(seat is None or move.open_to(seat), "Only the Director can do that.")

    def _take(self, move: Move, state: State) -> Take:
        take = Take(self._game, self._seed, state, move.answers, own_wordings(self.game), self._lines)
        settings = state.settings
        move.apply(state, take)
        if self._game.after_new_settings and state.settings is not settings:
            self._game.after_new_settings(state, settings, take)
        return take

    def _write_only(self, move: Move, before: _Snapshot) -> list[int]:
        """No change to the State would be recorded, so the move gets a copy that shares nothing with the live one."""
        copy = type(before.state).model_validate(before.data)
        move.check(copy)
        return [self._lines.add(line) for line in self._take(move, copy).lines]

    def _record(self, move: Move, before: _Snapshot) -> tuple[_Snapshot, list[int]]:
        move.check(before.state)
        label = move.label(before.state)
        copy = WorkingCopy(before.state)
        take = self._take(move, copy.state)
        if all(line.secret for line in take.lines):  # every move leaves a trace in the Theatrical Cut's log
            take.write("log", label)
        state = copy.finished()
        after = before._replace(data=state.model_dump(mode="json"), state=state)
        sent = f"{type(move).__name__} {move.model_dump_json(exclude_defaults=True)}"
        number = self._moves.add(label, sent, before.data, after.data)
        for picture in take.pictures:
            self._keep(picture)
        return after, [self._lines.add(_with_logline(line, state), number) for line in take.lines]

    def _keep(self, picture: Picture) -> None:
        from cinecore.media.art.looks import as_look

        key, data, jpeg = as_look(*picture)
        self._media.choose_look(key, data, Media("image/jpeg", jpeg))

    @contextmanager
    def _change(self, seen: int | None = None, *, settles: bool = False) -> Iterator[str]:
        with self._lock, self._file.change(settles=settles) as stamp:
            if settles and seen is not None and seen < self._file.header().settled:
                raise Refused(MOVED_ON)
            yield stamp

    def _step(self, seen: int | None, *, backwards: bool) -> str:
        with self._lock:
            with self._change(seen, settles=True) as stamp:
                label = self._moves.step(backwards=backwards)
                reached = self._read(stamp)  # so that a damaged move is never written over a sound State
            self._known = reached
            return label

    def _give_way(self) -> None:
        """In the middle of a long job, let a move that is waiting for the lock go first."""
        self._lock.release()
        time.sleep(0.001)
        self._lock.acquire()

    def _speaker_in(self, reel: int, name: str) -> Person:
        return self._state().speaker_in(reel, name, guests=self._lines.speakers())

    def _seat_of(self, viewer: Viewer) -> str | None:
        return self._state().seat_of(viewer) if isinstance(viewer, str) else None

    def _state(self) -> State:
        return self._current().state

    def _current(self) -> _Snapshot:
        """Give the State, read again if an edit or another program has changed the file."""
        with self._lock:
            stamp = self._file.header().stamp
            if self._known is None or self._known.stamp != stamp:
                self._known = self._read(stamp)
            return self._known

    def _read(self, stamp: str) -> _Snapshot:
        data = self._file.state()
        try:
            return _Snapshot(stamp, data, self._game.state.model_validate(data))
        except (ValidationError, Refused) as error:
            raise self._file.damaged() from error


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
    table._moves.end_opening()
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
        copy_to(table, path, replace=False)
    return open(path)


def copy_to(table: Table, path: Path, *, replace: bool = True) -> None:
    """Write a whole copy of a save, with little of it in memory at a time. Play goes on meanwhile."""
    # The lock is held until the copy has its name, so that an erasure cannot miss it.
    with table._lock, drafting(path, replace=replace) as draft:
        try:
            with closing(Database.blank(draft)) as copy:
                table._file.copy_into(copy, between_steps=table._give_way)
        except CannotWrite as error:
            raise CinecoreError(f"Cannot write {path}: {error.cause}.") from error


def _with_logline(line: Line, state: State) -> Line:
    """A title keeps its logline, since the State knows only that of the reel in hand."""
    return line.model_copy(update={"about": state.logline()}) if line.kind == "title" else line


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
