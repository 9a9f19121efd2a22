"""The setting that says which language a table speaks."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field


def _code(typed: object) -> str:
    if typed is False:  # YAML reads Norwegian's code so
        return "no"
    found = re.fullmatch(r"(auto|[a-z]{2,3})(?:[-_]\w+)?", str(typed).strip().lower())
    if not found:
        raise ValueError('write the code of a language, such as "en" or "fr", or "auto"')
    return found[1]


Language = Annotated[
    str,
    BeforeValidator(_code),
    Field(
        title="Language spoken",
        description="For the boom mic: a code such as en or fr. With auto, each recording's language is guessed.",
    ),
]
