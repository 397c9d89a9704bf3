"""Entries as the rows of a table, for lists, embeds and backlinks."""

from collections.abc import Iterable

from rulebinder.fields import TYPES
from rulebinder.fields.values import cell_html
from rulebinder.model.entry import Entry
from rulebinder.model.game import Field
from rulebinder.text.markdown import escape
from rulebinder.text.markup import link_html, scope_attributes, scroll_frame

_CELL_CLASSES = {"range": ' class="rb-number"', "text": ' class="rb-long"', "values": ""}


def grid_html(entries: Iterable[Entry], columns: list[Field]) -> str:
    return grid_of_rows(grid_rows(entries, columns), columns)


def grid_of_rows(rows: list[str], columns: list[Field]) -> str:
    headings = "".join(f'<th scope="col"{_cell_class(field)}>{escape(field.label)}</th>' for field in columns)
    head = f'<thead><tr><th scope="col">Name</th>{headings}</tr></thead>'
    return scroll_frame(f'<table class="rb-grid">{head}<tbody>{"".join(rows)}</tbody></table>')


def grid_rows(entries: Iterable[Entry], columns: list[Field]) -> list[str]:
    styled = [(field, _cell_class(field)) for field in columns]
    rows = []
    for entry in entries:
        values = entry.values
        cells = [
            f"<td{css}>{cell_html(field, values[field.key]) if field.key in values else '–'}</td>"
            for field, css in styled
        ]
        name = link_html(entry.address, entry.name) + (
            ' <span class="rb-badge">House rule</span>' if entry.house_rule else ""
        )
        rows.append(f'<tr {scope_attributes(entry)}><th scope="row">{name}</th>{"".join(cells)}</tr>')
    return rows


def _cell_class(field: Field) -> str:
    return _CELL_CLASSES[TYPES[field.type].facet]
