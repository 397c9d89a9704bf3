"""Gives a value the shape and spelling of its field, so that YAML is tidy and equal values compare equal.

What does not fit is left as it is, for the pack's loader to report.
"""

import re
from itertools import pairwise
from typing import Any

from rulebinder.exchange.records import Values, as_list
from rulebinder.fields.numbers import Quantity, parse_integer, parse_number
from rulebinder.fields.words import TRUTH
from rulebinder.model.game import Field
from rulebinder.model.names import fold, key_of

TICKS = {"x": True, "✓": True, "✔": True}

_BLOCK_LINE = re.compile(r"\||[-*] ")
_NUMBER_RANGE = re.compile(r"(?<=\d) ?[–—] ?(?=\d)")


def respelt_fields(values: Values, fields: dict[str, Field]) -> Values:
    """In the order of `fields`."""
    known = {key: respelt(values[key], field) for key, field in fields.items() if key in values}
    return known if len(known) == len(values) else known | {key: values[key] for key in values if key not in known}


def respelt(value: Any, field: Field) -> Any:
    if value is None or field.type == "table":
        return _as_written(value)
    if field.many:
        items = [item for typed in as_list(value) if (item := _one(typed, field)) is not None]
        return items if items or field.key == "autolink" else None  # an empty 'autolink' turns links off
    if isinstance(value, list):
        items = as_list(value)
        if len(items) > 1:
            return (
                paragraphs(items)
                if field.type == "text" and all(isinstance(i, str) for i in items)
                else _as_written(items)
            )
        value = items[0] if items else None
    return _one(value, field)


def paragraphs(parts: list[str]) -> str:
    """The rows of a Markdown table or list stay together."""
    text = parts[:1]
    for before, part in pairwise(parts):
        text += "\n" if _BLOCK_LINE.match(part) and part[0] == before[0] and _BLOCK_LINE.match(before) else "\n\n", part
    return "".join(text)


def _one(value: Any, field: Field) -> Any:
    if isinstance(value, dict):
        return (respelt_fields(value, field.fields) if field.type == "group" else _as_written(value)) or None
    if not isinstance(value, str):
        return value
    if field.words and fold(value) in field.words:
        return field.words[fold(value)]
    if field.type == "choice":
        return field.choices.get(fold(value), value)
    if field.type == "boolean" and (truth := (TRUTH | TICKS).get(value.lower())) is not None:
        return "yes" if truth else "no"
    if field.type in ("integer", "number"):
        return _number(value, field)
    return str(value)


def _number(typed: str, field: Field) -> str:
    digits = re.sub(rf"\s*{re.escape(field.unit)}\Z", "", typed, flags=re.IGNORECASE) if field.unit else typed
    number = parse_integer(digits) if field.type == "integer" else parse_number(digits)
    if number is None:
        return str(typed)
    sign = "-" if number < 0 else "+" if number and field.signed else ""
    return sign + (number.typed if isinstance(number, Quantity) else str(abs(number)))


def _as_written(value: Any) -> Any:
    """A table or a link, with its keys as the pack's reader spells them."""
    if isinstance(value, list):
        return [_as_written(item) for item in value]
    if not isinstance(value, dict):
        return value
    table = {key_of(key): _as_written(item) for key, item in value.items()}
    if isinstance(table.get("roll"), str):
        table["roll"] = _NUMBER_RANGE.sub("-", table["roll"])
    return table
