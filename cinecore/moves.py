"""The moves that every game has."""

import re
from typing import Any, Self

from cinecore.content import Content, build
from cinecore.errors import require
from cinecore.game import Move, State, Take
from cinecore.words import Name, Phrase, Text, fold, in_words, listed, named

_SPEECH = re.compile(r"([^:()\n]{1,40}?)\s*(?:\(([^()\n]{0,200})\))?\s*[:：](?!\d|//)\s*(.*)", re.S)


class Say(Move):
    """A line of dialogue, or of action if there is no speaker."""

    any_order = own = script_only = True

    by: Phrase
    text: Text
    aside: Phrase = ""

    @classmethod
    def typed(cls, by: str, text: str) -> Self:
        """From a player's own phone: `text` or `(whispering) text`, with or without their name and a colon."""
        speech = _SPEECH.fullmatch(text.strip())
        if speech and fold(by).startswith(fold(speech[1])):
            return cls(by=by, aside=speech[2] or "", text=speech[3])
        aside = re.fullmatch(r"\(([^()\n]{1,200})\)[\s:]*(\S.*)", text.strip(), re.S)
        return cls(by=by, aside=aside[1], text=aside[2]) if aside else cls(by=by, text=text)

    def check(self, state: State) -> None:
        require(self.text, "There is nothing to write down.")

    def apply(self, state: State, take: Take) -> None:
        take.quote(state.voices().get(self.by, self.by), self.text, self.aside)


class Jot(Move):
    """The dialogue line as typed: `ana: text`, `ana (whispering): text`, or bare text for action."""

    any_order = script_only = True

    text: Text
    guests: tuple[str, ...] = ()  # who else has spoken in this script

    def check(self, state: State) -> None:
        require(self.text, "There is nothing to write down.")

    def apply(self, state: State, take: Take) -> None:
        speech = _SPEECH.fullmatch(self.text)
        if speech and (cue := self._cue(speech[1], state, take)):
            require(speech[3], f"What does {cue} say?")
            take.quote(cue, speech[3], speech[2] or "")
        else:
            take.quote("", self.text)

    def _cue(self, start: str, state: State, take: Take) -> str:
        voices = {guest: guest for guest in self.guests} | state.voices()
        wanted = fold(start)
        cues = (
            {cue for name, cue in voices.items() if fold(name) == wanted}
            or {cue for name, cue in voices.items() if fold(name).startswith(wanted)}
            or {cue for name, cue in voices.items() if f" {wanted}" in fold(name)}
        )
        if len(cues) == 1:
            return cues.pop()
        newcomer, action = f"Someone new, called {start}", "Nobody: it is action"
        answer = take.ask(f'Who is "{start}"?', [*sorted(cues), newcomer, action])
        return {newcomer: start, action: ""}.get(answer, answer)


class Mark(Move):
    """The clapperboard: "that was good", to be written up afterwards."""

    any_order = script_only = True

    def apply(self, state: State, take: Take) -> None:
        take.write("mark", "That was good.", typed=True)


class Rename(Move):
    name: str
    to: Name

    def check(self, state: State) -> None:
        named(state.players, self.name)
        state.require_free_name(self.to, besides=self.name)

    def apply(self, state: State, take: Take) -> None:
        state.rename(self.name, self.to)

    def label(self, state: State) -> str:
        return f"{self.name} is now called {self.to}"


class ChangeSettings(Move):
    any_order = True

    changes: dict[str, Any]

    def check(self, state: State) -> None:
        require(self._settings(state) != state.settings, "Those are the settings already.")
        state.check_settings(self._settings(state))

    def apply(self, state: State, take: Take) -> None:
        state.adopt(self._settings(state), take)

    def label(self, state: State) -> str:
        old, now = dict(state.settings), self._settings(state)
        changed = (f"{key.replace('_', ' ')} = {in_words(new)}" for key, new in now if new != old[key])
        return f"Settings: {listed(changed)}"

    def _settings(self, state: State) -> Content:
        model = type(state.settings)
        changes = {model.field_for(key) or key: value for key, value in self.changes.items()}
        return build(model, state.settings.model_dump() | changes)
