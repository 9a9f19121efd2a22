"""The base of every model, and how a model's complaints are put into plain words."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from cinecore.basics.errors import Refused
from cinecore.basics.words import Named, did_you_mean, fold, listed

_CAUSES = {
    "missing": "{key} is missing",
    "int_parsing": '{key} must be a whole number, not "{input}"',
    "int_type": "{key} must be a whole number",
    "int_from_float": "{key} must be a whole number",
    "bool_parsing": '{key} must be yes or no, not "{input}"',
    "string_type": "{key} must be text; if it holds a colon or brackets, put it in quotes",
    "string_too_short": "{key} is empty",
    "string_too_long": "{key} is longer than {max_length:,} characters",
    "greater_than_equal": "{key} must be at least {ge}",
    "less_than_equal": "{key} must be at most {le}",
    "too_short": "{key} needs at least {min_length}",
    "too_long": "{key} can hold at most {max_length}",
    "list_type": "{key} must be a list, each item starting with a dash",
    "dict_type": "{key} must be keys with values",
    "model_type": "{key} must be keys with values",
    "literal_error": '{key} must be {expected}, not "{input}"',
    "enum": '{key} must be {expected}, not "{input}"',
    "extra_forbidden": "{key} is unknown",
}


class Fault(ValueError):
    """Raised in a validator. `place` leads from the value being checked to the one at fault."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.place = place


class Model(BaseModel):
    """The base of every model: it has no unknown fields, and refuses bad ones in a plain sentence."""

    # Building each model only when first used keeps the command line quick.
    model_config = ConfigDict(extra="forbid", defer_build=True)

    if not TYPE_CHECKING:  # type checkers work each model's signature out from its fields

        def __init__(self, /, **fields):
            """Made in Python, a model is as lenient as a file, and refuses as plainly."""
            try:
                self.__pydantic_validator__.validate_python(fields, self_instance=self, context={})
            except ValidationError as error:
                raise refusal(error) from error

        # Otherwise pydantic would call it for every nested model, and a fault would lose its place.
        __init__.__pydantic_base_init__ = True


class Frozen(Model):
    """A model that is replaced and never changed. States and Views share it, so a large cast costs a click little."""

    model_config = ConfigDict(frozen=True)


class Content(Frozen):
    """A model that people write by hand: keys in any case, blanks for defaults, a bare name for the whole."""

    bare: ClassVar[str | None] = None  # the field that bare text fills
    synonyms: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if isinstance(data, str) and cls.bare:
            return {cls.bare: data}
        if not isinstance(data, dict):
            return data
        fields: dict[str, Any] = {}
        for key, value in cls.spelled_out(data).items():
            field = key if key in cls.__pydantic_fields__ else cls.field_for(key)
            if field is None:
                raise Fault(f'unknown key "{key}"; {did_you_mean(key_of(key), cls.model_fields)}', key)
            if field in fields:
                raise Fault(f'"{field}" appears twice, and the first one would be lost', key)
            fields[field] = value
        return {field: value for field, value in fields.items() if value is not None}

    @classmethod
    def spelled_out(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Expand a shorthand that this kind of model allows. By default there is none."""
        return data

    def doubts(self, typed: Mapping[str, Any]) -> Iterable[Fault]:
        """Name what may have been misread in this model's own fields. `typed` has each field as the file gave it."""
        return ()

    def why_unplayable(self) -> str | None:
        """Say why a game could not start with this, though it has no fault. By default one can."""
        return None

    @classmethod
    def field_for(cls, key: str) -> str | None:
        """Give the field that a key means, however it is spelt, or None."""
        spellings = {field: field for field in cls.model_fields} | cls.synonyms
        wanted = key_of(key).replace("_", "")
        return next((field for word, field in spellings.items() if word.replace("_", "") == wanted), None)


@lru_cache(maxsize=1024)
def key_of(key: str) -> str:
    """Give a key as a field would spell it: in lower case, with underscores."""
    return re.sub(r"[\s_-]+", "_", fold(key))


def choice(spellings: Mapping[str, str] | None = None) -> BeforeValidator:
    """Make a Literal field take any case, and these other spellings."""

    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        word = key_of(value).replace("_", " ").rstrip(".")
        return (spellings or {}).get(word, word)

    return BeforeValidator(read)


def distinct(items: Iterable[Named], what: str, *place: str) -> None:
    """Raise a Fault if two items have the same name. `place` leads to their list."""
    first: dict[str, str] = {}
    for index, item in enumerate(items):
        if fold(item.name) in first:
            raise Fault(f'two {what} are named "{first[fold(item.name)]}"', *place, index, "name")
        first[fold(item.name)] = item.name


T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

Whole = Annotated[int, Field(ge=0, le=1_000_000)]
# One item may stand where a list is expected.
Several = Annotated[list[T], BeforeValidator(lambda one: [one] if isinstance(one, str | dict) else one)]


def faults(error: ValidationError, name_of: Callable[[str], str] = str) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Give the place of each complaint, and its cause. `name_of` gives what the user knows a key as."""
    for problem in error.errors(include_url=False):
        place, context = problem["loc"], problem.get("ctx", {})
        if isinstance(raised := context.get("error"), Exception):
            yield (*place, *getattr(raised, "place", ())), str(raised)
            continue
        key = next((f'"{name_of(step)}"' for step in reversed(place) if isinstance(step, str)), "the file")
        cause = _CAUSES.get(problem["type"], "{key}: {message}")
        yield place, cause.format(key=key, input=str(problem["input"])[:40], message=problem["msg"], **context)


def refusal(error: ValidationError, name_of: Callable[[str], str] = str) -> Refused:
    """Put the first few complaints into one sentence."""
    sentence = listed(cause for _, cause in list(faults(error, name_of))[:3])
    return Refused(sentence[0].upper() + sentence[1:] + ("" if sentence.endswith("?") else "."))


def build(model: type[M], data: Mapping[str, Any]) -> M:
    """Make a model from keywords, and refuse in one sentence if they do not fit."""
    try:
        return model.model_validate(dict(data), context={})
    except ValidationError as error:
        raise refusal(error) from error


def build_from_form(model: type[M], data: Mapping[str, Any]) -> M:
    """Do as `build` does, but name a field as a form labels it, and not by its key."""
    titles = {key: field.title for key, field in model.model_fields.items()}
    try:
        return model.model_validate(dict(data), context={})
    except ValidationError as error:
        raise refusal(error, lambda key: titles.get(key) or key_in_words(key)) from error


def key_in_words(key: str) -> str:
    """Give a key as a label would have it: "Screen presence" for `screen_presence`."""
    return key.replace("_", " ").capitalize()
