"""Filling a wording in, so that whatever is put into it sits well in the sentence."""

import re
from collections.abc import Callable
from string import Formatter

# Marks a word that takes a capital only at the start of a sentence. Typed text never has a control character.
_COMMON = "\x01"
_STARTS_A_SENTENCE = re.compile(rf"(^|[.!?…][”)]? |\n){_COMMON}+(\w)")
_STOP_TOO_MANY = re.compile(r"(?<=[!?…。])(”?)\.(?!\S)|(?<=\w\.)\.(?!\S)")


def common(words: str) -> str:
    """Mark words that start in lower case, unless they come to start a sentence."""
    return _COMMON + words


def as_a_name(name: str) -> str:
    """Give a name as a sentence has it: "The Colonel" is "the Colonel" anywhere but at its start."""
    if re.match(r"The \S", name):
        return common(f"the{name[3:]}")
    return name


def filled(wording: str, value_of: Callable[[str], str]) -> str:
    """Fill in a wording's placeholders."""
    return "".join(literal + (value_of(name) if name else "") for literal, name, _, _ in Formatter().parse(wording))


def finished(text: str) -> str:
    """Give each sentence its capital, and one stop: what was filled in may have brought its own."""
    text = _STARTS_A_SENTENCE.sub(lambda start: start[1] + start[2].upper(), text)
    return _STOP_TOO_MANY.sub(r"\1", text.replace(_COMMON, ""))
