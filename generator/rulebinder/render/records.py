"""`<game>/<kind>/records.json`: what field queries and sorting work on. scripts/records.js reads it."""

from collections.abc import Hashable, Iterator
from typing import Any

from rulebinder.fields import TYPES
from rulebinder.fields.values import each
from rulebinder.model.entry import Link, Word
from rulebinder.model.game import Field, Kind

Cells = list[Any]  # for each entry: None, a value, or a list of values


def records_data(kind: Kind) -> dict[str, Any]:
    entries = kind.entries.values()
    fields = [
        column
        for key, field in kind.fields.items()
        for column in _columns(field, [entry.values.get(key) for entry in entries], key, field.label, field.many)
    ]
    sources = [entry.source or None for entry in entries]
    if any(sources):
        fields += _columns(Field("source", "string", "Source"), sources, "source", "Source", False)
        fields[-1]["facet"] = "text"
    return {
        "kind": {"id": kind.id, "label": kind.label, "singular": kind.singular},
        "variables": kind.variables,
        "columns": [field.key for field in kind.columns],
        "ids": list(kind.entries),
        "names": [entry.name for entry in entries],
        "aliases": {entry.id: entry.aliases for entry in entries if entry.aliases},
        "fields": fields,
    }


def _columns(field: Field, cells: Cells, path: str, label: str, many: bool) -> Iterator[dict[str, Any]]:
    """The field, then those inside it. Each distinct value is written once, and rows hold its place."""
    field_type = TYPES[field.type]
    places: dict[Hashable, int] = {}
    values: list[Any] = []

    def place(value: Any) -> int:
        identity: Hashable
        if type(value) in (str, int, bool):
            identity = value
        elif type(value) is Link:
            identity = value.entry, value.argument, value.level
        else:
            identity = (value, None) if type(value) is Word else field_type.plain(value, field)
        found = places.setdefault(identity, len(values))
        if found == len(values):
            values.append(_written(field, value, identity))
        return found

    for choice in field.choices.values():
        place(choice)
    rows = [-1 if cell is None else [*map(place, cell)] if many else place(cell) for cell in cells]
    about = {"key": path, "label": label, "type": field.type, "facet": field_type.facet, "unit": field.unit}
    yield about | {"many": many, "values": values, "rows": rows}

    for key, inner in field.fields.items():
        if many:
            inner_cells = [
                [one for group in cell or () if type(group) is dict for one in each(inner, group.get(key))] or None
                for cell in cells
            ]
        else:
            inner_cells = [cell.get(key) if type(cell) is dict else None for cell in cells]
        yield from _columns(inner, inner_cells, f"{path}.{key}", inner.label, many or inner.many)


def _written(field: Field, value: Any, identity: Hashable) -> str | list[Any]:
    """`[text, sort key, link]`, or the text alone if it sorts as itself. Words in place of a value have no key."""
    if type(value) is Word:
        return [value, None]
    field_type = TYPES[field.type]
    if field.type in ("text", "group") and type(identity) is str:
        return identity
    text, key = field_type.plain(value, field), field_type.sort_key(value, field)
    if type(value) is Link:
        return [text, key, value.entry.ref]
    return text if key == text else [text, key]
