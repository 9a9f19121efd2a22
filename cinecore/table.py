"""One running game: the live copy of a save, shared by every tab and thread."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import Any, Self

from pydantic import TypeAdapter, ValidationError

from cinecore.chance import new_seed
from cinecore.content import build
from cinecore.content.notebook import players_html
from cinecore.content.paths import write_whole
from cinecore.errors import CinecoreError, Refused, require
from cinecore.game import DIRECTOR, MAX_PLAYERS, Game, Move, State, Take, Viewer
from cinecore.games import find_game
from cinecore.moves import Jot, Mark, Say
from cinecore.script.editing import Editor
from cinecore.script.lines import Line
from cinecore.script.screenplay import Script, screenplay
from cinecore.storage.journal import Moves, Pages, SaveFile
from cinecore.storage.working_copy import Draft
from cinecore.words import MAX_NAME, listed, named, one_line


class Table:
    """Get one from `cinecore.new` or `cinecore.open`."""

    def __init__(self, file: SaveFile) -> None:
        self._file = file
        self._moves = Moves(file)
        self._pages = Pages(file)
        self._lock = RLock()
        header = file.header()
        self._game = find_game(header.game)
        self._seed = int(header.seed)
        self._known: tuple[int, dict[str, Any], State] | None = None
        self._current()

    @property
    def game(self) -> str:
        return self._game.name

    @property
    def path(self) -> Path | None:
        return self._file.path

    @property
    def name(self) -> str:
        with self._lock:
            return self._file.header().name

    @property
    def revision(self) -> int:
        with self._lock:
            return self._file.header().revision

    @property
    def players(self) -> list[str]:
        return [player.name for player in self._state().players]

    @property
    def seats(self) -> dict[str, str]:
        """Each player's name, with a word for their seat that stays the same when they are renamed."""
        state = self._state()
        return {player.name: state.seat_of(player.name) for player in state.players}

    def view(self, viewer: Viewer = None) -> Any:
        """The game's View for a player, for `cinecore.DIRECTOR`, or for the whole table."""
        state = self._state()
        if viewer is not None and viewer is not DIRECTOR:
            named(state.players, str(viewer))
        # A copy, so that nothing done to a View can reach the State.
        return state.view(viewer).model_copy(deep=True)

    def why_not(self, move: Move, *, seat: str | None = None) -> str | None:
        try:
            self._check(move, self._state(), seat)
        except Refused as refused:
            return str(refused)
        return None

    def play(self, move: Move, *, seen: int | None = None, seat: str | None = None) -> None:
        """Make a move and save it.

        `seen` is the revision on the sender's screen, and `seat` the player whose phone sent it.
        """
        with self._lock:
            with self._change(seen, settles=not getattr(move, "any_order", False)):
                revision, data, state = self._current()
                self._check(move, state, seat)
                if move.script_only:
                    self._write(self._take(move, state))
                else:
                    data, state = self._record(move, data, state)
            self._known = revision + 1, data, state

    def say(self, speaker: str, text: str, aside: str = "") -> None:
        self.play(Say(by=speaker, text=text, aside=aside))

    def jot(self, text: str, answer: str | None = None) -> None:
        """Take a line as typed at the table. An unclear speaker raises a Question; `answer` settles it."""
        with self._lock:
            self.play(Jot(text=text, guests=tuple(self._pages.speakers()), answers=(answer,) if answer else ()))

    def mark(self) -> None:
        self.play(Mark())

    def undo(self, *, seen: int | None = None) -> str:
        """Take back the last move and say what it was. Typed lines stay."""
        with self._change(seen, settles=True):
            return self._moves.step(backwards=True)

    def redo(self, *, seen: int | None = None) -> str:
        with self._change(seen, settles=True):
            return self._moves.step(backwards=False)

    @property
    def next_undo(self) -> str | None:
        with self._lock:
            return self._moves.next_label(backwards=True)

    @property
    def next_redo(self) -> str | None:
        with self._lock:
            return self._moves.next_label(backwards=False)

    def script(
        self,
        cut: str = "theatrical",
        *,
        reel: int | None = None,
        night: int | None = None,
        totals: bool = False,
        bloopers: bool = False,
    ) -> Script:
        """The screenplay so far: all of it, or one reel (a Movie, a game) or one night."""
        with self._lock:
            entries, name, state = self._pages.all(), self.name, self._state()
        return screenplay(entries, name, state.cast, cut, reel, night, totals=totals, bloopers=bloopers)

    def latest_lines(self, viewer: Viewer = None, count: int = 30) -> list[Line]:
        with self._lock:
            player = viewer if isinstance(viewer, str) else None
            return self._pages.latest(count, player, secrets=viewer is DIRECTOR)

    def history(self, number: str) -> list[dict[str, int]]:
        """One of the players' public numbers, such as "white" or "coins": at the start, and after each move."""
        require(number in self._game.scores, f"This game's numbers are {listed(self._game.scores)}.")
        history = []
        with self._lock:
            names = {seat: name for name, seat in self.seats.items()}
            for state in self._moves.rewind():
                seats = state.get("seats", {})
                then = {seats.get(player["name"], player["name"]): player for player in state["players"]}
                history.append({names.get(seat, player["name"]): player[number] for seat, player in then.items()})
        return history[::-1]

    @property
    def editor(self) -> Editor:
        return Editor(self._pages, self._lock, self._change, self._state)

    def rename(self, name: str) -> None:
        """Change the save's name in the lobby. Its file stays where it is."""
        with self._change():
            self._file.rename(_save_name(name))

    def to_bytes(self) -> bytes:
        """A copy of the save as it is now."""
        with self._lock:
            return self._file.copy()

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Table of {self.game} at {self.path or 'no file'}>"

    def _repr_html_(self) -> str:
        return players_html(self.view(), f"{self.name} ({self._game.title})")

    def _check(self, move: Move, state: State, seat: str | None) -> None:
        require(isinstance(move, Move), "That is not a move.")
        home = type(move).__module__
        ours = self._game.state.__module__.rpartition(".")[0]
        if home.startswith("cinecore.games.") and not home.startswith(f"{ours}."):
            raise Refused(f"That is not a move of {self._game.title}.")
        require(seat is None or move.open_to(seat), "Only the Director can do that.")
        move.check(state)

    def _take(self, move: Move, state: State) -> Take:
        take = Take(self.game, self._seed, state, move.answers)
        move.apply(state, take)
        return take

    def _record(self, move: Move, before: dict[str, Any], state: State) -> tuple[dict[str, Any], State]:
        draft, label = Draft(state), move.label(state)
        take, state = self._take(move, draft.state), draft.finished()
        after = state.model_dump(mode="json")
        if all(line.secret for line in take.lines):
            take.write("log", label)
        record = f"{type(move).__name__} {move.model_dump_json(exclude_defaults=True)}"
        self._write(take, self._moves.add(label, record, before, after))
        return after, state

    def _write(self, take: Take, move: int | None = None) -> None:
        for line in take.lines:
            self._pages.add(line, move)

    @contextmanager
    def _change(self, seen: int | None = None, *, settles: bool = False) -> Iterator[None]:
        with self._lock, self._file.change(settles=settles):
            if settles and seen is not None and seen < self._file.header().settled:
                raise Refused("The game had moved on, so that was not played.")
            yield

    def _state(self) -> State:
        return self._current()[2]

    def _current(self) -> tuple[int, dict[str, Any], State]:
        """The revision and its State, read again if an undo or another program has changed the file."""
        with self._lock:
            revision = self._file.header().revision
            if self._known is None or self._known[0] != revision:
                data = self._file.state()
                try:
                    self._known = revision, data, self._game.state.model_validate(data)
                except (ValidationError, Refused) as error:
                    raise self._file.damaged() from error
            return self._known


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
    seed = new_seed() if seed is None else _as(int, seed, "The seed must be a whole number.")
    table = Table(SaveFile.create(game, _save_name(name or rules.title), seed, state.model_dump(mode="json")))
    for move in opening:
        table.play(move)
    table._moves.end_opening()
    return table if path is None else save_as(table, Path(path))


def open(path: str | PathLike[str]) -> Table:
    file = SaveFile.open(Path(path))
    try:
        return Table(file)
    except CinecoreError:
        file.close()
        raise


def set_up(game: Game, players: Sequence[str], settings: dict[str, Any]) -> tuple[State, Sequence[Move]]:
    """A game's empty State, and the moves that seat its players."""
    names = _as(list[str], players, "The players must be a list of names.")
    require(len(names) <= MAX_PLAYERS, f"A table seats at most {MAX_PLAYERS}.")
    options = {key: value for key, value in settings.items() if key in game.options}
    chosen = build(game.settings, {key: value for key, value in settings.items() if key not in options})
    return game.state(players=[], settings=chosen), game.opening(names, **options)


def save_as(table: Table, path: Path) -> Table:
    """Move a table from memory into a new file."""
    with table:
        write_whole(path, table.to_bytes(), replace=False)
    return open(path)


def _save_name(name: str) -> str:
    name = one_line(name)
    require(name, "A save needs a name.")
    require(len(name) <= MAX_NAME, f"A name can be {MAX_NAME} characters long at most.")
    return name


def _as(kind: Any, value: object, otherwise: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        raise Refused(otherwise) from error
