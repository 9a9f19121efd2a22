"""The moves that every game has, and the bases of those that each game has in its own way."""

import re
from typing import Annotated, Any

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Name, Phrase, Text, fold, in_words, listed, meant_by, named
from cinecore.core.game import Move, S
from cinecore.core.state import State
from cinecore.core.take import Take
from cinecore.files import Content
from cinecore.files.models import build_from_form
from cinecore.script.asides import unbracketed, without_banter
from cinecore.script.events import Cheered, NewName, Overridden
from cinecore.script.lines import LAST_WORD, MARKED
from cinecore.script.narrator.memory import has_met
from cinecore.script.private_notes import set_notes_apart

_SPEECH = re.compile(r"([^:()\n]{1,40}?)\s*(?:\(([^()\n]{0,200})\))?\s*[:：](?!\d|//)\s*(.*)", re.S)
_NOTHING_TYPED = "There is nothing to write down."

# A setting of every game.
SharedRecord = Annotated[
    bool,
    Field(
        title="Players keep each other's lines",
        description="From a phone, by a tap while the boom mic listens, or else by typing.",
    ),
]


def require_shared_record(state: State) -> None:
    """Refuse a player's line for someone else if the Director has switched that off."""
    require(dict(state.settings)["shared_record"], "At this table, only the Director keeps other people's lines.")


def _quote(take: Take, cue: str, text: str, aside: str = "", *, banter: bool = False, **more: Any) -> None:
    manner = without_banter(aside)
    take.quote(cue, text, manner, banter=banter or manner != aside, **more)


class Say(Move[State]):
    """A line of dialogue, or of action if there is no speaker."""

    any_order = own = script_only = True

    by: Phrase
    text: Text
    aside: Phrase = ""

    def check(self, state: State) -> None:
        require(self.text, _NOTHING_TYPED)

    def apply(self, state: State, take: Take) -> None:
        _quote(take, state.voices().get(self.by, self.by), self.text, self.aside)


class PhoneLine(Move[State]):
    """A line as typed on a player's phone: `text` or `(whispering) text`, perhaps after their name and a colon.

    A note in it is passed to the Director. `((text))` and `(ooc) text` are banter. With a `speaker`, it is theirs.
    """

    any_order = own = script_only = True

    by: Phrase
    text: Text
    speaker: Phrase = ""

    def check(self, state: State) -> None:
        require(any(set_notes_apart(self.text)), _NOTHING_TYPED)
        if self.speaker not in ("", self.by):
            require_shared_record(state)

    def apply(self, state: State, take: Take) -> None:
        public, notes = set_notes_apart(self.text)
        for note in notes:
            take.note(note, f"From {self.by}", typed=True)
        aside, text = "", unbracketed(public)
        banter, public = text != public, text
        speech, speaker = _SPEECH.fullmatch(public), self.speaker or self.by
        if speech and fold(speaker).startswith(fold(speech[1])):
            aside, text = speech[2] or "", speech[3]
        elif speech := re.fullmatch(r"\(([^()\n]{1,200})\)[\s:]*(\S.*)", public, re.S):
            aside, text = speech[1], speech[2]
        require(text or notes, _NOTHING_TYPED)
        if text:
            said = Say(by=speaker, text=unbracketed(text), aside=aside)
            cue, kept_by = state.voices().get(speaker, speaker), "" if speaker == self.by else self.by
            _quote(take, cue, said.text, said.aside, banter=banter or said.text != text, kept_by=kept_by)


class Jot(Move[State]):
    """The dialogue line as typed: `ana: text`, `ana (whispering): text`, `// a note`, or bare text for action.

    `ana (ooc): text`, and anything in `((double brackets))`, is banter.
    """

    any_order = script_only = True

    text: Text
    guests: tuple[str, ...] = ()  # who else has spoken in this script
    heading: str = ""  # of the Scene, under which a note is filed
    last_word: bool = False  # it goes where the latest fight or story ended

    def check(self, state: State) -> None:
        require(any(set_notes_apart(self.text)), _NOTHING_TYPED)

    def apply(self, state: State, take: Take) -> None:
        """Write the line, and ask who is speaking if that is unclear."""
        public, notes = set_notes_apart(self.text)
        banter = unbracketed(public) != public
        public = unbracketed(public)
        speech = _SPEECH.fullmatch(public)
        only_a_subject = speech and notes and not speech[3]  # as in "ana: // she is lying"
        for note in notes:
            take.note(f"{public} {note}" if only_a_subject else note, self.heading, typed=True)
        if only_a_subject or not public:
            return
        behind = LAST_WORD if self.last_word else ""
        if speech and (cue := self._cue(speech[1], state, take)):
            require(speech[3], f"What does {cue} say?")
            said = unbracketed(speech[3])
            _quote(take, cue, said, speech[2] or "", banter=banter or said != speech[3], behind=behind)
        else:
            _quote(take, "", public, banter=banter, behind=behind)

    def _cue(self, start: str, state: State, take: Take) -> str:
        voices = state.voices()
        renamed = {old: voices[now] for old, now in state.former_names().items() if now in voices}
        cues = meant_by(start, {guest: renamed.get(guest, guest) for guest in self.guests} | voices)
        if len(cues) == 1:
            return cues.pop()
        newcomer, action = f"Someone new, called {start}", "Nobody: it is action"
        answer = take.ask(f'Who is "{start}"?', [*sorted(cues), newcomer, action])
        return {newcomer: start, action: ""}.get(answer, answer)


