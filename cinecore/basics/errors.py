"""Everything that can go wrong, in words meant for the user."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

MOVED_ON = "The game had moved on, so that was not played."


class CinecoreError(Exception):
    """A problem that the user can understand and mend."""


class Refused(CinecoreError):
    """The move was not made, and nothing has changed."""


class Question(Refused):
    """The move needs a fact from the table. Send it again as `move.answered(answer)`."""

    def __init__(self, text: str, options: Iterable[str] = (), about: str = "") -> None:
        super().__init__(text)
        self.options = list(options)
        self.about = about  # the one player who may answer it, besides the Director


class CannotWrite(Refused):
    """A save could not be written to."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was saved, because {cause}.")
        self.cause = cause


class Replaced(CinecoreError):
    """Another save now lies where a table's own file was, so that table can no longer be used."""


class BadFile(CinecoreError):
    """A content file cannot be read. Each fault is a line `FILE:LINE: cause`."""

    def __init__(self, file: str, *faults: tuple[int, str]) -> None:
        super().__init__("\n".join(f"{file}:{line}: {cause}" for line, cause in faults))


class Doubt(UserWarning):
    """Something in a file that was passed over, or may have been misread. The file opens all the same."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.line = line

    def __str__(self) -> str:
        return "{}:{}: warning: {}".format(*self.args)


def require(wanted: T | None, otherwise: str) -> T:
    """Refuse with these words unless `wanted` is true, or there at all. If it is, give it back."""
    if not wanted:
        raise Refused(otherwise)
    return wanted
