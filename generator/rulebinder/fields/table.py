"""The table type: rows to roll on or to look up."""

from typing import Any

from rulebinder.fields.base import FieldType
from rulebinder.fields.table_html import table_html
from rulebinder.fields.table_reader import TableReader
from rulebinder.model.game import Field
from rulebinder.model.table import Row, Table
from rulebinder.resources import Schema, schema_file
from rulebinder.text.markdown import escape
from rulebinder.text.reading import KeyPath, Reading


class TableType(FieldType):
    takes = "a table: its roll and its rows"
    facet = "text"

    def read(self, raw: dict[str, Any], field: Field, reading: Reading, path: KeyPath) -> Table:
        return TableReader(raw, reading, path).read()

    def schema(self, field: Field) -> Schema:
        return {key: value for key, value in schema_file("table.json").items() if key != "$schema"}

    def is_block(self, field: Field) -> bool:
        return True

    def plain(self, value: Table, field: Field) -> str:
        lines = []
        for row in value.rows:
            totals = ", ".join(totals.typed for totals in (row.roll, row.then) if totals)
            lines.append((f"{totals}: " if totals else "") + " | ".join(cell.plain for cell in row.cells.values()))
        return "\n".join([*lines, f"Otherwise: {value.otherwise.plain}"] if value.otherwise else lines)

    def html(self, value: Table, field: Field) -> str:
        return table_html(value, field.label)

    def cell_html(self, value: Table, field: Field) -> str:
        return escape(self.sort_key(value, field))

    def sort_key(self, value: Table, field: Field) -> str:
        return ", ".join(filter(None, [value.roll, value.then])) or "Look-up"

    def data(self, value: Table, field: Field) -> dict[str, Any]:
        data = {
            "roll": value.roll,
            "then": value.then,
            "columns": value.columns if list(value.columns.items()) != [("result", "Result")] else None,
            "again": value.again,
            "otherwise": value.otherwise and value.otherwise.source,
        }
        return {key: item for key, item in data.items() if item} | {
            "rows": [_row_data(row, value) for row in value.rows]
        }


def _row_data(row: Row, table: Table) -> dict[str, str]:
    data = {key: totals.typed for key, totals in [("roll", row.roll), ("then", row.then)] if totals}
    if first := row.cells.get(next(iter(table.columns))):
        data["result"] = first.source
    data |= {key: cell.source for key, cell in row.cells.items()}
    return data | {"again": f"{row.again}%"} if row.again else data
