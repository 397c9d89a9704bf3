"""A field's value as the text of one cell, and back. Lists are separated by commas; all else that nests is YAML."""

import re
from collections.abc import Container
from typing import Any

from rulebinder.exchange.yaml_writer import flow
from rulebinder.fields.base import BadValueError
from rulebinder.model.game import Field
from rulebinder.model.names import fold
from rulebinder.packs.yaml_reader import parse

_BRACKETED = re.compile(r"\[(?!\[[^\[\]]*\]\](?!\s*\]\Z)).*\]|\{.*\}", re.DOTALL)
_SURELY_YAML = re.compile(r'\[\s*[{"]|\{"?\w+"?: ')
_SEPARATORS = re.compile(r"[;\n]")
_COMMA = re.compile(r"(?:(?<!\d),|,(?!\d{3}\b))(?![^()]{0,200}\))")  # not in 1,300 nor in round brackets


def to_cell(value: Any, field: Field) -> str:
    if value is None:
        return "-"
    if isinstance(value, str) and not field.many and not is_yaml(value, field):
        return value
    if field.many and (items := value if isinstance(value, list) else [value]):
        if all(isinstance(item, str) for item in items):
            simple = ", ".join(items)
            if not is_yaml(simple, field) and from_cell(simple, field) == items:
                return simple
        value = items
    return _in_lines(value if isinstance(value, dict | list) else {"link": value})


def _in_lines(value: Any) -> str:
    """YAML in brackets, with a line for each row or group."""
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return "[" + ",\n ".join(map(flow, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {_in_lines(item)}" for key, item in value.items()) + "}"
    return flow(value)


def is_yaml(cell: str, field: Field | None) -> bool:
    if field is None:
        return bool(_SURELY_YAML.match(cell))
    if field.many or field.type in ("group", "table"):
        return bool(_BRACKETED.fullmatch(cell)) or (field.type == "table" and cell.startswith("[["))
    return field.type == "link" and cell.startswith("{")


def from_cell(cell: str, field: Field | None, names: Container[str] = ()) -> Any:
    """`names` are folded values that stay whole though they hold a comma. Raises BadValueError."""
    if cell[0] in "[{" and is_yaml(cell, field):
        parsed = parse(cell)
        if not parsed.faults:
            return parsed.data
        if field:
            raise BadValueError(f"cannot read what is in the brackets: {parsed.faults[0][1]}")
    if field is None or not field.many:
        return cell
    whole = fold(cell)
    if field.type == "text" or whole in field.choices or whole in field.words or whole in names:
        return [cell]
    return split(cell)


def split(cell: str) -> list[str]:
    parts = _SEPARATORS.split(cell) if _SEPARATORS.search(cell) else _COMMA.split(cell)
    return [part.strip() for part in parts if part.strip()]
