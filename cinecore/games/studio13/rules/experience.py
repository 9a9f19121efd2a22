"""Experience, which everyone gains every three months, whether they came or not."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date
from itertools import takewhile
from typing import Annotated

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, listed
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.studio13.rules.state import Chronicle, State

MONTHS_APART = 3


def day_in_words(day: date) -> str:
    """Write a day as "31 January 2026"."""
    return f"{day.day} {day:%B %Y}"


def awards_ahead(chronicle: Chronicle) -> Iterator[date]:
    """Give the days of the awards not yet made. Each counts from the start, so a short month shifts no other."""
    if began := chronicle.began:
        for months in range(12 * began.year + began.month - 1 + MONTHS_APART, 12 * date.max.year, MONTHS_APART):
            year, month = months // 12, months % 12 + 1
            _, days_in_month = monthrange(year, month)
            day = date(year, month, min(began.day, days_in_month))
            if day > (chronicle.awarded or began):
                yield day


def awards_due(chronicle: Chronicle, today: date) -> list[date]:
    """List the days of the awards that should have been made by today."""
    return list(takewhile(lambda day: day <= today, awards_ahead(chronicle)))


def awards_in_words(chronicle: Chronicle, due: list[date]) -> str:
    """Say how much some awards come to, and for which days."""
    days = listed(map(day_in_words, due)) if len(due) <= 4 else f"{len(due)} awards"
    return f"{len(due) * chronicle.settings.experience} experience, for {days}"


class DateChronicle(Move[State]):
    """Say when the chronicle began, which is what the awards count from."""

    any_order = True

    began: Annotated[date, Field(ge=date(1970, 1, 1))]

    def check(self, state: State) -> None:
        require(self.began != state.began, "That is the date already.")

    def apply(self, state: State, take: Take) -> None:
        state.began = self.began

    def named_in(self, state: State) -> str:
        return f"The chronicle began on {day_in_words(self.began)}"


class AwardExperience(Move[State]):
    """Make every award that is due, to every player's character."""

    any_order = True

    today: date
    on_the_sheets: bool = False  # as in an imported roster: the awards are noted as made, and nobody gains

    def check(self, state: State) -> None:
        require(state.began, "First say when the chronicle began.")
        require(awards_due(state, self.today), "No award is due.")
        require(state.players, "There is nobody to award it to.")

    def apply(self, state: State, take: Take) -> None:
        """Add the experience, unless the sheets have it already."""
        due = awards_due(state, self.today)
        if not self.on_the_sheets:
            gain = len(due) * state.settings.experience
            state.players = [one.but(experience=one.experience + gain) for one in state.players]
        state.awarded = due[-1]

    def named_in(self, state: State) -> str:
        due = awards_due(state, self.today)
        if self.on_the_sheets:
            return f"The sheets already hold the {awards_in_words(state, due)}"
        return f"Everyone gains {awards_in_words(state, due)}"


class SpendExperience(Move[State]):
    """Spend some of a character's experience, with a reason for the log."""

    label = "{by} spends {experience} experience: {reason}"
    any_order = True

    by: str
    experience: Annotated[int, Field(ge=1)]
    reason: Phrase

    def check(self, state: State) -> None:
        has = state.character(self.by).experience
        so_much = f"only {has}" if has else "no"
        require(self.experience <= has, f"{self.by} has {so_much} experience.")
        require(self.reason, "Experience is spent with a reason.")

    def apply(self, state: State, take: Take) -> None:
        state.change(self.by, experience=state.character(self.by).experience - self.experience)
