"""A form for any game's settings, made from their model."""

from typing import Any, Literal, get_args, get_origin

import streamlit as st
from pydantic.fields import FieldInfo

from cinecore.app.widgets.basics import plain
from cinecore.files import Content


def settings_form(settings: Content, key: str, columns: int) -> dict[str, Any]:
    """Draw a widget for each setting, and give the values as they stand. `build` turns them into a model."""
    values: dict[str, Any] = {}
    fields = type(settings).model_fields
    switches = [name for name in fields if isinstance(getattr(settings, name), bool)]
    for group in (switches, [name for name in fields if name not in switches]):
        for first in range(0, len(group), columns):
            for column, name in zip(st.columns(columns, vertical_alignment="bottom"), group[first:], strict=False):
                value = getattr(settings, name)
                with column:
                    values[name] = _widget(fields[name], value, f"{key} {name} {value}")
    return {name: values[name] for name in fields}


def _widget(field: FieldInfo, value: Any, key: str) -> Any:
    house = (field.description or "").startswith("House rule.")
    label = f"{field.title} (house rule)" if house else str(field.title)
    tip = plain((field.description or "").removeprefix("House rule.").strip()) or None
    if isinstance(value, bool):
        return st.toggle(label, value, key=key, help=tip)
    if get_origin(field.annotation) is Literal:
        options = get_args(field.annotation)
        return st.selectbox(label, options, options.index(value), key=key, help=tip)
    if isinstance(value, int):
        return st.number_input(label, _limit(field, "ge"), _limit(field, "le"), value, key=key, help=tip)
    if isinstance(value, list | tuple):
        typed = st.text_input(label, ", ".join(map(str, value)), key=key, help=tip)
        return [part.strip() for part in typed.split(",") if part.strip()]
    return st.text_input(label, value, key=key, help=tip)


def _limit(field: FieldInfo, bound: str) -> int | None:
    return next((getattr(rule, bound) for rule in field.metadata if hasattr(rule, bound)), None)
