"""One open save: its file, its State and the lock over both, shared by every tab and thread."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from pydantic import ValidationError

from cinecore.basics.chance import seeded
from cinecore.basics.errors import MOVED_ON, CannotWrite, CinecoreError, Refused, require
from cinecore.basics.garbage import nothing_to_collect
from cinecore.core.catalogue import belongs_elsewhere, find_game
from cinecore.core.game import Game, Move
from cinecore.core.state import DIRECTOR, State, Viewer
from cinecore.core.take import NewLook, Take
from cinecore.files.music import type_of_music
from cinecore.files.paths import drafting
from cinecore.script.cuts import cut_script
from cinecore.script.events import Event
from cinecore.script.export import Script
from cinecore.script.figures import Record
from cinecore.script.lines import Entry, Line
from cinecore.script.looks.kept import Looks, as_given, as_in, as_look, key_in, key_of_face
from cinecore.script.parts import Part, parts_among
from cinecore.script.people import Person
from cinecore.script.screenplay import CutOptions
from cinecore.storage.films import delete_videos_with
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.file import SaveFile
from cinecore.storage.journal.lines import LineStore
from cinecore.storage.journal.media import Media, MediaStore
from cinecore.storage.journal.moves import BY_A_BOT, MoveStore
from cinecore.storage.journal.receipts import has_receipt, write_receipt
from cinecore.storage.journal.schema import Header
from cinecore.storage.narration import own_wordings
from cinecore.storage.working_copy import WorkingCopy


class _Snapshot(NamedTuple):
    """The State as it was last read or written."""

    stamp: str
    data: dict[str, Any]
    state: State


class Save:
    """All that can be done with a save. A Table offers users the part that is promised to them.

    Whoever uses one of the stores holds `lock`, or is inside `change`.
    """

    def __init__(self, file: SaveFile) -> None:
        header = file.header()
        self.game: Game = find_game(header.game)
        self.id = header.id
        self.file = file
        self.moves = MoveStore(file)
        self.lines = LineStore(file, self.game.events)
        self.media = MediaStore(file)
        self.lock = RLock()
        self._seed = int(header.seed)
        self._known: _Snapshot | None = None
        self._current()

    # Where it stands

    @property
    def state(self) -> State:
        """The State, which holds every secret. Screens are drawn from Views, and never from this."""
        return self._current().state

    @property
    def header(self) -> Header:
        """The header, which says exactly how far the save has got."""
        with self.lock:
            return self.file.header()

    @property
    def edition(self) -> tuple[str, int]:
        """Something that is new whenever the Director's Cut may be, even after a change that no screen notices."""
        header = self.header
        return header.stamp, header.last_secret_line

    @property
    def has_ended(self) -> bool:
        """Whether the game in hand has reached its ending."""
        return self.state.has_ended

    @property
    def last_finished(self) -> int:
        """The number of the last reel that has reached its ending, or 0."""
        state = self.state
        return state.reel if state.has_ended else state.reel - 1

    @property
    def seats(self) -> dict[str, str]:
        """Each player's seat, by their name."""
        state = self.state
        return {player.name: state.seat_of(player.name) for player in state.players}

    def seat_of(self, viewer: Viewer) -> str | None:
        """Give a viewer's seat. The Director and the whole table have none."""
        return self.state.seat_of(viewer) if isinstance(viewer, str) else None

    def speaker_in(self, reel: int, name: str) -> Person:
        """Say whom a typed name meant in a reel."""
        with self.lock:
            return self.state.speaker_in(reel, name, guests=self.lines.speakers())

    # Changing it

    @contextmanager
    def change(self, seen: int | None = None, *, settles: bool = False, unnoticed: bool = False) -> Iterator[str]:
        """Make one revision, and give its stamp. If it `settles`, its sender must have `seen` the last that did."""
        with self.lock, self.file.change(settles=settles, unnoticed=unnoticed) as stamp:
            if settles and seen is not None and seen < self.file.header().settled:
                raise Refused(MOVED_ON)
            yield stamp
            write_receipt(self.file)

    def has_had(self, sender: str, number: int) -> bool:
        """Say whether a browser's click has changed this save already."""
        with self.lock:
            return has_receipt(self.file, sender, number)

    def require_allowed(self, move: Move, seat: str | None) -> None:
        """Refuse what is no move of this game, or is not this seat's to make."""
        require(isinstance(move, Move), "That is not a move.")
        if belongs_elsewhere(move, self.game):
            raise Refused(f"That is not a move of {self.game.title}.")
        require(seat is None or move.open_to(seat), "Only the Director can do that.")

    def play(self, move: Move, seen: int | None = None, seat: str | None = None, *, bot: bool = False) -> list[int]:
        """Play a move, and give the ids of the lines that it wrote."""
        self.require_allowed(move, seat)
        with self.lock:
            with self.change(seen, settles=not move.any_order, unnoticed=move.unnoticed) as stamp:
                before = after = self._current()
                if move.script_only:
                    lines = self._write_only(move, self._read(stamp).state)
                else:
                    after, lines = self._record(move, before, BY_A_BOT if bot else "")
            self._known = after._replace(stamp=stamp)
            return lines

    def next_bot_move(self) -> Move | None:
        """Give what a bot would do now, or None if no bot has anything to do. Asking changes nothing."""
        with self.lock:
            state = self.state
            if not state.bots:
                return None
            rng = seeded(self._seed, "seated bots", self.header.settled)
            return self.game.seated_bots(partial(self.game.view, state), rng)

    def play_a_bot(self) -> bool:
        """Have a bot make one move, and say whether any had one to make."""
        with self.lock:
            move = self.next_bot_move()
            if move:
                self.play(move, bot=True)
            return move is not None

    def step(self, seen: int | None, *, backwards: bool) -> str:
        """Undo or redo a move, and name it."""
        with self.lock:
            with self.change(seen, settles=True) as stamp:
                label = self.moves.step(backwards=backwards)
                reached = self._read(stamp)  # so that a damaged move is never written over a sound State
            self._known = reached
            return label

    # Its script

    def entries(self, reel: int | None = None, first: int | None = None) -> list[Entry]:
        """Give the lines as `LineStore.all` does, but for any secrets that are kept from the Director too."""
        with self.lock:
            entries, state = self.lines.all(reel, first), self.state
        if state.is_sealed:
            return [entry for entry in entries if not (entry.line.secret and entry.line.reel == state.reel)]
        return entries

    def script(self, options: CutOptions, *, to_film: bool = False, first: int | None = None) -> Script:
        """Cut the script. With `first` it has only so many lines, though its title page is that of all."""
        only_reel = options.reel if to_film else None  # a film has no log, so it need not read the other reels
        with nothing_to_collect():
            with self.lock:
                entries, name, state = self.entries(only_reel, first), self.header.name, self.state
            return cut_script(entries, options, name, state.cast, {state.reel: state.logline()}, to_film=to_film)

    def public_lines(self, count: int) -> list[Line]:
        """Give the last lines whose events the whole table may know, those of the log too."""
        with self.lock:
            return self.lines.latest_public(count)

    def has_secrets(self, reel: int | None = None) -> bool:
        """Say whether the Director's Cut of a reel, or of the whole save, has any line that the other lacks."""
        with self.lock:
            return self.lines.has_secrets(reel)

    def open_question(self) -> str:
        """Give the question with which the Director is offered a last word, until it is given or play goes on."""
        with self.lock:
            line = self.lines.awaiting_a_last_word()
        return line.event.asks if line and line.event else ""

    def latest_heading(self) -> str:
        """Give the heading of the scene that is being played, if it began not long ago."""
        with self.lock:
            return self.lines.latest_heading()

    def time_of(self, kind: type[Event]) -> datetime | None:
        """Give when the latest event of a kind happened, if that was not long ago."""
        with self.lock:
            return self.lines.time_of(kind)

    def last_played(self) -> datetime:
        """Give when the last line was written, or else when the save was made."""
        with self.lock:
            return self.lines.last_written()

    def has_titles(self) -> bool:
        """Say whether the game gives its stories titles, as it does to a Movie."""
        with self.lock:
            return any(line.kind == "title" and not line.typed for line in self.lines.landmarks())

    def parts(self) -> dict[str, Part]:
        """Give the parts that can have a script of their own, by name. The first is the whole save."""
        with self.lock:
            return parts_among(self.lines.landmarks())

    def record(self, *, secrets: bool = False) -> Record:
        """Give what the Stats are counted from."""
        with self.lock:
            lines = [entry.line for entry in self.entries() if not entry.undone]
            known = [line for line in lines if secrets or not line.secret]
            return Record(known, self.seats, self.state.former_names())

    def notes(self) -> list[Line]:
        """Give the Director's notes: all that were typed, and those that came with the reel in hand."""
        with self.lock:
            reel = self.state.reel
            return [note for note in self.lines.notes() if note.typed or note.reel == reel]

    def typed_notes(self) -> int:
        """Count the notes that the Director has typed, without reading them."""
        with self.lock:
            return self.lines.typed_notes()

    # Its pictures and its music

    def media_for(self, content_hash: str, viewer: Viewer) -> Media | None:
        """Give what has this hash. A handout is given only to a viewer who may read its line."""
        with self.lock:
            return self.media.fetch(content_hash, self.seat_of(viewer), secrets=viewer is DIRECTOR)

    def looks(self, *movies: str) -> Looks:
        """Give its faces and backdrops, with those of the Movies of these titles, or else of the one in hand."""
        with self.lock:
            return Looks(as_in(movies or [self.state.movie_title()], self.media.looks()), self.seats.values())

    def choose_look(self, key: str, data: str, photo: Media | None = None, *, movie: str = "") -> None:
        """Keep a face or a backdrop, by default for the Movie in hand.

        It is no move, so that a new face never stands between anyone and an undo.
        """
        from cinecore.storage.erasing import erase_photos_from_copies

        with self.change():
            key = key_in(movie or self.state.movie_title(), key)
            erased = self.media.choose_look(key, data, photo)
            erase_photos_from_copies(self.file, erased)
            is_a_players_own = key.startswith(key_of_face(seat=""))
            if erased and is_a_players_own and photo is None:  # a newer photo is no reason to lose a video
                delete_videos_with(erased)

    def give_look(self, look: NewLook) -> None:
        """Keep the look that someone comes with, as a move can."""
        with self.change():
            key, data = as_given(*look)
            self.media.choose_look(key_in(self.state.movie_title(), key), data, None)

    def change_look(self, key: str, changes: Mapping[str, Any], photo: Media | None = None, *, movie: str = "") -> None:
        """Change some fields of a face, and keep the rest of what has been chosen for it."""
        with self.lock:
            chosen = {**self.looks(movie or self.state.movie_title()).chosen(key), **changes}
            if photo:
                chosen["photo"] = photo.hash
            photo = photo or self.media_for(chosen.get("photo", ""), None)
            self.choose_look(key, json.dumps(chosen), photo, movie=movie)

    # Copies of it. Play goes on while one is made.

    def to_bytes(self) -> bytes:
        """Give a whole copy."""
        with closing(Database()) as copy:
            with self.lock:
                self.file.copy_into(copy, between_steps=self._give_way)
            return copy.to_bytes()

    def copy_to(self, path: Path, *, replace: bool = True) -> None:
        """Write a whole copy, with little of it in memory at a time."""
        # The lock is held until the copy has its name, so that an erasure cannot miss it.
        with self.lock, drafting(path, replace=replace) as draft:
            try:
                with closing(Database.blank(draft)) as copy:
                    self.file.copy_into(copy, between_steps=self._give_way)
            except CannotWrite as error:
                raise CinecoreError(f"Cannot write {path}: {error.cause}.") from error

    def _apply(self, move: Move, state: State) -> Take:
        take = Take(self.game.name, self._seed, state, move.answers, own_wordings(self.game.name), self.lines)
        settings = state.settings
        move.apply(state, take)
        if self.game.after_new_settings and state.settings is not settings:
            self.game.after_new_settings(state, settings, take)
        return take

    def _write_only(self, move: Move, state: State) -> list[int]:
        """No change to the State would be recorded, so the move gets one that shares nothing with the live one."""
        move.check(state)
        return [self.lines.add(line) for line in self._apply(move, state).lines]

    def _record(self, move: Move, before: _Snapshot, whose: str) -> tuple[_Snapshot, list[int]]:
        move.check(before.state)
        label = move.named_in(before.state)
        working = WorkingCopy(before.state)
        take = self._apply(move, working.copy)
        if all(line.secret for line in take.lines):  # every move leaves a trace in the Theatrical Cut's log
            take.write("log", label)
        state = working.finished()
        after = before._replace(data=state.model_dump(mode="json"), state=state)
        sent = f"{whose}{type(move).__name__} {move.model_dump_json(exclude_defaults=True)}"
        number = self.moves.add(label, sent, before.data, after.data)
        self._keep_looks(take, state.movie_title())
        return after, [self.lines.add(_with_logline(line, state), number) for line in take.lines]

    def _keep_looks(self, take: Take, movie: str) -> None:
        for new in take.media:
            key, data, file = as_look(*new)
            media = Media(type_of_music(file) if new.of == "music" else "image/jpeg", file)
            self.media.choose_look(key_in(movie, key), data, media)
        for look in take.looks:
            key, data = as_given(*look)
            self.media.choose_look(key_in(movie, key), data, None)

    def _give_way(self) -> None:
        """In the middle of a long job, let a move that is waiting for the lock go first."""
        self.lock.release()
        time.sleep(0.001)
        self.lock.acquire()

    def _current(self) -> _Snapshot:
        """Give the State, read again if an edit or another program has changed the file."""
        with self.lock:
            stamp = self.file.header().stamp
            if self._known is None or self._known.stamp != stamp:
                self._known = self._read(stamp)
            return self._known

    def _read(self, stamp: str) -> _Snapshot:
        data = self.file.state()
        try:
            return _Snapshot(stamp, data, self.game.state.model_validate(data))
        except (ValidationError, Refused) as error:
            raise self.file.damaged() from error


def _with_logline(line: Line, state: State) -> Line:
    """A title keeps its logline, since the State knows only that of the reel in hand."""
    return line.model_copy(update={"about": state.logline()}) if line.kind == "title" else line