class Note(Move[State]):
    """A note that is the Director's alone."""

    any_order = script_only = True

    text: Text
    about: Phrase = ""

    def check(self, state: State) -> None:
        require(self.text, _NOTHING_TYPED)

    def apply(self, state: State, take: Take) -> None:
        take.note(self.text, self.about, typed=True)


class Mark(Move[State]):
    """The clapperboard: "that was good", to be written up afterwards."""

    any_order = script_only = True

    def apply(self, state: State, take: Take) -> None:
        take.write("mark", MARKED, typed=True)


class Cheer(Move[State]):
    """A player's "that was good". The first marks the moment, and each other player's adds to its worth."""

    any_order = own = script_only = True

    by: str

    def check(self, state: State) -> None:
        named(state.players, self.by)

    def apply(self, state: State, take: Take) -> None:
        cheer = take.about(Cheered(), self.by)
        since = take.since_the_last_line
        cheering = [line.event.who[0].seat for line in since if isinstance(line.event, Cheered)]
        if cheer.who[0].seat in cheering:  # each counts once
            return
        is_marked = any(line.kind == "mark" and not line.struck for line in since)
        take.write("log" if is_marked else "mark", MARKED, cheer, typed=True, kept_by=self.by)


class ShortName(Move[State]):
    """Say what the script calls someone from now on, once they have made their entrance."""

    label = "Someone gets another short name"  # the table may not have met them
    any_order = True

    name: Name  # in full
    short: Name

    def check(self, state: State) -> None:
        cues = set(state.voices().values())
        require(self.name in cues, f'The script has nobody called "{self.name}".')
        for cue in cues - {self.name}:
            is_theirs = fold(self.short) in (fold(cue), fold(state.speaker(cue).called))
            require(not is_theirs, f'"{self.short}" is what the script calls {cue}.')
        require(state.short_names.get(self.name) != self.short, "That is their short name already.")

    def apply(self, state: State, take: Take) -> None:
        state.short_names[self.name] = self.short


class Rename(Move[State]):
    """A player changes their name. They keep their seat, and their phone keeps its link."""

    label = "{name} is now called {to}"

    name: str
    to: Name

    def check(self, state: State) -> None:
        named(state.players, self.name)
        state.require_free_name(self.to, besides=self.name)

    def apply(self, state: State, take: Take) -> None:
        """Change the name wherever the game holds it. If the script has been using the old name, it says so."""
        before = state.identify(self.name)
        state.rename(self.name, self.to)
        after = state.identify(self.to)
        if after.cue != before.cue and has_met(state.memory, state.reel, before) and not state.has_ended:
            take.report(NewName(old=before.cue), after)


class ChangeSettings(Move[State]):
    """Change some of the settings of a game in play."""

    any_order = True

    changes: dict[str, Any]

    def check(self, state: State) -> None:
        require(self._settings(state) != state.settings, "Those are the settings already.")
        state.check_settings(self._settings(state))

    def apply(self, state: State, take: Take) -> None:
        state.settings = self._settings(state)

    def named_in(self, state: State) -> str:
        old, now = dict(state.settings), self._settings(state)
        changed = (f"{key.replace('_', ' ')} = {in_words(new)}" for key, new in now if new != old[key])
        return f"Settings: {listed(changed)}"

    def _settings(self, state: State) -> Content:
        model = type(state.settings)
        changes = {model.field_for(key) or key: value for key, value in self.changes.items()}
        return build_from_form(model, state.settings.model_dump() | changes)


COMMON_MOVES = (Say, PhoneLine, Jot, Note, Mark, Cheer, ShortName, Rename, ChangeSettings)


class Joining(Move[S]):
    """Someone new comes to the table. Each game seats them in its own way."""

    label = "{name} joins"

    name: Name

    def check(self, state: S) -> None:
        state.require_free_name(self.name)


class Leaving(Move[S]):
    """Someone leaves the table. Each game adds what that means for play."""

    label = "{name} leaves"

    name: str

    def check(self, state: S) -> None:
        require(not state.anyone(self.name).away, f"{self.name} has already left.")

    def apply(self, state: S, take: Take) -> None:
        state.set_away(self.name, True)


class Returning(Move[S]):
    """Someone who had left is back. Each game adds what that means for play."""

    label = "{name} is back"

    name: str

    def check(self, state: S) -> None:
        require(state.anyone(self.name).away, f"{self.name} is here.")

    def apply(self, state: S, take: Take) -> None:
        state.set_away(self.name, False)


class Overriding(Move[S]):
    """The Director has the last word. Whatever it changes, the log shows it as an override."""

    def describe(self, state: S) -> str:
        """Say in a few words what is overridden."""
        raise TypeError(f"{type(self).__name__} must define describe().")

    def override(self, state: S, take: Take) -> None:
        """Make the change."""
        raise TypeError(f"{type(self).__name__} must define override().")

    def apply(self, state: S, take: Take) -> None:
        """Log the override, and make it."""
        log_override(take, self.describe(state))
        self.override(state, take)

    def named_in(self, state: S) -> str:
        return f"Override: {self.describe(state)}"


def log_override(take: Take, words: str) -> None:
    """Put an override in the log."""
    take.write("log", f"Override: {words}", Overridden())


def require_between(least: int, value: int, most: int, what: str) -> None:
    """Refuse an override that takes a number out of its range."""
    require(least <= value <= most, f"{what} can be {least} to {most}.")
