"""The JSON Schema of a kind's entries, derived from game.yaml."""

from typing import Any

from jsonschema import Draft202012Validator, validators

from rulebinder.fields.values import fields_schema
from rulebinder.model.game import TABLES, Kind
from rulebinder.packs.validation import Fault, faults_in
from rulebinder.resources import Schema, schema_file

# Patterns are for editors. Here the field types read each scalar, and can say more exactly what is wrong with it.
_ShapeValidator = validators.extend(Draft202012Validator, {"pattern": lambda *_: ()})  # type: ignore[no-untyped-call]


def entry_schema(kind: Kind) -> Schema:
    parts = [schema_file("entry.json")]
    if kind.id == TABLES:  # such an entry is a table itself, so the table's keys stand beside its name
        parts += (
            fields_schema({key: field for key, field in kind.fields.items() if key != "table"}),
            schema_file("table.json"),
        )
    else:
        parts.append(fields_schema(kind.fields))
    return {
        "description": parts[0]["description"],
        "type": "object",
        "properties": {key: schema for part in parts for key, schema in part["properties"].items()},
        "required": [key for part in parts for key in part["required"]],
        "additionalProperties": False,
    }


class EntryValidator:
    """Entries that differ only in their scalars get the same verdict, so each valid shape is validated once."""

    def __init__(self, kind: Kind) -> None:
        self.schema_validator = _ShapeValidator(entry_schema(kind))
        self._valid: set[object] = set()

    def faults(self, raw: dict[str, Any]) -> list[Fault]:
        # Key by key, for optional keys multiply the shapes of a whole entry.
        shape = _shape(raw)
        if shape <= self._valid and all(key in raw for key in self.schema_validator.schema["required"]):
            return []
        faults = faults_in(raw, self.schema_validator, "field")
        if not faults:
            self._valid |= shape
        return faults


def _shape(data: Any) -> frozenset[object]:
    if type(data) is dict:
        return frozenset([key if type(value) is str else (key, _inner_shape(value)) for key, value in data.items()])
    return frozenset([True if type(item) is str else _inner_shape(item) for item in data])


def _inner_shape(value: Any) -> object:
    return None if value is None else (type(value), _shape(value))
