"""A kind's entries as the rows of a sheet, with each value as its author typed it."""

import re
from collections.abc import Iterator
from typing import Any

from rulebinder.exchange.cells import to_cell
from rulebinder.exchange.keys import AFTER_FIELDS, keys_of
from rulebinder.exchange.records import Values
from rulebinder.model.game import Field
from rulebinder.packs.pack import Pack

_PLAIN_INTEGER = re.compile(r"[-+]?[1-9][0-9]{0,14}|0")
_ALWAYS = ("aliases", "source", "note")

Column = tuple[str, list[str | int]]


def sheet_of(pack: Pack, kind: str) -> list[list[str | int]]:
    """The first row has the headings. A value that an entry inherits through a link is not its own, and stays out."""
    entries = [draft.raw | {"id": draft.id} for draft in pack.drafts(kind)]
    unused = {field.key for field in AFTER_FIELDS if not any(field.key in entry for entry in entries)} - {*_ALWAYS}
    fields = {key: field for key, field in keys_of(pack.game.kinds[kind]).items() if key not in unused}
    columns = [[heading, *cells] for heading, cells in _columns(entries, fields, "")]
    return [list(row) for row in zip(*columns, strict=True)]


def _columns(rows: list[Values], fields: dict[str, Field], prefix: str) -> Iterator[Column]:
    for key, field in fields.items():
        own = rows
        if is_spread := field.type == "group" and not field.many:
            own = [{} if isinstance(row.get(key), dict) else row for row in rows]  # words in place of the group
        if not is_spread or any(key in row for row in own):
            yield prefix + key, [_cell(row[key], field) if key in row else "" for row in own]
        if is_spread:
            groups: list[Values] = [row[key] if isinstance(row.get(key), dict) else {} for row in rows]
            yield from _columns(groups, field.fields, f"{prefix}{key}.")


def _cell(value: Any, field: Field) -> str | int:
    cell = to_cell(value, field)
    return int(cell) if field.type in ("integer", "number") and _PLAIN_INTEGER.fullmatch(cell) else cell
