"""The props department. Characters have no money: they borrow, and answer for what comes to harm."""

from typing import Literal

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import Name, fold
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.studio13.rules.state import Loan, State

MOST_LOANS = 1000


def _loan(state: State, prop: str, *, out: bool) -> Loan:
    for loan in state.loans:
        if fold(loan.prop) == fold(prop) and (loan.fate == "out") == out:
            return loan
    raise Refused(f'"{prop}" is not out.' if out else f'Nobody has "{prop}" to answer for.')


class Lend(Move[State]):
    """Lend a prop to a character."""

    label = "{to} borrows {prop}"
    any_order = True

    prop: Name
    to: str

    def check(self, state: State) -> None:
        require(not state.character(self.to).dead, f"{self.to} is dead.")
        require(len(state.loans) < MOST_LOANS, f"The ledger holds {MOST_LOANS:,} entries at most; settle some.")
        wanted = fold(self.prop)
        for loan in state.loans:
            if fold(loan.prop) == wanted:
                require(loan.fate != "out", f'"{loan.prop}" is out with {loan.to}.')
                raise Refused(f'"{loan.prop}" was {loan.fate} by {loan.to}, who has yet to answer for it.')

    def apply(self, state: State, take: Take) -> None:
        state.loans.append(Loan(prop=self.prop, to=self.to))


class HandBack(Move[State]):
    """End a loan. A prop that is lost or damaged stays in the ledger until it is settled."""

    any_order = True

    prop: str
    fate: Literal["whole", "damaged", "lost"] = "whole"

    def check(self, state: State) -> None:
        _loan(state, self.prop, out=True)

    def apply(self, state: State, take: Take) -> None:
        loan = _loan(state, self.prop, out=True)
        if self.fate == "whole":
            state.loans.remove(loan)
        else:
            state.loans[state.loans.index(loan)] = loan.but(fate=self.fate)

    def named_in(self, state: State) -> str:
        loan = _loan(state, self.prop, out=True)
        verb = {"whole": "returns", "damaged": "has damaged", "lost": "has lost"}[self.fate]
        return f"{loan.to} {verb} {loan.prop}"


class Settle(Move[State]):
    """A character has answered for a prop that was lost or damaged."""

    any_order = True

    prop: str

    def check(self, state: State) -> None:
        _loan(state, self.prop, out=False)

    def apply(self, state: State, take: Take) -> None:
        state.loans.remove(_loan(state, self.prop, out=False))

    def named_in(self, state: State) -> str:
        loan = _loan(state, self.prop, out=False)
        return f"{loan.to} has answered for {loan.prop}"
